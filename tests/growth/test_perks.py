"""Each signature action and perk, with the dice scripted. Chances are worked out from the rulebook."""

from fractions import Fraction as F

import pytest

from game.content.rulebook import entry_called, summary
from game.engine.codec import decode, encode
from game.rules.growth import OFFERS, ONE_USE, Loot, Perk, Rank, Signature, next_offer
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.ai import computer
from game.rules.skirmish.ai.expert.evaluation import Evaluation
from game.rules.skirmish.dice_tests import Modifier
from game.rules.skirmish.growth.active import ActiveRule
from game.rules.skirmish.growth.base import RULES
from game.rules.skirmish.growth.records import Pinned
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.forecast import forecast
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import side
from game.rules.skirmish.specialists.records import Mark
from game.rules.skirmish.terms import Cap, Item, Side, Source
from game.ui.render.icons import ICONS
from tests.growth.veterans import Veterans
from tests.skirmish.table import RAZOR, RONIN, SAWBONES, SPLICER, Table, agent, at, guard, named, thing

ABILITIES = (*Signature, *Perk, *Loot)
# Two D8s fail together 9 times in 64, and a D6 fails to defend half of the time.
TWO_D8 = F(55, 64)
SANDBAGS = thing("hard_cover", 18.9, 9, 0.4, 2)
"""Cover for a guard at 20, 10 from the west."""
WALL = thing("wall", 14, 0, 0.4, 30)
BOSS = named("guard", "boss", 13, 10, unit="auditor")


def ronin(*pieces, **properties):
    return Veterans(agent(RONIN, 10, 10), *pieces, **properties)


def razor(*pieces, **properties):
    return Veterans(agent(RAZOR, 10, 10), *pieces, **properties)


def splicer(*pieces, **properties):
    return Veterans(agent(SPLICER, 10, 10), *pieces, **properties)


def sawbones(*pieces):
    return Veterans(agent(SAWBONES, 10, 10), *pieces)


def pinned(t):
    return [t.world.get(model, c.Name).text.lower() for model, _ in t.world.all(Pinned)]


def test_every_ability_has_a_class_an_icon_and_an_entry_and_survives_a_save():
    assert (len(Perk), len(Loot), len(Signature), set(RULES)) == (32, 12, 4, set(ABILITIES))
    assert all(summary(str(each)).endswith(".") for each in ABILITIES)
    assert len({str(ICONS[each.slug]) for each in (*ABILITIES, *Rank)}) == len(ABILITIES) + len(Rank)
    modifiers = [Modifier(source, 1) for source in (*ABILITIES, *Source)]
    assert [decode(encode(each), Modifier) for each in modifiers] == modifiers
    assert {each for each in Loot if isinstance(RULES[each], ActiveRule)} == set(ONE_USE)


def test_each_perk_is_offered_once_and_at_most_a_quarter_are_a_plain_bonus():
    assert [perk for offers in OFFERS.values() for pair in offers.values() for perk in pair] == list(Perk)
    numbers = {"test_bonus", "attack_bonus", "target_bonus", "defence_bonus", "stride", "lunge", "links"}
    assert sum(not numbers.isdisjoint(vars(type(RULES[perk]))) for perk in Perk) <= len(Perk) / 4
    assert next_offer(RONIN, [Perk.SENTRY]) == (Perk.STEADY_AIM, Perk.POINT_BLANK)
    assert next_offer(RONIN, [Perk.SENTRY, Perk.STEADY_AIM, Perk.FAN_FIRE, Perk.CHAIN_FIRE]) is None


def test_the_rulebooks_table_of_ranks_is_what_is_offered():
    rows = [(str(each), *(f"{one}, or {other}" for one, other in pairs.values())) for each, pairs in OFFERS.items()]
    assert list(entry_called("Ranks", "Growth").passages[-1].rows[1:]) == rows


def test_the_booklets_agents_have_no_abilities_and_leave_no_casualty():
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 10, 20), guard(20, 10))
    assert not [each for each in t.match.prompt.proposals(t.world) if isinstance(each, do.UseAbility)]
    assert t.why(do.AbilityAttack(t.a, 8, Signature.PIN_DOWN, t["guard"])) is Why.CANNOT
    t.wound(t.a, 3)
    t.hsec_phase()
    t.do(do.RangedAttack(t["guard"], 6, t.a), 6, 1, 1)
    assert t.where(t.a) is None and not t.world.all(c.Package)


def test_no_protocol_has_anothers_signature_action():
    t = razor(guard(20, 10))
    assert t.why(t.using(Signature.PIN_DOWN, "guard")) is Why.CANNOT


# The Ronin


def test_pin_down_ignores_cover_and_pins_a_group_until_the_turn_ends():
    t = ronin(SANDBAGS, guard(20, 10, 2), guard(20, 12.9, name="near"), guard(23.2, 10, name="far"))
    pin = t.using(Signature.PIN_DOWN, "guard")
    assert t.success(pin) == TWO_D8 and not t.harm(pin)
    t.do(pin, 4, 1)
    assert pinned(t) == ["guard", "near"]
    t.hsec_phase()
    assert t.why(do.Move(t["guard"], FREE, at(21, 8))) is Why.NO_FREE_MOVE
    t.do(do.RangedAttack(t["guard"], 8, t.a), 5)
    assert t.rolls() == ["D8-2"]
    t.next_turn()
    assert not pinned(t)


def test_run_and_gun_gives_one_move_a_turn_after_a_hit():
    t = ronin(Perk.RUN_AND_GUN, guard(20, 10), guard(20, 14, name="other"))
    t.do(do.RangedAttack(t.a, 6, t["guard"]), 1, 1)
    assert isinstance(t.match.prompt, do.AgentPhase)
    t.do(do.RangedAttack(t.a, 8, t["guard"]), 6, 6, 6)
    assert t.why(do.Move(t.a, FREE, at(10, 14.1))) is Why.TOO_FAR
    t.do(do.Move(t.a, FREE, at(10, 14)))
    t.do(do.RangedAttack(t.a, 10, t["other"]), 6, 6, 1)
    assert isinstance(t.match.prompt, do.AgentPhase) and t.world.get(t.a, c.Pool).free_move


def test_run_and_gun_waits_until_a_fan_of_shots_is_over():
    t = ronin(Perk.RUN_AND_GUN, Perk.FAN_FIRE, guard(20, 10), guard(20, 12, name="b"), guard(20, 7, name="c"))
    t.do(t.using(Perk.FAN_FIRE, "guard"), *(4, 1, 1) * 3)
    assert isinstance(t.match.prompt, do.Dash)


def test_sentry_holds_an_overwatch_for_nothing():
    t = ronin(Perk.SENTRY, guard(20, 10))
    t.hsec_phase()
    t.do(do.RangedAttack(t["guard"], 6, t.a))
    t.do(do.RangedAttack(t.a, 6, t["guard"]), 3, 1, 1)
    assert t.rolls() == ["2D6+1", "D6"] and t.where(t["guard"]) is None


def test_steady_aim_ignores_cover_until_the_ronin_moves():
    t = ronin(Perk.STEADY_AIM, SANDBAGS, guard(20, 10))
    shot = do.RangedAttack(t.a, 8, t["guard"])
    assert t.harm(shot) == TWO_D8 / 2
    t.do(do.Move(t.a, FREE, at(11, 10)))
    assert t.harm(shot) == (1 - F(5, 8) ** 2) / 6


@pytest.mark.parametrize(("x", "fails"), [(11, F(5, 6)), (17, F(5, 6)), (17.1, F(1, 2))])
def test_point_blank_shoots_in_contact_and_is_deadly_within_six_inches(x, fails):
    t = ronin(Perk.POINT_BLANK, guard(x, 10))
    assert t.harm(do.RangedAttack(t.a, 8, t["guard"])) == TWO_D8 * fails


def test_the_expert_weighs_point_blank_by_where_a_marked_ronins_enemies_are_now():
    t = ronin(Perk.POINT_BLANK, guard(25, 10), named("guard", "eye", 10, 25, unit="spotter"))
    t.world.put(t["eye"], Mark(t.a))
    for x, fails in ((25, 3 / 6), (15, 5 / 6)):
        t.place(t["guard"], x, 10)
        hit = do.RangedAttack(t.a, 8, t["guard"]).hit(t.world)
        assert Evaluation(t.world, t.a, {}).chance(hit, 8) == pytest.approx(float(TWO_D8) * fails)


def test_fan_fire_shoots_at_three_whether_or_not_the_first_is_hit():
    others = [guard(20, y, name=name) for name, y in (("b", 12), ("c", 7), ("d", 14.1))]
    t = ronin(Perk.FAN_FIRE, guard(20, 10), *others)
    fan = t.using(Perk.FAN_FIRE, "guard")
    assert [t.harm(fan, name) for name in ("guard", "b", "c", "d")] == [TWO_D8 / 2] * 3 + [0]
    assert t.success(fan) == TWO_D8
    t.do(fan, 1, 1, 4, 1, 1, 4, 1, 6)
    assert [t.wounds(t[name]) for name in ("guard", "b", "c")] == [0, 1, 0]
    assert t.why(t.using(Perk.FAN_FIRE, "guard", 10)) is Why.ONCE_A_TURN


def test_suppression_pins_whoever_survives_a_shot():
    t = ronin(Perk.SUPPRESSION, guard(20, 10), guard(20, 11.5, name="other"))
    t.do(do.RangedAttack(t.a, 8, t["guard"]), 1, 1)
    assert pinned(t) == ["guard"]


def test_chain_fire_gives_back_one_die_a_turn():
    t = ronin(Perk.CHAIN_FIRE, *(guard(20, 10 + 2 * k, name=str(k)) for k in range(3)))
    t.do(do.RangedAttack(t.a, 10, t["0"]), 6, 6, 1)
    assert (t.dice(t.a), t.fired()) == ((6, 8, 10), [Perk.CHAIN_FIRE])
    t.do(do.RangedAttack(t.a, 10, t["1"]), 6, 6, 1)
    assert t.dice(t.a) == (6, 8)
    t.next_turn()
    t.do(do.RangedAttack(t.a, 10, t["2"]), 6, 6, 1)
    assert t.dice(t.a) == (6, 8, 10)


def test_return_fire_answers_the_first_shot_of_a_turn():
    t = ronin(Perk.RETURN_FIRE, guard(20, 10, 2))
    t.hsec_phase()
    t.do(do.RangedAttack(t["guard"], 8, t.a), 1, 4, 1, 8)
    assert t.rolls() == ["D8", "2D10", "D8"]
    t.do(do.RangedAttack(t["guard"], 8, t.a), 1)


# The Razor


def test_lunge_moves_and_strikes_on_one_die():
    t = razor(guard(15, 10), guard(10, 15.2, name="far"))
    assert t.why(t.using(Signature.LUNGE, "far")) is Why.OUT_OF_RANGE
    lunge = t.using(Signature.LUNGE, "guard")
    assert t.harm(lunge) == TWO_D8 / 2
    t.do(lunge, 1, 1)
    assert (t.where(t.a), t.dice(t.a), t.world.get(t.a, c.Pool).free_move) == ((13.975, 10), (6, 10), True)
    assert t.why(t.using(Signature.LUNGE, "guard", 10)) is Why.IN_CONTACT


def test_a_lunge_goes_through_no_wall_and_ends_on_no_exit():
    t = razor(thing("wall", 12, 0, 0.4, 30), guard(14, 10), guard(10, 14, name="by"), thing("exit", 8, 12, 3.9, 4))
    assert {t.why(t.using(Signature.LUNGE, name)) for name in ("guard", "by")} == {Why.TOO_FAR}


def test_pounce_lunges_nine_inches():
    t = razor(Perk.POUNCE, guard(20, 10), guard(10, 20.2, name="far"))
    assert t.why(t.using(Signature.LUNGE, "far")) is Why.OUT_OF_RANGE
    t.do(t.using(Signature.LUNGE, "guard"), 1, 1)
    assert t.fired() == [Signature.LUNGE, Perk.POUNCE]


def test_throwing_knives_are_a_silent_melee_attack_that_ignores_cover():
    t = Veterans(
        agent(RAZOR, 11.5, 10, Item.MONO_BLADE), Perk.THROWING_KNIVES, SANDBAGS, guard(20, 10), quiet_until=3
    )
    knife = t.using(Perk.THROWING_KNIVES, "guard")
    assert t.harm(knife) == TWO_D8 * F(5, 6)
    t.do(knife, 4, 1, 5)
    assert t.where(t["guard"]) is None and not t.world.get(c.MISSION, c.QuietStart).over


@pytest.mark.parametrize(("defence", "harm"), [(1, 0), (6, F(1, 8))])
def test_vanish_makes_shots_harmless_after_a_takedown(defence, harm):
    t = razor(Perk.VANISH, guard(20, 10, name="gun"), guard(11, 10))
    t.do(do.MeleeAttack(t.a, 8, t["guard"]), 4, 1, defence)
    t.hsec_phase()
    assert t.harm(do.RangedAttack(t["gun"], 6, t.a), "Razor") == harm


def test_draw_fire_makes_hsec_attack_the_razor_who_defends_better():
    t = razor(Perk.DRAW_FIRE, agent(SPLICER, 17, 12), guard(20, 10))
    t.do(t.using(Perk.DRAW_FIRE), 4, 1)
    t.hsec_phase()
    assert t.why(do.RangedAttack(t["guard"], 6, t.b)) is Why.ANOTHER_FIRST
    t.do(do.RangedAttack(t["guard"], 6, t.a), 6, 3, 1)
    assert (t.rolls(), t.wounds(t.a)) == (["D6", "2D6+1"], 0)


def test_cleave_strikes_the_next_enemy_or_the_same_one_again():
    t = razor(Perk.CLEAVE, guard(11, 10), guard(10, 14, name="next"))
    blow, first, second = do.MeleeAttack(t.a, 8, t["guard"]), TWO_D8 / 2, F(3, 4) / 2
    assert (t.harm(blow), t.harm(blow, "next")) == (first + (1 - first) * second, first * second)
    assert t.success(blow) == TWO_D8
    t.do(blow, 4, 1, 1, 1, 1)
    assert t.fired() == [Perk.CLEAVE]


def test_the_odds_of_two_blows_at_one_enemy_are_those_of_at_least_one_wound():
    t = razor(Perk.CLEAVE, named("enemy_agent", "rival", 11, 10, protocol="splicer"))
    odds = forecast(t.match, do.MeleeAttack(t.a, 8, t["rival"]))
    assert odds.harm == {t["rival"]: 1 - (1 - TWO_D8 / 2) * (1 - F(3, 4) / 2)} and odds.abilities == (Perk.CLEAVE,)


def test_terror_pins_all_within_twelve_inches_of_a_takedown():
    t = razor(Perk.TERROR, guard(11, 10), guard(23, 10, name="near"), guard(10, 23.1, name="far"))
    t.do(do.MeleeAttack(t.a, 8, t["guard"]), 4, 1, 1)
    assert pinned(t) == ["near"]


def test_executioner_allows_no_defence_once_a_turn():
    t = razor(Perk.EXECUTIONER, guard(11, 10, 3), guard(9, 10, name="next"))
    assert t.harm(do.MeleeAttack(t.a, 8, t["guard"])) == TWO_D8
    t.do(do.MeleeAttack(t.a, 10, t["guard"]), 4, 1)
    assert t.harm(do.MeleeAttack(t.a, 8, t["next"]), "next") == TWO_D8 / 2


def test_deflect_sends_the_first_hit_of_a_turn_back():
    t = razor(Perk.DEFLECT, guard(20, 10), guard(20, 14, name="next"))
    t.hsec_phase()
    t.do(do.RangedAttack(t["guard"], 6, t.a), 6)
    assert (t.where(t["guard"]), t.wounds(t.a)) == (None, 0)
    t.do(do.RangedAttack(t["next"], 6, t.a), 6, 1, 1)
    assert t.wounds(t.a) == 1


# The Splicer


def test_remote_hack_breaks_into_what_is_in_sight_within_six_inches():
    terminals = [
        named("terminal", name, x, y, security=1) for name, x, y in (("a", 10, 17), ("b", 10, 2.9), ("c", 16, 10))
    ]
    t = splicer(*terminals, WALL, named("door", "gate", 5, 9, 0.4, 2, security=0))
    assert [t.why(t.using(Signature.REMOTE_HACK, name)) for name in "abc"] == [None, Why.OUT_OF_RANGE, Why.NO_SIGHT]
    assert t.success(t.using(Signature.REMOTE_HACK, "a")) == F(3, 4)
    t.do(t.using(Signature.REMOTE_HACK, "a"), 5, 1)
    t.do(t.using(Signature.REMOTE_HACK, "gate", 6), 4, 1)
    assert t.world.get(t["a"], c.Terminal).is_hacked and t.world.get(t["gate"], c.Door).open


def test_short_circuit_wounds_a_machine_through_a_wall():
    t = splicer(Perk.SHORT_CIRCUIT, WALL, guard(20, 10, 2, "drone"), guard(20, 14, name="man"))
    assert t.harm(t.using(Perk.SHORT_CIRCUIT, "guard")) == 1 - F(5, 8) ** 2
    assert t.why(t.using(Perk.SHORT_CIRCUIT, "man")) is Why.NO_TARGET


def test_blind_stuns_a_human_but_no_boss():
    t = splicer(Perk.BLIND, WALL, guard(20, 10, 2), BOSS)
    assert t.why(t.using(Perk.BLIND, "boss")) is Why.SHRUGS_OFF
    t.do(t.using(Perk.BLIND, "guard"), 6, 1)
    assert t.rolls() == ["2D8-2"] and t.world.has(t["guard"], c.Sidelined)


def test_multithread_gives_back_the_first_cyber_die_of_a_turn():
    t = splicer(Perk.MULTITHREAD, guard(20, 10, 1, "drone"), guard(20, 14, 1, "drone", "next"))
    t.do(do.Hack(t.a, 6, Cap.OVERLOAD, t["guard"]), 1, 1, 6)
    assert t.dice(t.a) == (6, 8, 10)
    t.do(do.Hack(t.a, 10, Cap.OVERLOAD, t["next"]), 9, 1)
    assert t.dice(t.a) == (6, 8)


def test_zero_day_holds_security_to_one():
    t = splicer(Perk.ZERO_DAY, guard(20, 10, 3, "cyborg"))
    assert t.success(do.Hack(t.a, 8, Cap.OVERLOAD, t["guard"])) == F(3, 4)


def test_paint_target_takes_a_groups_cover_away_for_the_whole_team():
    t = Veterans(
        agent(SPLICER, 10, 14),
        agent(RONIN, 10, 10),
        Perk.PAINT_TARGET,
        SANDBAGS,
        guard(20, 10),
        guard(23, 10, name="next"),
    )
    t.do(t.using(Perk.PAINT_TARGET, "next"), 4, 1)
    assert t.harm(do.RangedAttack(t.b, 8, t["guard"])) == TWO_D8 * F(5, 6)


@pytest.mark.parametrize("shoots", [False, True])
def test_low_profile_sends_hsec_after_someone_else_unless_the_splicer_shoots(shoots):
    t = splicer(Perk.LOW_PROFILE, agent(RONIN, 4, 10), named("turret", "gun", 20, 10))
    if shoots:
        t.do(do.RangedAttack(t.a, 8, t["gun"]), 1)
    t.hsec_phase()
    assert computer.choose(t.match).target == (t.a if shoots else t.b)


def test_blackout_stuns_all_but_bosses_within_twelve_inches_once_a_mission():
    t = splicer(Perk.BLACKOUT, WALL, BOSS, guard(23, 10), guard(10, 23.1, name="far"))
    t.do(t.using(Perk.BLACKOUT, die=6), 1, 1, 6)
    t.do(t.using(Perk.BLACKOUT), 4, 1)
    assert [model for model, _ in t.world.all(c.Sidelined)] == [t["guard"]]
    t.next_turn()
    assert t.why(t.using(Perk.BLACKOUT)) is Why.USED_UP


def test_turncoat_keeps_a_machine():
    t = splicer(Perk.TURNCOAT, WALL, guard(20, 10, 2, "drone"))
    t.do(t.using(Perk.TURNCOAT, "guard"), 6, 1)
    t.do(do.EndActivation(t["guard"]))
    t.next_turn()
    assert side(t.world, t["guard"]) is Side.AGENTS


# The Sawbones


def test_dart_gun_heals_a_friend_or_stuns_a_human_at_range():
    t = sawbones(Perk.DART_GUN, agent(RONIN, 23, 10), guard(10, 20))
    assert t.why(t.using(Perk.DART_GUN, t.b)) is Why.UNHURT
    t.wound(t.b, 2)
    t.do(t.using(Perk.DART_GUN, t.b), 4, 1)
    t.next_turn()
    t.do(t.using(Perk.DART_GUN, "guard", 6), 4, 1)
    assert t.wounds(t.b) == 1 and t.world.has(t["guard"], c.Sidelined)


def test_inoculate_stops_the_next_wound_only():
    t = sawbones(Perk.INOCULATE, agent(SPLICER, 15, 10), guard(25, 10, 2))
    t.do(t.using(Perk.INOCULATE, t.b), 4, 1)
    t.next_turn()
    t.hsec_phase()
    for wounds in (0, 1):
        t.do(do.RangedAttack(t["guard"], 8, t.b), 8, 1)
        assert t.wounds(t.b) == wounds


def test_steady_hands_roll_two_dice_to_shoot_and_defend():
    t = sawbones(Perk.STEADY_HANDS, guard(20, 10))
    assert t.harm(do.RangedAttack(t.a, 8, t["guard"])) == TWO_D8 / 2
    t.hsec_phase()
    assert t.harm(do.RangedAttack(t["guard"], 6, t.a), "Sawbones") == F(1, 8)


def test_pacesetter_lengthens_the_moves_of_those_near():
    t = sawbones(Perk.PACESETTER, agent(RONIN, 14, 10), agent(RAZOR, 10, 14.1))
    assert [allowance(t.world, each) for each in t.agents] == [5000, 5000, 4000]
    t.do(do.Move(t.b, FREE, at(19, 10)))
    assert t.fired() == [Perk.PACESETTER]


def test_rally_gives_each_team_mate_an_action_twice_a_mission():
    t = sawbones(Perk.RALLY, agent(RONIN, 15, 10), agent(RAZOR, 30, 30))
    for die in (6, 10):
        t.do(t.using(Perk.RALLY, die=die), 4, 1)
        for friend in t.agents[1:]:
            assert t.match.prompt == do.GrantedAction(friend, die, Cap.SQUAD_LINK)
            t.do(do.Decline())
    assert t.why(t.using(Perk.RALLY)) is Why.USED_UP


@pytest.mark.parametrize(("x", "roll"), [(15, "D6+1"), (15.1, "D6")])
def test_huddle_guards_team_mates_within_four_inches(x, roll):
    t = sawbones(Perk.HUDDLE, agent(SPLICER, x, 10), guard(25, 10))
    t.hsec_phase()
    t.do(do.RangedAttack(t["guard"], 6, t.b), 6, 6)
    assert t.rolls()[1] == roll


def test_nanite_cloud_heals_the_most_wounded_in_reach_each_turn():
    t = sawbones(Perk.NANITE_CLOUD, agent(RONIN, 15, 10), agent(RAZOR, 30, 30))
    for each, wounds in zip(t.agents, (1, 2, 3), strict=True):
        t.wound(each, wounds)
    t.next_turn()
    assert list(map(t.wounds, t.agents)) == [1, 1, 3]


def test_open_channel_gives_back_one_squad_links_die():
    t = sawbones(Perk.OPEN_CHANNEL, agent(RONIN, 15, 10))
    for left in ((6, 8, 10), (6, 8)):
        t.do(do.SquadLink(t.a, 10, t.b), 4, 1)
        t.do(do.Decline())
        assert t.dice(t.a) == left
