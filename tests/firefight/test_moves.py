"""Spray and Pray, Brave the Heat and Get Down (C29-C39), with the dice scripted."""

from fractions import Fraction

import pytest

from game.rules.moves import Bonus, Check, Grade
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import computer
from game.rules.skirmish.events import Arrived
from game.rules.skirmish.firefight.events import Rolled, Sheltered
from game.rules.skirmish.firefight.terms import PickOption
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.forecast import forecast
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Cap, Cover, Item
from tests.skirmish.table import RAZOR, RONIN, SAWBONES, SPLICER, Table, agent, at, guard, named, thing

ON = HouseRules(firefight_moves=True)
BY_PICKS = HouseRules(firefight_moves=True, brave_by_picks=True)
STRONG = (6, 6)
MISS = (1, 1)
CRATE = thing("light_cover", 13, 18.8, 2, 0.4)
BLOCK = thing("hard_cover", 9, 18.8, 2, 0.4)


def street(*more, rules=ON, tier=1, **properties):
    """A Ronin behind a block and a Splicer behind a crate. The guard is nearer to the Splicer."""
    team = agent(RONIN, 10, 20), agent(SPLICER, 14, 20)
    t = Table(*team, guard(14, 10, tier), CRATE, BLOCK, *more, rules=rules, **properties)
    t.guard = t["guard"]
    return t


def shot_at(t, target, *faces, die=6):
    if isinstance(t.match.prompt, do.AgentPhase):
        t.hsec_phase()
    return t.do(do.RangedAttack(t.guard, die, target), *faces)


def spray(t, *boons):
    t.do(do.SprayAndPray(t.a, 8, t.b), *(STRONG if len(boons) == 3 else (3, 3)))
    t.do(do.Pick(boons))


@pytest.mark.parametrize(
    ("modifier", "thirty_sixths"), [(-1, (3, 12, 21)), (0, (6, 15, 15)), (2, (15, 15, 6)), (3, (21, 12, 3))]
)
def test_c1_ten_is_a_strong_hit_and_seven_a_weak_one(modifier, thirty_sixths):
    chances = Check.of(Bonus("Edge", modifier)).chances
    assert [chances[grade] * 36 for grade in (Grade.STRONG, Grade.WEAK, Grade.MISS)] == list(thirty_sixths)


@pytest.mark.parametrize(
    ("protocol", "stats"), [(RONIN, (2, 1, 0)), (RAZOR, (1, 2, 0)), (SPLICER, (-1, 0, 1)), (SAWBONES, (-1, 1, 2))]
)
def test_c2_the_moves_roll_edge_attitude_and_street(protocol, stats):
    t = Table(agent(protocol, 10, 20), agent(RONIN, 14, 20), guard(14, 10), BLOCK, rules=ON)
    moves = do.SprayAndPray(t.a, 8, t.b), do.BraveTheHeat(t.a, 8), do.GetDown(t.a, 8, at(10, 20))
    assert tuple(forecast(t.match, move).check.modifier for move in moves) == stats


@pytest.mark.parametrize(("die", "hits"), [(6, 26), (8, 30), (10, 33)])
def test_c29_the_die_is_spent_unrolled_and_shifts_the_odds(die, hits):
    t = street()
    assert forecast(t.match, do.SprayAndPray(t.a, die, t.b)).success == Fraction(hits, 36)
    t.do(do.SprayAndPray(t.a, die, t.b), *MISS)
    assert set(t.dice(t.a)) == {6, 8, 10} - {die}


def test_c29_one_move_an_activation_and_only_under_the_house_rule():
    t = street()
    t.do(do.BraveTheHeat(t.a, 6), *MISS)
    assert t.why(do.SprayAndPray(t.a, 8, t.b)) is t.why(do.BraveTheHeat(t.a, 8)) is Why.ONE_MOVE
    t.next_turn()
    assert t.why(do.BraveTheHeat(t.a, 8)) is None
    off = street(rules=None)
    assert off.why(do.BraveTheHeat(off.a, 8)) is Why.NO_MOVES


def test_c29_a_granted_action_is_no_activation_so_it_cannot_be_a_move():
    t = street()
    t.do(do.SquadLink(t.a, 8, t.b), 8)
    assert t.why(do.BraveTheHeat(t.b, 8)) is Why.NOT_GRANTED


@pytest.mark.parametrize(("faces", "count"), [((4, 4), 3), ((4, 3), 2), ((3, 2), 2)])
def test_c32_spray_picks_three_on_ten_and_two_on_seven(faces, count):
    t = street()
    t.do(do.SprayAndPray(t.a, 8, t.b), *faces)
    boons = (PickOption.CLIP, PickOption.COVERED, PickOption.NO_DAMAGE, PickOption.NO_NOISE)
    assert [t.why(do.Pick(boons[:n])) is None for n in range(5)] == [n == count for n in range(5)]
    assert (
        t.why(do.Pick((PickOption.CLIP,) * count)) is t.why(do.Pick((PickOption.SAFE, *boons[1:count]))) is Why.PICK
    )


def test_c33_spray_needs_an_ally_and_an_enemy_in_sight_within_18():
    t = street()
    assert t.why(do.SprayAndPray(t.a, 8, t.a)) is Why.NOT_ALLY
    t.place(t.b, 29.2, 20)
    assert t.why(do.SprayAndPray(t.a, 8, t.b)) is Why.OUT_OF_RANGE
    t.place(t.b, 14, 20)
    t.place(t.guard, 10, 0.8)
    assert t.why(do.SprayAndPray(t.a, 8, t.b)) is t.why(do.BraveTheHeat(t.a, 8)) is Why.NO_THREAT


@pytest.mark.parametrize(("face", "wounds"), [(3, 1), (4, 0)])
def test_c30_c31_c33_fire_on_a_covered_ally_is_harmless_on_a_four(face, wounds):
    t = street(tier=2)
    spray(t, PickOption.CLIP, PickOption.COVERED, PickOption.NO_DAMAGE)
    shot_at(t, t.b, 8, 1, face, die=8)
    assert t.wounds(t.b) == wounds


def test_c29_cover_lasts_until_the_sprayers_next_activation_and_does_not_stop_a_blade():
    t = street(tier=2)
    spray(t, PickOption.CLIP, PickOption.COVERED, PickOption.NO_DAMAGE)
    t.hsec_phase()
    shot = do.RangedAttack(t.guard, 8, t.b)
    assert forecast(t.match, shot).harm[t.b] == Fraction(3, 8) * Fraction(1, 3) * Fraction(1, 2)
    t.place(t.guard, 15, 20)
    assert forecast(t.match, do.MeleeAttack(t.guard, 8, t.b)).harm[t.b] == Fraction(5, 8) * Fraction(1, 2)
    t.place(t.guard, 14, 10)
    t.next_turn()
    t.hsec_phase()
    assert forecast(t.match, shot).harm[t.b] == Fraction(3, 8) * Fraction(1, 3)


def test_c32_c33_an_empty_clip_bars_shooting_and_spraying_until_any_die_reloads():
    t = street()
    assert t.why(do.Reload(t.a, 6)) is Why.LOADED
    spray(t, PickOption.COVERED, PickOption.NO_DAMAGE, PickOption.NO_NOISE)
    t.next_turn()
    assert t.why(do.RangedAttack(t.a, 10, t.guard)) is t.why(do.SprayAndPray(t.a, 10, t.b)) is Why.UNLOADED
    t.do(do.Reload(t.a, 6))
    assert (t.why(do.RangedAttack(t.a, 10, t.guard)), t.dice(t.a)) == (None, (8, 10))


@pytest.mark.parametrize(
    ("last", "cover"), [(PickOption.NO_DAMAGE, Cover.LIGHT), (PickOption.NO_NOISE, Cover.NONE)]
)
def test_c33_collateral_damage_takes_the_light_cover_nearest_the_ally(last, cover):
    t = street(thing("light_cover", 9, 21, 2, 0.4))
    spray(t, PickOption.CLIP, last)
    assert board.view(t.world, at(14, 10), at(14, 20)).cover is cover
    assert board.view(t.world, at(10, 30), at(10, 20)).cover is Cover.LIGHT


@pytest.mark.parametrize(("last", "first_group"), [(PickOption.NO_NOISE, 2), (PickOption.NO_DAMAGE, 3)])
def test_c33_outside_a_campaign_noise_adds_one_figure_to_the_next_spawn_roll(last, first_group):
    t, sizes = street(waves="2d6, 2d6"), []
    spray(t, PickOption.CLIP, last)
    t.match.submit(do.EndPhase())
    while len(sizes) < 4:
        prompt = t.match.prompt
        answer = do.EndActivation(prompt.model) if isinstance(prompt, do.ModelActivation) else do.EndPhase()
        events = t.match.submit(answer) if prompt else t.match.advance()
        sizes += [len(event.models) for event in events if isinstance(event, Arrived)]
    assert sizes == [first_group, 2, 2, 2]


def test_c33_a_missed_spray_has_every_cost_and_gives_no_cover():
    t = street(tier=2)
    t.do(do.SprayAndPray(t.a, 8, t.b), *MISS)
    assert t.why(do.RangedAttack(t.a, 10, t.guard)) is Why.UNLOADED
    shot_at(t, t.b, 8, 1, die=8)
    assert (t.rolls(), t.wounds(t.b)) == (["D8", "D6"], 1)


@pytest.mark.parametrize(("faces", "inches"), [((5, 4), 6), ((4, 4), 2)])
def test_c34_c35_each_tick_gives_two_inches_now_for_no_die(faces, inches):
    t = street()
    t.do(do.BraveTheHeat(t.a, 8), *faces)
    assert t.why(do.Move(t.a, FREE, at(10, 20.1 + inches))) is Why.TOO_FAR
    assert t.why(do.RangedAttack(t.a, 10, t.guard)) is Why.ONLY
    t.do(do.Move(t.a, FREE, at(10, 20 + inches)))
    assert (t.where(t.a), t.dice(t.a)) == ((10, 20 + inches), (6, 10))
    assert t.why(do.Move(t.a, FREE, at(10, 24 + inches))) is None


def test_c35_a_tick_is_used_by_one_ranged_attack_hit_or_miss():
    t = street(tier=3)
    t.do(do.BraveTheHeat(t.b, 8), 4, 3)
    t.do(do.Decline())
    t.hsec_phase()
    shot = do.RangedAttack(t.guard, 10, t.b)
    assert forecast(t.match, shot).harm[t.b] == Fraction(1, 2) * Fraction(1, 3) * Fraction(1, 2)
    t.do(shot, 1)
    assert forecast(t.match, shot).harm[t.b] == Fraction(1, 2) * Fraction(1, 3)


def test_c34_three_ticks_cover_three_attacks_and_not_a_fourth():
    t = street(guard(20, 10, 2, name="other"), tier=3)
    t.do(do.BraveTheHeat(t.b, 8), *STRONG)
    t.do(do.Decline())
    for _ in range(3):
        shot_at(t, t.b, 10, 1, 6, die=10)
    t.do(do.EndActivation(t.guard))
    t.do(do.RangedAttack(t["other"], 8, t.b), 8, 1)
    assert t.wounds(t.b) == 1


@pytest.mark.parametrize("rules", [ON, BY_PICKS])
def test_c31_c34_c36_a_miss_leaves_the_agent_with_nothing_from_cover(rules):
    t = street(rules=rules)
    t.do(do.BraveTheHeat(t.b, 8), *MISS)
    shot_at(t, t.b, 6, 6)
    assert t.rolls() == ["D6", "D6"]


def test_c36_c37_the_other_version_moves_interacts_and_reaches_cover():
    t = street(named("door", "hatch", 3, 20.5, 3, 0.3), thing("hard_cover", 5, 16.6, 2, 0.4), rules=BY_PICKS)
    t.do(do.BraveTheHeat(t.a, 10), 4, 4)
    t.do(do.Pick((PickOption.ADVANCE, PickOption.FINISH, PickOption.SHELTER)))
    assert t.why(do.Move(t.a, FREE, at(5.9, 20))) is Why.TOO_FAR
    t.do(do.Move(t.a, FREE, at(6.01, 19.99)))
    assert t.why(do.Interact(t.a, 8, t["hatch"])) is Why.WRONG_DIE
    t.do(do.Interact(t.a, 10, t["hatch"]), 4)
    assert t.why(do.Move(t.a, FREE, at(6, 19))) is Why.NOT_COVER
    t.do(do.Move(t.a, FREE, at(6, 18.1)))
    assert (t.world.get(t["hatch"], c.Door).open, t.where(t.a), t.dice(t.a)) == (True, (6, 18.1), (6, 8))


def test_c37_all_fire_is_incidental_and_the_flow_lasts_one_turn():
    t = street(tier=3, rules=BY_PICKS)
    t.do(do.BraveTheHeat(t.b, 8), 4, 3)
    assert t.match.prompt.count == 2
    t.do(do.Pick((PickOption.INCIDENTAL, PickOption.FLOW)))
    shot_at(t, t.b, 1, die=10)
    assert forecast(t.match, do.RangedAttack(t.guard, 10, t.b)).harm[t.b] == Fraction(1, 12)
    t.next_turn()
    assert forecast(t.match, do.BraveTheHeat(t.b, 8)).check.modifier == 1
    t.next_turn()
    assert forecast(t.match, do.BraveTheHeat(t.b, 8)).check.modifier == 0


def test_a_blast_s_forecast_notes_incidental_fire_on_any_model_under_it():
    t = Table(agent(RONIN, 10, 20), agent(SPLICER, 14, 20, Item.FRAG), guard(10, 18), CRATE, BLOCK, rules=BY_PICKS)
    throw = do.Throw(t.b, 10, Item.FRAG, at(11, 19.6))
    assert not forecast(t.match, throw).incidental
    t.do(do.BraveTheHeat(t.a, 8), *STRONG)
    t.do(do.Pick((PickOption.INCIDENTAL, PickOption.FLOW, PickOption.SHELTER)))
    if not isinstance(t.match.prompt, do.AgentPhase):
        t.do(do.Decline())
    odds = forecast(t.match, throw)
    assert odds.incidental and list(odds.harm)[-1] != t.a


def test_c39_get_down_opens_the_activation_and_moves_to_cover_within_two_inches():
    t = street()
    t.place(t.b, 14, 22.6)
    assert t.why(do.GetDown(t.b, 8, at(14, 22.6))) is t.why(do.GetDown(t.b, 8, at(14, 20.5))) is Why.NO_COVER
    t.do(do.GetDown(t.b, 8, at(14, 20.65)), *MISS)
    assert (t.where(t.b), t.why(do.StartCap(t.b, 6, Cap.DERMAL_ARMOR))) == ((14, 20.65), Why.FINISHED)
    t.do(do.Move(t.a, FREE, at(10.2, 20)))
    assert t.why(do.GetDown(t.a, 8, at(10.2, 20))) is Why.MUST_OPEN


def test_c38_get_down_is_for_harm_that_can_be_seen_coming():
    t = street()
    t.place(t.guard, 14, 0.8)
    assert t.why(do.GetDown(t.b, 8, at(14, 20))) is Why.NO_THREAT


def get_down(t, *boons):
    t.do(do.GetDown(t.b, 8, at(14, 20)), *((5, 4) if len(boons) == 2 else (4, 4)))
    assert t.seen(Rolled)[0].grade is (Grade.STRONG if len(boons) == 2 else Grade.WEAK)
    t.do(do.Pick(boons))


def test_c38_c39_safe_cannot_be_wounded_at_range_and_the_activation_ends():
    t = street()
    get_down(t, PickOption.SAFE)
    assert t.why(do.Move(t.b, FREE, at(14, 21))) is Why.FINISHED
    shot_at(t, t.b, 6)
    assert (t.wounds(t.b), len(t.seen(Sheltered))) == (0, 1)


@pytest.mark.parametrize("deed", ["move", "shoot", "run a CAP"])
def test_c39_free_to_act_goes_on_but_moving_or_attacking_ends_the_safety(deed):
    t = street()
    get_down(t, PickOption.SAFE, PickOption.FREE)
    if deed == "move":
        t.do(do.Move(t.b, FREE, at(14.1, 20)))
    else:
        t.do(do.RangedAttack(t.b, 6, t.guard) if deed == "shoot" else do.StartCap(t.b, 6, Cap.DERMAL_ARMOR), 1)
    t.hsec_phase()
    assert (t.b in forecast(t.match, do.RangedAttack(t.guard, 6, t.b)).harm) is (deed != "run a CAP")


def test_c39_off_the_radar_is_shot_at_only_when_nobody_else_can_be():
    t = street(rules=HouseRules(hsec_free_move=False, firefight_moves=True))
    get_down(t, PickOption.UNSEEN)
    t.hsec_phase()
    assert computer.choose(t.match) == do.RangedAttack(t.guard, 6, t.a)
    assert t.why(do.RangedAttack(t.guard, 6, t.b)) is Why.ANOTHER_FIRST
    t.place(t.a, 10, 33)
    assert computer.choose(t.match) == do.RangedAttack(t.guard, 6, t.b)


def test_c39_a_flash_bang_still_stuns_the_safe():
    t = Table(agent(RAZOR, 10, 28, Item.FLASH_BANG), agent(SPLICER, 14, 20), CRATE, guard(14, 10), rules=ON)
    get_down(t, PickOption.SAFE)
    t.do(do.Throw(t.a, 10, Item.FLASH_BANG, at(14, 21)), 10, 1)
    assert t.world.has(t.b, c.Sidelined)
