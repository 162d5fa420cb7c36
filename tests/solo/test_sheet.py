"""The hero, the gear and the abilities: S1 to S21."""

from fractions import Fraction

import pytest

from game.rules.solo.combat.actions import Inject, Lob, Shoot, Shot, Strike
from game.rules.solo.combat.attacks import shot_at
from game.rules.solo.combat.fight import Engage, Round
from game.rules.solo.hero import gear
from game.rules.solo.hero.gear import BACKPACK, BANDAGES, COMBAT_KNIFE, GRENADE, INJECTION, SILENCED_PISTOL
from game.rules.solo.hero.inventory import Buy, Discard, Loot, TakeOff, Use, Wear
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn
from game.rules.solo.reading import Raise
from game.rules.solo.rolls import Keep, Reroll, SecondChance
from game.rules.solo.sections import Attempt, Choose, choices, hidden
from game.rules.solo.start import Install, Refund, new_match
from game.rules.solo.state import HERO, sheet_of
from game.rules.solo.terms import Ability, Health, Part, Score, Why
from tests.solo.desk import CORRIDOR, HIT, MISS, Desk, book_of, facing, gunfight, melee

TEST = "# 1\n@test 8 win=2 lose=3\n# 2\n@end win\n# 3\n@end lose"


def packed(*items):
    return (SILENCED_PISTOL, COMBAT_KNIFE, BACKPACK, *items)


def room(lines, declared="", **sheet):
    return Desk(f"{declared}\n# 1\n{lines}\n* On -> 2\n# 2\n* On -> 2\n* Out -> 3\n# 3\n@end win", **sheet)


def course(desk, sections):
    """The hero's health in each of the next quiet sections."""
    return [desk.choose(0).health.value for _ in range(sections)]


def test_s1_a_book_starts_at_section_one_and_follows_the_choice():
    desk = Desk("# 7\n@end lose\n# 1\nHello.\n* Left -> 7\n* Right -> 3\n# 3\nBye.\n* Back -> 7")
    assert (desk.page.number, desk.page.prose) == (1, ("Hello.",))
    assert desk.why(Choose(2)) is Why.NOT_NOW
    assert desk.choose(1).page.number == 3


def test_s2_a_new_sheet():
    sheet = Desk().sheet
    assert (sheet.attack, sheet.defence, sheet.skill, sheet.credits) == (5, 12, 30, 1000)
    assert [thing.name for thing in sheet.things] == ["Silenced pistol", "Combat knife"]
    assert room("@credits 999999").sheet.credits == 1_000_999
    assert room("@credits -5000").sheet.credits == 0


def test_s3_s9_death_fails_the_book_and_gives_back_the_first_sheet():
    desk = room("@credits 70\n@damage 5\n@heal 5\nLast words.", skill=35)
    assert desk.match.over and desk.page.prose == ("Last words.",)
    assert (desk.result.won, desk.result.sheet) == (False, Sheet(skill=35))


def test_s4_the_track_and_bleeding_that_gets_no_worse():
    assert list(map(str, Health)) == ["Unhurt", "Bruised", "Hurt", "Bleeding", "Crippled", "Dead"]
    assert course(room("@damage 4"), 3) == [4, 4, 4]


def test_s5_a_quiet_section_heals_one_level_above_the_bleeding_line():
    desk = room("@damage 2")
    assert desk.health is Health.HURT
    assert course(desk, 3) == [1, 0, 0]
    assert course(room("@damage 3"), 2) == [3, 3]
    assert facing("attack=1 defence=1 boxes=1", health=Health.HURT).health is Health.HURT


def test_s6_five_points_reroll_one_die_as_often_as_they_last():
    desk = Desk(TEST, skill=14)
    desk.keeps = False
    desk.do(Attempt(), (5, 1))
    assert [desk.match.prompt.chance(die) for die in (0, 1)] == [0, Fraction(4, 6)]
    assert desk.do(Reroll(1), 2).match.prompt.faces == (5, 2)
    desk.do(Reroll(1), 3)
    assert desk.sheet.skill == 4 and not isinstance(desk.match.prompt, SecondChance)
    assert desk.do(GoOn()).page.number == 2


def test_s6_a_section_can_test_the_total():
    assert room("* [skill >= 31] Try -> 3").why(Choose(0)) is Why.SKILL
    assert room("@skill 1\n* [skill >= 31] Try -> 3").why(Choose(0)) is None


def test_s7_only_the_heros_dice_are_offered_and_before_the_enemy_rolls():
    desk = facing("attack=4 defence=12 boxes=5 gun=heavy-pistol")
    desk.keeps = False
    desk.do(Engage("silenced-pistol"), 1).do(Reroll(0), 6).do(Keep(), 2)
    assert (desk.fighter().movement, desk.fighter(desk.enemy).movement) == (6, 2)
    desk.do(Shoot((Shot(desk.enemy, Part.BODY),)), MISS)
    assert isinstance(desk.match.prompt, SecondChance)
    assert isinstance(desk.do(Keep(), 1, HIT).match.prompt, Round)


def test_s8_s9_a_win_carries_the_sheet_on_with_one_rise_for_each_book():
    desk = room("@give automatic\n@credits 5\n@skill 5\n@damage 3", abilities=(Ability.X_RAY,)).choose(0, 1)
    sheet = desk.do(Raise(Score.DEFENCE)).result.sheet
    assert (sheet.attack, sheet.defence, sheet.credits, sheet.skill) == (5, 13, 1005, 35)
    assert sheet.find("automatic") and sheet.abilities == (Ability.X_RAY,) and sheet.health is Health.UNHURT

    again = Desk(begin=False)
    again.match = new_match(book_of(CORRIDOR), sheet, 1)
    assert again.do(GoOn()).choose(0, 1).result.sheet.defence == 13
    again.match = new_match(book_of(f'@book "Sequel"\n{CORRIDOR}'), sheet, 1)
    sheet = again.do(GoOn()).choose(0, 1).do(Raise(Score.ATTACK)).result.sheet
    assert (sheet.attack, sheet.defence) == (6, 13)


def test_s8_a_books_own_clues_are_to_be_found_again_but_go_into_other_books():
    text = f'@item "Key" special\n{CORRIDOR}'
    sheet = room("@give key", '@item "Key" special').sheet
    assert sheet_of(new_match(book_of(text), sheet, 1).world).find("key") is None
    assert sheet_of(new_match(book_of(CORRIDOR), sheet, 1).world).find("key")


@pytest.mark.parametrize(
    ("weight", "abilities", "why"),
    [
        (94, (), None),
        (95, (), Why.TOO_HEAVY),
        (144, (Ability.SUPER_STRENGTH,), None),
        (145, (Ability.SUPER_STRENGTH,), Why.TOO_HEAVY),
    ],
)
def test_s10_s13_s19_the_weight_limit(weight, abilities, why):
    desk = room("@give anvil", f'@item "Anvil" weapon attack=1 weight={weight}', abilities=abilities)
    assert desk.why(Choose(0)) is why
    assert desk.do(Discard("combat-knife")).why(Choose(0)) is None


def test_s10_items_need_pack_space_which_is_pooled_and_special_items_need_none():
    declared = '@item "Pouch" pack holds=2\n@item "Key" special'
    assert room("@give key", declared).why(Choose(0)) is None
    assert room("@give bandages", declared).why(Choose(0)) is Why.TOO_MANY
    desk = room("@give backpack\n@give pouch\n" + "@give bandages\n" * 10 + "@shop grenade", declared)
    assert desk.why(Choose(0)) is None and desk.why(Buy("grenade")) is Why.NO_ROOM
    assert desk.do(Discard("pouch")).why(Choose(0)) is Why.TOO_MANY


def test_s10_no_two_packs_share_a_name():
    desk = room("@give backpack\n@give backpack\n@shop backpack")
    assert desk.sheet.space == 8 and desk.why(Buy("backpack")) is Why.SAME_PACK


def test_s11_s13_armour_adds_up_but_never_twice_on_one_area():
    desk = room("@give leather-jacket\n@give head-gear\n@give kevlar-vest")
    assert desk.sheet.total_defence == 12 + 1 + 1
    desk.do(Wear("kevlar-vest"))
    assert [piece.name for piece in desk.sheet.worn] == ["Head gear", "Kevlar vest"]
    assert desk.sheet.total_defence == 12 + 1 + 3
    assert desk.do(TakeOff("head-gear")).sheet.total_defence == 12 + 3
    desk = gunfight(worn=(gear.KEVLAR_VEST, gear.HEAD_GEAR), movement=(1, 1))
    assert [shot_at(desk.world, desk.enemy, HERO, part, 0).against - 1 for part in Part] == [4 + 2, 6, 7, 8 + 1]


def test_s11_armour_is_not_changed_in_a_section_with_combat():
    desk = facing("attack=1 defence=1 boxes=1 armour=kevlar-vest", worn=(gear.HEAD_GEAR,))
    assert desk.why(TakeOff("head-gear")) is desk.why(Discard("head-gear")) is Why.ARMOUR_IN_COMBAT
    desk.do(Engage(None)).do(Strike(desk.enemy), HIT, MISS).do(Loot("kevlar-vest"))
    assert desk.why(Wear("kevlar-vest")) is Why.ARMOUR_IN_COMBAT
    assert desk.do(GoOn()).do(Wear("kevlar-vest")).sheet.total_defence == 16


def test_s12_a_weapon_is_picked_first_nothing_is_dropped_in_a_fight_and_loot_follows():
    desk = facing("attack=1 defence=1 boxes=1 gun=automatic loot=bandages")
    assert desk.why(Engage("automatic")) is Why.NOT_WEAPON and desk.why(Loot("automatic")) is Why.NOT_HERE
    assert desk.do(Engage("combat-knife")).why(Discard("silenced-pistol")) is Why.IN_COMBAT
    desk.do(Strike(desk.enemy), HIT, MISS).do(Loot("automatic"))
    assert desk.sheet.find("automatic") and desk.page.loot == (BANDAGES,)


def test_s13_the_gear_table():
    guns = [(g.attack, g.lr, g.rf, g.ammo, g.weight) for g in (SILENCED_PISTOL, gear.HEAVY_PISTOL, gear.AUTOMATIC)]
    assert guns == [(4, 1, 1, 8, 5), (5, 1, 1, 12, 5), (6, 3, 3, 15, 15)]
    assert (COMBAT_KNIFE.attack, COMBAT_KNIFE.weight) == (2, 1)
    pieces = (gear.KEVLAR_VEST, gear.LEATHER_JACKET, gear.HEAD_GEAR)
    armour = [(a.defence, a.covers[0].part, a.covers[0].bonus, a.weight) for a in pieces]
    assert armour == [(3, Part.BODY, 2, 10), (1, Part.BODY, 1, 10), (1, Part.HEAD, 1, 3)]


def test_s14_bandages_restart_healing_until_new_damage():
    assert room("@damage 2", carried=packed(BANDAGES)).why(Use("bandages")) is Why.NOT_BLEEDING
    desk = room("@damage 4", carried=packed(BANDAGES)).do(Use("bandages"))
    assert desk.sheet.items == 0 and course(desk, 4) == [3, 2, 1, 0]
    text = "# 1\n@damage 3\n* On -> 2\n# 2\n@damage 1\n* On -> 3\n# 3\n* On -> 3\n* Out -> 4\n# 4\n@end win"
    assert course(Desk(text, carried=packed(BANDAGES)).do(Use("bandages")), 3) == [4, 4, 4]


def test_s15_s17_an_injection_heals_two_and_in_a_fight_comes_before_the_enemys_hit():
    assert room("@damage 3", carried=packed(INJECTION)).do(Use("remedial-injection")).health is Health.BRUISED
    desk = melee(carried=packed(INJECTION), health=Health.CRIPPLED).do(Inject(), HIT)
    assert desk.health is Health.BLEEDING and desk.wounds == [0]
    assert desk.why(Inject()) is Why.NOT_CARRIED


def test_s16_a_grenade_deals_two_to_every_enemy_without_a_roll():
    desk = gunfight(fight="1 1", movement=(3, 3, 3), carried=packed(GRENADE)).do(Lob(), 1, MISS, 1, MISS)
    assert desk.wounds == [2, 2] and desk.why(Lob()) is Why.NOT_CARRIED
    assert melee(carried=packed(GRENADE)).why(Lob()) is Why.NOT_NOW


def test_s17_the_prices():
    desk, paid = room("@shop backpack bandages injection grenade", credits=699), []
    for name in ("backpack", "bandages", "remedial-injection", "grenade"):
        before = desk.sheet.credits
        paid.append(before - desk.do(Buy(name)).sheet.credits)
    assert paid == [100, 50, 150, 200] and desk.why(Buy("grenade")) is Why.CREDITS


def test_s18_abilities_are_bought_before_the_book_and_open_routes():
    text = "# 1\n* [ability climbing] Up -> 2\n* [ability x-ray] Through -> 2\n* On -> 2\n# 2\n@end win"
    desk = Desk(text, begin=False, abilities=(Ability.ANALYZER,)).do(Install(Ability.SELF_REPAIR))
    assert desk.why(Install(Ability.CLIMBING)) is Why.CREDITS
    assert desk.why(Refund(Ability.ANALYZER)) is Why.NO_REFUND
    desk.do(Refund(Ability.SELF_REPAIR)).do(Install(Ability.CLIMBING)).do(GoOn())
    assert desk.sheet.credits == 700
    assert [desk.why(each) for each in (Choose(0), Choose(1), Install(Ability.X_RAY))] == [
        None,
        Why.NEEDS,
        Why.NOT_NOW,
    ]


def test_s19_s20_the_ten_prices():
    prices = {str(each): 1000 - Desk(begin=False).do(Install(each)).sheet.credits for each in Ability}
    assert prices == {
        **{"Analyzer": 200, "Scopular Vision": 200, "Self Repair": 800, "Super Strength": 400, "Super Jump": 300},
        **{"Super Speed": 400, "X-Ray": 400, "Hacking Device": 500, "Climbing": 300, "Temperature Regulator": 200},
    }


def test_s21_self_repair_heals_every_second_section_or_every_one_with_bandages():
    fitted = {"abilities": (Ability.SELF_REPAIR,), "carried": packed(BANDAGES)}
    assert course(room("@damage 4", **fitted), 6) == [4, 3, 3, 2, 1, 0]
    assert course(room("@damage 4", **fitted).do(Use("bandages")), 2) == [3, 2]


@pytest.mark.parametrize(("boxes", "health"), [(1, Health.CRIPPLED), (2, Health.DEAD)])
def test_s21_self_repair_survives_a_double_kill_that_ends_the_fight(boxes, health):
    desk = melee(f"attack=4 defence=12 boxes={boxes}", abilities=(Ability.SELF_REPAIR,), health=Health.CRIPPLED)
    assert desk.do(Strike(desk.enemy), HIT, HIT).health is health


def test_s44_conditions_and_the_choices_that_they_hide():
    lines = """@flag seen
        @give key
        @take combat-knife
        @if [flag seen] Shown.
        @if [not flag seen] Not shown.
        * [item key, credits >= 1000] Open -> 2
        * [item combat-knife] Greyed -> 2
        * [credits >= 1001] Greyed -> 2
        * [not item key] Hidden -> 2
        * [item map] Hidden -> 2"""
    desk = room(lines, '@item "Key" special\n@item "Map" special')
    assert desk.page.prose == ("Shown.",)
    assert [desk.why(Choose(k)) for k in range(5)] == [None, Why.NEEDS, Why.CREDITS, Why.CLOSED, Why.CLOSED]
    assert [hidden(desk.world, choice) for choice in choices(desk.world)[:5]] == [False, False, False, True, True]


@pytest.mark.parametrize(("faces", "section"), [((4, 4), 2), ((4, 3), 3)])
def test_s45_a_test_is_2d6_against_a_number(faces, section):
    desk = Desk(TEST)
    assert desk.match.prompt.trial.chance == Fraction(15, 36)
    assert desk.do(Attempt(), faces).do(GoOn()).page.number == section
