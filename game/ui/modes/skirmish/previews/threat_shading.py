"""A threat as pictures on the ground, a square at a time."""

import pygame
import shapely
from pygame import Surface
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Floats, polygons
from game.rules.skirmish.previews.threats import Threat
from game.ui.render import shapes
from game.ui.render.terrain.baking.backdrop import MARGIN
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.ground_chunks import SQUARE, Square
from game.ui.render.theme import AMBER, INK, RED, TEXT, fade

STRIPE = 16
DOTS = 14
SMOOTHING = 2 * INCH
KERB = 0.8 * INCH
RIM = 8
"""Design units past a square within which a line or a dot still shows in it."""


@scene_cache(1)
def _stripes(size: tuple[int, int], step: int) -> Surface:
    """Stripes to multiply into a wash, so that the two washes differ by more than hue."""
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((255, 255, 255, 150))
    for x in range(0, sum(size), step):
        pygame.draw.line(picture, "white", (x, 0), (x - size[1], size[1]), max(step // 4, 1))
    return picture


def _frontier(reach: BaseGeometry, walls: BaseGeometry, size: tuple[int, int]) -> list[BaseGeometry]:
    """Where the reach ends in the open. That it also ends at walls and the table's edge goes without saying."""
    open_ground = shapely.box(0, 0, *size).difference(walls).buffer(-KERB, quad_segs=2)
    rings = [ring for ring in shapely.get_rings(polygons(reach)) if shapely.Polygon(ring).area > SMOOTHING**2]
    lines = shapely.line_merge(shapely.union_all(rings).intersection(open_ground))
    return [line for line in shapely.get_parts(lines) if line.length > KERB]


class Washes:
    def __init__(self, threat: Threat, walls: BaseGeometry, size: tuple[int, int]) -> None:
        self._now, moved = (shapely.MultiPolygon(polygons(each)) for each in threat[:2])
        self._later = moved.difference(self._now)
        self._edges = [self._now.boundary, moved.boundary]
        self._frontier = _frontier(threat.reach, walls, size)
        self._dots: dict[int, Floats] = {}

    def on(self, squares: list[Square], scale: float) -> list[Sprite]:
        return [Sprite(self._picture, (square, scale)) for square in squares]

    def _dotted(self, step: int) -> Floats:
        """An outline as dots, since a solid white line is the path of a move."""
        if step not in self._dots:
            spots = [line.interpolate(at) for line in self._frontier for at in range(0, round(line.length), step)]
            self._dots[step] = shapely.get_coordinates(spots)
        return self._dots[step]

    def _picture(self, square: Square, scale: float, ppi: int) -> Placed:
        side, ratio = SQUARE * ppi, ppi / INCH
        x, y = corner = square[0] * side - MARGIN * ppi, square[1] * side - MARGIN * ppi
        rim, picture = RIM * scale, shapes.clear((side, side), RED)
        # `clip_by_rect` is quicker, but raises on a sliver.
        window = shapely.box(
            (x - rim) / ratio, (y - rim) / ratio, (x + side + rim) / ratio, (y + side + rim) / ratio
        )

        def pixels(line: BaseGeometry) -> list[list[float]]:
            points: list[list[float]] = ((shapely.get_coordinates(line) * ratio) // 1 - corner).tolist()
            return points

        def wash(layer: Surface, outline: BaseGeometry, colour: str) -> bool:
            parts = polygons(outline.intersection(window))
            for part in sorted(parts, key=lambda part: -part.envelope.area):
                pygame.draw.polygon(layer, colour, pixels(part.exterior))
                for hole in part.interiors:
                    pygame.draw.polygon(layer, fade(colour, 0), pixels(hole))
            return bool(parts)

        if wash(picture, self._now, fade(RED, 0.46)):
            step = max(round(STRIPE * scale), 1)
            picture.blit(_stripes((side + step, side), step), (-((x + y) % step), 0), None, pygame.BLEND_RGBA_MULT)
        if wash(later := shapes.clear((side, side), AMBER), self._later, fade(AMBER, 0.17)):
            picture.blit(later)
        for edges, colour, width in zip(self._edges, (RED, fade(AMBER, 0.7)), (2, 1), strict=True):
            for line in shapely.get_parts(shapely.line_merge(shapely.intersection(edges, window))):
                pygame.draw.lines(picture, colour, False, pixels(line), max(round(width * scale), 1))
        dots = (self._dotted(max(round(DOTS * scale / ratio), 1)) * ratio) // 1 - corner
        for dot in dots[(abs(dots - side / 2) < side / 2 + rim).all(axis=1)].tolist():
            for colour, radius in ((INK, 5), (TEXT, 3.5)):
                pygame.draw.circle(picture, colour, dot, max(round(radius * scale), 1))
        return picture, corner
