"""The shipped props and textures that bare shapes are dressed in, and the solids that they stand on."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import shapely
from pygame import Vector2 as V
from shapely.geometry.base import BaseGeometry

from game.paths import data_root
from game.rules.skirmish.geometry.shapes import polygons
from game.tiled.model import XY, Picture
from game.tiled.tilesets import Tile, tiles_of
from game.ui.render.terrain.baking.patches import TEXTURE, Patch, outlines
from game.ui.render.terrain.baking.pictures import Stamp
from game.ui.render.terrain.baking.scenery import Scenery, Standing
from game.ui.render.theme import INK, blend

PPI = 64
MOST_SCATTERED = 400


@cache
def _tileset(name: str) -> dict[str, Tile]:
    return {each.picture.path.stem: each for each in tiles_of(data_root() / "maps" / "tilesets" / f"{name}.tsx")}


def tile(name: str) -> Tile:
    """A shipped tile. `name` is a tileset and an image in it, such as "street/hotel"."""
    tileset, image = name.split("/")
    return _tileset(tileset)[image]


@cache
def texture(sheet: str, column: int, row: int) -> Picture:
    side = TEXTURE * PPI
    return Picture(data_root() / "sprites" / "ground" / f"{sheet}.png", (column * side, row * side, side, side))


@cache
def footprint(name: str) -> tuple[V, V, V]:
    """The middle and the two sides of the rectangle that a prop stands on, in inches from its picture's corner."""
    prop = tile(name)
    points = [at for shape in prop.collision for at in shape.points] or [(0, 0), (prop.size[0], 0), prop.size]
    whole = shapely.MultiPoint(points)
    middle, along, across = frame(whole if prop.collision else whole.envelope)
    return middle / PPI, along / PPI, across / PPI


def frame(shape: BaseGeometry) -> tuple[V, V, V]:
    """The middle of the least rectangle around the shape, its longer side and its shorter."""
    a, b, c, _ = (V(x, y) for x, y in shapely.get_coordinates(shapely.oriented_envelope(shape))[:4])
    along = max(b - a, c - b, key=V.length)
    return (a + c) / 2, along, along.rotate(90).normalize() * min((b - a).length(), (c - b).length())


def put(name: str, at: V, scale: float = 1, turn: float = 0) -> Stamp:
    """A shipped prop, with the middle of its footprint `at` that spot."""
    prop, middle = tile(name), footprint(name)[0]
    corners = (at + (corner - middle).rotate(turn) * scale for corner in corners_of(prop))
    return Stamp(prop.picture, tuple((x, y) for x, y in corners))


def corners_of(prop: Tile) -> list[V]:
    return [V(u * prop.size[0], v * prop.size[1]) / PPI for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))]


def chance_at(*place: float) -> random.Random:
    """A random source for one spot, so that moving one building leaves the rest of the street as it was."""
    return random.Random(str([round(each, 1) for each in place]))


def spots(area: BaseGeometry, step: float, jitter: float = 0.3) -> Iterator[tuple[V, random.Random]]:
    """A loose grid over the area's box."""
    if area.is_empty:
        return
    left, top, right, bottom = area.bounds
    step = max(step, ((right - left) * (bottom - top) / MOST_SCATTERED) ** 0.5)
    columns, rows = max(round((right - left) / step), 1), max(round((bottom - top) / step), 1)
    for row, column in itertools.product(range(rows), range(columns)):
        at = V(left + (column + 0.5) * (right - left) / columns, top + (row + 0.5) * (bottom - top) / rows)
        chance = chance_at(*at)
        yield at + V(chance.uniform(-jitter, jitter), chance.uniform(-jitter, jitter)) * step, chance


def moved(shape: BaseGeometry, x: float, y: float) -> BaseGeometry:
    return shapely.transform(shape, lambda points: points + (x, y))


def south_faces(shape: BaseGeometry) -> list[tuple[V, V]]:
    """The edges that the camera sees, each from left to right."""
    rings = [ring.tolist() for part in polygons(shapely.orient_polygons(shape)) for ring in outlines(part)]
    return [(V(*b), V(*a)) for ring in rings for a, b in itertools.pairwise(ring) if b[0] < a[0] - 1e-4]


def band(faces: Sequence[tuple[V, V]], low: float, high: float) -> BaseGeometry:
    """A strip along those faces, between two heights."""
    quads: list[list[XY]] = [
        [(a.x, a.y - low), (b.x, b.y - low), (b.x, b.y - high), (a.x, a.y - high)] for a, b in faces
    ]
    strips = [shapely.Polygon(np.array(quad)) for quad in quads]
    return strips[0] if len(strips) == 1 else shapely.union_all(strips)


class Solid:
    """An outline raised to a height. Whatever is added is drawn in turn, as part of it."""

    def __init__(self, scenery: Scenery, outline: BaseGeometry, height: float, side: str) -> None:
        self.scenery, self.faces = scenery, south_faces(outline)
        self.top = moved(outline, 0, -height)
        winds = outline.area < 0.9 * outline.convex_hull.area
        self.foot, self._base = outline.bounds[1 if winds else 3], outline if winds else None
        self.add(Patch(shapely.union_all([outline, self.top, band(self.faces, 0, height)]).buffer(0.02, 2), INK))
        by_shade = defaultdict(list)
        for a, b in self.faces:
            by_shade[round((b - a).normalize().y * 3)].append((a, b))
        for slant, faces in by_shade.items():
            self.add(Patch(band(faces, 0.04, height), blend(side, INK, 0.2 - slant * 0.065)))
        reach = V(0.3, 0.12) * min(height + 0.3, 1.6)
        cast = [moved(outline, *(reach * share)) for share in (0, 0.5, 1)]
        scenery.shade.append(shapely.union_all(cast).buffer(0.1, 2))

    def add(self, part: Patch | Stamp, aloft: bool = True) -> None:
        if isinstance(part, Stamp) or not part.area.is_empty:
            self.scenery.standing.append(Standing(part, self.foot, aloft, self._base))

    def cap(self, rim: str, width: float, fill: str | Picture) -> BaseGeometry:
        """Returns what the rim leaves of the top."""
        inner = self.top.buffer(-width, join_style="mitre")
        self.add(Patch(self.top, rim))
        self.add(Patch(inner, fill))
        self.add(Patch(inner.difference(moved(inner, width / 2, width * 0.7)), "#0A0C1C90"))
        return inner
