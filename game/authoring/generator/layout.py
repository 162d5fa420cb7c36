"""A whole mission from a seed. It is quick and pure: the same order and take always give the same map."""

import itertools
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.authoring.generator import facility, street, yards
from game.authoring.generator.decoration import dress, fill_corners
from game.authoring.generator.draft import Draft
from game.authoring.generator.events import script
from game.authoring.generator.mission_types import PLOTS, Staging, Theme
from game.authoring.generator.opposition import COMPLICATIONS, post
from game.authoring.generator.tmx import tmx
from game.rules.skirmish.terms import Difficulty

SEEDS = 1_000_000
"""A fresh seed is below this, so that it is short enough to pass to a friend."""
SITES = (street.build, street.build, facility.build, facility.build, yards.quay, yards.roofs)
PRESSURE = {Difficulty.EASY: 2, Difficulty.STANDARD: 6, Difficulty.HARD: 8}
CLIENTS = (
    "A broker called Ms. One", "An heir in a hurry", "A union with deep pockets", "A voice on a dead channel",
    "A disgraced auditor", "The Orbis board", "A machine that pays in cash", "Your old handler",
)  # fmt: skip
ADJECTIVES = ("Black", "Silent", "Broken", "Midnight", "Hollow", "Chrome", "Paper", "Bitter", "Crooked", "Last")


@dataclass(frozen=True)
class MissionRequest:
    """What is asked for. With no theme, the seed picks one."""

    seed: int
    difficulty: Difficulty = Difficulty.STANDARD
    theme: Theme | None = None


@dataclass(frozen=True)
class Attempt:
    """Which try at an order this is: a layout, and the steps of pressure added to the usual."""

    layout: int = 0
    pressure: int = 0


def lay_out(request: MissionRequest, attempt: Attempt | None = None) -> Draft:
    attempt = attempt or Attempt()
    # A seed given as text is hashed alike by every Python, and tells 1 from -1.
    chance = Random(f"{request.seed}:{attempt.layout}")
    drawn = chance.choice(list(Theme))
    site = chance.choice(SITES)(chance)
    plot, staging = chance.choice(PLOTS[request.theme or drawn]), Staging(site, chance)
    orders, complication = plot.stage(staging), chance.choice(COMPLICATIONS)(staging)
    name, (x, y) = staging.aside
    cache = site.draft.put("kiosk", (x, y - 1), "Data cache", security=1)
    staging.step(
        "hack", f"Skim the data cache {staging.site.within} {name}", target=cache, optional=True, paydata=1
    )
    site.draft.properties |= {
        "title": f"{chance.choice(ADJECTIVES)} {chance.choice(plot.nouns)}",
        "briefing": f"Tonight it is {site.place}. {chance.choice(CLIENTS)} {orders}\n{complication}",
        "difficulty": request.difficulty.slug,
    }
    dress(site.draft, chance)
    post(staging, PRESSURE[request.difficulty] + plot.slack + attempt.pressure)
    # It has chance of its own, so that a saved game of a generated job still finds the same scenery.
    added = script(staging, Random(f"{request.seed}:{attempt.layout}:events"))
    site.draft.properties["briefing"] = f"{site.draft.properties['briefing']}{added}"
    fill_corners(site.draft, chance)
    return site.draft


def write(draft: Draft, path: Path) -> Path | None:
    """Write the draft as a map, or raise OSError.

    A different file that was there is kept beside it, and its new name is returned.
    """
    data, partial = tmx(draft, path.parent).encode(), path.with_name(f"{path.name}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    names = (path.with_name(f"{path.name}.bak{k or ''}") for k in itertools.count())
    before = (
        next(name for name in names if not name.exists()) if path.is_file() and path.read_bytes() != data else None
    )
    try:
        partial.write_bytes(data)
        if before:
            path.replace(before)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return before
