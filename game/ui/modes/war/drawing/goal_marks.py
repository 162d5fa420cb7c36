"""How a battle's goals are marked on the ground."""

from collections.abc import Iterable

from pygame import Vector2 as V

from game.engine.world import World
from game.rules.war.board.hexes import Hex, around
from game.rules.war.components import BATTLE, Case, Clock, Exit
from game.rules.war.goals import is_open, loose_cases
from game.rules.war.scoring import holder
from game.rules.war.terms import SIDES, Phase
from game.rules.war.units.stats import occupants
from game.translation import tr
from game.ui.modes.war.drawing.badges import LEAST_RADIUS
from game.ui.modes.war.drawing.board_view import BoardView, Spot, placed
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.render.canvas import Canvas
from game.ui.render.icons import icon_picture
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.theme import GOLD, INK, MUTED, fade


def _icon(name: str, spot: Spot, colour: str, radius: int) -> Placed:
    return placed(*icon_picture(name, radius * 0.5, colour, radius / 18), spot, radius)


def _marker(view: BoardView, tile: Hex, icon: str, colour: str, size: float, rise: float = 0) -> list[Sprite]:
    spot = tuple(view.spots[tile] - (0, rise))
    return [view.hex(tile, fade(colour, 0.25), colour, size), Sprite(_icon, (icon, spot, colour))]


def sprites(view: BoardView, world: World) -> list[Sprite]:
    """The zones while they matter, and each goal."""
    board, found = view.board, []
    for side in SIDES if board.cases or world.get(BATTLE, Clock).phase is Phase.DEPLOYMENT else ():
        found += view.area(board.zones[side - 1], SIDE_COLOURS[side], 0.14)
    for tile in board.objectives:
        found += view.area({tile, *around(tile)} & view.spots.keys(), GOLD, 0.07, 1.5)
        found += _marker(view, tile, "flag", SIDE_COLOURS.get(holder(world, tile) or 0, GOLD), 0.72)
    for each in board.exits:
        found += view.area(each.tiles, GOLD, 0.1, 4)
        for tile in each.tiles:
            found += _marker(view, tile, "next", SIDE_COLOURS[each.side], 0.9, 0.2)
    for case in loose_cases(world):
        found += _marker(view, case.tile, "case", GOLD, 0.95, 0.2)
    return found


def draw_labels(g: Canvas, view: BoardView, world: World) -> None:
    """Draw what each free exit and case is worth, or when it opens."""
    if view.camera.unit < LEAST_RADIUS:
        return
    labels: list[tuple[Hex, Case | Exit, str]] = [
        *((tile, each, tr("EXIT")) for each in view.board.exits for tile in each.tiles),
        *((each.tile, each, tr("{points} PTS", points=each.points)) for each in loose_cases(world)),
    ]
    for tile, goal, words in labels:
        if tile not in occupants(world):
            at, is_ready = view.screen(tile) + V(0, 0.3 * view.camera.unit), is_open(world, goal)
            words = words if is_ready else tr("ROUND {round}", round=goal.from_round)
            g.tag(words, at, GOLD if is_ready else MUTED, 14)


def draw_on_plan(g: Canvas, view: BoardView) -> None:
    """Draw the goals on the small picture of an empty board."""
    board = view.board
    marks: Iterable[tuple[Hex, str, str]] = (
        *((tile, "flag", GOLD) for tile in board.objectives),
        *((each.tile, "flame", SIDE_COLOURS[each.side]) for each in board.depots),
        *((tile, "next", SIDE_COLOURS[each.side]) for each in board.exits for tile in each.tiles),
        *((each.tile, "case", GOLD) for each in board.cases),
    )
    for tile, icon, colour in marks:
        g.disc(view.screen(tile), 14, INK, colour)
        g.icon(icon, view.screen(tile), 16, colour)
