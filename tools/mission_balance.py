"""The missions' balance: `uv run python -m tools.mission_balance [TABLE] [MISSION...] [--games N]`."""

import argparse
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.authoring.maps.setup import set_up
from game.cli.options import at_least
from game.content.missions import listings, open_mission
from game.content.simulation import Simulation, interval, simulate
from game.content.skirmish import PlayedMission, play_game
from game.rules.challenge import Challenge
from game.rules.skirmish.components import MISSION, QuietStart
from game.rules.skirmish.medals.records import medals_of
from game.rules.skirmish.terms import Difficulty, Protocol, Side
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Squad
from tools.balance_tables import header, lead, percent_won, row
from tools.medal_hunt import hunt
from tools.scratch import scratch_home

SHOWCASES = {
    Protocol.RONIN: "old-friends",
    Protocol.RAZOR: "meltdown",
    Protocol.SPLICER: "cold-storage",
    Protocol.SAWBONES: "ward-nine",
}
LOUD = "loud"
"""The expert, with the alarm raised as the first turn begins."""
Measure = Callable[[str, str, Squad], Sequence[PlayedMission]]


def measure(
    games: int, seed: int, jobs: int, mission: str, bot: str, squad: Squad, level: Challenge = Challenge.NORMAL
) -> list[PlayedMission]:
    """The games that `hardwired simulate` plays with that seed."""
    world = set_up(open_mission(mission), squad, challenge=level)
    if bot == LOUD:
        world.put(MISSION, QuietStart(1))
    simulation = Simulation(partial(play_game, world.snapshot(), "expert" if bot == LOUD else bot))
    return [game for game in simulate(simulation, games, seed, jobs).played if isinstance(game, PlayedMission)]


def swapped(out: Protocol, fourth: Protocol) -> Squad:
    """The default squad, with one agent's place taken by a twin of another, gear and all."""
    by_protocol = {recruit.protocol: recruit for recruit in DEFAULT_SQUAD.recruits}
    return replace(DEFAULT_SQUAD, recruits=tuple(by_protocol[fourth if p is out else p] for p in by_protocol))


def _early_wins(games: Sequence[PlayedMission]) -> float:
    return 100 * sum(game.won and game.decided <= 3 for game in games) / len(games)


def bands(played: Measure, names: Sequence[str]) -> Iterator[str]:
    heads = (
        "Mission",
        "Band",
        "Expert",
        "95% interval",
        "Shooting at once",
        "Naive",
        "Rush",
        "Won by turn 3",
        "Wounds",
        "H-SEC down",
    )
    yield from header(*heads)
    for listing in (each for each in listings() if not names or each.name in names):
        expert, rush = (played(listing.name, bot, DEFAULT_SQUAD) for bot in ("expert", "rush"))
        naive = played(listing.name, "naive", DEFAULT_SQUAD) if listing.difficulty is Difficulty.INTRO else ()
        loud = played(listing.name, LOUD, DEFAULT_SQUAD) if expert[0].alarm_turn else ()
        low, high = interval(sum(game.won for game in expert), len(expert))
        yield row(
            f"`{listing.name}`",
            listing.difficulty,
            f"{percent_won(expert):.1f}%",
            f"{100 * low:.0f}–{100 * high:.0f}",
            *(f"{percent_won(games):.1f}%" if games else "" for games in (loud, naive, rush)),
            f"{max(map(_early_wins, (expert, rush))):.1f}%",
            f"{sum(game.wounds for game in expert) / len(expert):.1f}",
            f"{sum(fall.side is Side.HSEC for game in expert for fall in game.falls) / len(expert):.1f}",
        )


def protocols(played: Measure, names: Sequence[str]) -> Iterator[str]:
    heads = "Mission", "The other three", *(f"+ {each}" for each in Protocol), "Lead"
    yield from header(*heads)
    for out, mission in (pair for pair in SHOWCASES.items() if not names or pair[1] in names):
        games = {fourth: played(mission, "expert", swapped(out, fourth)) for fourth in Protocol}
        wins = [percent_won(each) for each in games.values()]
        margin = lead(games[out], max((games[each] for each in Protocol if each is not out), key=percent_won))
        cells = (f"**{each:.1f}%**" if each == max(wins) else f"{each:.1f}%" for each in wins)
        yield row(f"`{mission}`", ", ".join(str(each) for each in Protocol if each is not out), *cells, margin)


def large(played: Measure, names: Sequence[str]) -> Iterator[str]:
    """The hard missions, with the default squad and twins of it."""
    sizes = (6, 8)
    yield from header("Mission", *(f"{size} agents" for size in sizes))
    squads = [replace(DEFAULT_SQUAD, recruits=(DEFAULT_SQUAD.recruits * 2)[:size]) for size in sizes]
    for name in names or (listing.name for listing in listings() if listing.difficulty is Difficulty.HARD):
        yield row(f"`{name}`", *(f"{percent_won(played(name, 'expert', squad)):.0f}%" for squad in squads))


def challenge(games: int, seed: int, jobs: int, names: Sequence[str]) -> Iterator[str]:
    """The expert's wins at each level. By default it plays one mission of each band but the first."""
    yield from header("Mission", *Challenge)
    for name in names or ("shunyi-checkpoint", "safe-conduct", "the-lantern"):
        played = (measure(games, seed, jobs, name, "expert", DEFAULT_SQUAD, level) for level in Challenge)
        yield row(f"`{name}`", *(f"{percent_won(each):.0f}%" for each in played))


def medals(games: int, seed: int, names: Sequence[str]) -> Iterator[str]:
    """Each medal, with the first game in which a bot that played for it earned it."""
    yield from header("Mission", "First", "Second", "Third")
    for name in names or [listing.name for listing in listings()]:
        tiled, cells = open_mission(name), []
        for medal in medals_of(set_up(tiled)):
            found = hunt(tiled, medal, games, seed)
            cells.append(f"{medal.title}: {f'{found[0]}, {found[1].name}' if found else '**never**'}")
        yield row(f"`{name}`", *cells)


def main() -> None:
    tables = {"bands": bands, "protocols": protocols, "large": large}
    parser = argparse.ArgumentParser(description="Table how the bots fare on the shipped missions.")
    parser.add_argument("table", nargs="?", choices=(*tables, "challenge", "medals"), default="bands")
    parser.add_argument("missions", nargs="*", metavar="MISSION", help="default: all that the table is about")
    parser.add_argument("--games", type=at_least(1), default=200)
    parser.add_argument("--seed", type=int, default=1, help="the missions were tuned on 0")
    parser.add_argument("--jobs", type=at_least(1), default=os.cpu_count() or 1)
    options = parser.parse_args()
    games, seed, jobs, names = options.games, options.seed, options.jobs, options.missions
    with scratch_home():
        if options.table == "medals":
            lines = medals(games, seed, names)
        elif options.table == "challenge":
            lines = challenge(games, seed, jobs, names)
        else:
            lines = tables[options.table](partial(measure, games, seed, jobs), names)
        for line in lines:
            print(line, flush=True)


if __name__ == "__main__":
    main()
