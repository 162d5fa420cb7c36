"""How props hide what stands behind them."""

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.tiled.model import XY
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.ground import scale_for

SEEN_THROUGH = 0.45


class Occlusion:
    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop = backdrop

    def behind_props(self, picture: Surface, offset: V, at: V, ppi: int) -> Surface:
        """The picture of something standing `at` those inches, faint wherever a prop is in front of it."""
        return _occluded(self._backdrop, picture, (at.x, at.y), (offset.x, offset.y), ppi)


@scene_cache(64)
def _occluded(backdrop: Backdrop, picture: Surface, at: XY, offset: XY, ppi: int) -> Surface:
    scale = scale_for(backdrop, ppi)
    window = Rect(round(V(at) * scale + V(offset) * scale / ppi), round(V(picture.size) * scale / ppi))
    hidden = backdrop.hiding(at, scale, window) if window else None
    if hidden is None:
        return picture
    faint, cover = picture.copy(), pygame.transform.smoothscale(hidden, picture.size)
    alpha = pygame.surfarray.pixels_alpha(faint)
    alpha[:] = alpha * (1 - pygame.surfarray.pixels_alpha(cover) * np.float32((1 - SEEN_THROUGH) / 255))
    return faint
