"""Grazing an edge does not block sight, yet walls that touch leave no seam (H12)."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.rules.skirmish.geometry.shapes import Rings, merged_rings, polygon_of, polygons

JOINED = 20
"""Walls that are further apart than this have no seam between them."""


def shrunk(shapes: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    """A hair smaller, so that grazing an edge is no crossing."""
    return list(shapely.buffer(np.array(shapes, object), -1, join_style="mitre"))


def seamless(walls: tuple[Rings, ...]) -> BaseGeometry:
    """The pared walls, plugged wherever two of them meet at a single point."""
    rings = shapely.get_rings(shapely.get_parts(shapely.union_all([polygon_of(wall) for wall in walls])))
    pairs = shapely.STRtree(rings).query(rings, predicate="intersects") if len(rings) else ((), ())
    plugs = [rings[i].intersection(rings[j]).buffer(4, quad_segs=2) for i, j in zip(*pairs, strict=True) if i < j]
    return shapely.union_all([*shrunk([merged_rings(walls)]), *plugs])


@scene_cache(64)
def _seams_among(walls: tuple[Rings, ...]) -> list[BaseGeometry]:
    apart = shapely.union_all(shrunk([polygon_of(wall) for wall in walls]))
    extra = np.array(polygons(seamless(walls).difference(apart)), object)
    return list(shapely.buffer(extra[~shapely.is_empty(shapely.buffer(extra, -0.05))], 0.25, join_style="mitre"))


def seams(walls: tuple[Rings, ...], doors: tuple[Rings, ...]) -> list[BaseGeometry]:
    """What the united walls and shut doors have that no single one has, less the slivers that rounding leaves.

    Each door's are found apart from the rest, so that one which opens leaves those as they were.
    """
    both, found = (*walls, *doors), list(_seams_among(walls))
    tree = shapely.STRtree([polygon_of(rings) for rings in both])
    for door in doors:
        found += _seams_among(tuple(both[k] for k in sorted(tree.query(polygon_of(door), "dwithin", JOINED))))
    return found
