"""The bare ground at one zoom, a square at a time, so that a large table costs no more than a small one."""

import math
from collections.abc import Collection
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.chores import Steps
from game.ui.table.backdrop import ART_PPI, SQUARE, Backdrop
from game.ui.table.lighting import SKETCH
from game.ui.table.scaling import resampled

SCALES = (8, 16, 32, 64, 128)
BLOCKY = 1.5
"""A picture enlarged by more than this shows its pixels, unless it is smoothed."""
Square = tuple[int, int]


def scale_for(backdrop: Backdrop, ppi: int) -> int:
    """What to bake at. A little enlargement goes unseen, and costs a quarter as much."""
    return min(next((scale for scale in SCALES if scale * 1.1 >= ppi), SCALES[-1]), backdrop.finest)


@lru_cache
def _nearest_first(wanted: int) -> list[int]:
    return sorted(SCALES, key=lambda scale: abs(math.log(scale / wanted) - 0.1))


class Squares:
    def __init__(self, backdrop: Backdrop, ppi: int) -> None:
        self._backdrop, self._scale, self._side = backdrop, scale_for(backdrop, ppi), SQUARE * ppi
        self.ready: dict[Square, Surface] = {}
        self.sharp: set[Square] = set()

    def picture(self, square: Square) -> Surface:
        """A rough one, until it has been sharpened."""
        if square not in self.ready:
            baked = self.baked(square)
            is_blocky = BLOCKY * baked.width <= self._side and baked.width < SQUARE * ART_PPI
            resize = pygame.transform.smoothscale if is_blocky else pygame.transform.scale
            self.ready[square] = resize(baked, (self._side, self._side))
        return self.ready[square]

    def baked(self, square: Square) -> Surface:
        """At whatever scale has been baked already, so that no frame waits for many squares."""
        baked = (scale for scale in _nearest_first(self._scale) if self._backdrop.has_baked(*square, scale))
        block, part = self._backdrop.square(*square, next(baked, min(SKETCH, self._scale)))
        return block.subsurface(part)

    def sharpen(self, square: Square) -> Steps[None]:
        block, part = yield from self._backdrop.baking(*square, self._scale)
        if self._side == part.w:
            picture = block.subsurface(part)
        elif self._side < part.w and self._scale < ART_PPI:
            picture = pygame.transform.smoothscale(block.subsurface(part), (self._side, self._side))
        else:
            picture = yield from resampled(block, part, self._side)
        self.ready[square] = picture
        self.sharp.add(square)

    def keep_only(self, squares: Collection[Square]) -> None:
        self.ready = {square: self.ready[square] for square in squares if square in self.ready}
        self.sharp &= self.ready.keys()
