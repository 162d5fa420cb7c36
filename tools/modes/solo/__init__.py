"""Bakes the gamebook's illustrations: a diorama for each place that a book can name, and its own fighters."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from tools.art.images import save, shadow_image
from tools.art.miniatures import ON_BASE, picture
from tools.art.render import FIGURE, blur
from tools.art.sculpt import Model
from tools.modes.solo.enemies import ENEMIES
from tools.modes.solo.hero import HEROES
from tools.modes.solo.photograph import photograph
from tools.modes.solo.places import DIORAMAS


def bake_place(name: str, root: Path, width: int = 960) -> None:
    photo = photograph(DIORAMAS[name], width)
    save(np.dstack([photo, np.ones_like(photo[..., :1])]), root / "sprites" / "solo" / f"{name}.jpg")


def bake_fighter(build: Callable[[], Model], turn: float, folder: Path) -> None:
    """Bake one facing, since the hero and the enemies always face each other."""
    body, shadow = picture(build().turned(turn), FIGURE, ON_BASE)
    save(body, folder / "0.webp")
    save(shadow_image(blur(shadow, 1) * 0.72), folder / "shadows.png")


def jobs(root: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in DIORAMAS:
        yield f"solo/{name}", partial(bake_place, name, root)
    for side, sculpts, turn in (("enemies", ENEMIES, 135), ("hero", HEROES, 270)):
        for name, build in sculpts.items():
            yield f"solo/{side}/{name}", partial(bake_fighter, build, turn, root / "sprites" / "solo" / side / name)
