"""Objectives, cargo and the two sample missions (H49-H52)."""

import pytest

from game.authoring.maps.setup import set_up
from game.content.missions import open_mission
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.commands import Begin, Hack, Interact, Move, RangedAttack, Throw
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import actors, squad, turn
from game.rules.skirmish.terms import Cap, Ending, Item, Side
from game.rules.skirmish.units.squads import Recruit, Squad
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, objective, thing

EXIT = thing("exit", 0, 0, 36, 1)


def heist(*more):
    file = named("package", "file", carried=True)
    return Table(agent(RONIN, 10, 4), agent(RAZOR, 14, 4), EXIT, file, objective("extract", target="file"), *more)


def run_out(t):
    while not t.match.over:
        t.next_turn()
    return t.ending, turn(t.world)


def test_h49_play_goes_on_until_all_are_out_and_then_it_is_a_clean_win():
    t = heist()
    t.do(Move(t.a, FREE, at(10, 1.4)))
    assert not t.match.over and t.why(Move(t.a, 6, at(10, 3))) is Why.NOT_YOURS
    t.do(Move(t.b, FREE, at(14, 1.4)))
    assert t.ending is Ending.CLEAN_WIN


def test_h49_an_agent_left_behind_spoils_the_clean_win_and_time_loses_the_mission():
    t = heist()
    t.do(Move(t.a, FREE, at(10, 1)))
    assert run_out(t) == (Ending.WIN, 6)
    assert run_out(heist()) == (Ending.OUT_OF_TIME, 6)


def test_h49_the_mission_is_lost_when_every_agent_is_down():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    t.wound(t.a, 3)
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 4, 1)
    assert t.ending is Ending.WIPED_OUT


def test_h49_an_exit_may_open_late():
    t = Table(agent(RONIN, 10, 4), thing("exit", 0, 0, 36, 1, opens_on_turn=2), objective("escape"))
    t.do(Move(t.a, FREE, at(10, 1)))
    t.next_turn()
    assert not t.match.over
    t.do(Move(t.a, FREE, at(11, 1)))
    assert t.ending is Ending.CLEAN_WIN


def test_h49_steps_come_in_order():
    steps = objective("eliminate", "first", target="guard"), objective("interact", target="lever", after="first")
    t = Table(agent(SPLICER, 10, 10), guard(20, 10), named("", "lever", 10, 11), *steps)
    assert t.why(Interact(t.a, 6, t["lever"])) is Why.FIRST
    t.do(RangedAttack(t.a, 6, t["guard"]), 4, 1)
    t.do(Interact(t.a, 8, t["lever"]), 4)
    assert t.ending is Ending.CLEAN_WIN


def test_a_deadline_loses_the_mission_unless_the_step_is_optional():
    pieces = agent(RONIN, 10, 10), guard(30, 30), objective("survive", turn=4)
    assert run_out(Table(*pieces, objective("eliminate", target="guard", turn=2))) == (Ending.OBJECTIVE_FAILED, 2)
    late = objective("eliminate", target="guard", turn=2, optional=True)
    assert run_out(Table(*pieces, late)) == (Ending.CLEAN_WIN, 4)


def test_a_zone_is_held_by_an_agent_with_no_hsec_in_it():
    t = Table(
        agent(RONIN, 10, 10),
        guard(12, 12),
        named("zone", "yard", 8, 8, 5, 5),
        objective("hold", target="yard", for_=2),
    )
    t.next_turn()
    t.place(t["guard"], 20, 20)
    assert run_out(t) == (Ending.CLEAN_WIN, 3)


def test_a_target_takes_its_wounds_and_one_that_is_protected_must_stand():
    t = Table(
        agent(SPLICER, 10, 10),
        named("target", "van", 20, 9, 2, 2, tier=2, wounds=2),
        objective("destroy", target="van"),
    )
    t.do(RangedAttack(t.a, 6, t["van"]), 4, 3)
    assert t.rolls() == ["D6", "D8"] and not t.match.over
    t.do(RangedAttack(t.a, 8, t["van"]), 4, 3)
    assert t.ending is Ending.CLEAN_WIN
    pieces = (
        agent(RONIN, 3, 33),
        guard(20, 10),
        named("target", "van", 24, 9, 2, 2),
        objective("protect", target="van"),
    )
    assert run_out(Table(*pieces)) == (Ending.CLEAN_WIN, 6)
    t = Table(*pieces)
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t["van"]), 4, 1)
    assert t.ending is Ending.OBJECTIVE_FAILED


def test_a_convoy_follows_its_route_at_its_pace_to_be_delivered():
    road = thing("route", 0, 0, 0, 0, "road", ((5, 20), (11, 20), (11, 30)))
    van = named("target", "van", 4, 19, 2, 2, route="road", pace=5)
    t = Table(
        agent(RONIN, 30, 10),
        road,
        van,
        named("zone", "depot", 9, 28, 4, 4),
        objective("deliver", target="van", to="depot"),
    )
    t.next_turn()
    t.next_turn()
    assert t.where(t["van"]) == (11, 24) and run_out(t) == (Ending.CLEAN_WIN, 3)


def test_h50_picking_up_and_handing_over_are_interacts_in_contact_and_take_no_slot():
    t = Table(agent(RONIN, 10, 10, Item.FRAG, Item.NEO), agent(RAZOR, 13, 11), named("package", "file", 13, 9))
    assert t.why(Interact(t.a, 6, t["file"])) is Why.NO_CONTACT
    t.do(Move(t.a, FREE, at(13, 10)))
    t.do(Interact(t.a, 6, t["file"]), 4)
    t.do(Interact(t.a, 8, t.b), 4)
    assert t.world.get(t["file"], c.Package).carrier == t.b


def test_h50_a_door_opens_by_an_interact_and_a_locked_one_by_a_hack():
    doors = named("door", "plain", 9, 10.5, 2, 0.3), named("door", "locked", 9, 9.2, 2, 0.3, security=1)
    t = Table(agent(RONIN, 10, 10), thing("wall", 0, 10.5, 36, 0.3), *doors)
    assert t.why(Move(t.a, FREE, at(10, 12))) is Why.TOO_FAR and t.why(Interact(t.a, 6, t["locked"])) is Why.LOCKED
    t.do(Interact(t.a, 6, t["plain"]), 4)
    t.do(Hack(t.a, 8, Cap.BLACK_HAT, t["locked"]), 4)
    assert t.why(Move(t.a, FREE, at(10, 12))) is t.why(Move(t.a, FREE, at(10, 8))) is None


def test_h50_an_asset_follows_its_escort_as_far_as_its_pace_allows():
    t = Table(agent(RONIN, 10, 10), named("asset", "vip", 9, 10, pace=6))
    t.do(Interact(t.a, 6, t["vip"]), 4)
    t.do(Move(t.a, FREE, at(14, 10)))
    assert board.in_contact(t.world, t.a, t["vip"])
    t.do(Move(t.a, 8, at(18, 10)), 4)
    assert t.where(t["vip"]) == pytest.approx((15, 10), abs=0.05)


def test_h50_a_packages_pace_counts_every_carrier():
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 15, 10), named("package", "file", carried=True, pace=6))
    t.do(Move(t.a, FREE, at(14, 10)))
    t.do(Interact(t.a, 6, t.b), 4)
    assert t.why(Move(t.b, FREE, at(16.1, 10))) is Why.TOO_FAR and t.why(Move(t.b, FREE, at(16, 10))) is None


def test_h50_hsec_do_not_aim_at_an_asset_but_a_blast_can_kill_it():
    t = Table(agent(SPLICER, 10, 10, Item.FRAG), guard(30, 10), named("asset", "vip", 20, 10))
    t.hsec_phase()
    assert t.why(RangedAttack(t["guard"], 6, t["vip"])) is Why.NOT_ENEMY
    t.next_turn()
    t.do(Throw(t.a, 6, Item.FRAG, at(20, 10)), 4, 5)
    assert t.rolls() == ["D6", "D6-2"] and t.ending is Ending.ASSET_KILLED


def sample(name):
    """The sample as the booklet prints it."""
    t, printed = Table(agent(RONIN, 10, 10)), HouseRules(by_the_booklet=True)
    t.world = set_up(open_mission(name), Squad("One", (Recruit("Splicer", SPLICER),)), printed)
    t.match, (t.a,) = new_match(t.world, 0), squad(t.world)
    t.do(Begin())
    return t


def test_h51_data_theft_starts_with_the_file_and_ends_at_the_far_edge():
    t = sample("data-theft")
    assert [package.carrier for _, package in t.world.all(c.Package)] == [t.a] and t.where(t.a)[1] > 33
    t.place(t.a, 19, 3)
    t.do(Move(t.a, FREE, at(19, 1)))
    assert t.ending is Ending.CLEAN_WIN


def test_h52_the_table_is_as_the_booklet_sets_it():
    t = sample("all-in-your-head")
    guards, points = actors(t.world, Side.HSEC), [access.at for _, access in t.world.all(c.AccessPoint)]
    ((way_out, _),) = t.world.all(c.Exit)
    xs = [x for x, _ in t.world.get(way_out, c.Area).ring]
    far = sorted(x for x, y in points if y <= 1000)
    assert t.where(t["Yawan Yukori"]) == (18, 18) and [t.world.get(g, c.Trooper).tier for g in guards] == [1, 1]
    assert (min(xs) - far[0], far[1] - max(xs)) == (6000, 6000)
    assert sorted(x > 18000 for x, y in points if y > 1000) == [False, True]


@pytest.mark.parametrize(("disarms", "ending"), [(True, Ending.CLEAN_WIN), (False, Ending.IMPLANT_FIRED)])
def test_h52_guards_down_bomb_overloaded_and_yukori_out(disarms, ending):
    t = sample("all-in-your-head")
    yukori, (first, second) = t["Yawan Yukori"], actors(t.world, Side.HSEC)
    t.place(t.a, 18, 19)
    assert t.why(Hack(t.a, 10, Cap.OVERLOAD, yukori)) is Why.FIRST
    t.do(RangedAttack(t.a, 6, first), 6, 1)
    t.do(RangedAttack(t.a, 8, second), 6, 1)
    t.world.put(t.a, c.Pool())
    t.do(Hack(t.a, 10, Cap.OVERLOAD, yukori), 1, 6 if disarms else 5)
    assert t.rolls() == ["2D10-2"]
    t.do(Interact(t.a, 6, yukori), 4)
    t.place(t.a, 18, 2.2)
    t.place(yukori, 17.5, 3.1)
    t.do(Move(t.a, FREE, at(18, 1)))
    assert t.ending is ending
