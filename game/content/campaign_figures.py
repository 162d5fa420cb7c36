"""What a bot's campaigns came to."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from game.content.simulation import Figure, GameResult
from game.engine.world import World
from game.rules.campaign.after_mission import pull_through_chance
from game.rules.campaign.constants import LEAST_CREDIT, MOST_CREDIT
from game.rules.campaign.state import Agent, crew
from game.rules.crew import Band

EARLY_JOBS = 3
MOST_COMPARED = 200
"""The campaigns whose jobs are compared, pair by pair."""


Welfare = tuple[float, ...]
WELFARE = ("Chance to pull through, %", "Credit", "Noise", "Perks", "Loot")


def welfare(world: World) -> Welfare:
    """How well off the crew is: an agent's mean of each of `WELFARE`."""
    rows = (
        (100 * pull_through_chance(world, entity), agent.credit, agent.noise, len(agent.perks), len(agent.loot))
        for entity in crew(world)
        for agent in [world.get(entity, Agent)]
    )
    return tuple(map(fmean, zip(*rows, strict=True)))


@dataclass(frozen=True)
class PlayedCampaign(GameResult):
    """The record of a bot's campaign. `fielded` has each agent as it set out on each job but the first."""

    ending: str
    jobs_won: tuple[bool, ...]
    loudest: tuple[int, ...]
    fielded: tuple[tuple[int, int, bool, int], ...]
    """Credit, Noise, SOTA and pieces of kit."""
    deaths: int
    earned: int
    overflowed: int
    war: int | None
    missions: tuple[str, ...] = ()
    perks: float = 0
    """An agent's mean number, on the last job."""
    dilemmas: tuple[str, ...] = ()
    clean_wins: tuple[tuple[Welfare, Welfare], ...] = ()
    """The crew as it set out on each job that it won cleanly, and after the upkeep that followed."""


def _wins_by_band(games: Sequence[PlayedCampaign]) -> dict[str, list[int]]:
    """Jobs won and played, by Noise band. The first few are left out, since they are easier and always quiet."""
    rows = (row for game in games for row in list(zip(game.loudest, game.jobs_won, strict=True))[EARLY_JOBS:])
    tally = Counter((Band.of(noise), won) for noise, won in rows)
    return {str(band): [tally[band, True], tally[band, True] + tally[band, False]] for band in Band}


def _around_clean_wins(games: Sequence[PlayedCampaign]) -> dict[str, list[float]]:
    pairs = [pair for game in games for pair in game.clean_wins]
    return {
        name: [round(fmean(pair[when][k] for pair in pairs), 2) for when in (0, 1)]
        for k, name in enumerate(WELFARE if pairs else ())
    }


def shared_jobs(runs: Sequence[Sequence[str]]) -> float:
    """The mean share of their missions that two campaigns have in common. 1 if there is only one."""
    pairs = itertools.combinations(runs[:MOST_COMPARED], 2)
    return fmean([len(set(one) & set(other)) / max(len(set(one)), 1) for one, other in pairs] or [1])


def figures(played: Sequence[GameResult]) -> list[Figure]:
    games = [game for game in played if isinstance(game, PlayedCampaign)]
    # A save from the last job has nobody still to set out.
    fielded = [agent for game in games for agent in game.fielded] or [(0, 0, False, 0)]
    credit, noise, sota, kit = zip(*fielded, strict=True)
    by_job = [sum(results) for results in zip(*(game.jobs_won for game in games), strict=True)]
    overflow = sum(game.overflowed for game in games) / max(sum(game.earned for game in games), 1)

    def percent(share: float) -> int:
        return round(100 * share)

    return [
        Figure("mean_jobs_won", "Mean jobs won", round(sum(by_job) / len(games), 2)),
        Figure("wins_by_job", "Wins, job by job", by_job),
        Figure("wins_by_band", "Later jobs won and played, by Noise", _wins_by_band(games)),
        Figure("mean_deaths", "Mean deaths", round(fmean(game.deaths for game in games), 2)),
        Figure("mean_noise", "Mean Noise on setting out", round(fmean(noise), 2)),
        Figure(
            "mean_loudest", "Mean Noise of the loudest", round(fmean(n for g in games for n in g.loudest[1:]), 2)
        ),
        Figure("sota_percent", "SOTA on setting out, %", percent(fmean(sota))),
        Figure("mean_kit", "Mean pieces of kit", round(fmean(kit), 2)),
        Figure("mean_credit", "Mean Credit on setting out", round(fmean(credit), 2)),
        Figure("credit_floor_percent", "At the least Credit, %", percent(credit.count(LEAST_CREDIT) / len(credit))),
        Figure("credit_cap_percent", "At the most Credit, %", percent(credit.count(MOST_CREDIT) / len(credit))),
        Figure("credit_overflow_percent", "Income lost to the cap, %", percent(overflow)),
        Figure("wars_won", "Wars won", sum(game.war == 1 for game in games)),
        Figure("endings", "Endings", dict(Counter(game.ending for game in games).most_common())),
        Figure("clean_win", "Before a clean win, and after its upkeep", _around_clean_wins(games)),
        Figure("mean_perks", "Mean perks on the last job", round(fmean(game.perks for game in games), 2)),
        Figure("shared_jobs_percent", "Jobs that two share, %", percent(shared_jobs([g.missions for g in games]))),
    ]
