"""The board as it is shown: the last world whose events have played, and whatever is moving over it."""

from collections.abc import Sequence
from operator import attrgetter

from pygame import FRect, Rect
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.war.board.hexes import Hex, around
from game.rules.war.components import BATTLE, Barricades, Board
from game.rules.war.terms import SIDES, Terrain
from game.rules.war.units.stats import Piece, occupants, piece, pieces
from game.ui.kit.stage import Stage
from game.ui.kit.stage_components import Badge, Figure, Placement
from game.ui.modes.war.drawing import badges, goal_marks, pictures
from game.ui.modes.war.drawing.board_view import BoardView, Spot, placed
from game.ui.modes.war.drawing.floor import floor_of
from game.ui.modes.war.drawing.looks import BARRICADE, LOOKS, SIDE_COLOURS
from game.ui.render.canvas import Canvas, Stroke
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.table_renderer import TableRenderer

FIGURE = 0.82
TALLEST = 1.0
"""A miniature is made smaller if it would stand taller than this, and so hide the one in the hex behind."""
FOOT = 0.1
"""How far south of its base's middle it stands."""
SOLID = 170
"""The least alpha of a miniature's own pixels. Its shadow has less."""
SLACK = 3
"""Pixels by which a pointer can miss a miniature, as between its legs."""
GHOST = 110
"""The alpha of a wall that has a unit behind it."""


def _standing(name: str, column: int, row: int, spot: Spot, rise: float, size: float, radius: int) -> Placed:
    return placed(*pictures.standing(name, column, row, round(radius * size)), (spot[0], spot[1] - rise), radius)


def _ghost(name: str, column: int, row: int, spot: Spot, radius: int) -> Placed:
    return placed(*pictures.see_through(name, column, row, radius, GHOST), spot, radius)


def _depth(south: float) -> int:
    return round(south * 1000)


@scene_cache(2)
def scenery(
    view: BoardView, barricades: tuple[Hex, ...] = (), manned: frozenset[Hex] = frozenset()
) -> list[Sprite]:
    """The walls and cover. A wall that stands before one of the `manned` tiles can be seen through."""
    rows = {Terrain.OPEN: (), Terrain.COVER: ((0, -0.3), (1, 0.3)), Terrain.WALL: ((int(not view.board.flat), 0),)}
    in_front = {at for tile in manned for at in around(tile) if view.spot(at).y > view.spot(tile).y + 0.9}
    found = []
    for tile, (x, y) in view.spots.items():
        look = LOOKS[name := BARRICADE if tile in barricades else view.looks[tile]]
        for row, south in rows[look.terrain]:
            picture = name, pictures.variant(tile, look.variants), row, (x, y)
            if look.terrain is Terrain.WALL and tile in in_front:
                found.append(Sprite(_ghost, picture, _depth(y + south)))
            else:
                found.append(Sprite(_standing, (*picture, 0, 1), _depth(y + south)))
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
        goal_marks.draw_on_plan(g, view)


def _miniature(placement: Placement, kind: str, side: int, faces_west: bool) -> list[Sprite]:
    heading, at = placement.heading, (placement.at[0], placement.at[1])
    west = heading.x < 0 if heading and abs(heading.x) > 0.1 * heading.length() else faces_west
    size = min(FIGURE, TALLEST / pictures.height(kind))
    parts = ("bases", side - 1, 0, at, 0, 1), (kind, west, 0, at, placement.lift - FOOT, size)
    return [Sprite(_standing, arguments, _depth(at[1])) for arguments in parts]


def _populate(stage: "BoardStage", before: World | None) -> None:
    """Make a piece of each unit on the board."""
    view, world, units = stage.view, stage.world, pieces(stage.world)
    stage.before = before or world
    for unit in units:
        faces_west = view.spot(view.board.zones[unit.side - 1][0]).x > view.extent.centerx
        figure = Figure(_miniature, (unit.kind.name.lower(), unit.side, faces_west))
        stage.place(unit.id, view.spots[unit.tile], figure, Badge(badges.draw, (world, unit)))
    stage.keep_only({unit.id for unit in units})


@scene_cache(1)
def _ground_marks(view: BoardView, world: World, scale: float) -> list[Sprite]:
    return goal_marks.sprites(view, world)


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
        """The tile at a point of the screen. Whatever is drawn of a unit counts as its tile."""
        camera, units = self.camera, {each.id: each for each in pieces(self.world)}
        pixel, near = (V(point) - camera.origin) * camera.scale, 2 * camera.unit
        rows = [row for row in reversed(self.figures()) if self.screen(row[0].at).distance_to(point) < near]
        for placement, _ in rows:
            if badges.covers(self.world, units[placement.key], self.screen(placement.at), camera.unit, V(point)):
                return units[placement.key].tile
        # A pennant that sticks up over the middle of the hex behind does not count.
        for placement, figure in (row for row in rows if point[1] > self.screen(row[0].at, TALLEST).y):
            picture, corner = figure.make(placement, *figure.arguments)[-1].at(camera.ppi)
            touched = Rect(pixel - corner, (1, 1)).inflate(2 * SLACK, 0).clip(picture.get_rect())
            if touched and picture.subsurface(touched).get_bounding_rect(SOLID):
                return units[placement.key].tile
        return self.view.tile_at(point)

    def draw_unit(self, g: Canvas, unit: Piece, spot: V, height: float, faces_west: bool) -> None:
        """Draw a unit that is no longer a piece."""
        for part in _miniature(
            Placement(unit.id, spot, spot, height), unit.kind.name.lower(), unit.side, faces_west
        ):
            picture, corner = part.at(self.camera.ppi)
            g.stamp(picture, self.camera.origin, corner)

    def draw(self, g: Gui, washes: Sequence[Sprite], marks: Sequence[Stroke]) -> None:
        """Draw the board and its miniatures, but not their badges. `washes` and `marks` go on the ground."""
        camera, figures = self.camera, self.sprites()
        barricades, manned = self.world.get(BATTLE, Barricades).tiles, frozenset(occupants(self.world))
        standing = scenery(self.view, barricades, manned) + figures.still_sprites
        still = [
            *_ground_marks(self.view, self.world, camera.scale),
            *washes,
            *sorted(standing, key=attrgetter("depth")),
        ]
        self._renderer.draw(g, camera.ppi, camera.origin, still, marks, figures.moving_sprites)
