"""A small drawing of several parts that is wanted again and again, as one cached picture."""

from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec

from pygame import Rect, Surface
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.ui.render import shapes
from game.ui.render.canvas import Canvas, moved

P = ParamSpec("P")


def stencil(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, Point, P], None]:
    """Cache a small drawing that is wanted often.

    `draw` draws about the origin from its arguments alone, and only what can be `moved`.

    What is returned takes a place as well.
    """

    @scene_cache(192)
    def cut(scale: float, *arguments: Hashable) -> tuple[Surface, Point, list[str]]:
        sheet = Canvas(Surface((1, 1)))
        sheet.scale = scale
        with sheet.noting() as strokes:
            draw(sheet, *arguments)  # type: ignore[call-arg,arg-type]
        boxes = [box for _, box in strokes] or [Rect()]
        whole = boxes[0].unionall(boxes)
        sheet.surface = picture = shapes.clear(whole.size)
        sheet.paint(*moved(strokes, -whole.x, -whole.y))
        return picture, whole.topleft, sheet.texts

    def put(g: Canvas, at: Point, /, *arguments: P.args, **_: P.kwargs) -> None:
        picture, offset, texts = cut(g.scale, *arguments)
        g.stamp(picture, at, offset)
        g.texts += texts

    return put
