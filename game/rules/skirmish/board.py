"""Questions about where things stand: range, contact, sight, room and reach."""

import math
from bisect import bisect

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.engine.world import Having, World
from game.rules.skirmish.components import (
    MISSION,
    Allegiance,
    Area,
    Base,
    Door,
    Drone,
    Exit,
    Footprint,
    Package,
    Pool,
    Position,
    Smoke,
    Table,
    Wounds,
)
from game.rules.skirmish.constants import BASE, CONTACT, INCH, RADIUS
from game.rules.skirmish.geometry.obstacles import Ground
from game.rules.skirmish.geometry.paths import Reach, cached_reach
from game.rules.skirmish.geometry.shapes import (
    Point,
    Ring,
    circle,
    distance_to_ring,
    is_near_ring,
    lengths,
    nearest_on_ring,
    toward,
    whole,
)
from game.rules.skirmish.geometry.sight import Sight, View
from game.rules.skirmish.roster import PLACED, body, enemies, on_table, side, turn
from game.rules.skirmish.terms import Body

TOUCHING = CONTACT // 2
"""The gap left when a base is set down in contact."""


@scene_cache(32)
def _sight_of(table: Table, doors: tuple[Ring, ...]) -> Sight:
    return Sight(table.pieces, doors)


@scene_cache(64)
def _ground_of(table: Table, solids: tuple[Ring, ...], flying: bool) -> Ground:
    return Ground(table.size, table.pieces, solids, flying)


def _sight(world: World) -> Sight:
    shut = (world.get(entity, Footprint).ring for entity, door in world.all(Door) if not door.open)
    return _sight_of(world.get(MISSION, Table), tuple(shut))


def _grounds(world: World) -> dict[tuple[bool, tuple[int, ...]], Ground]:
    return {}


def sight(world: World) -> Sight:
    return world.derive(_sight, Table, Door)


def ground(world: World, flying: bool = False, through: tuple[int, ...] = ()) -> Ground:
    """The terrain, shut doors and devices, less the doors that a planner expects to get `through`."""
    known = world.derive(_grounds, Table, Door, Footprint)
    if (flying, through) not in known:
        passable = {*through, *(entity for entity, door in world.all(Door) if door.open)}
        solids = tuple(footprint.ring for entity, footprint in world.all(Footprint) if entity not in passable)
        known[flying, through] = _ground_of(world.get(MISSION, Table), solids, flying)
    return known[flying, through]


def flies(world: World, model: int) -> bool:
    return body(world, model) is Body.DRONE


def position(world: World, entity: int) -> Point:
    return world.get(entity, Position).at


def location_of(world: World, entity: int) -> Point | None:
    """The entity's position, or its carrier's; None if it is not on the table."""
    package = world.find(entity, Package)
    found = world.find(package.carrier if package and package.carrier else entity, Position)
    return found.at if found else None


def bases(world: World) -> dict[int, Point]:
    return {entity: found.at for entity, found in world.all(Position) if world.has(entity, Base)}


def _bases_near(world: World, at: Point, within: float, besides: int | None) -> dict[int, Point]:
    """Centre to centre."""
    west, east = at[0] - within, at[0] + within
    strip = [(entity, found.at) for entity, found in world.all(Position) if west < found.at[0] < east]
    return {e: there for e, there in strip if math.dist(at, there) < within and e != besides and world.has(e, Base)}


def clouds(world: World) -> tuple[Point, ...]:
    return tuple([smoke.at for _, smoke in smoky]) if (smoky := world.all(Smoke)) else ()


def distance_to(world: World, at: Point, entity: int) -> float:
    """The distance from a point to the edge of a base, token or device."""
    if footprint := world.find(entity, Footprint):
        return distance_to_ring(at, footprint.ring)
    return max(math.dist(at, position(world, entity)) - RADIUS, 0)


def gap(world: World, model: int, other: int, at: Point | None = None) -> float:
    """The range, edge to edge (H10), from the model or from where it might stand."""
    if at is None and world.has(model, Footprint) and not world.has(other, Footprint):
        model, other = other, model
    return max(distance_to(world, at or position(world, model), other) - RADIUS, 0)


def in_contact(world: World, model: int, other: int, at: Point | None = None) -> bool:
    """Whether a model touches something. Contact does not reach through a wall or shut door (H15)."""
    if gap(world, model, other, at) > CONTACT:
        return False
    here, footprint = at or position(world, model), world.find(other, Footprint)
    # The line stops short of a device, since a shut door is itself a wall.
    there = toward(nearest_on_ring(here, footprint.ring), here, 5) if footprint else position(world, other)
    return not sight(world).walled_off(here, there)


def contact_region(world: World, entity: int) -> BaseGeometry:
    """Where the centre of a base is near enough for contact with the entity, walls aside."""
    footprint = world.find(entity, Footprint)
    # A little is taken off, so that a point on the edge survives rounding.
    margin = RADIUS + CONTACT - 3
    if footprint:
        return shapely.Polygon(footprint.ring).buffer(margin)
    return shapely.Point(position(world, entity)).buffer(RADIUS + margin)


def _distances(world: World) -> dict[int, list[tuple[float, int]]]:
    return {}


def enemies_by_distance(world: World, model: int) -> list[tuple[float, int]]:
    """Centre to centre, nearest first. The list is shared, and must not be changed."""
    known = world.derive(_distances, Position, Allegiance, Wounds)
    if model not in known:
        here, get = position(world, model), world.get
        known[model] = sorted(
            [(math.dist(here, get(enemy, Position).at), enemy) for enemy in enemies(world, model)]
        )
    return known[model]


def _widest(world: World) -> float:
    """How far from its centre the edge of anything that can be attacked may be."""
    devices = ((e, found.ring) for e, found in world.all(Footprint) if world.has(e, Wounds) and on_table(world, e))
    return max([RADIUS, *(math.dist(position(world, e), corner) for e, ring in devices for corner in ring)])


def enemies_near(world: World, model: int, within: float) -> list[int]:
    """Every enemy whose `gap` is no more than that, and maybe a few more, nearest first."""
    ranged = enemies_by_distance(world, model)
    limit = within + 2 * world.derive(_widest, Footprint, PLACED, Having(Wounds))
    return [enemy for _, enemy in ranged[: bisect(ranged, (limit + 1,))]]


def is_engaged(world: World, model: int) -> bool:
    """Whether an enemy in contact keeps the model from shooting. An agent's drone hinders nobody (H39)."""
    near = enemies_near(world, model, CONTACT)
    return any(world.has(enemy, Pool) and in_contact(world, model, enemy) for enemy in near)


def view(world: World, shooter: Point, target: Point) -> View | None:
    """What one base sees of another; None if nothing."""
    return sight(world).view(shooter, target, clouds(world))


def aim_point(world: World, entity: int, origin: Point) -> Point:
    """Where an attack from `origin` is aimed: the middle, or the near face of a door, which is a wall."""
    if not world.has(entity, Door):
        return position(world, entity)
    ring, middle = world.get(entity, Footprint).ring, position(world, entity)
    return toward(nearest_on_ring(toward(middle, origin, RADIUS), ring), origin, CONTACT)


def sees(world: World, model: int, other: int) -> bool:
    here = position(world, model)
    return view(world, here, aim_point(world, other, here)) is not None


def reach(world: World, model: int, allowance: float) -> Reach:
    """The model's moves. Enemies stop it; friends and agents' drones only keep it from ending on them (H11)."""
    known = world.derive(_reaches, Position, Base, Allegiance, Table, Door, Footprint)
    if (model, allowance) not in known:
        known[model, allowance] = _reach(world, model, allowance)
    return known[model, allowance]


def _reaches(world: World) -> dict[tuple[int, float], Reach]:
    return {}


def _reach(world: World, model: int, allowance: float) -> Reach:
    origin, own = position(world, model), side(world, model)
    near = _bases_near(world, origin, allowance + BASE + 1, model)
    blockers = tuple(at for e, at in near.items() if own.opposes(side(world, e)) and not world.has(e, Drone))
    friends = tuple(at for at in near.values() if at not in blockers)
    return cached_reach(ground(world, flies(world, model)), origin, allowance, blockers, friends)


def has_room(world: World, at: Point, model: int | None = None) -> bool:
    """Whether a base could be set down here. The model's own base is not in the way."""
    return not _bases_near(world, at, BASE, model) and ground(world).standing_room.has_room(at)


@scene_cache(16)
def _lattice(centre: Point, radius: int) -> list[Point]:
    """Candidate places round a point, cached since wave after wave arrives at the same few."""
    steps = np.linspace(-radius, radius, 17).round()
    lattice = np.stack(np.meshgrid(steps, steps), axis=2).reshape(-1, 2)
    return list(map(whole, (lattice[lengths(lattice) <= radius] + centre).astype(int).tolist()))


def free_ground(world: World, near: Point, model: int | None = None) -> Point | None:
    """The free spot with the shortest walk from `near`; None if no walk leads to one."""
    terrain = ground(world)
    start = terrain.standing_room.nearest_room(near)
    if start is None or has_room(world, start, model):
        return start
    radius = 2 * INCH
    while radius < 4 * max(terrain.size):
        crowd = list(_bases_near(world, start, radius + BASE, model).values())
        if best := Reach(terrain, start, radius, bases=crowd).nearest(_lattice(start, radius)):
            return best
        radius *= 2
    return None


def contact_spots(world: World, entity: int, coming_from: Point | None = None) -> list[Point]:
    """Places in contact with the entity, some of which may be taken. The first is nearest to `coming_from`."""
    footprint = world.find(entity, Footprint)
    if footprint is None:
        at = position(world, entity)
        return [toward(at, coming_from or at, BASE + TOUCHING), *circle(at, BASE + TOUCHING, 12)]
    around = _spots_round(position(world, entity), footprint.ring)
    return [_touching(footprint.ring, coming_from) if coming_from else around[0], *around]


def _touching(ring: Ring, coming_from: Point) -> Point:
    return toward(nearest_on_ring(coming_from, ring), coming_from, RADIUS + TOUCHING)


@scene_cache(128)
def _spots_round(centre: Point, ring: Ring) -> tuple[Point, ...]:
    radius = max(math.dist(centre, corner) for corner in ring) + BASE
    return tuple(_touching(ring, at) for at in circle(centre, radius, 16))


def is_within(world: World, at: Point, zone: int) -> bool:
    """Whether any of a base at that point is in the zone."""
    return is_near_ring(at, world.get(zone, Area).ring, RADIUS)


def open_exits(world: World) -> list[int]:
    return [entity for entity, way_out in world.all(Exit) if way_out.opens_on_turn <= turn(world)]


def is_on_exit(world: World, at: Point) -> bool:
    return any(is_within(world, at, way_out) for way_out in open_exits(world))
