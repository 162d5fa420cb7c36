"""Opening a book: the sheet that goes in, and the abilities bought before the first section."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.dice import Dice
from game.engine.machine import Command, Frames, Match, Refusal
from game.engine.world import World
from game.rules.solo import diving, sections  # noqa: F401 (the import registers their prompts)
from game.rules.solo.book import Book, Prose
from game.rules.solo.combat import fight  # noqa: F401
from game.rules.solo.constants import PRICES
from game.rules.solo.events import Installed
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn, TurnTo
from game.rules.solo.state import HERO, Bookmark, ReaderPrompt, Run, sheet_of
from game.rules.solo.terms import Ability, Why


@record("solo.install")
class Install(Command):
    ability: Ability


@record("solo.refund")
class Refund(Command):
    ability: Ability


@record("solo.outfitting")
class Outfitting(ReaderPrompt):
    """The prompt at which abilities are bought before a book (S18)."""

    first: int

    def check(self, world: World, command: Command) -> Refusal | None:
        sheet = sheet_of(world)
        match command:
            case Install(ability) if ability in sheet.abilities:
                return Why.INSTALLED()
            case Install(ability):
                return Why.CREDITS(PRICES[ability]) if sheet.credits < PRICES[ability] else None
            case Refund(ability):
                new = ability in sheet.abilities and ability not in world.get(HERO, Run).began_with.abilities
                return None if new else Why.NO_REFUND()
        return None if isinstance(command, GoOn) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if not isinstance(command, Install | Refund):
            return [TurnTo(self.first)]
        sheet, on, price = sheet_of(match.world), isinstance(command, Install), PRICES[command.ability]
        abilities = tuple(each for each in Ability if (on if each is command.ability else each in sheet.abilities))
        match.world.put(
            HERO, replace(sheet, abilities=abilities, credits=sheet.credits + (-price if on else price))
        )
        match.emit(Installed(command.ability, on))
        return [self]

    def proposals(self, world: World) -> Iterator[Command]:
        yield GoOn()
        yield from map(Install, Ability)


def open_book(world: World, book: Book, run: Run) -> Outfitting:
    first, sheet = book.first(run.side_job), run.began_with
    # Whoever starts the story over has its clues still to find.
    fresh = tuple(each for each in sheet.carried if first != book.start or each.slug not in book.specials)
    world.put(HERO, book, replace(sheet, carried=fresh), replace(run, place=book.cover(run.side_job)))
    return Outfitting(first)


def _visits_fit(book: Book, bookmark: Bookmark) -> bool:
    """Whether every line that the bookmark's visits name is still a paragraph of its section."""
    for number, visit in zip(reversed(bookmark.read), reversed(bookmark.visits), strict=False):
        prose = {k for k, line in enumerate(book.numbered[number].lines) if isinstance(line.effect, Prose)}
        if not prose.issuperset(visit.lines):
            return False
    return True


def match_from(book: Book, bookmark: Bookmark, seed: int) -> Match:
    """The rest of the book, from the start of an act (S53). The book may have been edited since."""
    is_whole = all(number in book.numbered for number in bookmark.read)
    read = bookmark.read if is_whole else (book.start,)
    visits = bookmark.visits if is_whole and _visits_fit(book, bookmark) else ()
    run = Run(bookmark.began_with, place=bookmark.place, flags=bookmark.flags, read=read, visits=visits)
    return Match(
        World(((book, bookmark.sheet, run),)), [TurnTo(book.first(bookmark.act), bookmark.lines)], Dice(seed)
    )


def new_match(book: Book, sheet: Sheet, seed: int) -> Match:
    """The whole book. It ends with a `Result` on the hero."""
    world = World(((),))
    return Match(world, [open_book(world, book, Run(sheet))], Dice(seed))
