"""What we add to the rules, S49 to S55, and the expert's fighting."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest

from game.content import solo
from game.engine.odds import outcomes
from game.rules.solo.bots import expert
from game.rules.solo.bots.fight_table import DISCOUNT, Stakes
from game.rules.solo.bots.fighting import action_values
from game.rules.solo.combat.actions import Draw, Escape, Inject, Reload, Shoot, Strike, TakeAim, TakeCover
from game.rules.solo.combat.attacks import total
from game.rules.solo.combat.fight import Engage
from game.rules.solo.events import Wounded
from game.rules.solo.hero.gear import BACKPACK, BANDAGES, COMBAT_KNIFE, INJECTION
from game.rules.solo.hero.inventory import Use
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.start import match_from
from game.rules.solo.state import HERO, Fighter, Run
from game.rules.solo.terms import Ability, Blow, Health, Part, Why
from game.session.solo_records import SoloRecords
from game.ui.modes.solo import map_layout
from game.ui.modes.solo.book_map import prose_of
from tests.solo.desk import HIT, MISS, Desk, book_of, facing, gunfight, melee
from tests.solo.test_combat import WIDE, attacks, shoot, sums
from tests.solo.test_sheet import course, room
from tools import book_balance

RULES = "\n        @rules aim cover"


def test_s49_s50_a_book_that_does_not_ask_has_neither_aim_nor_cover():
    assert gunfight().why(TakeAim()) is gunfight().why(TakeCover()) is Why.NO_SUCH_RULE
    assert melee(f"attack=4 defence=12 boxes=5{RULES}").why(TakeCover()) is Why.NOT_NOW


def test_s49_aim_adds_two_to_the_next_shot_alone():
    desk = gunfight(RULES).do(TakeAim(), 1, HIT)
    assert desk.why(TakeAim()) is Why.AIMED and desk.fighter().bullets == 8
    assert sums(desk.do(shoot(desk, added=1), HIT, 1, HIT))[0] == (1 + 1 + 2, 4 + 3)
    assert sums(desk.do(shoot(desk), HIT, *WIDE))[0] == (1, 4 + 3)


def test_s50_cover_adds_four_for_a_round_costs_the_aim_and_cannot_be_taken_twice_running():
    desk = gunfight(RULES).do(TakeAim(), 1, HIT).do(TakeCover(), *WIDE, 3)
    assert sums(desk) == [(1, 4 + 3 + 4)] and desk.why(TakeCover()) is Why.JUST_IN_COVER
    assert sums(desk.do(shoot(desk), HIT, 1, HIT)) == [(1, 4 + 3), (1, 4 + 3)]
    assert desk.why(TakeCover()) is None


def test_s50_an_injection_is_used_from_cover_where_the_book_and_the_round_allow_cover():
    kit = {"carried": (*Sheet().carried, BACKPACK, INJECTION, INJECTION), "health": Health.CRIPPLED}
    desk = gunfight(RULES, **kit)
    assert sums(desk.do(Inject(), *WIDE)) == [(1, 4 + 3 + 4)] and desk.why(TakeCover()) is Why.JUST_IN_COVER
    assert sums(desk.do(Inject(), *WIDE, 3, 3)) == [(1, 4 + 3)] and desk.health is Health.UNHURT
    assert sums(gunfight(**kit).do(Inject(), *WIDE)) == [(1, 4 + 3)]


def test_s54_adrenaline_heals_four_in_a_fight_and_two_outside_one():
    kit = {"carried": (*Sheet().carried, BACKPACK, INJECTION), "health": Health.CRIPPLED}
    assert gunfight(f"{RULES} adrenaline", **kit).do(Inject(), *WIDE).health is Health.UNHURT
    assert gunfight(RULES, **kit).do(Inject(), *WIDE).health is Health.HURT
    quiet = Desk("@rules adrenaline\n# 1\n* On -> 2\n# 2\n@end win", **kit)
    assert quiet.do(Use(INJECTION.slug)).health is Health.HURT


def test_s50_the_risk_on_show_is_that_of_the_round_itself():
    desk = gunfight(f"aim=body{RULES}", skill=0)
    ways = outcomes(desk.match, TakeCover())
    wounded = sum(way.chance for way in ways if any(isinstance(each, Wounded) for each in way.events))
    assert TakeCover().risk(desk.world) == wounded == Fraction(6, 36), "it needs 4 + 3 + 4 - 1"


def test_s51_tactics_in_melee_come_round_in_order():
    desk = melee("attack=3 weapon=knife defence=11 boxes=9 tactics=guard,prepare,attack")
    assert sums(desk.do(Strike(desk.enemy), MISS, MISS)) == [(7, 11 + 3), (2, 12)]
    assert sums(desk.do(Strike(desk.enemy), MISS)) == [(7, 11)]
    assert sums(desk.do(Strike(desk.enemy), MISS, HIT)) == [(7, 11), (5 + 5, 12)] and desk.health is Health.HURT
    assert sums(desk.do(Strike(desk.enemy), MISS, HIT)) == [(7, 11), (5, 12)] and desk.health is Health.BLEEDING
    assert sums(desk.do(Strike(desk.enemy), MISS, MISS))[0] == (7, 11 + 3)


def test_s51_tactics_in_gun_combat_and_every_modifier_adds_up():
    desk = gunfight("lr=1 bullets=1 tactics=guard,prepare")
    assert sums(desk.do(shoot(desk), HIT)) == [(1, 4 + 3 + 4)]
    assert sums(desk.do(shoot(desk), HIT, 3)) == [(1, 4 + 3)] and desk.fighter(desk.enemy).bullets == 12
    (_, aimed) = attacks(desk.do(shoot(desk), HIT, HIT))
    assert (aimed.part, aimed.bonus, total(aimed.against_from)) == (Part.HEAD, 1 + 1 + 1 + 2, 8 + 3)
    assert (desk.health, desk.fighter(desk.enemy).bullets) == (Health.BLEEDING, 10)


def test_s51_whoever_holds_a_gun_in_melee_only_attacks():
    desk = melee("attack=4 defence=12 boxes=5 gun=heavy-pistol tactics=prepare")
    assert sums(desk.do(Strike(desk.enemy), MISS, MISS)) == [(7, 12), (9, 12)]


def test_s51_a_hero_who_is_caught_unarmed_has_to_draw():
    desk = facing("attack=4 defence=12 boxes=5 gun=automatic", "1 unarmed")
    assert desk.why(Engage("combat-knife")) is desk.why(Engage("silenced-pistol")) is Why.CAUGHT_UNARMED
    assert desk.do(Engage(None)).do(Draw("combat-knife"), MISS).fighter().weapon.attack == 2


def test_s52_slow_healing_counts_quiet_sections_but_not_for_self_repair():
    slow = "@rules healing=3"
    assert course(room("@damage 2", slow), 7) == [2, 2, 1, 1, 1, 0, 0]
    bleeding = room("@damage 3", slow, carried=(BACKPACK, BANDAGES))
    assert course(bleeding, 4) == [3] * 4 and course(bleeding.do(Use("bandages")), 3) == [3, 3, 2]
    assert course(room("@damage 3", slow, abilities=(Ability.SELF_REPAIR,)), 4) == [3, 2, 1, 0]


ACTS = """
    # 1
    @act 1
    @if [not flag seen] First.
    @if [flag seen] Again.
    @flag seen
    * Round -> 1
    * On -> 2
      @credits 7
      You go.
    # 2
    @act 2
    @credits 100
    * [flag seen] On -> 3
    * Back -> 4
    # 3
    @end win
    # 4
    @credits -500
    @damage 5
    @end win
"""


def test_s53_a_bookmark_gives_the_run_back_as_it_came_to_the_act():
    desk = Desk(ACTS, credits=0).choose(0)
    assert desk.world.get(HERO, Run).bookmark is None
    entered = desk.choose(1).world.snapshot()
    records = SoloRecords().reading("Test", desk.choose(1).world.get(HERO, Run))
    (bookmark,) = records.bookmarks_in(book_of(ACTS))
    (match := match_from(book_of(ACTS), bookmark, 5)).settle()
    assert not desk.result.won and match.world.snapshot() == entered and match.world.get(HERO, Sheet).credits == 107
    assert records.bookmarks_in(book_of(ACTS.replace("@act 2", ""))) == []


@pytest.mark.parametrize("cut", [("@if [flag seen] Again.",), ("@if [flag seen] Again.", "@flag seen")])
def test_s53_a_page_read_before_a_bookmark_can_be_read_again_after_the_book_is_edited(cut):
    text = ACTS.replace("* [flag seen] On", "* On")
    bookmark = Desk(text).choose(0, 1).world.get(HERO, Run).bookmark
    for line in cut:
        text = text.replace(line, "")
    book = book_of(text.replace("@if [not flag seen] First.", "Rewritten."))
    (match := match_from(book, bookmark, 5)).settle()
    run = match.world.get(HERO, Run)
    pages = [prose_of(book.numbered[number], run, visit) for visit, number in enumerate(run.read)]
    assert pages == [["Rewritten."], ["Rewritten."], ["You go."]]


def test_s54_a_page_is_read_again_as_it_was_and_the_map_keeps_every_run():
    book, run = book_of(ACTS), Desk(ACTS).choose(0, 1, 1).world.get(HERO, Run)
    pages = [prose_of(book.numbered[number], run, visit) for visit, number in enumerate(run.read)]
    assert pages == [["First."], ["Again."], ["You go."], []]
    assert prose_of(book.numbered[1], replace(run, visits=run.visits[2:]), 1) == ["First."], "an older save"
    records = SoloRecords().reading("Test", run).reading("Test", replace(run, read=(1, 2, 3)))
    assert (records.sections_read("Test"), records.sections_read("Other")) == ({1, 2, 3, 4}, set())
    assert [set(row) for row in map_layout.rows(book, {1, 2, 3, 4}, 1)] == [{1}, {2}, {3, 4}]


def test_s54_the_whole_of_dead_letter_has_a_place_on_the_map_act_below_act():
    book = solo.load(solo.books()[solo.FIRST_BOOK])
    rows = map_layout.rows(book, book.numbered, 1)
    assert all(b - a > 0.99 for row in rows for a, b in pairwise((-3, *sorted(row.values()), 3)))
    order = [number for row in rows for number in row]
    assert (set(order[:33]), set(order[33:66]), len(order)) == (set(range(1, 34)), set(range(34, 67)), 101)


def test_s55_the_original_rules_have_no_addition():
    text = "@rules aim cover healing=9\n@enemy 1 Foe attack=1 defence=1 boxes=1 gun=automatic tactics=prepare"
    fight = "\n# 1\n@fight 1 win=2\n# 2\n@end win"
    plain = text.partition("\n")[2].removesuffix(" tactics=prepare")
    assert book_of(text + fight).with_original_rules() == book_of(plain + fight) != book_of(text + fight)


def test_the_table_agrees_with_a_fight_worked_out_by_hand():
    """One box against a Crippled hero: the first hit decides, and a double kill is a loss."""
    desk = melee("attack=4 defence=12 boxes=1", "1 escape=3", health=Health.CRIPPLED)
    values = action_values(desk.world, Stakes((1.0,) * 5, escaped=(0.5,) * 5))
    # A guarded hit lands on 9 or more, and is answered only by a 12.
    lands, safe = 10 / 36, 35 / 36 * DISCOUNT
    guarded = lands * safe / (1 - (1 - lands) * safe)
    assert values[Strike(desk.enemy, Blow.GUARDED)] == pytest.approx(guarded, abs=0.002)
    assert values[Strike(desk.enemy)] == pytest.approx(21 / 36 * (30 / 36 + 6 / 36 * guarded), abs=0.002)
    assert values[Escape()] == pytest.approx(21 / 36 * 0.5, abs=0.002)


def test_an_injection_that_can_wait_until_after_the_fight_is_not_worth_a_free_round():
    card, kit = "attack=9 defence=12 boxes=1 tactics=prepare", (COMBAT_KNIFE, BACKPACK, INJECTION)
    desk = melee(card, carried=kit, health=Health.BLEEDING)
    values = action_values(desk.world, Stakes((1.0, 0.9, 0.8, 0.5, 0.4)))
    assert values[Strike(desk.enemy, Blow.FIERCE)] == pytest.approx(0.9, abs=0.002) and values[Inject()] < 0.8


def test_the_expert_answers_each_tactic():
    duel = melee("attack=0 weapon=knife defence=13 boxes=9 tactics=prepare", skill=0)
    assert expert.choose(duel.match) == Strike(duel.enemy, Blow.FIERCE)
    assert expert.choose(duel.do(Strike(duel.enemy), MISS).match) == Strike(duel.enemy, Blow.GUARDED)
    desk = gunfight(f"tactics=guard,prepare{RULES}", skill=0, movement=(2, 4))
    assert expert.choose(desk.match) == TakeAim()
    assert isinstance(expert.choose(desk.do(TakeAim()).match), Shoot)
    assert expert.choose(desk.do(shoot(desk), HIT, 2).match) == TakeCover()
    assert expert.choose(gunfight().change(HERO, Fighter, bullets=0).match) == Reload()


def test_the_expert_has_an_answer_in_the_largest_fight_that_a_book_can_have():
    card = '@item "Hose" weapon lr=1 rf=6 ammo=99\n@enemy 1 Foe attack=1 defence=9 boxes=12 gun=hose'
    desk = Desk(f"{card}\n# 1\n@give hose\n@fight 1 1 1 1 win=2\n# 2\n@end win")
    desk.do(Engage("hose"), *[3] * 5)
    assert desk.why(expert.choose(desk.match)) is None


def test_two_readers_of_the_balance_tool_take_one_route_and_only_one_of_them_fights_well():
    text = "@enemy 1 Brute attack=4 defence=12 boxes=6 tactics=prepare\n# 1\n* A -> 2\n* B -> 3\n* Give up -> 5"
    book = book_of(f"{text}\n# 2\n@fight 1 win=4\n# 3\n@fight 1 win=4\n# 4\n@end win\n# 5\n@end lose")
    good, plain = (book_balance.measure(book, range(8), fights_well=each) for each in (True, False))
    assert good.fights == plain.fights and good.fights.total() == 8 and set(good.fights) == {2, 3}
    assert good.wins > plain.wins and good.best["Guarded hit"] and not plain.offered
