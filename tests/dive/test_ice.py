"""ICE, the neural link and the skills (D21-D29)."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game.engine.odds import outcomes
from game.rules.contracts.dive import Skill
from game.rules.dive.ending import JackOut
from game.rules.dive.events import Ended
from game.rules.dive.ice import FacingIce, Fight, Race, arrival_chance
from game.rules.dive.moving import Crack, Move
from game.rules.dive.start import JackIn
from game.rules.dive.state import change
from game.rules.dive.terms import Cell, Ending, Kind, Why
from game.ui.modes.dive.hud.preview import ice_risk
from tests.dive.rig import Rig


def ice_at(distance, then="I, I, I, I", **terms):
    """ICE has just appeared at the end of a straight line."""
    return Rig("I, " * (distance - 1) + f"I ICE 3, {then}", **terms).east(distance)


def places(rig):
    return [ice.at.x for ice in rig.dive.ice]


def test_d21_ice_appears_on_its_tile_and_moves_1d3_a_cycle_toward_the_jackpoint():
    rig = ice_at(8).do(Race())
    assert places(rig) == [8]
    assert [places(rig.go(x, 0, face)) for x, face in ((9, 1), (10, 2), (11, 3))] == [[7], [5], [2]]
    rig.match.submit(Move(Cell(12, 0)))
    rig.match.advance()
    rig.match.advance()
    assert rig.match.stack[-1].dice() == (3,)


def test_d22_ice_passes_a_firewall_freely():
    rig = Rig("X firewall 9, X, X, X, X ICE 3, I").go(1, 0).go(0, 1).go(1, 1).go(2, 1).go(2, 0).do(Race())
    assert rig.go(3, 0, 1).dive.ice[0].at == (1, 0) and rig.dive.net.blocks(Cell(1, 0))


@pytest.mark.parametrize(("link", "wounds"), [(False, 0), (True, 1)])
def test_d23_ice_at_the_jackpoint_destroys_the_netcat_and_hurts_through_a_link(link, wounds):
    result = ice_at(2, neural_link=link).do(Race()).go(3, 0, 3).result()
    assert (result.won, result.netcat_lost, result.wounds) == (False, True, wounds)


def test_d24_a_skill_is_picked_from_those_on_offer_and_comes_back_with_the_result():
    rig = Rig("I", offers=(False, (Skill.FREEZE, Skill.CUTOUT)))
    assert rig.why(JackIn()) is Why.PICK_A_SKILL and rig.why(JackIn(skill=Skill.BREAKER)) is Why.NO_SUCH_SKILL
    assert rig.do(JackIn(skill=Skill.CUTOUT)).do(JackOut()).result().skills == (Skill.CUTOUT,)


def test_d25_ice_rolls_for_each_cycle_of_a_firewall_a_spike_and_a_fight():
    rig = ice_at(20, "I firewall 2, I spike 2, I ICE 3, I", cycles=60).do(Race())
    assert places(rig.go(21, 0, 1)) == [19]
    assert places(rig.go(21, 0, 1, 1)) == [17]
    assert places(rig.go(22, 0, 1, 1, 1)) == [14]
    assert places(rig.go(23, 0, 1).do(Fight(), 1, 1, 1)) == [10]


def test_d25_each_token_rolls_its_own_die_and_ignores_the_hacker():
    rig = ice_at(8, "I ICE 3, I").do(Race()).go(9, 0, 1).do(Race())
    assert places(rig.go(8, 0, 1, 3)) == [6, 6] and rig.dive.ending is None


def test_d25_the_arrival_ends_the_dive_before_the_move_does():
    rig = ice_at(2, "I, X core 4").do(Race()).go(3, 0, 2)
    assert rig.dive.ending is Ending.ICE_ARRIVED and Cell(3, 0) not in rig.dive.net.tiles


def test_d14_ice_does_not_move_while_the_core_is_cracked():
    result = ice_at(2, "X core 4").do(Race()).go(3, 0, 1).do(Crack()).result()
    assert result.won and not result.netcat_lost


def test_d26_a_fight_costs_the_rating_and_destroys_the_ice_unmoved():
    rig = ice_at(1)
    assert isinstance(rig.match.prompt, FacingIce) and rig.why(Move(Cell(2, 0))) is Why.NOT_NOW
    assert rig.do(Fight()).left == 16 and rig.east(1).dive.ice == ()


def test_d26_a_race_is_free_and_is_open_when_a_fight_is_not():
    rig = ice_at(1, cycles=4)
    assert rig.why(Fight()) is Why.TOO_DEAR and rig.do(Race()).left == 3


@pytest.mark.parametrize(("security", "count"), list(enumerate((0, 1, 1, 2))))
def test_d27_ice_is_in_the_pile_of_the_core(security, count):
    dive = Rig(security=security).dive
    assert [sum(tile.kind is Kind.ICE for tile in each) for each in (dive.upper, dive.lower)] == [0, count]


@pytest.mark.parametrize(("steps", "chance"), [(1, 0), (2, Fraction(1, 3)), (3, Fraction(23, 27))])
def test_d27_the_risk_that_is_shown_is_the_risk_that_is_run(steps, chance):
    rig = ice_at(5).do(Race())
    arrivals = (o for o in outcomes(rig.match, Move(Cell(5 - steps, 0))) if Ended(Ending.ICE_ARRIVED) in o.events)
    assert ice_risk(rig.dive, steps) == sum(outcome.chance for outcome in arrivals) == chance


@pytest.mark.parametrize("distances", [(3,), (7,), (4, 6), (5, 5)])
@pytest.mark.parametrize(("cycles", "frozen"), [(1, 0), (3, 0), (3, 1), (2, 2)])
def test_the_ice_formula_agrees_with_playing_out_every_roll(distances, cycles, frozen):
    rig = ice_at(8).do(Race())
    (token,) = rig.dive.ice
    change(rig.match.world, ice=tuple(replace(token, at=Cell(x, 0)) for x in distances), frozen=frozen)
    ways = outcomes(rig.match, Move(Cell(8 - cycles, 0)))
    walked = sum(way.chance for way in ways if Ended(Ending.ICE_ARRIVED) in way.events)
    assert arrival_chance(distances, cycles, frozen) == walked


def test_d28_a_link_is_chosen_before_the_dive_for_two_cycles():
    assert [Rig("I", offers=(True,)).do(JackIn(link)).left for link in (False, True)] == [20, 22]
    assert Rig("I", offers=(False, (Skill.FREEZE,))).why(JackIn(True, Skill.FREEZE)) is Why.NO_LINK


@pytest.mark.parametrize(("security", "wounds"), list(enumerate((1, 1, 1, 2))))
def test_d28_any_failure_on_a_link_while_ice_runs_is_an_arrival(security, wounds):
    jacked_out = ice_at(9, neural_link=True, security=security).do(Race()).do(JackOut())
    timed_out = ice_at(9, neural_link=True, security=security, cycles=8).do(Race()).go(10, 0, 1)
    assert timed_out.dive.ending is Ending.OUT_OF_CYCLES
    assert {(each.netcat_lost, each.wounds) for each in (jacked_out.result(), timed_out.result())} == {
        (True, wounds)
    }


def test_d28_no_harm_comes_without_a_link_or_without_running_ice():
    safe = (
        ice_at(9).do(Race()).do(JackOut()),
        ice_at(9, neural_link=True).do(JackOut()),
        ice_at(9, neural_link=True).do(Fight()).do(JackOut()),
        ice_at(9, "X core 4", neural_link=True).do(Race()).go(10, 0, 1).do(Crack()),
    )
    assert [(result.netcat_lost, result.wounds) for result in map(Rig.result, safe)] == [(False, 0)] * 4


def test_d29_breaker_takes_two_off_a_fight():
    assert ice_at(1, skills=(Skill.BREAKER,)).do(Fight()).left == 18


def test_d29_freeze_holds_all_ice_for_three_cycles_once():
    assert ice_at(1).why(Race(freeze=True)) is Why.NO_FREEZE
    rig = ice_at(8, "I ICE 3, I, I, I, I ICE 3", skills=(Skill.FREEZE,)).do(Race()).go(9, 0, 1)
    assert places(rig.do(Race(freeze=True)).east(3)) == [7, 9]
    assert places(rig.go(13, 0, 1, 2)) == [6, 7, 13] and rig.why(Race(freeze=True)) is Why.NO_FREEZE


@pytest.mark.parametrize(("security", "wounds"), [(1, 0), (3, 1)])
def test_d29_cutout_saves_a_wound_but_not_the_netcat(security, wounds):
    result = ice_at(1, neural_link=True, security=security, skills=(Skill.CUTOUT,)).do(Race()).go(2, 0, 1).result()
    assert (result.netcat_lost, result.wounds) == (True, wounds)
