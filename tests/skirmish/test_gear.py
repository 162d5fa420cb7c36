"""Gear and agent drones (H33-H42)."""

import pytest

from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish import events as e
from game.rules.skirmish.commands import (
    AgentPhase,
    DroneControl,
    EndActivation,
    Interact,
    MeleeAttack,
    Move,
    OrderDrone,
    Pilot,
    RangedAttack,
    StartCap,
    Throw,
    UseItem,
)
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import drone_of, turn
from game.rules.skirmish.terms import Cap, HardPoint, Item
from game.rules.skirmish.units.squads import Fitting, Recruit
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named, thing

GUNS = (HardPoint.GUN,) * 2
BAGS = (HardPoint.MAGIC_BAG,) * 2


def test_h33_two_slots_and_a_drone_takes_both():
    assert Recruit("A", RONIN, (Item.FRAG, Item.NEO)).fault() is None
    assert "2 slots" in Recruit("A", RONIN, (Item.FRAG,) * 3).fault()
    assert "takes both" in Recruit("A", RONIN, (Item.FRAG,), Fitting(GUNS)).fault()


def test_h33_a_failed_use_keeps_the_item_and_an_emptied_slot_takes_a_find():
    t = Table(agent(RONIN, 10, 10, Item.NEO, Item.FRAG), named("pickup", "find", 11, 10, item="emp"))
    assert t.why(Interact(t.a, 6, t["find"])) is Why.NO_SLOT
    t.do(UseItem(t.a, 6, Item.NEO, t.a), 3)
    assert t.items(t.a) == (Item.NEO, Item.FRAG)
    t.do(UseItem(t.a, 8, Item.NEO, t.a), 4)
    t.do(Interact(t.a, 10, t["find"]), 4)
    assert t.items(t.a) == (Item.FRAG, Item.EMP) and t.where(t["find"]) is None


def test_h34_ammo_helps_shots_but_not_grenades_and_never_runs_out():
    t = Table(agent(SPLICER, 10, 10, Item.SMART_AMMO, Item.FRAG), guard(20, 10))
    for die in (6, 8):
        t.do(RangedAttack(t.a, die, t["guard"]), 3, 5)
        assert t.rolls() == [f"D{die}+1", "D6-1"]
    t.do(Throw(t.a, 10, Item.FRAG, at(20, 10)), 4, 6)
    assert t.rolls() == ["D10", "D6-2"]


def test_h34_the_blade_takes_two_off_the_defence():
    t = Table(agent(SPLICER, 10, 10, Item.MONO_BLADE), guard(11, 10))
    t.do(MeleeAttack(t.a, 6, t["guard"]), 4, 6)
    assert t.rolls() == ["D6", "D6-2"] and t.items(t.a) == (Item.MONO_BLADE,)


@pytest.mark.parametrize(("faces", "done"), [((5, 5), 0), ((1, 6), 1)])
def test_h35_a_macro_rolls_two_d10s_against_security_and_is_gone_either_way(faces, done):
    t = Table(agent(RONIN, 10, 10, Item.GIBSON), named("terminal", "desk", 11, 10, security=2))
    t.do(UseItem(t.a, 6, Item.GIBSON, t["desk"]), 4, *faces)
    assert t.rolls() == ["D6", "2D10-2"] and t.items(t.a) == () and t.dice(t.a) == (8, 10)
    assert t.world.get(t["desk"], c.Terminal).done == done


def test_h35_banks_removes_and_pkd_keeps():
    t = Table(
        agent(RONIN, 10, 10, Item.BANKS, Item.PKD), guard(20, 10, body="drone"), guard(20, 14, 1, "cyborg", "borg")
    )
    t.do(UseItem(t.a, 6, Item.BANKS, t["guard"]), 4, 5, 1)
    t.do(UseItem(t.a, 8, Item.PKD, t["borg"]), 4, 5, 1)
    t.do(EndActivation(t["borg"]))
    t.next_turn()
    assert t.where(t["guard"]) is None and t.why(Move(t["borg"], FREE, at(18, 14))) is None


def test_h35_a_williams_link_cannot_be_cut():
    t = Table(agent(RONIN, 10, 10, Item.WILLIAMS), agent(RAZOR, 20, 20, drone=GUNS))
    t.do(UseItem(t.a, 6, Item.WILLIAMS, drone := drone_of(t.world, t.b)), 4, 4, 1)
    t.do(StartCap(t.a, 8, Cap.OVERWATCH), 1)
    assert t.why(OrderDrone(t.a, 10, drone)) is None


def test_h36_a_missed_grenade_is_spent_and_does_nothing():
    t = Table(agent(SPLICER, 10, 10, Item.FRAG), guard(20, 10))
    t.do(Throw(t.a, 6, Item.FRAG, at(20, 10)), 3)
    assert t.items(t.a) == () and t.wounds(t["guard"]) == 0


def test_h36_the_template_is_five_inches_hits_friends_and_is_stopped_by_walls():
    models = guard(23, 10, name="touched"), guard(20, 13.01, name="clear"), guard(20, 8, name="shielded")
    t = Table(agent(SPLICER, 10, 10, Item.FRAG), agent(SPLICER, 18, 11), *models, thing("wall", 19, 8.8, 2, 0.3))
    t.do(Throw(t.a, 6, Item.FRAG, at(20, 10)), 4, 5, 5)
    assert {wounded.model for wounded in t.seen(e.Wounded)} == {t.b, t["touched"]}


def test_h36_the_aim_needs_sight_and_range_and_cover_is_judged_from_the_centre():
    things = thing("obstruction", 14, 9, 1, 2), thing("hard_cover", 20.8, 9, 0.4, 2), thing("wall", 5, 14, 10, 1)
    t = Table(agent(SPLICER, 10, 10, Item.FRAG, Item.SMOKE), guard(22, 10), *things)
    assert t.why(Throw(t.a, 10, Item.FRAG, at(28.6, 10))) is Why.OUT_OF_RANGE
    assert t.why(Throw(t.a, 10, Item.FRAG, at(10, 17))) is Why.POINT_UNSEEN
    t.do(Throw(t.a, 10, Item.FRAG, at(20, 10)), 6, 4)
    assert t.rolls() == ["D10-2", "D6"] and t.wounds(t["guard"]) == 0
    t.do(Throw(t.a, 8, Item.SMOKE, at(20, 10)), 4)
    assert t.rolls() == ["D8"]


@pytest.mark.parametrize(
    ("grenade", "build", "defence"),
    [
        (Item.FRAG, "human", ["D6-2"]),
        (Item.FRAG, "cyborg", ["D6-2"]),
        (Item.FRAG, "drone", ["D6"]),
        (Item.EMP, "human", []),
        (Item.EMP, "cyborg", ["D6-2"]),
        (Item.EMP, "drone", ["D6-2"]),
    ],
)
def test_h36_frag_and_emp_by_body(grenade, build, defence):
    t = Table(agent(SPLICER, 10, 10, grenade), guard(20, 10, body=build))
    t.do(Throw(t.a, 6, grenade, at(20, 10)), 4, *[1] * len(defence))
    assert t.rolls()[1:] == defence and t.wounds(t["guard"]) == len(defence)


def test_h36_a_flash_bang_takes_the_next_turn_but_not_the_defence():
    t = Table(agent(SPLICER, 10, 10, Item.FLASH_BANG), agent(SPLICER, 20, 12), guard(20, 10))
    t.do(Throw(t.a, 6, Item.FLASH_BANG, at(20, 10)), 4, 3, 3)
    assert t.wounds(t["guard"]) == 0 and t.why(Move(t.b, FREE, at(20, 14))) is Why.SIDELINED
    t.do(RangedAttack(t.a, 8, t["guard"]), 4, 4)
    t.hsec_phase()
    assert turn(t.world) == 2 and t.why(Move(t.b, FREE, at(20, 14))) is None


@pytest.mark.parametrize("cloud", [10, 15, 20])
def test_h36_smoke_blocks_out_of_through_and_into_for_this_turn_and_the_next(cloud):
    t = Table(agent(SPLICER, 10, 10, Item.SMOKE), guard(20, 10))
    t.do(Throw(t.a, 6, Item.SMOKE, at(cloud, 10)), 4)
    for why in (Why.NO_SIGHT, Why.NO_SIGHT, None):
        assert t.why(RangedAttack(t.a, 8, t["guard"])) is why
        t.next_turn()


def test_h37_hyper_space_works_on_the_last_die_despite_wounds_and_then_crashes():
    t = Table(agent(RONIN, 10, 10, Item.HYPER_SPACE))
    t.wound(t.a, 2)
    t.do(UseItem(t.a, 6, Item.HYPER_SPACE, t.a), 4)
    assert t.dice(t.a) == (8, 8, 8)
    t.wound(t.a, 3)
    t.next_turn()
    assert t.dice(t.a) == ()


def test_h37_neo_rolls_d10s_but_grants_the_die_spent_and_crashes_queue():
    t = Table(agent(RONIN, 10, 10, Item.NEO, Item.HYPER_SPACE))
    t.do(UseItem(t.a, 8, Item.NEO, t.a), 4)
    t.do(StartCap(t.a, 6, Cap.OVERWATCH), 9)
    assert t.rolls() == ["D10"] and t.world.get(t.a, c.Watching).die == 6
    t.do(UseItem(t.a, 10, Item.HYPER_SPACE, t.a), 4)
    for pool in [(6,), (6,), (6, 8, 10)]:
        t.next_turn()
        assert t.dice(t.a) == pool and t.why(Move(t.a, FREE, at(9, 10))) is None


@pytest.mark.parametrize(("faces", "wounds"), [((3, 3), 3), ((4, 3), 2), ((4, 10), 1)])
def test_h38_mccoy_heals_a_wound_for_each_pass_with_no_crash(faces, wounds):
    t = Table(agent(RONIN, 10, 10, Item.MCCOY), agent(RAZOR, 11, 10))
    t.wound(t.b, 3)
    t.do(UseItem(t.a, 6, Item.MCCOY, t.b), 4, *faces)
    t.next_turn()
    assert t.wounds(t.b) == wounds and t.dice(t.a) == (6, 8, 10)


def flying(*others, points=GUNS, bag=()):
    t = Table(agent(RONIN, 10, 10, drone=points, bag=bag), *others)
    drone = drone_of(t.world, t.a)
    assert t.where(drone) is None and t.why(OrderDrone(t.a, 6, drone)) is Why.NOT_LINKED
    t.do(Pilot(t.a, 6, drone), 4)
    assert board.gap(t.world, t.a, drone) <= 1000
    t.place(drone, 10, 14)
    return t, drone


def test_h39_the_link_lasts_across_turns_and_moves_and_an_order_costs_one_die():
    t, drone = flying()
    t.do(Move(t.a, FREE, at(12, 10)))
    t.do(Move(t.a, 8, at(14, 10)), 4)
    t.next_turn()
    t.do(OrderDrone(t.a, 6, drone), 3)
    assert [roll.test.model for roll in t.seen(e.Tested)] == [drone] and t.dice(t.a) == (8, 10)


def test_h40_another_action_or_a_defence_cuts_the_link_and_pilot_restores_it():
    t, drone = flying(guard(20, 10))
    t.do(StartCap(t.a, 8, Cap.OVERWATCH), 1)
    assert t.why(OrderDrone(t.a, 10, drone)) is Why.NOT_LINKED and t.where(drone) == (10, 14)
    t.place(drone, 34, 34)
    t.do(Pilot(t.a, 10, drone), 4)
    t.hsec_phase()
    assert t.world.has(drone, c.Link)
    t.do(RangedAttack(t["guard"], 6, t.a), 4, 6, 6)
    assert not t.world.has(drone, c.Link)


@pytest.mark.parametrize(
    ("plan", "ends"),
    [
        ((8,), True),
        ((4.1,), True),
        ((4,), False),
        ((4, "shoot"), True),
        (("shoot", 4), True),
        (("shoot",), False),
        (("shoot", "shoot"), True),
    ],
)
def test_h41_an_order_buys_one_of_three_things(plan, ends):
    t, drone = flying(guard(20, 14))
    t.do(OrderDrone(t.a, 10, drone), 4)
    assert t.rolls() == ["D8"] and t.why(Move(drone, FREE, at(10, 22.1))) is Why.TOO_FAR
    for step in plan:
        if step == "shoot":
            t.do(RangedAttack(drone, FREE, t["guard"]), 1, 1)
            assert t.why(Move(drone, FREE, at(10, 18.1))) is not None
        else:
            t.do(Move(drone, FREE, at(10, 14 + step)))
    assert isinstance(t.match.prompt, AgentPhase if ends else DroneControl)


def test_h41_a_failed_order_buys_nothing_and_a_drone_cannot_interact():
    t, drone = flying(named("door", "gate", 9, 14.5, 2, 0.3))
    t.do(OrderDrone(t.a, 8, drone), 3)
    assert isinstance(t.match.prompt, AgentPhase)
    t.do(OrderDrone(t.a, 10, drone), 4)
    assert t.why(Interact(drone, FREE, t["gate"])) is Why.CANNOT


def test_h42_an_attack_rolls_a_d8_for_each_weapon_of_its_kind_and_hits_once():
    t, drone = flying(named("target", "van", 20, 13, 2, 2, wounds=3), guard(10, 16))
    t.do(OrderDrone(t.a, 10, drone), 4)
    t.do(RangedAttack(drone, FREE, t["van"]), 8, 8, 1)
    assert t.rolls() == ["2D8", "D6"] and t.wounds(t["van"]) == 1
    assert t.why(MeleeAttack(drone, FREE, t["guard"])) is Why.UNARMED
    t, drone = flying(guard(10, 15), points=(HardPoint.GUN, HardPoint.BLADE))
    t.do(OrderDrone(t.a, 10, drone), 4)
    t.do(MeleeAttack(drone, FREE, t["guard"]), 1)
    assert t.rolls() == ["D8"]


def test_h42_a_bag_holds_two_and_kits_and_drugs_need_contact_but_no_roll():
    assert Recruit("A", RONIN, (), Fitting((HardPoint.GUN, HardPoint.MAGIC_BAG), (Item.NEO,) * 3)).fault()
    assert Recruit("A", RONIN, (), Fitting(BAGS, (Item.FRAG,))).fault()
    t, drone = flying(agent(RAZOR, 11, 14), points=BAGS, bag=(Item.MED_KIT, Item.HYPER_SPACE, Item.NEO))
    t.wound(t.b, 2)
    t.do(OrderDrone(t.a, 10, drone), 4)
    assert t.why(UseItem(drone, FREE, Item.NEO, t.a)) is Why.NO_CONTACT
    t.do(UseItem(drone, FREE, Item.MED_KIT, t.b))
    t.do(UseItem(drone, FREE, Item.HYPER_SPACE, t.b))
    assert (t.wounds(t.b), t.dice(t.b), t.items(drone)) == (1, (8, 8, 8), (Item.NEO,))
    t.world.put(t.b, c.Pool(finished=True))
    t.do(OrderDrone(t.a, 8, drone), 4)
    assert t.why(UseItem(drone, FREE, Item.NEO, t.b)) is Why.FINISHED


def test_h42_only_a_launched_drone_can_be_shot():
    t, drone = flying(agent(RAZOR, 12, 20, drone=GUNS), guard(20, 14))
    t.hsec_phase()
    assert t.why(RangedAttack(t["guard"], 6, drone_of(t.world, t.b))) is Why.NOT_ENEMY
    t.do(RangedAttack(t["guard"], 6, drone), 4, 3)
    assert t.rolls() == ["D6", "D8"] and t.where(drone) is None


@pytest.mark.parametrize("name", ["", "   ", "x" * 17])
def test_an_agent_needs_a_name_that_shows_and_fits(name):
    assert Recruit(name, RONIN).fault() == "a name needs 1 to 16 characters"
