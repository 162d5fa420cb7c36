"""What a click on the grid would do: the route and its card, or the way that the tile in hand would lie."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2 as V

from game.rules.dive.laying import ways_to_lay
from game.rules.dive.moving import move_refusal
from game.rules.dive.programs import Reroute
from game.rules.dive.terms import Cell, Kind
from game.translation import tr, tr_plural
from game.ui.kit import odds_card
from game.ui.kit.odds_card import Card, Row
from game.ui.modes.dive import pieces
from game.ui.modes.dive.board import Board, cell_id, lean
from game.ui.modes.dive.hud.preview import Line, move_lines
from game.ui.modes.dive.looks import SITE_COLOURS, site_effect, site_name, tile_effect, tile_name
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD, LINE, MUTED, TEXT, blend


def moves(g: Gui, board: Board, move: Callable[[Cell], None], download: Callable[[], None]) -> None:
    dive = board.playback.dive
    if (file := dive.file_in_reach) and file.at not in dive.routes:
        g.control(
            "file", board.box(file.at), download, tip=f"{site_name(file)}\n{site_effect(dive, file)}", once=True
        )
    cells = [*dive.net.tiles, *(dive.open_exits if dive.pile else ())]
    over = [c for c in cells if g.control(cell_id(c), board.box(c), partial(move, c), once=True)]
    for cell in over:
        lines = [] if cell == dive.at else move_lines(dive, cell)
        if cell != dive.at and not move_refusal(dive, cell):
            _route(g, board, dive.routes[cell].cells)
        laid = dive.net.tiles.get(cell)
        if laid and not laid.spent and laid.tile.kind is not Kind.PATH:
            lines += [(tile_name(laid.tile), TEXT)] * (not lines) + [(tile_effect(dive, laid.tile), MUTED)]
        for site in (site for site in dive.sites if site.at == cell):
            lines += [(site_name(site), TEXT)] * (not lines) + [(site_effect(dive, site), SITE_COLOURS[site.kind])]
        if lines:
            _card(g, board, cell, lines)


def jumps(g: Gui, board: Board, offered: list[Reroute], jump: Callable[[Reroute], None]) -> None:
    """Mark the tiles that Reroute could reach."""
    dive = board.playback.dive
    for order in offered:
        g.icon("frame", board.camera.to_screen(order.to), board.camera.unit * 0.95, GOLD, 3)
    for order in offered:
        if g.control(cell_id(order.to), board.box(order.to), partial(jump, order), once=True):
            walk = dive.routes[order.to].cycles
            saved = tr_plural("Walking would take {count} cycle", "Walking would take {count} cycles", walk)
            lines = [(tr("REROUTE HERE: FREE"), GOLD), (saved, TEXT)]
            _card(g, board, order.to, lines + [(tr("ICE does not move"), MUTED)] * bool(dive.ice))


def _route(g: Gui, board: Board, cells: tuple[Cell, ...]) -> None:
    """Draw a route. It stops short at each end, so as to hide neither the token nor the cost."""
    points = [board.camera.to_screen(each) for each in cells]
    start, end = points[0].lerp(points[1], 0.24), points[-1].lerp(points[-2], 0.3)
    g.line([start, *points[1:-1], end], GOLD, 6)
    pieces.arrow(g, end, V(cells[-2].toward(cells[-1])))


def _card(g: Gui, board: Board, cell: Cell, lines: list[Line]) -> None:
    (heading, colour), *rest = lines
    dive, rows = board.playback.dive, tuple(Row("", note=words, colour=ink) for words, ink in rest)
    sites = (site.at for site in dive.sites)
    clear = [*map(board.box, (*sites, *dive.routes[cell].cells, *[cell] * 3))]
    others = [*map(board.box, dive.routes)]
    odds_card.draw(
        g, board.playback.stage, Card(((heading, colour),), blend(LINE, colour, 0.7), rows), clear, others
    )


def rotations(g: Gui, board: Board, lay: Callable[[], None]) -> None:
    """Offer the turns of the held tile. The tile turns to lead toward the pointer."""
    dive, camera = board.playback.dive, board.camera
    ways = ways_to_lay(dive)
    centre = camera.to_screen(ways[0].at)
    for way in ways:
        g.snap(centre + lean(dive, way) * camera.unit * 0.4)
    if g.control("lay", camera.view, lay, once=True):
        off = (g.pointer - centre) / (camera.unit * 0.4)
        board.turns = min(ways, key=lambda way: lean(dive, way).distance_to(off)).turns
