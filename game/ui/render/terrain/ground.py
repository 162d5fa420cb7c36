"""The backdrop's squares, brought from the scale that they are baked at to a zoom."""

import math

import pygame
from pygame import Surface

from game.engine.caches import scene_cache
from game.engine.stepped_task import Steps
from game.ui.render import shapes
from game.ui.render.terrain.baking.backdrop import ART_PPI, Backdrop
from game.ui.render.terrain.baking.lighting import SKETCH
from game.ui.render.terrain.ground_chunks import SQUARE, Square, Squares
from game.ui.render.terrain.resampling import resampled
from game.ui.render.theme import fade

SCALES = (8, 16, 32, 64, 128)
HAZE = "#171B2E"
BLOCKY = 1.5
"""A picture enlarged by more than this shows its pixels, unless it is smoothed."""


def scale_for(backdrop: Backdrop, ppi: int) -> int:
    """What to bake at. A little enlargement goes unseen, and costs a quarter as much."""
    return min(next((scale for scale in SCALES if scale * 1.1 >= ppi), SCALES[-1]), backdrop.finest)


@scene_cache(128)
def _nearest_first(wanted: int) -> list[int]:
    return sorted(SCALES, key=lambda scale: abs(math.log(scale / wanted) - 0.1))


class Ground(Squares):
    def __init__(self, backdrop: Backdrop, ppi: int, haze: float = 0) -> None:
        """`haze` is how far it is faded toward one dull colour, from 0 to 1."""
        super().__init__(ppi)
        self._backdrop, self._scale, self._haze = backdrop, scale_for(backdrop, ppi), haze

    def _hazed(self, picture: Surface) -> Surface:
        if self._haze:
            picture.blit(shapes.sheet(picture.size, fade(HAZE, self._haze)))
        return picture

    def draft(self, square: Square) -> Steps[None]:
        baked = self._baked(square, self._scale)
        is_blocky = BLOCKY * baked.width <= self.side and baked.width < SQUARE * ART_PPI
        resize = pygame.transform.smoothscale if is_blocky else pygame.transform.scale
        self.ready[square] = self._hazed(resize(baked, (self.side, self.side)))
        yield

    def is_quick(self, square: Square) -> bool:
        return self._backdrop.has_baked(*square, self._scale)

    def any_size(self, square: Square, side: int) -> Surface:
        return self._hazed(self._baked(square, scale_for(self._backdrop, side // SQUARE)))

    def _baked(self, square: Square, wanted: int) -> Surface:
        """A square at whatever scale has been baked already, so that no frame waits for many squares."""
        baked = (scale for scale in _nearest_first(wanted) if self._backdrop.has_baked(*square, scale))
        block, part = self._backdrop.square(*square, next(baked, min(SKETCH, wanted)))
        return block.subsurface(part)

    def painting(self, square: Square) -> Steps[Surface]:
        return self._hazed((yield from self._resized(square)))

    def _resized(self, square: Square) -> Steps[Surface]:
        block, part = yield from self._backdrop.baking(*square, self._scale)
        if self.side == part.w:
            return block.subsurface(part)
        if self.side < part.w and self._scale < ART_PPI:
            return pygame.transform.smoothscale(block.subsurface(part), (self.side, self.side))
        return (yield from resampled(block, part, self.side))
