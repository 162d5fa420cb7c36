"""The board's ground: its slabs and their light."""

import math
from functools import partial

import pygame
from cachetools import LRUCache
from pygame import Surface
from pygame import Vector2 as V

from game.engine.stepped_task import Steps
from game.rules.war.board.hexes import Hex, around
from game.rules.war.terms import Terrain
from game.ui.modes.war.drawing import pictures
from game.ui.modes.war.drawing.board_view import BoardView
from game.ui.modes.war.drawing.looks import FLOORS, LOOKS, USUAL
from game.ui.render import shapes
from game.ui.render.terrain.baking.sources import area_of
from game.ui.render.terrain.ground_chunks import SQUARE, Floor, Square, Squares
from game.ui.render.theme import GOLD, fade

NIGHT = "#070A18"
DUSK = "#B4BCE6"
SLAB_SIDE = "#151A30"
HAZE = "#3A48A8A0"
SLAB_LAYERS = (0.3, NIGHT), (0.18, SLAB_SIDE), (0.09, SLAB_SIDE), (0, NIGHT)
# In radii.
MARGIN = 4
LAMP_REACH = 3.3
SLAB_REACH = 1.4

HAZE_SAMPLES = 16
"""To a square, each way."""
KEPT_PIXELS = 3_000_000
"""Of squares that stand in for those that zooming out brings into view."""


def floor_of(view: BoardView) -> Floor:
    room = view.extent.inflate(2 * MARGIN, 2 * MARGIN)
    corner = math.floor(room.x), math.floor(room.y)
    squares = math.ceil((room.right - corner[0]) / SQUARE), math.ceil((room.bottom - corner[1]) / SQUARE)
    haze = Surface(V(squares) * HAZE_SAMPLES + (1, 1))
    haze.fill(NIGHT)
    haze.blit(pygame.transform.smoothscale(shapes.glow(128, HAZE), haze.size))
    dark = pygame.Color(*(a * b // 255 for a, b in zip(pygame.Color(NIGHT), pygame.Color(DUSK), strict=True)))
    return Floor(
        corner, squares, partial(_Slabs, view, V(corner), haze, LRUCache(KEPT_PIXELS, area_of)), dark.hex[:7]
    )


class _Slabs(Squares):
    def __init__(
        self, view: BoardView, corner: V, haze: Surface, smallest: LRUCache[Square, Surface], radius: int
    ) -> None:
        """`smallest` is shared between the zooms, and has each square at the least that it has been painted at."""
        super().__init__(radius)
        self._view, self._corner, self._haze, self._radius = view, corner, haze, radius
        self._smallest = smallest

    def any_size(self, square: Square, side: int) -> Surface:
        return self._smallest.get(square) or self.picture(square)

    def painting(self, square: Square) -> Steps[Surface]:
        flat, radius, size = self._view.board.flat, self._radius, (self.side, self.side)
        samples = self._haze.subsurface(V(square) * HAZE_SAMPLES, V(HAZE_SAMPLES + 1))
        picture, places = pygame.transform.smoothscale(samples, size), self._near(square, SLAB_REACH)
        outline = pictures.corners(flat, radius + 1)
        for tile, at in places.items():
            shows_side = any(each not in self._view.spots for each in around(tile))
            for depth, colour in SLAB_LAYERS[0 if shows_side else -1 :]:
                pygame.draw.polygon(picture, colour, [(at + each + (0, radius * depth)) // 1 for each in outline])
        for tile, at in places.items():
            yield
            slab = pictures.floor(self._look(tile), pictures.variant(tile, pictures.FLOOR_VARIANTS), flat, radius)
            picture.blit(slab, at - V(slab.size) // 2)
        picture.blit(shapes.sheet(size, DUSK), special_flags=pygame.BLEND_RGB_MULT)
        for tile, at in self._near(square, LAMP_REACH).items():
            for colour in self._lights(tile):
                pool = pictures.pool(colour, radius)
                corner = at - V(pool.size) // 2 + (0, round(radius * 0.3))
                picture.blit(pool, corner, special_flags=pygame.BLEND_RGB_ADD)
        if area_of(picture) < KEPT_PIXELS and self.side <= self._smallest.get(square, picture).width:
            self._smallest[square] = picture
        return picture

    def _near(self, square: Square, reach: float) -> dict[Hex, V]:
        """Each with its place in the square's picture."""
        corner = self._corner + V(square) * SQUARE
        room = pygame.FRect(corner, (SQUARE, SQUARE)).inflate(2 * reach, 2 * reach)
        found = ((tile, spot) for tile, spot in self._view.spots.items() if room.collidepoint(spot))
        return {tile: round(spot * self._radius) - corner * self._radius for tile, spot in found}

    def _look(self, tile: Hex) -> str:
        """What stands on a hex takes the floor that is commonest around it."""
        looks = self._view.looks
        if looks[tile] in FLOORS:
            return looks[tile]
        floors = [looks[at] for at in around(tile) if looks.get(at) in FLOORS]
        return max(floors, key=floors.count, default=USUAL[Terrain.OPEN])

    def _lights(self, tile: Hex) -> list[str]:
        look = LOOKS[self._view.looks[tile]]
        lamps = [fade(look.light[pictures.variant(tile, look.variants)], 0.55)] if look.light else []
        return lamps + [fade(GOLD, 0.3)] * (tile in self._view.board.objectives)
