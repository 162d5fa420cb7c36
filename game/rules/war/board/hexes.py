"""Hexes in axial coordinates, whichever way a map staggers them."""

from functools import lru_cache
from typing import NamedTuple


class Hex(NamedTuple):
    q: int
    r: int

    def plus(self, step: "Hex") -> "Hex":
        return Hex(self.q + step.q, self.r + step.r)


# Clockwise from twelve o'clock, where hexes have flat tops. Pointed ones are the same, an hour on.
_CLOCK = (
    *(Hex(0, -1), Hex(1, -2), Hex(1, -1), Hex(2, -1), Hex(1, 0), Hex(1, 1)),
    *(Hex(0, 1), Hex(-1, 2), Hex(-1, 1), Hex(-2, 1), Hex(-1, 0), Hex(-1, -1)),
)
STEPS = _CLOCK[::2]


def from_offset(column: int, row: int, flat: bool, odd: bool) -> Hex:
    """The hex of one of Tiled's cells. `flat` is its stagger axis x, and `odd` its stagger index."""
    if flat:
        return Hex(column, row - (column + (not odd)) // 2)
    return Hex(column - (row + (not odd)) // 2, row)


def distance(a: Hex, b: Hex) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


@lru_cache(maxsize=4096)
def around(tile: Hex) -> tuple[Hex, ...]:
    return tuple(tile.plus(step) for step in STEPS)


def scattered(tile: Hex, hour: int, flat: bool) -> Hex:
    """The tile that lies towards that hour of a clock face (W20)."""
    return tile.plus(_CLOCK[(hour + (not flat)) % 12])


@lru_cache(maxsize=8192)
def between(q: int, r: int, lean: int) -> tuple[tuple[int, int], ...]:
    """The tiles that a line from (0, 0) crosses, less its ends. Along an edge, `lean` (1 or -1) picks the side."""
    steps, crossed = distance(Hex(0, 0), Hex(q, r)), []
    whole = 16 * steps
    for k in range(1, steps):
        x, y = 16 * q * k + lean, 16 * r * k + 2 * lean
        exact = x, y, -x - y
        near = [(each + whole // 2) // whole for each in exact]
        worst = max(range(3), key=lambda axis: abs(near[axis] * whole - exact[axis]))
        near[worst] -= sum(near)
        crossed.append((near[0], near[1]))
    return tuple(crossed)
