"""A quiet start, which is ours: what guards watch, and the alarm that ends it."""

import math

from game.engine.codec import record
from game.engine.machine import Event, Frames, Match, Step
from game.engine.world import Having, World
from game.rules.skirmish import board
from game.rules.skirmish.components import (
    MISSION,
    Activating,
    Allegiance,
    Offline,
    OnRoute,
    Pool,
    QuietStart,
    Sidelined,
)
from game.rules.skirmish.constants import BASE, CONTACT, WATCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import PLACED, actors, agents, turn
from game.rules.skirmish.specialists.effects import is_working
from game.rules.skirmish.terms import AlarmCause, Cover, Side
from game.rules.skirmish.units.traits import traits_of


@record("quiet.alarm_raised")
class AlarmRaised(Event):
    cause: AlarmCause
    by: int | None = None


def is_quiet(world: World) -> bool:
    start = world.find(MISSION, QuietStart)
    return start is not None and not start.over


def lookouts(world: World) -> list[int]:
    """The H-SEC models that keep watch."""
    reads = QuietStart, Having(Pool), Allegiance, PLACED, Sidelined, Activating, Offline
    return list(world.derive(_lookouts, *reads))


def _lookouts(world: World) -> list[int]:
    return [model for model in actors(world, Side.HSEC) if is_working(world, model)] if is_quiet(world) else []


def watch_of(world: World, guard: int) -> int:
    """How far the guard watches, from edge to edge."""
    return max([WATCH, *(rule.watch for rule in traits_of(world, guard))])


def watches(world: World, guard: int, at: Point) -> bool:
    """Whether the guard would see a base there, within its watch and with no cover in the way."""
    here = board.position(world, guard)
    view = board.view(world, here, at) if math.dist(here, at) <= watch_of(world, guard) + BASE else None
    return view is not None and view.cover is Cover.NONE


def sees_arrival(world: World, at: Point) -> bool:
    """Whether a move that ends there is seen. A guard that it ends in contact with has no time to shout."""
    return any(
        watches(world, guard, at) and board.distance_to(world, at, guard) > BASE // 2 + CONTACT
        for guard in lookouts(world)
    )


def is_watched(world: World, at: Point) -> bool:
    return any(watches(world, guard, at) for guard in lookouts(world))


@record("quiet.raise_alarm")
class RaiseAlarm(Step):
    """End the quiet start, if it has not ended. Guards leave their routes."""

    cause: AlarmCause
    by: int | None = None

    def run(self, match: Match) -> Frames:
        world = match.world
        if is_quiet(world):
            world.put(MISSION, QuietStart(max(turn(world), 1), over=True))
            for guard, _ in world.all(Pool):
                world.drop(guard, OnRoute)
            match.emit(AlarmRaised(self.cause, self.by))
        return ()


@record("quiet.look_round")
class LookRound(Step):
    """The end of a quiet H-SEC Phase, which raises the alarm if an agent stands on watched ground."""

    def run(self, match: Match) -> Frames:
        seen = (
            agent for agent in agents(match.world) if is_watched(match.world, board.position(match.world, agent))
        )
        return [RaiseAlarm(AlarmCause.SEEN, agent) for agent in seen][:1]
