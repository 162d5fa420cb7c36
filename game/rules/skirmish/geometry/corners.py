"""The points that a base turns at as it goes round a corner."""

import math
from collections.abc import Iterator
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import RADIUS
from game.rules.skirmish.geometry.shapes import XY, outlines_of

STEP = math.pi / 8
"""A path rounds a corner in turns of at most this angle, which makes a right angle 0.01" too long."""
TANGENT = math.sin(STEP / 2) + 0.02
"""A leg that leans less than this toward a turning point's normal only brushes the corner."""
TurningPoint = tuple[int, int, float, float]
"""x, y and the outward normal."""


def rings_round(shape: BaseGeometry) -> list[list[XY]]:
    """The outlines that a path follows round a shape. Each runs with the shape on the same hand."""
    return [ring for rings in outlines_of([shapely.orient_polygons(shape)]) for ring in rings]


@lru_cache(maxsize=256)
def _normals(start: float, sweep: float) -> list[XY]:
    count = math.ceil(sweep / STEP - 1e-6)
    angles = (start + sweep * (k + 0.5) / count for k in range(count))
    return [(round(math.cos(angle), 6), round(math.sin(angle), 6)) for angle in angles]


def turning_points(centre: XY, radius: float, start: float, sweep: float) -> list[TurningPoint]:
    """The corners of a polygon drawn around an arc."""
    (x, y), normals = centre, _normals(start, sweep)
    reach = radius / math.cos(sweep / len(normals) / 2)
    return [(round(x + u * reach), round(y + v * reach), u, v) for u, v in normals]


@scene_cache(4096)
def _arc(a: XY, b: XY, c: XY) -> list[TurningPoint]:
    """The turning points of the corner at `b`. A door that opens leaves nearly all of a table's as they were."""
    before, after = math.atan2(a[0] - b[0], b[1] - a[1]), math.atan2(b[0] - c[0], c[1] - b[1])
    sweep = (after - before) % math.tau
    return turning_points(b, RADIUS, before, sweep) if 1e-4 < sweep < math.pi else []


def arcs(rings: list[list[XY]]) -> Iterator[list[TurningPoint]]:
    """The turning points of each corner that juts out."""
    for points in rings:
        yield from filter(None, map(_arc, points[-1:] + points[:-1], points, points[1:] + points[:1]))
