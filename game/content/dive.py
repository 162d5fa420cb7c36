"""The deep dive as a mode of the library, and what is kept of it between launches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.content.bots import play_out, random_bot
from game.content.library import Findings, Listing
from game.content.simulation import Figure, GameResult, Simulation, games_from
from game.engine.codec import Record, digest, record
from game.engine.machine import Match
from game.paths import user_root
from game.rules.dive import bots
from game.rules.dive.constants import SECURITIES
from game.rules.dive.run import FULL_RUN, RUN, SYSTEMS, Run, Score, new_match, single
from game.session.session import Bot, Label, Save, Session
from game.translation import tr

FULL_RUN_NAME = "dive-run"
RUNS = {f"dive-{security}": single(security) for security in SECURITIES} | {FULL_RUN_NAME: FULL_RUN}
BOTS: dict[str, Callable[[int], Bot]] = {
    "random": random_bot,
    "naive": lambda seed: bots.naive,
    "expert": lambda seed: bots.expert,
}


@record("dive.logbook")
class DiveRecords(Record):
    """The player's best scores in the dive.

    `taught` is set once a dive has been played to its end with the hints on.
    """

    best: Score | None = None
    taught: bool = False

    def with_score(self, score: Score) -> "DiveRecords":
        return replace(self, best=score) if score.beats(self.best) else self


def dive_records_file() -> Path:
    return user_root() / "dive.json"


def title(run: Run) -> str:
    security = run.securities[0]
    return (
        tr("Deep dive: a run of four")
        if run.scored
        else tr("Deep dive: {systems}, security {security}", systems=SYSTEMS[security], security=security)
    )


def listings() -> list[Listing]:
    return [Listing(name, "dive", title(run)) for name, run in RUNS.items()]


def claims(path: Path) -> bool:
    return False


def check(path: Path) -> Findings:
    return Findings(errors=("a deep dive has no files to check",))


def new_session(run: Run, seed: int) -> Session:
    return Session(Label("dive", title(run)), new_match(run, seed), {})


@dataclass(frozen=True)
class PlayedRun(GameResult):
    run: Run
    commands: int


def play_game(run: Run, bot: str, seed: int) -> PlayedRun:
    return play_on(new_match(run, seed), bot, seed)


def play_on(match: Match, bot: str, seed: int) -> PlayedRun:
    """Play a run of dives to its end. It is won if every core is cracked."""
    choose = BOTS[bot](seed)
    commands = sum(match.prompt is not None for _ in play_out(match, choose))
    run = match.world.get(RUN, Run)
    return PlayedRun(run.score.cores == len(run.securities), digest(match.snapshot()), run, commands)


def _figures(played: Sequence[GameResult]) -> list[Figure]:
    games = [game for game in played if isinstance(game, PlayedRun)]
    spare = [game.run.score.cycles for game in games if game.won]
    return [
        Figure("mean_cycles_left", "Mean cycles left in a win", round(sum(spare) / max(len(spare), 1), 2)),
        Figure("netcats_lost", "NETCATs lost", sum(game.run.results[-1].netcat_lost for game in games)),
        Figure("mean_commands", "Mean commands", round(sum(game.commands for game in games) / len(games), 1)),
    ]


def simulation(listing: Listing, bot: str) -> Simulation:
    return Simulation(partial(play_game, RUNS[listing.name], bot), _figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    return Simulation(games_from(save.snapshot, play_on, bot), _figures)
