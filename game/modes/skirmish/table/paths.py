"""Shortest legal moves (H10, H11), over a visibility graph that is searched only if a straight line fails."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from game.modes.skirmish.table.geometry import Point, point
from game.modes.skirmish.table.ground import (
    SHORT_LEG,
    SLACK,
    Flags,
    Floats,
    Ground,
    Legs,
    Node,
    array,
    lengths,
    tangent,
    turning_points,
)
from game.modes.skirmish.tables import BASE, RADIUS

_AROUND_A_BASE = np.array(list(turning_points((0, 0), BASE, 0, math.tau)))
_NOWHERE = math.inf, -1


class Route(NamedTuple):
    """`length` includes what vaulting costs."""

    path: tuple[Point, ...]
    length: int


class Turn(NamedTuple):
    """A point that a path starts from or turns at, what it takes to get there, and the turn before it."""

    node: Node
    normal: tuple[float, float]
    spent: float
    previous: int


class Reach:
    """Everywhere that a base can get to from the nearest of `origins`, within `allowance`.

    It must go around the `blockers`, and may pass through the other `bases` but not end on them. A `rough` one
    leaves out the long legs between corners, which saves seconds on a large table and may miss the best way.
    """

    def __init__(
        self,
        ground: Ground,
        origins: Sequence[Point],
        allowance: float = math.inf,
        blockers: Sequence[Point] = (),
        bases: Sequence[Point] = (),
        rough: bool = False,
    ) -> None:
        self.ground, self.origins, self.allowance = ground, tuple(origins), allowance
        self.blockers, self.bases = tuple(blockers), (*blockers, *bases)
        self._long = allowance > SHORT_LEG and not rough
        self._starts = ground.starts(self.origins)
        self._routes: dict[Point, tuple[float, int]] = {}

    def _leg(self, start: Node, end: Node) -> float:
        if self.blockers:
            ax, ay, _ = start
            dx, dy = end[0] - ax, end[1] - ay
            square = dx * dx + dy * dy or 1
            for blocker in self.blockers:
                x, y = blocker[0] - ax, blocker[1] - ay
                share = (x * dx + y * dy) / square
                share = 0 if share < 0 else 1 if share > 1 else share
                x, y = x - share * dx, y - share * dy
                if x * x + y * y < (BASE - SLACK) ** 2:
                    return math.inf
        return self.ground.leg(start, end)

    def _graph(self) -> tuple[Floats, list[Node], Callable[[int], Legs]]:
        """The corners, and the legs from each: checked ones without blockers, and otherwise only likely ones."""
        ground = self.ground
        if not self.blockers:
            return ground.corners, ground.corner_nodes, lambda corner: ground.legs_from(corner, self._long)
        around = np.tile(_AROUND_A_BASE, (len(self.blockers), 1))
        around[:, :2] += np.repeat(self.blockers, len(_AROUND_A_BASE), axis=0)
        around, kept = around[self._in_range(around) & ground.passable(around)], self._in_range(ground.corners)
        corners = np.vstack([ground.corners[kept], around])
        nodes = [ground.corner_nodes[k] for k in np.nonzero(kept)[0].tolist()] + ground.nodes(around)
        vectors = corners[None, :, :2] - corners[:, None, :2]
        spans = lengths(vectors)
        useful = tangent(vectors, spans, corners[None, :, 2:])
        rows, columns = np.nonzero(useful & useful.T & (spans <= self.allowance))
        legs: list[Legs] = [[] for _ in nodes]
        for row, span, column in zip(rows.tolist(), spans[rows, columns].tolist(), columns.tolist(), strict=True):
            legs[row].append((span, column))
        return corners, nodes, lambda corner: sorted(legs[corner])

    def _in_range(self, corners: Floats) -> Flags:
        return np.asarray((lengths(corners[:, None, :2] - array(self.origins)) <= self.allowance).any(axis=1))

    def search(self, to_go: Callable[[Floats], Floats] | None = None) -> Iterator[Turn]:
        """Each origin and then each corner in reach, nearest first; or likeliest first, given what is `to_go`."""
        corners, nodes, legs_from = self._graph()
        turns = [Turn(start, (0.0, 0.0), 0.0, -1) for start in self._starts]
        yield from turns
        if not turns:
            return
        vectors = corners[:, None, :2] - array([start[:2] for start in self._starts])
        spans = lengths(vectors)
        rows, columns = np.nonzero((spans <= self.allowance) & _worth_trying(vectors, spans, corners[:, None, 2:]))
        ahead = to_go(corners).tolist() if to_go else [0.0] * len(nodes)
        first = zip(spans[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
        # A leg goes in the queue at its bare length, and is checked only if it comes to the front.
        queue = [(span + ahead[corner], corner, start, span, False) for span, corner, start in first]
        heapq.heapify(queue)
        done, allowance, checked = set[int](), self.allowance, not self.blockers
        while queue:
            _, corner, previous, spent, sure = heapq.heappop(queue)
            if corner in done:
                continue
            if not sure:
                bare, spent = spent, turns[previous].spent + self._leg(turns[previous].node, nodes[corner])
                if spent > bare + 1e-6:
                    if spent <= allowance and spent < math.inf:
                        heapq.heappush(queue, (spent + ahead[corner], corner, previous, spent, True))
                    continue
            done.add(corner)
            turns.append(Turn(nodes[corner], (corners.item(corner, 2), corners.item(corner, 3)), spent, previous))
            yield turns[-1]
            previous = len(turns) - 1
            for leg, other in legs_from(corner):
                if spent + leg > allowance:
                    break
                if other not in done:
                    heapq.heappush(queue, (spent + leg + ahead[other], other, previous, spent + leg, checked))

    @cached_property
    def turns(self) -> list[Turn]:
        return list(self.search())

    @cached_property
    def _table(self) -> Floats:
        rows = [(node[0], node[1], *normal, spent) for node, normal, spent, _ in self.turns]
        return np.array(rows, np.float64, order="F").reshape(-1, 5, order="F")

    def free(self, points: Sequence[Point]) -> list[Point]:
        """Those where a move may end, however it gets there."""
        for base in self.bases:
            points = [at for at in points if math.dist(at, base) >= BASE]
        return self.ground.with_room(points)

    def _straight(self, to: Point) -> float | None:
        """The cost, if it can be told without a search."""
        if len(self._starts) != 1:
            return None
        start = self._starts[0]
        span = math.dist(start[:2], to)
        if span >= self.allowance + 0.5:
            return math.inf
        cost = self._leg(start, (float(to[0]), float(to[1]), 0))
        return cost if cost < span + 1e-6 else None

    def _by_turns(self, ends: list[Point]) -> None:
        turns, table = self.turns, self._table
        vectors = array(ends)[:, None] - table[:, :2]
        spans = lengths(vectors)
        bare = spans + table[:, 4]
        rows, columns = np.nonzero((bare < self.allowance + 0.5) & _worth_trying(vectors, spans, table[:, 2:4]))
        best = [(self.allowance + 0.5, -1)] * len(ends)
        for least, row, last in sorted(
            zip(bare[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
        ):
            if least < best[row][0]:
                (x, y), turn = ends[row], turns[last]
                if (cost := turn.spent + self._leg(turn.node, (float(x), float(y), 0))) < best[row][0]:
                    best[row] = cost, last
        self._routes.update((end, found) for end, found in zip(ends, best, strict=True) if found[1] >= 0)

    def costs(self, points: Sequence[Point]) -> list[float]:
        """The length of the shortest move that ends at each point; infinite where there is none."""
        routes = self._routes
        if new := dict.fromkeys([at for at in points if at not in routes], _NOWHERE):
            routes.update(new)
            roundabout = []
            for at in self.free(list(new)):
                if (cost := self._straight(at)) is None:
                    roundabout.append(at)
                else:
                    routes[at] = cost, 0
            if roundabout:
                self._by_turns(roundabout)
        return [routes[at][0] for at in points]

    def legal(self, points: Sequence[Point]) -> list[Point]:
        points = list(dict.fromkeys(points))
        return [p for p, cost in zip(points, self.costs(points), strict=True) if cost < math.inf]

    def first_legal(self, points: Sequence[Point]) -> Point | None:
        return next((at for at in self.free(points) if self.costs([at])[0] < math.inf), None)

    def nearest(self, points: Sequence[Point]) -> Point | None:
        """The one that the shortest move ends at."""
        best: tuple[float, Point | None] = math.inf, None
        for span, at in sorted((min([math.dist(o, at) for o in self.origins]), at) for at in self.free(points)):
            if span >= best[0] - 1e-6:
                break
            if (cost := self.costs([at])[0]) < best[0]:
                best = cost, at
        return best[1]

    def route(self, to: Point) -> Route | None:
        (cost,) = self.costs([to])
        if cost == math.inf:
            return None
        last = self._routes[to][1]
        return Route((*(_path(self.turns, last) if last else [point(self._starts[0])]), to), round(cost))


def _path(turns: Sequence[Turn], last: int) -> list[Point]:
    path = []
    while last >= 0:
        path.append(point(turns[last].node))
        last = turns[last].previous
    return path[::-1]


def _worth_trying(vectors: Floats, spans: Floats, normals: Floats) -> Flags:
    # A base that hugs a corner stands inside the ring of its turning points, where no leg is tangent.
    return tangent(vectors, spans, normals) | (spans < RADIUS)


def route_between(ground: Ground, start: Point, goals: Sequence[Point], rough: bool = False) -> Route | None:
    """The walk to the nearest goal, found by heading for it. A `rough` one is quicker and may be a little long."""
    ends, haste = ground.starts(tuple(goals)), 1.3 if rough else 1
    if not ends:
        return None
    targets = array([end[:2] for end in ends])
    turns: list[Turn] = []
    best: tuple[float, int, Node] = math.inf, -1, ends[0]
    for turn in Reach(ground, [start], rough=rough).search(
        lambda corners: haste * lengths(corners[:, None, :2] - targets).min(axis=1)
    ):
        turns.append(turn)
        here = turn.node[:2]
        ranged = sorted([(math.dist(here, end[:2]), end) for end in ends])
        if turn.spent + haste * ranged[0][0] >= best[0]:
            break
        for span, end in ranged[: 3 if rough else None]:
            if turn.spent + span < best[0] and (cost := turn.spent + ground.leg(turn.node, end)) < best[0]:
                best = cost, len(turns) - 1, end
        if best[0] <= turn.spent + haste * ranged[0][0] + 1e-6:
            break
    if best[1] < 0:
        return route_between(ground, start, goals) if rough else None
    return Route((*_path(turns, best[1]), point(best[2])), round(best[0]))


cached_reach = lru_cache(maxsize=512)(Reach)
"""One move is asked about by the bot, the check, the odds and the move itself."""
