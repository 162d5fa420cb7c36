"""Bakes the deep dive's pictures and sounds."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tools.modes.dive import pictures, sounds


def jobs(root: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    yield "dive/tiles", partial(pictures.bake_tiles, root / "sprites" / "dive" / "tiles.png")
    yield "dive/void", partial(pictures.bake_void, root / "sprites" / "dive" / "void.jpg")
    for name in sounds.EFFECTS | sounds.LOOPS:
        yield f"dive/sounds/{name}", partial(sounds.bake, name, root / "sounds" / "dive")
