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
from game.modes.skirmish.table.sieve import Sieve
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
    rings: list[list[XY]]
    cover: Cover


def _shapes(geometries: Sequence[BaseGeometry], cover: Cover) -> Iterator[_Shape]:
    for part in (part for geometry in geometries for part in polygons(geometry)):
        rings = (shapely.get_coordinates(ring)[:-1].tolist() for ring in (part.exterior, *part.interiors))
        yield _Shape([[(x, y) for x, y in ring] for ring in rings], cover)


def _sieve(shapes: list[_Shape], margin: float) -> Sieve[_Shape]:
    return Sieve(shapes, [shape.rings[0] for shape in shapes], margin + 1)


def _pared(geometry: BaseGeometry) -> BaseGeometry:
    """A hair smaller, so that grazing an edge is no crossing."""
    return shapely.buffer(geometry, -1, join_style="mitre")


def _seamless(walls: Sequence[shapely.Polygon]) -> BaseGeometry:
    """The pared walls, plugged wherever two of them meet at a single point."""
    rings = shapely.get_rings(shapely.get_parts(shapely.union_all(walls)))
    pairs = shapely.STRtree(rings).query(rings, predicate="intersects") if len(rings) else ((), ())
    plugs = [rings[i].intersection(rings[j]).buffer(4, quad_segs=2) for i, j in zip(*pairs, strict=True) if i < j]
    return shapely.union_all([_pared(welded(walls)), *plugs])


def _seams(whole: BaseGeometry, parts: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    """What the united walls have that no single one has, less the slivers that rounding leaves."""
    extra = polygons(whole.difference(shapely.union_all(parts)))
    return [seam.buffer(0.25, join_style="mitre") for seam in extra if not seam.buffer(-0.05).is_empty]


def _crossings(a: XY, b: XY, shapes: list[_Shape]) -> list[tuple[Cover, float, float]]:
    return [(cover, start, end) for rings, cover in shapes for start, end in stretches(a, b, rings)]


def _crosses(a: XY, b: XY, shapes: list[_Shape]) -> bool:
    for rings, _ in shapes:  # noqa: SIM110 - a generator would double the cost of the commonest question
        if stretches(a, b, rings):
            return True
    return False


def _lines(a: Point, b: Point, radius_a: int, radius_b: int) -> tuple[Line, Line, Line]:
    """The centre line, then one to each side. They meet at an end that is a bare point."""
    (ax, ay), (bx, by), length = a, b, math.dist(a, b)
    x, y = (ay - by) / length * SIGHT_SPREAD / RADIUS, (bx - ax) / length * SIGHT_SPREAD / RADIUS
    ux, uy, vx, vy = x * radius_a, y * radius_a, x * radius_b, y * radius_b
    return (
        ((float(ax), float(ay)), (float(bx), float(by))),
        ((ax + ux, ay + uy), (bx + vx, by + vy)),
        ((ax - ux, ay - uy), (bx - vx, by - vy)),
    )


class Sight:
    """The terrain as the eye meets it. Shut doors are walls."""

    def __init__(self, pieces: Sequence[Piece], doors: Sequence[Ring]) -> None:
        walls = [piece.polygon() for piece in pieces if piece.terrain is Terrain.WALL]
        walls += [shapely.Polygon(door) for door in doors]
        self.walls = _seamless(walls)
        pared = [_pared(wall) for wall in walls]
        # A seam blocks sight but is no piece, so it is marked as giving no cover of its own.
        opaque = [*_shapes(_seams(self.walls, pared), Cover.NONE), *_shapes(pared, Cover.HARD)]
        self._opaque = _sieve(opaque, SIGHT_SPREAD)
        low = (piece for piece in pieces if piece.terrain is not Terrain.WALL)
        self._cover = _sieve([s for p in low for s in _shapes([_pared(p.polygon())], COVER_OF[p.terrain])], 0)
        self.view = lru_cache(maxsize=32768)(self._view)

    def walled_off(self, a: XY, b: XY) -> bool:
        """Whether a wall or shut door lies on the one line between the points."""
        return a != b and _crosses(a, b, self._opaque.near(*a, *b))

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
        (a, b), opaque = lines[0], self._opaque.near(*shooter, *target)
        walled = [line for line in lines if _crosses(*line, opaque)] if opaque else []
        if len(walled) == len(lines):
            return None
        best = _CLEAR
        if smoke:
            smoked = [(line, c) for line in lines for c in smoke if distance_to_segment(c, *line) < BLAST_RADIUS]
            if len({*walled, *(line for line, _ in smoked)}) == len(lines):
                return None
            if smoked:
                best = View(Cover.OBSTRUCTION, point(nearest_on_segment(smoked[0][1], *smoked[0][0])))
        crossed = [(lines[0], _crossings(a, b, self._cover.near(*a, *b)))]
        for line in walled:
            found = _crossings(*line, opaque)
            pieces = [crossing for crossing in found if crossing[0] is Cover.HARD]
            crossed.append((line, pieces or [(Cover.HARD, start, end) for _, start, end in found]))
        for (a, b), crossings in crossed:
            for cover, start, end in crossings:
                if cover.rank <= best.cover.rank:
                    continue
                # Of any stretch, the end that is further along is the nearer to the line's far end.
                first, last = between(a, b, start), between(a, b, end)
                if math.dist(target, last if forward else first) <= radii[1] + CLOSE_TO_COVER:
                    best = View(cover, point(between(first, last, 0.5)))
                elif best is _CLEAR and math.dist(shooter, first if forward else last) > radii[0] + CLOSE_TO_COVER:
                    best = View(Cover.OBSTRUCTION, point(between(first, last, 0.5)))
        return best
