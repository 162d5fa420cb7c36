"""Which of many shapes a line may touch.

shapely's tree answers by bounding box, at a cost a call that is more than the whole of one line of sight.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.modes.skirmish.table.geometry import XY

T = TypeVar("T")
AXES = 24
SLABS = 128


def _masks(flags: NDArray[np.bool_]) -> list[int]:
    packed = np.packbits(flags, axis=1, bitorder="little")
    data, step = packed.tobytes(), packed.shape[1]
    return [int.from_bytes(data[start : start + step], "little") for start in range(0, len(data), step)]


class Sieve(Generic[T]):
    """Along each of many axes, a bit mask tells which shapes begin before a slab and which end after it.

    A line asks the axes that lie most nearly along it and across it.
    """

    def __init__(self, items: Sequence[T], outlines: Sequence[Sequence[XY]], margin: float) -> None:
        self._items = list(items)
        self._axes: list[tuple[float, float, list[float], list[int], list[int]]] = []
        points = np.array([at for outline in outlines for at in outline], dtype=np.float64)
        firsts = np.cumsum([0, *map(len, outlines)])[:-1]
        for k in range(AXES if items else 0):
            u, v = math.cos(k * math.pi / AXES), math.sin(k * math.pi / AXES)
            shadows = points[:, 0] * u + points[:, 1] * v
            lows = np.minimum.reduceat(shadows, firsts) - margin
            highs = np.maximum.reduceat(shadows, firsts) + margin
            cuts = np.linspace(lows.min(), highs.max(), SLABS)
            begun = _masks(lows <= np.append(cuts, math.inf)[:, None])
            unended = _masks(highs >= np.append(-math.inf, cuts)[:, None])
            self._axes.append((u, v, cuts.tolist(), begun, unended))

    def near(self, ax: float, ay: float, bx: float, by: float) -> list[T]:
        """Every item within the margin of the line, and a few more, last first."""
        if not self._axes:
            return []
        along, mask = round(math.atan2(by - ay, bx - ax) * (AXES / math.pi)), -1
        for u, v, cuts, begun, unended in self._axes[along % AXES], self._axes[(along + AXES // 2) % AXES]:
            low, high = ax * u + ay * v, bx * u + by * v
            if low > high:
                low, high = high, low
            mask &= begun[bisect(cuts, high)] & unended[bisect(cuts, low)]
        items, found = self._items, []
        while mask:
            index = mask.bit_length() - 1
            found.append(items[index])
            mask ^= 1 << index
        return found
