"""Where a map's cells lie, in its own pixels."""

import math
import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.tiled.elements import number
from game.tiled.limits import Fault
from game.tiled.model import XY, Cell, HexGrid
from game.translation import tr

ODD_HEXES_SINCE = (1, 10, 1)
"""The first Tiled that does not round both sizes of a hex down to even."""


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    tile: tuple[int, int]
    hexes: HexGrid | None = None
    side: int = 0
    origin: Cell = (0, 0)
    """The cell of an infinite map that is the table's first."""

    @property
    def shift(self) -> XY:
        return self.origin[0] * self._step[0], self.origin[1] * self._step[1]

    @property
    def _step(self) -> tuple[int, int]:
        """The step from one column, and one row, to the next. Tiled rounds a hex's slanted part down."""
        width, height = self.tile
        if self.hexes is None:
            return width, height
        if self.hexes.axis == "x":
            return (width - self.side) // 2 + self.side, height
        return width, (height - self.side) // 2 + self.side

    @property
    def size(self) -> XY:
        (across, down), (width, height) = self._step, self.tile
        if self.hexes is None:
            return self.columns * across, self.rows * down
        if self.hexes.axis == "x":
            return self.columns * across + across - self.side, self.rows * down + (self.columns > 1) * height // 2
        return self.columns * across + (self.rows > 1) * width // 2, self.rows * down + down - self.side

    def corner(self, cell: Cell) -> XY:
        """The top left corner of the cell's box."""
        (column, row), (across, down) = cell, self._step
        x, y = column * across, row * down
        if self.hexes is None or (column if self.hexes.axis == "x" else row) % 2 != (self.hexes.index == "odd"):
            return x, y
        return (x, y + down // 2) if self.hexes.axis == "x" else (x + across // 2, y)

    def depth(self, cell: Cell, render_order: str) -> float:
        """A cell's place in the drawing order.

        Tiles are drawn from the least depth to the greatest, which shows where they overlap.
        """
        if self.hexes:
            return self.corner(cell)[1] * self.columns + cell[0]
        column = -cell[0] if render_order.startswith("left") else cell[0]
        return (-cell[1] if render_order.endswith("up") else cell[1]) * self.columns + column

    def cell_at(self, at: XY) -> Cell | None:
        """The cell at a point, or None off the map."""
        (across, down), (width, height) = self._step, self.tile
        column, row = math.floor(at[0] / across), math.floor(at[1] / down)
        if self.hexes:
            near = [(column + i, row + j) for i in (0, -1, 1) for j in (0, -1, 1)]
            column, row = min(
                near, key=lambda c: math.dist(self.corner(c), (at[0] - width / 2, at[1] - height / 2))
            )
        return (column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None


def grid_of(root: Element, size: Cell, origin: Cell) -> Grid:
    columns, rows = size
    width, height = int(number(root, "tilewidth")), int(number(root, "tileheight"))
    if min(width, height, columns, rows) < 1:
        raise Fault(tr("the map and its tiles need a width and height of at least 1"))
    if root.get("orientation") != "hexagonal":
        return Grid(columns, rows, (width, height), origin=origin)
    along_x, even = root.get("staggeraxis") == "x", root.get("staggerindex") == "even"
    # Counting from an odd row or column makes the odd ones even.
    even ^= bool(origin[0 if along_x else 1] % 2)
    hexes = HexGrid(columns, rows, "x" if along_x else "y", "even" if even else "odd")
    side = int(number(root, "hexsidelength", 0))
    if min(width, height) < 2 or not 0 <= side <= (width if hexes.axis == "x" else height):
        raise Fault(
            tr(
                "hexes of {width} x {height} pixels cannot have a side of {side}",
                width=width,
                height=height,
                side=side,
            )
        )
    # Objects are stored in pixels, so they must be read on the grid of the Tiled that placed them.
    saved_by = tuple(int(part) for part in re.findall(r"[0-9]{1,9}", root.get("tiledversion", ""))[:3])
    if saved_by and saved_by < ODD_HEXES_SINCE:
        tile = width & ~1, height & ~1
    elif hexes.axis == "x":
        tile = width - (width - side) % 2, height & ~1
    else:
        tile = width & ~1, height - (height - side) % 2
    return Grid(columns, rows, tile, hexes, side, origin)
