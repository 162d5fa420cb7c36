"""The war's pictures at the size they are shown. A radius here is a hex's, in pixels."""

import zlib
from functools import cache

import numpy as np
import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import RectLike

from game.engine.caches import scene_cache
from game.rules.war.board.hexes import Hex
from game.rules.war.terms import Kind
from game.ui.modes.war.drawing.looks import BAKED_RADIUS, CELL, FLOOR_PIXELS, FLOORS, SQUASH
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.sprites import sprite
from game.ui.render.theme import fade

CELL_SIZE = CELL[1] - CELL[0]
DECALS = {
    ("asphalt", 0): "manhole",
    ("asphalt", 5): "litter",
    ("asphalt", 9): "patch",
    ("concrete", 3): "drain",
    ("paving", 7): "litter",
}
THIN_TOP = 0.03
"""The share of a miniature's pixels that can stick out over its height."""
FLOOR_VARIANTS = 13
TEXTURE_RADIUS = 80
"""Pixels of the ground's texture to a hex's radius."""


def corners(flat: bool, radius: float) -> list[V]:
    """A hex's corners, clockwise, such that the edge from corner k to the next faces the hex at `STEPS[k]`."""
    turned = (V(radius, 0).rotate(60 * k - (120 if flat else 150)) for k in range(6))
    return [V(each.x, each.y * SQUASH) for each in turned]


@scene_cache(32)
def hexagon(flat: bool, radius: float, fill: str | None, stroke: str | None, width: float) -> tuple[Surface, V]:
    outline = tuple((corner.x, corner.y) for corner in corners(flat, radius))
    return shapes.figure(((*outline, outline[0]),), fill, stroke, width)


@scene_cache(96)
def part_of_area(
    flat: bool, edges: tuple[int, ...], colour: str, wash: float, width: int, radius: int
) -> tuple[Surface, V]:
    """A tinted hex, with a line along some of its edges."""
    tint, offset = hexagon(flat, radius * 0.97, fade(colour, wash), None, width)
    picture, points = tint.copy(), [corner - offset for corner in corners(flat, radius * 0.97)]
    for k in edges:
        pygame.draw.aaline(picture, colour, points[k], points[(k + 1) % 6], width)
    return picture, offset


def variant(tile: Hex, count: int) -> int:
    return zlib.crc32(f"{tile.q} {tile.r}".encode()) // 7 % count


@scene_cache(160)
def standing(name: str, column: int, row: int, radius: int) -> tuple[Surface, V]:
    """One cell of a sheet, trimmed, and where its corner lies from the middle of its hex."""
    sheet, side, size = sprite(f"war/{name}"), round(CELL_SIZE * BAKED_RADIUS), round(CELL_SIZE * radius)
    picture = pygame.transform.smoothscale(sheet.subsurface(column * side, row * side, side, side), (size, size))
    used = picture.get_bounding_rect(3)
    return picture.subsurface(used).copy(), V(used.topleft) + V(CELL[0], -CELL[3]) * radius


@scene_cache(16)
def see_through(name: str, column: int, row: int, radius: int, alpha: int) -> tuple[Surface, V]:
    solid, corner = standing(name, column, row, radius)
    picture = solid.copy()
    picture.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return picture, corner


@cache
def height(name: str) -> float:
    """How far a miniature rises above the middle of its hex at full size, in radii. A pennant is not counted."""
    solid = np.cumsum((pygame.surfarray.array_alpha(sprite(f"war/{name}")) > 128).sum(axis=0))
    return CELL[3] - int(np.searchsorted(solid, solid[-1] * THIN_TOP)) / BAKED_RADIUS


def figure(kind: Kind, west: bool, radius: int) -> tuple[Surface, V]:
    return standing(kind.name.lower(), west, 0, radius)


def portrait(g: Canvas, kind: Kind, rect: RectLike, west: bool = False) -> None:
    """The miniature, standing at the foot of the rectangle."""
    box = FRect(rect)
    radius = min(box.w / 2.05, box.h / 2.1)
    picture, offset = figure(kind, west, g.pixels(radius))
    g.stamp(picture, (box.centerx, box.bottom - radius * 0.45), offset)


@scene_cache(96)
def floor(look: str, variant: int, flat: bool, radius: int) -> Surface:
    """One hex of ground, about its middle, with a bevelled edge."""
    sheet, (left, top) = FLOORS[look]
    room = FLOOR_PIXELS - 2 * TEXTURE_RADIUS
    part = (left + variant * 97 % room, top + variant * 151 % room, 2 * TEXTURE_RADIUS, 2 * TEXTURE_RADIUS)
    size = V(2 * radius + 2, round(radius * SQUASH) * 2 + 2)
    picture = pygame.transform.smoothscale(sprite(sheet).subsurface(part), size)
    if decal := DECALS.get((look, variant)):
        mark = sprite(f"ground/{decal}")
        mark = pygame.transform.smoothscale(
            mark, V(mark.width, mark.height * SQUASH) * 1.1 * radius / max(*mark.size, 96)
        )
        picture.blit(mark, (size - V(mark.size)) / 2 + V(radius * 0.2, 0).rotate(variant * 70))
    outline = [*corners(flat, radius - 1), corners(flat, radius - 1)[0]]
    for points, colour in ((outline[2:6], "#05071488"), ([outline[5], *outline[:3]], "#C8D8FF38")):
        line, offset = shapes.figure((tuple((p.x, p.y) for p in points),), None, colour, max(radius / 18, 2))
        picture.blit(line, size / 2 + offset)
    mask, (shape, offset) = (
        shapes.clear(size, "#FFFFFF"),
        shapes.figure((tuple((p.x, p.y) for p in outline),), "#FFFFFF", None, 0),
    )
    mask.blit(shape, size / 2 + offset)
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@scene_cache(16)
def pool(colour: str, radius: int) -> Surface:
    """A lamp's light on the ground, to be added to it."""
    light = Surface((128, 128))
    light.blit(shapes.glow(64, colour))
    return pygame.transform.smoothscale(light, (radius * 6, radius * 6 * SQUASH))
