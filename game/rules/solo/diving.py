"""A section that hands the hero to the deep dive (S48)."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match
from game.engine.world import World
from game.rules.contracts.dive import DiveCaller, DiveRequest, DiveResult, DiveTerms
from game.rules.solo.book import Dive
from game.rules.solo.constants import DIVE_CYCLES, HACKING_DEVICE_CYCLES
from game.rules.solo.hero.inventory import OutOfCombatPrompt, put_sheet
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import Onward
from game.rules.solo.reading import Die, prompt_for
from game.rules.solo.state import HERO, Run, section_of, sheet_of
from game.rules.solo.terms import Ability, Exit, Health
from game.translation import tr


def cycles(sheet: Sheet) -> int:
    return HACKING_DEVICE_CYCLES if Ability.HACKING_DEVICE in sheet.abilities else DIVE_CYCLES


@record("solo.surfacing")
class Surfacing(DiveCaller):
    dive: Dive

    def returned(self, match: Match, result: DiveResult) -> Frames:
        if result.wounds:
            put_sheet(match, sheet_of(match.world).hurt(result.wounds))
        if sheet_of(match.world).health is Health.DEAD:
            return [Die()]
        return [Onward(Exit.WON, self.dive.win) if result.won else Onward(Exit.FAILED, self.dive.lose)]


@record("solo.jack_in")
class JackIn(Command):
    pass


@record("solo.jacking")
class Jacking(OutOfCombatPrompt):
    dive: Dive

    def ways(self, world: World) -> Iterator[Command]:
        yield JackIn()

    def go(self, match: Match, command: Command) -> Frames:
        terms = DiveTerms(self.dive.security, cycles(sheet_of(match.world)))
        system = section_of(match.world).title or tr("Unknown system")
        run = match.world.get(HERO, Run)
        return [DiveRequest(terms, Surfacing(self.dive), run.seat, run.name, system, offers_link=True)]


@prompt_for.register
def _jacking(way: Dive) -> Jacking:
    return Jacking(way)
