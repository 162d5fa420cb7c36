"""Crisp scaling with the Lanczos filter, as products of matrices, which take a third of Pillow's time."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.engine.caches import scene_cache
from game.engine.stepped_task import Steps
from game.ui.render.terrain.odd_rows import blank

Floats = NDArray[np.float32]
LOBES = 3
MARGIN = 6
"""Pixels beyond a part that go into its edges."""
CRISPNESS = 0.1
SHARPENED_FROM = 1.15
"""What is enlarged by more than this is sharpened too."""
BAND = 12
"""Rows made by one product. More would multiply mostly by zero, and have the library start threads."""
STEP = 65_000
"""Pixels made in one step."""


class _Band(NamedTuple):
    """Some rows of the result, as a weighted sum of some rows of the source."""

    rows: slice
    weights: Floats
    sources: slice


@scene_cache(16)
def _bands(length: int, start: int, span: int, side: int) -> list[_Band]:
    """How `span` rows from `start`, of `length` in all, become `side` rows."""
    centres = start + (np.arange(side) + 0.5) * span / side - 0.5
    distances = (np.arange(length) - centres[:, None]) / max(span / side, 1)
    weights, near = np.zeros(distances.shape), abs(distances) < LOBES
    weights[near] = np.sinc(distances[near]) * np.sinc(distances[near] / LOBES)
    if side > span * SHARPENED_FROM:
        padded = np.pad(weights, ((0, 0), (1, 1)))
        weights += CRISPNESS * (2 * weights - padded[:, :-2] - padded[:, 2:])
    weights /= weights.sum(1, keepdims=True)
    bands = []
    for top in range(0, side, BAND):
        rows = slice(top, min(top + BAND, side))
        used = np.flatnonzero(weights[rows].any(0))
        sources = slice(used[0], used[-1] + 1)
        bands.append(_Band(rows, weights[rows, sources].astype(np.float32), sources))
    return bands


def _scaled_rows(source: Floats, bands: list[_Band]) -> Floats:
    top = bands[0].rows.start
    found = np.empty((bands[-1].rows.stop - top, source.shape[1]), np.float32)
    for rows, weights, sources in bands:
        np.matmul(weights, source[sources], out=found[rows.start - top : rows.stop - top])
    return found


def resampled(block: Surface, part: Rect, side: int) -> Steps[Surface]:
    """Scale part of an opaque picture to a square, where pygame's own scaling would blur."""
    around = part.inflate(2 * MARGIN, 2 * MARGIN).clip(block.get_rect())
    columns = np.ascontiguousarray(pygame.surfarray.pixels2d(block.subsurface(around))).view(np.uint8)
    across = _scaled_rows(columns.astype(np.float32), _bands(around.w, part.x - around.x, part.w, side))
    # A pixel's four channels are turned as one number.
    rows = np.ascontiguousarray(across.view(np.complex128).T).view(np.float32)
    rows += 0.5
    picture, down = blank((side, side), block), _bands(around.h, part.y - around.y, part.h, side)
    count = max(STEP // (side * BAND), 1)
    for first in range(0, len(down), count):
        if first:
            yield
        bands = down[first : first + count]
        strip = _scaled_rows(rows, bands)
        pixels = strip.clip(0, 255, out=strip).astype(np.uint8).view(np.uint32)
        pygame.surfarray.pixels2d(picture).T[bands[0].rows.start : bands[-1].rows.stop] = pixels
    return picture
