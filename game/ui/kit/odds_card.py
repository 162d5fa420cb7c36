"""The card that says what an order would do and its odds, in every mode, and where that card goes."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.translation import tr
from game.ui.kit.effects import Die
from game.ui.kit.placing import free_place
from game.ui.kit.stage import Stage
from game.ui.kit.wording import percent
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.stencils import stencil
from game.ui.render.theme import GOLD, INK, LINE, MUTED, PANEL, SHOT, TEXT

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


@scene_cache(1)
def _figures(stage: Stage, _key: object, x: float, y: float) -> list[FRect]:
    """The still figures' boxes, with the table's corner at that point."""
    unit, ratio = stage.camera.unit, stage.camera.unit / stage.length
    return [
        FRect(x + each.at[0] * ratio - unit * 0.35, y + each.at[1] * ratio - unit * 1.25, unit * 0.7, unit * 1.5)
        for each in stage.sprites().still
    ]


def place(
    stage: Stage, size: V, clear: Sequence[FRect], others: Sequence[FRect] = (), gaps: Sequence[float] = (14,)
) -> FRect:
    """A box beside the last of `clear`, where it covers least of those, and then fewest figures and `others`.

    If that would cover a face or any of `clear`, it is the nearest box that does not, where there is one.
    """
    view, near, keep = stage.camera.view.inflate(-12, -12), clear[-1], [*clear, *stage.covered]
    centred, (across, down) = FRect(near.center - size / 2, size), (near.size + size) / 2
    figures = [*_figures(stage, stage.sprites().key, *stage.camera.origin), *others]

    def hidden(box: FRect) -> tuple[float, int]:
        parts = [box.clip(keep[k]) for k in box.collidelistall(keep)]
        return sum([part.w * part.h for part in parts]) // 400, len(box.collidelistall(figures))

    faces, room = stage.kept_clear()[-1], _room(stage)
    boxes = [centred.move(x * (across + gap), y * (down + gap)).clamp(view) for gap in gaps for x, y in SIDES]
    # Where it may lie over the column at the left, it goes there sooner than over a figure.
    boxes += [FRect((room.x, view.y), size).clamp(room)] * (room.x < view.x)
    beside = min(boxes, key=hidden)
    if room.contains(beside) and beside.collidelist([*clear, *faces]) < 0:
        return beside
    # Where a search put it, it stays while it can, which saves another.
    last = stage.card
    if last and last.size == beside.size and room.contains(last) and last.collidelist([*clear, *faces]) < 0:
        return last
    rooms = [each for each in (view, room)[: 1 + (room != view)] if each.w >= size.x and each.h >= size.y]
    avoided = ([*clear, *faces], [near, *faces], [near, *faces[len(stage.covered) :]])
    found = (free_place(beside, taken, each, each.w + each.h) for taken in avoided for each in rooms)
    corners = (FRect(corner, size).clamp(room) for corner in (room.topleft, room.topright, room.bottomleft))
    return next(filter(None, found), None) or min(beside.clamp(room), *corners, key=hidden)


def _room(stage: Stage) -> FRect:
    return (stage.card_room or stage.camera.view).inflate(-12, -12)


def draw(
    g: Gui,
    stage: Stage,
    card: Card,
    clear: Sequence[FRect],
    others: Sequence[FRect] = (),
    gaps: Sequence[float] = (14,),
) -> FRect:
    """Draw the card where `place` puts it. Returns that place."""
    columns = _columns(_blocks(g, card), _room(stage).h - HEAD)
    height = HEAD + max(sum(block.height for block in column) for column in columns)
    stage.card = box = place(stage, V(WIDTH * len(columns), height), clear, others, gaps)
    paint = partial(_draw, g, card, columns, box)
    show = partial(g.cached, "odds", (0, 0, 0, 0), (card, len(columns)), paint, anchor=box.topleft)
    show() if stage.camera.view.contains(box) else stage.late_cards.append(show)
    return box


class _Block(NamedTuple):
    """A part of a card, which draws itself in the box that it is given."""

    height: float
    draw: Callable[[FRect], object]


def _blocks(g: Canvas, card: Card) -> list[_Block]:
    blocks = [_Block(_height(g, row), partial(_row, g, row)) for row in card.rows]
    if warnings := [line for words in card.warnings for line in g.lines(words, WIDTH - 60, 18, "bold")]:
        blocks.append(_Block(WARNING * len(warnings), partial(_warnings, g, warnings)))
    if card.spread:
        blocks.append(_Block(SPREAD, partial(_spread, g, card.spread)))
    return [*blocks, _Block(FOOT, partial(_total, g, *card.total)) if card.total else _Block(6, lambda box: None)]


def _columns(blocks: Sequence[_Block], tallest: float) -> list[Sequence[_Block]]:
    """The blocks in one column, or in two of much the same height if one would be too tall."""

    def height(split: int) -> float:
        return max(sum(block.height for block in part) for part in (blocks[:split], blocks[split:]))

    split = min(range(1, len(blocks) + 1), key=height)
    return [blocks] if height(0) <= tallest else [blocks[:split], blocks[split:]]


def _notes(g: Canvas, row: Row) -> tuple[str, ...]:
    return g.lines(row.note, WIDTH - 32, 16) if row.note else ()


def _height(g: Canvas, row: Row) -> int:
    return ROW * bool(row.words) + NOTE * (len(_notes(g, row)) + (len(row.modifiers) + 1) // 2) + 4


def _draw(g: Canvas, card: Card, columns: Sequence[Sequence[_Block]], box: FRect) -> None:
    g.panel(box, PANEL, card.edge, 14, 2)
    x, y = box.x + 16, box.y + 24
    right = g.text(card.corner, (box.right - 16, y), 19, GOLD, "head", "midright").x - 8
    for k, (words, colour) in enumerate(card.titles):
        if k:
            g.icon("next", (x + 16, y), 13, MUTED)
            x += 32
        x = g.text(words.upper(), (x, y), 19, colour, "head", fit=140 if card.titles[k + 1 :] else right - x).right
    for k, column in enumerate(columns):
        y = box.y + HEAD
        for block in column:
            block.draw(FRect(box.x + 16 + k * WIDTH, y, WIDTH - 32, block.height))
            y += block.height


def _warnings(g: Canvas, lines: Sequence[str], box: FRect) -> None:
    g.icon("warning", (box.x + 10, box.y + 11), 18, SHOT)
    for k, words in enumerate(lines):
        g.text(words, (box.x + 28, box.y + 11 + WARNING * k), 18, SHOT, "bold")


def _total(g: Canvas, label: str, chance: Fraction, box: FRect) -> None:
    g.panel((box.x - 8, box.y, box.w + 16, FOOT - 8), "#2A2A38", None, 9)
    g.text(label, (box.x + 4, box.y + 21), 19, GOLD, "head", fit=225)
    _meter(g, (box.x + 4, box.y + 40), round(chance * BARS))
    g.text(percent(chance), (box.right - 2, box.y + 33), 48, GOLD, "head", "midright")


def _row(g: Canvas, row: Row, whole: FRect) -> None:
    box = FRect(whole.topleft, (whole.w, ROW * bool(row.words)))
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
