"""Finding the way across the whole table, and where to stop on it."""

import itertools
import math
from collections.abc import Iterable, Sequence

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Area, Door, Footprint
from game.rules.skirmish.constants import BASE, INCH, RADIUS
from game.rules.skirmish.geometry.long_paths import Field, route_between
from game.rules.skirmish.geometry.obstacles import Ground
from game.rules.skirmish.geometry.paths import Reach, Route
from game.rules.skirmish.geometry.shapes import (
    Point,
    Ring,
    along,
    circle,
    distance_to_ring,
    path_length,
    point,
    stretches,
)
from game.rules.skirmish.roster import side

Path = tuple[Point, ...]
FEW = 4
"""More goals than this are the places round a zone or a device, which stay put."""
CROWDED = 2500
"""With more corners than this, the whole visibility graph takes too long to work out."""


@scene_cache(128)
def _field(ground: Ground, goals: tuple[Point, ...]) -> Field:
    return Field(ground, goals, rough=len(ground.corners) > CROWDED)


@scene_cache(64)
def _spots_in(ground: Ground, zone: Ring) -> tuple[Point, ...]:
    ring = (*zone, zone[0])
    edge = (along(ring, length) for length in range(0, round(path_length(ring)), INCH))
    xs, ys = zip(*zone, strict=True)
    nearby = [at for spot in (point((sum(xs) / len(xs), sum(ys) / len(ys))), *edge) for at in _around(spot)]
    return tuple(at for at in ground.standing_room.with_room(nearby) if distance_to_ring(at, zone) < RADIUS)


def spots_at(world: World, goal: int) -> list[Point]:
    """Where a base stands once it has arrived at a zone, device, model or package."""
    if area := world.find(goal, Area):
        return list(_spots_in(board.ground(world), area.ring)[:80])
    if world.has(goal, Footprint):
        return board.contact_spots(world, goal)
    at = board.location_of(world, goal)
    return [room] if at and (room := board.ground(world).standing_room.nearest_room(at)) else []


def _around(at: Point) -> list[Point]:
    return [at, *circle(at, RADIUS - 50, 4)]


def open_ground(world: World, model: int) -> Ground:
    """The ground without any door that the model may yet open."""
    doors = tuple(door for door, _ in world.all(Door) if not side(world, door).opposes(side(world, model)))
    return board.ground(world, board.flies(world, model), doors)


def field_to(world: World, model: int, goals: Sequence[Point]) -> Field:
    return _field(open_ground(world, model), tuple(goals))


@scene_cache(1024)
def _route(ground: Ground, start: Point, goals: tuple[Point, ...]) -> Route | None:
    route = _field(ground, goals).route(start) if len(goals) > FEW else None
    return route or route_between(ground, start, goals, rough=True)


def route_to(world: World, model: int, goals: Sequence[Point]) -> Route | None:
    """A short walk to the nearest goal, ignoring models."""
    return _route(open_ground(world, model), board.position(world, model), tuple(goals))


def way_to(world: World, model: int, goals: Sequence[Point]) -> Path | None:
    route = route_to(world, model, goals)
    return route.path if route else None


def way_on_errand(world: World, model: int, goals: Sequence[Point]) -> Path | None:
    """The shortest way to goals that nobody else is heading for, which are not worth a field."""
    ground = open_ground(world, model)
    rough = len(goals) <= FEW or len(ground.corners) > CROWDED
    route = route_between(ground, board.position(world, model), goals, rough)
    return route.path if route else None


def way_toward(world: World, model: int, target: int) -> Path | None:
    """A way to a model or device. It heads for a few places round a device, since a field to all is slow."""
    spots = spots_at(world, target)
    some = open_ground(world, model).standing_room.with_room(spots)
    few = some[:: math.ceil(len(some) / FEW) or 1]
    return way_to(world, model, few) or (way_to(world, model, spots) if few != some else None)


def door_on(world: World, way: Path, within: float) -> int | None:
    """The first shut door in the next stretch of the way."""
    shut = [(entity, world.get(entity, Footprint).ring) for entity, door in world.all(Door) if not door.open]
    left = within + BASE
    for a, b in itertools.pairwise(way) if shut else ():
        if left > 0 and (span := math.dist(a, b)):
            met = [(s, door) for door, ring in shut for s, _ in stretches(a, b, (ring,), min(left / span, 1))]
            if met:
                return min(met)[1]
            left -= span
    return None


def furthest_on(reach: Reach, way: Path) -> Point | None:
    """The legal stop that gets furthest along the way, stepping aside for whoever is standing on it."""
    limit = min(reach.allowance, path_length(way))
    if limit > 2 and reach.route(furthest := along(way, int(limit) - 2)):
        return furthest
    scores: dict[Point, float] = {}
    for length in range(int(limit) - 2, 0, -RADIUS):
        at, beyond = along(way, length), along(way, length + BASE)
        scores.setdefault(at, length)
        for aside in circle(at, 0.75 * BASE, 6):
            scores.setdefault(aside, length - 2 * RADIUS - math.dist(aside, beyond) / 10)
    return reach.first_legal(sorted((at for at in scores if scores[at] > 0), key=lambda at: -scores[at]))


def spaced(points: Iterable[Point], gap: float, count: int) -> list[Point]:
    """The first few that are no closer than `gap` to one another."""
    kept: list[Point] = []
    for at in points:
        for other in kept:
            if math.dist(at, other) < gap:
                break
        else:
            kept.append(at)
            if len(kept) == count:
                break
    return kept
