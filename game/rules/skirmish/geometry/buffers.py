"""Growing and eroding a shape of very many rings, since GEOS's own time grows as the square of their count."""

import shapely
from shapely.geometry.base import BaseGeometry

MANY_RINGS = 400
"""Up to so many, a shape is buffered whole."""


def _count_rings(shape: BaseGeometry) -> int:
    parts = shapely.get_parts(shape)
    return len(parts) + int(shapely.get_num_interior_rings(parts).sum())


def _portions(shape: BaseGeometry) -> list[BaseGeometry]:
    """The shape, halved until no part has many rings."""
    if _count_rings(shape) <= MANY_RINGS:
        return [shape]
    left, top, right, bottom = shape.bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    is_wide = right - left > bottom - top
    first = shapely.box(left - 1, top - 1, x if is_wide else right + 1, bottom + 1 if is_wide else y)
    second = shapely.box(x if is_wide else left - 1, top - 1 if is_wide else y, right + 1, bottom + 1)
    return [*_portions(shape.intersection(first)), *_portions(shape.intersection(second))]


def grown(shape: BaseGeometry, by: float, quad_segs: int = 8) -> BaseGeometry:
    """All that lies within that distance of the shape."""
    portions = [shapely.buffer(each, by, quad_segs=quad_segs) for each in _portions(shape)]
    return portions[0] if len(portions) == 1 else shapely.union_all(portions)


def eroded(shape: BaseGeometry, by: float) -> BaseGeometry:
    """The shape with its edges moved in by that distance, and its corners kept sharp."""
    if _count_rings(shape) <= MANY_RINGS:
        return shapely.buffer(shape, -by, join_style="mitre")
    parts = shapely.get_parts(shapely.buffer(shapely.get_parts(shape), -by, join_style="mitre"))
    return shapely.MultiPolygon(parts[~shapely.is_empty(parts)].tolist())
