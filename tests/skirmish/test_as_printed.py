"""Cases where two of the booklet's rules meet, each settled by its text."""

from fractions import Fraction

import pytest

from game.rules.skirmish import components as c
from game.rules.skirmish.commands import (
    Decline,
    EndActivation,
    Hack,
    ModelActivation,
    Move,
    OrderDrone,
    Pilot,
    RaiseShield,
    RangedAttack,
    SquadLink,
    StartCap,
    Throw,
    UseItem,
)
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.forecast import Forecaster, forecast
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Cap, HardPoint, Item, Side
from game.rules.skirmish.units.waves import group_on
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, thing


def stunned(*gear):
    t = Table(agent(SPLICER, 10, 10, Item.FLASH_BANG, *gear), guard(20, 10, 1, "drone"), guard(30, 10, name="far"))
    t.do(Throw(t.a, 6, Item.FLASH_BANG, at(20, 10)), 4, 1)
    assert t.world.has(t["guard"], c.Sidelined)
    return t


def test_h35_banks_removes_a_stunned_drone():
    t = stunned(Item.BANKS)
    t.do(UseItem(t.a, 8, Item.BANKS, t["guard"]), 4, 5, 1)
    assert t.where(t["guard"]) is None


def test_h35_pkd_takes_a_stunned_drone_for_good():
    t = stunned(Item.PKD)
    t.do(UseItem(t.a, 8, Item.PKD, t["guard"]), 4, 5, 1)
    t.do(EndActivation(t["guard"]))
    assert side(t.world, t["guard"]) is Side.AGENTS


def test_h21_a_stunned_drone_obeys_a_hijack_and_still_loses_its_own_turn():
    t = stunned()
    t.do(Hack(t.a, 8, Cap.HIJACK, t["guard"]), 5, 1)
    assert t.match.prompt == ModelActivation(t["guard"]) and t.dice(t["guard"]) == (6,)
    t.do(EndActivation(t["guard"]))
    t.hsec_phase()
    assert t.match.prompt == ModelActivation(t["far"])


def test_h26_the_shields_roll_is_a_defence_roll_and_takes_its_modifiers():
    t = Table(agent(RONIN, 10, 10), named("enemy_agent", "rival", 20, 10, protocol="ronin", gear="smart-ammo"))
    t.do(RaiseShield(t.a, 6, at(20, 10)), 4, 1)
    t.hsec_phase()
    t.do(StartCap(t["rival"], 6, Cap.TARGET_SYSTEM), 4, 1)
    t.do(RangedAttack(t["rival"], 10, t.a), 9, 9, 6)
    assert t.rolls() == ["2D10+2", "D10-2"]


def with_a_drone(x, y, *things, gear=()):
    team = agent(SPLICER, 10, 14, drone=(HardPoint.MAGIC_BAG,) * 2), agent(RONIN, 10, 20, *gear)
    t = Table(*team, *things)
    t.drone = t["splicer's drone"]
    t.do(Pilot(t.a, 6, t.drone), 4, 1)
    t.place(t.drone, x, y)
    return t


def test_h39_an_agents_drone_does_not_block_a_gap():
    t = with_a_drone(20, 10, guard(20, 8), thing("wall", 0, 9.8, 19.4, 0.4), thing("wall", 20.6, 9.8, 15.4, 0.4))
    t.hsec_phase()
    assert t.why(Move(t["guard"], FREE, at(20, 11.5))) is None
    assert t.why(Move(t["guard"], FREE, at(20, 10.2))) is Why.NO_ROOM


def test_h39_an_agents_drone_does_not_stop_a_guard_shooting():
    t = with_a_drone(20, 11, guard(20, 10))
    t.hsec_phase()
    assert t.why(RangedAttack(t["guard"], 6, t.a)) is None


def test_h36_an_agents_drone_defends_against_a_flash_bang_and_is_stunned_for_the_phase():
    t = with_a_drone(20, 20, gear=[Item.FLASH_BANG])
    t.do(SquadLink(t.a, 8, t.b), 4)
    t.do(Throw(t.b, 8, Item.FLASH_BANG, at(20, 20)), 4, 4, 3)
    assert t.rolls() == ["2D8", "D8"]
    t.world.put(t.drone, c.Link(t.a))
    assert t.why(OrderDrone(t.a, 10, t.drone)) is Why.ALLY_STUNNED
    t.next_turn()
    assert t.why(OrderDrone(t.a, 10, t.drone)) is None


@pytest.mark.parametrize(
    ("die", "wounds", "kept"), [(10, 1, False), (8, 1, True), (8, 2, False), (6, 2, True), (6, 3, False)]
)
def test_h8_a_held_overwatch_goes_with_the_die_that_a_wound_takes(die, wounds, kept):
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    t.do(StartCap(t.a, die, Cap.OVERWATCH), 4)
    t.wound(t.a, wounds - 1)
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a))
    t.do(Decline(), 6, 1)
    assert t.wounds(t.a) == wounds and t.world.has(t.a, c.Watching) is kept


@pytest.mark.parametrize("drug", [Item.HYPER_SPACE, Item.NEO])
def test_h37_no_stimulant_works_in_a_crash_turn(drug):
    t = Table(agent(RAZOR, 10, 10, Item.HYPER_SPACE, drug))
    t.do(UseItem(t.a, 6, Item.HYPER_SPACE, t.a), 4)
    t.next_turn()
    assert t.dice(t.a) == (6,) and t.why(UseItem(t.a, 6, drug, t.a)) is not None
    t.next_turn()
    assert t.why(UseItem(t.a, 6, drug, t.a)) is None


@pytest.mark.parametrize(
    ("waves", "expected"),
    [
        (None, [(2, 1), (3, 1), (2, 2), (3, 2), (2, 3), (3, 3), (2, 3), None]),
        ("1d6, 2d6, none, 1d8, 2d10", [(1, 1), (2, 1), None, (1, 2), (2, 3), (1, 2), (2, 3), None]),
    ],
)
def test_h5_eight_turns_can_be_chosen_and_repeat_the_last_two_waves(waves, expected):
    t = Table(agent(RONIN, 10, 10), waves=waves, rules=HouseRules(eight_turns=True))
    groups = [group_on(t.world, turn) for turn in range(1, t.world.get(c.MISSION, c.Mission).turns + 1)]
    assert [group and (group.size, group.tier) for group in groups] == expected


@pytest.mark.parametrize(("agents", "models"), [(4, 2), (5, 3), (6, 5), (8, 9)])
def test_h47_by_default_each_agent_past_the_fifth_adds_two_models_to_each_group(agents, models):
    t = Table(*(agent(RONIN, 2 + 2 * k, 30) for k in range(agents)), waves=None)
    assert group_on(t.world, 1).size == models


def under_overwatch(*things):
    """The rival Ronin holds a D10, so it shoots on two D10s at +1: 24 in 25 hit."""
    t = Table(agent(SPLICER, 10, 10), named("enemy_agent", "rival", 20, 10, protocol="ronin", gear="frag"), *things)
    t.world.put(t["rival"], c.Watching(10))
    return t


def test_h29_an_attacks_odds_count_the_overwatch_that_comes_first():
    t = under_overwatch()
    t.wound(t.a, 2)
    t.world.put(t.a, c.Wounds(3, 2))
    odds, killed = forecast(t.match, RangedAttack(t.a, 6, t["rival"])), Fraction(24, 25) / 2
    assert odds.success == (1 - killed) / 2
    assert odds.harm == {t["rival"]: (1 - killed) / 2 / 4}
    assert odds.overwatch == {t.a: killed}
    assert [chance for _, chance in odds.tests] == [Fraction(1, 2), Fraction(3, 4)]


def test_h29_a_moves_odds_count_the_overwatch_only_where_it_is_seen():
    t = under_overwatch(thing("wall", 12, 0, 0.4, 11.5))
    odds = Forecaster(t.match)
    assert odds.of(Move(t.a, FREE, at(10, 7))).overwatch == {}
    # It fires as the agent comes round the wall, which is still an obstruction: 21 in 25 hit.
    assert odds.of(Move(t.a, FREE, at(11, 13.5))).overwatch == {t.a: Fraction(21, 25) / 2}
