"""Setting the agents up (H46), and choosing who carries what they start with."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Prompt, Refusal
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Area, DeploymentZone, Package, Position
from game.rules.skirmish.constants import BASE, INCH
from game.rules.skirmish.events import CarrierChosen, Deployed
from game.rules.skirmish.geometry.shapes import Point, distance_to_ring, point
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import agents
from game.rules.skirmish.terms import Side

ZONE_HOLDS = 4
"""A zone must have room for so many agents. Any more that it cannot hold stand as near to it as they can."""


@record("skirmish.deploy")
class Deploy(Command):
    agent: int
    at: Point


@record("skirmish.choose_carrier")
class ChooseCarrier(Command):
    package: int
    agent: int


@record("skirmish.begin")
class Begin(Command):
    pass


def deployment_room(world: World) -> BaseGeometry:
    """Where an agent's centre may be set, leaving other bases out of account."""
    zones = [shapely.Polygon(world.get(zone, Area).ring) for zone, _ in world.all(DeploymentZone)]
    return shapely.union_all(zones).intersection(board.ground(world).standing_room.room)


def nearest_deployment(world: World, agent: int, wanted: Point, spacing: int = BASE) -> Point | None:
    """The legal spot nearest to `wanted` that is `spacing` from every other base."""
    others = [shapely.Point(at).buffer(spacing + 10) for model, at in board.bases(world).items() if model != agent]
    room = deployment_room(world).difference(shapely.union_all(others))
    return None if room.is_empty else point(shapely.shortest_line(room, shapely.Point(wanted)).coords[0])


def line_up(world: World, squad: list[int]) -> bool:
    """Stand the agents about the middle of the zone. False if it has no room for a squad of the usual size."""
    room = deployment_room(world)
    if room.is_empty:
        return False
    left, top, right, bottom = room.bounds
    across, (x, y) = right - left >= bottom - top, point(room.centroid.coords[0])
    for spacing in (3 * BASE // 2, BASE):
        for agent in squad:
            world.drop(agent, Position)
        for index, agent in enumerate(squad):
            shift = round((index - (len(squad) - 1) / 2) * (spacing + 20))
            at = nearest_deployment(world, agent, Point(x + shift, y) if across else Point(x, y + shift), spacing)
            if at is None and spacing == BASE and index >= ZONE_HOLDS:
                at = board.free_ground(world, board.position(world, squad[index % ZONE_HOLDS]))
            if at is None:
                break
            world.put(agent, Position(at))
        else:
            return True
    return False


@record("skirmish.deploying")
class Deployment(Prompt):
    def seat(self, world: World) -> str:
        return Side.AGENTS.name

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Begin):
            return None
        if not isinstance(command, Deploy | ChooseCarrier):
            return Why.NOT_NOW()
        if command.agent not in agents(world):
            return Why.NOT_YOURS()
        if isinstance(command, ChooseCarrier):
            package = world.find(command.package, Package)
            return None if package and package.carrier else Why.NO_TARGET()
        zones = (world.get(zone, Area).ring for zone, _ in world.all(DeploymentZone))
        # A spot on the zone's edge may have been rounded to just outside it.
        if min((distance_to_ring(command.at, ring) for ring in zones), default=math.inf) > 1:
            return Why.OUTSIDE_ZONE()
        return None if board.has_room(world, command.at, command.agent) else Why.NO_ROOM()

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, Deploy):
            match.world.put(command.agent, Position(command.at))
            match.emit(Deployed(command.agent, command.at))
        elif isinstance(command, ChooseCarrier):
            match.world.put(command.package, Package(command.agent, taken=True))
            match.emit(CarrierChosen(command.package, command.agent))
        else:
            return ()
        return (self,)

    def proposals(self, world: World) -> Iterator[Command]:
        yield Begin()
        for agent in agents(world):
            x, y = board.position(world, agent)
            yield from (
                Deploy(agent, Point(x + dx * INCH, y + dy * INCH)) for dx, dy in ((5, 0), (-5, 0), (0, 5), (0, -5))
            )
            yield from (
                ChooseCarrier(entity, agent) for entity, held in world.all(Package) if held.carrier != agent
            )
