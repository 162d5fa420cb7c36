"""The skirmish as a mode of the library."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.engine.codec import digest
from game.engine.world import Entities, World
from game.modes.skirmish.authoring.setup import set_up
from game.modes.skirmish.components import MISSION, Result
from game.modes.skirmish.events import MissionEnded, PhaseBegan
from game.modes.skirmish.phases import new_match
from game.modes.skirmish.roster import turn
from game.modes.skirmish.terms import Ending, Phase
from game.play.bots import BOTS, play_out
from game.play.library import Listing
from game.play.missions import check, listings
from game.play.simulation import Figure, Played, Trial
from game.tiled.load import load

__all__ = ["check", "claims", "listings", "trial"]


@dataclass(frozen=True)
class PlayedMission(Played):
    ending: Ending
    turns: int
    hsec_phase_seconds: tuple[float, ...]


def claims(path: Path) -> bool:
    return True


def play_game(table: Entities, bot: str, seed: int) -> PlayedMission:
    match = new_match(World(table), seed)
    phases: list[float] = []
    began = None
    for events in play_out(match, BOTS[bot](seed)):
        for event in events:
            if isinstance(event, PhaseBegan | MissionEnded):
                if began is not None:
                    phases.append(time.perf_counter() - began)
                began = time.perf_counter() if isinstance(event, PhaseBegan) and event.phase is Phase.HSEC else None
    ending = match.world.get(MISSION, Result).ending
    return PlayedMission(ending.won, digest(match.snapshot()), ending, turn(match.world), tuple(phases))


def _figures(played: Sequence[Played]) -> list[Figure]:
    games = [game for game in played if isinstance(game, PlayedMission)]
    phases = sorted(seconds for game in games for seconds in game.hsec_phase_seconds) or [0.0]
    return [
        Figure("clean_wins", "Clean wins", sum(game.ending is Ending.CLEAN_WIN for game in games)),
        Figure("mean_turns", "Mean turns", round(sum(game.turns for game in games) / len(games), 2)),
        Figure(
            "hsec_phase_ms_p99",
            "H-SEC Phase, ms at p99",
            round(phases[math.ceil(len(phases) * 0.99) - 1] * 1000, 1),
        ),
    ]


def trial(listing: Listing, bot: str) -> Trial:
    assert listing.path is not None
    return Trial(partial(play_game, set_up(load(listing.path)).snapshot(), bot), _figures)
