"""What a lesson is, how it is set up, and what to do next in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.authoring.maps.setup import set_up
from game.authoring.unit_files import shipped_units
from game.engine.machine import Command, Event, Match
from game.engine.world import World
from game.rules.skirmish import commands as do
from game.rules.skirmish.actions.base import action_refusal
from game.rules.skirmish.ai import expert
from game.rules.skirmish.components import (
    MISSION,
    Area,
    Door,
    Exit,
    Mission,
    Objective,
    Position,
    QuietStart,
    Terminal,
)
from game.rules.skirmish.constants import DIE_SIZES, INCH, TURNS
from game.rules.skirmish.geometry.shapes import Point, point
from game.rules.skirmish.medals.records import Medals
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import agents, squad
from game.rules.skirmish.terms import Body
from game.rules.skirmish.units.squads import Recruit, Squad
from game.rules.skirmish.units.troopers import spawn_unit, trooper_id
from game.tiled.model import TiledMap
from game.translation import tr

Inches = tuple[float, float]
Goal = Callable[[World, Sequence[Event]], bool]
Ways = Callable[[World, int], Sequence[Command]]


def spot(at: Inches) -> Point:
    return point((at[0] * INCH, at[1] * INCH))


@dataclass(frozen=True)
class Exercise:
    words: str
    is_done: Goal
    """Given the events since the exercise began."""
    ways: Ways | None = None
    """The orders for the lesson's first agent that would get it done, best first, whatever their die."""
    controls: tuple[str, ...] = ()
    """The last of these that is on the screen is pointed out."""
    ring: Inches | None = None
    setback: str = tr("That chance has gone.")
    """What is said if it can no longer be done."""


@dataclass(frozen=True)
class Lesson:
    title: str
    """A message for `tr`, which is also the lesson's id in the settings."""
    cast: tuple[tuple[Recruit, Inches], ...]
    guards: tuple[tuple[int | str, Inches], ...]
    """Each with its tier, or the name of its unit."""
    exercises: tuple[Exercise, ...]
    moral: str
    is_finale: bool = False
    """The gate stands open, and the waves come."""
    is_quiet: bool = False

    def match(self, tiled: TiledMap, seed: int) -> Match:
        world = set_up(tiled, Squad(self.title, tuple(recruit for recruit, _ in self.cast)))
        world.drop(MISSION, Medals)
        for agent, (_, at) in zip(squad(world), self.cast, strict=True):
            world.put(agent, Position(spot(at)))
        for kind, at in self.guards:
            unit = shipped_units().unit(kind if isinstance(kind, str) else trooper_id(kind, Body.HUMAN))
            world.put(spawn_unit(world, unit), Position(spot(at)))
        if self.is_quiet:
            world.put(MISSION, QuietStart(TURNS))
        if self.is_finale:
            for entity, terminal in world.all(Terminal):
                world.put(entity, replace(terminal, done=terminal.hacks))
            for entity, door in world.all(Door):
                world.put(entity, replace(door, open=True, locked=False))
        else:
            world.put(MISSION, replace(world.get(MISSION, Mission), waves=()))
            # The way out is the last lesson's business. Before it, its labels would compete with the lesson.
            for entity, _ in (*world.all(Objective), *world.all(Exit)):
                world.drop(entity, Objective, Exit, Area)
        match = new_match(world, seed)
        match.submit(do.Begin())
        match.settle()
        return match


def next_order(match: Match, exercise: Exercise) -> Command | None:
    """What to do now, which may be to end the phase for fresh dice. None if the chance has gone for good."""
    world = match.world
    ways = exercise.ways(world, agents(world)[0]) if exercise.ways else None
    if ways is None or not isinstance(match.prompt, do.AgentPhase):
        return expert.choose(match)
    for way in ways:
        dice = (FREE, *DIE_SIZES) if isinstance(way, do.Move) else DIE_SIZES[::-1]
        for order in [replace(way, die=die) for die in dice] if isinstance(way, do.Action) else [way]:
            if match.check(order) is None:
                return order
    possible = any(isinstance(way, do.Action) and not action_refusal(world, way) for way in ways)
    return do.EndPhase() if possible else None
