"""The card that says what an order would do, and where it goes."""

from collections.abc import Iterable

from pygame import FRect
from pygame import Vector2 as V

from game.rules.war.board.hexes import Hex
from game.ui.modes.war.drawing.board_view import BoardView
from game.ui.modes.war.hud.preview import Preview
from game.ui.modes.war.words import percent
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, INK, LINE, MUTED, SHOT, TEXT, fade

WIDEST = 400
WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
GAPS = (1.2, 2.6, 4, 5.5)
"""From the tile to the card, in a tile's radii."""


def _width(g: Gui, preview: Preview) -> float:
    rows = (max(g.width(row.words + row.figure, 23, "bold") + 24, g.width(row.note, 16)) for row in preview.rows)
    widest = max([g.width(preview.title.upper() + preview.cost, 19, "head") + 24, *rows])
    return WIDEST if preview.spread else min(round(widest) + 36, WIDEST)


def _height(preview: Preview) -> float:
    return 50 + sum(54 if row.note else 32 for row in preview.rows) + 104 * bool(preview.spread)


def _draw(g: Gui, preview: Preview, box: FRect) -> None:
    g.panel(box, fade(INK, 0.95), SHOT if preview.spread else CYAN, 10, 2)
    cost = g.text(preview.cost, (box.right - 16, box.y + 24), 19, GOLD, "head", "midright")
    g.text(preview.title.upper(), (box.x + 16, box.y + 24), 18, TEXT, "head", fit=cost.x - box.x - 26)
    y = box.y + 46
    for row in preview.rows:
        g.fill((box.x + 16, y, box.w - 32, 1), LINE)
        figure = g.text(row.figure, (box.right - 16, y + 17), 23, row.colour, "head", "midright")
        g.text(row.words, (box.x + 16, y + 17), 20, row.colour, "bold", fit=figure.x - box.x - 24)
        g.text(row.note, (box.x + 16, y + 40), 16, MUTED, fit=box.w - 32)
        y += 54 if row.note else 32
    spread = {amount: chance for amount, chance in preview.spread.items() if chance}
    if spread:
        g.fill((box.x + 16, y, box.w - 32, 1), LINE)
        g.text("The chance of each total of damage", (box.x + 16, y + 13), 16, MUTED)
        y += 22
    step = min((box.w - 32) / max(len(spread), 1), 90)
    for k, (amount, chance) in enumerate(spread.items()):
        x, tall = box.centerx + step * (k - (len(spread) - 1) / 2), 2 + 34 * float(chance / max(spread.values()))
        g.fill((x - step * 0.36, y + 58 - tall, step * 0.72, tall), GOLD if amount else LINE)
        g.text(percent(chance), (x, y + 47 - tall), 16, TEXT, "bold", "center", fit=step + 4)
        g.text(str(amount), (x, y + 70), 16, MUTED, anchor="center")


def place(view: BoardView, size: V, tile: Hex, concerned: Iterable[Hex], units: Iterable[Hex]) -> FRect:
    """Near the tile, where it hides least of what the order concerns, and then of the other units."""
    at, radius = view.screen(tile), view.radius
    weights = dict.fromkeys(units, 1) | dict.fromkeys(concerned, 3) | {tile: 30}
    corner, extent = V(0.8, 1.5) * radius, V(1.6, 2.3) * radius
    keep = [(FRect(view.screen(each) - corner, extent), weight) for each, weight in weights.items()]

    def cost(box: FRect) -> float:
        hidden = sum(weight * box.clip(rect).w * box.clip(rect).h for rect, weight in keep)
        return hidden / (extent.x * extent.y) + at.distance_to(box.center) / radius / 16

    steps = (V(way).elementwise() * (size / 2 + V(gap * radius)) for gap in GAPS for way in WAYS)
    return min((FRect(at + step - size / 2, size).clamp(view.rect) for step in steps), key=cost)


def draw(g: Gui, view: BoardView, preview: Preview, tile: Hex, origin: Hex | None, units: Iterable[Hex]) -> None:
    if preview.refusal:
        g.tag(preview.refusal, place(view, V(g.tag_size(preview.refusal, 16)), tile, (), units).center, MUTED)
    elif preview.title:
        blast = preview.blast & view.spots.keys()
        concerned = *preview.tags, *preview.shooters, *preview.path, *blast, origin or tile
        _draw(g, preview, place(view, V(_width(g, preview), _height(preview)), tile, concerned, units))
