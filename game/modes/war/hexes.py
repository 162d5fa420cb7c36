"""Hexes in axial coordinates, whichever way a map staggers them."""

from collections.abc import Iterator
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
    """Tiled's cell. `flat` is its stagger axis x, and `odd` its stagger index."""
    if flat:
        return Hex(column, row - (column + (not odd)) // 2)
    return Hex(column - (row + (not odd)) // 2, row)


def distance(a: Hex, b: Hex) -> int:
    q, r = a.q - b.q, a.r - b.r
    return (abs(q) + abs(r) + abs(q + r)) // 2


def around(tile: Hex) -> list[Hex]:
    return [tile.plus(step) for step in STEPS]


def scattered(tile: Hex, hour: int, flat: bool) -> Hex:
    """W20: the tile that lies towards that hour of a clock face."""
    return tile.plus(_CLOCK[(hour + (not flat)) % 12])


def between(a: Hex, b: Hex, lean: int) -> Iterator[Hex]:
    """The tiles that a line crosses, less its ends. Along an edge, `lean` (1 or -1) picks the side."""
    steps = distance(a, b)
    whole = 16 * steps
    for k in range(1, steps):
        q = 16 * (a.q * (steps - k) + b.q * k) + lean
        r = 16 * (a.r * (steps - k) + b.r * k) + 2 * lean
        exact = q, r, -q - r
        near = [(each + whole // 2) // whole for each in exact]
        worst = max(range(3), key=lambda axis: abs(near[axis] * whole - exact[axis]))
        near[worst] -= sum(near)
        yield Hex(near[0], near[1])
