"""The list of a book's endings, found and not."""

from collections.abc import Collection

from pygame import FRect

from game.rules.solo.book import Book, End, Section
from game.translation import tr
from game.ui.kit.page import heading
from game.ui.modes.solo.words import title_of
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOOD, SHOT, TEXT

ROW = 40


def colour_of(ending: Section) -> str:
    return GOOD if isinstance(ending.way, End) and ending.way.won else SHOT


def height(book: Book) -> float:
    return 34 + (len(book.endings) + 1) // 2 * ROW


def draw(g: Gui, book: Book, found: Collection[int], area: FRect) -> float:
    """Returns the y at which the list ends."""
    count = sum(ending.number in found for ending in book.endings)
    top = heading(
        g, tr("ENDINGS FOUND: {found} OF {endings}", found=count, endings=len(book.endings)), *area.topleft
    )
    for k, ending in enumerate(book.endings):
        x, y, is_found = area.x + k % 2 * area.w / 2, top + 20 + k // 2 * ROW, ending.number in found
        colour = colour_of(ending) if is_found else DIM
        g.icon({GOOD: "tick", SHOT: "cross", DIM: "lock"}[colour], (x + 12, y), 18, colour)
        words = ending.title or title_of(ending) if is_found else tr("Not yet found")
        g.text(words, (x + 38, y), 22, TEXT if is_found else DIM, fit=area.w / 2 - 50)
    return area.y + height(book)
