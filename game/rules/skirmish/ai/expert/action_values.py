"""The things that a die can be spent on where an agent stands, each with what it is worth."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.caps import set_running
from game.rules.skirmish.actions.hacking import is_machine
from game.rules.skirmish.ai.expert.evaluation import Evaluation, Foe
from game.rules.skirmish.ai.hsec import attack
from game.rules.skirmish.ai.targeting import odds
from game.rules.skirmish.commands import Action, Hack, Medic, RaiseShield, StartCap, Throw, UseItem
from game.rules.skirmish.constants import BLAST_RADIUS, RADIUS
from game.rules.skirmish.defence import defence_test
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.geometry.shapes import Point, between, point
from game.rules.skirmish.growth.base import rules_of
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.items.catalogue import ITEMS, held_items
from game.rules.skirmish.items.consumables import Macro, Medicine
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.roster import enemies, holds, is_enemy, runs, wounds
from game.rules.skirmish.terms import Cap, Task

Legal = Callable[[Action], bool]


class When(IntEnum):
    """The order within an activation."""

    PREPARE = auto()
    ERRAND = auto()
    BOOST = auto()
    SHARPEN = auto()
    FIGHT = auto()
    STRIDE = auto()
    SETTLE = auto()
    """Once the agent has stopped."""


@dataclass(frozen=True)
class Use:
    """A way to spend a die. `action` stands for the same action on any die, and `worth` is of its passing."""

    action: Action
    worth: float
    when: When

    def on(self, die: int) -> Action:
        return self.action if die == self.action.die else replace(self.action, die=die)


def follow_through(world: World, action: Action) -> float:
    """The chance that a macro's own roll passes, once it has been started."""
    if isinstance(action, UseItem) and isinstance(macro := ITEMS[action.item], Macro):
        return odds(macro.test(world, action.actor, action.target))
    return 1


def reserve(evaluation: Evaluation) -> float:
    """What an item is worth kept for a later turn."""
    return min(evaluation.left, 3) * 0.22


def _running(world: World, agent: int, cap: Cap) -> World:
    imagined = world.fork()
    set_running(imagined, agent, cap)
    return imagined


def attacks(evaluation: Evaluation, dice: tuple[int, ...]) -> Iterator[Use]:
    """The best attack once for each die, and the CAP that sharpens it."""
    world, agent, die = evaluation.world, evaluation.model, dice[-1]
    gain, hit = evaluation.best_hit(evaluation.here, die)
    if hit is None or gain <= 0:
        return
    action = attack(hit, die)
    worth = gain / odds(action.test(world, ()))
    yield from (Use(action, worth * 0.93**k, When.FIGHT) for k in range(len(dice)))
    cap = Cap.WIRED_REFLEX if hit.task is Task.MELEE else Cap.TARGET_SYSTEM
    if len(dice) > 2 and not runs(world, agent, cap):
        sharper = Evaluation(_running(world, agent, cap), agent, evaluation.jobs).chance(hit, die)
        yield Use(StartCap(agent, die, cap), 2 * gain * (sharper / evaluation.chance(hit, die) - 1), When.SHARPEN)


def hacks(evaluation: Evaluation, die: int) -> Iterator[Use]:
    """A hijacked machine loses its turn and spends it on its friends. A macro or a turret is for good."""
    world, agent = evaluation.world, evaluation.model
    for foe in evaluation.foes:
        if not (foe.fights and is_machine(world, foe.entity)):
            continue
        company = any(other.fights and other is not foe for other in evaluation.foes)
        turn = foe.harm * bool(foe.attacks) * (1.1 + 0.9 * company) * min(evaluation.left + 0.3, 1)
        if not world.has(agent, c.Drone):
            yield Use(Hack(agent, die, Cap.HIJACK, foe.entity), turn if foe.is_round else 2 * foe.worth, When.FIGHT)
        for macro in held_items(world, agent):
            if isinstance(macro, Macro) and macro.kills:
                action, worth = UseItem(agent, die, macro.item, foe.entity), macro.kills * foe.worth
                yield Use(action, worth * follow_through(world, action) - reserve(evaluation), When.FIGHT)


def turn_worth(evaluation: Evaluation, foe: Foe) -> float:
    """What the loss of an enemy's next activation is worth."""
    return foe.harm * bool(foe.attacks) * min(evaluation.left + 0.3, 1.2) * foe.vigour


def _blast_worth(evaluation: Evaluation, hit: Hit) -> float:
    world = evaluation.world
    if not is_enemy(world, evaluation.model, hit.target):
        return -10.0 if world.has(hit.target, c.Asset) else -1.5 * evaluation.cost(hit.target)
    foe = evaluation.foe(hit.target)
    stun = turn_worth(evaluation, foe)
    return (stun if hit.grenade and GRENADES[hit.grenade].stuns else foe.worth) * (
        1 - odds(defence_test(world, hit))
    )


def grenades(evaluation: Evaluation, die: int, legal: Legal) -> Iterator[Use]:
    world, agent = evaluation.world, evaluation.model
    held = [item for item, grenade in GRENADES.items() if holds(world, agent, item) and not grenade.screens]
    if not held or not evaluation.foes:
        return
    crowd = [board.position(world, enemy) for enemy in enemies(world, agent)]
    aims: dict[Point, int] = {}
    for foe in evaluation.foes:
        group = [at for at in crowd if math.dist(at, foe.at) < 1.6 * BLAST_RADIUS]
        middle = sum(at.x for at in group) / len(group), sum(at.y for at in group) / len(group)
        for aim in (point(middle), point(between(foe.at, middle, 0.3))):
            aims[aim] = sum(math.dist(at, aim) <= BLAST_RADIUS + RADIUS for at in group) + (foe.worth > 2)
    for grenade in held:
        throws = (
            Throw(agent, die, grenade, aim) for aim in sorted(aims, key=lambda aim: -aims[aim])[:4] if aims[aim] > 1
        )
        for throw in filter(legal, throws):
            worth = sum(_blast_worth(evaluation, hit) for hit in throw.hits(world)) - evaluation.alarm_cost
            yield Use(throw, worth - reserve(evaluation) * GRENADES[grenade].keep_value, When.FIGHT)
            break


def smoke(evaluation: Evaluation, die: int) -> Iterator[Use]:
    """Throws of Smoke over a leader who has stopped under fire."""
    world, agent = evaluation.world, evaluation.model
    screens = [item for item, grenade in GRENADES.items() if grenade.screens and holds(world, agent, item)]
    for friend, job in evaluation.jobs.items() if screens else ():
        if friend == agent or (job.leads and world.get(friend, c.Pool).finished):
            theirs = evaluation if friend == agent else Evaluation(world, friend, evaluation.jobs)
            worth = 1.1 * theirs.wounds_at(theirs.here)[0] * theirs.cost(friend) - reserve(evaluation)
            yield Use(Throw(agent, die, screens[0], theirs.here), worth * min(evaluation.left, 1), When.SETTLE)


def healing_worth(evaluation: Evaluation, patient: int) -> float:
    waiting = not evaluation.world.get(patient, c.Pool).finished
    return evaluation.cost(patient) * (min(evaluation.left, 2) * 0.4 + 0.25 * waiting)


def healing(evaluation: Evaluation, die: int) -> Iterator[Use]:
    world, agent = evaluation.world, evaluation.model
    for patient in evaluation.jobs:
        hurt = wounds(world, patient)
        if hurt and (patient == agent or board.in_contact(world, agent, patient)):
            worth = healing_worth(evaluation, patient)
            if not world.has(agent, c.Drone):
                yield from [Use(Medic(agent, die, patient), worth, When.PREPARE)] * min(hurt, 2)
            for each in held_items(world, agent):
                if isinstance(each, Medicine):
                    yield Use(UseItem(agent, die, each.item, patient), worth * each.heals(hurt) - 0.1, When.PREPARE)


def defences(evaluation: Evaluation, die: int, at: Point) -> Iterator[Use]:
    """Defensive CAPs against what will be shot at the agent where it means to stop."""
    world, agent = evaluation.world, evaluation.model
    threat = evaluation.wounds_at(at)[0] * evaluation.cost(agent) * min(evaluation.left + 0.4, 1)
    shooters = [foe for foe in evaluation.foes if foe.attacks]
    if not shooters or evaluation.alarm_cost:
        return
    nearest = min(shooters, key=lambda foe: math.dist(foe.at, at) / foe.tier)
    hit = Hit(nearest.entity, agent, Task.RANGED, nearest.at)
    for cap in (Cap.DERMAL_ARMOR, Cap.ADRENAL_BOOST) if threat > 0.1 else ():
        if not runs(world, agent, cap):
            before, after = (1 - odds(defence_test(w, hit)) for w in (world, _running(world, agent, cap)))
            yield Use(StartCap(agent, die, cap), threat * (1 - after / before) if before else 0, When.SETTLE)
    shield = world.find(agent, c.Shield)
    if shield is None or math.dist(at, between(shield.left, shield.right, 0.5)) > 2 * RADIUS:
        yield Use(RaiseShield(agent, die, nearest.at), min(0.4 * threat, 0.8), When.SETTLE)
    shot = 0.35 if is_linked(world, agent, Task.RANGED) else 0.22
    if not any(rule.holds_overwatch for rule in rules_of(world, agent)):
        yield Use(StartCap(agent, die, Cap.OVERWATCH), shot * min(nearest.worth, 1), When.SETTLE)
