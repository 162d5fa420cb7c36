"""A small drawing of several parts that is wanted again and again, as one cached picture."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Concatenate, ParamSpec

from pygame import Rect, Surface
from pygame.typing import Point, RectLike

from game.ui import shapes
from game.ui.canvas import Canvas

P = ParamSpec("P")


class _Sheet(Canvas):
    def __init__(self, scale: float) -> None:
        super().__init__(Surface((1, 1)))
        self.scale, self.parts = scale, list[tuple[Surface, Rect]]()

    def stamp(self, picture: Surface, at: Point, offset: Point = (0, 0)) -> None:
        self.parts.append((picture, picture.get_rect(topleft=self.corner(at, offset))))

    def fill(self, rect: RectLike, colour: str) -> None:
        box = self.pixel_rect(rect)
        self.parts.append((shapes.sheet(box.size, colour), box))


def stencil(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, Point, P], None]:
    """`draw` draws about the origin from its arguments alone, with no `line`, `dashes` or `ring`.

    What is returned takes a place as well.
    """

    @lru_cache(maxsize=192)
    def cut(scale: float, *arguments: Hashable) -> tuple[Surface, Point, list[str]]:
        sheet = _Sheet(scale)
        draw(sheet, *arguments)  # type: ignore[call-arg,arg-type]
        boxes = [box for _, box in sheet.parts] or [Rect()]
        whole = boxes[0].unionall(boxes)
        picture = shapes.clear(whole.size)
        picture.fblits([(part, (box.x - whole.x, box.y - whole.y)) for part, box in sheet.parts])
        return picture, whole.topleft, sheet.texts

    def put(g: Canvas, at: Point, /, *arguments: P.args, **_: P.kwargs) -> None:
        picture, offset, texts = cut(g.scale, *arguments)
        g.stamp(picture, at, offset)
        g.texts += texts

    return put
