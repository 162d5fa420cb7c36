"""The map of the sections that have been read and the endings found, where any of them can be read again (S54)."""

from functools import partial
from itertools import pairwise

from pygame import FRect
from pygame import Vector2 as V

from game.rules.solo.book import Book, End, Prose, Section
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import Run
from game.session.solo_records import SoloRecords
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import plate
from game.ui.kit.page import heading, page
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.solo import endings, map_layout, prose
from game.ui.modes.solo.page import HEAD, draw_heading
from game.ui.modes.solo.words import act_title, title_of, typeset
from game.ui.render.gui import Gui
from game.ui.render.layout import across, is_compact
from game.ui.render.theme import CYAN, DIM, GOLD, MUTED, TEXT
from game.ui.scene import Scene

ROW = 76
NODE_HEIGHT = 50
ACT_GAP = 44


def prose_of(section: Section, run: Run | None, visit: int | None) -> list[str]:
    """The section as it was read on that page of the run, or else as a new agent would first find it."""
    if run and visit is not None and (kept := visit - len(run.read) + len(run.visits)) >= 0:
        lead, lines = run.visits[kept].lead, [section.lines[k] for k in run.visits[kept].lines]
    else:
        lead, lines = (), [line for line in section.lines if all(c.holds(Sheet(), ()) for c in line.conditions)]
    return [*lead, *(line.effect.text for line in lines if isinstance(line.effect, Prose))]


class BookMap(Scene):
    def __init__(self, app: App, book: Book, records: SoloRecords, run: Run | None = None, visit: int = -1) -> None:
        """Open the map. `visit` is the page of the run to show, counted as in `run.read`."""
        super().__init__(app)
        self.pages, self.run, self.route = book, run, run.read if run else ()
        is_whole = run is None or run.side_job is None
        self.read = {*self.route, *(records.sections_read(book.title) if is_whole else ())} & book.numbered.keys()
        self.found = {each.number for each in book.endings if (book.title, each.number) in records.endings}
        self.rows = map_layout.rows(book, self.read, book.first(run.side_job if run else None))
        self.links = map_layout.links(book, self.read)
        self.visit = visit % len(self.route) if self.route else None
        self.chosen = min(self.rows[0]) if self.visit is None else self.route[self.visit]
        self._scrolls = {name: Scroll(name) for name in ("map", "reread", "endings")}
        self._is_placed, self._panes = False, Panes()

    def _choose(self, number: int) -> None:
        self.visit = max((k for k, each in enumerate(self.route) if each == number), default=None)
        self.chosen, self._scrolls["reread"].offset = number, 0
        self._panes.show("page")

    def draw(self, g: Gui) -> None:
        room = page(g, tr("MAP OF {title}", title=self.pages.title.upper()), self.back)
        panes = [
            Pane("map", tr("MAP"), self._draw_map, 0, 800),
            Pane("page", tr("PAGE"), self._reread, across(g, 720, 600)),
        ]
        if is_compact(g):
            panes += [Pane("endings", tr("ENDINGS"), self._draw_endings)] * self._has_endings
            self._panes.draw_tabs(g, room, panes)
        else:
            self._panes.draw(g, room, panes, 20)

    @property
    def _has_endings(self) -> bool:
        return self.run is None or self.run.side_job is None

    def _draw_map(self, g: Gui, left: FRect) -> None:
        g.panel(left)
        words = tr("SECTIONS READ: {read} OF {sections}", read=len(self.read), sections=len(self.pages.sections))
        top = heading(g, words, left.x + 24, left.y + 18)
        legend = tr("Gold: this run. Arrow: it leads back. +2: two ways on are unread.")
        g.text(legend, (left.right - 24, left.y + 28), 19, MUTED, anchor="midright", fit=left.w - 340)
        area = FRect(left.x + 16, top + 6, left.w - 24, left.bottom - top - 18)
        if not self._is_placed:
            middle, self._is_placed = self._boxes(FRect((0, 0), area.size))[self.chosen].centery, True
            self._scrolls["map"].show(max(middle - area.h / 2, 0), middle + ROW * 2)
        self._scrolls["map"].draw(g, area, partial(self._graph, g, area))

    def _boxes(self, area: FRect) -> dict[int, FRect]:
        boxes, y, step = {}, area.y + 6, area.w / map_layout.WIDEST_ROW
        for row in self.rows:
            y += ACT_GAP * any(self.pages.numbered[number].act for number in row)
            for number, column in row.items():
                boxes[number] = FRect(area.centerx + (column - 0.5) * step + 5, y, step - 10, NODE_HEIGHT)
            y += ROW
        return boxes

    def _graph(self, g: Gui, view: FRect, area: FRect) -> float:
        boxes, taken = self._boxes(area), set(pairwise(self.route))
        ways = [(source, target) for source, targets in self.links.items() for target in targets]
        for way in sorted(ways, key=lambda way: way in taken):
            source, target = (boxes[number] for number in way)
            # Ways back, and long ways that were not taken, would be a tangle.
            is_shown = source.y < target.y and (way in taken or self.chosen in way or target.y - source.y < 2 * ROW)
            if is_shown and source.union(target).colliderect(view):
                g.line(_path(source, target), GOLD if way in taken else DIM, 2)
            elif source.y >= target.y:
                g.icon("undo", (source.right - 14, source.bottom + 11), 13, GOLD if way in taken else DIM)
        for number, box in boxes.items():
            if box.inflate(0, 2 * ROW).colliderect(view):
                self._node(g, self.pages.numbered[number], box, area)
        return max(box.bottom for box in boxes.values()) + 8

    def _node(self, g: Gui, section: Section, box: FRect, area: FRect) -> None:
        number = section.number
        if section.act:
            g.text(act_title(section.act).upper(), (area.x + 8, box.y - 22), 17, CYAN, "head", fit=area.w / 2 - 30)
        over = g.control(f"section {number}", box, partial(self._choose, number), tip=title_of(section))
        plate(g, box, over, chosen=number == self.chosen)
        ink = endings.colour_of(section) if isinstance(section.way, End) else GOLD if number in self.route else TEXT
        unread = len(set(section.way.targets()) - self.read)
        g.text(f"+{unread}" * bool(unread), (box.right - 8, box.centery), 16, CYAN, "head", "midright")
        width = box.w - 14 - 24 * bool(unread)
        first, *rest = g.lines(title_of(section), width, 19)
        g.text(first, (box.x + 8, box.centery - 11 * bool(rest)), 19, ink)
        g.text(" ".join(rest), (box.x + 8, box.centery + 11), 19, ink, fit=width)

    def _reread(self, g: Gui, box: FRect) -> None:
        section, listed = self.pages.numbered[self.chosen], min(endings.height(self.pages) + 24, 270)
        listed *= self._has_endings and not is_compact(g)
        g.panel(paper := FRect(box.topleft, (box.w, box.h - listed - 14 * bool(listed))))
        draw_heading(g, inside := paper.inflate(-56, -44), section)
        area = inside.x, inside.y + HEAD, inside.w + 16, inside.h - HEAD
        self._scrolls["reread"].draw(g, area, partial(self._page, g, section))
        if listed:
            self._draw_endings(g, FRect(box.x, box.bottom - listed, box.w, listed))

    def _draw_endings(self, g: Gui, box: FRect) -> None:
        g.panel(box)
        self._scrolls["endings"].draw(g, box.inflate(-40, -22), partial(endings.draw, g, self.pages, self.found))

    def _page(self, g: Gui, section: Section, area: FRect) -> float:
        y = prose.draw(g, prose_of(section, self.run, self.visit), 24, area) + 14
        if self.visit is None:
            return g.paragraph(tr("You read this on another run."), (area.x, y), area.w, 20, DIM)
        if following := self.route[self.visit + 1 : self.visit + 2]:
            words = tr("You went on to {section}.", section=typeset(title_of(self.pages.numbered[following[0]])))
            return g.paragraph(words, (area.x, y), area.w, 20, GOLD)
        return g.paragraph(tr("You are here."), (area.x, y), area.w, 20, GOLD)


def _path(source: FRect, target: FRect) -> list[V]:
    """A line to the next row goes straight, and a longer one runs down the side."""
    if target.y - source.y < 2 * ROW:
        return [V(source.midbottom), V(target.midtop)]
    x = source.right + 4
    return [V(source.midright), V(x, source.centery), V(x, target.y - 16), V(target.midtop)]
