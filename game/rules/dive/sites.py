"""Buffers and files: the places on the grid that are known before any tile is laid there (D43, D44, D52)."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.codec import Record, record
from game.rules.dive.terms import JACKPOINT, Cell, SiteKind

MOST_ROWS_OUT = 3
"""Sites keep to a band that is wider than it is tall, as a screen is."""


@record("dive.site")
class Site(Record):
    """`number` is a buffer's cycles, or a file's worth. `guard` is the rating of the ICE that a download wakes."""

    kind: SiteKind
    number: int
    guard: int = 0
    at: Cell = JACKPOINT

    def steps_from(self, cell: Cell) -> int:
        """How many tiles the cell is from one where the site can be used. A file can be from beside it."""
        return max(cell.distance(self.at) - (self.kind is SiteKind.FILE), 0)


class SitePlan(NamedTuple):
    """A site that is yet to be placed, `distance` tiles from the Jackpoint."""

    site: Site
    distance: int

    @property
    def cells(self) -> list[Cell]:
        across, down = range(-self.distance, self.distance + 1), range(-MOST_ROWS_OUT, MOST_ROWS_OUT + 1)
        return [Cell(x, y) for x in across for y in down if JACKPOINT.distance(Cell(x, y)) == self.distance]

    def placed(self, face: int) -> Site:
        """The site, where a die with a face for each of `cells` puts it."""
        return replace(self.site, at=self.cells[face - 1])


_UNGUARDED = (
    SitePlan(Site(SiteKind.BUFFER, 2), 2),
    SitePlan(Site(SiteKind.FILE, 15), 4),
    SitePlan(Site(SiteKind.BUFFER, 2), 3),
    SitePlan(Site(SiteKind.BUFFER, 4), 5),
)
_GUARDED = SitePlan(Site(SiteKind.FILE, 30, guard=3), 6)
HARDENED_SITES = (_UNGUARDED, *[(*_UNGUARDED, _GUARDED)] * 3)
"""By security. No two of a system are at the same distance, so none can fall on another."""
PAYDATA_FILE = SitePlan(Site(SiteKind.FILE, 1), 5)
