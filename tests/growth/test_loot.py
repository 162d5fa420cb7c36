"""Each item of loot, and fallen agents, with the dice scripted; and what a campaign is told of them."""

from fractions import Fraction as F

import pytest

from game.content.campaign_sessions import mission_match
from game.rules.contracts.mission import CrewMember, MissionTerms
from game.rules.growth import Loot, Signature
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.ai import expert
from game.rules.skirmish.campaign_bridge import result_of
from game.rules.skirmish.growth.records import Crate
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Cap
from tests.growth.test_perks import SANDBAGS, TWO_D8, razor, ronin, sawbones, splicer
from tests.skirmish.table import RAZOR, RONIN, agent, at, guard, named, thing

EXIT = thing("exit", 8, 12.5, 4, 2)


def homecomings(t):
    while not t.match.over:
        t.next_turn()
    return result_of(t.world, []).crew


def test_tungsten_rounds_help_shots_and_not_blows():
    t = ronin(Loot.TUNGSTEN_ROUNDS, Loot.TUNGSTEN_ROUNDS, guard(20, 10))
    assert t.harm(do.RangedAttack(t.a, 8, t["guard"])) == TWO_D8 * F(4, 6)
    t.place(t["guard"], 11, 10)
    assert t.harm(do.MeleeAttack(t.a, 8, t["guard"])) == F(5, 8) / 2


def test_an_ablative_vest_stops_one_wound_a_mission_and_comes_home():
    t = splicer(Loot.ABLATIVE_VEST, guard(20, 10))
    for wounds in (0, 1):
        t.hsec_phase()
        t.do(do.RangedAttack(t["guard"], 6, t.a), 6, 1)
        assert t.wounds(t.a) == wounds
        t.next_turn()
    assert homecomings(t)[0].used == ()


def test_spring_heels_add_an_inch():
    t = ronin(Loot.SPRING_HEELS)
    assert allowance(t.world, t.a) == 5000


def test_a_coprocessor_adds_one_to_cyber_tests():
    t = splicer(Loot.COPROCESSOR, guard(20, 10, 1, "drone"))
    assert t.success(do.Hack(t.a, 8, Cap.OVERLOAD, t["guard"])) == TWO_D8


def test_shock_gloves_stun_whoever_survives_a_hit_and_the_odds_are_still_of_a_wound():
    t = razor(Loot.SHOCK_GLOVES, guard(11, 10))
    blow = do.MeleeAttack(t.a, 8, t["guard"])
    assert t.harm(blow) == TWO_D8 / 2
    t.do(blow, 4, 1, 6)
    assert t.world.has(t["guard"], c.Sidelined)


def test_a_lucky_coin_gives_back_the_first_die_that_fails():
    t = ronin(Loot.LUCKY_COIN)
    for left in ((6, 8, 10), (6, 10)):
        t.do(do.Move(t.a, 8, at(12, 10)), 1)
        assert t.dice(t.a) == left


def test_a_trauma_patch_heals_every_wound_with_no_roll_and_is_gone():
    t = ronin(Loot.TRAUMA_PATCH, agent(RAZOR, 11, 10))
    t.wound(t.b, 3)
    t.do(t.using(Loot.TRAUMA_PATCH, t.b))
    assert (t.wounds(t.b), t.dice(t.a), t.why(t.using(Loot.TRAUMA_PATCH, t.b, 6))) == (0, (6, 10), Why.CANNOT)
    assert homecomings(t)[0].used == (Loot.TRAUMA_PATCH,)


def test_a_seeker_wounds_for_certain():
    t = splicer(Loot.SEEKER, SANDBAGS, guard(20, 10, 3))
    assert t.harm(t.using(Loot.SEEKER, "guard")) == 1


def test_a_skeleton_key_hacks_whatever_the_security():
    t = ronin(Loot.SKELETON_KEY, named("terminal", "desk", 11, 10, security=3))
    t.do(t.using(Loot.SKELETON_KEY, "desk", 6))
    assert t.world.get(t["desk"], c.Terminal).is_hacked


def test_a_holo_cloak_makes_shots_harmless():
    t = ronin(Loot.HOLO_CLOAK, guard(20, 10))
    t.do(t.using(Loot.HOLO_CLOAK))
    t.hsec_phase()
    assert t.harm(do.RangedAttack(t["guard"], 6, t.a), "Ronin") == 0


def test_second_wind_gives_the_turn_back():
    t = ronin(Loot.SECOND_WIND)
    t.do(do.Move(t.a, FREE, at(12, 10)))
    t.do(do.Move(t.a, 10, at(14, 10)), 1)
    t.do(t.using(Loot.SECOND_WIND))
    assert t.dice(t.a) == (6, 8, 10) and t.world.get(t.a, c.Pool).free_move


def test_loot_from_a_crate_works_at_once_and_comes_home():
    t = ronin()
    crate = t.world.spawn(Crate(Loot.SPRING_HEELS), c.Position(at(11, 10)))
    t.do(do.Interact(t.a, 8, crate), 4)
    assert (allowance(t.world, t.a), t.where(crate), homecomings(t)[0].found) == (5000, None, (Loot.SPRING_HEELS,))


def test_each_item_of_a_missions_loot_lies_in_a_crate_of_its_own():
    loot = Loot.SEEKER, Loot.LUCKY_COIN
    world = mission_match(MissionTerms("data-theft", 0, (CrewMember("A", RONIN),), loot=loot)).world
    (first, one), (second, other) = world.all(Crate)
    assert (one.loot, other.loot) == loot and board.gap(world, first, second) > 2000


# Fallen agents


def test_revive_gets_a_fallen_agent_back_up_once_to_act_that_turn():
    t = sawbones(agent(RONIN, 11, 10))
    revive = t.using(Signature.REVIVE, t.fell(t.b))
    assert t.success(revive) == TWO_D8
    t.do(revive, 4, 1)
    assert (t.where(t.b), t.wounds(t.b), t.why(do.Move(t.b, 6, at(13, 10)))) == ((11, 10), 2, None)
    assert t.why(t.using(Signature.REVIVE, t.fell(t.b), 10)) is Why.REVIVED


def test_a_defibrillator_revives_with_no_roll_even_from_a_carriers_back():
    t = ronin(Loot.DEFIBRILLATOR, agent(RAZOR, 11, 10))
    t.do(do.Interact(t.a, 6, t.fell(t.b)), 4)
    t.do(t.using(Loot.DEFIBRILLATOR))
    assert allowance(t.world, t.a) == 4000 and board.gap(t.world, t.a, t.b) < 500
    saved = homecomings(t)[1]
    assert (saved.fell, saved.revived, saved.carried_out) == (False, True, False)


@pytest.mark.parametrize("way_out", [(), (EXIT,)])
@pytest.mark.parametrize("is_carried", [False, True])
def test_a_fallen_agent_who_is_carried_out_has_not_fallen(is_carried, way_out):
    t = ronin(agent(RAZOR, 11, 10), *way_out)
    casualty = t.fell(t.b)
    if is_carried:
        t.do(do.Interact(t.a, 8, casualty), 4)
    assert allowance(t.world, t.a) == 4000 - 1000 * is_carried
    t.do(do.Move(t.a, FREE, at(10, 13)))
    assert [(each.fell, each.carried_out) for each in homecomings(t)] == [
        (False, False),
        (not is_carried, is_carried),
    ]


def test_a_carrier_who_is_left_behind_saves_nobody():
    t = ronin(agent(RAZOR, 11, 10), EXIT)
    t.do(do.Interact(t.a, 8, t.fell(t.b)), 4)
    assert [each.fell for each in homecomings(t)] == [True, True]


@pytest.mark.parametrize(("rescuer", "x", "wanted"), [(sawbones, 18, "revived"), (ronin, 14, "carried_out")])
def test_the_expert_goes_back_for_the_fallen(rescuer, x, wanted):
    t = rescuer(agent(RAZOR, x, 10))
    t.fell(t.b)
    while not t.match.over:
        t.match.submit(expert.choose(t.match))
        t.match.settle()
    assert getattr(homecomings(t)[1], wanted)
