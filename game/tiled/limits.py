"""How large a map may be, and the fault of one that is wrong. docs/maps.md states each limit."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.translation import tr

MAX_INCHES = 144
MAX_OBJECTS = 10_000
MAX_DEPTH = 64
MAX_LAYERS = MAX_TILESETS = 1_000
MAX_CHUNKS = 40_000
MAX_BYTES = 32 * 2**20
MAX_CELLS = MAX_BYTES // 4
"""In all layers together, since a cell takes four bytes once it is inflated."""
MAX_PAINTED = 400_000
MAX_TAGS = 150_000
MAX_POINTS = 100_000
MAX_PIXELS = 50_000_000
MAX_PIXELS_IN_ALL = 200_000_000


class Fault(Exception):
    """Something wrong inside a map, in the author's words."""


class PastLimit(Fault):
    """A fault that ends the reading, where another is noted and passed over."""


class Unreadable(Fault):
    """The tile belongs to a tileset whose fault has been noted already."""


@contextmanager
def noting(faults: list[str], matters: bool = True, where: str = "") -> Iterator[None]:
    """Note a fault in one part and go on, so that the author hears of all at once."""
    try:
        yield
    except PastLimit:
        raise
    except Fault as fault:
        if matters and not isinstance(fault, Unreadable):
            faults.append(f"{where}{fault}")


def quoted(text: object) -> str:
    words = str(text)
    return f'"{words}"' if len(words) <= 120 else f'"{words[:117]}..."'


def hold_to(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise PastLimit(tr("the map is over the limit of {limit:,} {what}", limit=limit, what=what))
