"""The board as it is shown: the last world whose events have played, and whatever is moving over it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import attrgetter

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.world import World
from game.rules.war.board.hexes import Hex, around
from game.rules.war.components import BATTLE, Barricades, Board, Clock
from game.rules.war.scoring import holder
from game.rules.war.terms import SIDES, Phase, Terrain
from game.rules.war.units.stats import Piece, piece, pieces
from game.ui.modes.war.drawing import badges, pictures
from game.ui.modes.war.drawing.board_view import BoardView, Spot, placed
from game.ui.modes.war.drawing.floor import floor_of
from game.ui.modes.war.drawing.looks import BARRICADE, LOOKS, SIDE_COLOURS
from game.ui.render.canvas import Canvas, Stroke
from game.ui.render.gui import Gui
from game.ui.render.icons import icon_picture
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.table_renderer import TableRenderer
from game.ui.render.theme import GOLD, INK, fade

FIGURE = 0.88
"""Miniatures are shown a little small, so that one hides less of the next."""


@dataclass
class Effect:
    seconds: float
    draw: Callable[[Gui, float], None] = lambda g, t: None
    step: Callable[[float], None] = lambda t: None
    """Each is given how much of the time has gone, from 0 to 1. `step` moves what the stage itself draws."""
    age: float = 0


def _standing(name: str, column: int, row: int, spot: Spot, rise: float, size: float, radius: int) -> Placed:
    return placed(*pictures.standing(name, column, row, round(radius * size)), (spot[0], spot[1] - rise), radius)


def _flag(spot: Spot, colour: str, radius: int) -> Placed:
    return placed(*icon_picture("flag", radius * 0.5, colour, radius / 18), spot, radius)


def _depth(south: float) -> int:
    return round(south * 1000)


def scenery(view: BoardView, barricades: tuple[Hex, ...] = ()) -> list[Sprite]:
    rows = {Terrain.OPEN: (), Terrain.COVER: ((0, -0.3), (1, 0.3)), Terrain.WALL: ((int(not view.board.flat), 0),)}
    found = []
    for tile, (x, y) in view.spots.items():
        look = LOOKS[name := BARRICADE if tile in barricades else view.looks[tile]]
        for row, south in rows[look.terrain]:
            arguments = name, pictures.variant(tile, look.variants), row, (x, y), 0, 1
            found.append(Sprite(_standing, arguments, _depth(y + south)))
    return sorted(found, key=attrgetter("depth"))


class Map:
    """An empty board, for choosing one."""

    def __init__(self, board: Board) -> None:
        self.view = BoardView(board)
        self._projector, self._scenery = TableRenderer(floor_of(self.view)), scenery(self.view)

    def draw(self, g: Gui, box: FRect) -> None:
        view = self.view
        view.fit(box, g.scale)
        zones = [
            part for side in SIDES for part in view.area(view.board.zones[side - 1], SIDE_COLOURS[side], 0.2, 2)
        ]
        with g.clipped(box):
            self._projector.draw(g, view.pixels, view.origin, zones + self._scenery, (), ())
        for tile in view.board.objectives:
            g.disc(view.screen(tile), 14, INK, GOLD)
            g.icon("flag", view.screen(tile), 16, GOLD)


class Stage:
    def __init__(self, world: World) -> None:
        self.world = self.before = world
        self.view = BoardView(world.get(BATTLE, Board))
        self._projector = TableRenderer(floor_of(self.view))
        self._scenery = lru_cache(maxsize=1)(partial(scenery, self.view))
        self._still: tuple[object, list[Sprite], list[Sprite]] = None, [], []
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

    def _miniature(self, unit: Piece, spot: V, height: float = 0) -> list[Sprite]:
        west, at = self.west.get(unit.id, self._faces_west[unit.side]), (spot.x, spot.y)
        parts = ("bases", unit.side - 1, 0, at, 0, 1), (unit.kind.name.lower(), west, 0, at, height + 0.04, FIGURE)
        return [Sprite(_standing, arguments, _depth(spot.y)) for arguments in parts]

    def draw_unit(self, g: Canvas, unit: Piece, spot: V, height: float = 0) -> None:
        for part in self._miniature(unit, spot, height):
            picture, corner = part.at(self.view.pixels)
            g.stamp(picture, self.view.origin, corner)

    def _ground_marks(self) -> list[Sprite]:
        view, world, found = self.view, self.world, []
        for side in SIDES if world.get(BATTLE, Clock).phase is Phase.DEPLOYMENT else ():
            found += view.area(view.board.zones[side - 1], SIDE_COLOURS[side], 0.14)
        for tile in view.board.objectives:
            colour = SIDE_COLOURS.get(holder(world, tile) or 0, GOLD)
            found += view.area({tile, *around(tile)} & view.spots.keys(), GOLD, 0.07, 1.5)
            found += (
                view.hex(tile, fade(colour, 0.25), colour, 0.72),
                Sprite(_flag, (tuple(view.spots[tile]), colour)),
            )
        return found

    def draw(self, g: Gui, washes: Sequence[Sprite], marks: Sequence[Stroke]) -> None:
        """`washes` and `marks` go on the ground."""
        view, world, units = self.view, self.world, pieces(self.world)
        resting = [(each, view.spots[each.tile]) for each in units if each.id not in self.walking]
        afoot = [(each, *self.walking[each.id]) for each in units if each.id in self.walking]
        if self._still[0] != (
            key := (world, view.scale, {*self.walking}, [self.west.get(each.id) for each, _ in resting])
        ):
            models = [part for row in resting for part in self._miniature(*row)]
            still = self._scenery(world.get(BATTLE, Barricades).tiles) + models
            self._still = key, self._ground_marks(), sorted(still, key=attrgetter("depth"))
        carried = [part for row in afoot for part in self._miniature(*row)]
        self._projector.draw(
            g, view.pixels, view.origin, [*self._still[1], *washes, *self._still[2]], marks, carried
        )
        g.retraced("badges", (0, 0, 0, 0), (key, view.pixels), partial(self._draw_badges, g, resting), view.origin)
        self._draw_badges(g, [row[:2] for row in afoot])

    def _draw_badges(self, g: Canvas, units: list[tuple[Piece, V]]) -> None:
        for unit, spot in units:
            badges.draw(g, self.world, unit, self.view.screen(spot), self.view.radius)

    def draw_effects(self, g: Gui) -> None:
        for effect in self.effects:
            g.animate()
            effect.draw(g, effect.age / effect.seconds)
