"""When a trigger fires."""

from collections.abc import Callable, Sequence

import shapely

from game.engine.codec import record
from game.engine.machine import Frame, Frames, Match
from game.engine.world import Component, World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import RADIUS
from game.rules.skirmish.geometry.shapes import Point, Ring, is_near_ring
from game.rules.skirmish.roster import agents, turn
from game.rules.skirmish.terms import Status, When


@record("trigger.trigger")
class Trigger(Component):
    """A trigger that has not fired yet."""

    when: When
    effects: tuple[Frame, ...]
    turn: int = 1
    targets: tuple[int, ...] = ()
    zones: tuple[Ring, ...] = ()
    """What an agent must enter."""


@record("trigger.entered")
class Entered(Component):
    """Marks a trigger whose zone an agent has passed through."""


def pending_effects(world: World) -> list[Frame]:
    """What the triggers that have not fired would do."""
    return [effect for _, trigger in world.all(Trigger) for effect in trigger.effects]


def note_entry(world: World, path: Sequence[Point]) -> None:
    """Mark each trigger whose zone an agent's base touches on this path."""
    for entity, trigger in world.all(Trigger):
        if any(
            shapely.LineString([*path, path[-1]]).dwithin(shapely.Polygon(zone), RADIUS) for zone in trigger.zones
        ):
            world.put(entity, Entered())


def _is_opened(world: World, door: int) -> bool:
    found = world.find(door, c.Door)
    return found.open if found else world.has(door, c.Gone)


def _is_hacked(world: World, target: int) -> bool:
    if terminal := world.find(target, c.Terminal):
        return terminal.is_hacked
    door = world.find(target, c.Door)
    return door is not None and door.security is not None and not door.locked


def _is_wounded(world: World, model: int) -> bool:
    health = world.find(model, c.Wounds)
    return health is not None and health.taken > 0


def _is_met(world: World, objective: int) -> bool:
    step = world.find(objective, c.Objective)
    return step is not None and step.status is Status.MET


_ANY_TARGET: dict[When, Callable[[World, int], bool]] = {When.OPENED: _is_opened, When.WOUNDED: _is_wounded}
_EVERY_TARGET: dict[When, Callable[[World, int], bool]] = {
    When.HACKED: _is_hacked,
    When.REMOVED: lambda world, model: world.has(model, c.Gone),
    When.MET: _is_met,
}


def _is_due(world: World, entity: int, trigger: Trigger) -> bool:
    if trigger.when is When.TURN:
        return turn(world) >= trigger.turn
    if trigger.when is When.ALARM:
        return (quiet := world.find(c.MISSION, c.QuietStart)) is not None and quiet.over
    if trigger.when is When.ENTER:
        standing = (board.position(world, agent) for agent in agents(world))
        return world.has(entity, Entered) or any(
            is_near_ring(at, z, RADIUS) for at in standing for z in trigger.zones
        )
    if trigger.when in _ANY_TARGET:
        return any(_ANY_TARGET[trigger.when](world, target) for target in trigger.targets)
    return all(_EVERY_TARGET[trigger.when](world, target) for target in trigger.targets)


def fire_next(world: World) -> Frames:
    """Use up the first trigger that is due, and return its effects."""
    for entity, trigger in world.all(Trigger):
        if _is_due(world, entity, trigger):
            world.drop(entity, Trigger, Entered)
            if trigger.effects:
                return trigger.effects
    return ()


def without_triggers(match: Match) -> Match:
    """The match as a preview may know it, so that no preview gives an ambush away."""
    if not (pending := match.world.all(Trigger)):
        return match
    known = match.fork()
    for entity, _ in pending:
        known.world.drop(entity, Trigger)
    return known
