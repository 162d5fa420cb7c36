"""The objective kinds, one class each (H49). docs/extending.md has the recipe for another."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.components import Objective
from game.rules.skirmish.constants import BASE, CONTACT, INCH, RADIUS
from game.rules.skirmish.geometry.shapes import Point, distance_to_ring
from game.rules.skirmish.objectives.base import KINDS, ZONES, Approach, ObjectiveKind, Soonest, objective_kind
from game.rules.skirmish.objectives.steps import (
    fate,
    is_anyone_out,
    is_eliminated,
    is_ready,
    open_destinations,
    required,
)
from game.rules.skirmish.roster import actors, agents, holder, squad, turn
from game.rules.skirmish.terms import Fate, Goal, Side, Status
from game.rules.skirmish.units.cargo import pace_left
from game.translation import tr, tr_plural


def kind_of(step: Objective) -> ObjectiveKind:
    return KINDS[step.goal]


def approach_of(step: Objective) -> Approach:
    return KINDS[step.goal].approach


def is_only_escape_left(world: World) -> bool:
    """Whether every required step is met, but for those that are judged last."""
    return all(step.status is Status.MET for step in required(world) if not kind_of(step).is_judged_last)


def _last_turn(world: World) -> int:
    return world.get(c.MISSION, c.Mission).turns


def _due_turn(world: World, step: Objective) -> int:
    return min(step.turn or _last_turn(world), _last_turn(world))


def _distance_to_go(world: World, step: Objective, at: Point) -> float:
    """From that point to the nearest place that the step's cargo may be taken to."""
    zones = open_destinations(world, step) or [way_out for way_out, _ in world.all(c.Exit)]
    return min((distance_to_ring(at, world.get(zone, c.Area).ring) for zone in zones), default=0)


def _exit_opens(world: World) -> int:
    return min((way_out.opens_on_turn for _, way_out in world.all(c.Exit)), default=turn(world))


def _exit_errors(world: World, step: Objective) -> list[str]:
    return [] if world.all(c.Exit) else [f'an objective of kind {step.goal.slug} needs an object of class "exit"']


def _is_any_within(world: World, models: list[int], zone: int) -> bool:
    return any(board.is_within(world, board.position(world, model), zone) for model in models)


class Rolled(ObjectiveKind):
    """A kind whose targets each take a roll."""

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        return max(soonest.counts, soonest.roll) if self.undone(world, step) else soonest.counts


class Untargeted(ObjectiveKind):
    """A kind that is met by the clock or by leaving, and not target by target."""

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        return False

    def count(self, world: World, step: Objective) -> tuple[int, int]:
        """The turns that have gone by, of those that it has to last."""
        due = _due_turn(world, step)
        return min(max(turn(world) - 1, 0), due), due

    def progress(self, world: World, step: Objective) -> str:
        done, parts = self.count(world, step)
        return tr_plural("{done} of {count} turn", "{done} of {count} turns", parts, done=done)


class Carried(ObjectiveKind):
    """A kind whose targets have to be taken somewhere."""

    def progress(self, world: World, step: Objective) -> str:
        cargo = step.targets[0] if len(step.targets) == 1 else None
        if cargo is None or (at := board.location_of(world, cargo)) is None:
            return super().progress(world, step)
        if not (holder(world, cargo) or world.has(cargo, c.OnRoute)):
            return tr("not picked up") if world.has(cargo, c.Package) else tr("no escort yet")
        span = _distance_to_go(world, step, at)
        return tr('{inches}" to go', inches=math.ceil(max(span - RADIUS, 0) / INCH))

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        return max([soonest.counts, *(self._arrives(world, step, t, soonest) for t in self.undone(world, step))])

    def _arrives(self, world: World, step: Objective, cargo: int, soonest: Soonest) -> float:
        now, at = turn(world), board.location_of(world, cargo)
        if at is None or world.has(cargo, c.OnRoute):
            return now
        first = soonest.move if holder(world, cargo) else soonest.roll
        if self.approach is Approach.CARRY_OUT:
            first = max(first, _exit_opens(world))
        elif world.has(cargo, c.Asset):
            # An asset that lags behind catches up as the phase ends.
            first = now
        if pace := world.find(cargo, c.Pace):
            # Whoever picks a package up, or leads an asset out, stands a base further on.
            span = _distance_to_go(world, step, at) - (RADIUS + BASE + CONTACT)
            span -= pace_left(world, cargo) if soonest.move == now or world.has(cargo, c.Asset) else 0
            return max(first, now + math.ceil(span / pace.limit))
        return first


@objective_kind(Goal.EXTRACT)
class Extract(Carried):
    """Met when the target leaves by an exit."""

    approach = Approach.CARRY_OUT
    target_classes = ("package", "asset")

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        return fate(world, target) is Fate.OUT

    def is_impossible(self, world: World, step: Objective) -> bool:
        """Whether the target is lost, as it also is if it leaves before the step counts."""
        return any(fate(world, t) for t in (self.undone(world, step) if is_ready(world, step) else step.targets))

    def map_errors(self, world: World, step: Objective, properties: Mapping[str, object]) -> Iterator[str]:
        yield from _exit_errors(world, step)


@objective_kind(Goal.DELIVER)
class Deliver(Carried):
    """The target reaches the zone `to`."""

    approach = Approach.CARRY_TO
    target_classes = ("package", "asset", "target")

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        at = board.location_of(world, target)
        return at is not None and any(board.is_within(world, at, zone) for zone in open_destinations(world, step))

    def map_errors(self, world: World, step: Objective, properties: Mapping[str, object]) -> Iterator[str]:
        if not properties.get("to"):
            yield 'an objective of kind deliver needs the property "to"'


@objective_kind(Goal.HACK)
class HackTerminal(ObjectiveKind):
    """Met when the target's hacks are done, at one a turn."""

    approach = Approach.HACK
    target_classes = ("terminal",)

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        return world.get(target, c.Terminal).is_hacked

    def is_impossible(self, world: World, step: Objective) -> bool:
        return any(fate(world, target) or world.has(target, c.Offline) for target in self.undone(world, step))

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        terminals = (world.get(target, c.Terminal) for target in self.undone(world, step))
        hacked = (max(soonest.counts, soonest.roll, t.last_turn + 1) + t.hacks - t.done - 1 for t in terminals)
        return max([soonest.counts, *hacked])

    def count(self, world: World, step: Objective) -> tuple[int, int]:
        terminals = [world.get(target, c.Terminal) for target in step.targets]
        return sum(min(each.done, each.hacks) for each in terminals), sum(each.hacks for each in terminals)

    def progress(self, world: World, step: Objective) -> str:
        done, parts = self.count(world, step)
        return tr_plural("{done} of {count} hack", "{done} of {count} hacks", parts, done=done)


@objective_kind(Goal.DISARM)
class Disarm(Rolled):
    """Met when the target's implant is overloaded."""

    approach = Approach.DISARM
    target_classes = ("asset",)

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        return not world.get(target, c.Implant).live

    def map_errors(self, world: World, step: Objective, properties: Mapping[str, object]) -> Iterator[str]:
        if not all(world.has(asset, c.Implant) for asset in step.targets):
            yield 'the asset to disarm needs the property "implant_security"'


@objective_kind(Goal.INTERACT)
class Use(Rolled):
    """An Interact with the target passes."""

    approach = Approach.INTERACT
    target_classes = (
        *("terminal", "target", "door", "package", "asset", "pickup", "zone", ""),
        *("wall", "obstruction", "light_cover", "hard_cover", "heavy_cover"),
    )

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        return world.has(target, c.Used)


@objective_kind(Goal.ELIMINATE, Goal.DESTROY)
class Eliminate(Rolled):
    """Met when every target is removed."""

    approach = Approach.ATTACK
    target_classes = ("guard", "enemy_agent", "turret", "target", "asset", "terminal", "door")
    target_side = Side.HSEC

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        return is_eliminated(world, target)

    def _health(self, world: World, step: Objective) -> c.Wounds | None:
        """The wounds of its one target, if that takes several."""
        health = world.find(step.targets[0], c.Wounds) if len(step.targets) == 1 else None
        return health if health and health.limit > 1 else None

    def count(self, world: World, step: Objective) -> tuple[int, int]:
        health = self._health(world, step)
        return (health.taken, health.limit) if health else super().count(world, step)

    def progress(self, world: World, step: Objective) -> str:
        if health := self._health(world, step):
            return tr("{taken} of {limit} wounds", taken=health.taken, limit=health.limit)
        return super().progress(world, step)


@objective_kind(Goal.PROTECT)
class Protect(Untargeted):
    """Met if the target still stands at the end of the mission, or of the turn `turn`."""

    approach = Approach.GUARD
    target_classes = ("target", "asset", "terminal")
    target_side = Side.AGENTS
    is_judged_last = True
    is_met_at_the_end = True

    def is_impossible(self, world: World, step: Objective) -> bool:
        return any(fate(world, target) is Fate.DOWN for target in step.targets)

    def after_turn(self, world: World, step: Objective) -> Objective:
        return replace(step, status=Status.MET) if step.turn == turn(world) else step

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        return turn(world)


@objective_kind(Goal.HOLD)
class Hold(Untargeted):
    """Met when an agent and no H-SEC has been in each target at the end of `for` turns."""

    approach = Approach.OCCUPY
    target_classes = ZONES

    def after_turn(self, world: World, step: Objective) -> Objective:
        ours, theirs = agents(world), actors(world, Side.HSEC)
        if all(_is_any_within(world, ours, z) and not _is_any_within(world, theirs, z) for z in step.targets):
            held = step.held + 1
            return replace(step, held=held, status=Status.MET if held >= step.turns_to_hold else Status.OPEN)
        return step

    def turns_needed(self, step: Objective) -> int:
        return step.turns_to_hold - step.held

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        there = all(_is_any_within(world, agents(world), zone) for zone in step.targets)
        return max(soonest.counts, turn(world) if there else soonest.move) + self.turns_needed(step) - 1

    def count(self, world: World, step: Objective) -> tuple[int, int]:
        return step.held, step.turns_to_hold


@objective_kind(Goal.REACH)
class ReachZone(ObjectiveKind):
    """Met when an agent has ended a move in each target."""

    approach = Approach.OCCUPY
    target_classes = ZONES

    def is_done(self, world: World, step: Objective, target: int) -> bool:
        return target in step.reached or (is_ready(world, step) and _is_any_within(world, agents(world), target))

    def after_move(self, world: World, step: Objective, at: Point) -> Objective:
        here = (zone for zone in step.targets if zone not in step.reached and board.is_within(world, at, zone))
        return replace(step, reached=(*step.reached, *here))

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        there = all(zone in step.reached or _is_any_within(world, agents(world), zone) for zone in step.targets)
        return max(soonest.counts, turn(world) if there else soonest.move)


@objective_kind(Goal.SURVIVE)
class Survive(Untargeted):
    """An agent lives through the turn `turn`."""

    approach = Approach.WAIT

    def after_turn(self, world: World, step: Objective) -> Objective:
        return replace(step, status=Status.MET) if turn(world) >= _due_turn(world, step) else step

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        return max(soonest.counts, step.turn or _last_turn(world))

    def map_errors(self, world: World, step: Objective, properties: Mapping[str, object]) -> Iterator[str]:
        if (step.turn or 0) > _last_turn(world):
            yield f"turn is {step.turn}, which is after the mission's last turn"


@objective_kind(Goal.ESCAPE)
class Escape(Untargeted):
    """Met when an agent has left and the other required steps are met, in either order."""

    approach = Approach.LEAVE
    is_judged_last = True

    def is_met(self, world: World, step: Objective) -> bool:
        return is_only_escape_left(world) and is_anyone_out(world)

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        return soonest.counts if is_anyone_out(world) else max(soonest.counts, soonest.move, _exit_opens(world))

    def map_errors(self, world: World, step: Objective, properties: Mapping[str, object]) -> Iterator[str]:
        yield from _exit_errors(world, step)

    def count(self, world: World, step: Objective) -> tuple[int, int]:
        fates = [fate(world, agent) for agent in squad(world)]
        return fates.count(Fate.OUT), len(fates) - fates.count(Fate.DOWN)

    def progress(self, world: World, step: Objective) -> str:
        done, parts = self.count(world, step)
        return tr("{done} of {parts} out", done=done, parts=parts)
