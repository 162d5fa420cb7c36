"""A book's paragraphs on the screen, with their italics and bold."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.rules.solo.book import BOLD, BREAK, ITALIC
from game.ui.modes.solo.words import typeset
from game.ui.render import typeface
from game.ui.render.canvas import LEADING
from game.ui.render.gui import Gui
from game.ui.render.text import printable
from game.ui.render.theme import DIM, Face

PAPER = "#E4E9F5"
BRIGHT = "#FFFFFF"
"""Of bold words, since the bold face alone is only a little heavier."""
SPACING = 0.45
"""Lines between paragraphs."""


class Span(NamedTuple):
    words: str
    is_italic: bool
    face: Face


@scene_cache(128)
def _lines(words: str, wrapped: tuple[str, ...]) -> list[list[Span]]:
    """The wrapped lines, each cut where its style changes."""
    styles, is_italic, is_bold = [], False, False
    for letter in words:
        is_italic, is_bold = is_italic ^ (letter == ITALIC), is_bold ^ (letter == BOLD)
        styles += [(is_italic, is_bold)] * bool(printable(letter).strip())
    lines, left = [], iter(styles)
    for line in wrapped:
        spans: list[Span] = []
        for piece in re.findall(r"\S\s*", line):
            is_italic, is_bold = next(left, (False, False))
            span = Span(piece, is_italic, "bold" if is_bold else "body")
            if spans and spans[-1][1:] == span[1:]:
                span = span._replace(words=spans.pop().words + piece)
            spans.append(span)
        lines.append(spans)
    return lines


@scene_cache(128)
def _slanted(words: str, face: Face, size: int, colour: str) -> Surface:
    return typeface.render(words, face, size, colour, is_italic=True)


def _widest_face(words: str) -> Face:
    return "bold" if BOLD in words else "body"


def height(g: Gui, words: str, width: float, size: float) -> float:
    return g.height(typeset(words), width, size, _widest_face(words))


def paragraph(g: Gui, words: str, corner: Point, width: float, size: float, colour: str = PAPER) -> float:
    """Draw one paragraph. Returns the y of its lower edge."""
    y, step = corner[1], size * LEADING
    if words == BREAK:
        for across in (-size, 0, size):
            g.icon("diamond", (corner[0] + width / 2 + across, y + step / 2), size / 3, DIM)
        return y + step
    if ITALIC not in words and BOLD not in words:
        return g.paragraph(typeset(words), corner, width, size, colour)
    for spans in _lines(typeset(words), g.lines(typeset(words), width, size, _widest_face(words))):
        x = corner[0]
        for text, is_italic, face in spans:
            ink = BRIGHT if face == "bold" and colour == PAPER else colour
            if is_italic and g.width(text, size, face):
                picture = _slanted(text, face, g.pixels(size), ink)
                g.stamp(picture, (x, y + step / 2), (0, -picture.height / 2))
                g.texts.append(text)
            else:
                g.text(text, (x, y + step / 2), size, ink, face)
            x += g.width(text, size, face)
        y += step
    return y


def height_of_all(g: Gui, paragraphs: Sequence[str], width: float, size: float) -> float:
    gaps = max(len(paragraphs) - 1, 0) * size * LEADING * SPACING
    return sum(height(g, each, width, size) for each in paragraphs) + gaps


def draw(g: Gui, paragraphs: Sequence[str], size: float, area: FRect) -> float:
    """Draw paragraphs from the top of the area. Returns the y at which they end."""
    y = area.y
    for k, words in enumerate(paragraphs):
        y = paragraph(g, words, (area.x, y + size * LEADING * SPACING * bool(k)), area.w, size)
    return y
