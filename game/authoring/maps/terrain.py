"""The outlines of a map's objects, and the pieces of terrain among them."""

from collections import defaultdict
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from game.authoring.maps.format import TERRAIN
from game.authoring.maps.map_objects import Entry, MapObjects, on_table
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.geometry.shapes import (
    Piece,
    Point,
    Ring,
    array,
    between,
    merged,
    polygons,
    rings_of,
    toward,
)
from game.rules.skirmish.terms import Terrain
from game.translation import tr

THIN_WALL = INCH // 10
THICKEST_DOORWAY = 2 * INCH


def outline(objects: MapObjects, entry: Entry, margin: int | None = None) -> BaseGeometry:
    """A point becomes a base, and a line a thin wall, unless `margin` says how far to grow both."""
    parts = []
    for shape in entry.thing.shapes:
        points = [on_table(at) for at in shape.points]
        if len(set(points)) == 1:
            parts.append(shapely.Point(points[0]).buffer(margin or RADIUS, quad_segs=4))
        elif shape.kind == "line" or _is_straight(points):
            line = shapely.LineString(points)
            # A wall ends where it was drawn to, so that a doorway is as wide as it looks.
            ends: Literal["square", "flat"] = "square" if margin else "flat"
            parts.append(line.buffer(margin or THIN_WALL / 2, cap_style=ends, join_style="mitre", mitre_limit=2))
        elif (polygon := shapely.Polygon(array(points))).is_valid:
            parts.append(polygon)
        else:
            objects.error(entry, tr("the polygon crosses itself; untangle it, or draw two"))
            parts.append(polygons(polygon.convex_hull)[0])
    return shapely.union_all(parts)


def _is_straight(points: list[Point]) -> bool:
    """Whether the points, which are not all the same, lie on one line."""
    (x, y), (u, v) = points[0], next(at for at in points if at != points[0])
    return all((at.x - x) * (v - y) == (at.y - y) * (u - x) for at in points)


def ring(objects: MapObjects, entry: Entry, margin: int | None = None) -> Ring:
    whole = outline(objects, entry, margin)
    parts = polygons(whole)
    return rings_of(parts[0] if len(parts) == 1 else polygons(whole.convex_hull)[0])[0]


def pieces_by_entry(objects: MapObjects) -> list[tuple[Entry | None, Piece]]:
    """Every piece of terrain, with the object that it was made from unless it was painted."""
    shapes: list[tuple[Entry | None, Terrain, bool, BaseGeometry]] = []
    painted: dict[tuple[Terrain, bool], list[BaseGeometry]] = defaultdict(list)
    for entry in objects.of_kind(*TERRAIN):
        terrain = TERRAIN[entry.kind]
        vault = entry.values.get("vault", terrain is Terrain.LIGHT_COVER)
        if entry.thing.id:
            shapes.append((entry, terrain, vault, outline(objects, entry)))
        else:
            painted[terrain, vault].append(outline(objects, entry))
    # Painted tiles that touch are one piece.
    shapes += [
        (None, terrain, vault, shapely.simplify(merged(cells), 1)) for (terrain, vault), cells in painted.items()
    ]
    walls = shapely.union_all([shape for _, terrain, _, shape in shapes if terrain is Terrain.WALL])
    doorways = shapely.union_all([_doorway(outline(objects, door), walls) for door in objects.of_kind("door")])
    found = []
    for source, terrain, vault, shape in shapes:
        cut = shape.difference(doorways) if terrain is Terrain.WALL and shape.intersects(doorways) else shape
        found += [
            (source, Piece(terrain, rings_of(part), vault)) for part in polygons(shapely.set_precision(cut, 1))
        ]
    return found


def _doorway(door: BaseGeometry, walls: BaseGeometry) -> BaseGeometry:
    """The door, and the rest of the thickness of a wall that is thicker than the door is."""
    a, b, c, d = ((x, y) for x, y, *_ in polygons(door.minimum_rotated_rectangle)[0].exterior.coords[:4])
    if shapely.LineString([a, b]).length < shapely.LineString([b, c]).length:
        a, b, c, d = b, c, d, a
    far = [toward(p, q, -THICKEST_DOORWAY) for p, q in ((a, d), (b, c), (c, b), (d, a))]
    ends = shapely.MultiPoint([between(far[0], far[1], 0.5), between(far[2], far[3], 0.5)]).buffer(5)
    across = polygons(walls.intersection(shapely.Polygon(far)))
    return shapely.union_all(
        [door, *(part for part in across if part.intersects(door) and not part.intersects(ends))]
    )
