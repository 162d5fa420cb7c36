"""The only thing that knows where a hex is on the screen."""

import math
from collections.abc import Iterable

from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.rules.war.board.hexes import STEPS, Hex, around
from game.rules.war.components import Board
from game.ui.modes.war.drawing import pictures
from game.ui.modes.war.drawing.looks import SQUASH, look_of
from game.ui.render.terrain.chunk_cache import Placed, Sprite

ROOT3 = math.sqrt(3)
# A hex's radius, in design units.
LARGEST = 120
ZOOM_STEP = 1.2

Spot = tuple[float, float]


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

    def hex(self, tile: Hex, fill: str, stroke: str, size: float = 0.95) -> Sprite:
        return Sprite(_hex, (self.board.flat, tuple(self.spots[tile]), fill, stroke, size, 3 * self.scale))

    def area(self, tiles: Iterable[Hex], colour: str, wash: float, width: float = 2.5) -> list[Sprite]:
        """Tinted, with a line round its outside."""
        return _area(self, frozenset(tiles), colour, wash, max(round(width * self.scale), 1))


def placed(picture: Surface, offset: V, spot: Spot, radius: int) -> Placed:
    return picture, (round(spot[0] * radius) + int(offset.x), round(spot[1] * radius) + int(offset.y))


def _hex(flat: bool, spot: Spot, fill: str, stroke: str, size: float, width: float, radius: int) -> Placed:
    return placed(*pictures.hexagon(flat, radius * size, fill, stroke, width), spot, radius)


def _part(
    flat: bool, spot: Spot, edges: tuple[int, ...], colour: str, wash: float, width: int, radius: int
) -> Placed:
    return placed(*pictures.part_of_area(flat, edges, colour, wash, width, radius), spot, radius)


@scene_cache(24)
def _area(view: BoardView, tiles: frozenset[Hex], colour: str, wash: float, width: int) -> list[Sprite]:
    edges = {
        tile: tuple(k for k, step in enumerate(STEPS) if tile.plus(step) not in tiles) for tile in sorted(tiles)
    }
    return [Sprite(_part, (view.board.flat, tuple(view.spots[t]), edges[t], colour, wash, width)) for t in edges]
