"""The Ronin's signature action and perks."""

from dataclasses import replace

from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.growth import Perk, Signature
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import action_refusal
from game.rules.skirmish.actions.combat import RangedAttack, attack_test
from game.rules.skirmish.components import Pool, Sidelined, Watching
from game.rules.skirmish.constants import COVER_TO_ATTACK, COVER_TO_DEFEND, INCH, MOVE
from game.rules.skirmish.defence import cover_from
from game.rules.skirmish.dice_tests import Modifier, Test
from game.rules.skirmish.firefight.follow_ups import Dash, Offer
from game.rules.skirmish.growth.active import ActiveRule, UseAbility
from game.rules.skirmish.growth.appraisal import Appraisal
from game.rules.skirmish.growth.base import PIN_WORTH, AbilityRule, rule_of
from game.rules.skirmish.growth.effects import (
    Land,
    Refund,
    Strike,
    fighters,
    fighters_near,
    is_takedown,
    pin,
)
from game.rules.skirmish.growth.records import Braced, Deed, Pinned
from game.rules.skirmish.growth.steps import is_standing
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.objectives.status import Judge
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.terms import AlarmCause, Cover, Task


def _shot(world: World, agent: int, target: int) -> Hit:
    return RangedAttack(agent, FREE, target).hit(world)


def _can_shoot(world: World, agent: int, die: int, target: int) -> bool:
    return action_refusal(world, RangedAttack(agent, die, target)) is None


class Shot(ActiveRule):
    """An ability that is a shot: it needs what one needs, and is as loud."""

    is_attack = True
    sound = "smart-ammo"

    def targets(self, world: World, agent: int) -> list[int]:
        return fighters(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return RangedAttack(agent, FREE, target).refusal(world)

    def alarm_cause(self, world: World, action: UseAbility) -> AlarmCause | None:
        return AlarmCause.SHOT


@rule_of(Signature.PIN_DOWN)
class PinDown(Shot):
    sound = "minigun"
    spread = 2 * INCH

    def test(self, world: World, action: UseAbility, bonus: tuple[Modifier, ...]) -> Test:
        in_the_open = replace(_shot(world, action.actor, action.target), cover=Cover.NONE)
        return attack_test(world, in_the_open, action.die, bonus)

    def caught(self, world: World, action: UseAbility) -> list[int]:
        return fighters_near(world, action.actor, action.target, self.spread)

    def use(self, match: Match, action: UseAbility) -> Frames:
        pin(match, self.caught(match.world, action))
        return ()

    def worth(self, appraisal: Appraisal, target: int) -> float:
        world = appraisal.world
        caught = (e for e in fighters_near(world, appraisal.agent, target, self.spread) if not world.has(e, Pinned))
        return PIN_WORTH * sum(map(appraisal.turn_worth, caught)) - appraisal.alarm_cost


@rule_of(Perk.RUN_AND_GUN)
class RunAndGun(AbilityRule):
    per_turn = 1
    sound = "boost"

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        if not (deed.task is Task.RANGED and deed.victim and deed.passed and deed.paid):
            return ()
        self.fire(match, deed.actor)
        # The shot may have won the mission, and then there is no move to ask about.
        return [Judge(), Offer(Dash(deed.actor, MOVE, by=Perk.RUN_AND_GUN))]


@rule_of(Perk.SENTRY)
class Sentry(AbilityRule):
    holds_overwatch = True
    sound = "overwatch"
    die = 6

    def as_phase_ends(self, match: Match, agent: int) -> None:
        world = match.world
        if not (world.has(agent, Watching) or world.has(agent, Sidelined) or is_quiet(world)):
            world.put(agent, Watching(self.die))
            self.fire(match, agent)


@rule_of(Perk.STEADY_AIM)
class SteadyAim(AbilityRule):
    def as_turn_begins(self, match: Match, agent: int) -> Frames:
        match.world.put(agent, Braced(board.position(match.world, agent)))
        return ()

    def _ignored(self, world: World, agent: int, hit: Hit) -> Cover:
        return cover_from(world, hit) if world.find(agent, Braced) == Braced(hit.origin) else Cover.NONE

    def attack_bonus(self, world: World, agent: int, hit: Hit) -> int:
        return -COVER_TO_ATTACK * (self._ignored(world, agent, hit) is not Cover.NONE)

    def target_bonus(self, world: World, agent: int, hit: Hit) -> int:
        return -COVER_TO_DEFEND[self._ignored(world, agent, hit)]


@rule_of(Perk.POINT_BLANK)
class PointBlank(AbilityRule):
    shoots_in_contact = True
    reach = 6 * INCH

    def target_bonus(self, world: World, agent: int, hit: Hit) -> int:
        return -2 * (hit.task is Task.RANGED and board.gap(world, agent, hit.target, hit.origin) <= self.reach)


@rule_of(Perk.FAN_FIRE)
class FanFire(Shot):
    per_turn = 1
    wounds = True
    spread = 3 * INCH
    others = 2

    def _others(self, world: World, agent: int, die: int, target: int) -> list[Hit]:
        near = (enemy for enemy in fighters_near(world, agent, target, self.spread) if enemy != target)
        return [_shot(world, agent, enemy) for enemy in near if _can_shoot(world, agent, die, enemy)][: self.others]

    def caught(self, world: World, action: UseAbility) -> list[int]:
        return [
            action.target,
            *(hit.target for hit in self._others(world, action.actor, action.die, action.target)),
        ]

    def _shots(self, world: World, action: UseAbility, lands: bool) -> Frames:
        others = self._others(world, action.actor, action.die, action.target)
        first = Land(_shot(world, action.actor, action.target), lands)
        return [first, *(Strike(self.ability, hit, action.die) for hit in others)]

    def test(self, world: World, action: UseAbility, bonus: tuple[Modifier, ...]) -> Test:
        return attack_test(world, _shot(world, action.actor, action.target), action.die, bonus)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return self._shots(match.world, action, True)

    def after_failure(self, world: World, action: UseAbility) -> Frames:
        return self._shots(world, action, False)

    def worth(self, appraisal: Appraisal, target: int) -> float:
        world, agent = appraisal.world, appraisal.agent
        others = self._others(world, agent, appraisal.dice[-1], target)
        return sum(map(appraisal.attack_worth, (_shot(world, agent, target), *others))) if others else 0


@rule_of(Perk.SUPPRESSION)
class Suppression(AbilityRule):
    def after_roll(self, match: Match, deed: Deed) -> Frames:
        world, victim = match.world, deed.victim or 0
        is_open_to_it = is_standing(world, victim) and world.has(victim, Pool) and not world.has(victim, Pinned)
        if deed.task is Task.RANGED and is_open_to_it:
            self.fire(match, deed.actor)
            pin(match, [victim])
        return ()


@rule_of(Perk.CHAIN_FIRE)
class ChainFire(Refund):
    per_turn = 1

    def earns(self, world: World, deed: Deed) -> bool:
        return is_takedown(world, deed, Task.RANGED)


@rule_of(Perk.RETURN_FIRE)
class ReturnFire(AbilityRule):
    per_turn = 1
    die = 10

    def after_attacked(self, match: Match, agent: int, deed: Deed) -> Frames:
        world = match.world
        is_able = deed.task is Task.RANGED and not world.has(agent, Sidelined)
        if not (is_able and _can_shoot(world, agent, self.die, deed.actor)):
            return ()
        self.count_use(world, agent)
        return [Strike(self.ability, _shot(world, agent, deed.actor), self.die)]
