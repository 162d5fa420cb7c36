"""The bookshelf: which book, and with which sheet."""

from functools import partial

from pygame import FRect

from game.content import solo
from game.paths import user_root
from game.rules.solo.book import Book
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.parser import Reading
from game.rules.solo.state import Bookmark
from game.session.solo_records import SoloRecords, solo_records_file
from game.translation import is_translated, tr, tr_plural
from game.ui.app import App
from game.ui.input import button_names
from game.ui.kit.buttons import button, plate, switch
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.page import corner, heading, page
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo import endings, prose
from game.ui.modes.solo.book_map import BookMap
from game.ui.modes.solo.picture import illustration
from game.ui.modes.solo.runs import begin
from game.ui.modes.solo.words import tip
from game.ui.render.gui import Gui
from game.ui.render.layout import across, is_compact
from game.ui.render.theme import CYAN, GOLD, MUTED, SHOT, TEXT
from game.ui.scene import Scene

ROW = 84


def _name_of(start: Sheet | Bookmark) -> str:
    if isinstance(start, Bookmark):
        return tr("Bookmark: act {number}, {health}", number=start.act, health=start.sheet.health)
    return tr("Veteran of {items}", items=", ".join(start.books)) if start.books else tr("A new agent")


class Bookshelf(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen, self.is_original = solo.FIRST_BOOK, False
        self.start: Sheet | Bookmark = Sheet()
        self._scrolls = {name: Scroll(name) for name in ("books", "about", "sheets")}
        self._continue, self._panes = ContinueButton(app, "solo"), Panes()
        self.shown()

    def shown(self) -> None:
        self._continue.refresh()
        self.readings = {name: solo.reading(path) for name, path in solo.books().items()}
        self.shelf = self.app.files.load(solo_records_file(), SoloRecords())
        self._choose(self.chosen if self.chosen in self.readings else solo.FIRST_BOOK)

    def _choose(self, name: str) -> None:
        self.chosen = name
        if self.start not in self._starts:
            self.start = next(iter(self.shelf.sheets), Sheet()) if isinstance(self.start, Sheet) else Sheet()

    @property
    def _starts(self) -> tuple[Sheet | Bookmark, ...]:
        book = self.readings[self.chosen].book
        return Sheet(), *self.shelf.sheets, *(self.shelf.bookmarks_in(book) if book else ())

    def _begin(self) -> None:
        # The book may have been saved again since it was listed.
        chosen = self.chosen
        self.shown()
        if chosen == self.chosen and (book := self.readings[chosen].book):
            self.app.open(begin(self.app, book.with_original_rules() if self.is_original else book, self.start))

    def draw(self, g: Gui) -> None:
        room, width = page(g, tr("SOLO RUN"), self.back), across(g, 480, 400)
        place = corner(g, 270) if is_compact(g) else FRect(room.right - width, room.bottom - 72, width, 72)
        self._continue.draw(g, (place.w + 8) * is_compact(g))
        panes = (
            Pane("books", tr("BOOKS"), self._draw_shelf, across(g, 440, 340), 300, stays=True),
            Pane("about", tr("THE BOOK"), self._draw_book, 0, 600),
            Pane("heroes", tr("WHO YOU PLAY"), self._draw_hero, width, 400),
        )
        self._panes.draw(g, room, panes, 20)
        why = "" if self.readings[self.chosen].book else tr("This book has faults to mend.")
        button(g, "open", place, tr("OPEN THE BOOK"), self._begin, key="confirm", primary=True, why=why, size=26)

    def _draw_shelf(self, g: Gui, box: FRect) -> None:
        folder = user_root() / solo.FOLDER
        words = button_names.for_device(
            tr(
                "To add your own, put a {suffix} file in {user_root}, or drop it on this window.",
                suffix=solo.SUFFIX,
                user_root=folder,
            ),
            tr("To add your own, put a {suffix} file in {folder}.", suffix=solo.SUFFIX, folder=folder),
        )
        top, note = heading(g, tr("BOOKS"), *box.topleft), box.bottom - 72 - g.height(words, box.w - 16, 18)
        self._scrolls["books"].draw(g, (box.x, top, box.w, note - top - 8), partial(self._books, g))
        g.paragraph(words, (box.x, note), box.w - 16, 18, MUTED)
        button(g, "look again", (box.x, box.bottom - 60, box.w - 16, 60), tr("LOOK AGAIN"), self.shown, icon="redo")

    def _draw_book(self, g: Gui, box: FRect) -> None:
        g.panel(box)
        area = box.inflate(-40, -24 if is_compact(g) else -56).move(8, 0)
        self._scrolls["about"].draw(g, area, partial(self._about, g, self.readings[self.chosen]))

    def _draw_hero(self, g: Gui, box: FRect) -> None:
        top, foot = heading(g, tr("WHO YOU PLAY"), *box.topleft), box.bottom - (52 if is_compact(g) else 136)
        area = box.x, top, box.w + 16 * (not is_compact(g)), foot - 18 - top
        self._scrolls["sheets"].draw(g, area, partial(self._heroes, g))
        row, change = (box.x, foot, box.w, 52), partial(setattr, self, "is_original")
        switch(g, "original rules", row, tr("Original rules only"), self.is_original, change, tip("Original rules"))

    def _books(self, g: Gui, area: FRect) -> float:
        for k, (name, (book, errors, _)) in enumerate(self.readings.items()):
            row = FRect(area.x, area.y + 2 + k * ROW, area.w, ROW - 8)
            plate(
                g,
                row,
                g.control(f"book {name}", row, partial(self._choose, name)),
                chosen=name == self.chosen,
            )
            g.text(book.title if book else name, (row.x + 18, row.y + 26), 24, TEXT, "head", fit=row.w - 36)
            words = (
                tr_plural("{count} section", "{count} sections", len(book.sections))
                if book
                else tr_plural("{count} fault", "{count} faults", len(errors))
            )
            g.text(words, (row.x + 18, row.y + 54), 18, MUTED if book else SHOT)
        return area.y + len(self.readings) * ROW

    def _about(self, g: Gui, reading: Reading, area: FRect) -> float:
        book, errors, warnings = reading
        if book is None:
            return g.paragraph(
                "\n".join((tr("This book cannot be played yet."), "", *errors)), area.topleft, area.w, 22, SHOT
            )
        side = min(area.w // 16 * 8 + 40, 480) if area.w > 620 else 180
        frame = FRect(area.topleft, (side, side * 7 / 8))
        illustration(g, frame, book.cover(None))
        x, width = frame.right + 28, area.w - frame.w - 28
        y = g.paragraph(book.title, (x, area.y), width, 40, GOLD, "head") + 10
        if is_translated() and self.chosen == solo.FIRST_BOOK:
            y = g.paragraph(tr("This book is in English."), (x, y), width, 20, CYAN, "bold") + 10
        y = prose.draw(g, book.blurb, 24, FRect(x, y, width, 0))
        found = {number for title, number in self.shelf.endings if title == book.title}
        y = endings.draw(g, book, found, FRect(area.x, max(y, frame.bottom) + 30, area.w, 0)) + 16
        read = len(self.shelf.sections_read(book.title) & book.numbered.keys())
        label = tr("MAP: {read} OF {sections} SECTIONS READ", read=read, sections=len(book.sections))
        why = "" if read else tr("Nothing has been read yet.")
        show = partial(self._open_map, book)
        button(g, "open map", (area.x, y, min(area.w, 460), 52), label, show, icon="link", why=why)
        return g.paragraph("\n".join(warnings), (area.x, y + 68), area.w, 19, GOLD) if warnings else y + 52

    def _open_map(self, book: Book) -> None:
        self.app.open(BookMap(self.app, book, self.shelf))

    def _heroes(self, g: Gui, area: FRect) -> float:
        y = area.y + 2
        for k, start in enumerate(self._starts):
            sheet = start if isinstance(start, Sheet) else start.sheet
            scores = tr(
                "Attack {attack} · Defence {defence} · {skill} skill · {credits} credits",
                attack=sheet.attack,
                defence=sheet.defence,
                skill=sheet.skill,
                credits=sheet.credits,
            )
            words = (
                f"{scores}\n{', '.join([*map(str, sheet.abilities), *(tr(thing.name) for thing in sheet.things)])}"
            )
            row = FRect(area.x, y, area.w, 62 + g.height(words, area.w - 36, 18))
            plate(
                g,
                row,
                g.control(f"sheet {k}", row, partial(setattr, self, "start", start)),
                chosen=start == self.start,
            )
            g.text(
                _name_of(start),
                (row.x + 18, y + 28),
                22,
                TEXT,
                "head",
                fit=row.w - 36,
            )
            g.paragraph(words, (row.x + 18, y + 48), row.w - 36, 18, MUTED)
            y = row.bottom + 8
        advice = "" if self.shelf.sheets else tr("Win a book, and its sheet waits here for the next.")
        return g.paragraph(advice, (area.x, y + 6), area.w, 19, MUTED)
