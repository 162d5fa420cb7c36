"""Finding the way across the whole table, and where to stop on it."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.engine.world import World
from game.modes.skirmish import board
from game.modes.skirmish.components import Area, Door, Footprint
from game.modes.skirmish.roster import side
from game.modes.skirmish.table.geometry import (
    Point,
    Ring,
    along,
    circle,
    distance_to_ring,
    path_length,
    point,
    stretches,
)
from game.modes.skirmish.table.ground import Ground, array, lengths
from game.modes.skirmish.table.paths import Reach
from game.modes.skirmish.tables import BASE, INCH, RADIUS

Path = tuple[Point, ...]


@lru_cache(maxsize=64)
def _field(ground: Ground, goals: tuple[Point, ...]) -> Reach | None:
    usable = [goal for goal, fits in zip(goals, ground.passable(array(goals)), strict=True) if fits]
    return Reach(ground, usable) if usable else None


@lru_cache(maxsize=64)
def _spots_in(ground: Ground, zone: Ring) -> tuple[Point, ...]:
    ring = (*zone, zone[0])
    edge = (along(ring, length) for length in range(0, round(path_length(ring)), INCH))
    xs, ys = zip(*zone, strict=True)
    nearby = [at for spot in (point((sum(xs) / len(xs), sum(ys) / len(ys))), *edge) for at in _around(spot)]
    fits = ground.standable(array(nearby))
    return tuple(at for at, free in zip(nearby, fits, strict=True) if free and distance_to_ring(at, zone) < RADIUS)


def spots_at(world: World, goal: int) -> list[Point]:
    """Where a base stands once it has arrived at a zone, device, model or package."""
    if area := world.find(goal, Area):
        return list(_spots_in(board.ground(world), area.ring)[:80])
    if world.has(goal, Footprint):
        return board.contact_spots(world, goal)
    at = board.whereabouts(world, goal)
    return [room] if at and (room := board.ground(world).nearest_room(at)) else []


def _around(at: Point) -> list[Point]:
    return [at, *circle(at, RADIUS - 50, 4)]


def field_to(world: World, model: int, goals: Sequence[Point]) -> Reach | None:
    """The walks from the goals to everywhere, ignoring models, through any door that may yet be opened."""
    doors = tuple(door for door, _ in world.all(Door) if not side(world, door).opposes(side(world, model)))
    return _field(board.ground(world, board.flies(world, model), doors), tuple(goals))


def way_to(world: World, model: int, goals: Sequence[Point]) -> Path | None:
    """The shortest walk to the nearest goal."""
    field = field_to(world, model, goals)
    route = field.route(board.position(world, model)) if field else None
    return route.path[::-1] if route else None


def door_on(world: World, way: Path, within: float) -> int | None:
    """The first shut door in the next stretch of the way."""
    shut = [(entity, world.get(entity, Footprint).ring) for entity, door in world.all(Door) if not door.open]
    for start in range(0, round(min(within + BASE, path_length(way))), RADIUS) if shut else ():
        a, b = along(way, start), along(way, start + RADIUS)
        for entity, ring in shut:
            if a != b and stretches(a, b, (ring,)):
                return entity
    return None


def furthest_on(reach: Reach, way: Path) -> Point | None:
    """The legal stop that gets furthest along the way, stepping aside for whoever is standing on it."""
    limit = min(reach.allowance, path_length(way))
    scores: dict[Point, float] = {}
    for length in range(int(limit) - 2, 0, -RADIUS):
        at = along(way, length)
        scores.setdefault(at, length)
        for aside in circle(at, 0.75 * BASE, 6):
            scores.setdefault(aside, length - 2 * RADIUS - math.dist(aside, along(way, length + BASE)) / 10)
    ranked = sorted((at for at in scores if scores[at] > 0), key=lambda at: -scores[at])
    return next(iter(reach.legal(ranked[:1]) or reach.legal(ranked)), None)


def nearest_legal(reach: Reach, spots: Sequence[Point]) -> Point | None:
    cost, spot = min(zip(reach.costs(spots), spots, strict=True), default=(math.inf, None))
    return spot if cost < math.inf else None


def cover_spots(reach: Reach) -> list[Point]:
    """The legal stops that hug cover or a corner."""
    spots = reach.ground.cover_spots
    near = spots[lengths(spots - reach.origins[0]) <= reach.allowance]
    return reach.legal([point(at) for at in near.tolist()])
