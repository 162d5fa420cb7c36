"""The balance of perks and loot: `uv run python -m tools.growth_balance [perks|ranks|loot] [--games N]`."""

import argparse
import os
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.cli.options import at_least
from game.content.bots import BOTS, play_out
from game.content.campaign_sessions import mission_match
from game.content.missions import listings
from game.content.simulation import GameResult, Simulation, simulate
from game.engine.machine import Event
from game.rules.challenge import Challenge
from game.rules.contracts.mission import CrewMember, MissionTerms, Standing
from game.rules.crew import SEGMENTS, Protocol
from game.rules.growth import LOOT_LIMIT, OFFERS, Ability, Loot, Perk, Signature
from game.rules.skirmish.campaign_bridge import result_of
from game.rules.skirmish.events import Granted, Tested
from game.rules.skirmish.growth.records import Abilities, Fired, FreeAttack
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Cap, Difficulty
from tools.balance_tables import header, lead, percent_won, row
from tools.faults.random_setups import random_perks
from tools.scratch import scratch_home

Crew = Callable[[random.Random], tuple[Standing, ...]]


@dataclass(frozen=True)
class PlayedJob(GameResult):
    mission: str
    held: frozenset[Ability]
    in_play: frozenset[Ability]
    fell: int
    revived: int
    carried_out: int
    found: int


def recruits(chance: random.Random) -> tuple[Standing, ...]:
    return (Standing(),) * len(Protocol)


def legends(chance: random.Random) -> tuple[Standing, ...]:
    """An agent of each protocol at the top rank, with each perk by lot."""
    return tuple(Standing(perks=random_perks(chance, each)) for each in Protocol)


def looters(chance: random.Random) -> tuple[Standing, ...]:
    """Recruits, each with as much loot as it may take, by lot."""
    return tuple(Standing(loot=tuple(chance.sample(list(Loot), LOOT_LIMIT))) for _ in Protocol)


def in_play(events: Iterable[Event], ronin: int) -> Iterator[Ability]:
    """The abilities that were used, changed a roll or did something by themselves.

    Sentry holds its Overwatch in every turn, so it counts only when an action is taken on one.
    """
    for event in events:
        match event:
            case Fired(_, ability) | FreeAttack(_, ability) if ability is not Perk.SENTRY:
                yield ability
            case Tested(test):
                yield from (each.source for each in test.modifiers if isinstance(each.source, Ability))
            case Granted(agent, Cap.OVERWATCH) if agent == ronin:
                yield Perk.SENTRY


def play(missions: Sequence[str], challenge: Challenge, noise: int, crew: Crew, seed: int) -> PlayedJob:
    """One of the missions as a campaign plays it, by the expert. The seed picks the mission, crew and dice."""
    chance, mission = random.Random(seed), missions[seed % len(missions)]
    standings = [replace(each, noise=noise) for each in crew(chance)]
    members = tuple(CrewMember(str(each), each, None, own) for each, own in zip(Protocol, standings, strict=True))
    terms = MissionTerms(mission, seed, members, loot=(chance.choice(list(Loot)),), challenge=challenge)
    match = mission_match(terms)
    held = frozenset(each for _, own in match.world.all(Abilities) for each in own.held)
    events = [event for step in play_out(match, BOTS["expert"](seed)) for event in step]
    result = result_of(match.world, events)
    counts = zip(
        *((each.fell, each.revived, each.carried_out, len(each.found)) for each in result.crew), strict=True
    )
    fell, revived, carried_out, found = map(sum, counts)
    used = held.intersection(in_play(events, squad(match.world)[0]))
    return PlayedJob(result.won, "", mission, held, used, fell, revived, carried_out, found)


Measure = Callable[[Crew], Sequence[PlayedJob]]


def measure(
    missions: Sequence[str], games: int, seed: int, jobs: int, challenge: Challenge, noise: int, crew: Crew
) -> list[PlayedJob]:
    played = simulate(Simulation(partial(play, missions, challenge, noise, crew)), games, seed, jobs).played
    return [game for game in played if isinstance(game, PlayedJob)]


def _with(games: Sequence[PlayedJob], ability: Ability) -> list[PlayedJob]:
    return [game for game in games if ability in game.held]


def _in_play(games: Sequence[PlayedJob], ability: Ability) -> str:
    """The share of the games that had it in which it came into play."""
    had = _with(games, ability)
    return f"{sum(ability in game.in_play for game in had) / max(len(had), 1):.0%}"


def perks(played: Measure) -> Iterator[str]:
    games = played(legends)
    yield from ("", *header("Protocol", "Rank", "Perk", "In play", "Or", "In play", "The first's lead"))
    for protocol, offers in OFFERS.items():
        for rank, (one, other) in offers.items():
            margin = lead(_with(games, one), _with(games, other))
            yield row(protocol, rank, one, _in_play(games, one), other, _in_play(games, other), margin)
    by_mission = {
        name: [game for game in games if game.mission == name] for name in sorted({g.mission for g in games})
    }
    yield f"\nWon: {percent_won(games):.1f}%. " + ", ".join(
        f"{name} {percent_won(each):.0f}%" for name, each in by_mission.items()
    )


def ranks(played: Measure) -> Iterator[str]:
    green, best = played(recruits), played(legends)
    yield from ("", *header("Mission", "Recruits", "Legends", "Lead"))
    for name in (*sorted({game.mission for game in green}), ""):
        low, high = ([game for game in games if name in ("", game.mission)] for games in (green, best))
        yield row(
            f"`{name}`" if name else "All", f"{percent_won(low):.1f}%", f"{percent_won(high):.1f}%", lead(high, low)
        )
    yield from ("", *header("Signature action", "Used by recruits in"))
    yield from (row(each, _in_play(green, each)) for each in Signature)
    fell, revived, carried, found = (
        sum(getattr(game, count) for game in green) for count in ("fell", "revived", "carried_out", "found")
    )
    yield f"\nRecruits: {fell} lost, {revived} revived, {carried} carried out, {found} items of loot brought home."


def loot(played: Measure) -> Iterator[str]:
    games = played(looters)
    yield from ("", *header("Loot", "In play"))
    yield from (row(each, _in_play(games, each)) for each in Loot)
    yield f"\nWon: {percent_won(games):.1f}%."


def main() -> None:
    tables = {"perks": perks, "ranks": ranks, "loot": loot}
    parser = argparse.ArgumentParser(description="Table what perks, ranks and loot do for the expert.")
    parser.add_argument("table", nargs="?", choices=tables, default="perks")
    parser.add_argument("missions", nargs="*", metavar="MISSION", help="default: the hard ones")
    parser.add_argument("--challenge", choices=[each.slug for each in Challenge], default=Challenge.NORMAL.slug)
    parser.add_argument("--noise", type=int, choices=range(SEGMENTS + 1), default=0, help="of every agent")
    parser.add_argument("--games", type=at_least(1), default=200, help="for each crew, shared among the missions")
    parser.add_argument("--seed", type=int, default=1, help="the perks were tuned on 0 and from 100 up")
    parser.add_argument("--jobs", type=at_least(1), default=os.cpu_count() or 1)
    options = parser.parse_args()
    with scratch_home():
        missions = options.missions or [each.name for each in listings() if each.difficulty is Difficulty.HARD]
        challenge = Challenge[options.challenge.upper()]
        played = partial(measure, missions, options.games, options.seed, options.jobs, challenge, options.noise)
        for line in tables[options.table](played):
            print(line, flush=True)


if __name__ == "__main__":
    main()
