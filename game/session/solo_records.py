"""What is kept of the solo run between books: winning sheets, the sections and endings found, and bookmarks."""

from dataclasses import replace
from pathlib import Path

from game.engine.codec import Record, record
from game.engine.world import World
from game.paths import user_root
from game.rules.solo.book import Book
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, Bookmark, Result, Run


@record("solo.shelf")
class SoloRecords(Record):
    """What the player has kept from gamebooks.

    `sheets` are newest first. Each of `endings` is a book's title and a section.
    """

    sheets: tuple[Sheet, ...] = ()
    endings: tuple[tuple[str, int], ...] = ()
    read: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """For each title, the sections that any run has opened."""
    bookmarks: tuple[tuple[str, Bookmark], ...] = ()
    """For each title, the newest at each act."""

    def sections_read(self, title: str) -> set[int]:
        return {*dict(self.read).get(title, ()), *(number for book, number in self.endings if book == title)}

    def bookmarks_in(self, book: Book) -> list[Bookmark]:
        found = (mark for title, mark in self.bookmarks if title == book.title and mark.act in book.acts)
        return sorted(found, key=lambda mark: mark.act)

    def reading(self, title: str, run: Run) -> "SoloRecords":
        """The records, with a run's sections and its bookmark."""
        read = dict(self.read) | {title: tuple(sorted({*self.sections_read(title), *run.read}))}
        marks = {(book, mark.act): (book, mark) for book, mark in self.bookmarks}
        marks |= {(title, run.bookmark.act): (title, run.bookmark)} if run.bookmark else {}
        return replace(self, read=tuple(read.items()), bookmarks=tuple(marks.values()))

    def after(self, world: World) -> "SoloRecords":
        """A sheet that has won takes the place of the one that it began as (S8)."""
        result, sheets = world.get(HERO, Result), self.sheets
        if result.won:
            replaced = result.sheet, world.get(HERO, Run).began_with
            sheets = (result.sheet, *(sheet for sheet in sheets if sheet not in replaced))
        found = [(world.get(HERO, Book).title, result.ending)] if result.ending else []
        return replace(self, sheets=sheets, endings=tuple(dict.fromkeys((*self.endings, *found))))


def solo_records_file() -> Path:
    return user_root() / "solo.json"
