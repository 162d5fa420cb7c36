"""Reading a section, with its effects and its rest, and closing the book."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Prompt, Refusal, Step
from game.engine.world import World, amend
from game.rules.solo import book
from game.rules.solo.book import Book, Dive, Effect, End, Fight, Line
from game.rules.solo.constants import MOST_PAYDATA
from game.rules.solo.events import Ended, Entered, Rose
from game.rules.solo.hero.inventory import gain, lose, pay, put_sheet
from game.rules.solo.state import (
    HERO,
    Bookmark,
    Page,
    ReaderPrompt,
    Result,
    Run,
    Visit,
    clear_fight,
    sheet_of,
    unmet,
)
from game.rules.solo.terms import Health, Score, Why


@singledispatch
def prompt_for(way: object) -> Prompt:
    """The question that a section ends on. The module of each kind of ending registers its own."""
    raise NotImplementedError(f"no prompt is registered for {way}")


def enter(match: Match, number: int, lead: tuple[Line, ...] = ()) -> Frames:
    """Open a section. `lead` are the lines of the choice that was taken."""
    world = match.world
    pages, run = world.get(HERO, Book), world.get(HERO, Run)
    section = pages.numbered[number]
    if section.act and run.is_won_at(section):
        _follow(match, lead)
        return [Die()] if _is_dead(world) else end(match, End(True, section.act.paydata, section.act.noisy))
    clear_fight(world)
    if section.act and section.act != run.act:
        run = replace(run, act=section.act, spoils=book.Spoils(), bookmark=_bookmark(world, section.act, lead))
    world.put(HERO, Page(number), replace(run, read=(*run.read, number)))
    match.emit(Entered(number))
    led = [lead[k].effect for k in _follow(match, lead)]
    followed = _follow(match, section.lines)
    visit = Visit(
        tuple(effect.text for effect in led if isinstance(effect, book.Prose)),
        tuple(k for k in followed if isinstance(section.lines[k].effect, book.Prose)),
    )
    amend(world, HERO, Run, visits=(*run.visits, visit))
    if _is_dead(world):
        return [Die()]
    effects = [*led, *(section.lines[k].effect for k in followed)]
    if not isinstance(section.way, Fight | Dive) and not any(isinstance(each, book.Damage) for each in effects):
        put_sheet(match, sheet_of(world).rested(pages.extras.healing))
    return end(match, section.way) if isinstance(section.way, End) else [prompt_for(section.way)]


def _is_dead(world: World) -> bool:
    return sheet_of(world).health is Health.DEAD


def _bookmark(world: World, act: book.Act, lead: tuple[Line, ...]) -> Bookmark | None:
    """The run as it stands, unless it is a side job or has only just begun."""
    run = world.get(HERO, Run)
    if run.side_job is not None or not run.read:
        return None
    return Bookmark(act.number, sheet_of(world), run.began_with, run.place, run.flags, run.read, run.visits, lead)


def _follow(match: Match, lines: tuple[Line, ...]) -> list[int]:
    """Carry out the lines whose conditions hold, and return which they were."""
    followed = []
    for k, line in enumerate(lines):
        # The dead still read to the end of the page, but nothing more happens to them.
        acts = not _is_dead(match.world) or isinstance(line.effect, book.Prose)
        if acts and not unmet(match.world, line.conditions):
            _apply(match, line.effect)
            followed.append(k)
    return followed


def _apply(match: Match, effect: Effect) -> None:
    world = match.world
    page, sheet = world.get(HERO, Page), sheet_of(world)
    match effect:
        case book.Prose(text):
            world.put(HERO, replace(page, prose=(*page.prose, text)))
        case book.Shop(stock):
            world.put(HERO, replace(page, stock=tuple({each.slug: each for each in page.stock + stock}.values())))
        case book.Give(thing):
            gain(match, thing)
        case book.Take(thing):
            lose(match, thing.slug)
        case book.Damage(levels):
            put_sheet(match, sheet.hurt(levels))
        case book.Heal(levels):
            put_sheet(match, sheet.healed(levels))
        case book.Pay(skill, credits):
            pay(match, skill, credits)
        case book.Place(name):
            amend(world, HERO, Run, place=name)
        case book.Spoils(paydata, noisy):
            spoils = world.get(HERO, Run).spoils
            amend(world, HERO, Run, spoils=book.Spoils(spoils.paydata + paydata, spoils.noisy or noisy))
        case book.Flag(name, raised):
            flags = set(world.get(HERO, Run).flags)
            amend(world, HERO, Run, flags=tuple(sorted(flags | {name} if raised else flags - {name})))


@record("solo.die")
class Die(Step):
    def run(self, match: Match) -> Frames:
        return _close(match, End(won=False, noisy=True), None)


@record("solo.raise")
class Raise(Command):
    score: Score


@record("solo.rising")
class Rising(ReaderPrompt):
    """The prompt at which a hero who has won a book for the first time raises a score (S8)."""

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
    """End the run.

    A win carries the sheet on, rested (S8). Anything else gives back the one that the book began with (S9).
    """
    world, run = match.world, match.world.get(HERO, Run)
    sheet = sheet_of(world).healed(Health.DEAD) if how.won else run.began_with
    paydata = min(how.paydata + run.spoils.paydata, MOST_PAYDATA) if how.won else 0
    world.put(HERO, Result(how.won, paydata, how.noisy or run.spoils.noisy, sheet, ending))
    match.emit(Ended(how.won))
    return []
