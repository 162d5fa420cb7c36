"""Walks across the whole table, over its visibility graph. Only terrain is in their way.

A `rough` one leaves out the long legs between corners. That saves seconds on a large table, but may lengthen it.
"""

import heapq
import math
from collections.abc import Iterator, Sequence

import numpy as np

from game.modes.skirmish.table.geometry import Point, point
from game.modes.skirmish.table.ground import Flags, Floats, Ground, Node, array, lengths, tangent
from game.modes.skirmish.table.paths import NO_NORMAL, Route, Turn, path_to
from game.modes.skirmish.tables import RADIUS

HASTE = 1.3
"""How strongly a rough search prefers to head for its goal."""


def _worth_trying(vectors: Floats, spans: Floats, normals: Floats) -> Flags:
    return tangent(vectors, spans, normals) | (spans < RADIUS)


def _search(ground: Ground, starts: list[Node], ahead: list[float], rough: bool) -> Iterator[Turn]:
    """The starts, and then each corner in order of what it takes to get there plus what lies `ahead` of it."""
    corners, nodes = ground.corners, ground.corner_nodes
    turns = [Turn(start, NO_NORMAL, 0.0, -1) for start in starts]
    yield from turns
    vectors = corners[:, None, :2] - array([start[:2] for start in starts])
    spans = lengths(vectors)
    rows, columns = np.nonzero(_worth_trying(vectors, spans, corners[:, None, 2:]))
    first = zip(spans[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
    queue = [(span + ahead[corner], corner, start, span, False) for span, corner, start in first]
    heapq.heapify(queue)
    done = set[int]()
    while queue:
        _, corner, previous, spent, checked = heapq.heappop(queue)
        if corner in done:
            continue
        if not checked:
            if (spent := ground.leg(starts[previous], nodes[corner])) < math.inf:
                heapq.heappush(queue, (spent + ahead[corner], corner, previous, spent, True))
            continue
        done.add(corner)
        turns.append(Turn(nodes[corner], ground.corner_normals[corner], spent, previous))
        yield turns[-1]
        for leg, other in ground.legs_from(corner, long=not rough):
            if other not in done:
                heapq.heappush(queue, (spent + leg + ahead[other], other, len(turns) - 1, spent + leg, True))


def route_between(ground: Ground, start: Point, goals: Sequence[Point], rough: bool = False) -> Route | None:
    """The walk to the nearest goal, found by heading for it."""
    starts, ends, haste = ground.starts((start,)), ground.starts(tuple(goals)), HASTE if rough else 1
    if not (starts and ends):
        return None
    ahead = haste * lengths(ground.corners[:, None, :2] - array([end[:2] for end in ends])).min(axis=1)
    turns: list[Turn] = []
    least, last, reached = math.inf, -1, ends[0]
    for turn in _search(ground, starts, ahead.tolist(), rough):
        turns.append(turn)
        here = turn.node[:2]
        ranged = sorted([(math.dist(here, end[:2]), end) for end in ends])
        for span, end in ranged:
            if not (rough or _worth_trying(np.subtract(end[:2], here), np.array(span), np.array(turn.normal))):
                continue
            if turn.spent + span < least and (cost := turn.spent + ground.leg(turn.node, end)) < least:
                least, last, reached = cost, len(turns) - 1, end
        if least <= turn.spent + haste * ranged[0][0] + 1e-6:
            break
    if last < 0:
        return route_between(ground, start, goals) if rough else None
    return Route((*path_to(turns, last), point(reached)), round(least))


class Field:
    """The walks from everywhere to the nearest of some goals. It is slow to make, and quick to ask."""

    def __init__(self, ground: Ground, goals: Sequence[Point], rough: bool) -> None:
        self._ground = ground
        self._turns = list(_search(ground, ground.starts(tuple(goals)), [0] * len(ground.corners), rough))
        rows = [(node[0], node[1], *normal, spent) for node, normal, spent, _ in self._turns]
        self._table = np.asfortranarray(np.array(rows, np.float64).reshape(-1, 5))

    def costs(self, starts: Sequence[Point]) -> list[float]:
        return [route.length if (route := self.route(start)) else math.inf for start in starts]

    def route(self, start: Point) -> Route | None:
        least, last, table = math.inf, -1, self._table
        vectors = table[:, :2] - start
        spans = lengths(vectors)
        (rows,) = np.nonzero(_worth_trying(vectors, spans, table[:, 2:4]))
        for node in self._ground.starts((start,)):
            for bare, row in sorted(zip((spans + table[:, 4])[rows].tolist(), rows.tolist(), strict=True)):
                if bare >= least:
                    break
                if (cost := self._turns[row].spent + self._ground.leg(node, self._turns[row].node)) < least:
                    least, last = cost, row
        return Route((start, *path_to(self._turns, last)[::-1]), round(least)) if last >= 0 else None
