"""The Razor's signature action and perks."""

from dataclasses import replace

from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.growth import Perk, Signature
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Attempt
from game.rules.skirmish.actions.caps import team
from game.rules.skirmish.actions.combat import MeleeAttack, attack_test, distance_refusal
from game.rules.skirmish.actions.movement import allowance, setting_off, would_leave
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.dice_tests import Modifier, Test
from game.rules.skirmish.firefight.exposure import stance
from game.rules.skirmish.geometry.paths import Route
from game.rules.skirmish.growth.active import ActiveRule, UseAbility
from game.rules.skirmish.growth.appraisal import Appraisal, Timing
from game.rules.skirmish.growth.base import AbilityRule, rule_of, rules_of
from game.rules.skirmish.growth.effects import (
    Land,
    Strike,
    blow,
    fighters_near,
    is_takedown,
    pin,
    sight_refusal,
)
from game.rules.skirmish.growth.records import Deed, DrawingFire, Fired, Pinned
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import enemies, name
from game.rules.skirmish.terms import AlarmCause, Cap, Task
from game.rules.skirmish.units.cargo import carrier_limit


class Blow(ActiveRule):
    """An ability that is a melee attack on an enemy who is not in contact."""

    is_attack = wounds = True
    sound = "blade"

    def targets(self, world: World, agent: int) -> list[int]:
        return enemies(world, agent)

    def test(self, world: World, action: UseAbility, bonus: tuple[Modifier, ...]) -> Test:
        return attack_test(world, blow(world, action.actor, action.target), action.die, bonus)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [Land(blow(match.world, action.actor, action.target), True)]

    def after_failure(self, world: World, action: UseAbility) -> Frames:
        return [Land(blow(world, action.actor, action.target), False)]

    def alarm_cause(self, world: World, action: UseAbility) -> AlarmCause | None:
        return MeleeAttack(action.actor, action.die, action.target).alarm_cause(world)

    def worth(self, appraisal: Appraisal, target: int) -> float:
        return appraisal.attack_worth(blow(appraisal.world, appraisal.agent, target))


@rule_of(Signature.LUNGE)
class Lunge(Blow):
    takedown_worth = 0.3
    sound = "boost"

    def blade_reach(self, world: World, agent: int) -> int:
        further = sum(rule.lunge for rule in rules_of(world, agent))
        return int(min(allowance(world, agent) + further, carrier_limit(world, agent)))

    def route(self, world: World, agent: int, target: int) -> Route | None:
        """The way to the nearest free spot in contact. It never ends on an exit, since that would be leaving."""
        reach = board.reach(world, agent, self.blade_reach(world, agent))
        spots = board.contact_spots(world, target, board.position(world, agent))
        stop = reach.nearest(
            [at for at in spots if board.in_contact(world, agent, target, at) and not would_leave(world, agent, at)]
        )
        return reach.route(stop) if stop else None

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        if board.in_contact(world, agent, target):
            return Why.IN_CONTACT(name(world, target))
        length = self.blade_reach(world, agent)
        too_far = distance_refusal(board.gap(world, agent, target), length)
        return too_far or (None if self.route(world, agent, target) else Why.TOO_FAR(round(length / INCH, 1)))

    def in_place_of_test(self, match: Match, action: UseAbility, bonus: tuple[Modifier, ...]) -> Frames:
        world, agent = match.world, action.actor
        route = self.route(world, agent, action.target)
        assert route is not None
        self.fire(match, agent)
        for rule in rules_of(world, agent):
            if rule.lunge and route.length > allowance(world, agent):
                match.emit(Fired(agent, rule.ability))
        # An Overwatch's is the only bonus that an action is given.
        strike = Attempt(MeleeAttack(agent, action.die, action.target), Cap.OVERWATCH if bonus else None, True)
        return [*setting_off(world, agent, route.path[-1], self.blade_reach(world, agent), watched=False), strike]

    def worth(self, appraisal: Appraisal, target: int) -> float:
        route = self.route(appraisal.world, appraisal.agent, target)
        return super().worth(appraisal, target) + appraisal.move_worth(route.path[-1]) if route else 0


@rule_of(Perk.POUNCE)
class Pounce(AbilityRule):
    lunge = 5 * INCH
    takedown_worth = 0.2


@rule_of(Perk.THROWING_KNIVES)
class ThrowingKnives(Blow):
    sound = "throw"
    per_turn = 1
    reach = 10 * INCH

    def blade_reach(self, world: World, agent: int) -> int:
        return self.reach * self.is_ready(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        if board.in_contact(world, agent, target):
            return Why.IN_CONTACT(name(world, target))
        return sight_refusal(world, agent, target, self.reach)


@rule_of(Perk.VANISH)
class Vanish(AbilityRule):
    """The perk whose one use is counted at the takedown, and takes effect as the phase ends."""

    per_turn = 1
    sound = "smoke"
    takedown_worth = 0.2

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        if is_takedown(match.world, deed, Task.MELEE):
            self.count_use(match.world, deed.actor)
        return ()

    def as_phase_ends(self, match: Match, agent: int) -> None:
        if not self.is_ready(match.world, agent):
            match.world.put(agent, replace(stance(match.world, agent), safe=True))
            match.emit(Fired(agent, self.ability))


@rule_of(Perk.DRAW_FIRE)
class DrawFire(ActiveRule):
    task = Task.COMBAT
    timing = Timing.LAST
    sound = "dermal-armor"

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        return Why.RUNNING(self.ability) if world.has(agent, DrawingFire) else None

    def use(self, match: Match, action: UseAbility) -> Frames:
        match.world.put(action.actor, DrawingFire())
        return ()

    def defence_bonus(self, world: World, agent: int, hit: Hit) -> int:
        return int(world.has(agent, DrawingFire))

    def worth(self, appraisal: Appraisal, target: int) -> float:
        world, agent = appraisal.world, appraisal.agent
        seen = [enemy for enemy in appraisal.enemies() if board.sees(world, agent, enemy)]
        at_stake = sum(appraisal.wounds_coming(each) * appraisal.wound_cost(each) for each in team(world, agent))
        return 0.85 * at_stake * len(seen) / len(appraisal.enemies()) if seen and not appraisal.alarm_cost else 0


@rule_of(Perk.CLEAVE)
class Cleave(AbilityRule):
    per_turn = 1
    reach = 5 * INCH
    die = 6
    takedown_worth = 0.2

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        world, agent = match.world, deed.actor
        near = fighters_near(world, agent, agent, self.reach) if deed.task is Task.MELEE else ()
        if (enemy := next((enemy for enemy in near if board.sees(world, agent, enemy)), None)) is None:
            return ()
        self.count_use(world, agent)
        return [Strike(self.ability, blow(world, agent, enemy), self.die)]


@rule_of(Perk.TERROR)
class Terror(AbilityRule):
    reach = 12 * INCH
    sound = "mono-blade"
    takedown_worth = 0.2

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        world, agent = match.world, deed.actor
        near = fighters_near(world, agent, agent, self.reach) if is_takedown(world, deed, Task.MELEE) else ()
        if shaken := [enemy for enemy in near if not world.has(enemy, Pinned)]:
            self.fire(match, agent)
            pin(match, shaken)
        return ()


@rule_of(Perk.EXECUTIONER)
class Executioner(AbilityRule):
    per_turn = 1
    sound = "mono-blade"

    def allows_no_defence(self, hit: Hit) -> bool:
        return hit.task is Task.MELEE


@rule_of(Perk.DEFLECT)
class Deflect(AbilityRule):
    per_turn = 1
    sound = "ricochet"

    def turns_back(self, hit: Hit) -> bool:
        return hit.task is Task.RANGED and not hit.grenade
