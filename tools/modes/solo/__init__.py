"""Bakes the gamebook's illustrations: one diorama for each place that a book can name."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from tools.art.images import save
from tools.modes.solo.photograph import photograph
from tools.modes.solo.places import DIORAMAS


def bake_place(name: str, root: Path, width: int = 960) -> None:
    picture = photograph(DIORAMAS[name], width)
    save(np.dstack([picture, np.ones_like(picture[..., :1])]), root / "sprites" / "solo" / f"{name}.jpg")


def jobs(root: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in DIORAMAS:
        yield f"solo/{name}", partial(bake_place, name, root)
