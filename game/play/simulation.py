"""Many bot games of one mission."""

import hashlib
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

from game.engine.codec import digest
from game.engine.world import Entities, World
from game.modes.skirmish.components import MISSION, Result
from game.modes.skirmish.events import MissionEnded, PhaseBegan
from game.modes.skirmish.phases import new_match
from game.modes.skirmish.roster import turn
from game.modes.skirmish.terms import Ending, Phase
from game.play.bots import BOTS, play_out


@dataclass(frozen=True)
class Game:
    ending: Ending
    turns: int
    digest: str
    hsec_phase_seconds: tuple[float, ...]


@dataclass(frozen=True)
class Report:
    games: int
    wins: int
    clean_wins: int
    mean_turns: float
    hsec_phase_ms_p99: float
    digest: str
    seconds: float


def play_game(table: Entities, bot: str, seed: int) -> Game:
    match = new_match(World(table), seed)
    phases: list[float] = []
    began = None
    for events in play_out(match, BOTS[bot](seed)):
        for event in events:
            if isinstance(event, PhaseBegan | MissionEnded):
                if began is not None:
                    phases.append(time.perf_counter() - began)
                began = time.perf_counter() if isinstance(event, PhaseBegan) and event.phase is Phase.HSEC else None
    return Game(match.world.get(MISSION, Result).ending, turn(match.world), digest(match.snapshot()), tuple(phases))


def _games(table: Entities, bot: str, seeds: list[int], jobs: int) -> Iterator[Game]:
    play = partial(play_game, table, bot)
    if jobs == 1:
        yield from map(play, seeds)
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(play, seeds)


def simulate(
    table: Entities, games: int, bot: str, seed: int, jobs: int, progress: Callable[[int], None] = lambda done: None
) -> Report:
    """The result depends on the table, the bot, the number of games and the seed, and on nothing else."""
    started = time.perf_counter()
    played = []
    # Runs with neighbouring seeds share no game.
    for game in _games(table, bot, [seed * 1_000_003 + index for index in range(games)], min(jobs, games)):
        played.append(game)
        progress(len(played))
    phases = sorted(seconds for game in played for seconds in game.hsec_phase_seconds) or [0.0]
    return Report(
        games,
        sum(game.ending.won for game in played),
        sum(game.ending is Ending.CLEAN_WIN for game in played),
        round(sum(game.turns for game in played) / games, 2),
        round(phases[math.ceil(len(phases) * 0.99) - 1] * 1000, 1),
        hashlib.sha256("".join(game.digest for game in played).encode()).hexdigest(),
        round(time.perf_counter() - started, 2),
    )
