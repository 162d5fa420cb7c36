"""Shooting and melee (H13, H15, H17)."""

import math
from collections.abc import Iterator
from typing import ClassVar, Self

from game.engine.codec import record, record_fields
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Action, Role
from game.rules.skirmish.components import Door, Drone, Trooper, Wounds
from game.rules.skirmish.constants import (
    CONTACT,
    COVER_TO_ATTACK,
    DRONE_DIE,
    INCH,
    TARGET_SYSTEM,
    WIRED_REFLEX,
)
from game.rules.skirmish.defence import COVER_SOURCES, Defend, cover_from
from game.rules.skirmish.dice_tests import Modifier, Test, make_test
from game.rules.skirmish.events import Attacked
from game.rules.skirmish.firefight.components import Unloaded
from game.rules.skirmish.firefight.exposure import use_tick
from game.rules.skirmish.growth.base import rules_of, shoots_in_contact
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.items.weapons import weapons_of
from game.rules.skirmish.noise import target_ranks
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import enemies, is_enemy, name, on_table, range_of, runs
from game.rules.skirmish.specialists.effects import NAMED, ordered_target
from game.rules.skirmish.terms import AlarmCause, Cap, Cover, HardPoint, Source, Task
from game.rules.skirmish.units.traits import TRAITS, trait_refusal

HARD_POINT_FOR = {Task.RANGED: HardPoint.GUN, Task.MELEE: HardPoint.BLADE}


def attack_test(world: World, hit: Hit, die: int, bonus: tuple[Modifier, ...] = ()) -> Test:
    """The roll that would score this hit with a gun or a blade."""
    attacker, melee = hit.attacker, hit.task is Task.MELEE
    applying = (
        (not melee and runs(world, attacker, Cap.TARGET_SYSTEM), Source.TARGET_SYSTEM, TARGET_SYSTEM),
        (melee and runs(world, attacker, Cap.WIRED_REFLEX), Source.WIRED_REFLEX, WIRED_REFLEX),
    )
    modifiers = [*bonus, *(Modifier(each.source, each.to_hit) for each in weapons_of(world, attacker, hit.task))]
    modifiers += [Modifier(source, amount) for applies, source, amount in applying if applies]
    if trooper := world.find(attacker, Trooper):
        modifiers.append(Modifier(Source.SKILL, trooper.attack))
        modifiers += [each for trait in trooper.traits for each in TRAITS[trait].attack_modifiers(world, hit)]
    modifiers += [
        Modifier(each.ability, each.attack_bonus(world, attacker, hit)) for each in rules_of(world, attacker)
    ]
    if ordered_target(world, attacker, hit.origin) == hit.target:
        modifiers.append(Modifier(Source.NAMED, NAMED))
    if (cover := cover_from(world, hit)) is not Cover.NONE:
        modifiers.append(Modifier(COVER_SOURCES[cover], COVER_TO_ATTACK))
    if drone := world.find(attacker, Drone):
        return make_test(
            world, attacker, hit.task, DRONE_DIE, modifiers, count=drone.hard_points.count(HARD_POINT_FOR[hit.task])
        )
    return make_test(world, attacker, hit.task, die, modifiers)


def distance_refusal(distance: float, limit: int) -> Refusal | None:
    """Refuse what is beyond `limit`. A near miss is rounded up, so that it never reads as in range."""
    return Why.OUT_OF_RANGE(max(distance, limit + INCH // 10) / INCH, limit / INCH) if distance > limit else None


def range_refusal(world: World, model: int, target: int) -> Refusal | None:
    """Refuse a shot, or a hack at a distance, without sight or beyond the model's range."""
    if not (limit := range_of(world, model)):
        return Why.UNARMED(str(HardPoint.GUN).lower())
    if not board.sees(world, model, target):
        return Why.NO_SIGHT(name(world, target))
    return distance_refusal(board.gap(world, model, target), limit)


def tenths(gap: float) -> float:
    """A gap in inches, rounded up to a tenth so that it never reads as none."""
    return math.ceil(10 * gap / INCH) / 10


def contact_refusal(world: World, model: int, target: int) -> Refusal | None:
    if model == target or board.in_contact(world, model, target):
        return None
    gap = board.gap(world, model, target)
    if gap <= CONTACT:
        return Why.WALLED_OFF(name(world, target))
    return Why.NO_CONTACT(name(world, target), tenths(gap))


def engaged_refusal(world: World, model: int) -> Refusal | None:
    return Why.ENGAGED(name(world, model)) if board.is_engaged(world, model) else None


def breakable_doors(world: World, model: int) -> list[int]:
    """The shut doors with wounds, which either side may attack although they are nobody's enemy."""
    shut = (entity for entity, door in world.all(Door) if not door.open and world.has(entity, Wounds))
    return [door for door in shut if not is_enemy(world, model, door)]


@record_fields
class Attack(Action):
    target: int

    task: ClassVar[Task]
    roles = tuple(Role)
    is_attack = True

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        return (cls(actor, die, enemy) for enemy in (*enemies(world, actor), *breakable_doors(world, actor)))

    def refusal(self, world: World) -> Refusal | None:
        drone = world.find(self.actor, Drone)
        if drone and HARD_POINT_FOR[self.task] not in drone.hard_points:
            return Why.UNARMED(str(HARD_POINT_FOR[self.task]).lower())
        if not (is_enemy(world, self.actor, self.target) or self.target in breakable_doors(world, self.actor)):
            return Why.NOT_ENEMY(name(world, self.target))
        if self.task is Task.RANGED and world.has(self.actor, Unloaded):
            return Why.UNLOADED(name(world, self.actor))
        return self._reach_refusal(world, self.target) or self._rank_refusal(world)

    def _reach_refusal(self, world: World, target: int) -> Refusal | None:
        if refusal := trait_refusal(world, self.actor, target, self.task):
            return refusal
        if self.task is Task.MELEE:
            return contact_refusal(world, self.actor, target)
        engaged = None if shoots_in_contact(world, self.actor) else engaged_refusal(world, self.actor)
        return engaged or range_refusal(world, self.actor, target)

    def _rank_refusal(self, world: World) -> Refusal | None:
        """A spiking agent draws the fire, and one off the radar is left till last (C8, C39).

        A captain's order comes before both.
        """
        ranks = target_ranks(world, self.actor)
        for other in enemies(world, self.actor) if ranks else ():
            if ranks.get(other, 0) < ranks.get(self.target, 0) and not self._reach_refusal(world, other):
                return Why.ANOTHER_FIRST(name(world, other))
        return None

    def victim(self) -> int | None:
        return self.target

    def hit(self, world: World) -> Hit:
        origin = board.position(world, self.actor)
        view = (
            board.view(world, origin, board.aim_point(world, self.target, origin))
            if self.task is Task.RANGED
            else None
        )
        return Hit(self.actor, self.target, self.task, origin, view.cover if view else Cover.NONE)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return attack_test(world, self.hit(world), self.die, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        match.emit(Attacked(self.actor, self.target, self.task, hit=True))
        return [Defend(self.hit(match.world))]

    def failed(self, match: Match) -> None:
        if self.task is Task.RANGED:
            use_tick(match.world, self.target)
        match.emit(Attacked(self.actor, self.target, self.task, hit=False))


@record("skirmish.ranged_attack")
class RangedAttack(Attack):
    task = Task.RANGED

    def alarm_cause(self, world: World) -> AlarmCause | None:
        return AlarmCause.SHOT


@record("skirmish.melee_attack")
class MeleeAttack(Attack):
    task = Task.MELEE

    def alarm_cause(self, world: World) -> AlarmCause | None:
        return AlarmCause.STRUGGLE if on_table(world, self.target) else None
