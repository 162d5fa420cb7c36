"""The tiles on the grid, and the ways through them (D6, D9, D15-D17, D22, D33)."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.engine.codec import Record, record
from game.rules.dive.constants import MOVE, Tile
from game.rules.dive.terms import JACKPOINT, Cell, Kind


@record("dive.laid")
class Laid(Record):
    """A `spent` firewall, spike, Exploit or ICE tile is a normal path."""

    at: Cell
    tile: Tile
    turns: int = 0
    spent: bool = False

    @property
    def exits(self) -> tuple[Cell, ...]:
        return self.tile.shape.exits(self.turns)

    @property
    def blocks(self) -> bool:
        return self.tile.kind is Kind.FIREWALL and not self.spent


class Route(NamedTuple):
    """A way through the net. Routes sort from the best: the cheapest, and of those the one that pierces least."""

    cycles: int
    pierced: int
    cells: tuple[Cell, ...]
    """From where it starts to where it ends, both included."""


class Net:
    def __init__(self, tiles: Iterable[Laid]) -> None:
        self.tiles = {laid.at: laid for laid in tiles}

    def ways_from(self, cell: Cell) -> Iterator[Cell]:
        """The connected tiles, and the empty cells that an exit faces."""
        for side in self.tiles[cell].exits:
            beyond = cell.plus(side)
            if beyond not in self.tiles or beyond.toward(cell) in self.tiles[beyond].exits:
                yield beyond

    def blocks(self, cell: Cell) -> bool:
        return cell in self.tiles and self.tiles[cell].blocks

    def price(self, cell: Cell) -> int:
        """The cycles that a step into the cell costs. A firewall's defence includes the step."""
        return self.tiles[cell].tile.number if self.blocks(cell) else MOVE

    def routes(self, start: Cell) -> dict[Cell, Route]:
        """The hacker's best route to every tile and every open exit."""
        return self._search(start, self.price)

    def to_jackpoint(self, start: Cell) -> tuple[Cell, ...]:
        """The cells that ICE would cross, without the one that it is on."""
        return self._search(start, lambda cell: 1)[JACKPOINT].cells[1:]

    def _search(self, start: Cell, price: Callable[[Cell], int]) -> dict[Cell, Route]:
        best: dict[Cell, Route] = {}
        queue = [Route(0, 0, (start,))]
        while queue:
            route = heapq.heappop(queue)
            end = route.cells[-1]
            if best.setdefault(end, route) is route and end in self.tiles:
                for cell in self.ways_from(end):
                    if cell not in best:
                        longer = route.cycles + price(cell), route.pierced + self.blocks(cell), (*route.cells, cell)
                        heapq.heappush(queue, Route(*longer))
        return best


def rotations(tile: Tile, back: Cell) -> list[int]:
    """Each different way to lay the tile with an exit on the side `back` (D8, D10)."""
    found: dict[frozenset[Cell], int] = {}
    for turns in range(4):
        if back in (exits := tile.shape.exits(turns)):
            found.setdefault(frozenset(exits), turns)
    return list(found.values())
