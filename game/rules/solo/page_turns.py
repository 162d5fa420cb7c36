"""Turning from one section to the next, and closing the book."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.solo.book import Book, End
from game.rules.solo.constants import MOST_PAYDATA
from game.rules.solo.events import Ended, Rose
from game.rules.solo.hero.inventory import OutOfCombatPrompt
from game.rules.solo.state import HERO, Page, ReaderPrompt, Result, Run, sheet_of
from game.rules.solo.terms import Exit, Health, Score, Why


@record("solo.turn_to")
class TurnTo(Step):
    section: int

    def run(self, match: Match) -> Frames:
        # A section leads to fights and tests, which lead back here.
        from game.rules.solo.sections import enter

        return enter(match, self.section)


@record("solo.go_on")
class GoOn(Command):
    pass


@record("solo.onward")
class Onward(OutOfCombatPrompt):
    """A fight, test or dive is over, and there is time to take stock."""

    exit: Exit
    section: int

    def ways(self, world: World) -> Iterator[Command]:
        yield GoOn()

    def go(self, match: Match, command: Command) -> Frames:
        return [TurnTo(self.section)]


@record("solo.die")
class Die(Step):
    def run(self, match: Match) -> Frames:
        return _close(match, End(won=False, noisy=True), None)


@record("solo.raise")
class Raise(Command):
    score: Score


@record("solo.rising")
class Rising(ReaderPrompt):
    """S9."""

    end: End

    def check(self, world: World, command: Command) -> Refusal | None:
        return None if isinstance(command, Raise) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Raise)
        world, sheet = match.world, sheet_of(match.world)
        attack, books = command.score is Score.ATTACK, (*sheet.books, world.get(HERO, Book).title)
        world.put(
            HERO, replace(sheet, attack=sheet.attack + attack, defence=sheet.defence + (not attack), books=books)
        )
        match.emit(Rose(command.score))
        return end(match, self.end)

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Raise, Score)


def end(match: Match, how: End) -> Frames:
    world = match.world
    whole_book = world.get(HERO, Run).side_job is None
    if how.won and whole_book and world.get(HERO, Book).title not in sheet_of(world).books:
        return [Rising(how)]
    return _close(match, how, world.get(HERO, Page).number)


def _close(match: Match, how: End, ending: int | None) -> Frames:
    """A win carries the sheet on, rested (S8). Anything else gives back the one that the book began with (S9)."""
    world, run = match.world, match.world.get(HERO, Run)
    sheet = sheet_of(world).healed(Health.DEAD) if how.won else run.began_with
    paydata = min(how.paydata + run.spoils.paydata, MOST_PAYDATA) if how.won else 0
    world.put(HERO, Result(how.won, paydata, how.noisy or run.spoils.noisy, sheet, ending))
    match.emit(Ended(how.won))
    return []
