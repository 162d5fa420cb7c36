"""The card that says what an order would do and its odds, in every mode, and where that card goes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.translation import tr
from game.ui.kit.effects import Die
from game.ui.kit.stage import Stage
from game.ui.kit.wording import percent
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.stencils import stencil
from game.ui.render.theme import GOLD, INK, LINE, MUTED, PANEL, SHOT, TEXT, fade

WIDTH = 388
HEAD = 44
ROW = 36
NOTE = 22
WARNING = 26
FOOT = 74
SPREAD = 104
BARS = 25
SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


class Row(NamedTuple):
    """One roll or result. Its `dice` and what they `need` follow its words, over its `note` and `modifiers`."""

    words: str
    figure: str = ""
    note: str = ""
    colour: str = TEXT
    dice: tuple[Die, ...] = ()
    need: str = ""
    modifiers: tuple[tuple[str, str], ...] = ()
    """Each with its colour."""


class Card(NamedTuple):
    titles: tuple[tuple[str, str], ...]
    """With their colours. An arrow leads from each to the next."""
    edge: str
    rows: tuple[Row, ...]
    corner: str = ""
    """A range or a cost."""
    warnings: tuple[str, ...] = ()
    total: tuple[str, Fraction] | None = None
    """The chance of the whole, and what it is the chance of."""
    spread: tuple[tuple[int, Fraction], ...] = ()
    """The chance of each total of damage."""


def around(stage: Stage, at: V, across: float = 1.5, tall: float = 2.6) -> FRect:
    """The room that a figure takes on screen, given its size in camera units."""
    size = V(across, tall) * stage.camera.unit
    return FRect(at - size / 2 - (0, (tall - across) / 2 * stage.camera.unit), size)


def place(
    stage: Stage, size: V, clear: Sequence[FRect], others: Sequence[FRect] = (), gaps: Sequence[float] = (14,)
) -> FRect:
    """A box beside the last of `clear`, where it covers least of those, and then fewest figures and `others`."""
    view, near, keep = stage.camera.view.inflate(-12, -12), clear[-1], [*clear, *stage.covered]
    steps = (V(side).elementwise() * ((V(near.size) + size) / 2 + V(gap)) for gap in gaps for side in SIDES)
    (x, y), unit, ratio = stage.camera.origin, stage.camera.unit, stage.camera.unit / stage.length
    spots = (each.at for each in stage.sprites().still)
    figures = [
        FRect(x + at[0] * ratio - unit * 0.35, y + at[1] * ratio - unit * 1.25, unit * 0.7, unit * 1.5)
        for at in spots
    ]
    figures += others

    def hidden(box: FRect) -> tuple[float, int]:
        return sum([part.w * part.h for part in map(box.clip, keep)]) // 400, len(box.collidelistall(figures))

    return min((FRect(near.center + step - size / 2, size).clamp(view) for step in steps), key=hidden)


def draw(
    g: Gui,
    stage: Stage,
    card: Card,
    clear: Sequence[FRect],
    others: Sequence[FRect] = (),
    gaps: Sequence[float] = (14,),
) -> FRect:
    """Draw the card where `place` puts it. Returns that place."""
    warnings = [line for words in card.warnings for line in g.lines(words, WIDTH - 60, 18, "bold")]
    height = HEAD + sum(_height(g, row) for row in card.rows) + WARNING * len(warnings)
    height += (FOOT if card.total else 6) + SPREAD * bool(card.spread)
    box = place(stage, V(WIDTH, height), clear, others, gaps)
    g.cached("odds", (0, 0, 0, 0), card, lambda: _draw(g, card, warnings, box), anchor=box.topleft)
    return box


def _notes(g: Canvas, row: Row) -> tuple[str, ...]:
    return g.lines(row.note, WIDTH - 32, 16) if row.note else ()


def _height(g: Canvas, row: Row) -> int:
    return ROW * bool(row.words) + NOTE * (len(_notes(g, row)) + (len(row.modifiers) + 1) // 2) + 4


def _draw(g: Canvas, card: Card, warnings: Sequence[str], box: FRect) -> None:
    g.panel(box, fade(PANEL, 0.98), card.edge, 14, 2)
    x, y = box.x + 16, box.y + 24
    right = g.text(card.corner, (box.right - 16, y), 19, GOLD, "head", "midright").x - 8
    for k, (words, colour) in enumerate(card.titles):
        if k:
            g.icon("next", (x + 16, y), 13, MUTED)
            x += 32
        x = g.text(words.upper(), (x, y), 19, colour, "head", fit=140 if card.titles[k + 1 :] else right - x).right
    y = box.y + HEAD
    for row in card.rows:
        _row(g, row, FRect(box.x + 16, y, box.w - 32, ROW * bool(row.words)))
        y += _height(g, row)
    for k, words in enumerate(warnings):
        if k == 0:
            g.icon("warning", (box.x + 26, y + 11), 18, SHOT)
        g.text(words, (box.x + 44, y + 11), 18, SHOT, "bold")
        y += WARNING
    if card.spread:
        _spread(g, card.spread, FRect(box.x + 16, y, box.w - 32, SPREAD))
    if card.total:
        (label, chance), y = card.total, box.bottom - FOOT
        g.panel((box.x + 8, y, box.w - 16, FOOT - 8), "#2A2A38", None, 9)
        g.text(label, (box.x + 20, y + 21), 19, GOLD, "head", fit=225)
        _meter(g, (box.x + 20, y + 40), round(chance * BARS))
        g.text(percent(chance), (box.right - 18, y + 33), 48, GOLD, "head", "midright")


def _row(g: Canvas, row: Row, box: FRect) -> None:
    g.fill((box.topleft, (box.w, 1)), LINE)
    right = g.text(row.figure, box.midright, 24, row.colour, "head", "midright").x - 8
    x = g.text(row.words, box.midleft, 20, row.colour, "bold", fit=140 if row.dice else right - box.x).right + 22
    for die in row.dice:
        g.die(die.sides, (x, box.centery), 13, die.colour, INK)
        x += 30
    g.text(row.need, (x - 8, box.centery), 17, MUTED, fit=max(right - x + 12, 1))
    notes = _notes(g, row)
    for k, words in enumerate(notes):
        g.text(words, (box.x, box.bottom + 10 + NOTE * k), 16, MUTED if row.words else row.colour)
    for k, (words, colour) in enumerate(row.modifiers):
        at = box.x + k % 2 * box.w / 2, box.bottom + 10 + (len(notes) + k // 2) * NOTE
        g.text(words, at, 18, colour, "bold", fit=box.w / 2 - 6)


@stencil
def _meter(g: Canvas, lit: int) -> None:
    for k in range(BARS):
        g.fill((k * 9, 0, 7, 14), GOLD if k < lit else LINE)


def _spread(g: Canvas, spread: Sequence[tuple[int, Fraction]], box: FRect) -> None:
    g.fill((box.topleft, (box.w, 1)), LINE)
    g.text(tr("The chance of each total of damage"), (box.x, box.y + 13), 16, MUTED, fit=box.w)
    step, most = min(box.w / len(spread), 90), max(chance for _, chance in spread)
    for k, (amount, chance) in enumerate(spread):
        x, tall = box.centerx + step * (k - (len(spread) - 1) / 2), 2 + 34 * float(chance / most)
        g.fill((x - step * 0.36, box.y + 80 - tall, step * 0.72, tall), GOLD if amount else LINE)
        g.text(percent(chance), (x, box.y + 69 - tall), 16, TEXT, "bold", "center", fit=step + 4)
        g.text(str(amount), (x, box.y + 92), 16, MUTED, anchor="center")
