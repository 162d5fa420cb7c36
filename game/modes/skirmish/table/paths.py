"""Shortest legal moves (H10, H11), over a visibility graph."""

import heapq
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.modes.skirmish.table.geometry import Point, point
from game.modes.skirmish.table.ground import Flags, Floats, Ground, array, lengths, tangent, turning_points
from game.modes.skirmish.tables import BASE, RADIUS

_AROUND_A_BASE = np.array(list(turning_points((0, 0), BASE, 0, math.tau)))


class Route(NamedTuple):
    """`length` includes what vaulting costs."""

    path: tuple[Point, ...]
    length: int


class Reach:
    """Everywhere that a base can get to from the nearest of `origins`, within `allowance`.

    It must go around the `blockers`, and may pass through the other `bases` but not end on them.
    """

    def __init__(
        self,
        ground: Ground,
        origins: Sequence[Point],
        allowance: float = math.inf,
        blockers: Sequence[Point] = (),
        bases: Sequence[Point] = (),
    ) -> None:
        self.ground, self.origins, self.allowance = ground, tuple(origins), allowance
        self.blockers, self.bases = array(blockers), array([*blockers, *bases])
        self._routes: dict[Point, tuple[float, int]] = {}
        starts = array(origins)
        if allowance == math.inf and not blockers:
            corners, edges = ground.corners, ground.edges
        else:
            corners = self._corners(starts)
            edges = ground.connect(corners, self.blockers, allowance)

        # The origins come last among the nodes. With no normal, every leg counts as tangent to them.
        self.nodes = np.vstack([corners[:, :2], starts])
        self.normals = np.vstack([corners[:, 2:], np.zeros_like(starts)])
        spent, self._previous = [math.inf] * len(corners) + [0.0] * len(starts), [-1] * len(self.nodes)
        vectors = corners[:, None, :2] - starts[None]
        spans = lengths(vectors)
        rows, columns = np.nonzero(_worth_trying(vectors, spans, corners[:, None, 2:]) & (spans <= allowance))
        costs = ground.leg_costs(starts[columns], self.nodes[rows], self.blockers)
        queue = list(zip(costs.tolist(), rows.tolist(), (columns + len(corners)).tolist(), strict=True))
        heapq.heapify(queue)
        while queue:
            cost, node, previous = heapq.heappop(queue)
            if cost < spent[node] and cost <= allowance:
                spent[node], self._previous[node] = cost, previous
                for neighbour, leg in edges[node]:
                    if spent[neighbour] == math.inf:
                        heapq.heappush(queue, (cost + leg, neighbour, node))
        self.spent = np.array(spent)

    def _corners(self, starts: Floats) -> Floats:
        def in_range(corners: Floats) -> Floats:
            return corners[(lengths(corners[:, None, :2] - starts[None]) <= self.allowance).any(axis=1)]

        corners = in_range(self.ground.corners)
        if len(self.blockers):
            shifted = _AROUND_A_BASE[None] + np.pad(self.blockers, ((0, 0), (0, 2)))[:, None]
            around = in_range(shifted.reshape(-1, 4))
            corners = np.vstack([corners, around[self.ground.passable(around[:, :2])]])
        return corners

    def free(self, points: Floats) -> Flags:
        """Whether a move may end at each point, however it gets there."""
        return self.ground.standable(points) & (lengths(points[:, None] - self.bases[None]) >= BASE).all(axis=1)

    def costs(self, points: Sequence[Point]) -> list[float]:
        """The length of the shortest move that ends at each point; infinite where there is none."""
        if new := [p for p in dict.fromkeys(points) if p not in self._routes]:
            ends = array(new)
            (reached,) = np.nonzero(self.spent < math.inf)
            vectors = ends[:, None] - self.nodes[None, reached]
            spans = lengths(vectors)
            useful = _worth_trying(vectors, spans, self.normals[None, reached]) & self.free(ends)[:, None]
            rows, columns = np.nonzero(useful & (self.spent[reached] + spans < self.allowance + 0.5))
            totals = np.full((len(new), len(self.nodes) + 1), math.inf)
            last = reached[columns]
            totals[rows, last] = self.spent[last] + self.ground.leg_costs(
                self.nodes[last], ends[rows], self.blockers
            )
            totals[totals >= self.allowance + 0.5] = math.inf
            best = zip(totals.min(axis=1).tolist(), totals.argmin(axis=1).tolist(), strict=True)
            self._routes.update(zip(new, best, strict=True))
        return [self._routes[p][0] for p in points]

    def legal(self, points: Sequence[Point]) -> list[Point]:
        points = list(dict.fromkeys(points))
        return [p for p, cost in zip(points, self.costs(points), strict=True) if cost < math.inf]

    def route(self, to: Point) -> Route | None:
        (cost,) = self.costs([to])
        if cost == math.inf:
            return None
        path, node = [to], self._routes[to][1]
        while node >= 0:
            path.append(point(self.nodes[node].tolist()))
            node = self._previous[node]
        return Route(tuple(reversed(path)), round(cost))


def _worth_trying(vectors: Floats, spans: Floats, normals: Floats) -> Flags:
    # A base that hugs a corner stands inside the ring of its turning points, where no leg is tangent.
    return tangent(vectors, spans, normals) | (spans < RADIUS)


cached_reach = lru_cache(maxsize=128)(Reach)
"""One move is asked about by the bot, the check, the odds and the move itself."""
