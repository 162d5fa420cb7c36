"""What is marked on the board for the player: reach, range, paths and lines of fire."""

from pygame import Vector2 as V

from game.engine.world import World
from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import ground
from game.rules.war.components import Chain
from game.rules.war.orders.combat import out_of_reach
from game.rules.war.orders.movement import Move, reach
from game.rules.war.orders.overwatch import trained_on
from game.rules.war.terms import Gait, Weapon, enemy_of
from game.rules.war.units.morale import radius_of
from game.rules.war.units.stats import Piece, pieces
from game.translation import tr
from game.ui.modes.war.drawing.board_view import BoardView
from game.ui.modes.war.hud.preview import Preview
from game.ui.modes.war.selection import Selection
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.theme import AMBER, CYAN, GOLD, INK, MUTED, SHOT, TEXT, fade

Washes = list[Sprite]


def in_range(world: World, unit: Piece, weapons: tuple[Weapon, ...]) -> set[Hex]:
    tiles = ground(world).exits
    return {tile for tile in tiles if any(not out_of_reach(world, each, unit.tile, tile) for each in weapons)}


def range_of(view: BoardView, selection: Selection, unit: Piece, weapons: tuple[Weapon, ...]) -> Washes:
    tiles = selection.known(("range", unit.id, weapons), lambda: in_range(selection.world, unit, weapons))
    return view.area(tiles | {unit.tile}, SHOT, 0.16)


def threat_of(g: Gui, view: BoardView, selection: Selection, unit: Piece) -> Washes:
    """The threat of a unit: what it can shoot, where one Move takes it, and how far its command runs."""
    world, legend = selection.world, tr("Red line: how far it shoots · Blue line: one Move")
    if world.get(unit.side, Chain).commander == unit.id:
        led = {at for at, tiles in ground(world).ranges(unit.tile).items() if tiles == radius_of(world, unit.side)}
        for tile in led:
            g.disc(view.screen(tile), 5, GOLD, INK, 1)
        legend += " · " + tr("Dots: the edge of its command")
    g.tag(legend, (view.camera.view.centerx, view.camera.view.bottom - 14), MUTED, 15)
    moves = selection.known(("moves", unit.id), lambda: {unit.tile, *reach(world, unit, Gait.MOVE)})
    return range_of(view, selection, unit, unit.stats.working) + view.area(moves, CYAN, 0.1)


def reach_of(g: Gui, view: BoardView, selection: Selection, unit: Piece) -> Washes:
    travels = selection.travels(unit)

    def watched() -> set[Hex]:
        watchers, friends = pieces(selection.world, enemy_of(unit.side)), pieces(selection.world, unit.side)
        free = travels.keys() - {each.tile for each in friends}
        return {tile for tile in free if any(trained_on(selection.world, w, tile) for w in watchers)}

    def washes() -> Washes:
        single = {tile for tile, plan in travels.items() if len(plan) == 1}
        near = {tile for tile in single if isinstance(travels[tile][0], Move)}
        found = [view.hex(tile, fade(AMBER, 0.07), fade(AMBER, 0.3), 0.86) for tile in travels.keys() - single]
        found += [view.hex(tile, fade(AMBER, 0.2), fade(AMBER, 0.7), 0.86) for tile in single - near]
        return found + view.area(near and near | {unit.tile}, CYAN, 0.2)

    for tile in selection.known(("watched", unit.id), watched):
        g.icon("eye", view.screen(tile), view.camera.unit * 0.36, SHOT, 2)
    return selection.known(("reach", unit.id, view.camera.scale), washes)


def draw_targets(g: Gui, view: BoardView, selection: Selection) -> None:
    for tile in selection.targets():
        at = view.screen(tile) + V(-0.62, -0.3) * view.camera.unit
        g.disc(at, 15, SHOT, INK)
        g.icon("shoot", at, 19, INK, 2.2)


def draw_pointers(g: Gui, view: BoardView, selection: Selection) -> None:
    """Draw markers over the selected unit, or over those that a tool can be used on, whose bases hide the lit
    ground.
    """
    choosing = selection.tool is not None and len(selection.lit()) < len(view.spots)
    for unit in pieces(selection.world):
        if (choosing and unit.tile in selection.lit()) or unit.id == selection.selected:
            at, colour = (
                view.screen(unit.tile) - (0, 1.35 * view.camera.unit),
                GOLD if unit.id == selection.selected else TEXT,
            )
            g.shape([(-11, -14), (11, -14), (0, 0)], at, colour, INK, 2)


def draw_path(g: Gui, view: BoardView, preview: Preview) -> None:
    if len(preview.path) > 1:
        points = [view.screen(tile) for tile in preview.path]
        g.line(points, INK, 8)
        g.line(points, TEXT, 4)
        g.disc(points[-1], 8, TEXT, INK)


def draw_over(g: Gui, view: BoardView, preview: Preview, tile: Hex) -> None:
    lift = V(0, -0.55 * view.camera.unit)
    for shooter in preview.shooters:
        g.dashes(view.screen(shooter) + lift, view.screen(tile) + lift * (not preview.path), SHOT, 3)
    for at, (words, colour) in preview.tags.items():
        g.tag(words, view.screen(at) + lift * 2.4, colour, 14 if view.camera.unit < 60 else 16)
