"""The board as it is shown: the last world whose events have played, and whatever is moving over it."""

from collections.abc import Sequence
from operator import attrgetter

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.war.board.hexes import Hex, around
from game.rules.war.components import BATTLE, Barricades, Board, Clock
from game.rules.war.scoring import holder
from game.rules.war.terms import SIDES, Phase, Terrain
from game.rules.war.units.stats import Piece, piece, pieces
from game.ui.kit.stage import Stage
from game.ui.kit.stage_components import Badge, Figure, Placement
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


def _standing(name: str, column: int, row: int, spot: Spot, rise: float, size: float, radius: int) -> Placed:
    return placed(*pictures.standing(name, column, row, round(radius * size)), (spot[0], spot[1] - rise), radius)


def _flag(spot: Spot, colour: str, radius: int) -> Placed:
    return placed(*icon_picture("flag", radius * 0.5, colour, radius / 18), spot, radius)


def _depth(south: float) -> int:
    return round(south * 1000)


@scene_cache(2)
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
        self._renderer, self._scenery = TableRenderer(floor_of(self.view)), scenery(self.view)

    def draw(self, g: Gui, box: FRect) -> None:
        view = self.view
        view.camera.fit(box, g.scale)
        zones = [
            part for side in SIDES for part in view.area(view.board.zones[side - 1], SIDE_COLOURS[side], 0.2, 2)
        ]
        with g.clipped(box):
            self._renderer.draw(g, view.camera.ppi, view.camera.origin, zones + self._scenery, (), ())
        for tile in view.board.objectives:
            g.disc(view.screen(tile), 14, INK, GOLD)
            g.icon("flag", view.screen(tile), 16, GOLD)


def _miniature(placement: Placement, kind: str, side: int, faces_west: bool) -> list[Sprite]:
    heading, at = placement.heading, (placement.at[0], placement.at[1])
    west = heading.x < 0 if heading and abs(heading.x) > 0.1 * heading.length() else faces_west
    parts = ("bases", side - 1, 0, at, 0, 1), (kind, west, 0, at, placement.lift + 0.04, FIGURE)
    return [Sprite(_standing, arguments, _depth(at[1])) for arguments in parts]


def _badge(g: Canvas, at: V, radius: float, world: World, unit: Piece) -> None:
    badges.draw(g, world, unit, at, radius)


def _populate(stage: "BoardStage", before: World | None) -> None:
    """Make a piece of each unit on the board."""
    view, world, units = stage.view, stage.world, pieces(stage.world)
    stage.before = before or world
    for unit in units:
        faces_west = view.spot(view.board.zones[unit.side - 1][0]).x > view.extent.centerx
        figure = Figure(_miniature, (unit.kind.name.lower(), unit.side, faces_west))
        stage.place(unit.id, view.spots[unit.tile], figure, Badge(_badge, (world, unit)))
    stage.keep_only({unit.id for unit in units})


@scene_cache(1)
def _ground_marks(view: BoardView, world: World, scale: float) -> list[Sprite]:
    found = []
    for side in SIDES if world.get(BATTLE, Clock).phase is Phase.DEPLOYMENT else ():
        found += view.area(view.board.zones[side - 1], SIDE_COLOURS[side], 0.14)
    for tile in view.board.objectives:
        colour = SIDE_COLOURS.get(holder(world, tile) or 0, GOLD)
        found += view.area({tile, *around(tile)} & view.spots.keys(), GOLD, 0.07, 1.5)
        found += view.hex(tile, fade(colour, 0.25), colour, 0.72), Sprite(_flag, (tuple(view.spots[tile]), colour))
    return found


class BoardStage(Stage):
    """The war's stage. Its lengths are the radii of a hex."""

    def __init__(self, world: World) -> None:
        self.view, self.before = BoardView(world.get(BATTLE, Board)), world
        self._renderer = TableRenderer(floor_of(self.view))
        super().__init__(self.view.camera, world, _populate)

    def unit(self, unit: int) -> Piece | None:
        """The unit, even if it has only just been lost."""
        return piece(self.world, unit) or piece(self.before, unit)

    def tile_at(self, point: Point) -> Hex | None:
        """The tile at a point of the screen.

        A unit's body counts as its tile, where it rises over the edge of the one behind.
        """
        for each in pieces(self.world):
            off = (V(point) - self.view.screen(each.tile)) / self.camera.unit
            if abs(off.x) < 0.4 and -0.7 < off.y < 0:
                return each.tile
        return self.view.tile_at(point)

    def draw_unit(self, g: Canvas, unit: Piece, spot: V, height: float, faces_west: bool) -> None:
        """Draw a unit that is no longer a piece."""
        for part in _miniature(
            Placement(unit.id, spot, spot, height), unit.kind.name.lower(), unit.side, faces_west
        ):
            picture, corner = part.at(self.camera.ppi)
            g.stamp(picture, self.camera.origin, corner)

    def draw(self, g: Gui, washes: Sequence[Sprite], marks: Sequence[Stroke]) -> None:
        """Draw the board. `washes` and `marks` go on the ground."""
        camera, figures = self.camera, self.sprites()
        standing = scenery(self.view, self.world.get(BATTLE, Barricades).tiles) + figures.still_sprites
        still = [
            *_ground_marks(self.view, self.world, camera.scale),
            *washes,
            *sorted(standing, key=attrgetter("depth")),
        ]
        self._renderer.draw(g, camera.ppi, camera.origin, still, marks, figures.moving_sprites)
        self.draw_overlays(g)
