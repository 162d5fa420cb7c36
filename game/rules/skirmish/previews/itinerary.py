"""The way to somewhere that one move cannot reach, cut into the moves that it would take."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.engine.machine import Match
from game.engine.odds import outcomes
from game.engine.stepped_task import Steps
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.movement import Move, move_reach, would_leave
from game.rules.skirmish.ai.pathfinding import Path, door_on, furthest_on, open_ground
from game.rules.skirmish.components import MISSION, Door, Pool, Table
from game.rules.skirmish.constants import BASE, INCH, MOVE, RADIUS
from game.rules.skirmish.geometry.long_paths import Field
from game.rules.skirmish.geometry.obstacles import Ground
from game.rules.skirmish.geometry.paths import Reach, Route
from game.rules.skirmish.geometry.shapes import Point, along, circle, nearest_on_segment, path_length
from game.rules.skirmish.pool import FREE, dice_left
from game.rules.skirmish.quiet import AlarmRaised
from game.rules.skirmish.roster import on_table
from game.rules.skirmish.triggers.conditions import without_triggers

WORTH_A_DOOR = 2 * MOVE
"""A way through a shut door has to be this much shorter than the way round, since opening it takes a die."""
SHORTEST_LEG = INCH // 4
LOOK_AHEAD = 40 * INCH
FEW_CORNERS = 200
"""With fewer than this, the whole search fits in a frame."""


class Way(NamedTuple):
    """A walk round the terrain, which takes no account of models."""

    path: Path
    length: int
    door: int | None = None
    """A shut door that it stops at, short of its goal."""


class Leg(NamedTuple):
    move: Move
    route: Route
    chance: Fraction
    """That the move is made, once those before it have been."""
    raises_alarm: bool


class Wayfinder:
    """Finds one model's ways. It is good until the match changes."""

    def __init__(self, world: World, model: int) -> None:
        self._world, self._model, self._start = world, model, board.position(world, model)
        self._ground = board.ground(world, board.flies(world, model))
        self._fields: dict[Ground, Field] = {}
        self._ways: dict[tuple[Point, ...], Way | None] = {}

    def _shortest(self, ground: Ground, goals: Sequence[Point]) -> Way | None:
        # One search outward from the model serves wherever the pointer goes.
        if ground not in self._fields:
            self._fields[ground] = Field(ground, [self._start], rough=True)
        routes = filter(None, map(self._fields[ground].route, ground.standing_room.with_room(goals)))
        route = min(routes, key=lambda route: route.length, default=None)
        return route and Way(route.path[::-1], route.length)

    def looking_ahead(self) -> Steps[None]:
        """Search further and further out, so that no frame has to do it all."""
        size = self._world.get(MISSION, Table).size
        if len(self._ground.corners) < FEW_CORNERS:
            return
        for radius in range(MOVE, min(max(size), LOOK_AHEAD), 2 * INCH):
            for at in circle(self._start, radius, 6):
                self._shortest(open_ground(self._world, self._model), [at])
                yield

    def way_to(self, goals: Sequence[Point]) -> Way | None:
        """The way to the nearest goal, or to the first shut door that is worth going through."""
        if (key := tuple(goals)) not in self._ways:
            self._ways[key] = self._way_to(goals)
        return self._ways[key]

    def _way_to(self, goals: Sequence[Point]) -> Way | None:
        world, ground = self._world, open_ground(self._world, self._model)
        direct = self._shortest(ground, goals)
        door = door_on(world, direct.path, math.inf) if direct else None
        if direct is None or door is None:
            return direct
        around = self._shortest(self._ground, goals)
        if around and (around.length < direct.length + WORTH_A_DOOR or world.get(door, Door).locked):
            return around
        if board.in_contact(world, self._model, door):
            return Way((self._start,), 0, door)
        to_door = self._shortest(self._ground, board.contact_spots(world, door, self._start))
        return to_door._replace(door=door) if to_door else around


def rest_of(path: Path, at: Point) -> Path:
    """What is left of the path, for a model that has stopped on it or beside it."""
    if len(path) < 2:
        return (at,)
    last = min(range(1, len(path)), key=lambda k: math.dist(at, nearest_on_segment(at, path[k - 1], path[k])))
    return (at, *path[last:])


def _cut_at(path: Path, length: float) -> Path:
    whole = [at for k, at in enumerate(path) if path_length(path[: k + 1]) < length]
    return (*whole, along(path, length))


def next_stop(world: World, model: int, reach: Reach, path: Path) -> Point | None:
    """Where the next move along the path ends. None if it would get nowhere."""
    if path[-1] != reach.origin and reach.route(path[-1]):
        return path[-1]
    stop, length = furthest_on(reach, path), min(path_length(path), reach.allowance)
    # To stop on an exit is to leave by it, which a model that is only passing must not do.
    while stop and would_leave(world, model, stop) and not would_leave(world, model, path[-1]):
        length -= RADIUS
        stop = furthest_on(reach, _cut_at(path, length)) if length > RADIUS else None
    return stop if stop and math.dist(stop, reach.origin) >= SHORTEST_LEG else None


def _next_move(match: Match, model: int, path: Path) -> Move | None:
    """The next leg, on the Free Move or else the smallest die."""
    world = match.world
    pool = world.find(model, Pool) if match.prompt and on_table(world, model) else None
    dice = [FREE] * pool.free_move + list(dice_left(world, model)) if pool else []
    if not dice or (path_length(path) < BASE and not board.has_room(world, path[-1], model)):
        return None
    stop = next_stop(world, model, move_reach(world, model), path)
    return Move(model, dice[0], stop) if stop and match.check(Move(model, dice[0], stop)) is None else None


def legs_along(match: Match, first: Move, way: Way) -> Steps[list[Leg]]:
    """The moves that the model has left to make along the way, each tried on a fork. The first must be legal."""
    legs, path, model = list[Leg](), way.path, first.actor
    move: Move | None = first
    while move and (route := move_reach(match.world, model).route(move.to)):
        leaves, found = would_leave(match.world, model, move.to), outcomes(without_triggers(match), move)
        goal = None if leaves else move.to
        made = [outcome for outcome in found if board.location_of(outcome.match.world, model) == goal]
        if not made:
            break
        is_seen = any(isinstance(event, AlarmRaised) for event in made[0].events)
        legs.append(Leg(move, route, sum((outcome.chance for outcome in made), Fraction()), is_seen))
        yield
        match, path = made[0].match, rest_of(path, move.to)
        move = _next_move(match, model, path)
        yield
    return legs
