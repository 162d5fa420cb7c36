"""Fallen agents. Each lies on the table as a package, and is picked up and carried out as one."""

from game.engine.world import World
from game.rules.skirmish.components import Name, Package, Position
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.records import Abilities, Casualty
from game.rules.skirmish.roster import holder, name

BURDEN = INCH
"""How much shorter a carrier's moves are."""


def leave_casualty(world: World, agent: int, at: Point) -> None:
    """Leave an agent of a campaign's crew lying where it fell."""
    if world.has(agent, Abilities):
        world.spawn(Name(name(world, agent)), Casualty(agent), Package(taken=True), Position(at))


def casualty_of(world: World, agent: int) -> int | None:
    return next((entity for entity, casualty in world.all(Casualty) if casualty.agent == agent), None)


def carried_by(world: World, carrier: int) -> list[int]:
    """The casualties that the agent carries."""
    return [entity for entity, _ in world.all(Casualty) if holder(world, entity) == carrier]
