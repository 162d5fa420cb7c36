"""Where a base can stand (H11), which is the same whether it walks or flies, and the places there with cover."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.geometry.buffers import grown
from game.rules.skirmish.geometry.corners import arcs, rings_round
from game.rules.skirmish.geometry.shapes import Flags, Floats, Point, Rings, array, merged_rings, point, whole

REMEMBERED = 50_000
HUG = 60
"""The gap between a base and the cover that it hugs."""


def outside(shape: BaseGeometry, size: Point, points: Floats) -> Flags:
    """Whether each point is clear of the shape, with all of a base there on the table."""
    x, y = points[:, 0], points[:, 1]
    on_table = (np.minimum(x, size.x - x) >= RADIUS) & (np.minimum(y, size.y - y) >= RADIUS)
    return np.asarray(on_table & ~shapely.intersects_xy(shape, x, y))


@scene_cache(4)
def _hugging(cover: tuple[Rings, ...]) -> Floats:
    around = shapely.normalize(grown(merged_rings(cover), RADIUS + HUG, quad_segs=3))
    rings = shapely.get_rings(shapely.get_parts(around))
    counts = [max(round(length / (1.4 * INCH)), 4) for length in shapely.length(rings).tolist()]
    shares = np.array([k * (1 / count) for count in counts for k in range(count)])
    return shapely.get_coordinates(shapely.line_interpolate_point(rings.repeat(counts), shares, normalized=True))


class StandingRoom:
    def __init__(
        self, size: Point, walls: tuple[Rings, ...], cover: tuple[Rings, ...], solids: tuple[Rings, ...] = ()
    ) -> None:
        self._size, self._walls, self._cover = size, merged_rings(walls, solids), cover
        self._taken = grown(shapely.union(self._walls, merged_rings(cover)), RADIUS - 1, quad_segs=12)
        shapely.prepare(self._taken)
        self._known: dict[Point, bool] = {}

    def standable(self, points: Floats) -> Flags:
        return outside(self._taken, self._size, points)

    def with_room(self, points: Sequence[Point]) -> list[Point]:
        """The standable ones. The same few points are asked about again and again, so the answers are kept."""
        if len(self._known) > REMEMBERED:
            self._known = {}
        known = self._known
        if new := [at for at in points if at not in known]:
            # For so few, `standable` would spend most of its time on entering numpy.
            right, bottom = self._size.x - RADIUS, self._size.y - RADIUS
            for at, taken in zip(new, shapely.intersects_xy(self._taken, array(new)).tolist(), strict=True):
                known[at] = not taken and RADIUS <= at[0] <= right and RADIUS <= at[1] <= bottom
        return [at for at in points if known[at]]

    def has_room(self, at: Point) -> bool:
        return self._known.get(at) or bool(self.with_room([at]))

    @cached_property
    def room(self) -> BaseGeometry:
        """Where a base's centre can stand, less a margin that survives rounding."""
        table = shapely.box(RADIUS, RADIUS, self._size.x - RADIUS, self._size.y - RADIUS)
        return table.difference(grown(self._taken, 3))

    def nearest_room(self, at: Point) -> Point | None:
        if self.has_room(at):
            return at
        return None if self.room.is_empty else point(shapely.shortest_line(self.room, shapely.Point(at)).coords[0])

    @cached_property
    def cover_spots(self) -> list[Point]:
        """Places to stand that hug cover, or peer round the corner of a wall."""
        peering = (row for arc in arcs(rings_round(self._walls)) for row in dict.fromkeys((arc[0], arc[-1])))
        points = np.vstack([_hugging(self._cover), array([(x + HUG * u, y + HUG * v) for x, y, u, v in peering])])
        return self.with_room(list(map(whole, points.round().astype(int).tolist())))

    @cached_property
    def _cover_across(self) -> list[tuple[int, int, int]]:
        """x, y and the index of each cover spot, from west to east."""
        return sorted([(x, y, k) for k, (x, y) in enumerate(self.cover_spots)])

    def cover_near(self, at: Point, within: float) -> list[Point]:
        """The cover spots that are no further off, nearest first."""
        (ax, ay), spots, rows = at, self.cover_spots, self._cover_across
        top, bottom, limit = ay - within, ay + within, within * within
        strip = rows[bisect(rows, (ax - within,)) : bisect(rows, (ax + within + 1,))]
        near = [((x - ax) * (x - ax) + (y - ay) * (y - ay), k) for x, y, k in strip if top <= y <= bottom]
        return [spots[k] for square, k in sorted(near) if square <= limit]


cached_standing_room = scene_cache(32)(StandingRoom)
