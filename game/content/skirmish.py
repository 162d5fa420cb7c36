"""The skirmish as a mode of the library."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.authoring.maps.setup import set_up
from game.content.bots import BOTS, play_out
from game.content.library import Listing
from game.content.missions import check, listings
from game.content.simulation import Figure, GameResult, Simulation, games_from
from game.engine.codec import digest
from game.engine.machine import Event, Match
from game.engine.world import Entities, World
from game.rules.skirmish.ai import computer
from game.rules.skirmish.components import MISSION, Objective, Position, QuietStart, Result
from game.rules.skirmish.events import MissionEnded, ObjectiveChanged, PhaseBegan, Removed, Wounded
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.medals.feats import standings
from game.rules.skirmish.medals.records import Medals
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.roster import side, squad, turn
from game.rules.skirmish.terms import Ending, Fate, Phase, Side, Status
from game.session.session import Save
from game.tiled.load import load

__all__ = ["check", "claims", "listings", "simulation", "simulation_from"]


class Fall(NamedTuple):
    at: Point
    side: Side


@dataclass(frozen=True)
class PlayedMission(GameResult):
    """The record of a bot's mission.

    A game is `decided` in the turn that its last required step is met, or else when it ends.
    """

    ending: Ending
    turns: int
    decided: int
    wounds: int
    falls: tuple[Fall, ...]
    unmet: str
    """The first required step that was not met."""
    hsec_phase_seconds: tuple[float, ...]
    alarm_turn: int = 0
    """The turn in which a quiet start ended."""
    medals: tuple[tuple[str, bool], ...] = ()
    """The title of each, and whether it was earned."""


def claims(path: Path) -> bool:
    return True


def _unmet(world: World) -> str:
    return next((o.text for _, o in world.all(Objective) if not o.optional and o.status is not Status.MET), "")


def play_game(table: Entities, bot: str, seed: int) -> PlayedMission:
    return play_on(new_match(World(table), seed), bot, seed)


def play_on(match: Match, bot: str, seed: int, before: Sequence[Event] = ()) -> PlayedMission:
    """Play to the end. `before` is what has happened so far, which medals count too."""
    world, stood, story = match.world, dict(match.world.all(Position)), list(before)
    phases, falls, began, decided, wounds = list[float](), list[Fall](), None, 0, 0
    for events in play_out(match, BOTS[bot](seed)):
        for event in events:
            match event:
                case PhaseBegan() | MissionEnded():
                    phases += [] if began is None else [time.process_time() - began]
                    starts = isinstance(event, PhaseBegan) and event.phase is Phase.HSEC
                    began = time.process_time() if starts else None
                case Wounded(model):
                    wounds += model in squad(world)
                case Removed(model, Fate.DOWN) if model in stood:
                    falls.append(Fall(stood[model].at, side(world, model)))
                case ObjectiveChanged() if not (decided or _unmet(world)):
                    decided = turn(world)
        if events:
            story += events
            stood = dict(world.all(Position))
    ending, turns = world.get(MISSION, Result).ending, turn(world)
    decided = decided if ending.won else turns
    medals = tuple((each.medal.key, each.status is Status.MET) for each in standings(world, story))
    # Medals change no play, so a map that gains or changes one keeps its digest.
    world.drop(MISSION, Medals)
    return PlayedMission(
        ending.won,
        digest(match.snapshot()),
        ending,
        turns,
        decided,
        wounds,
        tuple(falls),
        _unmet(world),
        tuple(phases),
        quiet.alarm_turn if (quiet := world.find(MISSION, QuietStart)) else 0,
        medals,
    )


def _figures(played: Sequence[GameResult]) -> list[Figure]:
    games = [game for game in played if isinstance(game, PlayedMission)]
    phases = sorted(seconds for game in games for seconds in game.hsec_phase_seconds) or [0.0]
    decided = Counter(str(turn) for turn in sorted(game.decided for game in games))
    losses = Counter(game.unmet or str(game.ending) for game in games if not game.won)

    medals = {title: sum(dict(game.medals)[title] for game in games) for title, _ in games[0].medals}

    def mean(counts: Iterable[int]) -> float:
        return round(sum(counts) / len(games), 2)

    def fallen(of: Side) -> float:
        return mean(fall.side is of for game in games for fall in game.falls)

    return [
        Figure("clean_wins", "Clean wins", sum(game.ending is Ending.CLEAN_WIN for game in games)),
        Figure("medals", "Medals earned", medals),
        Figure("mean_turns", "Mean turns", mean(game.turns for game in games)),
        Figure("decided_on_turn", "Decided on turn", dict(decided)),
        Figure("lost_on", "Lost on", dict(losses.most_common())),
        Figure("mean_wounds", "Wounds to agents, a game", mean(game.wounds for game in games)),
        Figure("mean_friends_down", "Our side down, a game", fallen(Side.AGENTS)),
        Figure("mean_hsec_down", "H-SEC down, a game", fallen(Side.HSEC)),
        Figure(
            "hsec_phase_ms_p99",
            "H-SEC Phase, ms at p99",
            round(phases[math.ceil(len(phases) * 0.99) - 1] * 1000, 1),
        ),
    ]


def simulation(listing: Listing, bot: str, rules: HouseRules | None = None) -> Simulation:
    assert listing.path is not None
    world = set_up(load(listing.path), rules=rules, challenge=listing.challenge)
    return Simulation(partial(play_game, world.snapshot(), bot), _figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    before = tuple(event for moment in save.story for event in moment.events)
    return Simulation(games_from(save.snapshot, partial(play_on, before=before), bot), _figures)


def next_order_turn(save: Save) -> int:
    """The turn of the player's next order, or the last turn if the mission ends before one."""
    match = Match.restore(save.snapshot)
    match.settle()
    while match.prompt and match.prompt.seat(match.world) == Side.HSEC.name and not save.seating.hsec:
        match.submit(computer.choose(match))
        match.settle()
    return max(turn(match.world), 1)
