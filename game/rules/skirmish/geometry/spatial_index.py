"""Which of many shapes a line may touch.

shapely's tree answers by bounding box, at a cost a call that is more than the whole of one line of sight.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.rules.skirmish.geometry.shapes import XY, array

T = TypeVar("T")
AXES = 24
SLABS = 128
_ANGLES = np.arange(AXES) * math.pi / AXES
_PER_RADIAN = AXES / math.pi


def _masks(slabs: NDArray[np.intp]) -> list[list[int]]:
    """Bit masks by axis and slab, with a bit for every item in that slab or an earlier one."""
    items, width = np.arange(len(slabs))[:, None], len(slabs) // 8 + 1
    bits = np.zeros(AXES * SLABS * width, np.uint8)
    places = (np.arange(AXES) * SLABS + slabs) * width + width - 1 - items // 8
    np.add.at(bits, places.ravel(), np.repeat(1 << items % 8, AXES).astype(np.uint8))
    rows = np.bitwise_or.accumulate(bits.reshape(AXES, SLABS, width), axis=1).view(f"V{width}")
    return [list(map(int.from_bytes, axis)) for axis in rows[..., 0].tolist()]


class SpatialIndex(Generic[T]):
    """Finds the few shapes near a line.

    Along each of many axes, a bit mask tells which shapes begin before a slab and which end after it.

    A line asks the axes that lie most nearly along it and across it.
    """

    def __init__(self, items: Sequence[T], outlines: Sequence[Sequence[XY]], margin: float) -> None:
        self._items, self._all = list(items), (1 << len(items)) - 1
        if not items:
            return
        points, firsts = array([at for outline in outlines for at in outline]), np.cumsum([0, *map(len, outlines)])
        shadows = points[:, :1] * np.cos(_ANGLES) + points[:, 1:] * np.sin(_ANGLES)
        # A little over, for rounding.
        lows = np.minimum.reduceat(shadows, firsts[:-1]) - (margin + 0.01)
        highs = np.maximum.reduceat(shadows, firsts[:-1]) + (margin + 0.01)
        start = lows.min(axis=0)
        scale = SLABS / (highs.max(axis=0) - start + 1)
        begun = _masks(((lows - start) * scale).astype(np.intp))
        unended = [masks[::-1] for masks in _masks(SLABS - 1 - ((highs - start) * scale).astype(np.intp))]
        steps = (np.array([np.cos(_ANGLES), np.sin(_ANGLES), start]) * scale).tolist()
        axes = list(zip(*steps, begun, unended, strict=True))
        self._axes = [(axes[k], axes[k - AXES // 2]) for k in range(AXES)]

    def near(self, ax: float, ay: float, bx: float, by: float) -> Iterator[T]:
        """Every item within the margin of the line, and a few more, last first."""
        items, mask = self._items, self._all
        if not mask:
            return
        for u, v, start, begun, unended in self._axes[round(math.atan2(by - ay, bx - ax) * _PER_RADIAN) % AXES]:
            low, high = ax * u + ay * v - start, bx * u + by * v - start
            if low > high:
                low, high = high, low
            if high < 0.0 or low >= SLABS:
                return
            if high < SLABS:
                mask &= begun[int(high)]
            if low > 0.0:
                mask &= unended[int(low)]
        while mask:
            index = mask.bit_length() - 1
            yield items[index]
            mask ^= 1 << index
