"""Bakes the campaign's pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.rules.campaign.terms import Portrait
from tools.modes.campaign.patrons import bake_patron
from tools.modes.campaign.safehouse import bake_safehouse


def jobs(root: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    out = root / "sprites" / "campaign"
    yield "campaign/safehouse", partial(bake_safehouse, out / "safehouse.jpg")
    for patron in Portrait:
        yield f"campaign/{patron.slug}", partial(bake_patron, patron, out / f"{patron.slug}.png")
