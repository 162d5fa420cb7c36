"""The deep dive as a mode of the library, and what is kept of it between launches."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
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
from game.rules.dive.run import CLASSIC_RUN, HARDENED_RUN, RUN, SYSTEMS, Run, Score, new_match, single
from game.session.session import Bot, Label, Save, Session
from game.translation import tr

RUNS = {
    **{f"dive-{security}": single(security, hardened=True) for security in SECURITIES},
    "dive-run": HARDENED_RUN,
    **{f"dive-classic-{security}": single(security) for security in SECURITIES},
    "dive-classic-run": CLASSIC_RUN,
}
BOTS: dict[str, Callable[[int], Bot]] = {
    "random": random_bot,
    "naive": lambda seed: bots.naive,
    "expert": lambda seed: bots.expert,
}


class Topic(Enum):
    """What the dive's lessons are about. Each is taught in the first dive that meets it."""

    BASICS = auto()
    ICE = auto()
    RACING = auto()
    SITES = auto()
    FILES = auto()
    PROGRAMS = auto()
    PEEK = auto()
    SWAP = auto()
    REROUTE = auto()


@record("dive.daily_score")
class DailyScore(Record):
    day: str
    score: Score


@record("dive.logbook")
class DiveRecords(Record):
    """The player's scores in the dive, and the lessons that they have had.

    `best` is of classic runs. `taught` stands for the basics, and `learned` has the other topics.
    """

    best: Score | None = None
    taught: bool = False
    best_hardened: Score | None = None
    days: tuple[DailyScore, ...] = ()
    learned: tuple[Topic, ...] = ()

    @property
    def topics(self) -> set[Topic]:
        return {*self.learned, *[Topic.BASICS] * self.taught}

    def with_topics(self, topics: Collection[Topic]) -> "DiveRecords":
        known = self.topics | set(topics)
        others = tuple(each for each in Topic if each in known and each is not Topic.BASICS)
        return replace(self, taught=Topic.BASICS in known, learned=others)

    def kept_for(self, run: Run) -> Score | None:
        """The score that stands for such a run: that day's, or the best."""
        if run.day:
            return next((each.score for each in self.days if each.day == run.day), None)
        return self.best_hardened if run.hardened else self.best

    def with_run(self, run: Run) -> "DiveRecords":
        """The records after a finished run. Of a day's runs only the first counts (D51)."""
        kept = self.kept_for(run)
        if run.day:
            return self if kept else replace(self, days=(*self.days, DailyScore(run.day, run.score)))
        if not (run.scored and run.score.cores and run.score.beats(kept)):
            return self
        return replace(self, best_hardened=run.score) if run.hardened else replace(self, best=run.score)


def daily_run(day: date) -> Run:
    return replace(HARDENED_RUN, day=day.isoformat())


def daily_seed(run: Run) -> int:
    """The date's digits, so that `--seed` can name any day's run."""
    return int(run.day.replace("-", ""))


def dive_records_file() -> Path:
    return user_root() / "dive.json"


def title(run: Run) -> str:
    security = run.securities[0]
    if run.day:
        return tr("Deep dive: the daily run of {day}", day=run.day)
    if run.scored:
        return tr("Deep dive: a run of four") if run.hardened else tr("Classic dive: a run of four")
    if run.hardened:
        return tr("Deep dive: {systems}, security {security}", systems=SYSTEMS[security], security=security)
    return tr("Classic dive: {systems}, security {security}", systems=SYSTEMS[security], security=security)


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
    files = sum(len(result.files) for game in games for result in game.run.results)
    return [
        Figure("mean_cycles_left", "Mean cycles left in a win", round(sum(spare) / max(len(spare), 1), 2)),
        Figure("netcats_lost", "NETCATs lost", sum(game.run.results[-1].netcat_lost for game in games)),
        Figure("mean_commands", "Mean commands", round(sum(game.commands for game in games) / len(games), 1)),
        Figure("mean_points", "Mean points", round(sum(game.run.score.points for game in games) / len(games), 1)),
        Figure("mean_files", "Mean files brought out", round(files / len(games), 2)),
    ]


def simulation(listing: Listing, bot: str) -> Simulation:
    return Simulation(partial(play_game, RUNS[listing.name], bot), _figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    return Simulation(games_from(save.snapshot, play_on, bot), _figures)
