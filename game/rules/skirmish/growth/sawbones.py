"""The Sawbones' signature action and perks."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.growth import Perk, Signature
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import GrantedAction
from game.rules.skirmish.actions.caps import SquadLink, team
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.growth.active import ActiveRule, UseAbility
from game.rules.skirmish.growth.appraisal import Appraisal, Timing
from game.rules.skirmish.growth.base import AbilityRule, rule_of
from game.rules.skirmish.growth.effects import Refund, humans, sight_refusal, stun_refusal
from game.rules.skirmish.growth.records import Deed, Inoculated
from game.rules.skirmish.growth.revival import Revival
from game.rules.skirmish.growth.steps import is_standing
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import is_enemy, name, wounds
from game.rules.skirmish.terms import Cap, Task
from game.rules.skirmish.units.casualties import Heal, Stun


def _team_near(world: World, agent: int, reach: int) -> list[int]:
    """The agent, and its team-mates within reach."""
    return [each for each in team(world, agent) if board.gap(world, agent, each) <= reach]


@rule_of(Signature.REVIVE)
class Revive(Revival):
    task = Task.SUPPORT


@rule_of(Perk.DART_GUN)
class DartGun(ActiveRule):
    task = Task.SUPPORT
    per_turn = 1
    timing = Timing.FIRST
    sound = "drug"
    reach = 12 * INCH

    def targets(self, world: World, agent: int) -> list[int]:
        return [*(each for each in team(world, agent) if each != agent), *humans(world, agent)]

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        if is_enemy(world, agent, target):
            needless = stun_refusal(world, target, self.ability)
        else:
            needless = None if wounds(world, target) else Why.UNHURT(name(world, target))
        return needless or sight_refusal(world, agent, target, self.reach)

    def use(self, match: Match, action: UseAbility) -> Frames:
        return [(Stun if is_enemy(match.world, action.actor, action.target) else Heal)(action.target)]

    def worth(self, appraisal: Appraisal, target: int) -> float:
        if not is_enemy(appraisal.world, appraisal.agent, target):
            return appraisal.healing_worth(target)
        return appraisal.stun_worth(target)


@rule_of(Perk.INOCULATE)
class Inoculate(ActiveRule):
    task = Task.SUPPORT
    per_turn = 1
    sound = "drug"
    reach = 6 * INCH

    def targets(self, world: World, agent: int) -> list[int]:
        return team(world, agent)

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        if world.has(target, Inoculated):
            return Why.RUNNING(self.ability)
        return sight_refusal(world, agent, target, self.reach)

    def use(self, match: Match, action: UseAbility) -> Frames:
        match.world.put(action.target, Inoculated())
        return ()

    def worth(self, appraisal: Appraisal, target: int) -> float:
        needed = min(appraisal.wounds_coming(target) + 0.15 * min(appraisal.turns_left, 3), 0.9)
        return needed * appraisal.wound_cost(target) * min(appraisal.turns_left + 0.4, 1)


@rule_of(Perk.STEADY_HANDS)
class SteadyHands(AbilityRule):
    links = (Task.RANGED, Task.DEFENCE, Task.INTERACT)

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        if deed.task in self.links:
            self.fire(match, deed.actor)
        return ()


@rule_of(Perk.PACESETTER)
class Pacesetter(AbilityRule):
    is_aura = True
    sound = "step"
    reach = 3 * INCH

    def stride(self, world: World, agent: int, mover: int) -> int:
        return INCH * (board.gap(world, agent, mover) <= self.reach)


@record("growth.rallied")
class Rallied(Step):
    """One team-mate's part in a Rally. An earlier one's may have put it out of reach."""

    link: SquadLink

    def run(self, match: Match) -> Frames:
        world, link = match.world, self.link
        is_open = is_standing(world, link.actor) and link.refusal(world) is None
        return [GrantedAction(link.target, link.die, Cap.SQUAD_LINK)] * is_open


@rule_of(Perk.RALLY)
class Rally(ActiveRule):
    task = Task.SUPPORT
    per_mission = 2
    needs_activation = True
    sound = "squad-link"

    def _links(self, world: World, agent: int, die: int) -> list[SquadLink]:
        return [link for link in SquadLink.choices(world, agent, die) if link.refusal(world) is None]

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        refusals = [link.refusal(world) for link in SquadLink.choices(world, agent, 0)]
        return refusals[0] if all(refusals) else None

    def use(self, match: Match, action: UseAbility) -> Frames:
        return list(map(Rallied, self._links(match.world, action.actor, action.die)))

    def worth(self, appraisal: Appraisal, target: int) -> float:
        links = self._links(appraisal.world, appraisal.agent, appraisal.dice[-1])
        return sum(appraisal.action_worth(link.target, appraisal.world) for link in links) - appraisal.reserve / 2


@rule_of(Perk.HUDDLE)
class Huddle(AbilityRule):
    is_aura = True
    reach = 4 * INCH

    def defence_bonus(self, world: World, agent: int, hit: Hit) -> int:
        return int(hit.target != agent and board.gap(world, agent, hit.target) <= self.reach)


@rule_of(Perk.NANITE_CLOUD)
class NaniteCloud(AbilityRule):
    sound = "drug"
    reach = 6 * INCH

    def as_turn_begins(self, match: Match, agent: int) -> Frames:
        world = match.world
        patient = max(_team_near(world, agent, self.reach), key=lambda each: wounds(world, each))
        if not wounds(world, patient):
            return ()
        self.fire(match, agent, patient)
        return [Heal(patient)]


@rule_of(Perk.OPEN_CHANNEL)
class OpenChannel(Refund):
    per_turn = 1

    def earns(self, world: World, deed: Deed) -> bool:
        return deed.passed and deed.cap is Cap.SQUAD_LINK
