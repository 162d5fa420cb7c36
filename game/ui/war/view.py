"""The only thing that knows where a hex is on the screen."""

import math
from collections.abc import Collection

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.modes.war.components import Board
from game.modes.war.hexes import STEPS, Hex, around
from game.ui.canvas import Canvas
from game.ui.theme import fade
from game.ui.war import pictures
from game.ui.war.looks import SQUASH, look_of

ROOT3 = math.sqrt(3)
LARGEST, ZOOM_STEP = 120, 1.2
"""A hex's radius, in design units."""


class BoardView:
    def __init__(self, board: Board) -> None:
        self.board, self.looks = board, {tile.at: look_of(tile) for tile in board.tiles}
        self.spots = {tile.at: self.spot(tile.at) for tile in board.tiles}
        xs, ys = [at.x for at in self.spots.values()], [at.y for at in self.spots.values()]
        self.extent = FRect(min(xs) - 1.1, min(ys) - 1.35, max(xs) - min(xs) + 2.2, max(ys) - min(ys) + 2.25)
        self.centre, self.zoom = V(self.extent.center), 1.0
        self.rect, self.scale, self.pixels = FRect(0, 0, 1, 1), 1.0, 64

    def spot(self, tile: Hex) -> V:
        """In radii."""
        if self.board.flat:
            return V(1.5 * tile.q, ROOT3 * (tile.r + tile.q / 2) * SQUASH)
        return V(ROOT3 * (tile.q + tile.r / 2), 1.5 * tile.r * SQUASH)

    def fit(self, rect: FRect, scale: float) -> None:
        self.rect, self.scale = rect, scale
        self.pixels = max(int(min(self._whole() * self.zoom, LARGEST) * scale), 3)

    def _whole(self) -> float:
        return min(self.rect.w / self.extent.w, self.rect.h / self.extent.h, LARGEST)

    @property
    def radius(self) -> float:
        return self.pixels / self.scale

    @property
    def origin(self) -> V:
        """Where the hex (0, 0) is, on a whole pixel."""
        return round(V(self.rect.center) * self.scale - self.centre * self.pixels) / self.scale

    def screen(self, place: Hex | V) -> V:
        return self.origin + (self.spot(place) if isinstance(place, Hex) else place) * self.radius

    def _spot_at(self, point: Point) -> V:
        return (V(point) - self.rect.center) / self.radius + self.centre

    def tile_at(self, point: Point) -> Hex | None:
        spot = self._spot_at(point)
        x, y = spot.x, spot.y / SQUASH
        q, r = (x / 1.5, y / ROOT3 - x / 3) if self.board.flat else (x / ROOT3 - y / 3, y / 1.5)
        guess = Hex(round(q), round(r))
        tile = min(
            [guess, *around(guess)], key=lambda at: math.hypot(self.spot(at).x - x, self.spot(at).y / SQUASH - y)
        )
        return tile if tile in self.spots else None

    def pan(self, by: Point) -> None:
        slack = (V(self.extent.size) - V(self.rect.size) / self.radius) / 2
        wanted = self.centre - V(by) / self.radius - self.extent.center
        self.centre = V(self.extent.center) + [
            min(max(wanted[k], -max(slack[k], 0)), max(slack[k], 0)) for k in (0, 1)
        ]

    def zoom_by(self, notches: float, about: Point) -> None:
        fixed = self._spot_at(about)
        self.zoom = min(max(self.zoom * ZOOM_STEP**notches, 1), LARGEST / self._whole())
        self.fit(self.rect, self.scale)
        self.pan(V(about) - self.screen(fixed))

    def frame(self) -> None:
        self.centre, self.zoom = V(self.extent.center), 1

    def show(self, tile: Hex) -> None:
        if not self.rect.inflate(-2 * self.radius, -3 * self.radius).collidepoint(self.screen(tile)):
            self.pan(V(self.rect.center) - self.screen(tile))

    def hex(self, g: Canvas, tile: Hex, fill: str | None, stroke: str | None = None, size: float = 0.95) -> None:
        picture, offset = pictures.hexagon(self.board.flat, self.pixels * size, fill, stroke, 3 * g.scale)
        g.stamp(picture, self.screen(tile), offset)

    def area(self, g: Canvas, tiles: Collection[Hex], colour: str, wash: float, width: float = 2.5) -> None:
        origin, radius, near = self.origin, self.radius, self.rect.inflate(4 * self.radius, 4 * self.radius)
        places = {tile: at for tile in tiles if near.collidepoint(at := origin + self.spots[tile] * radius)}
        draw_area(g, self.board.flat, radius, places, tiles, colour, wash, width)


def draw_area(
    g: Canvas,
    flat: bool,
    radius: float,
    places: dict[Hex, V],
    tiles: Collection[Hex],
    colour: str,
    wash: float,
    width: float,
) -> None:
    """Tinted, with a line round its outside. Only the tiles that have `places` are drawn."""
    corners = pictures.corners(flat, radius * 0.97)
    picture, offset = pictures.hexagon(flat, radius * 0.97 * g.scale, fade(colour, wash), None, 0)
    for tile, at in places.items():
        g.stamp(picture, at, offset)
        for k, step in enumerate(STEPS):
            if tile.plus(step) not in tiles:
                g.line([at + corners[k], at + corners[(k + 1) % 6]], colour, width)
