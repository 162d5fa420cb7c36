"""Sight and cover (H12, H14)."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import BLAST_RADIUS, CLOSE_TO_COVER, RADIUS, SIGHT_SPREAD
from game.rules.skirmish.geometry.seams import seamless, seams, shrunk
from game.rules.skirmish.geometry.shapes import (
    XY,
    Piece,
    Point,
    Ring,
    between,
    distance_to_segment,
    nearest_on_segment,
    outlines_of,
    point,
    polygon_of,
    stretches,
)
from game.rules.skirmish.geometry.spatial_index import SpatialIndex
from game.rules.skirmish.terms import Cover, Terrain

COVER_OF = {
    Terrain.WALL: Cover.HARD,
    Terrain.HARD_COVER: Cover.HARD,
    Terrain.LIGHT_COVER: Cover.LIGHT,
    Terrain.OBSTRUCTION: Cover.OBSTRUCTION,
}
Line = tuple[XY, XY]
LINES = 3


class View(NamedTuple):
    """What a shooter makes of a target that is in sight, and where the thing that gives the cover stands."""

    cover: Cover
    at: Point | None = None


_CLEAR = View(Cover.NONE)


class _Shape(NamedTuple):
    rings: list[list[XY]]
    cover: Cover


_Crossing = tuple[Cover, XY, XY]
"""What gives cover, and the two ends of the stretch of a line that lies in it."""


def _shapes(geometries: Sequence[BaseGeometry], cover: Cover) -> list[_Shape]:
    return [_Shape(rings, cover) for rings in outlines_of(geometries)]


def _sieve(shapes: list[_Shape], margin: float) -> SpatialIndex[_Shape]:
    return SpatialIndex(shapes, [shape.rings[0] for shape in shapes], margin + 1)


@scene_cache(4)
def _low_cover(pieces: tuple[Piece, ...]) -> SpatialIndex[_Shape]:
    by_cover = {cover: [p.polygon() for p in pieces if COVER_OF[p.terrain] is cover] for cover in Cover}
    return _sieve([shape for cover, found in by_cover.items() for shape in _shapes(shrunk(found), cover)], 0)


def _crossings(a: XY, b: XY, shapes: Iterable[_Shape]) -> list[_Crossing]:
    found = []
    for rings, cover in shapes:
        for start, end in stretches(a, b, rings):
            found.append((cover, between(a, b, start), between(a, b, end)))
    return found


def _in_the_way(a: XY, b: XY, shapes: Iterable[_Shape]) -> list[_Shape] | None:
    """Those that come into the band that holds all three lines; None if an edge of one cuts right across it.

    That settles most questions in one pass, where the lines would take three.
    """
    (ax, ay), dx, dy, found = a, b[0] - a[0], b[1] - a[1], []
    square = dx * dx + dy * dy
    band = (SIGHT_SPREAD + 1) * math.sqrt(square)
    for shape in shapes:
        px, py = (outline := shape.rings[0])[-1]
        before, is_near = dx * (py - ay) - dy * (px - ax), False
        for x, y in outline:
            side = dx * (y - ay) - dy * (x - ax)
            if -band <= side <= band:
                is_near = True
            elif (before < -band) if side > band else (before > band):
                is_near = True
                start = dx * (px - ax) + dy * (py - ay)
                slope = (dx * (x - px) + dy * (y - py)) / (side - before)
                middle, spread = start - before * slope, abs(band * slope) + band
                if spread < middle < square - spread:
                    return None
            px, py, before = x, y, side
        if is_near:
            found.append(shape)
    return found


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
        walls = tuple(piece.rings for piece in pieces if piece.terrain is Terrain.WALL)
        shut = tuple((door,) for door in doors)
        self._walls = (*walls, *shut)
        # A seam blocks sight but is no piece, so it is marked as giving no cover of its own.
        opaque = _shapes(seams(walls, shut), Cover.NONE) + _shapes(
            shrunk([*map(polygon_of, self._walls)]), Cover.HARD
        )
        self._opaque = _sieve(opaque, SIGHT_SPREAD)
        self._cover = _low_cover(tuple(piece for piece in pieces if piece.terrain is not Terrain.WALL))
        self.view = lru_cache(maxsize=32768)(self._view)
        # Whoever asks what can be seen from a spot goes on to ask what can see it.
        self._between = lru_cache(maxsize=128)(self._find_between)

    @cached_property
    def walls(self) -> BaseGeometry:
        return seamless(self._walls)

    def walled_off(self, a: XY, b: XY) -> bool:
        """Whether a wall or shut door lies on the one line between the points."""
        return a != b and any(stretches(a, b, rings) for rings, _ in self._opaque.near(*a, *b))

    def _find_between(
        self, start: Point, end: Point, radii: tuple[int, int]
    ) -> tuple[list[Line], list[_Crossing]] | None:
        """The lines that walls block, and all that could give cover; None if walls block every line."""
        a, b = (float(start[0]), float(start[1])), (float(end[0]), float(end[1]))
        opaque = _in_the_way(a, b, self._opaque.near(*a, *b))
        if opaque is None:
            return None
        walled, by_walls = [], []
        for line in _lines(start, end, *radii) if opaque else ():
            if found := _crossings(line[0], line[1], opaque):
                walled.append(line)
                pieces = [crossing for crossing in found if crossing[0] is Cover.HARD]
                by_walls += pieces or [(Cover.HARD, first, last) for _, first, last in found]
        return None if len(walled) == LINES else (walled, _crossings(a, b, self._cover.near(*a, *b)) + by_walls)

    def _view(
        self,
        shooter: Point,
        target: Point,
        smoke: tuple[Point, ...] = (),
        radii: tuple[int, int] = (RADIUS, RADIUS),
    ) -> View | None:
        """The view from shooter to target, or None if the target cannot be seen.

        A radius of 0 makes that end a point instead of a base.
        """
        if shooter == target:
            return None if any(math.dist(cloud, target) < BLAST_RADIUS for cloud in smoke) else View(Cover.NONE)
        # Both directions work from the same three lines, so rounding cannot make sight one-sided.
        forward = shooter < target
        start, end, sizes = (shooter, target, radii) if forward else (target, shooter, radii[::-1])
        if (found := self._between(start, end, sizes)) is None:
            return None
        (walled, crossings), best = found, _CLEAR
        if smoke:
            lines = _lines(start, end, *sizes)
            smoked = [(line, c) for line in lines for c in smoke if distance_to_segment(c, *line) < BLAST_RADIUS]
            if len({*walled, *(line for line, _ in smoked)}) == LINES:
                return None
            if smoked:
                best = View(Cover.OBSTRUCTION, point(nearest_on_segment(smoked[0][1], *smoked[0][0])))
        for cover, first, last in crossings:
            if best is not _CLEAR and cover.rank <= best.cover.rank:
                continue
            # Of any stretch, the end that is further along is the nearer to the line's far end.
            if math.dist(target, last if forward else first) <= radii[1] + CLOSE_TO_COVER:
                best = View(cover, point(between(first, last, 0.5)))
            elif best is _CLEAR and math.dist(shooter, first if forward else last) > radii[0] + CLOSE_TO_COVER:
                best = View(Cover.OBSTRUCTION, point(between(first, last, 0.5)))
        return best
