"""An act of a book as a side job in another mode's match (S47)."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.contracts.side_job import SideJob, SideJobCaller, SideJobRequest, SideJobResult
from game.rules.solo.book import Book, Section, reached
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn
from game.rules.solo.start import open_book
from game.rules.solo.state import HERO, Page, ReaderPrompt, Result, Run, clear_fight
from game.rules.solo.terms import Why


def _pages(book: Book, first: Section) -> Book:
    """The act's own sections, and the bare heading of any act that it leads to."""
    own = {each.number: each for each in book.sections if each is first or not each.act}
    numbers = reached([first.number], {number: each.way.targets() for number, each in own.items()})
    sections = (own.get(number) or replace(book.numbered[number], lines=()) for number in sorted(numbers))
    return replace(book, sections=tuple(sections))


def side_jobs(book: Book) -> tuple[SideJob, ...]:
    acts = ((first.act, first) for _, first in sorted(book.acts.items()) if first.act)
    return tuple(
        SideJob(act.number, act.title or book.title, act.pitch, _pages(book, first)) for act, first in acts
    )


def answer(match: Match, request: SideJobRequest) -> Frames:
    book, sheet = request.job.pages, request.sheet or Sheet()
    assert isinstance(book, Book) and isinstance(sheet, Sheet)
    run = Run(sheet, request.job.act, request.seat, request.agent, request.figure)
    return [open_book(match.world, book, run), Closing(request.caller)]


@record("solo.closing")
class Closing(ReaderPrompt):
    """The frame beneath a whole side job, which keeps the last page open until it has been read."""

    caller: SideJobCaller

    def check(self, world: World, command: Command) -> Refusal | None:
        return None if isinstance(command, GoOn) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        world, end = match.world, match.world.get(HERO, Result)
        clear_fight(world)
        world.drop(HERO, Book, Sheet, Run, Page, Result)
        return [Return(self.caller, SideJobResult(end.won, end.paydata, end.noisy, end.ending is None, end.sheet))]

    def proposals(self, world: World) -> Iterator[Command]:
        yield GoOn()


@record("solo.return")
class Return(Step):
    caller: SideJobCaller
    result: SideJobResult

    def run(self, match: Match) -> Frames:
        return self.caller.returned(match, self.result)
