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
    places, tried = [(0.0, x, y)], set()
    while places:
        _, u, v = heappop(places)
        box.topleft = u, v
        if (hit := box.collidelist(near)) < 0:
            return box
        # A free place lies beyond some side of what is in the way, so only those four lead on, and only outward.
        a, b, width, height = near[hit]
        for place, is_outward in (
            ((a - w - GAP, v), u <= x),
            ((a + width + GAP, v), u >= x),
            ((u, b - h - GAP), v <= y),
            ((u, b + height + GAP), v >= y),
        ):
            if is_outward and left <= place[0] <= right and top <= place[1] <= bottom and place not in tried:
                tried.add(place)
                if (span := (place[0] - x) ** 2 + (place[1] - y) ** 2) <= reach * reach:
                    heappush(places, (span, *place))
    return None
