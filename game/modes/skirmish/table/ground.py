"""The terrain as a moving base meets it (H11): where its centre may pass and stand, and the corners to turn at."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.modes.skirmish.table.geometry import XY, Piece, Point, Ring, point, polygons, welded
from game.modes.skirmish.tables import BASE, INCH, RADIUS, VAULT
from game.modes.skirmish.terms import Terrain

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Edges = list[list[tuple[int, float]]]

SLACK = 5
"""How far a passing base may cut into an obstacle, so that rounding never closes a gap of exactly one base."""
STEP = math.pi / 8
"""A path rounds a corner in turns of at most this angle, which makes a right angle 0.01" too long."""
_TANGENT = math.sin(STEP / 2) + 0.02


def array(points: Sequence[XY]) -> Floats:
    return np.array(points, dtype=np.float64).reshape(-1, 2)


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)


def tangent(vectors: Floats, spans: Floats, normals: Floats) -> Flags:
    """Whether each leg only brushes the obstacle whose corner it ends at. No other leg is in a shortest path."""
    return abs(vectors[..., 0] * normals[..., 0] + vectors[..., 1] * normals[..., 1]) <= spans * _TANGENT + 2


def turning_points(centre: XY, radius: float, start: float, sweep: float) -> Iterator[tuple[float, ...]]:
    """x, y and outward normal of the corners of a polygon drawn around an arc."""
    count = math.ceil(sweep / STEP - 1e-6)
    for k in range(count):
        angle, reach = start + sweep * (k + 0.5) / count, radius / math.cos(sweep / count / 2)
        x, y = round(math.cos(angle), 6), round(math.sin(angle), 6)
        yield round(centre[0] + x * reach), round(centre[1] + y * reach), x, y


def _corners(shape: BaseGeometry) -> Iterator[tuple[float, ...]]:
    for part in polygons(shapely.orient_polygons(shape)):
        for ring in (part.exterior, *part.interiors):
            points = [(x, y) for x, y, *_ in ring.coords[:-1]]
            for a, b, c in zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True):
                before, after = math.atan2(a[0] - b[0], b[1] - a[1]), math.atan2(b[0] - c[0], c[1] - b[1])
                if 1e-4 < (sweep := (after - before) % math.tau) < math.pi:
                    yield from turning_points(b, RADIUS, before, sweep)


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
        self._any_vault = shapely.union_all(self.vaults)
        self._vault_tree = shapely.STRtree(self.vaults)
        shapely.prepare([self.impassable, self.taken, self._any_vault])

    def on_table(self, points: Floats) -> Flags:
        return np.asarray(((points >= RADIUS) & (points <= array([self.size]) - RADIUS)).all(axis=-1))

    def standable(self, points: Floats) -> Flags:
        return self.on_table(points) & ~shapely.intersects_xy(self.taken, points[:, 0], points[:, 1])

    def passable(self, points: Floats) -> Flags:
        return self.on_table(points) & ~shapely.intersects_xy(self.impassable, points[:, 0], points[:, 1])

    @cached_property
    def room(self) -> BaseGeometry:
        """Where a base's centre can stand, less a margin that survives rounding."""
        table = shapely.box(RADIUS, RADIUS, self.size.x - RADIUS, self.size.y - RADIUS)
        return table.difference(shapely.buffer(self.taken, 3))

    def nearest_room(self, at: Point) -> Point | None:
        if self.standable(array([at]))[0]:
            return at
        return None if self.room.is_empty else point(shapely.shortest_line(self.room, shapely.Point(at)).coords[0])

    @cached_property
    def corners(self) -> Floats:
        """A row for each point that a shortest path may turn at: x, y and the outward normal."""
        rows = np.array(
            [row for shape in (self._stops, *self._vault_pieces) for row in _corners(shape)], np.float64
        )
        rows = rows.reshape(-1, 4)
        return rows[self.passable(rows[:, :2])]

    @cached_property
    def edges(self) -> Edges:
        """The visibility graph of all the corners."""
        return self.connect(self.corners, array([]), math.inf)

    @cached_property
    def cover_spots(self) -> Floats:
        """Places to stand that hug cover, or peer round the corner of a wall."""
        spots: list[XY] = []
        for part in polygons(shapely.buffer(self._cover, RADIUS + 60, quad_segs=3)):
            ring, count = part.exterior, max(round(part.exterior.length / (1.1 * INCH)), 4)
            spots += [point(ring.interpolate(k / count, normalized=True).coords[0]) for k in range(count)]
        spots += [(x + round(60 * u), y + round(60 * v)) for x, y, u, v in _corners(self._walls)]
        points = array(spots)
        return points[self.standable(points)]

    def connect(self, corners: Floats, blockers: Floats, longest: float) -> Edges:
        edges: Edges = [[] for _ in corners]
        points, normals = corners[:, :2], corners[:, 2:]
        # Row by row in blocks, since a large table has too many pairs to hold at once.
        for first in range(0, len(points), 256):
            block = slice(first, first + 256)
            vectors = points[None, first:] - points[block, None]
            spans = lengths(vectors)
            useful = tangent(vectors, spans, normals[block, None]) & tangent(vectors, spans, normals[None, first:])
            rows, columns = (index + first for index in np.nonzero(np.triu(useful & (spans <= longest), 1)))
            costs = self.leg_costs(points[rows], points[columns], blockers)
            for i, j, cost in zip(rows.tolist(), columns.tolist(), costs.tolist(), strict=True):
                if cost < math.inf:
                    edges[i].append((j, cost))
                    edges[j].append((i, cost))
        return edges

    def leg_costs(self, starts: Floats, ends: Floats, blockers: Floats) -> Floats:
        """What each straight leg takes of a move; infinite if terrain or a blocking base is in the way."""
        vectors = ends - starts
        costs = lengths(vectors)
        if not len(costs):
            return costs
        lines = np.asarray(shapely.linestrings(np.stack([starts, ends], axis=1)))
        stopped = shapely.intersects(self.impassable, lines)
        if len(blockers):
            offsets = blockers[None] - starts[:, None]
            shares = (offsets * vectors[:, None]).sum(axis=2) / np.maximum(costs**2, 1)[:, None]
            gaps = lengths(offsets - np.clip(shares, 0, 1)[..., None] * vectors[:, None])
            stopped |= (gaps < BASE - SLACK).any(axis=1)
        costs[stopped] = math.inf
        (open_legs,) = np.nonzero(~stopped)
        vaulting = open_legs[shapely.intersects(self._any_vault, lines[open_legs])]
        if len(vaulting):
            # Half is paid going in and half coming out, so a path that turns inside a piece pays once.
            for geometries, toll in (
                (lines[vaulting], VAULT),
                (np.asarray(shapely.points(starts[vaulting])), -VAULT / 2),
                (np.asarray(shapely.points(ends[vaulting])), -VAULT / 2),
            ):
                np.add.at(costs, vaulting[self._vault_tree.query(geometries, predicate="intersects")[0]], toll)
        return costs
