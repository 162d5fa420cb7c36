"""One agent's way to its job: how far is left from any spot, what is to be done there, and where to stop."""

import math
from collections.abc import Iterator
from functools import cached_property

from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.movement import Walk, allowance, move_reach
from game.rules.skirmish.ai.expert.jobs import Job, spots
from game.rules.skirmish.ai.pathfinding import Path, door_on, open_ground, route_to, spaced, spots_at
from game.rules.skirmish.commands import Action, Hack, Interact, UseItem
from game.rules.skirmish.constants import BASE, INCH, RADIUS
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Point, along, circle, path_length
from game.rules.skirmish.growth.revival import revivals_for
from game.rules.skirmish.items.catalogue import macros_for
from game.rules.skirmish.objectives.base import CARRYING, CYBER, Approach
from game.rules.skirmish.objectives.status import too_early
from game.rules.skirmish.objectives.steps import fate
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import assets_of, holder, packages_of, turn
from game.rules.skirmish.specialists.records import LaidTemplate, Laser
from game.rules.skirmish.terms import Cap, Fate, Status
from game.rules.skirmish.units.cargo import carrier_limit, pace_left

DOOR_AHEAD = 12 * INCH
COVER_STOPS = 7


def _known_stops(world: World) -> dict[tuple[object, ...], dict[Point, float]]:
    return {}


class JobRoute:
    def __init__(self, match: Match, world: World, agent: int, job: Job) -> None:
        self.match, self.world, self.agent, self.job = match, world, agent, job
        self.here, self.near = board.position(world, agent), job.near
        self._ends = spots(world, job.places)
        self._allowed = {self.here: True}
        self._zones = [
            place for place in job.places if world.has(place, c.Area) and job.approach is not Approach.INTERACT
        ]
        needs_touch = job.approach in (*CYBER, *CARRYING, Approach.INTERACT) and not holder(world, job.target or 0)
        self.touch = job.target if needs_touch or (job.approach in CYBER and job.target) else None
        """What the agent must be in contact with next: its target, or a door on the way."""
        self.way = self._way()
        if self.way and self.to_go(self.here) and (door := door_on(world, self.way, DOOR_AHEAD)):
            self._call_at(door, self.way)
        self.left = self.to_go(self.here)

    def _call_at(self, door: int, way: Path) -> None:
        world = self.world
        steps = (along(way, length) for length in range(0, DOOR_AHEAD + 2 * BASE, RADIUS))
        before = next((at for at in steps if board.distance_to(world, at, door) < BASE), self.here)
        self._ends = tuple(at for at in spots_at(world, door) if not board.sight(world).walled_off(before, at))
        self._zones, self.touch, self.near = [], door, 0
        self.way = self._way()

    def _way(self) -> Path | None:
        route = route_to(self.world, self.agent, self._ends)
        self._length = route.length if route else 0
        self._marks: list[tuple[Point, float]] = []
        if route:
            whole, stride = path_length(route.path), allowance(self.world, self.agent)
            marks = dict.fromkeys(min(mark, whole) for mark in (stride + 3 * INCH, stride + INCH / 2, stride / 2))
            self._marks = [(along(route.path, mark), route.length * (1 - mark / (whole or 1))) for mark in marks]
        return route.path if route else None

    def arrived(self, at: Point) -> bool:
        if self.touch:
            return board.in_contact(self.world, self.agent, self.touch, at)
        return any(board.is_within(self.world, at, zone) for zone in self._zones)

    def to_go(self, at: Point) -> float:
        """The distance left from a stop within one move: straight to the furthest open mark on the way, and on."""
        if not self._marks:
            return 0
        cost = float(self._length)
        if at != self.here:
            ground = open_ground(self.world, self.agent)
            ways = (ground.leg((*at, 0), (*mark, 0), clearance=RADIUS // 2) + rest for mark, rest in self._marks)
            cost = next((way for way in ways if way < math.inf), cost + 2 * math.dist(at, self.here))
        if cost < 8 * INCH and self.arrived(at):
            return 0
        near = self.near or (BASE if self.job.approach is Approach.ATTACK and not self.touch else 0)
        return max(cost - near, 0 if near else RADIUS)

    @cached_property
    def range_left(self) -> float:
        """How much further it is any use to go this turn, given the pace of the cargo."""
        world, agent = self.world, self.agent
        lags = (pace_left(world, asset) - board.gap(world, agent, asset) for asset in assets_of(world, agent))
        return max(min(self.left, carrier_limit(world, agent), min(lags, default=math.inf) + INCH), 0)

    @cached_property
    def has_errand(self) -> bool:
        """Whether there is something to try on arrival this turn."""
        world, target = self.world, self.touch
        if target is None or world.has(target, c.Door):
            return target is not None
        terminal = world.find(target, c.Terminal)
        rests = self.job.approach is Approach.HACK and terminal is not None and terminal.last_turn == turn(world)
        return not rests and (self.job.approach in CARRYING or not too_early(world, target, self.job.approach))

    def errands(self, die: int) -> Iterator[Action]:
        """Each way to do what it came for."""
        world, agent, target = self.world, self.agent, self.touch
        if target is None or not self.has_errand:
            return
        if revivals := revivals_for(world, agent, target):
            yield from (rule.action(agent, die, target) for rule in revivals[:1])
            return
        door = world.find(target, c.Door)
        if not (door.locked if door else self.job.approach in CYBER):
            yield Interact(agent, die, target)
            return
        cap = Cap.OVERLOAD if self.job.approach is Approach.DISARM and not door else Cap.BLACK_HAT
        yield Hack(agent, die, cap, target)
        yield from (UseItem(agent, die, macro, target) for macro in macros_for(world, agent, cap))

    def stops(self, foes: tuple[int, ...]) -> dict[Point, float]:
        """What is left to go from here and from each stop. Most commands move nobody, so the answer is kept."""
        known = self.world.derive(_known_stops, c.Position, c.Door, c.Table, c.QuietStart, LaidTemplate, Laser)
        key = self.agent, self.job, self._ends, self.touch, self._reach.allowance, self.range_left, foes
        if key not in known:
            known[key] = {at: self.to_go(at) for at in (self.here, *self._stops(foes))}
        return known[key]

    def _stops(self, foes: tuple[int, ...]) -> list[Point]:
        """Ends of a move that are worth weighing: onward, in cover, all round, and in contact.

        Each has room, but whether the move reaches it is for `allows` to say, since few need be asked.
        """
        world, here, reach = self.world, self.here, self._reach
        limit = reach.allowance - 3
        if limit < 50:
            return []
        found = circle(here, limit, 6)
        ahead = here
        if self.left and (way := self.way):
            ahead = along(way, min(limit, self.range_left))
            found += [ahead, along(way, limit - INCH), along(way, limit / 2), *circle(ahead, 1.1 * BASE, 4)]
        cover = sorted(
            reach.free(reach.ground.standing_room.cover_near(here, limit)), key=lambda at: math.dist(at, ahead)
        )
        found += spaced(cover, 0.9 * INCH, COVER_STOPS)
        if self.left < limit + BASE:
            ends = board.contact_spots(world, self.touch, here) if self.touch else self._ends
            ends = sorted(reach.free([at for at in ends if math.dist(at, here) <= limit]), key=self._from_here)
            found += spaced((at for at in ends if at != here and self.arrived(at)), 0.7 * INCH, 5)
        if is_quiet(world) or len(world.all(LaidTemplate)) + len(world.all(Laser)):
            found += [*circle(here, limit, 15), *circle(here, limit / 2, 7)]
        for foe in foes:
            if board.gap(world, self.agent, foe) < limit:
                found += reach.free(board.contact_spots(world, foe, here))[:2]
        return [at for at in reach.free(list(dict.fromkeys(found))) if 0 < self._from_here(at) <= limit + 2]

    def _from_here(self, at: Point) -> float:
        return math.dist(at, self.here)

    @cached_property
    def _reach(self) -> Reach:
        return move_reach(self.world, self.agent)

    def allows(self, at: Point) -> bool:
        if at not in self._allowed:
            self._allowed[at] = bool(self._reach.route(at)) and (not self.leaves(at) or self._may_leave(at))
        return self._allowed[at]

    @cached_property
    def _exits(self) -> list[int]:
        return board.open_exits(self.world)

    def leaves(self, at: Point) -> bool:
        return any(board.is_within(self.world, at, way_out) for way_out in self._exits)

    def _may_leave(self, at: Point) -> bool:
        """Whether the agent may leave there: only when the job says so, and with the right cargo."""
        world, agent = self.world, self.agent
        cargo = [*packages_of(world, agent), *assets_of(world, agent)]
        if not self.job.may_leave or not cargo:
            return self.job.may_leave
        trial = Match(world.fork(), [Walk(agent, at, allowance(world, agent), False)], self.match.fork().dice)
        trial.advance()
        wanted = [step for _, step in trial.world.all(c.Objective) if not step.optional]
        stranded = (
            self.job.approach is Approach.CARRY_OUT and fate(trial.world, self.job.target or 0) is not Fate.OUT
        )
        live = any((implant := world.find(each, c.Implant)) and implant.live for each in cargo)
        return not (stranded or live or any(step.status is Status.FAILED for step in wanted))
