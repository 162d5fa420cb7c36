"""Walks across the whole table, over its visibility graph. Only terrain is in their way.

A `rough` one leaves out the long legs between corners. That saves seconds on a large table, but may lengthen it.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise, repeat
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.geometry.corners import TANGENT
from game.rules.skirmish.geometry.obstacles import Ground, Node
from game.rules.skirmish.geometry.paths import NO_NORMAL, Route, Turn, path_to
from game.rules.skirmish.geometry.shapes import Floats, Point, point

HASTE = 1.3
"""How strongly a rough search prefers to head for its goal."""
SHORT_LEG = 12 * INCH
SQUARE = 5 * INCH
"""The visibility graph is filled in a square of this side at a time."""
SPREAD = 4 * INCH
"""How much further a field is worked out at a time."""
DONE = -1.0
"""Stands for the least that it takes to get to a corner, once the search has left it behind."""


class Legs(NamedTuple):
    """The legs from one corner to others: each one's bare length, and its real cost once a search has asked."""

    others: list[int]
    spans: list[float]
    checked: dict[int, float]


def _tangent(dx: Any, dy: Any, span: Any, u: Any, v: Any) -> Any:
    """Whether a leg, or each of an array, only brushes a corner with that normal, as a shortest path's do."""
    return abs(dx * u + dy * v) <= span * TANGENT + 2


def _worth_trying(dx: Any, dy: Any, span: Any, u: Any, v: Any) -> Any:
    return _tangent(dx, dy, span, u, v) | (span < RADIUS)


@scene_cache(16)
def _graph(ground: Ground, rough: bool) -> dict[int, Legs]:
    """The visibility graph, as far as searches have filled it in."""
    return {}


def _legs_about(ground: Ground, corner: int, rough: bool) -> dict[int, Legs]:
    """The legs from every corner in one square of the table, since numpy takes little longer over many than over
    one.
    """
    (xs, ys, us, vs), limit = ground.columns, SHORT_LEG if rough else math.inf
    left, top = xs[corner] // SQUARE * SQUARE, ys[corner] // SQUARE * SQUARE
    outside = np.maximum(abs(xs - (left + SQUARE / 2)), abs(ys - (top + SQUARE / 2))) - SQUARE / 2
    (near,) = (outside <= limit).nonzero()
    xs, ys, us, vs = xs[near], ys[near], us[near], vs[near]
    (own,) = ((left <= xs) & (xs < left + SQUARE) & (top <= ys) & (ys < top + SQUARE)).nonzero()
    dx, dy = xs - xs[own, None], ys - ys[own, None]
    spans = np.sqrt(dx * dx + dy * dy)
    rows, to = (_tangent(dx, dy, spans, us[own, None], vs[own, None]) & (spans <= limit)).nonzero()
    useful = _tangent(dx[rows, to], dy[rows, to], spans[rows, to], us[to], vs[to])
    rows, to = rows[useful], to[useful]
    others, lengths = near[to].tolist(), spans[rows, to].tolist()
    parts = pairwise(rows.searchsorted(np.arange(len(own) + 1)).tolist())
    return {k: Legs(others[a:b], lengths[a:b], {}) for k, (a, b) in zip(near[own].tolist(), parts, strict=True)}


@scene_cache(8)
def _guesses(ground: Ground, ends: tuple[Node, ...], rough: bool) -> tuple[Floats, list[float]]:
    """Estimates of what is left to go from each corner. A whole wave may head for the same place."""
    squares = [ground.offsets(end[:2])[2] for end in ends] or [np.zeros(len(ground.corners))]
    guesses = (HASTE if rough else 1) * np.sqrt(reduce(np.minimum, squares))
    return guesses, guesses.tolist()


def _search(ground: Ground, starts: list[Node], ends: tuple[Node, ...], rough: bool) -> Iterator[Turn]:
    """The starts, and then each corner in order of what it takes to get there plus the guess at what is left."""
    turns = [Turn(start, NO_NORMAL, 0.0, -1) for start in starts]
    yield from turns
    nodes, normals, graph = ground.corner_nodes, ground.corner_normals, _graph(ground, rough)
    guesses, ahead = _guesses(ground, ends, rough)
    queue: list[tuple[float, int, int, float, bool]] = []
    for k, (x, y, _) in enumerate(starts):
        dx, dy, squares = ground.offsets((x, y))
        (first,) = _worth_trying(dx, dy, spans := np.sqrt(squares), *ground.columns[2:]).nonzero()
        keys = (spans[first] + guesses[first]).tolist()
        queue += zip(keys, first.tolist(), repeat(k), spans[first].tolist(), repeat(False))
    heapq.heapify(queue)
    least, costs = [math.inf] * len(nodes), [dict[int, float]() for _ in starts]
    while queue:
        _, corner, previous, spent, checked = heapq.heappop(queue)
        if spent > least[corner]:
            continue
        # A leg waits in the queue at its bare length, and is checked only if it comes to the front.
        if not checked:
            leg = costs[previous][corner] = ground.leg(turns[previous].node, nodes[corner])
            if (spent := turns[previous].spent + leg) <= least[corner] and leg < math.inf:
                least[corner] = spent
                heapq.heappush(queue, (spent + ahead[corner], corner, previous, spent, True))
            continue
        least[corner] = DONE
        last = len(turns)
        turns.append(Turn(nodes[corner], normals[corner], spent, previous))
        yield turns[last]
        if corner not in graph:
            graph |= _legs_about(ground, corner, rough)
        others, lengths, known = graph[corner]
        costs.append(known)
        for other, leg in zip(others, lengths, strict=True):
            if checked := other in known:
                leg = known[other]
            if spent + leg <= least[other] and leg < math.inf:
                if checked:
                    least[other] = spent + leg
                heapq.heappush(queue, (spent + leg + ahead[other], other, last, spent + leg, checked))


def route_between(ground: Ground, start: Point, goals: Sequence[Point], rough: bool = False) -> Route | None:
    """The walk to the nearest goal, found by heading for it."""
    starts, ends, haste = ground.starts((start,)), tuple(ground.starts(tuple(goals))), HASTE if rough else 1
    if not (starts and ends):
        return None
    turns: list[Turn] = []
    least, last, reached = math.inf, -1, ends[0]
    for turn in _search(ground, starts, ends, rough):
        turns.append(turn)
        here = x, y = turn.node[:2]
        ranged = sorted([(math.dist(here, end[:2]), end) for end in ends])
        for span, end in ranged:
            if not (rough or _worth_trying(end[0] - x, end[1] - y, span, *turn.normal)):
                continue
            if turn.spent + span < least and (cost := turn.spent + ground.leg(turn.node, end)) < least:
                least, last, reached = cost, len(turns) - 1, end
        if least <= turn.spent + haste * ranged[0][0] + 1e-6:
            break
    if last < 0:
        return route_between(ground, start, goals) if rough else None
    return Route((*path_to(turns, last), point(reached)), round(least))


class Field:
    """The walks from everywhere to the nearest of some goals. It spreads from them only as far as it is asked."""

    def __init__(self, ground: Ground, goals: Sequence[Point], rough: bool) -> None:
        self._ground, self._search = ground, _search(ground, ground.starts(tuple(goals)), (), rough)
        self._turns: list[Turn] = []
        self._horizon = 0.0
        """Every turn that is a shorter walk than this from a goal is known."""
        self._lock = Lock()
        self._spread(SPREAD)

    def _spread(self, horizon: float) -> None:
        for turn in self._search:
            self._turns.append(turn)
            if turn.spent >= horizon:
                self._horizon = turn.spent
                break
        else:
            self._horizon = math.inf
        rows = [(node[0], node[1], *normal, spent) for node, normal, spent, _ in self._turns]
        self._columns = tuple(np.ascontiguousarray(np.array(rows, np.float64).reshape(-1, 5).T))

    def _way_in(self, start: Node) -> tuple[float, int]:
        """The shortest walk by the turns that are known, and the first turn on it."""
        least, last, (xs, ys, us, vs, spent) = math.inf, -1, self._columns
        dx, dy = xs - start[0], ys - start[1]
        (rows,) = _worth_trying(dx, dy, spans := np.sqrt(dx * dx + dy * dy), us, vs).nonzero()
        for bare, row in sorted(zip((spans + spent)[rows].tolist(), rows.tolist(), strict=True)):
            if bare >= least:
                break
            if (cost := self._turns[row].spent + self._ground.leg(start, self._turns[row].node)) < least:
                least, last = cost, row
        return least, last

    def route(self, start: Point) -> Route | None:
        if not (nodes := self._ground.starts((start,))):
            return None
        # A bot may be asking on another thread.
        with self._lock:
            least, last = self._way_in(nodes[0])
            while least > self._horizon:
                self._spread(self._horizon + SPREAD)
                least, last = self._way_in(nodes[0])
        return Route((start, *path_to(self._turns, last)[::-1]), round(least)) if last >= 0 else None

    def costs(self, starts: Sequence[Point]) -> list[float]:
        return [route.length if (route := self.route(start)) else math.inf for start in starts]
