"""Finds the gaps between walls that look like doorways, and are just too narrow for a base."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.rules.skirmish.components import Table
from game.rules.skirmish.constants import BASE, INCH, RADIUS
from game.rules.skirmish.geometry.shapes import polygons
from game.rules.skirmish.terms import Terrain
from game.translation import tr

NARROWEST = 800
"""A gap that is narrower than this is plainly no way through."""
SLACK = 3
MOST_CORNERS = 4000
"""With more, the search would take longer than the rest of `check`."""
MOST_TOLD = 20


def find_narrow_gaps(table: Table) -> Iterator[str]:
    pieces = [piece for piece in table.pieces if piece.terrain is Terrain.WALL]
    if not 0 < sum(len(ring) for piece in pieces for ring in piece.rings) <= MOST_CORNERS:
        return
    parts = polygons(shapely.union_all([piece.polygon() for piece in pieces]))
    rings = [shapely.get_coordinates(ring) for part in parts for ring in (part.exterior, *part.interiors)]
    ends = np.concatenate([np.stack((ring[:-1], ring[1:]), axis=1) for ring in rings])
    sides = np.asarray(shapely.linestrings(ends))
    corners, walls = np.asarray(shapely.points(ends[:, 0])), shapely.STRtree(parts)
    near, far = shapely.STRtree(sides).query(corners, "dwithin", BASE - SLACK)
    spans = np.asarray(shapely.shortest_line(corners[near], sides[far]))
    told: list[tuple[float, float]] = []

    def has_room(x: float, y: float, radius: float) -> bool:
        is_on_table = radius <= x <= table.size.x - radius and radius <= y <= table.size.y - radius
        return is_on_table and not len(walls.query(shapely.Point(x, y), "dwithin", radius - SLACK))

    for (ax, ay), (bx, by) in shapely.get_coordinates(spans[shapely.length(spans) >= NARROWEST]).reshape(-1, 2, 2):
        x, y, width = (ax + bx) / 2, (ay + by) / 2, math.dist((ax, ay), (bx, by))
        if any(math.dist((x, y), other) < 3 * INCH for other in told) or not has_room(x, y, width / 2):
            continue
        # It is a doorway if a base could stand on both sides of it.
        steps = [((by - ay) / width * far, (ax - bx) / width * far) for far in (RADIUS, INCH, 2 * INCH, 3 * INCH)]
        if all(any(has_room(x + way * dx, y + way * dy, RADIUS) for dx, dy in steps) for way in (1, -1)):
            told.append((x, y))
            yield tr(
                'the gap at {x:.1f}", {y:.1f}": it is {width:.2f}" wide, and a base needs 1"; widen or close it',
                x=x / INCH,
                y=y / INCH,
                width=math.floor(width / 10) / 100,
            )
        if len(told) == MOST_TOLD:
            return
