"""Finding a place for a label where it covers nothing."""

import itertools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

GAP = 2
FIRST_LOOK = 100
"""Most places are found within this, among few boxes."""
Lengths = NDArray[np.float32]


def _stops(
    start: float, size: float, boxes: Lengths, least: float, most: float
) -> tuple[Lengths, NDArray[np.uint64]]:
    """Along one axis: the places just clear of each box, and for each place a bit for each box that it overlaps."""
    low, high = boxes[0] - size, boxes[0] + boxes[1]
    stops = np.concatenate((np.array([start], np.float32), low - GAP, high + GAP))
    stops = stops[(stops >= least - 0.01) & (stops <= most + 0.01), None]
    overlaps = np.zeros((len(stops), -(-len(low) // 64) * 64), bool)
    overlaps[:, : len(low)] = (stops < high) & (stops > low)
    return stops[:, 0], np.packbits(overlaps, axis=1).view(np.uint64).T


def _nearest(start: FRect, taken: Sequence[FRect], within: FRect, reach: float) -> FRect | None:
    (x, y, w, h), room = start, start.inflate(2 * reach, 2 * reach).clip(within)
    near = [taken[k] for k in room.collidelistall(taken)]
    boxes = np.fromiter(itertools.chain(*near), np.float32, 4 * len(near)).reshape(-1, 4).T
    # Along each axis, the nearest free place lies against some box or in line with where it was wanted.
    xs, across = _stops(x, w, boxes[::2], room.left, room.right - w)
    ys, down = _stops(y, h, boxes[1::2], room.top, room.bottom - h)
    spans = ((xs - x) ** 2)[:, None] + (ys - y) ** 2
    for these, those in zip(across, down, strict=True):
        spans[(these[:, None] & those) > 0] = np.inf
    if not spans.size or spans.flat[best := int(spans.argmin())] > reach * reach:
        return None
    return FRect(float(xs[best // len(ys)]), float(ys[best % len(ys)]), w, h)


def free_place(wanted: FRect, taken: Sequence[FRect], within: FRect, reach: float) -> FRect | None:
    """The nearest box of the same size that lies `within` and covers nothing taken. None if none is in `reach`."""
    start = wanted.clamp(within)
    if start.collidelist(taken) < 0:
        return start
    found = _nearest(start, taken, within, FIRST_LOOK) if reach > 1.5 * FIRST_LOOK else None
    found = found or _nearest(start, taken, within, reach)
    return found and found.clamp(within)
