"""What a click on the grid would do: the route and its card, or the way that the tile in hand would lie."""

from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.rules.dive.laying import ways_to_lay
from game.rules.dive.moving import move_refusal
from game.rules.dive.terms import Cell, Kind
from game.ui.modes.dive import pieces
from game.ui.modes.dive.board import Board, cell_id, lean
from game.ui.modes.dive.hud.preview import Line, move_lines
from game.ui.modes.dive.looks import tile_effect, tile_name
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD, INK, LINE, MUTED, TEXT, blend, fade

CARD = 300


def moves(g: Gui, board: Board, move: Callable[[Cell], None]) -> None:
    dive = board.playback.dive
    cells = [*dive.net.tiles, *(dive.open_exits if dive.pile else ())]
    over = [c for c in cells if g.control(cell_id(c), board.camera.box(c), partial(move, c), once=True)]
    for cell in over:
        lines = [] if cell == dive.at else move_lines(dive, cell)
        if cell != dive.at and not move_refusal(dive, cell):
            _route(g, board, dive.routes[cell].cells)
        laid = dive.net.tiles.get(cell)
        if laid and not laid.spent and laid.tile.kind is not Kind.PATH:
            lines += [(tile_name(laid.tile), TEXT)] * (not lines) + [(tile_effect(dive, laid.tile), MUTED)]
        if lines:
            _card(g, board, cell, lines)


def _route(g: Gui, board: Board, cells: tuple[Cell, ...]) -> None:
    """It stops short at each end, so as to hide neither the token nor the cost."""
    points = [board.camera.screen(each) for each in cells]
    start, end = points[0].lerp(points[1], 0.24), points[-1].lerp(points[-2], 0.3)
    g.line([start, *points[1:-1], end], GOLD, 6)
    pieces.arrow(g, end, V(cells[-2].toward(cells[-1])))


def _card(g: Gui, board: Board, cell: Cell, lines: list[Line]) -> None:
    """Beside the cell, wherever it hides least."""
    (heading, colour), *rest = lines
    size = V(CARD, 50 + sum(g.height(words, CARD - 32, 18) for words, _ in rest))
    dive, camera = board.playback.dive, board.camera
    shown = [camera.box(each) for each in (*dive.routes, *dive.routes[cell].cells * 3, *[cell] * 9)]
    reach = (size + V(camera.size)) / 2 + (6, 6)
    sides = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
    boxes = [
        FRect(camera.screen(cell) + reach.elementwise() * V(s) - size / 2, size).clamp(camera.view) for s in sides
    ]
    box = min(boxes, key=lambda box: sum(box.clip(each).w * box.clip(each).h for each in shown) // 500)
    g.panel(box, fade(INK, 0.96), blend(LINE, colour, 0.7), 10, 2)
    g.text(heading, (box.x + 16, box.y + 24), 20, colour, "head", fit=CARD - 32)
    y = box.y + 40
    for words, ink in rest:
        y = g.paragraph(words, (box.x + 16, y), CARD - 32, 18, ink)


def rotations(g: Gui, board: Board, lay: Callable[[], None]) -> None:
    """The tile turns to lead toward the pointer."""
    dive, camera = board.playback.dive, board.camera
    ways = ways_to_lay(dive)
    centre = camera.screen(ways[0].at)
    for way in ways:
        g.snap(centre + lean(dive, way) * camera.size * 0.4)
    if g.control("lay", camera.view, lay, once=True):
        off = (g.pointer - centre) / (camera.size * 0.4)
        board.turns = min(ways, key=lambda way: lean(dive, way).distance_to(off)).turns
