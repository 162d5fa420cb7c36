"""The levels of challenge, as the rulebook states them."""

import json

import pytest

from game.authoring.maps.setup import set_up
from game.cli.main import main
from game.content.missions import open_mission
from game.rules.challenge import Challenge
from game.rules.contracts.mission import CrewMember, MissionTerms
from game.rules.skirmish import campaign_bridge
from game.rules.skirmish.actions.combat import RangedAttack
from game.rules.skirmish.challenge import challenge_of, set_challenge
from game.rules.skirmish.commands import Move
from game.rules.skirmish.units.waves import group_on
from tests.skirmish.table import RONIN, Table, agent, at, guard

RELAXED, NORMAL, BRUTAL = Challenge


@pytest.mark.parametrize(
    ("challenge", "move", "our_shot", "their_shot"),
    [
        (RELAXED, ["D8+1"], ["2D10+1", "D6"], ["D6", "2D6"]),
        (NORMAL, ["D8"], ["2D10", "D6"], ["D6", "2D6"]),
        (BRUTAL, ["D8"], ["2D10", "D6"], ["D6+1", "2D6"]),
    ],
)
def test_a_level_adds_one_to_one_side_and_never_to_a_defence(challenge, move, our_shot, their_shot):
    t = Table(agent(RONIN, 10, 20), guard(10, 10))
    set_challenge(t.world, challenge)
    t.do(Move(t.a, 8, at(10, 19)), 8)
    assert t.rolls() == move
    t.do(RangedAttack(t.a, 10, t["guard"]), 10, 10, 6)
    assert t.rolls() == our_shot
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 6, 6, 6)
    assert t.rolls() == their_shot


def test_only_brutal_adds_a_model_to_each_group_and_normal_adds_nothing_at_all():
    tiled = open_mission("data-theft")
    assert [group_on(set_up(tiled, challenge=each), 1).count for each in Challenge] == [2, 2, 3]
    before = (world := set_up(tiled)).snapshot()
    set_challenge(world, NORMAL)
    assert world.snapshot() == before


def test_a_campaign_passes_its_level_to_the_table():
    terms = MissionTerms("data-theft", 0, (CrewMember("Kit", RONIN),), challenge=BRUTAL)
    world = set_up(open_mission(terms.mission), campaign_bridge.squad_of(terms))
    assert challenge_of(campaign_bridge.crewed_match(world, terms).world) is BRUTAL


def test_the_flag_is_normal_by_default_and_is_refused_where_it_would_do_nothing(capsys):
    def digest(*flags):
        assert main(["simulate", "data-theft", "--games", "1", "--bot", "rush", "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)["digest"]

    assert digest() == digest("--challenge", "normal") != digest("--challenge", "Relaxed")
    for command in ("simulate", "play"):
        assert main([command, "dive-1", "--challenge", "brutal"]) == 2
        assert "needs a mission or a campaign" in capsys.readouterr().err


def test_an_option_of_one_mode_is_taken_there_and_refused_elsewhere(capsys):
    assert main(["simulate", "neon-crossing", "--bot", "easy", "--games", "1"]) == 0
    assert "Games by the easy bot" in capsys.readouterr().out
    for name, option, needs in (
        ("data-theft", "--bot easy", "a battle"),
        ("neon-crossing", "--bot rush", "a mission"),
        ("dive-1", "--booklet", "a mission"),
    ):
        assert main(["simulate", name, *option.split()]) == 2
        assert f"{option} needs {needs}, and {name} is" in capsys.readouterr().err
