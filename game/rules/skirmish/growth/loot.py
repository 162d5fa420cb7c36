"""Loot: the items that last, and then those that are used once."""

from dataclasses import replace

from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.growth import Loot
from game.rules.skirmish.actions.caps import patient_refusal, team
from game.rules.skirmish.actions.hacking import BreakIn, hack_refusal, systems
from game.rules.skirmish.components import Pool
from game.rules.skirmish.constants import INCH, RANGE
from game.rules.skirmish.firefight.exposure import stance
from game.rules.skirmish.growth.active import ActiveRule, UseAbility
from game.rules.skirmish.growth.appraisal import Appraisal, Timing
from game.rules.skirmish.growth.base import AbilityRule, rule_of
from game.rules.skirmish.growth.effects import Refund, hide, sight_refusal, stun_refusal
from game.rules.skirmish.growth.records import Deed
from game.rules.skirmish.growth.revival import Revival
from game.rules.skirmish.growth.steps import is_standing
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import enemies, wounds
from game.rules.skirmish.terms import AlarmCause, Cap, Task
from game.rules.skirmish.units.casualties import Heal, Stun, Wound


@rule_of(Loot.TUNGSTEN_ROUNDS)
class TungstenRounds(AbilityRule):
    def target_bonus(self, world: World, agent: int, hit: Hit) -> int:
        return -(hit.task is Task.RANGED)


@rule_of(Loot.ABLATIVE_VEST)
class AblativeVest(AbilityRule):
    per_mission = 1
    sound = "ricochet"

    def stops_wound(self) -> bool:
        return True


@rule_of(Loot.SPRING_HEELS)
class SpringHeels(AbilityRule):
    sound = "step"

    def stride(self, world: World, agent: int, mover: int) -> int:
        return INCH


@rule_of(Loot.COPROCESSOR)
class Coprocessor(AbilityRule):
    def test_bonus(self, task: Task, security: int) -> int:
        return int(task is Task.CYBER)


@rule_of(Loot.SHOCK_GLOVES)
class ShockGloves(AbilityRule):
    sound = "baton"

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        world, victim = match.world, deed.victim or 0
        survives = deed.passed and deed.task is Task.MELEE and is_standing(world, victim)
        if not (survives and world.has(victim, Pool)) or stun_refusal(world, victim, self.ability):
            return ()
        self.fire(match, deed.actor)
        return [Stun(victim)]


@rule_of(Loot.LUCKY_COIN)
class LuckyCoin(Refund):
    per_mission = 1

    def earns(self, world: World, deed: Deed) -> bool:
        return not deed.passed


@rule_of(Loot.DEFIBRILLATOR)
class Defibrillator(Revival):
    def worth(self, appraisal: Appraisal, target: int) -> float:
        return super().worth(appraisal, target) - 2 * appraisal.reserve


@rule_of(Loot.TRAUMA_PATCH)
class TraumaPatch(ActiveRule):
    timing = Timing.FIRST
    sound = "drug"

    def targets(self, world: World, agent: int) -> list[int]:
        return team(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return patient_refusal(world, agent, target)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [Heal(action.target)] * wounds(match.world, action.target)

    def worth(self, appraisal: Appraisal, target: int) -> float:
        return appraisal.healing_worth(target) * wounds(appraisal.world, target) - 0.4 - appraisal.reserve


@rule_of(Loot.SEEKER)
class Seeker(ActiveRule):
    is_attack = wounds = True
    sound = "blast"

    def targets(self, world: World, agent: int) -> list[int]:
        return enemies(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return sight_refusal(world, agent, target, RANGE)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [Wound(action.target, action.actor)]

    def alarm_cause(self, world: World, action: UseAbility) -> AlarmCause | None:
        return AlarmCause.SHOT

    def worth(self, appraisal: Appraisal, target: int) -> float:
        return appraisal.wound_worth(target) - 0.5 - appraisal.reserve - appraisal.alarm_cost


@rule_of(Loot.SKELETON_KEY)
class SkeletonKey(ActiveRule):
    timing = Timing.ERRAND
    sound = "macro"

    def targets(self, world: World, agent: int) -> list[int]:
        return systems(world, Cap.BLACK_HAT, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return hack_refusal(world, agent, Cap.BLACK_HAT, target)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [BreakIn(action.actor, Cap.BLACK_HAT, action.target, lasting=False)]

    def worth(self, appraisal: Appraisal, target: int) -> float:
        # A roll that has a die behind it can be tried again.
        return appraisal.errand_worth(target) * (1 if len(appraisal.dice) == 1 else 0.7)


@rule_of(Loot.HOLO_CLOAK)
class HoloCloak(ActiveRule):
    timing = Timing.LAST
    sound = "shield-up"

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return Why.RUNNING(self.ability) if stance(world, agent).safe else None

    def use(self, match: Match, action: UseAbility) -> Frames:
        hide(match.world, action.actor, safe=True)
        return ()

    def worth(self, appraisal: Appraisal, target: int) -> float:
        saved = appraisal.wounds_coming(target) * appraisal.wound_cost(target)
        return (saved - 0.4 - appraisal.reserve) * min(appraisal.turns_left + 0.4, 1)


@rule_of(Loot.SECOND_WIND)
class SecondWind(ActiveRule):
    needs_activation = True
    timing = Timing.FIRST
    sound = "boost"

    def use(self, match: Match, action: UseAbility) -> Frames:
        match.world.put(action.actor, replace(match.world.get(action.actor, Pool), spent=(), free_move=True))
        return ()

    def worth(self, appraisal: Appraisal, target: int) -> float:
        regained = len(appraisal.world.get(target, Pool).spent) + 1
        return 0.7 * regained * appraisal.best_use - 0.5 - 2 * appraisal.reserve if len(appraisal.dice) == 1 else 0
