"""The daily job: a generated mission, its squad and its dice, all of which follow from the date."""

import itertools
import re
from collections.abc import Collection
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from game.authoring.generator.layout import Attempt, MissionRequest, lay_out
from game.authoring.maps.review import review
from game.content.scratch_maps import scratch_map
from game.rules.skirmish.terms import Difficulty
from game.tiled.load import load
from game.translation import in_english

TODAY = "daily"
WEEK = (*[Difficulty.EASY] * 2, *[Difficulty.STANDARD] * 4, Difficulty.HARD)
"""What the generator is asked for, from Monday on."""


def name_of(day: date) -> str:
    return f"{TODAY}-{day.isoformat()}"


def day_of(name: str) -> date | None:
    """The day that `daily` or `daily-YYYY-MM-DD` names, if the name is one of those."""
    if name == TODAY:
        return date.today()
    try:
        return date.fromisoformat(name[-10:]) if re.fullmatch(rf"{TODAY}-\d{{4}}-\d\d-\d\d", name) else None
    except ValueError:
        return None


def seed_of(day: date) -> int:
    """The date's digits. They seed the map and the dice."""
    return day.year * 10_000 + day.month * 100 + day.day


@cache
def daily_file(day: date) -> Path:
    """The day's map, which lasts as long as the process. Raises MapError.

    It is the first layout in which `check` finds nothing. No bot tries it: that would be a wait, and would change
    the job whenever the bot changed.
    """
    request = MissionRequest(seed_of(day), WEEK[day.weekday()])
    attempt = next(each for each in map(Attempt, itertools.count()) if _is_sound(request, each))
    return scratch_map(lay_out(request, attempt), name_of(day))


def _is_sound(request: MissionRequest, attempt: Attempt) -> bool:
    """Whether `check` finds nothing in it. It reads the English, so that every language gets the same job."""
    found = review(load(scratch_map(lay_out(request, attempt, in_english), f"trial-{request.seed}")))
    return not (found.errors or found.warnings)


def streak(won: Collection[str], today: date) -> int:
    """The days in a row whose jobs are among those won, up to today, or to yesterday while today's is open."""
    last = today if name_of(today) in won else today - timedelta(1)
    return next(days for days in itertools.count() if name_of(last - timedelta(days)) not in won)
