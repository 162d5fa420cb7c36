"""The table at one zoom, with all that stands still on it pasted into its squares, so that a frame only copies."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.stepped_task import Steps
from game.ui.render.terrain.ground_chunks import SQUARE, Floor, Square
from game.ui.render.terrain.odd_rows import is_quick_to_copy, quick_copy

Placed = tuple[Surface, tuple[int, int]]
"""A picture, and its corner in pixels from the table's origin."""
FLAT = -(10**9)
# What is kept besides the squares in view.
SPARE_PIXELS = 2_500_000
SPARE_SQUARES = 72
SPARE_PASTED = 6


class Sprite(NamedTuple):
    """Something on the table, at any zoom. Its picture is `make(*arguments, zoom)`."""

    make: Callable[..., Placed]
    arguments: tuple[Hashable, ...]
    depth: int = FLAT
    """How near the front it stands. A wash or a shadow lies flat."""

    def at(self, zoom: int) -> Placed:
        return self.make(*self.arguments, zoom)


class Laid(NamedTuple):
    depth: int
    picture: Surface
    box: Rect
    """In pixels from the corner of the first square."""


class ChunkCache:
    def __init__(self, floor: Floor, zoom: int) -> None:
        self.zoom, self.side, self.ground = zoom, SQUARE * zoom, floor.at(zoom)
        self._corner = floor.corner[0] * zoom, floor.corner[1] * zoom
        self.pasted: dict[Square, Surface] = {}
        self._rough: dict[Square, Surface] = {}
        self._sprites: Sequence[Sprite] = ()
        self._made: dict[Sprite, Laid] = {}
        self._laid: list[Laid] = []
        self._boxes: list[Rect] = []
        self._standing: list[Rect] = []

    def box(self, square: Square) -> Rect:
        return Rect(square[0] * self.side, square[1] * self.side, self.side, self.side)

    def under(self, box: Rect) -> list[Square]:
        columns = range(box.left // self.side, (box.right - 1) // self.side + 1)
        return [(x, y) for y in range(box.top // self.side, (box.bottom - 1) // self.side + 1) for x in columns]

    def made(self, sprite: Sprite) -> Laid:
        picture, (x, y) = sprite.at(self.zoom)
        return Laid(sprite.depth, picture, Rect((x - self._corner[0], y - self._corner[1]), picture.size))

    def prepare(self, sprites: Iterable[Sprite]) -> Steps[None]:
        for sprite in sprites:
            if sprite not in self._made:
                self._made[sprite] = self.made(sprite)
                yield

    def lay(self, sprites: Sequence[Sprite]) -> None:
        """Replace the still sprites with these, from the bottom up."""
        if sprites == self._sprites:
            return
        made = {sprite: self._made.get(sprite) or self.made(sprite) for sprite in sprites}
        for sprite in made.keys() ^ set(self._sprites):
            for square in self.under((made.get(sprite) or self._made[sprite]).box):
                self.pasted.pop(square, None)
                self._rough.pop(square, None)
        self._sprites, self._made, self._laid = sprites, made, list(made.values())
        self._boxes = [each.box for each in self._laid]
        self._standing = [each.box for each in self._laid if each.depth != FLAT]

    def stood_on(self, box: Rect) -> list[Rect]:
        """The parts of the box that a standing sprite covers."""
        return [box.clip(self._standing[k]) for k in box.collidelistall(self._standing)]

    def within(self, box: Rect) -> list[Laid]:
        return [self._laid[k] for k in box.collidelistall(self._boxes)]

    def paste(self, square: Square) -> Surface:
        picture, box = self.ground.picture(square), self.box(square)
        if (laid := self.within(box)) or not is_quick_to_copy(picture):
            picture = quick_copy(picture)
            picture.fblits([(each.picture, each.box.move(-box.x, -box.y)) for each in laid])
        self.pasted[square] = picture
        return picture

    def any_size(self, square: Square, side: int) -> Surface:
        """A square at whatever zoom is ready, for stretching to that side.

        Zooming out brings many squares into view, so one that is made only for this is kept no larger than it is
        shown. Ground with nothing on it need not be brought to this zoom first.
        """
        if found := self.pasted.get(square) or self._rough.get(square):
            return found
        return self.paste(square) if square in self.ground.ready else self.make_rough(square, side)

    def make_rough(self, square: Square, side: int) -> Surface:
        side = min(side, self.side)
        picture, box = self.ground.any_size(square, side), self.box(square)
        if (laid := self.within(box)) or side < picture.width:
            picture = pygame.transform.scale(picture, (side, side))
        for each in laid:
            part = each.box.clip(box)
            place = part.move(-box.x, -box.y)
            left, top, right, bottom = (edge * side // self.side for edge in (*place.topleft, *place.bottomright))
            shown = each.picture.subsurface(part.move(-each.box.x, -each.box.y))
            picture.blit(pygame.transform.scale(shown, (right - left, bottom - top)), (left, top))
        self._rough[square] = picture
        return picture

    def sharpen(self, square: Square) -> Steps[None]:
        yield from self.ground.sharpen(square)
        self.pasted.pop(square, None)

    def spare_squares(self, in_view: int) -> int:
        """How many to keep besides those in view. A large window keeps as many again."""
        return min(max(SPARE_PIXELS // self.side**2, in_view), SPARE_SQUARES)

    def tidy(self, nearest: Callable[[], Sequence[Square]], in_view: int) -> None:
        """Let the furthest squares go, once there are too many."""
        if len(self.pasted) > in_view + 2 * SPARE_PASTED:
            wanted = nearest()[: in_view + SPARE_PASTED]
            self.pasted = {square: self.pasted[square] for square in wanted if square in self.pasted}
        if len(self.ground.ready) > in_view + (spare := self.spare_squares(in_view)):
            self.keep_only(nearest()[: in_view + spare // 2])

    def forget_rough(self) -> None:
        self._rough.clear()

    def keep_only(self, squares: Sequence[Square]) -> None:
        self.ground.keep_only(squares)
        self.pasted = {square: each for square, each in self.pasted.items() if square in self.ground.ready}
