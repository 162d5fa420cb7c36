"""Areas of the table that are filled with a colour or a repeating texture."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import PIL.Image
import PIL.ImageDraw
import pygame
import shapely
from numpy.typing import NDArray
from pygame import Rect, Surface
from shapely.geometry.base import BaseGeometry

from game.rules.skirmish.geometry.shapes import polygons
from game.tiled.model import Picture
from game.ui.render.terrain.baking.pictures import Bounds, Cut, Pictures, Stamp
from game.ui.render.terrain.baking.sources import COLOUR, GLOW

TEXTURE = 8
"""Inches after which a texture repeats."""
FINE = 3
"""Samples to a pixel each way, along an edge."""
_REPEAT = ((0, 0), (TEXTURE, 0), (TEXTURE, TEXTURE), (0, TEXTURE))


@dataclass(frozen=True, eq=False)
class Patch:
    """A textured area of ground. `area` is in inches."""

    area: BaseGeometry
    fill: str | Picture
    glows: bool = False

    @cached_property
    def bounds(self) -> Bounds:
        return self.area.bounds

    @cached_property
    def rings(self) -> list[tuple[Bounds, NDArray[np.float64], bool]]:
        """The patch's outlines, each with whether it is a hole. An island comes after the hole that it lies in."""
        parts = polygons(self.area)
        if len(parts) > 1:
            parts.sort(key=lambda part: part.bounds[0] - part.bounds[2])
        rings = [(ring, index > 0) for part in parts for index, ring in enumerate(outlines(part))]
        if len(rings) == 1:
            return [(self.bounds, *rings[0])]
        return [((*ring.min(0).tolist(), *ring.max(0).tolist()), ring, is_hole) for ring, is_hole in rings]


def outlines(polygon: shapely.Polygon) -> list[NDArray[np.float64]]:
    """The points round a polygon, and then round each of its holes."""
    # Most have no hole, and taking a polygon apart costs many times as much as reading it.
    rings = shapely.get_rings(polygon) if shapely.get_num_interior_rings(polygon) else [polygon]
    return [shapely.get_coordinates(ring) for ring in rings]


def cut(patch: Patch, layer: int, ppi: int, window: Rect, pictures: Pictures) -> Cut | None:
    if layer != COLOUR and not (layer == GLOW and patch.glows):
        return None
    left, top, right, bottom = (edge * ppi for edge in patch.bounds)
    whole = Rect(math.floor(left), math.floor(top), right - left + 2, bottom - top + 2)
    box = whole.clip(window)
    seen = box.left / ppi, box.top / ppi, box.right / ppi, box.bottom / ppi
    is_whole = window.contains(whole)
    shapely.prepare(patch.area)
    if not box or not (is_whole or patch.area.intersects(shapely.box(*seen))):
        return None
    surface = Surface(box.size, pygame.SRCALPHA)
    if isinstance(patch.fill, str):
        surface.fill(patch.fill)
    elif texture := pictures.cut(Stamp(patch.fill, _REPEAT), COLOUR, (ppi, ppi), box):
        repeat(surface, texture[0], box)
    if is_whole or not patch.area.contains(shapely.box(*seen)):
        covered = _coverage(patch, seen, ppi, box, surface.get_at((0, 0)).a)
        pygame.surfarray.pixels_alpha(surface)[:] = covered
    return surface.premul_alpha() if layer == GLOW else surface, box.topleft


def repeat(target: Surface, texture: Surface, window: Rect, flags: int = 0) -> None:
    """Tile a texture over a window.

    The repeats are counted from the table's corner, so that neighbouring windows agree.
    """
    xs = range(-(window.x % texture.width), window.w, texture.width)
    ys = range(-(window.y % texture.height), window.h, texture.height)
    target.fblits([(texture, (x, y)) for x in xs for y in ys], flags)


def _coverage(patch: Patch, seen: Bounds, ppi: int, box: Rect, strength: int) -> NDArray[np.uint8]:
    mask = PIL.Image.new("L", (box.w * FINE, box.h * FINE))
    pen = PIL.ImageDraw.Draw(mask)
    for (left, top, right, bottom), ring, is_hole in patch.rings:
        if left < seen[2] and right > seen[0] and top < seen[3] and bottom > seen[1]:
            pen.polygon(np.floor((ring * ppi - box.topleft) * FINE).ravel().tolist(), 0 if is_hole else strength)
    return np.asarray(mask.reduce(FINE)).T
