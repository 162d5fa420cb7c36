"""Setting up as near as may be to the first thing to do."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.deployment import deployment_room
from game.rules.skirmish.ai.expert.jobs import errands, spots, steps
from game.rules.skirmish.ai.pathfinding import field_to
from game.rules.skirmish.commands import Begin, ChooseCarrier, Deploy
from game.rules.skirmish.components import Pace, Package
from game.rules.skirmish.constants import BASE, INCH
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.geometry.long_paths import Field
from game.rules.skirmish.geometry.shapes import Point, point
from game.rules.skirmish.roster import agents
from game.rules.skirmish.terms import Task


def choose(match: Match) -> Command:
    """Place the next agent.

    Each agent's place is settled without regard to where any stands now, so that this comes to an end.
    """
    world = match.world
    team = agents(world)
    for entity, package in world.all(Package):
        # Speed is no use to whoever carries something slow.
        tasks = (Task.DEFENCE, Task.MELEE) if world.has(entity, Pace) else (Task.MOVE, Task.SUPPORT)
        carrier = max(team, key=lambda agent: [is_linked(world, agent, task) for task in tasks])
        if package.carrier not in (None, carrier):
            return ChooseCarrier(entity, carrier)
    for agent, at in zip(team, _places(world, team), strict=False):
        if board.position(world, agent) != at and match.check(Deploy(agent, at)) is None:
            return Deploy(agent, at)
    return Begin()


def _places(world: World, team: list[int]) -> list[Point]:
    goals = next((job.places for _, job in errands(world)), None) or tuple(
        t for s in steps(world) for t in s.targets
    )
    return _nearest(field_to(world, team[0], spots(world, goals)), deployment_room(world), len(team))


@scene_cache(8)
def _nearest(field: Field, room: BaseGeometry, count: int) -> list[Point]:
    left, top, right, bottom = room.bounds
    across = (
        np.linspace(low + 20, high - 20, min(round((high - low) / INCH), 30) + 1)
        for low, high in ((left, right), (top, bottom))
    )
    lattice = np.stack(np.meshgrid(*across), axis=2).reshape(-1, 2).round()
    inside = [point(at) for at in lattice[shapely.contains_xy(room, *lattice.T)].tolist()]
    kept: list[Point] = []
    for _, at in sorted((route.length, at) for at in inside if (route := field.route(at))):
        if len(kept) < count and all(math.dist(at, other) > BASE + 20 for other in kept):
            kept.append(at)
    return kept
