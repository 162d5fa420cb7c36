"""The parts of the safehouse's sheets. Each wraps to its area's width, and returns the y at which it ends."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.content.rulebook import tooltip
from game.rules.campaign.moves import Odds
from game.rules.moves import Grade
from game.translation import tr
from game.ui.kit.buttons import plate
from game.ui.kit.move_rolls import GRADE_COLOURS, TOTALS, chance_bar, formula
from game.ui.kit.wording import percent
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import grid
from game.ui.render.theme import AMBER, CYAN, DIM, GOLD, GOOD, INK, MUTED, TEXT, fade

T = TypeVar("T")
Part = Callable[[FRect], float]
PAD = 12


class Line(NamedTuple):
    words: str
    colour: str = TEXT
    icon: str = "diamond"
    tip: str = ""


def below(area: FRect, y: float, indent: float = 0) -> FRect:
    return FRect(area.x + indent, y, area.w - indent, 0)


def height_of(g: Gui, part: Part, width: float) -> float:
    """How tall the part is, found by drawing it off the screen."""
    controls, texts, top = len(g.controls), len(g.texts), 2 * g.rect.bottom
    with g.clipped((0, top, 1, 1)), g.faded(0), g.noting():
        height = part(FRect(0, top, width, 0)) - top
    del g.controls[controls:], g.texts[texts:]
    return height


def text(g: Gui, area: FRect, words: str, size: float = 20, colour: str = TEXT, gap: float = 10) -> float:
    """A passage, with a gap after each paragraph. An empty one takes no room."""
    y = area.y
    for paragraph in filter(None, words.splitlines()):
        y = g.paragraph(paragraph, (area.x, y), area.w, size, colour) + gap
    return y


def label(g: Gui, area: FRect, words: str, colour: str = GOLD, size: float = 16) -> float:
    return g.paragraph(words, area.topleft, area.w, size, colour, "head") + 4


def lines(g: Gui, area: FRect, rows: Iterable[Line], size: float = 19) -> float:
    y = area.y
    for row in rows:
        g.icon(row.icon, (area.x + 9, y + size * 0.66), 8 if row.icon == "diamond" else 17, row.colour)
        top, y = y, g.paragraph(row.words, (area.x + 26, y), area.w - 26, size, row.colour) + 3
        if row.tip:
            g.control(f"about {row.words}", (area.x, top, area.w, y - top), tip=row.tip)
    return y


def tiles(
    g: Gui,
    area: FRect,
    items: Sequence[T],
    least_width: float,
    face: Callable[[T, FRect], object],
    content: Callable[[T, FRect], float],
    widest: float = 720,
) -> float:
    """Items side by side, in as many rows as they need. `face` draws a tile's box, which is as tall as its row."""
    width, y = min(area.w, widest * len(items)), area.y
    places = grid(FRect(area.centerx - width / 2, 0, width, 0), len(items), least_width, 1, PAD)
    for row in sorted({place.y for place in places}):
        mates = [(item, place) for item, place in zip(items, places, strict=True) if place.y == row]
        height = max(height_of(g, partial(content, item), place.w - 2 * PAD) for item, place in mates) + 2 * PAD
        for item, place in mates:
            face(item, FRect(place.x, y, place.w, round(height)))
            content(item, FRect(place.x + PAD, y + PAD, place.w - 2 * PAD, 0))
        y += round(height) + PAD
    return y


def option(
    g: Gui, id: str, area: FRect, title: str, words: str, on: bool, click: Act, *, icon: str = "", why: str = ""
) -> float:
    """A row that can be ticked, with its explanation."""
    width = area.w - 58
    height = g.height(title, width, 19, "bold") + g.height(words, width, 17) * bool(words) + 16
    box = FRect(area.topleft, (area.w, round(max(height, 42))))
    plate(g, box, g.control(id, box, click, why=why), chosen=on, greyed=bool(why))
    if icon:
        g.icon(icon, (box.x + 25, box.y + 22), 26, DIM if why else GOLD if on else MUTED, 2.2)
    else:
        g.panel((box.x + 13, box.y + 9, 24, 24), CYAN if on else INK, CYAN if on else DIM, 4)
    if on and not icon:
        g.icon("tick", (box.x + 25, box.y + 21), 16, INK, 3)
    y = g.paragraph(title, (box.x + 50, box.y + 8), width, 19, DIM if why else TEXT, "bold")
    text(g, FRect(box.x + 50, y, width, 0), words, 17, MUTED)
    return box.bottom + 6


def grade_row(g: Gui, area: FRect, found: Odds, grade: Grade, words: str) -> float:
    colour, rest = GRADE_COLOURS[grade], below(area, area.y, 72)
    g.text(percent(found.chances[grade]), (area.x + 62, area.y + 18), 24, colour, "head", "midright")
    return text(g, below(rest, label(g, rest, f"{grade}, {TOTALS[grade]}".upper(), colour) - 4), words, 19, gap=6)


def odds_rows(g: Gui, area: FRect, found: Odds, results: Sequence[str]) -> float:
    """A roll's formula, and the chance and the result of each grade."""
    y = g.paragraph(formula(found.check), area.topleft, area.w, 20, CYAN, "bold") + 4
    chance_bar(g, FRect(area.x, y, area.w, 8), found.chances)
    y += 16
    for grade, words in zip(Grade, results, strict=True):
        y = grade_row(g, below(area, y), found, grade, words)
    return y


def aside(g: Gui, area: FRect, title: str, words: str) -> float:
    """A passage under a title, in a box of its own. With no words there is none."""

    def content(passage: str, room: FRect) -> float:
        return text(g, below(room, label(g, room, title.upper(), AMBER)), passage, 22, gap=0)

    def face(passage: str, box: FRect) -> None:
        g.panel(box, fade(AMBER, 0.08), fade(AMBER, 0.6), 8)

    return tiles(g, area, [words], 0, face, content, area.w) if words else area.y


def lessons(g: Gui, area: FRect, terms: Sequence[str]) -> float:
    """The rulebook's first words on terms that are new to the player."""

    def content(term: str, room: FRect) -> float:
        title, _, words = tooltip(term).partition("\n")
        return text(g, below(room, label(g, room, tr("NEW: {term}", term=title.upper()), GOOD)), words, 18, gap=0)

    def face(term: str, box: FRect) -> None:
        g.panel(box, fade(GOOD, 0.07), fade(GOOD, 0.6), 8)

    return tiles(g, area, terms, 330, face, content, area.w) if terms else area.y
