"""Where each hex of a board lies, and the marks that can be put on it."""

import math
from collections.abc import Iterable

from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.rules.war.board.hexes import STEPS, Hex, around
from game.rules.war.components import Board
from game.ui.kit.camera import Camera
from game.ui.modes.war.drawing import pictures
from game.ui.modes.war.drawing.looks import SQUASH, look_of
from game.ui.render.terrain.chunk_cache import Placed, Sprite

ROOT3 = math.sqrt(3)
# A hex's radius, in design units.
LARGEST = 120

Spot = tuple[float, float]


class BoardView:
    def __init__(self, board: Board) -> None:
        self.board, self.looks = board, {tile.at: look_of(tile) for tile in board.tiles}
        self.spots = {tile.at: self.spot(tile.at) for tile in board.tiles}
        xs, ys = [at.x for at in self.spots.values()], [at.y for at in self.spots.values()]
        self.extent = FRect(min(xs) - 1.1, min(ys) - 1.2, max(xs) - min(xs) + 2.2, max(ys) - min(ys) + 2.05)
        self.camera = Camera(self.extent, fills_view=True, closest=LARGEST)

    def spot(self, tile: Hex) -> V:
        """A tile's middle, in radii."""
        if self.board.flat:
            return V(1.5 * tile.q, ROOT3 * (tile.r + tile.q / 2) * SQUASH)
        return V(ROOT3 * (tile.q + tile.r / 2), 1.5 * tile.r * SQUASH)

    def screen(self, place: Hex | V) -> V:
        return self.camera.to_screen(self.spot(place) if isinstance(place, Hex) else place)

    def tile_at(self, point: Point) -> Hex | None:
        spot = self.camera.to_world(point)
        x, y = spot.x, spot.y / SQUASH
        q, r = (x / 1.5, y / ROOT3 - x / 3) if self.board.flat else (x / ROOT3 - y / 3, y / 1.5)
        guess = Hex(round(q), round(r))
        tile = min(
            [guess, *around(guess)], key=lambda at: math.hypot(self.spot(at).x - x, self.spot(at).y / SQUASH - y)
        )
        return tile if tile in self.spots else None

    def hex(self, tile: Hex, fill: str, stroke: str, size: float = 0.95) -> Sprite:
        return Sprite(_hex, (self.board.flat, tuple(self.spots[tile]), fill, stroke, size, 3 * self.camera.scale))

    def area(self, tiles: Iterable[Hex], colour: str, wash: float, width: float = 2.5) -> list[Sprite]:
        """Sprites that tint the tiles, with a line round the outside."""
        return _area(self, frozenset(tiles), colour, wash, max(round(width * self.camera.scale), 1))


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
