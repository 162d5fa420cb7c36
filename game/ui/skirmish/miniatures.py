"""The miniatures and tokens on the table: drawing them, and finding the one under the pointer."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from cachetools import LRUCache, cached
from pygame import Surface
from pygame import Vector2 as V

from game.engine.world import World
from game.modes.skirmish.components import Base, Footprint, MapObject, Position
from game.modes.skirmish.roster import side
from game.modes.skirmish.table.geometry import Point, distance_to_ring, point
from game.modes.skirmish.tables import INCH, RADIUS
from game.modes.skirmish.terms import Side
from game.ui.canvas import Canvas
from game.ui.skirmish.looks import miniature_of
from game.ui.skirmish.stage import Stage, inches
from game.ui.sprites import cell, load
from game.ui.table.pictures import Prop
from game.ui.table.sources import area_of

BAKED_PPI, SHADOW_PPI, FACINGS = 256, 64, 8
ANCHOR = V(1.25, 2.25)
"""Inches from the corner of a baked picture to the centre of the base."""
KEPT_PIXELS = 10_000_000
FIGURE_HEIGHT, FIGURE_WIDTH = 1.45, 0.7
"""Inches of the screen above a base in which a click still means the model."""


class Cutout(NamedTuple):
    picture: Surface
    offset: V
    """From the centre of the base to the picture's corner, in pixels."""


def _trimmed(whole: Surface, anchor: V) -> Cutout:
    # Several times faster than `get_bounding_rect`.
    alpha = pygame.surfarray.pixels_alpha(whole)
    xs, ys = (np.flatnonzero(alpha.max(axis) >= 3).tolist() or [0] for axis in (1, 0))
    del alpha
    used = pygame.Rect(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1).inflate(4, 4).clip(whole.get_rect())
    return Cutout(whole.subsurface(used).copy(), V(used.topleft) - anchor)


def _scaled(cutout: Cutout, ratio: float) -> Cutout:
    size = [max(round(side * ratio), 1) for side in cutout.picture.size]
    return Cutout(pygame.transform.smoothscale(cutout.picture, size), cutout.offset * ratio)


@lru_cache(maxsize=24)
def _baked(name: str, facing: int) -> tuple[Cutout, Cutout]:
    """A figure, base or token, and its shadow."""
    shadow = cell(f"{name}/shadows", facing, FACINGS if name.startswith("figures/") else 1)
    return _trimmed(load(f"{name}/{facing}.webp"), ANCHOR * BAKED_PPI), _trimmed(shadow, ANCHOR * SHADOW_PPI)


def _stacked(under: Cutout, over: Cutout) -> Cutout:
    below, above = (each.picture.get_rect(topleft=each.offset) for each in (under, over))
    both = below.union(above)
    picture = Surface(both.size, pygame.SRCALPHA)
    picture.fblits([(each.picture, each.offset - both.topleft) for each in (under, over)])
    return Cutout(picture, V(both.topleft))


def _coarsest_for(ppi: int) -> int:
    return next((each for each in (BAKED_PPI // 4, BAKED_PPI // 2) if each >= ppi), BAKED_PPI)


def _area(pair: tuple[Cutout, Cutout]) -> int:
    return sum(area_of(each.picture) for each in pair)


@cached(LRUCache(KEPT_PIXELS, _area))
def _assembled(figure: str, base: str | None, facing: int, ppi: int) -> tuple[Cutout, Cutout]:
    """Kept at a few scales, since decoding one takes most of a frame and scaling a large one is slow."""
    body, shadow = _baked(figure, facing if figure.startswith("figures/") else 0)
    if base:
        body, shadow = map(_stacked, _baked(base, 0), (body, shadow))
    return _scaled(body, ppi / BAKED_PPI), shadow


@lru_cache(maxsize=128)
def cutouts(figure: str, base: str | None, facing: int, ppi: int) -> tuple[Cutout, Cutout]:
    """The miniature on its base, and their shadow."""
    body, shadow = _assembled(figure, base, facing, source := _coarsest_for(ppi))
    return _scaled(body, ppi / source), _scaled(shadow, ppi / SHADOW_PPI)


def unpack(world: World, ppi: int) -> Iterator[object]:
    """Decodes every facing of the world's miniatures, one at each step, so that none is late when it turns."""
    for figure, base in dict.fromkeys(filter(None, (miniature_of(world, model) for model, _ in world.all(Base)))):
        for facing in range(FACINGS):
            yield _assembled(figure, base, facing, _coarsest_for(ppi))


@lru_cache(maxsize=32)
def _worn(prop: Prop, ratio: float) -> tuple[Cutout, Cutout]:
    shadow = prop.shadow or Surface((2, 2), pygame.SRCALPHA)
    return _scaled(_trimmed(prop.colour, -prop.corner), ratio), _scaled(_trimmed(shadow, -prop.corner), ratio)


def look(stage: Stage, world: World, entity: int) -> tuple[Cutout, Cutout] | None:
    origin, backdrop = world.find(entity, MapObject), stage.view.backdrop
    if origin and origin.id in backdrop.worn:
        return _worn(backdrop.worn[origin.id], stage.camera.ppi / backdrop.worn[origin.id].ppi)
    names = miniature_of(world, entity)
    heading = stage.headings.get(entity, V(1, 1) if side(world, entity) is Side.AGENTS else V(-1, 1))
    return names and cutouts(*names, round(heading.as_polar()[1] * FACINGS / 360) % FACINGS, stage.camera.ppi)


def standing(stage: Stage) -> list[tuple[int, Point]]:
    """From the back of the table to the front. A token lies under a base that shares its spot."""
    entities = {entity for entity, _ in stage.world.all(Position)} | stage.motions.keys()
    found = ((entity, at) for entity in entities if (at := stage.where(entity)))
    return sorted(found, key=lambda row: (row[1].y, stage.world.has(row[0], Base), row[0]))


def draw(g: Canvas, stage: Stage) -> None:
    near = stage.camera.view.inflate(8 * stage.camera.inch, 8 * stage.camera.inch)
    shown = [
        (entity, at, spot, pair)
        for entity, at in standing(stage)
        if near.collidepoint(spot := stage.screen(at)) and (pair := look(stage, stage.world, entity))
    ]
    for _, _, spot, (_, shadow) in shown:
        g.stamp(shadow.picture, spot, shadow.offset)
    for entity, at, spot, (body, _) in shown:
        picture = stage.view.behind_props(body.picture, body.offset, inches(at))
        g.stamp(picture, stage.screen(at, stage.lift(entity)) if entity in stage.motions else spot, body.offset)


def pointed_at(stage: Stage, pointer: V | tuple[float, float]) -> Point:
    return point((stage.camera.to_table(pointer) * INCH)[:])


def under(stage: Stage, pointer: V) -> int | None:
    """A base comes before any figure that leans over it, so that a model in a crowd can always be picked."""
    world, at = stage.world, pointed_at(stage, pointer)
    rows = [
        (entity, spot)
        for entity, spot in reversed(standing(stage))
        if world.has(entity, Footprint) or (math.dist(at, spot) < 2 * INCH and miniature_of(world, entity))
    ]
    for entity, spot in sorted(rows, key=lambda row: not world.has(row[0], Base)):
        footprint = world.find(entity, Footprint)
        if distance_to_ring(at, footprint.ring) < 150 if footprint else V(at).distance_to(spot) <= RADIUS:
            return entity
    for entity, spot in rows:
        across, up = abs(at.x - spot.x) / INCH, (spot.y - at.y) / INCH
        if world.has(entity, Base) and across < FIGURE_WIDTH / 2 and 0 < up < FIGURE_HEIGHT:
            return entity
    return None
