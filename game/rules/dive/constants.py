"""The dive's numbers, and its decks (D30)."""

from dataclasses import replace

from game.engine.codec import Record, record
from game.rules.dive.terms import Kind, Shape

MOVE = 1
MOST_CYCLES = 99
ICE_DIE = 3
ICE_WARNING = 3
LINK_CYCLES = 2
LINK_WOUNDS = (1, 1, 1, 2)
"""By security."""
BREAKER = 2
FREEZE = 3
CUTOUT = 1
RUN_CYCLES = 24
DOWNLOAD = 1
PEEK = 3
HARDENED_CORES = (5, 7, 9, 12)
"""By security, the core's defence."""
FIRST_PICKS = 2
PICKS = 1
"""The programs that are loaded before each later dive, besides one for each file that the last brought out."""
CORE_POINTS = 20
PAR = (35, 35, 25, 15)
"""By security."""


@record("dive.tile")
class Tile(Record):
    """A tile of the deck. `number` is a defence, a rating, or the cycles that it takes or gives."""

    shape: Shape
    kind: Kind = Kind.PATH
    number: int = 0

    @property
    def is_setback(self) -> bool:
        """Whether it is a firewall, a spike or a plain dead end, which are what Swap takes (D47)."""
        return self.kind in (Kind.FIREWALL, Kind.SPIKE) or (self.kind, self.shape) == (Kind.PATH, Shape.DEAD_END)


_SHAPES = dict(zip("ILTXE", Shape, strict=True))


def pile(text: str) -> tuple[Tile, ...]:
    """Read a pile from the rulebook's notation, such as "I, L spike 2"."""
    entries = (entry.split() for entry in text.split(",") if entry)
    return tuple(
        Tile(_SHAPES[shape], Kind[rest[0].upper()], int(rest[1])) if rest else Tile(_SHAPES[shape])
        for shape, *rest in entries
    )


DECKS = (
    (
        pile("I, L, L, T, T, E, I firewall 2, L spike 2"),
        pile("X core 4, L, T, I firewall 3, E exploit 3, L exploit 3"),
    ),
    (
        pile("I, L, T, T, E, I firewall 2, T firewall 3, L spike 2"),
        pile("X core 6, T ICE 3, L, T, E exploit 5, L exploit 3"),
    ),
    (
        pile("I, L, T, X, E, I firewall 2, T firewall 3, L spike 3"),
        pile("X core 7, T ICE 4, L, T firewall 3, E exploit 6, L exploit 4"),
    ),
    (
        pile("I, L, T, E, I firewall 2, T firewall 3, X firewall 4, L spike 3, T exploit 3"),
        pile("X core 8, T ICE 4, L ICE 4, I spike 2, T, E exploit 7, L exploit 5"),
    ),
)
"""By security: the upper pile and the lower."""
SECURITIES = range(len(DECKS))


def deck(security: int, hardened: bool) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    """The upper pile and the lower. A hardened system has the same tiles, and a core of its own (D42)."""
    upper, lower = DECKS[security]
    core = HARDENED_CORES[security]
    return upper, tuple(
        replace(tile, number=core) if hardened and tile.kind is Kind.CORE else tile for tile in lower
    )
