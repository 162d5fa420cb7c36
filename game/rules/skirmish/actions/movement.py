"""Moving (H9-H11, H27), and leaving by an exit (H49)."""

import math
from collections.abc import Iterator
from typing import Self

import shapely

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import (
    Action,
    Attempt,
    OfferOverwatch,
    Role,
    action_refusal,
    overwatch,
    watchers,
)
from game.rules.skirmish.actions.combat import MeleeAttack
from game.rules.skirmish.components import Activating, Footprint, OnRoute, Orders, Position, Trooper
from game.rules.skirmish.constants import ADRENAL_BOOST, BASE, CONTACT, INCH, TIER_DICE
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import Moved, Spoiled
from game.rules.skirmish.firefight.components import Dashing
from game.rules.skirmish.firefight.exposure import break_cover
from game.rules.skirmish.geometry.move_area import any_stop_in
from game.rules.skirmish.geometry.paths import Reach, Route
from game.rules.skirmish.geometry.shapes import Point, along, circle, path_length
from game.rules.skirmish.growth.base import strides
from game.rules.skirmish.growth.fallen import BURDEN, carried_by
from game.rules.skirmish.growth.records import Abilities, Fired
from game.rules.skirmish.objectives.status import note_move_end
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.quiet import RaiseAlarm, is_quiet, sees_arrival
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import assets_of, in_squad, move_of, name, on_table, packages_of, runs
from game.rules.skirmish.specialists.effects import parting_biters
from game.rules.skirmish.specialists.records import TrickUsed
from game.rules.skirmish.specialists.shields import turn_shield
from game.rules.skirmish.terms import AlarmCause, Cap, Fate, OverwatchReason, Task, Trick
from game.rules.skirmish.triggers.conditions import note_entry
from game.rules.skirmish.units.cargo import carrier_limit, follow, pace_left, travel
from game.rules.skirmish.units.casualties import remove

SIGHTING_STEP = INCH // 4
ROUNDING = 10
"""Given back when an interrupt cuts a move in two, so that the same destination stays in reach."""


def allowance(world: World, model: int) -> int:
    """How far the model's next move can go."""
    if orders := world.find(model, Orders):
        return orders.move
    if dashing := world.find(model, Dashing):
        return int(min(dashing.length, carrier_limit(world, model)))
    boosted = runs(world, model, Cap.ADRENAL_BOOST) and world.has(model, Activating)
    length = move_of(world, model) + ADRENAL_BOOST * boosted
    if world.has(model, Abilities):
        length += sum(strides(world, model).values()) - BURDEN * bool(carried_by(world, model))
    return int(min(length, carrier_limit(world, model)))


def move_reach(world: World, model: int) -> Reach:
    return board.reach(world, model, allowance(world, model))


def would_leave(world: World, model: int, at: Point) -> bool:
    return in_squad(world, model) and board.is_on_exit(world, at)


def _sample_stops(world: World, model: int) -> list[Point]:
    """All round at full stretch and into contact with what is near; failing those, anywhere at all."""
    here, limit = board.position(world, model), allowance(world, model)
    if world.has(model, Footprint) or limit < CONTACT:
        return []
    near = [e for e, _ in world.all(Position) if e != model and board.gap(world, model, e) < limit]
    far = [*circle(here, limit - 2, 8), *(board.contact_spots(world, e, here)[0] for e in near)]
    reach = move_reach(world, model)
    for spots in (far, circle(here, min(limit, BASE) / 2, 8)):
        if stops := [at for at in reach.legal(spots) if at != here]:
            return stops
    elsewhere = shapely.Point(here).buffer(limit + 1).difference(shapely.Point(here).buffer(ROUNDING))
    return [stop] if (stop := any_stop_in(reach, elsewhere, here)) else []


@record("skirmish.move")
class Move(Action):
    """Move a model. With no die it is the Free Move, or a drone's."""

    to: Point

    roles = tuple(Role)
    is_move = keeps_link = is_aimed_at_a_point = True

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        """A sample for bots, since any point will do. It holds a legal move if there is one, and is never empty."""
        for to in _sample_stops(world, actor) or [board.position(world, actor)]:
            yield cls(actor, die, to)

    def refusal(self, world: World) -> Refusal | None:
        if world.has(self.actor, Footprint):
            return Why.FIXED(name(world, self.actor))
        # An agent who waited on an exit for it to open need not take a step to leave.
        stays = self.to == board.position(world, self.actor)
        leaves_in_place = stays and would_leave(world, self.actor, self.to)
        for package in packages_of(world, self.actor):
            if pace_left(world, package) < CONTACT and not leaves_in_place:
                return Why.PACE(name(world, package))
        if stays and not leaves_in_place:
            return Why.ALREADY_THERE(name(world, self.actor))
        if move_reach(world, self.actor).route(self.to):
            return None
        too_far = board.has_room(world, self.to, self.actor)
        return Why.TOO_FAR(round(allowance(world, self.actor) / INCH, 1)) if too_far else Why.NO_ROOM()

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test | None:
        return None if self.die == FREE else make_test(world, self.actor, Task.MOVE, self.die, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        match.world.drop(self.actor, OnRoute)
        self._name_strides(match)
        return setting_off(
            match.world, self.actor, self.to, allowance(match.world, self.actor), watched=not granted
        )

    def _name_strides(self, match: Match) -> None:
        """Tell the player of the abilities without which the move would have fallen short."""
        world, actor = match.world, self.actor
        added = {} if world.has(actor, Dashing) else strides(world, actor)
        route = move_reach(world, actor).route(self.to) if added else None
        for ability, length in added.items():
            if route and route.length > allowance(world, actor) - length:
                match.emit(Fired(actor, ability))


def setting_off(world: World, model: int, to: Point, length: int, *, watched: bool) -> Frames:
    """A move of up to that length, after the bite of any hound that it leaves."""
    bites = (PartingBite(hound, model) for hound in parting_biters(world, model, to))
    return [*bites, Walk(model, to, length, watched)]


@record("specialist.parting_bite")
class PartingBite(Step):
    """A hound's free attack on a model that is about to leave contact."""

    hound: int
    model: int

    def run(self, match: Match) -> Frames:
        world = match.world
        bite = MeleeAttack(self.hound, TIER_DICE[world.get(self.hound, Trooper).tier], self.model)
        if is_quiet(world) or not on_table(world, self.model) or action_refusal(world, bite):
            return ()
        match.emit(TrickUsed(self.hound, Trick.BIT, self.model))
        return [Attempt(bite)]


@record("skirmish.walk")
class Walk(Step):
    """A move under way. It pauses where an agent on Overwatch first sees it."""

    model: int
    to: Point
    allowance: int
    watched: bool

    def run(self, match: Match) -> Frames:
        world = match.world
        if not on_table(world, self.model):
            return ()
        reach = board.reach(world, self.model, self.allowance)
        route = reach.route(self.to)
        if route is None:
            match.emit(Spoiled(self.model))
            return ()
        if self.watched and (sighting := self._sighting(world, reach, route)):
            part, seen_by = sighting
            self._go(match, part)
            rest = Walk(self.model, self.to, self.allowance - part.length + ROUNDING, True)
            return [*(OfferOverwatch(agent, self.model, OverwatchReason.SIGHTED) for agent in seen_by), rest]
        self._go(match, route)
        follow(match, self.model)
        if in_squad(world, self.model):
            note_move_end(world, self.to)
        if would_leave(world, self.model, self.to):
            _leave(match, self.model)
            return ()
        if in_squad(world, self.model) and sees_arrival(world, self.to):
            return [RaiseAlarm(AlarmCause.SEEN, self.model)]
        return overwatch(world, self.model, OverwatchReason.MOVED) if self.watched else ()

    def _go(self, match: Match, route: Route) -> None:
        match.world.put(self.model, Position(route.path[-1]))
        match.emit(Moved(self.model, route.path))
        break_cover(match.world, self.model)
        turn_shield(match.world, self.model)
        if in_squad(match.world, self.model):
            note_entry(match.world, route.path)
        for package in packages_of(match.world, self.model):
            travel(match.world, package, route.length)

    def _sighting(self, world: World, reach: Reach, route: Route) -> tuple[Route, list[int]] | None:
        """The first point on the way where a new watcher sees the model, and where it could be left standing."""
        blind = [agent for agent in watchers(world, self.model) if not board.sees(world, agent, self.model)]
        for length in range(SIGHTING_STEP, math.floor(path_length(route.path)), SIGHTING_STEP) if blind else ():
            at = along(route.path, length)
            seen_by = [agent for agent in blind if board.view(world, board.position(world, agent), at)]
            if seen_by and (part := reach.route(at)):
                return part, seen_by
        return None


def _leave(match: Match, agent: int) -> None:
    world = match.world
    for asset in assets_of(world, agent):
        if board.in_contact(world, asset, agent) or board.is_on_exit(world, board.position(world, asset)):
            remove(match, asset, Fate.OUT)
    remove(match, agent, Fate.OUT)
