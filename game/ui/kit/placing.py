"""Finding a place for a label where it covers nothing."""

import heapq
from collections.abc import Sequence

from pygame import FRect

GAP = 2
TRIES_TO_A_UNIT = 0.6
"""The further that it may look, the more places it tries."""


def free_place(wanted: FRect, taken: Sequence[FRect], within: FRect, reach: float) -> FRect | None:
    """The nearest box of the same size that lies `within` and covers nothing taken. None if none is in `reach`."""
    start = wanted.clamp(within)
    if start.collidelist(taken) < 0:
        return start
    (x, y), (w, h) = start.topleft, start.size
    near = [taken[k] for k in start.inflate(2 * reach, 2 * reach).collidelistall(taken)]
    queue, seen = [(0.0, x, y)], set()
    for _ in range(round(20 + reach * TRIES_TO_A_UNIT)):
        if not queue:
            break
        _, left, top = heapq.heappop(queue)
        if (index := (box := FRect(left, top, w, h)).collidelist(near)) < 0:
            return box
        other = near[index]
        beside = (other.left - w - GAP, top), (other.right + GAP, top)
        for corner in (*beside, (left, other.bottom + GAP), (left, other.top - h - GAP)):
            span = (corner[0] - x) ** 2 + (corner[1] - y) ** 2
            if span <= reach * reach and corner not in seen and within.contains(corner, (w, h)):
                seen.add(corner)
                heapq.heappush(queue, (span, *corner))
    return None
