"""The danger to one agent as pictures on the ground, a square at a time."""

import math

import numpy as np
import PIL.Image
import pygame
from numpy.typing import NDArray

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Floats
from game.rules.skirmish.geometry.standing_room import StandingRoom
from game.rules.skirmish.previews.cover_map import CELL, Window
from game.ui.render.terrain.baking.backdrop import MARGIN, corner_of
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.ground_chunks import SQUARE, Square
from game.ui.render.theme import fade

SCALES = ((5, 15, 30), (10, 25, 40), (20, 35, 55), (30, 50, 70), (50, 70, 85), (70, 85, 92), (90, 95, 98))
"""The percentages at which the shades can change. The set that tells most spots apart is used."""
SHADES = tuple(map(fade, ("#4DFFC4", "#F4FF7A", "#FF9420", "#F01E2C", "#6A0428"), (0.42, 0.38, 0.46, 0.44, 0.6)))
"""From out of their reach to the worst. They grow darker, and the last two are striped."""
STRIPES = (0, 0, 0, 1, 2)
STRIPE = 14
"""Design units from one stripe to the next."""
STRIPE_INK = fade("#2A0010", 0.62)
_PER_INCH = INCH // CELL
_RIM = MARGIN * _PER_INCH + 1
_PALETTE = bytes(part for colour in (*SHADES, STRIPE_INK, "#00000000") for part in pygame.Color(colour))
_INKED, _BARE = len(SHADES), len(SHADES) + 1


@scene_cache(2)
def standable(room: StandingRoom, window: Window) -> NDArray[np.bool_]:
    xs, ys = np.broadcast_arrays(*window.points())
    return room.standable(np.stack([xs.ravel(), ys.ravel()], axis=1)).reshape(window.shape)


def scale_for(risks: Floats) -> tuple[int, ...]:
    """The scale that spreads these chances most evenly over its shades."""

    def lumpiness(scale: tuple[int, ...]) -> tuple[int, float]:
        shades = np.digitize(risks[risks > 0] * 100, scale)
        return int((np.bincount(shades, minlength=1) ** 2).sum()), -float(shades.std()) if shades.size else 0

    return min(SCALES, key=lumpiness)


@scene_cache(2)
def _stripes(side: int, step: int) -> NDArray[np.uint8]:
    """For each pixel, the fewest stripes that ink it: 1 on a stripe one way, 2 on one across it, and else 3."""
    ys, xs = np.ogrid[:side, :side]
    width = max(step // 6, 1)
    return np.where((xs + ys) % step < width, 1, np.where((xs - ys) % step < width, 2, 3)).astype(np.uint8)


class Shading:
    def __init__(self, cells: Floats, room: NDArray[np.bool_], scale: tuple[int, ...]) -> None:
        self.scale = scale
        shades = (np.digitize(cells * 100, scale) + 1) * (cells > 0)
        rims = (_RIM, _RIM + SQUARE * _PER_INCH)
        # Both are enlarged smoothly and then cut into steps again, which rounds the cells' corners off.
        self._shades = PIL.Image.fromarray(np.pad(shades * 50 + 25, rims, "edge").astype(np.uint8))
        self._room = PIL.Image.fromarray(np.pad(room * 255, rims).astype(np.uint8))

    def on(self, squares: list[Square], scale: float) -> list[Sprite]:
        return [Sprite(self._picture, (square, scale)) for square in squares]

    def _picture(self, square: Square, scale: float, ppi: int) -> Placed:
        side, cells = SQUARE * ppi, SQUARE * _PER_INCH
        # A cell lies about its point, so the table's corner is in the middle of a pixel.
        left, top = (k * cells + 1.5 for k in square)
        shades, room = (
            np.asarray(
                each.resize((side, side), PIL.Image.Resampling.BILINEAR, (left, top, left + cells, top + cells))
            )
            for each in (self._shades, self._room)
        )
        shades, step = shades // 50, max(math.ceil(STRIPE * scale), 3)
        x, y = square[0] * side % step, square[1] * side % step
        is_inked = _stripes(side + step, step)[y : y + side, x : x + side] <= np.array(STRIPES, np.uint8)[shades]
        image = PIL.Image.fromarray(
            np.where(room < 128, _BARE, np.where(is_inked, _INKED, shades)).astype(np.uint8)
        )
        image.putpalette(_PALETTE, "RGBA")
        picture = pygame.image.frombytes(image.convert("RGBA").tobytes(), (side, side), "RGBA").convert_alpha()
        return picture, corner_of(square, ppi)
