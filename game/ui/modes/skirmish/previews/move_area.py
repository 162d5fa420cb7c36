"""The wash that shows how far a model can move."""

import pygame
import shapely
from pygame import Vector2 as V
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.engine.stepped_task import SteppedTask, Steps
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.move_area import outlining
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Floats, polygons
from game.ui.render import shapes
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.theme import TEXT, blend, fade

_RIM = ((0, 0.44), (50, 0.29), (130, 0.18), (280, 0.1))
"""The tint, by depth from the edge."""


@scene_cache(16)
def _outline_task(reach: Reach) -> SteppedTask[BaseGeometry]:
    return SteppedTask(outlining(reach))


def outline_steps(reach: Reach) -> Steps[BaseGeometry]:
    return _outline_task(reach).joined()


def outline_of(reach: Reach) -> BaseGeometry:
    return _outline_task(reach).finish()


@scene_cache(16)
def _contours(outline: BaseGeometry) -> list[tuple[Floats, float, int]]:
    """The rings of the move area, each with the tint just inside it and its depth.

    They nest, so the largest is painted first.
    """
    simple, found, outside = outline.simplify(8, preserve_topology=False), [], 0.0
    for depth, alpha in _RIM:
        for part in polygons(simple.buffer(-depth, quad_segs=2) if depth else simple):
            found += [(part.exterior, alpha, depth), *((hole, outside, depth) for hole in part.interiors)]
        outside = alpha
    found.sort(key=lambda row: -shapely.Polygon(row[0]).area)
    return [(shapely.get_coordinates(ring), alpha, depth) for ring, alpha, depth in found]


@scene_cache(4)
def _picture(reach: Reach, colour: str, is_filled: bool, ppi: int) -> Placed:
    outline = outline_of(reach)
    left, top, right, bottom = outline.bounds
    low, ratio = V(left, top) - (100, 100), ppi / INCH
    picture, ink = shapes.clear((V(right + 100, bottom + 100) - low) * ratio, colour), blend(colour, TEXT, 0.5)
    for ring, alpha, _ in _contours(outline) * is_filled:
        pygame.draw.polygon(picture, fade(colour, alpha), ((ring - low[:]) * ratio).tolist())
    for edge in (ring for ring, _, depth in _contours(outline) if not depth):
        points = ((edge - low[:]) * ratio).tolist()
        pygame.draw.lines(picture, ink, True, points, max(ppi // (36 if is_filled else 14), 1))
        pygame.draw.aalines(picture, ink, True, points)
    return picture, (round(low.x * ratio), round(low.y * ratio))


def work_out(reach: Reach) -> Steps[None]:
    """Work the move area out ahead of the frame that shows it."""
    outline = yield from outline_steps(reach)
    yield
    _contours(outline)
    yield


def wash(reach: Reach, colour: str) -> list[Sprite]:
    return [] if outline_of(reach).is_empty else [Sprite(_picture, (reach, colour, True))]


def unfilled(sprite: Sprite) -> Sprite:
    """A move area as its edge alone, for ground that is shaded already. Any other sprite is left as it is."""
    return sprite._replace(arguments=(*sprite.arguments[:2], False)) if sprite.make is _picture else sprite
