"""Trying an order's takes with the expert bot until one plays as hard as was asked."""

import multiprocessing
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from game.authoring.generator.layout import Attempt, MissionRequest, lay_out, write
from game.authoring.maps.review import review
from game.content.skirmish import play_game
from game.engine.garbage import collected_afterwards
from game.engine.world import Entities
from game.rules.skirmish.terms import Difficulty
from game.tiled.load import load
from game.translation import in_english, tr

GAMES = 12
BANDS = {Difficulty.EASY: (85, 100), Difficulty.STANDARD: (60, 85), Difficulty.HARD: (35, 60)}
"""The share of its games that the expert wins, in per cent."""
LEEWAY = 15
PRESSURE_STEP = 2
STREAK = 4
"""So many games from the start, all won or all lost, are taken to show how the rest would go."""
ATTEMPTS_A_LAYOUT = 3
LAYOUTS = 4

Game = Callable[[int], bool | None]
Runner = Callable[[Game, Iterable[int]], Iterator[bool | None]]


class NoMission(Exception):
    """No attempt gave a mission of the difficulty asked for."""


@dataclass(frozen=True)
class Progress:
    """The games of one take so far, won or lost. Takes are numbered from 1."""

    number: int
    attempt: Attempt
    games: tuple[bool, ...] = ()


def wins_wanted(difficulty: Difficulty) -> range:
    low, high = BANDS[difficulty]
    wins = [k for k in range(GAMES + 1) if (low - LEEWAY) * GAMES <= 100 * k <= (high + LEEWAY) * GAMES]
    return range(wins[0], wins[-1] + 1)


@lru_cache(maxsize=1)
def table_for(request: MissionRequest, attempt: Attempt) -> Entities | None:
    """An attempt's table, read from a file as a player's is. None if `check` has any finding.

    It is in English, so that no finding about a translation's words changes which attempt is kept.
    """
    with tempfile.TemporaryDirectory() as folder:
        write(lay_out(request, attempt, in_english), path := Path(folder, "take.tmx"))
        found = review(load(path))
    return None if found.errors or found.warnings else found.world.snapshot()


@collected_afterwards()
def _play(request: MissionRequest, attempt: Attempt, seed: int) -> bool | None:
    table = table_for(request, attempt)
    return None if table is None else play_game(table, "expert", seed).won


@contextmanager
def processes(jobs: int) -> Iterator[Runner]:
    """A runner that plays games in other processes.

    They start afresh, since a fork of one with a window is not safe.
    """
    pool = ProcessPoolExecutor(min(jobs, GAMES), multiprocessing.get_context("spawn"))
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)


def _wins_possible(games: tuple[bool, ...]) -> tuple[int, int]:
    """The fewest and the most wins that a take with these games so far can end with."""
    return sum(games), GAMES - games.count(False)


def _correction(games: tuple[bool, ...], wanted: range) -> int:
    """1 if the take is too easy, -1 if it is too hard, and 0 if that is not known yet."""
    fewest, most = _wins_possible(games[:1] * GAMES if games == games[:1] * STREAK else games)
    return (fewest > wanted[-1]) - (most < wanted[0])


def vet(request: MissionRequest, run: Runner = map) -> Iterator[Progress]:
    """Try layouts until one is as hard as was asked, reporting each game as it ends.

    The last report is of the take that is kept; or it raises NoMission.

    A take is kept as soon as the rest of its games could not take it out of the band. It is dropped as soon as it
    cannot land there or begins with a streak that would miss, and the next has more pressure or less.
    """
    wanted, number = wins_wanted(request.difficulty), 0
    for layout in range(LAYOUTS):
        pressure, tried = 0, set[int]()
        while len(tried) < ATTEMPTS_A_LAYOUT:
            number, attempt, games = number + 1, Attempt(layout, pressure), tuple[bool, ...]()
            tried.add(pressure)
            way = 0
            yield Progress(number, attempt)
            for won in run(partial(_play, request, attempt), range(GAMES)):
                if won is None:
                    break
                games += (won,)
                yield Progress(number, attempt, games)
                if all(wins in wanted for wins in _wins_possible(games)):
                    return
                if way := _correction(games, wanted):
                    break
            if not games:
                break
            pressure += way if pressure + way * PRESSURE_STEP in tried else way * PRESSURE_STEP
            if pressure in tried:
                break
    raise NoMission(
        tr(
            "none of {number} takes on seed {seed} played as {slug}; try another seed",
            number=number,
            seed=request.seed,
            slug=request.difficulty.slug,
        )
    )
