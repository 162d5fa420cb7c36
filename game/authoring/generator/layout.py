"""A whole mission from a seed. It is quick and pure: the same request and attempt always give the same map."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.authoring.generator import facility, street, yards
from game.authoring.generator.decoration import decorate, fill_corners
from game.authoring.generator.draft import Draft
from game.authoring.generator.events import add_events
from game.authoring.generator.mission_types import CLIENT, PLOTS, Staging, Theme
from game.authoring.generator.opposition import COMPLICATIONS, add_opposition
from game.authoring.generator.tmx import tmx
from game.renaming import move
from game.rules.skirmish.terms import Difficulty
from game.translation import tr, tr_later

SEEDS = 1_000_000
"""A fresh seed is below this, so that it is short enough to pass to a friend."""
SITES = (street.build, street.build, facility.build, facility.build, yards.quay, yards.roofs)
PRESSURE = {Difficulty.EASY: 2, Difficulty.STANDARD: 6, Difficulty.HARD: 7}
CLIENTS = (
    tr_later("A broker called Ms. One"),
    tr_later("An heir in a hurry"),
    tr_later("A union with deep pockets"),
    tr_later("A voice on a dead channel"),
    tr_later("A disgraced auditor"),
    tr_later("The Orbis board"),
    tr_later("A machine that pays in cash"),
    tr_later("Your old handler"),
)
TITLES = (
    tr_later("Black {noun}"),
    tr_later("Silent {noun}"),
    tr_later("Broken {noun}"),
    tr_later("Midnight {noun}"),
    tr_later("Hollow {noun}"),
    tr_later("Chrome {noun}"),
    tr_later("Paper {noun}"),
    tr_later("Bitter {noun}"),
    tr_later("Crooked {noun}"),
    tr_later("Last {noun}"),
)


@dataclass(frozen=True)
class MissionRequest:
    """What is asked for. With no theme, the seed picks one."""

    seed: int
    difficulty: Difficulty = Difficulty.STANDARD
    theme: Theme | None = None


@dataclass(frozen=True)
class Attempt:
    """Which try at a request this is: a layout, and the steps of pressure added to the usual."""

    layout: int = 0
    pressure: int = 0


def lay_out(request: MissionRequest, attempt: Attempt | None = None, tr: Callable[..., str] = tr) -> Draft:
    """The mission, worded by `tr`. Nothing but its words depends on the language."""
    attempt = attempt or Attempt()
    # A seed given as text is hashed alike by every Python, and tells 1 from -1.
    chance = Random(f"{request.seed}:{attempt.layout}")
    drawn = chance.choice(list(Theme))
    site = chance.choice(SITES)(chance)
    plot, staging = chance.choice(PLOTS[request.theme or drawn]), Staging(site, chance, tr)
    orders, complication = plot.stage(staging), chance.choice(COMPLICATIONS)(staging)
    name, (x, y) = staging.aside
    cache = site.draft.put("kiosk", (x, y - 1), tr("Data cache"), security=1)
    skim = tr("Skim the data cache {where}", where=staging.at(name))
    staging.step("hack", skim, target=cache, optional=True, paydata=1)
    title = tr(chance.choice(TITLES), noun=tr(chance.choice(plot.nouns)))
    orders = orders.replace(CLIENT, tr(chance.choice(CLIENTS)))
    orders = tr("Tonight it is {place}. {orders}", place=tr(site.place), orders=orders)
    decorate(site.draft, chance)
    add_opposition(staging, PRESSURE[request.difficulty] + plot.slack + attempt.pressure)
    # It has chance of its own, so that a saved game of a generated job still finds the same scenery.
    briefing = add_events(staging, Random(f"{request.seed}:{attempt.layout}:events"), f"{orders}\n{complication}")
    site.draft.properties |= {"title": title, "briefing": briefing, "difficulty": request.difficulty.slug}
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
            move(path, before)
        move(partial, path)
    finally:
        partial.unlink(missing_ok=True)
    return before
