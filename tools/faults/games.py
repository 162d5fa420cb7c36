"""Every bot on everything that can be played, with squads, lists and house rules by lot.

A fault is an exception, a refused order, a prompt with no answer, a game that never ends, or a save that differs.
"""

import argparse
import json
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.authoring.maps.setup import set_up
from game.cli.options import at_least
from game.content import bots, campaign_bots, campaign_sessions, dive, jobs, library, solo, war
from game.engine.codec import decode, encode
from game.engine.machine import Command, Event, Match, Snapshot
from game.rules.campaign.missions import Away, Report
from game.rules.dive import run as dives
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish.ai import computer
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.terms import Side
from game.rules.solo import start
from game.rules.solo.hero.sheet import Sheet
from game.rules.war.battle import Terms, new_battle
from game.rules.war.board.text_boards import FIELDS, field
from game.rules.war.components import Board
from game.rules.war.terms import General
from game.session.session import Bot
from tools.faults.random_setups import curious_bot, random_force, random_rules, random_squad
from tools.faults.stalls import Stall, watchdog
from tools.scratch import scratch_home

# Steps, and seconds.
LONGEST_GAME = 30_000
SLOWEST_GAME = 300

CURIOUS = {"curious": curious_bot}
SQUAD_BOTS = bots.BOTS | CURIOUS
Ready = tuple[Match, Bot]


class Fixture(NamedTuple):
    mode: str
    name: str
    bot: str


def play(match: Match, bot: Bot, chance: random.Random) -> tuple[Match, list[Event]]:
    """Play to the end, and from a step chosen by lot on a copy that has been through a save."""
    events, saved_at = list[Event](), chance.randrange(300)
    for step in range(LONGEST_GAME):
        if match.over:
            return match, events
        if step == saved_at:
            loaded = decode(json.loads(json.dumps(encode(match.snapshot()))), Snapshot)
            assert loaded == match.snapshot(), "the game is another once it is saved and loaded"
            match = Match.restore(loaded)
        events += match.submit(bot(match)) if match.prompt else match.advance()
    raise Stall(f"the game is still at {match.stack[-1]} after {LONGEST_GAME} steps")


def _seated(bot: Bot, others: Mapping[str, Bot]) -> Bot:
    return lambda match: others.get(match.prompt.seat(match.world) if match.prompt else "", bot)(match)


def _mission(name: str, bot: str, seed: int, chance: random.Random) -> Ready:
    """Set a random mission up. A player can run H-SEC, so now and then they too do anything that they may."""
    match = new_match(set_up(jobs.open_job(name), random_squad(chance), random_rules(chance)), seed)
    hsec = curious_bot(seed) if chance.random() < 0.2 else computer.choose
    return match, _seated(SQUAD_BOTS[bot](seed), {Side.HSEC.name: hsec})


@cache
def _path(name: str) -> Path:
    return library.find(name).path or Path(name)


@cache
def _board(name: str) -> Board:
    return field(name) if name in FIELDS else war.open_battlefield(_path(name)).board


def _battle(name: str, bot: str, seed: int, chance: random.Random) -> Ready:
    board, lc = _board(name), chance.choice((500, 1500, 2500, 2500, 4000))
    one, two = (random_force(chance, lc, len(zone)) for zone in board.zones)
    terms = Terms(board, (one, two), (lc, lc), (General.PLAYER, chance.choice(list(General))))
    return new_battle(terms, seed), _seated((war.BOTS | CURIOUS)[bot](seed), war.COMPUTER_SEATS)


def _dive(name: str, bot: str, seed: int, chance: random.Random) -> Ready:
    return dives.new_match(dive.RUNS[name], seed), (dive.BOTS | CURIOUS)[bot](seed)


_load_book = cache(solo.load)


def _book(name: str, bot: str, seed: int, chance: random.Random) -> Ready:
    return start.new_match(_load_book(_path(name)), Sheet(), seed), (solo.BOTS | CURIOUS)[bot](seed)


def _campaign(name: str, bot: str, seed: int, chance: random.Random) -> Ready:
    crew, squad = campaign_bots.crew_bot(bot, seed), SQUAD_BOTS[campaign_bots.STYLES[bot].skill](seed)

    def choose(match: Match) -> Command:
        if not isinstance(match.prompt, Away):
            return crew(match)
        both = _seated(squad, {Side.HSEC.name: computer.choose})
        mission, events = play(campaign_sessions.mission_match(match.prompt.terms), both, chance)
        return Report(campaign_bridge.result_of(mission.world, events))

    return campaign_sessions.new_match(random_squad(chance), seed, chance.random() < 0.5), choose


class Mode(NamedTuple):
    """How a mode's games are set up.

    `copies` is how often each of its fixtures comes up in a round. Two games in five are missions.
    """

    ready: Callable[[str, str, int, random.Random], Ready]
    bots: tuple[str, ...]
    copies: int
    unlisted: tuple[str, ...] = ()


MODES = {
    "skirmish": Mode(_mission, tuple(SQUAD_BOTS), 7, tuple(jobs.GENERATED)),
    "war": Mode(_battle, (*war.BOTS, *CURIOUS), 6, tuple(FIELDS)),
    "dive": Mode(_dive, (*dive.BOTS, *CURIOUS), 20),
    "solo": Mode(_book, (*solo.BOTS, *CURIOUS), 30),
    "campaign": Mode(_campaign, tuple(campaign_bots.STYLES), 6),
}


def fixtures() -> list[Fixture]:
    names = [(each.mode, each.name) for each in library.listings()]
    names += [(mode, name) for mode in MODES for name in MODES[mode].unlisted]
    return [Fixture(mode, name, bot) for mode, name in names for bot in MODES[mode].bots]


def run(fixture: Fixture, seed: int) -> list[Event]:
    """Play one game. Raises at the first fault."""
    chance = random.Random(seed)
    with watchdog(SLOWEST_GAME):
        return play(*MODES[fixture.mode].ready(fixture.name, fixture.bot, seed, chance), chance)[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=at_least(1))
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each game takes the next")
    options, one_round = parser.parse_args(), [each for each in fixtures() for _ in range(MODES[each.mode].copies)]
    random.Random(0).shuffle(one_round)
    played, seconds, faults = Counter[Fixture](), dict.fromkeys(MODES, 0.0), 0
    for seed in range(options.seed, options.seed + options.games):
        fixture, began = one_round[seed % len(one_round)], time.process_time()
        try:
            run(fixture, seed)
        except (Exception, Stall):
            faults += 1
            print(f"Seed {seed}, {fixture}: {traceback.format_exc(limit=-8)}", flush=True)
        played[fixture] += 1
        seconds[fixture.mode] += time.process_time() - began
    for mode in MODES:
        counts = [played[each] for each in fixtures() if each.mode == mode]
        print(f"{mode}: {sum(counts)} games in {seconds[mode]:.0f} s, {min(counts)} or more a bot and map")
    print(f"{played.total()} games, and {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    with scratch_home():
        sys.exit(main())
