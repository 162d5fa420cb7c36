"""The specialists' traits, one class each. A trick takes no die, and works whoever runs the model."""

import math
from dataclasses import replace

from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.blasts import blast_hits
from game.rules.skirmish.actions.combat import range_refusal
from game.rules.skirmish.actions.hacking import BreakIn
from game.rules.skirmish.actions.interact import shutting_refusal
from game.rules.skirmish.ai.denial import ORDINARY, priority_targets
from game.rules.skirmish.constants import BASE, CONTACT, INCH, TIER_DICE
from game.rules.skirmish.dice_tests import Modifier, make_test
from game.rules.skirmish.geometry.shapes import Point, between, circle, point
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.objectives.base import CYBER
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.objectives.steps import needed_steps
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import actors, enemies, is_enemy, name, on_table, side
from game.rules.skirmish.specialists.effects import AURA, has_line
from game.rules.skirmish.specialists.records import (
    Fallen,
    LaidTemplate,
    Laser,
    Mark,
    NamedTarget,
    Revived,
    TrickUsed,
)
from game.rules.skirmish.specialists.shields import turn_shield
from game.rules.skirmish.terms import Cap, Item, Side, Source, Task, Trait, Trick
from game.rules.skirmish.units.traits import TraitRule, trait_rule

AIMED = 2
NETRUNNER_RANGE = 12 * INCH
SPOTTER_WATCH = 12 * INCH


def _quarry(world: World, model: int) -> list[int]:
    """The enemy models that take activations: first whoever the mission hangs on, and then the nearest."""
    priority = priority_targets(world) if side(world, model) is Side.HSEC else {}
    fighters = (enemy for enemy in enemies(world, model) if world.has(enemy, c.Pool))
    return sorted(fighters, key=lambda e: (priority.get(e, ORDINARY), board.gap(world, model, e), e))


def _in_sight(world: World, model: int) -> list[int]:
    return [enemy for enemy in _quarry(world, model) if has_line(world, model, enemy)]


def _allies_within(world: World, model: int, gap: float) -> list[int]:
    return [e for e in actors(world, side(world, model)) if e != model and board.gap(world, model, e) <= gap]


def _systems_wanted(world: World) -> list[int]:
    """What the agents still have to hack or disarm."""
    steps = (step for step in needed_steps(world) if approach_of(step) in CYBER)
    return [target for step in steps for target in step.targets if on_table(world, target)]


class Specialist(TraitRule):
    is_specialist = True
    threat = 1.0


@trait_rule(Trait.SHIELD)
class ShieldBearer(Specialist):
    """Carries a shield against shots, which it turns to the nearest enemy. See `effects.bearer_guarding`."""

    def prepare(self, match: Match, model: int) -> None:
        turn_shield(match.world, model)


@trait_rule(Trait.MARKSMAN)
class Marksman(Specialist):
    """Aims between turns, and shoots only at that target, at +2 against -2."""

    threat = 1.5

    def prepare(self, match: Match, model: int) -> None:
        for target in _in_sight(match.world, model)[:1]:
            match.world.put(model, Laser(target))
            match.emit(TrickUsed(model, Trick.AIMED, target))

    def attack_refusal(self, world: World, model: int, target: int, task: Task) -> Refusal | None:
        is_aimed = world.find(model, Laser) == Laser(target)
        return Why.NOT_AIMED(name(world, model)) if task is Task.RANGED and not is_aimed else None

    def attack_modifiers(self, world: World, hit: Hit) -> list[Modifier]:
        return [Modifier(Source.AIMED, AIMED)] if hit.task is Task.RANGED else []

    def target_modifiers(self, world: World, hit: Hit) -> list[Modifier]:
        return [Modifier(Source.AIMED, -AIMED)] if hit.task is Task.RANGED else []


@trait_rule(Trait.GRENADIER)
class Grenadier(Specialist):
    """Lays a blast template between turns, where it catches most enemies and fewest friends."""

    def prepare(self, match: Match, model: int) -> None:
        world = match.world
        seen = [] if board.is_engaged(world, model) else _in_sight(world, model)
        spots = [(board.position(world, enemy), enemy) for enemy in seen]
        spots += [(point(between(a, b, 0.5)), enemy) for k, (a, enemy) in enumerate(spots) for b, _ in spots[:k]]
        taken = [laid.at for _, laid in world.all(LaidTemplate)]
        worths = {spot: self._worth(world, model, spot[0]) for spot in spots if spot[0] not in taken}
        if worths and max(worths.values()) > 0:
            at, target = max(worths, key=worths.__getitem__)
            world.spawn(LaidTemplate(at, model))
            match.emit(TrickUsed(model, Trick.LAID, target))

    def _worth(self, world: World, model: int, at: Point) -> float:
        caught = [hit.target for hit in blast_hits(world, model, Item.FRAG, at)]
        # Both sides want an asset alive.
        return sum(-math.inf if world.has(e, c.Asset) else 1 if is_enemy(world, model, e) else -0.6 for e in caught)

    def nuisance(self, world: World, model: int) -> float:
        return 0.35


@trait_rule(Trait.HOUND)
class Hound(Specialist):
    """Attacks for free whoever leaves contact. `effects.parting_biters` is its rule."""

    threat = 1.5


@trait_rule(Trait.JAMMER)
class Jammer(Specialist):
    """Hinders CAPs and links nearby. `effects.is_jammed` is its rule."""

    def nuisance(self, world: World, model: int) -> float:
        covers_the_work = any(board.gap(world, model, target) <= AURA + BASE for target in _systems_wanted(world))
        return 1.5 if covers_the_work else 0.15


@trait_rule(Trait.NETRUNNER)
class Netrunner(Specialist):
    """Ends its activation by undoing a hack, or else hijacking a drone, or else locking a door."""

    def _half_hacked(self, world: World) -> list[int]:
        return [e for e, found in world.all(c.Terminal) if 0 < found.done < found.hacks and on_table(world, e)]

    def errand(self, world: World, model: int) -> list[Point]:
        here, terminals = board.position(world, model), self._half_hacked(world)
        if any(board.in_contact(world, model, terminal) for terminal in terminals):
            return [here]
        nearest = min(terminals, key=lambda terminal: board.gap(world, model, terminal), default=None)
        return board.contact_spots(world, nearest) if nearest else []

    def after_activation(self, match: Match, model: int) -> Frames:
        world = match.world
        if board.is_engaged(world, model):
            return ()
        for entity in self._half_hacked(world) if side(world, model) is Side.HSEC else ():
            if board.in_contact(world, model, entity):
                terminal = world.get(entity, c.Terminal)
                world.put(entity, replace(terminal, done=terminal.done - 1))
                match.emit(TrickUsed(model, Trick.UNDID, entity))
                return ()
        for drone in enemies(world, model):
            if world.has(drone, c.Drone) and not range_refusal(world, model, drone):
                die = TIER_DICE[world.get(model, c.Trooper).tier]
                test = make_test(world, model, Task.CYBER, die, cap=Cap.HIJACK)
                return [TestRoll(test, (BreakIn(model, Cap.HIJACK, drone, lasting=True),))]
        for entity, door in world.all(c.Door):
            is_unlocked = door.security is not None and not door.locked and not world.has(entity, c.Allegiance)
            if (
                is_unlocked
                and board.gap(world, model, entity) <= NETRUNNER_RANGE
                and not shutting_refusal(world, entity)
            ):
                world.put(entity, replace(door, open=False, locked=True))
                match.emit(TrickUsed(model, Trick.LOCKED, entity))
                break
        return ()

    def nuisance(self, world: World, model: int) -> float:
        terminals = (world.find(target, c.Terminal) for target in _systems_wanted(world))
        return 2 if any(terminal and terminal.hacks > 1 for terminal in terminals) else 0.1


@trait_rule(Trait.MEDIC)
class FieldMedic(Specialist):
    """Ends its activation by standing up a fallen human trooper in contact, once each."""

    def _patients(self, world: World, model: int) -> list[tuple[float, int, Point]]:
        here = board.position(world, model)
        ours = ((e, fallen.at) for e, fallen in world.all(Fallen) if side(world, e) is side(world, model))
        return sorted((math.dist(here, at), patient, at) for patient, at in ours)

    def _touches(self, world: World, model: int, at: Point) -> bool:
        here = board.position(world, model)
        return math.dist(here, at) <= BASE + CONTACT and not board.sight(world).walled_off(here, at)

    def errand(self, world: World, model: int) -> list[Point]:
        for _, _, at in self._patients(world, model)[:1]:
            if self._touches(world, model, at):
                return [board.position(world, model)]
            return [
                spot for spot in circle(at, BASE + CONTACT // 2, 8) if not board.sight(world).walled_off(spot, at)
            ]
        return []

    def after_activation(self, match: Match, model: int) -> Frames:
        world = match.world
        for _, patient, at in self._patients(world, model):
            if self._touches(world, model, at) and (spot := board.free_ground(world, at)):
                health = world.get(patient, c.Wounds)
                world.drop(patient, Fallen, c.Gone)
                world.put(patient, Revived(), c.Position(spot), replace(health, taken=health.limit - 1))
                world.put(patient, c.Pool(finished=True))
                match.emit(TrickUsed(model, Trick.REVIVED, patient))
                break
        return ()

    def nuisance(self, world: World, model: int) -> float:
        humans = (e for e in _allies_within(world, model, 12 * INCH) if not world.has(e, Revived))
        return 0.9 if self._patients(world, model) or any(humans) else 0


@trait_rule(Trait.CAPTAIN)
class Captain(Specialist):
    """Names a target between turns. `effects.ordered_target` is its rule."""

    def prepare(self, match: Match, model: int) -> None:
        for target in _quarry(match.world, model)[:1]:
            match.world.put(model, NamedTarget(target))
            match.emit(TrickUsed(model, Trick.NAMED, target))

    def nuisance(self, world: World, model: int) -> float:
        return 0.25 * len(_allies_within(world, model, AURA))


@trait_rule(Trait.SPOTTER)
class Spotter(Specialist):
    """Never attacks, and marks an enemy in sight between turns. `effects.is_marked` is its rule."""

    watch = SPOTTER_WATCH

    def prepare(self, match: Match, model: int) -> None:
        world = match.world
        marked = [mark.target for _, mark in world.all(Mark)]
        for target in sorted(_in_sight(world, model), key=marked.__contains__)[:1]:
            world.put(model, Mark(target))
            match.emit(TrickUsed(model, Trick.MARKED, target))

    def attack_refusal(self, world: World, model: int, target: int, task: Task) -> Refusal | None:
        return Why.NO_WEAPON(name(world, model))

    def nuisance(self, world: World, model: int) -> float:
        return 0.2 * min(len(_allies_within(world, model, 18 * INCH)), 5)
