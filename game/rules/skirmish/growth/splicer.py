"""The Splicer's signature action and perks."""

from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.growth import Perk, Signature
from game.rules.skirmish import board
from game.rules.skirmish.actions.caps import team
from game.rules.skirmish.actions.combat import distance_refusal
from game.rules.skirmish.actions.hacking import (
    BreakIn,
    is_machine,
    security_modifier,
    state_refusal,
    systems,
)
from game.rules.skirmish.components import Trooper
from game.rules.skirmish.constants import INCH, MAX_SECURITY, RANGE
from game.rules.skirmish.dice_tests import Modifier
from game.rules.skirmish.growth.active import ActiveRule, UseAbility
from game.rules.skirmish.growth.appraisal import Appraisal, Timing
from game.rules.skirmish.growth.base import AbilityRule, rule_of
from game.rules.skirmish.growth.effects import (
    Refund,
    fighters,
    fighters_near,
    hide,
    humans,
    sight_refusal,
    stun_refusal,
)
from game.rules.skirmish.growth.records import Deed, Fired, Painted
from game.rules.skirmish.noise import after_failed_hack
from game.rules.skirmish.pool import can_act, dice_left
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import enemies
from game.rules.skirmish.terms import AlarmCause, Cap, Source, Task
from game.rules.skirmish.units.casualties import Stun, Wound


class Intrusion(ActiveRule):
    """An ability that is a hack. It is rolled against security, and a failure can be traced."""

    task = Task.CYBER
    sound = "hack"

    def modifiers(self, world: World, action: UseAbility) -> tuple[Modifier, ...]:
        return (security_modifier(world, action.target),)

    def after_failure(self, world: World, action: UseAbility) -> Frames:
        return after_failed_hack(world, action.actor)


def _range_refusal(world: World, agent: int, target: int) -> Refusal | None:
    """A Splicer's perks reach as far as a gun does, and through walls."""
    return distance_refusal(board.gap(world, agent, target), RANGE)


def _machines(world: World, agent: int) -> list[int]:
    return [enemy for enemy in enemies(world, agent) if is_machine(world, enemy)]


@rule_of(Signature.REMOTE_HACK)
class RemoteHack(Intrusion):
    reach = 6 * INCH
    timing = Timing.ERRAND

    def targets(self, world: World, agent: int) -> list[int]:
        return systems(world, Cap.BLACK_HAT, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        closed = state_refusal(world, agent, Cap.BLACK_HAT, target, lasting=False)
        return closed or sight_refusal(world, agent, target, self.reach)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [BreakIn(action.actor, Cap.BLACK_HAT, action.target, lasting=False)]

    def worth(self, appraisal: Appraisal, target: int) -> float:
        if board.in_contact(appraisal.world, appraisal.agent, target):
            return 0
        return 0.8 * appraisal.errand_worth(target) - appraisal.alarm_cost


@rule_of(Perk.SHORT_CIRCUIT)
class ShortCircuit(Intrusion):
    wounds = True
    sound = "overload"

    def targets(self, world: World, agent: int) -> list[int]:
        return _machines(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return _range_refusal(world, agent, target)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [Wound(action.target, action.actor)]

    def alarm_cause(self, world: World, action: UseAbility) -> AlarmCause | None:
        return AlarmCause.SHOT

    def worth(self, appraisal: Appraisal, target: int) -> float:
        return appraisal.wound_worth(target) - appraisal.alarm_cost


@rule_of(Perk.BLIND)
class Blind(Intrusion):
    def targets(self, world: World, agent: int) -> list[int]:
        return humans(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return stun_refusal(world, target, self.ability) or _range_refusal(world, agent, target)

    def modifiers(self, world: World, action: UseAbility) -> tuple[Modifier, ...]:
        trooper = world.find(action.target, Trooper)
        return (Modifier(Source.SECURITY, -(trooper.tier if trooper else MAX_SECURITY)),)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [Stun(action.target)]

    def worth(self, appraisal: Appraisal, target: int) -> float:
        return appraisal.stun_worth(target)


@rule_of(Perk.MULTITHREAD)
class Multithread(Refund):
    per_turn = 1

    def earns(self, world: World, deed: Deed) -> bool:
        return deed.task is Task.CYBER


@rule_of(Perk.ZERO_DAY)
class ZeroDay(AbilityRule):
    def test_bonus(self, task: Task, security: int) -> int:
        return max(security - 1, 0) * (task is Task.CYBER)


@rule_of(Perk.PAINT_TARGET)
class PaintTarget(ActiveRule):
    task = Task.CYBER
    per_turn = 1
    timing = Timing.FIRST
    goes_first = True
    sound = "target-system"
    spread = 3 * INCH

    def targets(self, world: World, agent: int) -> list[int]:
        return fighters(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return _range_refusal(world, agent, target)

    def caught(self, world: World, action: UseAbility) -> list[int]:
        return fighters_near(world, action.actor, action.target, self.spread)

    def _paint(self, world: World, action: UseAbility) -> None:
        for enemy in self.caught(world, action):
            world.put(enemy, Painted())

    def use(self, match: Match, action: UseAbility) -> Frames:
        self._paint(match.world, action)
        return ()

    def worth(self, appraisal: Appraisal, target: int) -> float:
        world, agent = appraisal.world, appraisal.agent
        if appraisal.alarm_cost or target not in appraisal.enemies()[:2]:
            return 0
        self._paint(painted := world.fork(), self.action(agent, appraisal.dice[-1], target))
        dice = {each: len(dice_left(world, each)) for each in team(world, agent) if can_act(world, each)}
        dice[agent] = len(appraisal.dice) - 1
        return sum(
            min(count, 2) * (appraisal.action_worth(each, painted) - appraisal.action_worth(each, world))
            for each, count in dice.items()
            if count
        )


@rule_of(Perk.LOW_PROFILE)
class LowProfile(AbilityRule):
    """The perk whose one use a turn is forfeited by a shot or a throw."""

    per_turn = 1
    sound = "smoke"

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        if deed.task is Task.RANGED:
            self.count_use(match.world, deed.actor)
        return ()

    def as_phase_ends(self, match: Match, agent: int) -> None:
        world = match.world
        if self.is_ready(world, agent) and fighters(world, agent) and not is_quiet(world):
            hide(world, agent, safe=False)
            match.emit(Fired(agent, self.ability))


@rule_of(Perk.BLACKOUT)
class Blackout(Intrusion):
    per_mission = 1
    reach = 12 * INCH
    sound = "emp"

    def _caught(self, world: World, agent: int) -> list[int]:
        near = fighters_near(world, agent, agent, self.reach)
        return [enemy for enemy in near if not stun_refusal(world, enemy, self.ability)]

    def caught(self, world: World, action: UseAbility) -> list[int]:
        return self._caught(world, action.actor)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return None if self._caught(world, agent) else Why.NOBODY_NEAR(self.reach / INCH)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return list(map(Stun, self._caught(match.world, action.actor)))

    def worth(self, appraisal: Appraisal, target: int) -> float:
        turns = sum(map(appraisal.turn_worth, self._caught(appraisal.world, appraisal.agent)))
        return turns - appraisal.reserve / 2 - 2 * appraisal.alarm_cost


@rule_of(Perk.TURNCOAT)
class Turncoat(Intrusion):
    per_mission = 1
    sound = "hijack"

    def targets(self, world: World, agent: int) -> list[int]:
        return _machines(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return state_refusal(world, agent, Cap.HIJACK, target, lasting=True) or _range_refusal(world, agent, target)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [BreakIn(action.actor, Cap.HIJACK, action.target, lasting=True)]

    def worth(self, appraisal: Appraisal, target: int) -> float:
        return 2 * appraisal.wound_worth(target) - appraisal.reserve / 2 - 2 * appraisal.alarm_cost
