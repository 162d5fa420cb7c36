"""Whether the agents can get to everything that a mission sends them to."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from game.authoring.maps.map_objects import Entry, MapObjects
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.deployment import deployment_room
from game.rules.skirmish.constants import BASE, CONTACT, INCH, RADIUS, RANGE
from game.rules.skirmish.geometry.shapes import Point, point, polygons
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.roster import squad
from game.translation import tr

FURTHEST_SPILL = 2 * INCH
"""How far from its access point the nearest open ground may be."""
ADVICE = tr('leave a gap of 1" or more, add a door, or move it')


def walkable(world: World) -> BaseGeometry:
    """Where an agent's centre can come to stand, given time to open every door and wreck what can be wrecked."""
    passable = (e for e, _ in world.all(c.Footprint) if any(world.has(e, k) for k in (c.Door, c.Wounds, c.OnRoute)))
    ground = board.ground(world, through=tuple(passable))
    table = shapely.box(RADIUS - 1, RADIUS - 1, ground.size.x - RADIUS + 1, ground.size.y - RADIUS + 1)
    start = deployment_room(world)
    joined = [part for part in polygons(table.difference(ground.impassable)) if part.intersects(start)]
    return shapely.union_all(joined).intersection(ground.standing_room.room)


def check_reachability(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> None:
    """Report every objective, exit and access point that no base can reach."""
    reach = _Reach(world)
    if reach.room.is_empty:
        return
    entries = {entity: entry for entry, entity in entities.items()}
    for entity, _ in world.all(c.Exit):
        if not reach.enters(entity):
            objects.error(
                entries[entity], tr("no base can reach it from the deployment zone; {advice}", advice=ADVICE)
            )
    for entity, access in world.all(c.AccessPoint):
        if not reach.arrives(access.at):
            objects.error(
                entries[entity], tr("no base can reach the deployment zone from it; {advice}", advice=ADVICE)
            )
    for entity, objective in world.all(c.Objective):
        for target in reach.out_of_reach(objective):
            objects.error(
                entries[target],
                tr(
                    "no base can reach it from the deployment zone, and {entries} needs it; {advice}",
                    entries=entries[entity],
                    advice=ADVICE,
                ),
            )


class _Reach:
    def __init__(self, world: World) -> None:
        self.room = walkable(world)
        shapely.prepare(self.room)
        self.world = World(world.snapshot())
        for entity, door in world.all(c.Door):
            self.world.put(entity, replace(door, open=True))

    def out_of_reach(self, objective: c.Objective) -> Iterator[int]:
        world, approach = self.world, approach_of(objective)
        # What is carried from the start, or comes along a route, need not be fetched from where it stands.
        standing = [t for t in objective.targets if world.has(t, c.Position) and not world.has(t, c.OnRoute)]
        if approach is Approach.OCCUPY:
            yield from (zone for zone in objective.targets if not self.enters(zone))
        elif approach is Approach.ATTACK:
            yield from (target for target in standing if not (self.touches(target) or self.shoots(target)))
        elif approach is not Approach.GUARD:
            yield from (target for target in standing if not self.touches(target))
        borne = approach is Approach.CARRY_TO and not all(
            world.has(target, c.OnRoute) for target in objective.targets
        )
        if borne and not any(map(self.enters, objective.destinations)):
            yield from objective.destinations

    def enters(self, zone: int) -> bool:
        return bool(self.room.dwithin(shapely.Polygon(self.world.get(zone, c.Area).ring), RADIUS - 1))

    def arrives(self, at: Point) -> bool:
        spot = board.ground(self.world).standing_room.nearest_room(at)
        return bool(spot and math.dist(spot, at) <= FURTHEST_SPILL and self.room.dwithin(shapely.Point(spot), 10))

    def touches(self, target: int) -> bool:
        world = self.world
        footprint = world.find(target, c.Footprint)
        middle = shapely.Point(board.position(world, target))
        shape = shapely.Polygon(footprint.ring) if footprint else middle.buffer(RADIUS)
        near = self.room.intersection(shapely.make_valid(shape).buffer(RADIUS + CONTACT - 5))
        spots = [part.representative_point().coords[0] for part in polygons(near)]
        spots += shapely.get_coordinates(near).tolist()
        return any(board.in_contact(world, squad(world)[0], target, point(spot)) for spot in spots)

    def shoots(self, target: int) -> bool:
        at, steps = board.position(self.world, target), range(-RANGE - BASE, RANGE + BASE + 1, INCH // 2)
        spots = sorted((Point(at.x + x, at.y + y) for x in steps for y in steps), key=lambda p: math.dist(p, at))
        return any(
            board.view(self.world, spot, at)
            for spot in spots
            if math.dist(spot, at) <= RANGE + BASE and shapely.contains_xy(self.room, *spot)
        )
