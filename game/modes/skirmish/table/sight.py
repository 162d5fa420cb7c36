"""Sight and cover (H12, H14)."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.modes.skirmish.table.geometry import (
    XY,
    Piece,
    Point,
    Ring,
    between,
    distance_to_segment,
    nearest_on_segment,
    point,
    polygons,
    stretches,
    welded,
)
from game.modes.skirmish.tables import BLAST_RADIUS, CLOSE_TO_COVER, RADIUS, SIGHT_SPREAD
from game.modes.skirmish.terms import Cover, Terrain

COVER_OF = {
    Terrain.WALL: Cover.HARD,
    Terrain.HARD_COVER: Cover.HARD,
    Terrain.LIGHT_COVER: Cover.LIGHT,
    Terrain.OBSTRUCTION: Cover.OBSTRUCTION,
}
Line = tuple[XY, XY]


class View(NamedTuple):
    """What a shooter makes of a target that is in sight, and where the thing that gives the cover stands."""

    cover: Cover
    at: Point | None = None


_CLEAR = View(Cover.NONE)


class _Shape(NamedTuple):
    bounds: tuple[float, float, float, float]
    rings: list[list[XY]]
    cover: Cover


def _shapes(geometry: BaseGeometry, cover: Cover) -> Iterator[_Shape]:
    for part in polygons(geometry):
        rings = [[(x, y) for x, y, *_ in ring.coords[:-1]] for ring in (part.exterior, *part.interiors)]
        yield _Shape(part.bounds, rings, cover)


def _pared(geometry: BaseGeometry) -> BaseGeometry:
    """A hair smaller, so that grazing an edge is no crossing."""
    return shapely.buffer(geometry, -1, join_style="mitre")


def _seamless(walls: Sequence[shapely.Polygon]) -> BaseGeometry:
    """The pared walls, plugged wherever two of them meet at a single point."""
    rings = shapely.get_rings(shapely.get_parts(shapely.union_all(walls)))
    pairs = shapely.STRtree(rings).query(rings, predicate="intersects") if len(rings) else ((), ())
    plugs = [rings[i].intersection(rings[j]).buffer(4, quad_segs=2) for i, j in zip(*pairs, strict=True) if i < j]
    return shapely.union_all([_pared(welded(walls)), *plugs])


def _near(shapes: list[_Shape], a: XY, b: XY, margin: float) -> list[_Shape]:
    left, right = min(a[0], b[0]) - margin, max(a[0], b[0]) + margin
    top, bottom = min(a[1], b[1]) - margin, max(a[1], b[1]) + margin
    boxed = [s for s in shapes if (r := s.bounds)[0] < right and r[2] > left and r[1] < bottom and r[3] > top]
    if not boxed:
        return boxed
    # A slanting line's box holds much that lies well to one side of it.
    (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
    wide, high, slack = abs(dy), abs(dx), 2 * (margin + 1) * math.hypot(dx, dy)
    return [
        s
        for s in boxed
        if abs(dx * ((r := s.bounds)[1] + r[3] - 2 * y) - dy * (r[0] + r[2] - 2 * x))
        <= wide * (r[2] - r[0]) + high * (r[3] - r[1]) + slack
    ]


def _crosses(line: Line, shapes: list[_Shape]) -> bool:
    return any(stretches(*line, shape.rings) for shape in shapes)


def _lines(a: Point, b: Point, radius_a: int, radius_b: int) -> tuple[Line, Line, Line]:
    """The centre line, then one to each side. They meet at an end that is a bare point."""
    length = math.dist(a, b)
    x, y = (a.y - b.y) / length * SIGHT_SPREAD / RADIUS, (b.x - a.x) / length * SIGHT_SPREAD / RADIUS
    left, right = (
        ((a.x + s * x * radius_a, a.y + s * y * radius_a), (b.x + s * x * radius_b, b.y + s * y * radius_b))
        for s in (1, -1)
    )
    return (a, b), left, right


class Sight:
    """The terrain as the eye meets it. Shut doors are walls."""

    def __init__(self, pieces: Sequence[Piece], doors: Sequence[Ring]) -> None:
        walls = [piece.polygon() for piece in pieces if piece.terrain is Terrain.WALL]
        walls += [shapely.Polygon(door) for door in doors]
        self.walls = _seamless(walls)
        self._opaque = list(_shapes(self.walls, Cover.HARD))
        self._each_wall = [shape for wall in walls for shape in _shapes(_pared(wall), Cover.HARD)]
        self._cover = [
            shape
            for piece in pieces
            if piece.terrain is not Terrain.WALL
            for shape in _shapes(_pared(piece.polygon()), COVER_OF[piece.terrain])
        ]
        self.view = lru_cache(maxsize=16384)(self._view)

    def walled_off(self, a: XY, b: XY) -> bool:
        """Whether a wall or shut door lies on the one line between the points."""
        return a != b and _crosses((a, b), _near(self._opaque, a, b, 0))

    def _view(
        self,
        shooter: Point,
        target: Point,
        smoke: tuple[Point, ...] = (),
        radii: tuple[int, int] = (RADIUS, RADIUS),
    ) -> View | None:
        """None if the target cannot be seen. A radius of 0 makes that end a point instead of a base."""
        if shooter == target:
            return None if any(math.dist(cloud, target) < BLAST_RADIUS for cloud in smoke) else View(Cover.NONE)
        # Both directions work from the same three lines, so rounding cannot make sight one-sided.
        forward = shooter < target
        lines = _lines(shooter, target, *radii) if forward else _lines(target, shooter, radii[1], radii[0])
        opaque = _near(self._opaque, shooter, target, SIGHT_SPREAD)
        walled = [line for line in lines if _crosses(line, opaque)] if opaque else []
        if len(walled) == len(lines):
            return None
        smoked = [(line, c) for line in lines for c in smoke if distance_to_segment(c, *line) < BLAST_RADIUS]
        if smoked and len({*walled, *(line for line, _ in smoked)}) == len(lines):
            return None
        crossings = self._crossings(lines[0], self._cover)
        for line in walled:
            crossings += self._crossings(line, self._each_wall) or self._crossings(line, opaque)
        if not (crossings or smoked):
            return _CLEAR
        views = [
            _CLEAR,
            *(View(Cover.OBSTRUCTION, point(nearest_on_segment(c, *line))) for line, c in smoked),
        ]
        for cover, start, end in crossings:
            if distance_to_segment(target, start, end) <= radii[1] + CLOSE_TO_COVER:
                views.append(View(cover, point(between(start, end, 0.5))))
            elif distance_to_segment(shooter, start, end) > radii[0] + CLOSE_TO_COVER:
                views.append(View(Cover.OBSTRUCTION, point(between(start, end, 0.5))))
        return max(views, key=lambda view: view.cover.rank)

    @staticmethod
    def _crossings(line: Line, shapes: list[_Shape]) -> list[tuple[Cover, XY, XY]]:
        return [
            (shape.cover, between(*line, start), between(*line, end))
            for shape in _near(shapes, *line, 0)
            for start, end in stretches(*line, shape.rings)
        ]
