"""The terrain as a moving base meets it (H11): where its centre may pass, and the corners to turn at."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np
import shapely

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import RADIUS, VAULT
from game.rules.skirmish.geometry.buffers import grown
from game.rules.skirmish.geometry.corners import arcs, rings_round
from game.rules.skirmish.geometry.shapes import (
    XY,
    Flags,
    Floats,
    Piece,
    Point,
    Ring,
    Rings,
    array,
    merged_rings,
    polygons,
)
from game.rules.skirmish.geometry.spatial_index import SpatialIndex
from game.rules.skirmish.geometry.standing_room import cached_standing_room, outside
from game.rules.skirmish.terms import Terrain

Node = tuple[float, float, int]
"""A point on a path, and a bit for each piece that a base there is in the middle of vaulting."""

SLACK = 5
"""How far a passing base may cut into an obstacle, so that rounding never closes a gap of exactly one base."""


@scene_cache(4)
def _vaults(shapes: tuple[Rings, ...]) -> tuple[list[list[list[XY]]], list[shapely.Polygon]]:
    """The rings of each piece that can be vaulted, and the ground on which a base is astride it."""
    pieces = polygons(merged_rings(shapes))
    astride = shapely.buffer(np.array(pieces, object), RADIUS - SLACK, quad_segs=6)
    return list(map(rings_round, pieces)), list(astride)


class Ground:
    """What a move must go round.

    `solids` are shut doors and devices. What flies crosses cover for nothing, but cannot stop on it.
    """

    def __init__(self, size: Point, pieces: Sequence[Piece], solids: Sequence[Ring], flying: bool) -> None:
        walls = tuple(piece.rings for piece in pieces if piece.terrain is Terrain.WALL)
        standing = tuple((ring,) for ring in solids)
        cover = [piece for piece in pieces if piece.terrain in (Terrain.LIGHT_COVER, Terrain.HARD_COVER)]
        underfoot = [] if flying else cover
        self.size = size
        self.standing_room = cached_standing_room(size, walls, tuple(piece.rings for piece in cover), standing)
        stops = merged_rings((*walls, *(piece.rings for piece in underfoot if not piece.vault)), standing)
        vault_rings, self.vaults = _vaults(tuple(piece.rings for piece in underfoot if piece.vault))
        self._shapes = [rings_round(stops), *vault_rings]
        self.impassable = grown(stops, RADIUS - SLACK, quad_segs=6)
        self._vault_tree = shapely.STRtree(self.vaults)
        shapely.prepare(self.impassable)
        sides = [
            (*a, *b, 1 << k >> 1)
            for k, rings in enumerate(self._shapes)
            for points in rings
            for a, b in zip(points, points[1:] + points[:1], strict=True)
        ]
        # The spatial index answers last first, and a wall settles the matter sooner than a vault does.
        sides.reverse()
        self._sides = SpatialIndex(sides, [(side[:2], side[2:4]) for side in sides], RADIUS)
        self._last_in_the_way: tuple[tuple[float, float, float, float, int], ...] = ()
        """What stopped one leg of a search is likely to stop the next, which then needs no spatial index."""

    def passable(self, points: Floats) -> Flags:
        return outside(self.impassable, self.size, points)

    def starts(self, points: tuple[Point, ...]) -> list[Node]:
        """The passable ones, as nodes."""
        if len(self.standing_room.with_room(points)) == len(points):
            return [(float(x), float(y), 0) for x, y in points]
        return self.nodes(array(points)[self.passable(array(points))])

    @cached_property
    def corners(self) -> Floats:
        """A row for each point that a shortest path may turn at: x, y and the outward normal."""
        found = chain.from_iterable(arc for rings in self._shapes for arc in arcs(rings))
        rows = np.fromiter(chain.from_iterable(found), np.float64).reshape(-1, 4)
        return np.asfortranarray(rows[self.passable(rows)])

    @cached_property
    def corner_nodes(self) -> list[Node]:
        return self.nodes(self.corners)

    @cached_property
    def corner_normals(self) -> list[XY]:
        return list(zip(*self.corners.T[2:].tolist(), strict=True))

    @cached_property
    def columns(self) -> tuple[Floats, ...]:
        """The corners' coordinates, as arrays."""
        return tuple(self.corners.T)

    def offsets(self, at: XY) -> tuple[Floats, Floats, Floats]:
        """The offsets from a point to each corner: across, down, and the square of the distance."""
        dx, dy = self.columns[0] - float(at[0]), self.columns[1] - float(at[1])
        return dx, dy, dx * dx + dy * dy

    def corners_near(self, at: Point, within: float) -> list[tuple[Node, XY]]:
        nodes, normals, (_, _, squares) = self.corner_nodes, self.corner_normals, self.offsets(at)
        return [(nodes[k], normals[k]) for k in (squares <= within * within).nonzero()[0].tolist()]

    def nodes(self, points: Floats) -> list[Node]:
        astride = [0] * len(points)
        if self.vaults and len(points):
            for index, vault in self._vault_tree.query(shapely.points(points[:, :2]), "intersects").T.tolist():
                astride[index] |= 1 << vault
        return list(zip(points[:, 0].tolist(), points[:, 1].tolist(), astride, strict=True))

    def leg(self, start: Node, end: Node, clearance: int = RADIUS - SLACK) -> float:
        """What a straight leg between two passable points takes of a move; infinite if terrain is in the way."""
        ax, ay, leaving = start
        bx, by, entering = end
        dx, dy = bx - ax, by - ay
        square = dx * dx + dy * dy
        span = math.sqrt(square)
        margin, vaulted = clearance * span, leaving | entering
        for side in chain(self._last_in_the_way, self._sides.near(ax, ay, bx, by)):
            x, y, next_x, next_y, vault = side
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
                self._last_in_the_way = (side,)
                return math.inf
            vaulted |= vault
        if not vaulted:
            return span
        # Half is paid going in and half coming out, so a path that turns inside a piece pays once.
        return span + VAULT * (vaulted.bit_count() - (leaving.bit_count() + entering.bit_count()) / 2)
