"""The board as it is shown: the last world whose events have played, and whatever is moving over it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.world import World
from game.modes.war.components import BATTLE, Barricades, Board, Clock
from game.modes.war.hexes import Hex, around
from game.modes.war.pieces import Piece, piece, pieces
from game.modes.war.scoring import holder
from game.modes.war.terms import SIDES, Phase, Terrain
from game.ui.canvas import Canvas
from game.ui.gui import Act, Gui
from game.ui.theme import GOLD, INK, fade
from game.ui.war import badges, pictures
from game.ui.war.looks import BARRICADE, LOOKS, SIDE_COLOURS
from game.ui.war.view import BoardView, variant

FIGURE = 0.88
"""Miniatures are shown a little small, so that one hides less of the next."""
Layers = list[tuple[float, Act]]
"""What is to be drawn, each with how far south it stands."""


@dataclass
class Effect:
    seconds: float
    draw: Callable[[Gui, float], None] = lambda g, t: None
    step: Callable[[float], None] = lambda t: None
    """Each is given how much of the time has gone, from 0 to 1. `step` moves what the stage itself draws."""
    age: float = 0


def scenery(g: Canvas, view: BoardView, barricades: tuple[Hex, ...] = ()) -> Layers:
    layers: Layers = []
    for tile in view.visible():
        name = BARRICADE if tile in barricades else view.looks[tile]
        look, y = LOOKS[name], view.spots[tile].y
        rows = {
            Terrain.OPEN: (),
            Terrain.COVER: ((0, -0.3), (1, 0.3)),
            Terrain.WALL: ((int(not view.board.flat), 0),),
        }
        for row, south in rows[look.terrain]:
            picture, offset = pictures.standing(name, variant(tile, look.variants), row, view.pixels)
            layers.append((y + south, partial(g.stamp, picture, view.screen(tile), offset)))
    return layers


def draw_layers(layers: Layers) -> None:
    for _, draw in sorted(layers, key=lambda layer: layer[0]):
        draw()


def draw_map(g: Canvas, view: BoardView) -> None:
    """An empty board, for choosing one."""
    view.draw_ground(g, view.rect)
    for side in SIDES:
        view.area(g, set(view.board.zones[side - 1]), SIDE_COLOURS[side], 0.2, 2)
    draw_layers(scenery(g, view))
    for tile in view.board.objectives:
        g.disc(view.screen(tile), 14, INK, GOLD)
        g.icon("flag", view.screen(tile), 16, GOLD)


class Stage:
    def __init__(self, world: World) -> None:
        self.world = self.before = world
        self.view = BoardView(world.get(BATTLE, Board))
        self.effects: list[Effect] = []
        self.walking: dict[int, tuple[V, float]] = {}
        """Units that are not where the world has them: each one's spot, and its height off the ground."""
        self.west: dict[int, bool] = {}
        zones = self.view.board.zones
        self._faces_west = {side: self.view.spot(zones[side - 1][0]).x > self.view.centre.x for side in SIDES}

    def show(self, world: World) -> None:
        self.before, self.world, self.walking = self.world, world, {}

    def cut(self, world: World) -> None:
        self.show(world)
        self.effects = []

    def update(self, seconds: float) -> None:
        for effect in self.effects:
            effect.age += seconds
            effect.step(effect.age / effect.seconds)
        self.effects = [effect for effect in self.effects if effect.age < effect.seconds]

    def find(self, unit: int) -> Piece | None:
        """Even one that has only just been lost."""
        return piece(self.world, unit) or piece(self.before, unit)

    def turn(self, unit: int, start: V, end: V) -> None:
        if abs(start.x - end.x) > 0.1:
            self.west[unit] = end.x < start.x

    def tile_at(self, point: Point) -> Hex | None:
        """A unit's body counts as its tile, where it rises over the edge of the one behind."""
        tile, radius = self.view.tile_at(point), self.view.radius
        for each in pieces(self.world):
            off = (V(point) - self.view.screen(each.tile)) / radius
            if abs(off.x) < 0.4 and -0.7 < off.y < 0:
                return each.tile
        return tile

    def draw_unit(self, g: Canvas, unit: Piece, spot: V, height: float = 0) -> None:
        view, at = self.view, self.view.screen(spot)
        base, offset = pictures.standing("bases", unit.side - 1, 0, view.pixels)
        g.stamp(base, at, offset)
        picture, offset = pictures.figure(
            unit.kind, self.west.get(unit.id, self._faces_west[unit.side]), round(view.pixels * FIGURE)
        )
        g.stamp(picture, at - (0, (height + 0.04) * view.radius), offset)

    def draw_ground(self, g: Gui) -> None:
        view, world = self.view, self.world
        view.draw_ground(g, g.rect)
        for side in SIDES if world.get(BATTLE, Clock).phase is Phase.DEPLOYMENT else ():
            view.area(g, set(view.board.zones[side - 1]), SIDE_COLOURS[side], 0.14)
        for tile in view.board.objectives:
            colour = SIDE_COLOURS.get(holder(world, tile) or 0, GOLD)
            view.area(g, {at for at in (tile, *around(tile)) if at in view.spots}, GOLD, 0.07, 1.5)
            view.hex(g, tile, fade(colour, 0.25), colour, 0.72)
            g.icon("flag", view.screen(tile), view.radius * 0.5, colour, 3)

    def draw_standing(self, g: Gui) -> None:
        units = [(each, *self.walking.get(each.id, (self.view.spot(each.tile), 0))) for each in pieces(self.world)]
        layers = scenery(g, self.view, self.world.get(BATTLE, Barricades).tiles)
        draw_layers(layers + [(spot.y, partial(self.draw_unit, g, each, spot, up)) for each, spot, up in units])
        for each, spot, _ in units:
            badges.draw(g, self.world, each, self.view.screen(spot), self.view.radius)

    def draw_effects(self, g: Gui) -> None:
        for effect in self.effects:
            g.animate()
            effect.draw(g, effect.age / effect.seconds)
