"""The credits, and the terms of the game, its fonts and its libraries."""

import re
from functools import partial
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from pygame import FRect

from game.content.rulebook import passage_of
from game.engine.caches import scene_cache
from game.paths import data_root
from game.translation import is_translated, tr, tr_as
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.page import page
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Gui
from game.ui.render.layout import columns
from game.ui.render.theme import GOLD, MUTED, TEXT
from game.ui.scene import Scene

ROW = 46
MEASURE = 1000


def documents() -> dict[str, Path]:
    """Each text by its title. They stay in English, in which they are binding."""
    root = data_root()
    return {
        tr_as("who made it", "Credits"): root / "docs" / "credits.md",
        tr("Notice"): root / "NOTICE",
        tr("Our licence"): root / "LICENSE",
        **{path.stem.removeprefix("OFL-"): path for path in sorted((root / "fonts").glob("OFL-*.txt"))},
        **{path.stem: path for path in sorted((root / "licences").glob("*.txt"))},
    }


@scene_cache(1)
def _paragraphs(path: Path) -> list[tuple[str, bool]]:
    """The text's paragraphs, each with whether it is a heading. A table's row is a heading and its other cells."""
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".md":
        return [(" ".join(part.split()), False) for part in re.split(r"\n\s*\n", text)]
    found = []
    for block in SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(text)).children[1:]:
        passage = passage_of(block, str)
        found += [(cell, k == 0) for row in passage.rows[1:] for k, cell in enumerate(row)] or [
            (passage.text, False)
        ]
    return found


@scene_cache(1)
def _heights(g: Gui, path: Path, width: float, scale: float) -> list[float]:
    return [g.height(words, width, 20, "bold" if is_heading else "body") for words, is_heading in _paragraphs(path)]


class Credits(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._documents, self._list, self._text = documents(), Scroll("documents"), Scroll("text")
        self._shown = next(iter(self._documents))

    def _show(self, title: str) -> None:
        self._shown, self._text.offset = title, 0

    def draw(self, g: Gui) -> None:
        titles, text = columns(page(g, tr_as("who made it", "CREDITS"), self.back), 16, 300, 0)
        self._list.draw(g, titles, partial(self._draw_titles, g))
        if is_translated():
            note = tr("The credits and licences are in English, in which they are binding.")
            top = g.paragraph(note, text.topleft, text.w, 19, MUTED) + 8
            text = FRect(text.x, top, text.w, text.bottom - top)
        g.panel(text, cut=16)
        self._text.draw(g, text.inflate(-40, -28), partial(self._draw_text, g))

    def _draw_titles(self, g: Gui, area: FRect) -> float:
        for k, title in enumerate(self._documents):
            place, show = (area.x, area.y + ROW * k, area.w, ROW - 6), partial(self._show, title)
            button(g, f"document {title}", place, title, show, chosen=title == self._shown, size=18)
        return area.y + ROW * len(self._documents)

    def _draw_text(self, g: Gui, area: FRect) -> float:
        path, y, width = self._documents[self._shown], area.y, min(area.w, MEASURE)
        for (words, is_heading), height in zip(_paragraphs(path), _heights(g, path, width, g.scale), strict=True):
            y += 14 * is_heading
            if -height < y < g.rect.h:
                g.paragraph(words, (area.x, y), width, 20, *((GOLD, "bold") if is_heading else (TEXT, "body")))
            y += height + 8
        return y
