"""Take a Hit (C40-C42). The Controller's die counts the options in the order of the rule."""

import pytest

from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.firefight.events import Befell, Rolled
from game.rules.skirmish.firefight.terms import HitResult
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Cap, Ending, Item
from tests.skirmish.table import RONIN, SPLICER, Table, agent, at, guard, named

ON = HouseRules(firefight_moves=True)
# With one harm: 6, 7 and 10.
LOW = (3, 2)
MIDDLING = (3, 3)
HIGH = (5, 4)


def under_fire(*more, items=(), wounds=0, rules=ON):
    t = Table(agent(SPLICER, 14, 20, *items), agent(RONIN, 30, 33), guard(14, 10, 3), *more, rules=rules)
    t.wound(t.a, wounds)
    t.guard = t["guard"]
    return t


def hit(t, *faces, times=1):
    """The agent is wounded, the phase ends, and `faces` are rolled."""
    t.hsec_phase()
    for _ in range(times):
        t.do(do.RangedAttack(t.guard, 10, t.a), 10, 1)
    t.do(do.EndActivation(t.guard), *faces)
    return [event.mishap for event in t.seen(Befell)]


def test_c42_one_roll_for_each_agent_adds_the_wounds_of_that_phase():
    t = under_fire(wounds=1)
    hit(t, 2, 2, 1, times=2)
    assert [(roll.agent, roll.check.modifier) for roll in t.seen(Rolled)] == [(t.a, 2)]
    t.next_turn()
    assert t.seen(Rolled) == []


def test_c42_there_is_no_roll_without_the_house_rule():
    t = under_fire(rules=None)
    assert (hit(t), t.wounds(t.a)) == ([], 1)


def test_c42_harmless_incidental_fire_still_calls_for_the_roll_but_there_is_no_trade():
    t = under_fire()
    t.do(do.BraveTheHeat(t.a, 8), 6, 6)
    t.do(do.Decline())
    t.hsec_phase()
    t.do(do.RangedAttack(t.guard, 10, t.a), 10, 1, 6)
    t.do(do.EndActivation(t.guard), 3, 3)
    assert ([roll.check.modifier for roll in t.seen(Rolled)], t.seen(Befell)) == ([0], [])


@pytest.mark.parametrize(
    ("faces", "wounds", "mishaps"), [((3,), 1, []), ((4, 1), 0, [HitResult.GRAZE, HitResult.FOOTING])]
)
def test_c40_c42_on_a_miss_the_controller_trades_a_wound_for_a_minor_result_on_a_four(faces, wounds, mishaps):
    t = under_fire()
    assert (hit(t, *LOW, *faces), t.wounds(t.a)) == (mishaps, wounds)


def test_c40_ten_puts_the_agent_out_of_action_for_one_activation():
    t = under_fire()
    assert hit(t, *HIGH, 1) == [HitResult.OUT_OF_ACTION]
    assert t.why(do.Move(t.a, FREE, at(14, 21))) is Why.SIDELINED
    t.next_turn()
    assert t.why(do.Move(t.a, FREE, at(14, 21))) is None


@pytest.mark.parametrize(("before", "where"), [(0, (14, 20)), (2, None)])
def test_c40_ten_can_add_a_wound_which_can_kill(before, where):
    t = under_fire(wounds=before)
    assert (hit(t, *HIGH, 2), t.wounds(t.a), t.where(t.a)) == ([HitResult.HARD_HIT], before + 2, where)


def test_c40_ten_can_bring_two_different_minor_results():
    t = under_fire()
    assert hit(t, *HIGH, 3, 2) == [HitResult.RATTLED, HitResult.FOOTING]


@pytest.mark.parametrize(("faces", "where"), [((*LOW, 4, 1), (14, 20)), ((*LOW, 3), None), (MIDDLING, None)])
def test_c42_an_agent_on_four_wounds_is_not_targeted_and_dies_only_after_the_roll(faces, where):
    t = under_fire(wounds=3)
    t.hsec_phase()
    t.do(do.RangedAttack(t.guard, 10, t.a), 10, 1)
    assert (t.where(t.a), t.why(do.RangedAttack(t.guard, 10, t.a))) == ((14, 20), Why.NOT_ENEMY)
    t.do(do.EndActivation(t.guard), *faces)
    assert t.where(t.a) == where


def test_c42_the_last_agent_dying_of_the_roll_ends_the_mission():
    t = Table(agent(SPLICER, 14, 20), guard(14, 10, 3), rules=ON)
    t.wound(t.a, 3)
    t.guard = t["guard"]
    hit(t, *MIDDLING)
    assert t.ending is Ending.WIPED_OUT


def test_c41_lost_footing_takes_one_turns_free_move():
    t = under_fire()
    assert hit(t, *MIDDLING, 1) == [HitResult.FOOTING]
    assert t.why(do.Move(t.a, FREE, at(14, 21))) is Why.NO_FREE_MOVE
    t.next_turn()
    assert t.why(do.Move(t.a, FREE, at(14, 21))) is None


def test_c41_lost_grip_drops_the_objective_before_any_item():
    t = under_fire(named("package", "file", carried=True), items=[Item.SMOKE])
    assert hit(t, *MIDDLING, 2) == [HitResult.GRIP]
    assert (t.where(t["file"]), list(t.items(t.a))) == ((14, 20), [Item.SMOKE])
    t.do(do.Interact(t.a, 8, t["file"]), 4)
    assert t.world.get(t["file"], c.Package).carrier == t.a


def test_c41_a_dropped_item_can_be_picked_up_and_a_wrecked_one_cannot():
    dropped, wrecked = (under_fire(items=(Item.SMOKE, Item.NEO)) for _ in range(2))
    assert (hit(dropped, *MIDDLING, 2, 2), dropped.items(dropped.a)) == ([HitResult.GRIP], (Item.SMOKE,))
    dropped.do(do.Interact(dropped.a, 8, dropped["Neo"]), 4)
    assert dropped.items(dropped.a) == (Item.SMOKE, Item.NEO)
    assert (hit(wrecked, *MIDDLING, 3, 1), wrecked.items(wrecked.a)) == ([HitResult.WRECKED], (Item.NEO,))
    assert wrecked.world.all(c.Pickup) == []


def test_c41_losing_track_ends_an_escort():
    t = under_fire(named("asset", "vip", 15, 20))
    t.do(do.Interact(t.a, 8, t["vip"]), 4)
    assert (hit(t, *MIDDLING, 2), t.world.get(t["vip"], c.Asset).escort) == ([HitResult.TRACK], None)


def test_c41_losing_track_ends_an_overwatch():
    t = under_fire()
    t.do(do.StartCap(t.a, 8, Cap.OVERWATCH), 4)
    t.hsec_phase()
    t.do(do.RangedAttack(t.guard, 10, t.a))
    t.do(do.Decline(), 10, 1)
    t.do(do.EndActivation(t.guard), *MIDDLING, 2)
    assert not t.world.has(t.a, c.Watching)


def test_c41_missing_something_costs_one_on_the_next_action_roll_only():
    t = under_fire()
    assert hit(t, *MIDDLING, 2) == [HitResult.RATTLED]
    t.do(do.RangedAttack(t.a, 8, t.guard), 1)
    assert t.rolls() == ["D8-1"]
    t.do(do.RangedAttack(t.a, 6, t.guard), 1)
    assert t.rolls() == ["D6"]


def test_c41_a_firefight_move_is_an_action_roll_too():
    t = under_fire()
    hit(t, *MIDDLING, 2)
    t.do(do.BraveTheHeat(t.a, 8), 4, 3)
    assert t.seen(Rolled)[0].check.modifier == -1
    t.do(do.RangedAttack(t.a, 6, t.guard), 1)
    assert t.rolls() == ["D6"]
