"""Boards drawn as text. The rules read no file, so the field that the campaign asks for by name is here."""

from functools import cache

from game.rules.war.board.hexes import Hex, from_offset
from game.rules.war.components import Board, Tile
from game.rules.war.terms import Terrain

LEGEND = {
    "#": (Terrain.WALL, "block"),
    "T": (Terrain.WALL, "tower"),
    "s": (Terrain.COVER, "sandbags"),
    "p": (Terrain.COVER, "planters"),
    "c": (Terrain.COVER, "crates"),
    ",": (Terrain.OPEN, "paving"),
    "*": (Terrain.OPEN, "paving"),
}
"""Anything else is asphalt. `1` and `2` are the zones, and `*` is an objective."""

FIELDS = {
    "tower-plaza": (
        "Tower Plaza",
        """
        1 1 . . . # . p . # . . . 2 2
        1 1 . c . . , * , . . c . 2 2
        1 1 . . . s , , , s . . . 2 2
        1 1 . . T . , T , . T . . 2 2
        1 1 . . . , p , p , . . . 2 2
        1 1 . s . , , * , , . s . 2 2
        1 1 . . . , p , p , . . . 2 2
        1 1 . . T . , T , . T . . 2 2
        1 1 . . . s , , , s . . . 2 2
        1 1 . c . . , * , . . c . 2 2
        1 1 . . . # . p . # . . . 2 2
        """,
    ),
}


def drawn(title: str, plan: str, flat: bool = True, odd: bool = True) -> Board:
    """Build a board from a plan in text. A line of the plan is a row of Tiled's cells."""
    rows = enumerate(plan.strip().splitlines())
    marks = {from_offset(x, y, flat, odd): mark for y, row in rows for x, mark in enumerate(row.split())}

    def marked(wanted: str) -> tuple[Hex, ...]:
        return tuple(at for at, mark in marks.items() if mark == wanted)

    tiles = tuple(Tile(at, *LEGEND.get(mark, (Terrain.OPEN, "asphalt"))) for at, mark in marks.items())
    return Board(title, flat, tiles, (marked("1"), marked("2")), marked("*"))


@cache
def field(name: str) -> Board:
    if name not in FIELDS:
        raise ValueError(f"there is no field called {name!r}; there is {', '.join(FIELDS)}")
    return drawn(*FIELDS[name])
