"""Finding a place for a label where it covers nothing."""

from collections.abc import Sequence
from heapq import heappop, heappush

from pygame import FRect

GAP = 2


def free_place(wanted: FRect, taken: Sequence[FRect], within: FRect, reach: float) -> FRect | None:
    """The nearest box of the same size that lies `within` and covers nothing taken. None if none is in `reach`."""
    box = wanted.clamp(within)
    if box.collidelist(taken) < 0:
        return box
    (x, y, w, h), room = box, box.inflate(2 * reach, 2 * reach).clip(within)
    near = [taken[k] for k in room.collidelistall(taken)]
    left, top, right, bottom = room.left, room.top, room.right - w, room.bottom - h
    places, tried, furthest = [(0.0, x, y)], set[tuple[float, float, float]](), reach * reach

    def add(u: float, v: float) -> None:
        span = (u - x) * (u - x) + (v - y) * (v - y)
        if span <= furthest and (place := (span, u, v)) not in tried:
            tried.add(place)
            heappush(places, place)

    # One that is larger than its room has no other place.
    if left > right or top > bottom:
        return None
    while places:
        _, u, v = heappop(places)
        box.topleft = u, v
        if (hit := box.collidelist(near)) < 0:
            return box
        # A free place lies beyond some side of what is in the way, so only those four lead on, and only outward.
        a, b, width, height = near[hit]
        if u <= x and (to := a - w - GAP) >= left:
            add(to, v)
        if u >= x and (to := a + width + GAP) <= right:
            add(to, v)
        if v <= y and (to := b - h - GAP) >= top:
            add(u, to)
        if v >= y and (to := b + height + GAP) <= bottom:
            add(u, to)
    return None
