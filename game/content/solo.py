"""The solo run as a mode of the library, its bots, and the side jobs that it offers other modes."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from pathlib import Path

from game.content.book_pictures import Pictures
from game.content.bots import diving, play_out, random_bot
from game.content.library import Findings, Listing, files
from game.content.simulation import Figure, GameResult, Simulation, games_from
from game.engine.codec import digest
from game.engine.machine import Match
from game.paths import data_root
from game.rules.contracts.side_job import SideJob
from game.rules.dive import bots as divers
from game.rules.solo import campaign_bridge
from game.rules.solo.book import Book
from game.rules.solo.bots import expert, naive
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.parser import SIZE_LIMIT, Reading, read
from game.rules.solo.start import match_from, new_match
from game.rules.solo.state import HERO, Bookmark, Result, Run, in_book
from game.session.session import Bot, Label, Save, Session
from game.tiled.model import MapError
from game.translation import tr

FOLDER = "books"
SUFFIX = ".txt"
SUFFIXES = (SUFFIX, ".md")
FIRST_BOOK = "dead-letter"
LONGEST_RUN = 20_000
"""Steps. A book's conditions can shut a bot in a loop, and that counts as a loss."""


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": random_bot,
    "naive": lambda seed: diving(naive.choose, divers.naive),
    "expert": lambda seed: diving(expert.choose, divers.expert),
}
"""Each answers every prompt for as long as `in_side_job` holds, those of a book's dives among them."""


def _shipped() -> Path:
    return data_root() / "maps" / FOLDER


def _reading(path: Path, pictures: Pictures) -> Reading:
    if not os.path.isfile(path):
        return Reading(None, (tr("there is no such file"),), ())
    try:
        with path.open("rb") as file:
            is_shipped = path.resolve().parent == _shipped().resolve()
            return read(file.read(SIZE_LIMIT + 1), path.stem, pictures.find, offers_side_jobs=is_shipped)
    except OSError as error:
        return Reading(None, (tr("it cannot be read: {strerror}", strerror=error.strerror),), ())


def reading(path: Path) -> Reading:
    return _reading(path, Pictures(path.resolve().parent))


def picture_files(path: Path) -> dict[str, Path]:
    """The picture files that a book uses, each by its name as the book writes it. Raises MapError.

    A name is a path from the book's folder. None of the game's own art is among them.
    """
    book, errors, _ = _reading(path, pictures := Pictures(path.resolve().parent))
    if book is None:
        raise MapError(path, *errors)
    return pictures.found


def load(path: Path) -> Book:
    """Read a book, or raise MapError."""
    book, errors, _ = reading(path)
    if book is None:
        raise MapError(path, *errors)
    return book


@cache
def side_jobs() -> tuple[SideJob, ...]:
    """The acts of the shipped book, in order."""
    return campaign_bridge.side_jobs(load(_shipped() / f"{FIRST_BOOK}{SUFFIX}"))


def in_side_job(match: Match) -> bool:
    return in_book(match.world) and match.world.get(HERO, Run).side_job is not None


def books() -> dict[str, Path]:
    return files(_shipped(), FOLDER, SUFFIXES)


def listings() -> list[Listing]:
    found = ((name, path, reading(path).book) for name, path in books().items())
    return [Listing(name, "solo", book.title if book else name, path=path) for name, path, book in found]


def claims(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def check(path: Path) -> Findings:
    _, errors, warnings = reading(path)
    return Findings(errors, warnings)


def new_session(book: Book, start: Sheet | Bookmark, seed: int) -> Session:
    if isinstance(start, Sheet):
        return Session(Label("solo", book.title), new_match(book, start, seed), {})
    session = Session(Label("solo", book.title), match_from(book, start, seed), {})
    # Its first page is opened at once, since there are no abilities to buy before it.
    session.step()
    return session


@dataclass(frozen=True)
class PlayedBook(GameResult):
    ending: str
    sections: int


def play_game(book: Book, bot: str, seed: int) -> PlayedBook:
    return play_on(new_match(book, Sheet(), seed), bot, seed)


def play_on(match: Match, bot: str, seed: int) -> PlayedBook:
    book = match.world.get(HERO, Book)
    for _ in islice(play_out(match, BOTS[bot](seed)), LONGEST_RUN):
        pass
    result, sections = match.world.find(HERO, Result), len(match.world.get(HERO, Run).read)
    ending = tr("Stalled") if result is None else tr("Dead")
    if result and result.ending:
        ending = book.numbered[result.ending].title or tr("Section {ending}", ending=result.ending)
    # The book is the same in every game, and is most of the state.
    match.world.put(HERO, replace(book, sections=(), cover_picture=""))
    return PlayedBook(result is not None and result.won, digest(match.snapshot()), ending, sections)


def _figures(played: Sequence[GameResult]) -> list[Figure]:
    games = [game for game in played if isinstance(game, PlayedBook)]
    return [
        Figure("mean_sections", "Mean sections read", round(sum(game.sections for game in games) / len(games), 1)),
        Figure("endings", "Endings", dict(Counter(game.ending for game in games).most_common())),
    ]


def simulation(listing: Listing, bot: str) -> Simulation:
    assert listing.path is not None
    return Simulation(partial(play_game, load(listing.path), bot), _figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    return Simulation(games_from(save.snapshot, play_on, bot), _figures)
