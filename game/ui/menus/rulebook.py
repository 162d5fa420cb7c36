"""The rulebook: contents at the left, the chapter or the search's finds at the right."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.content.rulebook import Entry, Passage, entries, has_entry
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.page import heading, page
from game.ui.kit.scroll import Scroll
from game.ui.kit.text_field import Field
from game.ui.menus.naming import Naming
from game.ui.render.gui import Gui
from game.ui.render.layout import centred, columns, is_narrow
from game.ui.render.theme import CYAN, DIM, GOLD, LINE, MUTED, RAISED, TEXT
from game.ui.scene import Scene

MEASURE = 940
USUAL_ENTRY = 240
BOOK_ROW = 38
CHAPTER_ROW = 54
SCROLLS = {pygame.K_UP: -70, pygame.K_DOWN: 70, pygame.K_PAGEUP: -600, pygame.K_PAGEDOWN: 600}


class Rulebook(Scene):
    takes_text = True

    def __init__(self, app: App, book: str = "") -> None:
        super().__init__(app)
        places = _contents()
        own = [chapter for chapter in places if chapter[0] == (book or entries()[0].book)]
        self.chapter = own[0]
        self.search, self._contents, self._text = (
            Field(prompt=tr("Search the rules")),
            Scroll("contents"),
            Scroll("text"),
        )
        self._contents.show(places[own[0]] - BOOK_ROW, places[own[-1]] + CHAPTER_ROW)
        self._heights: dict[object, float] = {}

    @classmethod
    def at(cls, app: App, title: str) -> "Rulebook | None":
        """Open at the entry of that title, if there is one."""
        if not has_entry(title):
            return None
        page = cls(app)
        page._search_for(title)
        return page

    def typed(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in SCROLLS:
            self._text.by(SCROLLS[event.key])
            return True
        before, taken = self.search.text, self.search.typed(event)
        if self.search.text != before:
            self._text.offset = 0
        return taken

    def _search_for(self, words: str) -> None:
        self.search.offer(words)
        self._text.offset = 0

    def _ask(self) -> None:
        """Open the on-screen keyboard, for a gamepad."""
        if self.app.devices.current.pad:
            search = self.search
            self.app.open(Naming(self.app, tr("Search the rules"), search.text, search.longest, self._search_for))

    def _turn_to(self, chapter: tuple[str, str]) -> None:
        self.chapter = chapter
        self._search_for("")

    def draw(self, g: Gui) -> None:
        room, query = page(g, tr("RULES"), self.back), self.search.text.strip()
        left, sheet = columns(centred(room, MEASURE + 520), *((4, 300) if is_narrow(g) else (20, 400)), 0)
        self.search.draw(g, (*left.topleft, left.w - 16, 54))
        g.control("search", (*left.topleft, left.w - 16, 54), self._ask)
        self._contents.draw(g, (left.x, left.y + 70, left.w, left.h - 70), partial(self._draw_contents, g))
        g.panel(sheet, cut=16)
        found = [e for e in entries() if (e.mentions(query) if query else (e.book, e.chapter) == self.chapter)]
        found.sort(key=partial(_relevance, query.casefold()), reverse=True)
        margin = 20 if is_narrow(g) else 44
        text = FRect(sheet.x + margin, sheet.y + margin // 2 - 2, sheet.w - margin - 16, sheet.h - margin + 4)
        self._text.draw(g, text, partial(self._draw_entries, g, found))

    def _draw_contents(self, g: Gui, area: FRect) -> float:
        book = ""
        for chapter, down in _contents().items():
            row = FRect(area.x, area.y + down, area.w, CHAPTER_ROW - 6)
            if chapter[0] != book:
                book = chapter[0]
                heading(g, book.upper(), row.x + 4, row.y - 30)
            chosen, turn = chapter == self.chapter and not self.search.text, partial(self._turn_to, chapter)
            button(g, f"chapter {': '.join(chapter)}", row, chapter[1], turn, chosen=chosen, size=19)
        return row.y + CHAPTER_ROW

    def _draw_entries(self, g: Gui, found: Sequence[Entry], area: FRect) -> float:
        y, width = area.y + 6, min(area.w, MEASURE)
        if not found:
            return g.paragraph(tr("No rule mentions that."), area.topleft, width, 22, MUTED)
        for entry in found:
            # A short search finds most of the book, which is far too much to lay out in one frame.
            key = entry.book, entry.chapter, entry.title, g.scale, width
            if -self._heights.get(key, math.inf) < y < 2 * g.rect.h:
                self._heights[key] = _entry(g, entry, area.x, y, width) - y
            y += self._heights.get(key, USUAL_ENTRY)
        return y


def _contents() -> dict[tuple[str, str], int]:
    """Each book's chapters, and how far down the contents each is."""
    places, y, book = {}, 0, ""
    for chapter in dict.fromkeys((entry.book, entry.chapter) for entry in entries()):
        y, book = y + BOOK_ROW * (chapter[0] != book), chapter[0]
        places[chapter], y = y, y + CHAPTER_ROW
    return places


def _entry(g: Gui, entry: Entry, x: float, y: float, width: float) -> float:
    end = g.text(entry.title, (x, y + 22), 28, CYAN, "head", fit=width).right
    if end + g.width(entry.rules, 16, "head") + 12 > x + width:
        y += 28
    g.text(entry.rules, (x + width, y + 24), 16, DIM, "head", "midright")
    y += 48
    for passage in entry.passages:
        y = (_table if passage.rows else _paragraph)(g, passage, x, y, width) + 12
    return y + 18


def _relevance(query: str, entry: Entry) -> tuple[bool, bool, int]:
    title, mentions = entry.title.casefold(), sum(each.text.casefold().count(query) for each in entry.passages)
    return title == query, query in title, mentions if query else 0


def _paragraph(g: Gui, passage: Passage, x: float, y: float, measure: float) -> float:
    if not passage.ours:
        return g.paragraph(passage.text, (x, y), measure, 22)
    g.text(tr("OUR RULING"), (x + 18, y + 10), 14, GOLD, "head")
    end = g.paragraph(passage.text, (x + 18, y + 22), measure - 18, 21, MUTED)
    g.fill((x, y, 3, end - y), GOLD)
    return end


def _table(g: Gui, passage: Passage, x: float, y: float, measure: float) -> float:
    widths = [
        min(max(g.width(cell, 20) for cell in column), 500) + 44 for column in zip(*passage.rows, strict=False)
    ]
    if sum(widths) > measure:
        # Each column keeps room for its longest word, if all can, and the rest gives way in proportion.
        least = [
            max(g.width(word, 20) for cell in column for word in cell.split() or [""]) + 22
            for column in zip(*passage.rows, strict=False)
        ]
        least = least if sum(least) < measure else [0] * len(least)
        share = (measure - sum(least)) / (sum(widths) - sum(least))
        widths = [low + (width - low) * share for low, width in zip(least, widths, strict=True)]
    for index, row in enumerate(passage.rows):
        height = max(g.height(cell, width - 20, 20) for cell, width in zip(row, widths, strict=False)) + 12
        if index == 0:
            g.fill((x, y, sum(widths), height), RAISED)
        for k, (cell, width) in enumerate(zip(row, widths, strict=False)):
            g.paragraph(cell, (x + 12 + sum(widths[:k]), y + 6), width - 20, 20, TEXT if index else MUTED)
        y += height
        g.fill((x, y, sum(widths), 1), LINE)
    return y
