"""Points, pieces and plane arithmetic, in thousandths of an inch."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.engine.codec import Record, record
from game.rules.skirmish.geometry.buffers import eroded
from game.rules.skirmish.terms import Terrain

XY = tuple[float, float]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
HAIRLINE = 2
"""Half of the widest gap that rounding leaves between two pieces that touch."""


class Point(NamedTuple):
    x: int
    y: int


Ring = tuple[Point, ...]
Rings = tuple[Ring, ...]
"""The outline of a shape, and then its holes."""


@record("skirmish.piece")
class Piece(Record):
    """A piece of terrain."""

    terrain: Terrain
    rings: Rings
    vault: bool = False

    def polygon(self) -> shapely.Polygon:
        return polygon_of(self.rings)


@scene_cache(2048)
def polygon_of(rings: Rings) -> shapely.Polygon:
    return shapely.Polygon(array(rings[0]), rings[1:] or None)


whole: Callable[[Iterable[int]], Point] = partial(tuple.__new__, Point)
"""Twice as quick as `Point(x, y)`, which H-SEC would call by the thousand."""


def point(at: Sequence[float]) -> Point:
    return whole((round(at[0]), round(at[1])))


def array(points: Sequence[XY]) -> Floats:
    # Flattening first is several times quicker than letting numpy look into each named tuple.
    return np.fromiter(itertools.chain.from_iterable(points), np.float64, 2 * len(points)).reshape(-1, 2)


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)


def between(a: XY, b: XY, share: float) -> XY:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def toward(a: XY, b: XY, length: float) -> Point:
    """The point `length` from `a` in the direction of `b`, which is north if they coincide."""
    span = math.dist(a, b)
    return point(between(a, b, length / span) if span else (a[0], a[1] - length))


def along(path: Sequence[Point], length: float) -> Point:
    """The point `length` along the path, or its end."""
    for a, b in itertools.pairwise(path):
        if length <= math.dist(a, b):
            return toward(a, b, length)
        length -= math.dist(a, b)
    return path[-1]


def path_length(path: Sequence[Point]) -> float:
    return math.fsum(itertools.starmap(math.dist, itertools.pairwise(path)))


def circle(centre: XY, radius: float, count: int) -> list[Point]:
    x, y = centre
    return [whole((round(x + radius * u), round(y + radius * v))) for u, v in _spokes(count)]


@cache
def _spokes(count: int) -> list[XY]:
    return [(math.cos(2 * math.pi * k / count), math.sin(2 * math.pi * k / count)) for k in range(count)]


def nearest_on_segment(p: XY, a: XY, b: XY) -> XY:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy) if dx or dy else 0
    return between(a, b, min(max(share, 0), 1))


def distance_to_segment(p: XY, a: XY, b: XY) -> float:
    return math.dist(p, nearest_on_segment(p, a, b))


def nearest_on_ring(p: XY, ring: Ring) -> XY:
    (px, py), (ax, ay) = p, ring[0]
    least, nearest = math.inf, p
    for bx, by in (*ring[1:], ring[0]):
        dx, dy = bx - ax, by - ay
        share = ((px - ax) * dx + (py - ay) * dy) / (dx * dx + dy * dy or 1)
        share = 0 if share < 0 else 1 if share > 1 else share
        at = ax + dx * share, ay + dy * share
        if (span := math.dist(p, at)) < least:
            least, nearest = span, at
        ax, ay = bx, by
    return nearest


@lru_cache(maxsize=8192)
def distance_to_ring(p: XY, ring: Ring) -> float:
    """The distance from a point to a ring; zero inside it."""
    return 0 if inside(p, ring) else math.dist(p, nearest_on_ring(p, ring))


def is_near_ring(p: XY, ring: Ring, margin: float) -> bool:
    left, top, right, bottom = _bounds(ring)
    boxed = left - margin < p[0] < right + margin and top - margin < p[1] < bottom + margin
    return boxed and distance_to_ring(p, ring) < margin


@lru_cache(maxsize=256)
def _bounds(ring: Ring) -> tuple[int, int, int, int]:
    xs, ys = zip(*ring, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def inside(p: XY, ring: Ring) -> bool:
    return bool(stretches(p, (p[0] + 1, p[1]), (ring,), reach=0))


def stretches(a: XY, b: XY, rings: Sequence[Sequence[XY]], reach: float = 1) -> list[tuple[float, float]]:
    """The parts of the line from `a` to `b` that lie inside the rings, as shares of its length.

    shapely can answer this too, but at several times the cost for one line, and H-SEC ask it by the thousand.
    """
    ax, ay = a
    dx, dy = b[0] - ax, b[1] - ay
    square = dx * dx + dy * dy
    cuts = []
    for ring in rings:
        px, py = ring[-1]
        before = dx * (py - ay) - dy * (px - ax)
        for x, y in ring:
            side = dx * (y - ay) - dy * (x - ax)
            if (side > 0) != (before > 0):
                share = before / (before - side)
                cuts.append(((px + (x - px) * share - ax) * dx + (py + (y - py) * share - ay) * dy) / square)
            px, py, before = x, y, side
    if not cuts:
        return []
    cuts.sort()
    if len(cuts) == 2:
        start, end = cuts
        return [(start if start > 0 else 0, end if end < reach else reach)] if end > 0 and start < reach else []
    pairs = zip(cuts[::2], cuts[1::2], strict=True)
    return [(max(start, 0), min(end, reach)) for start, end in pairs if end > 0 and start < reach]


def segments_cross(a: XY, b: XY, c: XY, d: XY) -> bool:
    def side(p: XY, q: XY, r: XY) -> float:
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) <= 0 and side(c, d, a) * side(c, d, b) < 0


def polygons(geometry: BaseGeometry) -> list[shapely.Polygon]:
    parts = [geometry] if isinstance(geometry, shapely.Polygon) else shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def outlines_of(shapes: Sequence[BaseGeometry]) -> list[list[list[XY]]]:
    """The rings of each polygon among the shapes, unrounded. Asking shapely once is far quicker than for each."""
    rings, owners = shapely.get_rings(shapely.get_parts(shapely.get_parts(shapes)), return_index=True)
    points = zip(*shapely.get_coordinates(rings).T.tolist(), strict=True)
    found: dict[int, list[list[XY]]] = {}
    for owner, count in zip(owners.tolist(), shapely.get_num_coordinates(rings).tolist(), strict=True):
        found.setdefault(owner, []).append(list(itertools.islice(points, count))[:-1])
    return list(found.values())


def rings_of(polygon: shapely.Polygon) -> Rings:
    return tuple(tuple(map(point, ring.coords[:-1])) for ring in (polygon.exterior, *polygon.interiors))


def union_of(shapes: Sequence[BaseGeometry] | NDArray[np.object_]) -> BaseGeometry:
    """The union, in a form that is the same on every system.

    The order of GEOS's parts, and the corner that each ring starts at, depend on how the C++ library sorts ties.
    """
    return shapely.normalize(shapely.union_all(shapes))


def _swollen(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    return union_of(shapely.buffer(np.array(shapes, object), HAIRLINE, join_style="mitre"))


@scene_cache(32)
def _swollen_rings(shapes: tuple[Rings, ...]) -> BaseGeometry:
    return _swollen([polygon_of(rings) for rings in shapes])


def merged(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    """The union, with the hairline gaps that rounding leaves between neighbours closed."""
    return shapely.normalize(eroded(_swollen(shapes), HAIRLINE))


@scene_cache(32)
def merged_rings(terrain: tuple[Rings, ...], solids: tuple[Rings, ...] = ()) -> BaseGeometry:
    """The same for terrain and what stands on it. The terrain's own union is kept for when a door opens."""
    swollen = _swollen_rings(terrain)
    if solids:
        swollen = union_of([swollen, _swollen_rings(solids)])
    return shapely.normalize(eroded(swollen, HAIRLINE))
