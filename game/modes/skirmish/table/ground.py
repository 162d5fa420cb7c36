"""The terrain as a moving base meets it (H11): where its centre may pass and stand, and the corners to turn at."""

import itertools
import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.modes.skirmish.table.geometry import XY, Piece, Point, Ring, point, polygons, welded
from game.modes.skirmish.table.sieve import Sieve
from game.modes.skirmish.tables import INCH, RADIUS, VAULT
from game.modes.skirmish.terms import Terrain

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Node = tuple[float, float, int]
"""A point on a path, and a bit for each piece that a base there is in the middle of vaulting."""
Legs = list[tuple[float, int]]
"""The cost of the straight leg to each of some other nodes, cheapest first."""

SLACK = 5
"""How far a passing base may cut into an obstacle, so that rounding never closes a gap of exactly one base."""
STEP = math.pi / 8
"""A path rounds a corner in turns of at most this angle, which makes a right angle 0.01" too long."""
SHORT_LEG = 12 * INCH
REMEMBERED = 50_000
TANGENT = math.sin(STEP / 2) + 0.02


def array(points: Sequence[XY]) -> Floats:
    # Flattening first is several times quicker than letting numpy look into each named tuple.
    return np.fromiter(itertools.chain.from_iterable(points), np.float64, 2 * len(points)).reshape(-1, 2)


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)


def tangent(vectors: Floats, spans: Floats, normals: Floats) -> Flags:
    """Whether each leg only brushes the obstacle whose corner it ends at. No other leg is in a shortest path."""
    return abs(vectors[..., 0] * normals[..., 0] + vectors[..., 1] * normals[..., 1]) <= spans * TANGENT + 2


def _outlines(shape: BaseGeometry) -> Iterator[list[XY]]:
    for part in polygons(shapely.orient_polygons(shape)):
        for ring in (part.exterior, *part.interiors):
            yield [(x, y) for x, y in shapely.get_coordinates(ring)[:-1].tolist()]


def turning_points(centre: XY, radius: float, start: float, sweep: float) -> Iterator[tuple[float, ...]]:
    """x, y and outward normal of the corners of a polygon drawn around an arc."""
    count = math.ceil(sweep / STEP - 1e-6)
    for k in range(count):
        angle, reach = start + sweep * (k + 0.5) / count, radius / math.cos(sweep / count / 2)
        x, y = round(math.cos(angle), 6), round(math.sin(angle), 6)
        yield round(centre[0] + x * reach), round(centre[1] + y * reach), x, y


def _corners(shape: BaseGeometry) -> Iterator[list[tuple[float, ...]]]:
    """The turning points of each corner that juts out."""
    for points in _outlines(shape):
        for a, b, c in zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True):
            before, after = math.atan2(a[0] - b[0], b[1] - a[1]), math.atan2(b[0] - c[0], c[1] - b[1])
            if 1e-4 < (sweep := (after - before) % math.tau) < math.pi:
                yield list(turning_points(b, RADIUS, before, sweep))


class Ground:
    """`solids` are shut doors and devices. What flies crosses cover for nothing, but cannot stop on it."""

    def __init__(self, size: Point, pieces: Sequence[Piece], solids: Sequence[Ring], flying: bool) -> None:
        self.size = size
        walls = [piece.polygon() for piece in pieces if piece.terrain is Terrain.WALL]
        walls += [shapely.Polygon(ring) for ring in solids]
        cover = [piece for piece in pieces if piece.terrain in (Terrain.LIGHT_COVER, Terrain.HARD_COVER)]
        underfoot = [] if flying else cover
        self._walls, self._cover = welded(walls), welded([piece.polygon() for piece in cover])
        self._stops = welded(walls + [piece.polygon() for piece in underfoot if not piece.vault])
        self._vault_pieces = polygons(welded([piece.polygon() for piece in underfoot if piece.vault]))

        self.impassable = shapely.buffer(self._stops, RADIUS - SLACK, quad_segs=6)
        self.vaults = [piece.buffer(RADIUS - SLACK, quad_segs=6) for piece in self._vault_pieces]
        self.taken = shapely.buffer(shapely.union(self._walls, self._cover), RADIUS - 1, quad_segs=12)
        self._vault_tree = shapely.STRtree(self.vaults)
        shapely.prepare([self.impassable, self.taken])
        sides = [
            (*a, *b, 1 << k >> 1)
            for k, shape in enumerate((self._stops, *self._vault_pieces))
            for points in _outlines(shape)
            for a, b in zip(points, points[1:] + points[:1], strict=True)
        ]
        # The sieve answers last first, and a wall settles the matter sooner than a vault does.
        sides.reverse()
        self._sides = Sieve(sides, [(side[:2], side[2:4]) for side in sides], RADIUS)
        self._standable: dict[Point, bool] = {}
        self._legs: dict[tuple[int, bool], Legs] = {}

    def _outside(self, shape: BaseGeometry, points: Floats) -> Flags:
        x, y = points[:, 0], points[:, 1]
        on_table = (np.minimum(x, self.size.x - x) >= RADIUS) & (np.minimum(y, self.size.y - y) >= RADIUS)
        return np.asarray(on_table & ~shapely.intersects_xy(shape, x, y))

    def standable(self, points: Floats) -> Flags:
        return self._outside(self.taken, points)

    def passable(self, points: Floats) -> Flags:
        return self._outside(self.impassable, points)

    def with_room(self, points: Sequence[Point]) -> list[Point]:
        """The standable ones. The same few points are asked about again and again, so the answers are kept."""
        known = self._standable
        if len(known) > REMEMBERED:
            known.clear()
        if new := [at for at in points if at not in known]:
            known.update(zip(new, self.standable(array(new)).tolist(), strict=True))
        return [at for at in points if known[at]]

    def starts(self, points: tuple[Point, ...]) -> list[Node]:
        """The passable ones, as nodes."""
        if len(self.with_room(points)) == len(points):
            return [(float(x), float(y), 0) for x, y in points]
        return self.nodes(array(points)[self.passable(array(points))])

    @cached_property
    def room(self) -> BaseGeometry:
        """Where a base's centre can stand, less a margin that survives rounding."""
        table = shapely.box(RADIUS, RADIUS, self.size.x - RADIUS, self.size.y - RADIUS)
        return table.difference(shapely.buffer(self.taken, 3))

    def nearest_room(self, at: Point) -> Point | None:
        if self.with_room([at]):
            return at
        return None if self.room.is_empty else point(shapely.shortest_line(self.room, shapely.Point(at)).coords[0])

    @cached_property
    def corners(self) -> Floats:
        """A row for each point that a shortest path may turn at: x, y and the outward normal."""
        found = [row for shape in (self._stops, *self._vault_pieces) for arc in _corners(shape) for row in arc]
        rows = np.array(found, np.float64).reshape(-1, 4)
        return np.asfortranarray(rows[self.passable(rows)])

    @cached_property
    def corner_nodes(self) -> list[Node]:
        return self.nodes(self.corners)

    @cached_property
    def corner_normals(self) -> list[XY]:
        return [(u, v) for u, v in self.corners[:, 2:].tolist()]

    def corners_near(self, at: Point, within: float) -> list[tuple[Node, XY]]:
        nodes, normals = self.corner_nodes, self.corner_normals
        (near,) = ((self.corners[:, 0] - at[0]) ** 2 + (self.corners[:, 1] - at[1]) ** 2 <= within**2).nonzero()
        return [(nodes[k], normals[k]) for k in near.tolist()]

    def nodes(self, points: Floats) -> list[Node]:
        astride = [0] * len(points)
        if self.vaults and len(points):
            for index, vault in self._vault_tree.query(shapely.points(points[:, :2]), "intersects").T.tolist():
                astride[index] |= 1 << vault
        return list(zip(points[:, 0].tolist(), points[:, 1].tolist(), astride, strict=True))

    def legs_from(self, corner: int, long: bool) -> Legs:
        """One row of the visibility graph, worked out when first wanted; unless `long`, only its short legs."""
        if (corner, long) not in self._legs:
            corners, nodes = self.corners, self.corner_nodes
            vectors = corners[:, :2] - corners[corner, :2]
            spans = lengths(vectors)
            useful = tangent(vectors, spans, corners[corner, 2:]) & tangent(vectors, spans, corners[:, 2:])
            others = np.nonzero(useful if long else useful & (spans <= SHORT_LEG))[0].tolist()
            legs = ((self.leg(nodes[corner], nodes[other]), other) for other in others if other != corner)
            self._legs[corner, long] = sorted(leg for leg in legs if leg[0] < math.inf)
        return self._legs[corner, long]

    def leg(self, start: Node, end: Node, clearance: int = RADIUS - SLACK) -> float:
        """What a straight leg between two passable points takes of a move; infinite if terrain is in the way."""
        ax, ay, leaving = start
        bx, by, entering = end
        dx, dy = bx - ax, by - ay
        square = dx * dx + dy * dy
        span = math.sqrt(square)
        margin, vaulted = clearance * span, leaving | entering
        for x, y, next_x, next_y, vault in self._sides.near(ax, ay, bx, by):
            x, y = x - ax, y - ay
            aside = dx * y - dy * x
            # Both ends are clear, so the leg meets a side only by brushing its corner or by crossing it.
            if not (-margin < aside < margin and 0 < dx * x + dy * y < square):
                next_x, next_y = next_x - ax, next_y - ay
                next_aside = dx * next_y - dy * next_x
                if (aside > 0) == (next_aside > 0):
                    continue
                share = aside / (aside - next_aside)
                if not 0 < dx * (x + (next_x - x) * share) + dy * (y + (next_y - y) * share) < square:
                    continue
            if not vault:
                return math.inf
            vaulted |= vault
        if not vaulted:
            return span
        # Half is paid going in and half coming out, so a path that turns inside a piece pays once.
        return span + VAULT * (vaulted.bit_count() - (leaving.bit_count() + entering.bit_count()) / 2)

    @cached_property
    def cover_spots(self) -> Floats:
        """Places to stand that hug cover, or peer round the corner of a wall."""
        spots = [array([])]
        for part in polygons(shapely.buffer(self._cover, RADIUS + 60, quad_segs=3)):
            for ring in (part.exterior, *part.interiors):
                shares = np.linspace(0, 1, max(round(ring.length / (1.4 * INCH)), 4), endpoint=False)
                spots.append(shapely.get_coordinates(shapely.line_interpolate_point(ring, shares, normalized=True)))
        peering = (row for arc in _corners(self._walls) for row in dict.fromkeys((arc[0], arc[-1])))
        points = np.vstack([*spots, array([(x + 60 * u, y + 60 * v) for x, y, u, v in peering])]).round()
        return np.asfortranarray(points[self.standable(points)])
