"""A screen's columns, which become tabs where they cannot lie side by side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.buttons import plate
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Gui
from game.ui.render.layout import columns, is_compact, shares
from game.ui.render.theme import TEXT

TAB = 40
COMPACT_GAP = 10


class Pane(NamedTuple):
    id: str
    label: str
    """What its tab says."""
    draw: Callable[[Gui, FRect], object]
    width: float = 0
    """The one whose width is 0 takes what the others leave."""
    least_width: float = 0
    """By default, its `width`."""
    least_height: float = 0
    """In a lower box it scrolls."""
    stays: bool = False
    """Whether it keeps its column beside the tabs, if there is room for that."""

    @property
    def least(self) -> float:
        return self.least_width or self.width


def tabs(g: Gui, row: FRect, labels: dict[str, str], shown: str, show: Callable[[str], object]) -> None:
    """A row of tabs. Each control's id is "tab" and the label's key."""
    places = shares(row, [g.width(label, 17, "head") + 14 for label in labels.values()], 4)
    with g.for_anyone():
        for (id, label), place in zip(labels.items(), places, strict=True):
            over = g.control(f"tab {id}", place, None if id == shown else partial(show, id))
            plate(g, place, over, chosen=id == shown)
            g.text(label, place.center, 17, TEXT, "head", "center", fit=place.w - 8)


class Panes:
    def __init__(self, shown: str = "") -> None:
        self.shown = shown
        """The id of the tab that is on top. By default it is the first."""
        self._scrolls: dict[str, Scroll] = {}

    def show(self, id: str) -> None:
        self.shown = id

    def draw(self, g: Gui, room: FRect, panes: Sequence[Pane], gap: float = 24) -> None:
        gap = min(gap, COMPACT_GAP) if is_compact(g) else gap
        if (spare := room.w - gap * (len(panes) - 1) - sum(pane.least for pane in panes)) >= 0:
            wanted = sum(pane.width - pane.least for pane in panes if pane.width)
            share = min(spare / wanted, 1) if wanted else 1
            widths = (pane.width and round(pane.least + (pane.width - pane.least) * share) for pane in panes)
            for pane, box in zip(panes, columns(room, gap, *widths), strict=True):
                self._draw_pane(g, pane, box)
            return
        staying, tabbed = [pane for pane in panes if pane.stays], [pane for pane in panes if not pane.stays]
        if sum(pane.least + gap for pane in staying) + max(pane.least for pane in tabbed) > room.w:
            staying, tabbed = [], list(panes)
        widest = min(tabbed, key=lambda pane: bool(pane.width))
        placed = [pane for pane in panes if pane in staying or pane is widest]
        boxes = columns(room, gap, *(pane.least * (pane in staying) for pane in placed))
        for pane, box in zip(placed, boxes, strict=True):
            if pane in staying:
                self._draw_pane(g, pane, box)
            else:
                self.draw_tabs(g, box, tabbed)

    def draw_tabs(self, g: Gui, box: FRect, panes: Sequence[Pane], instead: str = "") -> None:
        """Draw the panes as tabs, however wide the box is. One can be put on top `instead`, for this frame."""
        top = next((pane for pane in panes if pane.id == (instead or self.shown)), panes[0])
        tabs(g, FRect(box.topleft, (box.w, TAB)), {pane.id: pane.label for pane in panes}, top.id, self.show)
        self._draw_pane(g, top, FRect(box.x, box.y + TAB + 6, box.w, box.h - TAB - 6))

    def _draw_pane(self, g: Gui, pane: Pane, box: FRect) -> None:
        scroll = self._scrolls.setdefault(pane.id, Scroll(f"{pane.id} pane"))
        with scroll.at_least(g, box, pane.least_height) as whole:
            pane.draw(g, whole)
