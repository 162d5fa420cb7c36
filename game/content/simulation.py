"""Many bot games of one thing, in any mode."""

import hashlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.garbage import collected_afterwards
from game.engine.machine import Match, Snapshot

MOST_WORKERS = 61
"""Windows allows no more."""


@dataclass(frozen=True)
class GameResult:
    """One finished game. A mode adds what its own figures need."""

    won: bool
    digest: str


class Figure(NamedTuple):
    """One line of a report, with its key in the JSON."""

    key: str
    label: str
    value: object


@dataclass(frozen=True)
class Simulation:
    play: Callable[[int], GameResult]
    """Plays the game of one seed. It is sent to other processes, so it must pickle."""
    figures: Callable[[Sequence[GameResult]], list[Figure]] = lambda played: []


@dataclass(frozen=True)
class Report:
    played: tuple[GameResult, ...]
    figures: tuple[Figure, ...]
    seconds: float

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.played)

    @property
    def digest(self) -> str:
        return hashlib.sha256("".join(game.digest for game in self.played).encode()).hexdigest()


def with_fresh_dice(snapshot: Snapshot, seed: int) -> Match:
    return Match.restore(replace(snapshot, dice=Dice(seed)))


def _play_from(
    play_on: Callable[[Match, str, int], GameResult], snapshot: Snapshot, bot: str, seed: int
) -> GameResult:
    return play_on(with_fresh_dice(snapshot, seed), bot, seed)


def games_from(
    snapshot: Snapshot, play_on: Callable[[Match, str, int], GameResult], bot: str
) -> Callable[[int], GameResult]:
    """A Simulation's `play`, for a game that is under way. `play_on` takes a match, a bot's name and a seed."""
    return partial(_play_from, play_on, snapshot, bot)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the true share of wins. Unlike the usual one, it holds near none and all."""
    z = 1.96
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return max((wins + z * z / 2 - spread) / (games + z * z), 0), (wins + z * z / 2 + spread) / (games + z * z)


@collected_afterwards()
def _play(simulation_play: Callable[[int], GameResult], seed: int) -> GameResult:
    return simulation_play(seed)


def _games(simulation: Simulation, seeds: list[int], jobs: int) -> Iterator[GameResult]:
    play = partial(_play, simulation.play)
    if jobs == 1:
        yield from map(play, seeds)
    else:
        with futures.ProcessPoolExecutor(min(jobs, MOST_WORKERS)) as pool:
            yield from pool.map(play, seeds)


def game_seeds(games: int, seed: int) -> list[int]:
    """The seed of each game of a run. Runs with neighbouring seeds share no game."""
    return [seed * 1_000_003 + index for index in range(games)]


def simulate(
    simulation: Simulation, games: int, seed: int, jobs: int, progress: Callable[[int], None] = lambda done: None
) -> Report:
    """The games depend on the simulation, their number and the seed, and on nothing else."""
    started = time.perf_counter()
    played = []
    for game in _games(simulation, game_seeds(games, seed), min(jobs, games)):
        played.append(game)
        progress(len(played))
    return Report(tuple(played), tuple(simulation.figures(played)), round(time.perf_counter() - started, 2))
