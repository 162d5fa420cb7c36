"""The ground that guards watch in a quiet start, as outlines. Each point is asked of the rule itself."""

import itertools
import math

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.engine.stepped_task import Steps
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.constants import BASE, INCH
from game.rules.skirmish.geometry.shapes import point
from game.rules.skirmish.quiet import lookouts, watch_of, watches

RAYS = 96
STEP = INCH // 2
REFINEMENTS = 3
SMOOTHING = INCH // 4


@scene_cache(1)
def _known() -> dict[object, BaseGeometry]:
    return {}


def _watched_by(world: World, guard: int) -> Steps[BaseGeometry]:
    here, limit = board.position(world, guard), watch_of(world, guard) + BASE
    if (key := (board.sight(world), board.clouds(world), here, limit)) in _known():
        return _known()[key]

    def at(ray: float, length: float) -> tuple[float, float]:
        angle = math.tau * ray / RAYS
        return here.x + length * math.cos(angle), here.y + length * math.sin(angle)

    def edge(ray: int, inside: float, outside: float) -> float:
        """Where watched ground ends between two lengths along a ray."""
        for _ in range(REFINEMENTS):
            middle = (inside + outside) / 2
            inside, outside = (
                (middle, outside) if watches(world, guard, point(at(ray, middle))) else (inside, middle)
            )
        return inside

    wedges = []
    for ray in range(RAYS):
        seen = {k: watches(world, guard, point(at(ray, k))) for k in range(limit - 2, 0, -STEP)}
        for is_watched, run in itertools.groupby(seen, seen.__getitem__):
            if is_watched:
                lengths = list(run)
                near, far = (
                    edge(ray, lengths[-1], max(lengths[-1] - STEP, 0)),
                    edge(ray, lengths[0], lengths[0] + STEP),
                )
                corners = (ray - 0.55, near), (ray - 0.55, far), (ray + 0.55, far), (ray + 0.55, near)
                wedges.append(shapely.make_valid(shapely.Polygon([at(*corner) for corner in corners])))
        yield
    _known()[key] = shapely.union_all(wedges).buffer(SMOOTHING).buffer(-SMOOTHING).simplify(SMOOTHING / 2)
    return _known()[key]


def watched_ground(world: World) -> Steps[BaseGeometry]:
    """Where the centre of a base would be seen."""
    parts = []
    for guard in lookouts(world):
        parts.append((yield from _watched_by(world, guard)))
    size = world.get(MISSION, Table).size
    return shapely.union_all(parts).intersection(shapely.box(0, 0, *size))
