"""What is marked on the board for the player: reach, range, paths and lines of fire."""

import math
from bisect import bisect

from pygame import FRect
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
from game.rules.war.units.stats import Piece, name_of, occupants, pieces
from game.translation import tr
from game.ui.kit.placing import free_place
from game.ui.modes.war.drawing import badges, pictures
from game.ui.modes.war.drawing.board_view import BoardView
from game.ui.modes.war.hud.preview import Preview
from game.ui.modes.war.selection import Selection
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.theme import AMBER, CYAN, GOLD, INK, MUTED, RED, SHOT, TEXT, fade

Washes = list[Sprite]
THREAT_STEPS = (0.25, 0.5, 1)
"""The shares of a unit's HP at which the threat view's shade deepens."""


def in_range(world: World, unit: Piece, weapons: tuple[Weapon, ...]) -> set[Hex]:
    tiles = ground(world).exits
    return {tile for tile in tiles if any(not out_of_reach(world, each, unit.tile, tile) for each in weapons)}


def range_of(view: BoardView, selection: Selection, unit: Piece, weapons: tuple[Weapon, ...]) -> Washes:
    tiles = selection.known(("range", unit.id, weapons), lambda: in_range(selection.world, unit, weapons))
    return view.area(tiles | {unit.tile}, SHOT, 0.16)


def threat_of(g: Gui, view: BoardView, selection: Selection, unit: Piece) -> Washes:
    """The threat of a unit: what it can shoot, where one Move takes it, and how far its command runs."""
    world = selection.world
    if world.get(unit.side, Chain).commander == unit.id:
        led = {at for at, tiles in ground(world).ranges(unit.tile).items() if tiles == radius_of(world, unit.side)}
        for tile in led:
            g.disc(view.screen(tile), 5, GOLD, INK, 1)
    moves = selection.known(("moves", unit.id), lambda: {unit.tile, *reach(world, unit, Gait.MOVE)})
    return range_of(view, selection, unit, unit.stats.working) + view.area(moves, CYAN, 0.1)


def legend_of(world: World, unit: Piece) -> str:
    legend = tr("Red line: how far it shoots · Blue line: one Move")
    is_commander = world.get(unit.side, Chain).commander == unit.id
    return legend + (" · " + tr("Dots: the edge of its command")) * is_commander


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


def threat_view(view: BoardView, selection: Selection, only: Piece | None) -> Washes:
    """Shade the tiles that the enemy could attack in its next turn, or that `only` could."""
    found, victim = selection.threats(only), selection.victim
    levels: dict[int, set[Hex]] = {}
    for tile, threat in found.items():
        share = threat.damage / victim.condition.hp if victim else threat.attackers / 6
        levels.setdefault(bisect(THREAT_STEPS, share), set()).add(tile)
    washes = [part for level, tiles in levels.items() for part in view.area(tiles, RED, 0.12 + 0.13 * level, 1)]
    if victim and (travels := selection.travels(victim)):
        washes += view.area({victim.tile, *travels}, CYAN, 0, 4)
    return washes


def draw_threat_numbers(g: Gui, view: BoardView, selection: Selection, only: Piece | None) -> None:
    """Number the free tiles of the threat view, over any wall. Those that the unit cannot get to are dimmer."""
    victim, taken = selection.victim, occupants(selection.world)
    within = selection.travels(victim) if victim else {}
    for tile, threat in selection.threats(only).items() if view.camera.unit >= badges.LEAST_RADIUS else ():
        if tile not in taken:
            number, at = math.ceil(round(threat.damage, 1)) if victim else threat.attackers, view.screen(tile)
            for offset, ink in ((V(1.5, 1.5), INK), (V(), TEXT if tile in within or not within else MUTED)):
                g.text(str(number), at + offset, 20, ink, "head", "center")


def threat_legend(selection: Selection, only: Piece | None) -> str:
    world, victim = selection.world, selection.victim
    if only and victim:
        enemy, unit = name_of(world, only.id), name_of(world, victim.id)
        return tr("Average damage that {enemy} could do to {unit} on each tile next turn", enemy=enemy, unit=unit)
    if victim:
        return tr(
            "Average damage to {unit} on each tile, if all who could attack it did",
            unit=name_of(world, victim.id),
        )
    if only:
        return tr("Where {enemy} could attack in its next turn", enemy=name_of(world, only.id))
    return tr("How many enemies could attack each tile in their next turn")


def outline(g: Canvas, view: BoardView, at: V, colour: str, width: float = 3) -> None:
    """Draw a line round the hex at that point of the screen, over whatever stands there."""
    picture, offset = pictures.hexagon(view.board.flat, view.camera.ppi * 0.98, None, colour, g.pixels(width))
    g.stamp(picture, at, offset)


def target_washes(view: BoardView, selection: Selection) -> Washes:
    return [view.hex(tile, fade(SHOT, 0.45), SHOT, 1) for tile in selection.targets()]


def draw_targets(g: Gui, view: BoardView, selection: Selection) -> None:
    for tile in selection.targets():
        at = badges.disc_at(view.board.flat, view.screen(tile), view.camera.unit, 0)
        g.disc(at, badges.PIP + 1.5, SHOT, INK)
        g.icon("shoot", at, 15, INK, 2)


def draw_pointers(g: Gui, view: BoardView, selection: Selection) -> None:
    """Outline the selected unit, and those that a tool can be used on, whose bases hide the lit ground."""
    choosing = selection.tool is not None and len(selection.lit()) < len(view.spots)
    for unit in pieces(selection.world):
        if (choosing and unit.tile in selection.lit()) or unit.id == selection.selected:
            outline(g, view, view.screen(unit.tile), GOLD if unit.id == selection.selected else TEXT)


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
    size, taken = 14 if view.camera.unit < 60 else 16, list[FRect]()
    for at, (words, colour) in preview.tags.items():
        box = FRect((0, 0), g.tag_size(words, size))
        box.center = view.screen(at) + lift * 0.7
        taken.append(box := free_place(box, taken, box.inflate(160, 160), 80) or box)
        g.tag(words, box.center, colour, size)
