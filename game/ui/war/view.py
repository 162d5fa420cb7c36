"""The only thing that knows where a hex is on the screen, and the ground drawn beneath everything."""

import math
import zlib
from collections.abc import Collection, Iterable

import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.modes.war.components import Board
from game.modes.war.hexes import STEPS, Hex, around
from game.modes.war.terms import Terrain
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import GOLD, fade
from game.ui.war import pictures
from game.ui.war.looks import FLOORS, LOOKS, SQUASH, USUAL, look_of

ROOT3 = math.sqrt(3)
LARGEST, ZOOM_STEP = 120, 1.2
"""A hex's radius, in design units."""
NIGHT, DUSK, SLAB_SIDE = "#070A18", "#B4BCE6", "#151A30"


def variant(tile: Hex, count: int) -> int:
    return zlib.crc32(f"{tile.q} {tile.r}".encode()) // 7 % count


class BoardView:
    def __init__(self, board: Board) -> None:
        self.board, self.looks = board, {tile.at: look_of(tile) for tile in board.tiles}
        self.spots = {tile.at: self.spot(tile.at) for tile in board.tiles}
        xs, ys = [at.x for at in self.spots.values()], [at.y for at in self.spots.values()]
        self.extent = FRect(min(xs) - 1.1, min(ys) - 1.35, max(xs) - min(xs) + 2.2, max(ys) - min(ys) + 2.25)
        self.centre, self.zoom = V(self.extent.center), 1.0
        self.rect, self.scale, self.pixels = FRect(0, 0, 1, 1), 1.0, 64
        self._ground: tuple[object, Surface] | None = None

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

    def screen(self, place: Hex | V) -> V:
        spot = self.spot(place) if isinstance(place, Hex) else place
        return V(self.rect.center) + (spot - self.centre) * self.radius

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

    def visible(self) -> list[Hex]:
        room = self.rect.inflate(6 * self.radius, 8 * self.radius)
        return [tile for tile, spot in self.spots.items() if room.collidepoint(self.screen(spot))]

    def hex(self, g: Canvas, tile: Hex, fill: str | None, stroke: str | None = None, size: float = 0.95) -> None:
        g.shape(pictures.corners(self.board.flat, self.radius * size), self.screen(tile), fill, stroke, 3)

    def area(self, g: Canvas, tiles: Collection[Hex], colour: str, wash: float, width: float = 2.5) -> None:
        """Tinted, with a line round its outside."""
        corners = pictures.corners(self.board.flat, self.radius * 0.97)
        for tile in tiles:
            at = self.screen(tile)
            if wash:
                g.shape(corners, at, fade(colour, wash))
            for k, step in enumerate(STEPS):
                if tile.plus(step) not in tiles:
                    g.line([at + corners[k], at + corners[(k + 1) % 6]], colour, width)

    def draw_ground(self, g: Canvas, room: FRect) -> None:
        box = g.pixel_rect(room)
        key = tuple(box), tuple(self.screen(V())), self.pixels
        if self._ground is None or self._ground[0] != key:
            self._ground = key, self._paint(box)
        g.surface.blit(self._ground[1], box)

    def _floor(self, tile: Hex) -> str:
        """What stands on a hex takes the floor that is commonest around it."""
        if self.looks[tile] in FLOORS:
            return self.looks[tile]
        floors = [self.looks[at] for at in around(tile) if self.looks.get(at) in FLOORS]
        return max(floors, key=floors.count, default=USUAL[Terrain.OPEN])

    def _lights(self, tiles: Iterable[Hex]) -> list[tuple[Hex, str]]:
        looks = [(tile, LOOKS[self.looks[tile]]) for tile in tiles]
        lamps = [(tile, fade(look.light[variant(tile, look.variants)], 0.55)) for tile, look in looks if look.light]
        return lamps + [(tile, fade(GOLD, 0.3)) for tile, _ in looks if tile in self.board.objectives]

    def _paint(self, box: pygame.Rect) -> Surface:
        picture, radius = Surface(box.size).convert(), self.pixels
        places = {tile: self.screen(tile) * self.scale - box.topleft for tile in self.visible()}
        picture.fill(NIGHT)
        haze = pygame.transform.scale(shapes.glow(128, "#3A48A8A0"), V(box.size) * 1.2)
        picture.blit(haze, V(box.size) * -0.1)
        outline = pictures.corners(self.board.flat, radius + 1)
        for at in places.values():
            for depth, colour in ((0.3, NIGHT), (0.18, SLAB_SIDE), (0.09, SLAB_SIDE), (0, NIGHT)):
                pygame.draw.polygon(picture, colour, [at + corner + (0, radius * depth) for corner in outline])
        for tile, at in places.items():
            floor = pictures.floor(
                self._floor(tile), variant(tile, pictures.FLOOR_VARIANTS), self.board.flat, radius
            )
            picture.blit(floor, at - V(floor.size) / 2)
        picture.fill(DUSK, special_flags=pygame.BLEND_RGB_MULT)
        for tile, colour in self._lights(places):
            pool = pictures.pool(colour, radius)
            picture.blit(
                pool, places[tile] - V(pool.size) / 2 + (0, radius * 0.3), special_flags=pygame.BLEND_RGB_ADD
            )
        return picture
