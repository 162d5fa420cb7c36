"""Whole games: the conformance suite, and what must hold of the table after every step."""

import itertools
import math
from collections import Counter
from dataclasses import replace

import pytest
import shapely

from game.content.bots import BOTS, play_out, random_bot
from game.content.missions import open_mission
from game.engine.machine import Command, Event
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import choices
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import StartCap
from game.rules.skirmish.components import MISSION, Base, Result, Table
from game.rules.skirmish.events import Moved
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Cap, Terrain
from tests.conformance import kinds, play_checked
from tests.skirmish.everything import SCRIPTED, random_match
from tools.faults.random_setups import curious_bot

EVERY_KIND = kinds(Command, "skirmish.") | kinds(Event, "skirmish.")


def against_hsec(bot):
    return lambda match: (computer.choose if match.prompt.seat(match.world) == "HSEC" else bot)(match)


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_of_everything_conforms(seed):
    match = random_match(seed)
    play_checked(match, against_hsec(random_bot(seed)), matters=lambda roll: False, every=1 if seed == 0 else 5)
    assert match.world.has(MISSION, Result)


@pytest.mark.parametrize("name", ["data-theft", "all-in-your-head"])
def test_a_naive_game_of_a_sample_conforms(name):
    match = random_match(1, open_mission(name))
    play_checked(match, against_hsec(BOTS["naive"](0)), every=3)
    assert match.world.has(MISSION, Result)


@pytest.mark.parametrize("bot", ["random", "naive", "rush", "expert"])
def test_a_game_of_specialists_triggers_and_reserves_conforms(bot, soak):
    for seed in range(soak or 1):
        match = random_match(seed, SCRIPTED)
        met = play_checked(match, against_hsec(BOTS[bot](seed)), matters=lambda roll: False, every=17)
        assert match.world.has(MISSION, Result) and kinds(Event, "trigger.") | kinds(Event, "quiet.") <= set(met)


def test_an_agents_choices_are_the_same_whichever_die_pays():
    """`proposals` finds them once, and offers them for each die."""
    world = random_match(0).world
    for agent in squad(world):
        free = list(choices(world, agent, FREE))
        assert free and list(choices(world, agent, 10)) == [replace(action, die=10) for action in free]


def random_games(seeds, make_bot):
    """Counts each kind of command and event. H-SEC are random too in every other game."""
    met = Counter()

    def counted(bot):
        def choose(match):
            met[type(command := bot(match))] += 1
            return command

        return choose

    for seed in seeds:
        match, chance = random_match(seed), make_bot(seed)
        walls = [p.polygon() for p in match.world.get(MISSION, Table).pieces if p.terrain is Terrain.WALL]

        for step, events in enumerate(
            play_out(match, counted(chance), counted(chance if seed % 2 else computer.choose))
        ):
            assert step < 30_000, f"game {seed} has stalled"
            met.update(map(type, events))
            for moved in (e for e in events if isinstance(e, Moved) and match.world.has(e.model, Base)):
                assert min(shapely.distance(shapely.LineString(moved.path), walls)) > 480, (seed, moved)
            if events:
                pairs = itertools.combinations(board.bases(match.world).values(), 2)
                assert all(math.dist(a, b) >= 1000 for a, b in pairs), (seed, events)
    return met


def watchful_bot(seed):
    """Holds an Overwatch whenever it can, since what comes of one is rare otherwise."""
    curious = curious_bot(seed)

    def choose(match):
        held = (StartCap(agent, 10, Cap.OVERWATCH) for agent in squad(match.world))
        return next((each for each in held if match.check(each) is None), None) or curious(match)

    return choose


def test_random_games_use_every_command_and_event_and_keep_bases_apart_and_out_of_walls(soak):
    met = random_games(range(soak), random_bot) if soak else random_games(range(8), curious_bot)
    # About one game in a hundred has an interrupt that spoils an action. Game 108 is one.
    for seed in () if soak else (108, *range(8, 100)):
        if set(met) < EVERY_KIND:
            met += random_games([seed], watchful_bot if seed % 4 < 2 else curious_bot)
    assert EVERY_KIND - set(met) == set()
