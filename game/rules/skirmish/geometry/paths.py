"""Shortest legal moves (H10, H11): straight where that will do, and otherwise round the corners near by."""

import heapq
import math
from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import BASE, RADIUS
from game.rules.skirmish.geometry.corners import TANGENT, turning_points
from game.rules.skirmish.geometry.obstacles import SLACK, Ground, Node
from game.rules.skirmish.geometry.shapes import XY, Point, point

_AROUND_A_BASE = np.array(turning_points((0, 0), BASE, 0, math.tau))
NO_NORMAL = 0.0, 0.0
"""Of the start or end of a path, to which every leg counts as tangent."""
SEARCHES_WORTH_ALL_TURNS = 3
"""After so many searches that fail, it is quicker to find every turn in reach once."""


class Route(NamedTuple):
    """A path across the table. `length` includes what vaulting costs."""

    path: tuple[Point, ...]
    length: int


class Turn(NamedTuple):
    """A point that a path starts from or turns at, what it takes to get there, and the turn before it."""

    node: Node
    normal: XY
    spent: float
    previous: int


def path_to(turns: Sequence[Turn], last: int) -> list[Point]:
    path = []
    while last >= 0:
        path.append(point(turns[last].node))
        last = turns[last].previous
    return path[::-1]


@scene_cache(256)
def _round_a_base(ground: Ground, at: Point) -> list[tuple[Node, XY]]:
    corners = _AROUND_A_BASE + np.array((*at, 0, 0))
    corners = corners[ground.passable(corners)]
    return list(zip(ground.nodes(corners), [(u, v) for u, v in corners[:, 2:].tolist()], strict=True))


class Reach:
    """Everywhere that a base can get to from `origin`, within `allowance`.

    It must go around the `blockers`, and may pass through the other `bases` but not end on them.
    """

    def __init__(
        self,
        ground: Ground,
        origin: Point,
        allowance: float,
        blockers: Sequence[Point] = (),
        bases: Sequence[Point] = (),
    ) -> None:
        self.ground, self.origin, self.allowance = ground, origin, allowance
        self.blockers, self.bases = tuple(blockers), (*blockers, *bases)
        self._start = next(iter(ground.starts((origin,))), None)
        self._routes: dict[Point, Route | None] = {}
        self._failed_searches = 0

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

    @cached_property
    def _corners(self) -> list[tuple[XY, float, Node, XY]]:
        """The turning points of terrain and of blockers, each with its distance as the crow flies."""
        corners = self.ground.corners_near(self.origin, self.allowance)
        corners += [corner for blocker in self.blockers for corner in _round_a_base(self.ground, blocker)]
        return [(at := node[:2], math.dist(self.origin, at), node, normal) for node, normal in corners]

    def _search(self, start: Node, to: Point | None) -> list[Turn]:
        """Every turn in reach; or, given where the move goes, as few as it takes and then that end, if it can."""
        limit = self.allowance + 0.5
        left = {
            k: (rest, node, normal)
            for k, (at, span, node, normal) in enumerate(self._corners)
            if span + (rest := math.dist(at, to) if to else 0) < limit
        }
        if to:
            left[-1] = 0, (float(to[0]), float(to[1]), 0), NO_NORMAL
        turns, queue = [Turn(start, NO_NORMAL, 0.0, -1)], list[tuple[float, int, int, float, bool]]()
        while True:
            (x, y, _), (u, v), spent, _ = turns[last := len(turns) - 1]
            for k, (rest, (to_x, to_y, _), (to_u, to_v)) in left.items():
                dx, dy = to_x - x, to_y - y
                span = math.sqrt(dx * dx + dy * dy)
                slack = span * TANGENT + 2
                brushes = -slack <= dx * u + dy * v <= slack and -slack <= dx * to_u + dy * to_v <= slack
                # A base that hugs a corner stands inside the ring of its turning points, where no leg is tangent.
                if (brushes or (span < RADIUS and (k < 0 or not last))) and spent + span + rest < limit:
                    heapq.heappush(queue, (spent + span + rest, k, last, spent + span, False))
            # A leg waits in the queue at its bare length, and is checked only if it comes to the front.
            while queue:
                _, k, previous, bare, checked = heapq.heappop(queue)
                if k in left:
                    rest, node, normal = left[k]
                    spent = bare if checked else turns[previous].spent + self._leg(turns[previous].node, node)
                    if spent <= bare + 1e-6:
                        break
                    if spent + rest < limit:
                        heapq.heappush(queue, (spent + rest, k, previous, spent, True))
            else:
                return [] if to else turns
            del left[k]
            turns.append(Turn(node, normal, spent, previous))
            if k < 0:
                return turns

    @cached_property
    def turns(self) -> list[Turn]:
        return self._search(self._start, None) if self._start else []

    def free(self, points: Sequence[Point]) -> list[Point]:
        """Those where a move may end, however it gets there."""
        points = self.ground.standing_room.with_room(points)
        for base in self.bases:
            points = [at for at in points if math.dist(at, base) >= BASE]
        return points

    def _is_free(self, at: Point) -> bool:
        crowded = self.bases and min(map(math.dist, self.bases, repeat(at))) < BASE
        return not crowded and self.ground.standing_room.has_room(at)

    def route(self, to: Point) -> Route | None:
        """The shortest move that ends there, if there is one."""
        if to not in self._routes:
            self._routes[to] = self._route(to)
        return self._routes[to]

    def _route(self, to: Point) -> Route | None:
        span = math.dist(self.origin, to)
        if self._start is None or span >= self.allowance + 0.5 or not self._is_free(to):
            return None
        if self._leg(self._start, (float(to[0]), float(to[1]), 0)) < span + 1e-6:
            return Route((self.origin, to), round(span))
        if self._failed_searches >= SEARCHES_WORTH_ALL_TURNS and not self._may_reach(to):
            return None
        turns = self._search(self._start, to)
        self._failed_searches += not turns
        return Route(tuple(path_to(turns, len(turns) - 1)), round(turns[-1].spent)) if turns else None

    def _may_reach(self, to: Point) -> bool:
        """Whether any turn in reach has a leg to there that is short enough. If none has, a search would fail."""
        end, limit = (float(to[0]), float(to[1]), 0), self.allowance + 1
        near = (turn for turn in self.turns if turn.spent + math.dist(turn.node[:2], to) < limit)
        return any(turn.spent + self._leg(turn.node, end) < limit for turn in near)

    def costs(self, points: Sequence[Point]) -> list[float]:
        """The length of the shortest move that ends at each point; infinite where there is none."""
        return [route.length if (route := self.route(at)) else math.inf for at in points]

    def legal(self, points: Sequence[Point]) -> list[Point]:
        return [at for at in self.free(list(dict.fromkeys(points))) if self.route(at)]

    def first_legal(self, points: Sequence[Point]) -> Point | None:
        return next(filter(self.route, self.ground.standing_room.with_room(points)), None)

    def nearest(self, points: Sequence[Point]) -> Point | None:
        """The one that the shortest move ends at."""
        least, best, points = self.allowance + 1, None, self.ground.standing_room.with_room(points)
        for span, at in sorted(zip(map(math.dist, points, repeat(self.origin)), points, strict=True)):
            if span >= least - 0.5:
                break
            if (route := self.route(at)) and route.length < least:
                least, best = route.length, at
        return best


cached_reach = scene_cache(512)(Reach)
"""One move is asked about by the bot, the check, the odds and the move itself."""
