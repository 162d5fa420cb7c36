"""The twelve CAPs and security (H18-H32)."""

import math

import pytest

from game.rules.skirmish import components as c
from game.rules.skirmish import events as e
from game.rules.skirmish.commands import (
    Decline,
    EndActivation,
    Hack,
    Medic,
    MeleeAttack,
    ModelActivation,
    Move,
    Pilot,
    RaiseShield,
    RangedAttack,
    SquadLink,
    StartCap,
    Throw,
    UseItem,
)
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import drone_of, side, turn
from game.rules.skirmish.terms import Cap, HardPoint, Item, OverwatchReason, Side
from tests.skirmish.table import (
    RAZOR,
    RONIN,
    SAWBONES,
    SPLICER,
    Table,
    agent,
    at,
    guard,
    named,
    objective,
    thing,
)


def shot_at(t, *faces):
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 4, *faces)
    return t.rolls()[1:]


def test_h18_a_cap_is_a_test_runs_with_others_and_ends_as_the_next_activation_starts():
    t = Table(agent(SPLICER, 10, 10), agent(RONIN, 30, 30))
    t.do(StartCap(t.a, 6, Cap.DERMAL_ARMOR), 3)
    assert not t.world.has(t.a, c.Running)
    t.do(StartCap(t.a, 8, Cap.DERMAL_ARMOR), 4)
    t.do(StartCap(t.a, 10, Cap.WIRED_REFLEX), 4)
    t.next_turn()
    t.do(Move(t.b, FREE, at(31, 30)))
    assert t.world.get(t.a, c.Running).caps == (Cap.DERMAL_ARMOR, Cap.WIRED_REFLEX)
    t.do(StartCap(t.a, 6, Cap.WIRED_REFLEX), 4)
    assert t.world.get(t.a, c.Running).caps == (Cap.WIRED_REFLEX,)


def test_h19_black_hat_is_one_test_at_plus_one_less_the_security():
    t = Table(agent(RONIN, 10, 10), named("terminal", "desk", 11, 10, security=3, hacks=2))
    t.do(Hack(t.a, 8, Cap.BLACK_HAT, t["desk"]), 5)
    assert t.rolls() == ["D8-2"] and t.world.get(t["desk"], c.Terminal).done == 0
    t.do(Hack(t.a, 10, Cap.BLACK_HAT, t["desk"]), 6)
    assert t.world.get(t["desk"], c.Terminal).done == 1
    assert t.why(Hack(t.a, 6, Cap.BLACK_HAT, t["desk"])) is Why.ONE_A_TURN


def test_h19_a_terminal_opens_the_door_that_it_controls():
    desk = named("terminal", "desk", 11, 10, controls="gate")
    t = Table(agent(RONIN, 10, 10), desk, named("door", "gate", 20, 20, 2, 0.3, security=3))
    t.do(Hack(t.a, 6, Cap.BLACK_HAT, t["desk"]), 3)
    assert t.world.get(t["gate"], c.Door).open


def test_h20_an_overloaded_model_loses_one_activation():
    t = Table(agent(RONIN, 10, 10), guard(20, 10, body="drone"))
    t.do(Hack(t.a, 6, Cap.OVERLOAD, t["guard"]), 5)
    assert t.why(Hack(t.a, 8, Cap.OVERLOAD, t["guard"])) is Why.ALREADY_LOST
    t.hsec_phase()
    assert turn(t.world) == 2
    t.hsec_phase()
    assert t.match.prompt == ModelActivation(t["guard"])


def test_h20_a_turret_stays_off_a_door_unlocks_and_a_needed_terminal_is_spared():
    things = named("turret", "gun", 20, 10), named("door", "gate", 9, 9.2, 2, 0.3, security=1)
    t = Table(agent(RONIN, 10, 10), *things, named("terminal", "desk", 10, 11), objective("hack", target="desk"))
    assert t.why(Hack(t.a, 6, Cap.OVERLOAD, t["desk"])) is Why.NEEDED
    t.do(Hack(t.a, 6, Cap.OVERLOAD, t["gun"]), 5)
    t.do(Hack(t.a, 8, Cap.OVERLOAD, t["gate"]), 5)
    assert t.world.get(t["gate"], c.Door) == c.Door(open=False, security=1, locked=False)
    t.hsec_phase()
    t.hsec_phase()
    assert turn(t.world) == 3


def test_h21_a_hijacked_model_takes_its_next_activation_now_for_the_player():
    t = Table(agent(RONIN, 10, 10), guard(20, 10, 2, "cyborg", "borg"), guard(25, 10))
    t.do(Hack(t.a, 10, Cap.HIJACK, t["borg"]), 6)
    assert t.match.prompt.seat(t.world) == "AGENTS" and t.dice(t["borg"]) == (8, 8)
    t.do(RangedAttack(t["borg"], 8, t["guard"]), 4, 1)
    t.do(EndActivation(t["borg"]))
    assert t.where(t["guard"]) is None and side(t.world, t["borg"]) is Side.HSEC
    assert t.why(Hack(t.a, 8, Cap.HIJACK, t["borg"])) is Why.HIJACKED_ALREADY
    t.hsec_phase()
    assert turn(t.world) == 2


def test_h21_a_device_obeys_until_the_other_side_resists():
    t = Table(agent(RONIN, 10, 10), named("turret", "gun", 20, 10), named("enemy_agent", "rival", 25, 10))
    t.do(Hack(t.a, 10, Cap.HIJACK, t["gun"]), 5)
    t.do(EndActivation(t["gun"]))
    t.hsec_phase()
    assert side(t.world, t["gun"]) is Side.AGENTS
    t.do(Hack(t["rival"], 10, Cap.HIJACK, t["gun"]), 5)
    assert side(t.world, t["gun"]) is Side.HSEC


def test_h22_pilot_is_a_cyber_cap_that_needs_a_friendly_drone():
    t = Table(agent(SPLICER, 10, 10, drone=(HardPoint.GUN,) * 2), guard(20, 10, body="drone"))
    assert t.why(Pilot(t.a, 6, t["guard"])) is Why.NO_DRONE
    t.do(Pilot(t.a, 6, drone := drone_of(t.world, t.a)), 1, 4)
    assert t.world.get(drone, c.Link).pilot == t.a


def test_h23_wired_reflex_helps_melee_attack_and_defence_only():
    t = Table(agent(SPLICER, 10, 10), guard(11, 10, name="near"), guard(10, 20))
    t.do(StartCap(t.a, 6, Cap.WIRED_REFLEX), 4)
    t.do(MeleeAttack(t.a, 8, t["near"]), 2, 6)
    assert t.rolls() == ["D8+2", "D6"]
    t.hsec_phase()
    t.do(MeleeAttack(t["near"], 6, t.a), 4, 2)
    assert t.rolls() == ["D6", "D6+2"]
    t.do(EndActivation(t["near"]))
    t.do(RangedAttack(t["guard"], 6, t.a), 4, 4)
    assert t.rolls() == ["D6", "D6"]


def test_h24_target_system_helps_shots_and_grenades_for_this_activation_only():
    t = Table(agent(SPLICER, 10, 10, Item.FRAG), agent(RONIN, 30, 30), guard(20, 10))
    t.do(StartCap(t.a, 6, Cap.TARGET_SYSTEM), 4)
    t.do(Throw(t.a, 8, Item.FRAG, at(20, 10)), 3, 6)
    assert t.rolls() == ["D8+1", "D6-3"]
    t = Table(agent(SPLICER, 10, 10), agent(RONIN, 30, 30), guard(20, 10))
    t.do(StartCap(t.a, 6, Cap.TARGET_SYSTEM), 4)
    t.do(RangedAttack(t.a, 8, t["guard"]), 3, 6)
    assert t.rolls() == ["D8+1", "D6-1"]
    t.do(SquadLink(t.b, 6, t.a), 4)
    t.do(RangedAttack(t.a, 6, t["guard"]), 4, 6)
    assert t.rolls() == ["D6", "D6"]


def test_h25_dermal_armor_is_a_size_up_and_plus_one():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    t.do(StartCap(t.a, 6, Cap.DERMAL_ARMOR), 4)
    assert shot_at(t, 3) == ["D8+1"] and t.wounds(t.a) == 0


def test_h26_the_shield_rolls_one_d10_first_with_the_cover_bonus_and_breaks_when_it_fails():
    t = Table(agent(RONIN, 10, 10), guard(20, 10), thing("light_cover", 10.9, 9, 0.3, 2))
    t.do(RaiseShield(t.a, 6, at(20, 10)), 4, 1)
    shield = t.world.get(t.a, c.Shield)
    assert math.dist(shield.left, shield.right) == 1500
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 6, 3)
    assert t.rolls() == ["D6-2", "D10+1"]
    t.next_turn()
    t.hsec_phase()
    t.do(RangedAttack(t["guard"], 6, t.a), 6, 2, 3, 1)
    assert t.rolls() == ["D6-2", "D10+1", "2D6+1"] and not t.world.has(t.a, c.Shield)


@pytest.mark.parametrize(("facing", "step_back", "shielded"), [(20, 0.9, True), (20, 1.1, False), (0, 0, False)])
def test_h26_the_shield_is_fixed_and_guards_one_side_within_an_inch(facing, step_back, shielded):
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    t.do(RaiseShield(t.a, 6, at(facing, 10)), 4)
    t.place(t.a, 10 - step_back, 10)
    assert shot_at(t, 6) == ["D10" if shielded else "D6"]


def test_h27_adrenal_boost_lengthens_later_moves_and_lifts_the_defence_die():
    t = Table(agent(RONIN, 10, 10), guard(20, 20))
    t.do(StartCap(t.a, 6, Cap.ADRENAL_BOOST), 4)
    assert t.why(Move(t.a, FREE, at(18, 10))) is t.why(Move(t.a, 8, at(18, 10))) is None
    assert t.why(Move(t.a, FREE, at(18.01, 10))) is Why.TOO_FAR
    assert shot_at(t, 4, 4) == ["2D8"]
    t.next_turn()
    assert t.why(Move(t.a, FREE, at(14.1, 10))) is Why.TOO_FAR


def test_h28_medic_heals_one_wound_in_contact():
    t = Table(agent(SAWBONES, 10, 10), agent(RONIN, 12, 10))
    t.wound(t.b, 2)
    assert t.why(Medic(t.a, 6, t.b)) is Why.NO_CONTACT and t.why(Medic(t.a, 6, t.a)) is Why.UNHURT
    t.place(t.b, 11, 10)
    t.do(Medic(t.a, 6, t.b), 6, 6)
    assert t.wounds(t.b) == 1


def watching(*things):
    t = Table(agent(RONIN, 10, 10, Item.HYPER_SPACE), agent(RAZOR, 3, 33), *things)
    t.do(StartCap(t.a, 8, Cap.OVERWATCH), 4)
    assert t.why(StartCap(t.a, 6, Cap.OVERWATCH)) is Why.RUNNING
    t.hsec_phase()
    return t


def test_h29_overwatch_interrupts_an_attack_on_the_same_die_at_plus_one():
    t = watching(guard(20, 10))
    t.do(RangedAttack(t["guard"], 6, t.a))
    assert (
        t.match.prompt.trigger is OverwatchReason.ATTACKING
        and t.why(RangedAttack(t.a, 10, t["guard"])) is Why.WRONG_DIE
    )
    t.do(RangedAttack(t.a, 8, t["guard"]), 3, 1, 1)
    assert t.rolls() == ["2D8+1", "D6"] and turn(t.world) == 2 and not t.world.has(t.a, c.Watching)


def test_h29_overwatch_is_offered_on_sighting_and_at_the_end_of_a_move_and_can_be_held():
    t = watching(guard(20, 7), thing("wall", 18, 3, 1, 6))
    t.do(Move(t["guard"], FREE, at(20, 11)))
    assert t.match.prompt.trigger is OverwatchReason.SIGHTED and 7 < t.where(t["guard"])[1] < 9.2
    t.do(Decline())
    assert t.match.prompt.trigger is OverwatchReason.MOVED and t.where(t["guard"]) == (20, 11)


def test_h29_any_action_will_do_and_stepping_out_of_sight_foils_the_shot():
    t = watching(guard(20, 10), thing("wall", 11, 11, 1, 6))
    t.do(RangedAttack(t["guard"], 6, t.a))
    t.do(Move(t.a, 8, at(10, 14)), 3)
    assert t.seen(e.Spoiled) == [e.Spoiled(t["guard"])]


def test_h29_an_unused_overwatch_lapses_at_the_next_activation():
    t = watching()
    assert t.world.has(t.a, c.Watching)
    t.do(Move(t.a, FREE, at(11, 10)))
    assert not t.world.has(t.a, c.Watching)


def test_h30_squad_link_lends_the_die_at_any_range_and_leaves_the_pool_alone():
    t = Table(agent(SPLICER, 33, 33), agent(RONIN, 10, 10), guard(20, 10))
    t.do(SquadLink(t.a, 8, t.b), 4)
    t.do(RangedAttack(t.b, 8, t["guard"]), 1, 4, 6)
    assert t.rolls() == ["2D8", "D6"] and (t.dice(t.a), t.dice(t.b)) == ((6, 10), (6, 8, 10))
    t.world.put(t.b, c.Sidelined(c.Setback.STUNNED))
    assert t.why(SquadLink(t.a, 6, t.b)) is Why.ALLY_STUNNED and t.why(SquadLink(t.a, 6, t.a)) is Why.NOT_ALLY


def test_h31_a_granted_action_is_no_activation_and_has_its_limits():
    t = Table(agent(SPLICER, 33, 33), agent(SPLICER, 10, 10, Item.HYPER_SPACE))
    t.world.put(t.b, c.Running((Cap.DERMAL_ARMOR,)))
    t.do(SquadLink(t.a, 8, t.b), 4)
    barred = StartCap(t.b, 8, Cap.OVERWATCH), SquadLink(t.b, 8, t.a), UseItem(t.b, 8, Item.HYPER_SPACE, t.b)
    assert {t.why(command) for command in barred} == {Why.NOT_GRANTED}
    t.do(Move(t.b, 8, at(12, 10)), 4, 4)
    assert t.world.has(t.b, c.Running) and t.why(Move(t.a, FREE, at(32, 33))) is None


@pytest.mark.parametrize(("tier", "build"), [(1, "drone"), (2, "drone"), (3, "cyborg")])
def test_h32_a_machines_security_is_its_tier_with_no_cover_and_no_defence(tier, build):
    t = Table(agent(RONIN, 10, 10), guard(20, 10, tier, build), thing("hard_cover", 18.8, 9, 0.5, 2))
    t.do(Hack(t.a, 10, Cap.OVERLOAD, t["guard"]), 4 + tier)
    assert t.rolls() == [f"D10-{tier}"] and t.world.has(t["guard"], c.Sidelined)


def test_h32_devices_need_contact_machines_need_range_and_people_cannot_be_hacked():
    t = Table(
        agent(SPLICER, 10, 10),
        guard(29.1, 10, body="drone"),
        guard(12, 12, name="cop"),
        named("terminal", "desk", 10, 8),
    )
    assert t.why(Hack(t.a, 10, Cap.BLACK_HAT, t["desk"])) is Why.NO_CONTACT
    assert t.why(Hack(t.a, 10, Cap.OVERLOAD, t["guard"])) is Why.OUT_OF_RANGE
    assert t.why(Hack(t.a, 10, Cap.OVERLOAD, t["cop"])) is Why.NOT_A_SYSTEM
