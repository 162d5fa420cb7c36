"""Bakes the campaign's pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tools.modes.campaign.patrons import BUSTS, bake_patron
from tools.modes.campaign.safehouse import bake_safehouse


def jobs(root: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    out = root / "sprites" / "campaign"
    yield "campaign/safehouse", partial(bake_safehouse, out / "safehouse.jpg")
    for name in BUSTS:
        yield f"campaign/{name}", partial(bake_patron, name, out / f"{name}.png")
