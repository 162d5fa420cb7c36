"""The cover that a base would have against a shooter, for every spot of the table at once.

It sweeps the three lines of `Sight.view` round the shooter, so it is true only to the nearest cell. It is for
shading the ground: what is legal, and the chance at any one spot, come from `board.view`.
"""

import math
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.rules.skirmish.components import Table
from game.rules.skirmish.constants import BLAST_RADIUS, CLOSE_TO_COVER, INCH, RADIUS, SIGHT_SPREAD
from game.rules.skirmish.geometry.move_area import edges_of
from game.rules.skirmish.geometry.shapes import Floats, Point, lengths, polygons
from game.rules.skirmish.geometry.sight import COVER_OF, Sight
from game.rules.skirmish.terms import Cover, Terrain

CELL = INCH // 4
RAYS = 720
UNSEEN = len(Cover)
"""Follows the ranks of cover, as the best of all."""
NEAR = RADIUS + CLOSE_TO_COVER
Ranks = NDArray[np.uint8]
Indices = NDArray[np.intp]
_STEP = math.tau / RAYS
_COS, _SIN = np.cos(np.arange(RAYS) * _STEP), np.sin(np.arange(RAYS) * _STEP)


class Window(NamedTuple):
    """A rectangle of cells. The cell (x, y) lies about the point (x * CELL, y * CELL), and arrays go row by row."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, at: Point, radius: float, size: Point) -> "Window":
        left, top = (max(int((middle - radius) // CELL), 0) for middle in at)
        right, bottom = (int(min(middle + radius, side) // CELL) + 2 for middle, side in zip(at, size, strict=True))
        return cls(left, top, right, bottom)

    @classmethod
    def whole(cls, size: Point) -> "Window":
        return cls(0, 0, size.x // CELL + 2, size.y // CELL + 2)

    @property
    def shape(self) -> tuple[int, int]:
        return self.bottom - self.top, self.right - self.left

    @property
    def part(self) -> tuple[slice, slice]:
        """Where it lies in an array of the whole table."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def points(self) -> tuple[Floats, Floats]:
        """A row of each column's x, and a column of each row's y."""
        xs, ys = np.arange(self.left, self.right, dtype=float), np.arange(self.top, self.bottom, dtype=float)
        return xs[None, :] * CELL, ys[:, None] * CELL


class Scenery(NamedTuple):
    """The edges of all that blocks sight or gives cover, each with the cover that it gives."""

    opaque: Floats
    opaque_ranks: Ranks
    low: Floats
    low_ranks: Ranks


def _edges(shapes: list[tuple[BaseGeometry, Cover]]) -> tuple[Floats, Ranks]:
    """They run anticlockwise round each shape, which tells a line that enters from one that leaves."""
    parts = [
        (edges_of(shapely.geometry.polygon.orient(p)), cover) for each, cover in shapes for p in polygons(each)
    ]
    edges = np.concatenate([np.zeros((0, 2, 2)), *(found for found, _ in parts)])
    return edges, np.array([cover.rank for found, cover in parts for _ in found], np.uint8)


@scene_cache(4)
def _low_edges(table: Table) -> tuple[Floats, Ranks]:
    return _edges([(p.polygon(), COVER_OF[p.terrain]) for p in table.pieces if p.terrain is not Terrain.WALL])


@scene_cache(8)
def scenery_of(table: Table, sight: Sight, clouds: tuple[Point, ...]) -> Scenery:
    smoke = [(shapely.Point(at).buffer(BLAST_RADIUS, quad_segs=6), Cover.OBSTRUCTION) for at in clouds]
    return Scenery(*_edges([(sight.walls, Cover.HARD), *smoke]), *_low_edges(table))


class _Crossings(NamedTuple):
    ray: Indices
    distance: Floats
    edge: Indices
    enters: NDArray[np.bool_]


def _crossings(edges: Floats, aside: float, limit: float) -> _Crossings:
    """Where the rays from the origin, each moved that far to its side, cross the edges."""
    far = np.maximum(lengths(edges), 1)
    angles = np.arctan2(edges[..., 1], edges[..., 0]) - np.arcsin(np.clip(aside / far, -1, 1))
    turn = (angles[:, 1] - angles[:, 0] + math.pi) % math.tau - math.pi
    start = angles[:, 0] + np.minimum(turn, 0)
    first = np.ceil(start / _STEP).astype(np.intp)
    counts = np.floor((start + abs(turn)) / _STEP).astype(np.intp) + 1 - first
    # Each edge is tried only on the few rays that point at it.
    edge = np.repeat(np.arange(len(edges)), counts)
    ray = (np.arange(len(edge)) + np.repeat(first - counts.cumsum() + counts, counts)) % RAYS
    cos, sin, (x, y), (u, v) = _COS[ray], _SIN[ray], edges[edge, 0].T, (edges[:, 1] - edges[:, 0])[edge].T
    with np.errstate(divide="ignore", invalid="ignore"):
        distance = ((x + aside * sin) * v - (y - aside * cos) * u) / (cos * v - sin * u)
    met = (distance > 0) & (distance < limit)
    return _Crossings(ray[met], distance[met], edge[met], turn[edge[met]] < 0)


def _nearest(rays: Indices, distances: Floats) -> Floats:
    found = np.full(RAYS, math.inf)
    np.minimum.at(found, rays, distances)
    return found


def _swept(scenery: Scenery, at: Point, limit: int) -> Ranks:
    """The rank of cover at each cell's length along each ray. The last is out of range."""
    bins, opaque = limit // CELL + 2, scenery.opaque - at
    walled = [_crossings(opaque, aside, limit) for aside in (0, -SIGHT_SPREAD, SIGHT_SPREAD)]
    low = _crossings(scenery.low - at, 0, limit)
    ray, distance, _, enters = map(np.concatenate, zip(*walled, low, strict=True))
    ranks = np.concatenate([*(scenery.opaque_ranks[each.edge] for each in walled), scenery.low_ranks[low.edge]])
    along, between = np.arange(bins) * CELL, enters & (distance > NEAR)
    found = (along > _nearest(ray[between], distance[between])[:, None]).astype(np.uint8)
    behind = np.minimum((distance // CELL).astype(np.intp)[:, None] + np.arange(1, NEAR // CELL + 1), bins - 1)
    for rank in range(1, UNSEEN):
        found[ray[ranks == rank, None], behind[ranks == rank]] = rank
    sight = np.maximum.reduce([_nearest(each.ray, each.distance) for each in walled])
    found[along > np.minimum(sight, limit)[:, None]] = UNSEEN
    return found


@scene_cache(8)
def _sweep_index(radius: int, bins: int) -> Indices:
    """For each cell in a square about the shooter, its place in the flattened result of `_swept`."""
    ys, xs = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    ray = np.rint(np.arctan2(ys, xs) / _STEP).astype(np.intp) % RAYS
    return ray * bins + np.minimum(np.rint(np.hypot(xs, ys)).astype(np.intp), bins - 1)


def lay_cover(ranks: Ranks, window: Window, scenery: Scenery, shooter: Point, limit: int) -> None:
    """Lower each cell of the window to the cover that it has against a shooter who sees as far as `limit`."""
    swept = _swept(scenery, shooter, limit)
    radius = swept.shape[1]
    x, y = round(shooter.x / CELL) - radius - window.left, round(shooter.y / CELL) - radius - window.top
    part = ranks[max(y, 0) : y + 2 * radius + 1, max(x, 0) : x + 2 * radius + 1]
    index = _sweep_index(radius, radius)[max(-y, 0) :, max(-x, 0) :][: part.shape[0], : part.shape[1]]
    np.minimum(part, swept.ravel()[index], out=part)
