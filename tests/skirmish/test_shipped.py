"""The shipped missions as a set, and the bot that tries to rush them. Their balance is in docs/figures.md."""

from collections import Counter

import pytest

from game.authoring.maps.review import review
from game.content.bots import play_out
from game.content.missions import listings, mission_files, open_mission
from game.content.skirmish import play_game
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import naive, rush
from game.rules.skirmish.commands import Interact, Move, SquadLink, StartCap
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.terms import Cap, Difficulty
from tests.skirmish.table import RONIN, SAWBONES, Table, agent, at, named, objective, thing

SAMPLES = ["data-theft", "all-in-your-head"]


def test_the_list_runs_from_the_samples_to_the_hardest_with_two_or_more_in_each_band():
    bands = [listing.difficulty for listing in listings()]
    assert [listing.name for listing in listings()[:2]] == SAMPLES and len(bands) == 20
    assert bands == sorted(bands, key=list(Difficulty).index)
    assert Counter(bands)[Difficulty.INTRO] == 2 and all(Counter(bands)[band] >= 2 for band in Difficulty)


@pytest.mark.parametrize("name", sorted(mission_files().keys() - SAMPLES))
def test_a_mission_is_sound_offers_one_paydata_and_is_played_to_its_end(name):
    found = review(open_mission(name))
    assert found.errors == found.warnings == ()
    assert sum(step.paydata for _, step in found.world.all(c.Objective) if step.optional) == 1
    assert play_game(found.world.snapshot(), "rush", 0).turns >= 3


def test_the_rush_bot_boosts_its_carrier_and_links_to_it_and_so_is_out_in_two_turns():
    cargo = named("package", "it", carried=True), thing("exit", 14, 0, 8, 1), objective("extract", target="it")
    table, given = Table(agent(RONIN, 18, 34), agent(SAWBONES, 20, 34), *cargo), []

    def watched(match):
        given.append((match.world.get(c.MISSION, c.Clock).turn, rush.choose(match)))
        return given[-1][1]

    for _ in play_out(table.match, watched):
        pass
    assert given[0][1] == StartCap(table.a, 10, Cap.ADRENAL_BOOST)
    assert (1, SquadLink(table.b, 10, table.a)) in given
    assert max(turn for turn, command in given if getattr(command, "actor", None) == table.a) <= 2
    assert table.world.get(c.MISSION, c.Result).ending.won


def test_the_naive_bot_plays_on_when_what_it_protects_has_left_the_table():
    steps = objective("protect", target="her"), objective("extract", target="her")
    team = agent(RONIN, 18, 4), agent(SAWBONES, 18, 30)
    table = Table(*team, named("asset", "her", 19, 4), thing("exit", 14, 0, 8, 1), *steps, turns=2)
    table.do(Interact(table.a, 10, table["her"]), 10)
    table.do(Move(table.a, FREE, at(18, 1)))
    assert table.where(table["her"]) is None
    for _ in play_out(table.match, naive.choose):
        pass
    assert table.ending.won
