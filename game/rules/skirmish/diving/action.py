"""Diving in place of a Black Hat roll (D28, D29, D31, D32, D36-D39, D52)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal
from game.engine.world import World
from game.rules.contracts.dive import DiveCaller, DiveRequest, DiveResult, DiveTerms, Skill, dive_cycles
from game.rules.contracts.mission import Standing
from game.rules.crew import Cause, Kit
from game.rules.skirmish.actions.base import Action, Fail, Succeed
from game.rules.skirmish.actions.gear import UseItem
from game.rules.skirmish.actions.hacking import Hack, hack_refusal
from game.rules.skirmish.components import MISSION, Agent, Terminal, Wounds
from game.rules.skirmish.constants import ITEM_DIE
from game.rules.skirmish.dice_tests import Modifier
from game.rules.skirmish.diving.records import Cracked, Dived, Netcat, Surfaced, netcat_of
from game.rules.skirmish.diving.system_commands import on_offer, run_command
from game.rules.skirmish.firefight.components import Rattled
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.noise import has_kit, make_noise, standing
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import holds, name, side
from game.rules.skirmish.terms import Cap, Item, Protocol, Side, Source
from game.rules.skirmish.units.casualties import Wound
from game.rules.skirmish.units.inventory import item_refusal, use_up
from game.translation import tr

ALREADY_COUNTED = (Source.BLACK_HAT, Source.SECURITY)


@record("skirmish_dive.deep_dive")
class DeepDive(Action):
    """Hack by diving.

    The die is spent and not rolled. With `gibson` the macro is spent too, and stands in for the die.
    """

    target: int
    gibson: bool = False

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        if world.get(MISSION, HouseRules).deep_dives and side(world, actor) is Side.AGENTS:
            ways = (False, True) if holds(world, actor, Item.GIBSON) else (False,)
            yield from (cls(actor, die, terminal, way) for terminal, _ in world.all(Terminal) for way in ways)

    @property
    def hack(self) -> Hack:
        """The roll that it stands in for."""
        return Hack(self.actor, self.die, Cap.BLACK_HAT, self.target)

    def refusal(self, world: World) -> Refusal | None:
        if not world.get(MISSION, HouseRules).deep_dives:
            return Why.NO_DIVES()
        if side(world, self.actor) is not Side.AGENTS:
            return Why.CANNOT(name(world, self.actor))
        if not world.has(self.target, Terminal):
            return Why.NOT_A_SYSTEM(tr("A deep dive"), name(world, self.target))
        if netcat_of(world, self.actor).destroyed:
            return Why.NO_NETCAT(name(world, self.actor))
        if world.has(self.target, Cracked):
            return Why.CRACKED(name(world, self.target))
        no_macro = item_refusal(world, self.actor, Item.GIBSON) if self.gibson else None
        return no_macro or hack_refusal(world, self.actor, Cap.BLACK_HAT, self.target)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> None:
        return None

    def cycles(self, world: World, bonus: tuple[Modifier, ...]) -> int:
        roll = self.hack.test(world, bonus)
        more = sum(each.amount for each in roll.modifiers if each.source not in ALREADY_COUNTED)
        more += has_kit(world, self.actor, Kit.OVERCLOCK)
        return dive_cycles(ITEM_DIE if self.gibson else roll.die, self.gibson or roll.count > 1, more)

    def decided_elsewhere(self, match: Match, bonus: tuple[Modifier, ...]) -> Frames:
        world, hacker, terminal = match.world, self.actor, self.target
        brought, security = standing(world, hacker) or Standing(), world.get(terminal, Terminal).security
        own = brought.skill or netcat_of(world, hacker).skill
        skills = tuple(skill for skill in Skill if skill is own or Kit[skill.name] in brought.kit)
        commands = tuple(on_offer(world, hacker, terminal))
        is_taken = any(each.downloaded for _, each in world.all(Netcat))
        has_file = standing(world, hacker) is not None and security > 0 and not is_taken
        terms = DiveTerms(security, self.cycles(world, bonus), False, brought.firewall, skills, commands, has_file)
        world.drop(hacker, Rattled)
        if self.gibson:
            use_up(world, hacker, Item.GIBSON)
        match.emit(Dived(hacker, terminal, security, terms.cycles, has_file))
        picks = world.get(hacker, Agent).protocol is Protocol.SPLICER and own is None
        choice = tuple(skill for skill in Skill if picks and skill not in skills)
        names = name(world, hacker), name(world, terminal)
        return [DiveRequest(terms, Surfacing(self, bool(choice)), Side.AGENTS.name, *names, True, choice)]


def dive_for(command: Command) -> DeepDive | None:
    """The dive that could stand in for a roll, legal or not."""
    match command:
        case Hack(actor, die, Cap.BLACK_HAT, target):
            return DeepDive(actor, die, target)
        case UseItem(actor, die, Item.GIBSON, target):
            return DeepDive(actor, die, target, gibson=True)
    return None


@record("skirmish_dive.surfacing")
class Surfacing(DiveCaller):
    dive: DeepDive
    picks_skill: bool = False

    def returned(self, match: Match, result: DiveResult) -> Frames:
        world, hacker, terminal = match.world, self.dive.actor, self.dive.target
        netcat, paydata = netcat_of(world, hacker), sum(result.files)
        netcat = replace(netcat, destroyed=result.netcat_lost, downloaded=netcat.downloaded + paydata)
        world.put(hacker, replace(netcat, skill=result.skills[-1]) if self.picks_skill else netcat)
        match.emit(Surfaced(hacker, terminal, result.won, result.netcat_lost, paydata))
        if result.netcat_lost:
            make_noise(match, hacker, Cause.NETCAT)
        if result.won:
            world.put(terminal, Cracked())
            return [Succeed(self.dive.hack, False), *(run_command(hacker, terminal, k) for k in result.commands)]
        wounds = world.get(hacker, Wounds)
        return [Fail(self.dive.hack), *[Wound(hacker, terminal)] * min(result.wounds, wounds.limit - wounds.taken)]
