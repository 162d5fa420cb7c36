"""What every kind of site offers a plot, and the ways of furnishing one that leave all of it within reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.authoring.generator.draft import XY, Box, Draft
from game.authoring.generator.props import RED, props
from game.translation import tr_later

SIDE = 36
GANGWAY = 1.3
"""The gap left round a prop, which a base can always pass through."""
STATION = 4.4
"""The square kept clear for an objective and those who guard it."""


class WayOut(NamedTuple):
    name: str
    in_a_sentence: str
    box: Box
    prop: str = ""


@dataclass(frozen=True)
class Site:
    """The agents come from the south. Each station is a clear spot with a name, for a plot to use or not.

    Its words are untranslated, since the stations are drawn in the order of their names.
    """

    draft: Draft
    place: str
    middle: dict[str, XY]
    far: dict[str, XY]
    way_out: WayOut
    within: str = tr_later("in {place}")
    """How to say that something is at a station."""


def add_entrances(
    draft: Draft, deployment: Box, access: Sequence[XY], way_out: Box, stations: Sequence[XY]
) -> None:
    """Mark where both sides come on, and keep that and the stations free of props."""
    draft.add("deployment", deployment)
    draft.lanes += [deployment.grown(1), way_out.grown(1.2), *(Box.around(at, STATION, STATION) for at in stations)]
    for number, at in enumerate(access, 1):
        draft.add("access_point", at, number=number)
        draft.light(at, RED, 2.4)
        draft.lanes.append(Box.around(at, 3, 3.6))


def place(draft: Draft, prop: str, at: XY, gap: float = GANGWAY) -> bool:
    """Put the prop down if there is room for it."""
    box = Box.around(at, *props()[prop].size)
    shore = any(not draft.is_firm(cell) for cell in box.grown(gap).cells() if cell in draft.floors)
    fits = draft.is_clear(box, gap) and not shore
    if fits:
        draft.put(prop, at)
    return fits


def scatter(draft: Draft, chance: Random, area: Box, choices: Sequence[str], count: int) -> None:
    for _ in range(count * 12):
        x, y = area.at(chance.random(), chance.random())
        count -= place(draft, chance.choice(choices), (round(x * 2) / 2, round(y * 2) / 2))
        if not count:
            return


def thirds(chance: Random, start: int, end: int) -> list[int]:
    """The four lines that cut a length into three nearly equal parts."""
    third = round((end - start) / 3)
    return [start, start + third + chance.randint(-1, 1), end - third + chance.randint(-1, 1), end]


def grid(xs: Sequence[int], ys: Sequence[int]) -> list[Box]:
    """The boxes between those lines, row by row from the north."""
    return [Box(x, y, right - x, down - y) for y, down in pairwise(ys) for x, right in pairwise(xs)]
