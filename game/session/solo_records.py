"""What is kept of the solo run between books: the sheets that have won, and the endings that have been found."""

from pathlib import Path

from game.engine.codec import Record, record
from game.engine.world import World
from game.paths import user_root
from game.rules.solo.book import Book
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, Result, Run


@record("solo.shelf")
class SoloRecords(Record):
    """What the player has kept from gamebooks.

    `sheets` are newest first. Each of `endings` is a book's title and a section.
    """

    sheets: tuple[Sheet, ...] = ()
    endings: tuple[tuple[str, int], ...] = ()

    def after(self, world: World) -> "SoloRecords":
        """A sheet that has won takes the place of the one that it began as (S8)."""
        result, sheets = world.get(HERO, Result), self.sheets
        if result.won:
            replaced = result.sheet, world.get(HERO, Run).began_with
            sheets = (result.sheet, *(sheet for sheet in sheets if sheet not in replaced))
        found = [(world.get(HERO, Book).title, result.ending)] if result.ending else []
        return SoloRecords(sheets, tuple(dict.fromkeys((*self.endings, *found))))


def solo_records_file() -> Path:
    return user_root() / "solo.json"
