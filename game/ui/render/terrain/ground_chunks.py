"""Bare ground at one zoom, a square at a time, so that a large table costs no more than a small one."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import Surface

from game.engine.stepped_task import SteppedTask, Steps

SQUARE = 4
"""Units: the inches of a table, or the radii of a board's hexes. A zoom is pixels to the unit."""
Square = tuple[int, int]


class Squares:
    def __init__(self, zoom: int) -> None:
        self.side = SQUARE * zoom
        self.ready: dict[Square, Surface] = {}
        self.sharp: set[Square] = set()

    def painting(self, square: Square) -> Steps[Surface]:
        raise NotImplementedError

    def draft(self, square: Square) -> Steps[None]:
        """Make a square ready the quickest way."""
        return self.sharpen(square)

    def is_quick(self, square: Square) -> bool:
        """Whether the square can be sharpened so soon that a draft is not worth making."""
        return True

    def picture(self, square: Square) -> Surface:
        if square not in self.ready:
            SteppedTask(self.draft(square)).finish()
        return self.ready[square]

    def any_size(self, square: Square, side: int) -> Surface:
        """A picture that is quick to get, for stretching to that side."""
        return self.picture(square)

    def sharpen(self, square: Square) -> Steps[None]:
        self.ready[square] = yield from self.painting(square)
        self.sharp.add(square)

    def keep_only(self, squares: Collection[Square]) -> None:
        self.ready = {square: self.ready[square] for square in squares if square in self.ready}
        self.sharp &= self.ready.keys()


class Floor(NamedTuple):
    corner: tuple[int, int]
    """Of the first square, in units."""
    squares: tuple[int, int]
    """Across and down."""
    at: Callable[[int], Squares]
    surround: str
    """The colour beyond it."""
