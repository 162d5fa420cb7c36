"""Melee and gun combat: S22 to S43."""

from fractions import Fraction

import pytest

from game.engine.odds import outcomes
from game.rules.solo.combat.actions import Draw, Escape, Interrogate, Lob, Reload, Shoot, Shot, Strike
from game.rules.solo.combat.attacks import Attack, range_modifiers, total
from game.rules.solo.combat.enemies import threat
from game.rules.solo.combat.fight import Engage, Round
from game.rules.solo.events import Wounded
from game.rules.solo.hero import gear
from game.rules.solo.hero.inventory import Loot
from game.rules.solo.page_turns import GoOn
from game.rules.solo.state import HERO, Engagement, Fighter, Wounds
from game.rules.solo.terms import Blow, Combat, Health, Part, Why
from tests.solo.desk import HIT, MISS, Desk, facing, gunfight, melee

GUARD = "attack=4 defence=12 boxes=5 gun=automatic"
WIDE = (1, MISS)
"""An enemy aims at the body, and misses."""


def long_range(world, who):
    return total(range_modifiers(world, who, 0))


def shoot(desk, part=Part.BODY, added=0):
    return Shoot((Shot(desk.enemy, part, added),))


def attacks(desk):
    return [throw for throw in desk.throws if isinstance(throw, Attack)]


def sums(desk):
    return [(attack.bonus, attack.against) for attack in attacks(desk)]


def test_s41_the_sources_melee():
    desk = melee(GUARD)
    guard = desk.enemy
    desk.do(Strike(guard), (2, 2), (1, 2))
    assert sums(desk) == [(7, 12), (10, 12)]
    assert (desk.health, desk.wounds, desk.fighter(guard).bullets) == (Health.UNHURT, [0], 14)
    desk.do(Strike(guard, Blow.FIERCE), (3, 4), (2, 3))
    assert sums(desk) == [(13, 12), (10, 6)]
    assert (desk.health, desk.wounds, desk.fighter(guard).weapon) == (Health.BRUISED, [1], None)
    desk.do(Strike(guard), (3, 4), (3, 4))
    assert sums(desk) == [(7, 12), (4, 12)]
    assert (desk.health, desk.wounds) == (Health.BRUISED, [2])


def test_s41_the_sources_gunfight():
    desk = gunfight("lr=1 bullets=1", movement=(6, 2), worn=(gear.LEATHER_JACKET,))

    def state():
        both = desk.fighter(), desk.fighter(desk.enemy)
        return [each.movement for each in both], [each.bullets for each in both], desk.health, desk.wounds

    desk.do(shoot(desk, Part.LEGS), (4, 5), 1, (3, 4))
    assert [(each.part, each.against, each.need) for each in attacks(desk)] == [
        (Part.LEGS, 9, 8),
        (Part.BODY, 11, 8),
    ]
    assert state() == ([6, 1], [7, 10], Health.UNHURT, [1])
    desk.do(shoot(desk, Part.HEAD, 1), (3, 3), 5, (4, 4), 3)
    assert [(each.part, each.against, each.need) for each in attacks(desk)] == [
        (Part.HEAD, 9, 7),
        (Part.LEGS, 13, 10),
    ]
    assert state() == ([3, 1], [5, 8], Health.UNHURT, [1])


@pytest.mark.parametrize(
    ("card", "fight", "weapon", "combat"),
    [
        (GUARD, "1", "silenced-pistol", Combat.GUN),
        (GUARD, "1", "combat-knife", Combat.MELEE),
        (GUARD, "1 mode=melee", "silenced-pistol", Combat.MELEE),
        ("attack=4 defence=12 boxes=5", "1", "silenced-pistol", Combat.MELEE),
    ],
)
def test_s22_guns_on_both_sides_make_gun_combat(card, fight, weapon, combat):
    desk = facing(card, fight).do(Engage(weapon), *((1, 1) if combat is Combat.GUN else ()))
    assert desk.world.get(HERO, Engagement).combat is combat


def test_s22_a_section_can_force_guns_on_a_hero_who_has_one():
    assert facing(GUARD, "1 mode=gun").why(Engage("combat-knife")) is Why.GUN_FIGHT
    assert facing(GUARD, "1 mode=gun", carried=()).why(Engage(None)) is None


@pytest.mark.parametrize(
    ("defence", "weapon", "faces", "wounds"),
    [
        (12, "combat-knife", (2, 3), 1),
        (12, "combat-knife", (2, 2), 0),
        (12, None, (3, 4), 1),
        (12, None, (3, 3), 0),
        (1, None, (1, 2), 0),
        (1, None, (2, 2), 1),
        (50, None, (6, 6), 1),
        (50, None, (6, 5), 0),
    ],
)
def test_s23_a_blow_hits_on_the_defence_and_naturals_override(defence, weapon, faces, wounds):
    desk = melee(f"attack=4 defence={defence} boxes=5", weapon=weapon)
    assert desk.do(Strike(desk.enemy), faces, MISS).wounds == [wounds]


def test_s4_s24_an_enemy_dies_on_its_last_box_and_still_strikes_back():
    desk = melee("attack=4 defence=12 boxes=2", health=Health.BLEEDING)
    assert isinstance(desk.do(Strike(desk.enemy), HIT, HIT).match.prompt, Round)
    assert not desk.do(Strike(desk.enemy), HIT, HIT).result.won


@pytest.mark.parametrize(("blow", "scores"), [(Blow.GUARDED, (3, 17)), (Blow.FIERCE, (14, 6))])
def test_s25_s26_a_special_strike_moves_half_a_score_for_one_round(blow, scores):
    desk = melee(worn=(gear.HEAD_GEAR,))
    desk.do(Strike(desk.enemy, blow), MISS, MISS)
    assert sums(desk) == [(scores[0], 12), (4, scores[1])]
    assert sums(desk.do(Strike(desk.enemy), MISS, MISS)) == [(7, 12), (4, 13)]


def test_s26_only_the_heros_own_roll_loses_its_naturals_and_never_with_a_gun():
    desk = melee("attack=4 defence=15 boxes=5")
    assert desk.do(Strike(desk.enemy, Blow.FIERCE), MISS, (1, 2)).wounds == [1] and desk.health is Health.UNHURT
    desk = melee("attack=0 defence=16 boxes=5")
    assert desk.do(Strike(desk.enemy, Blow.GUARDED), HIT, HIT).wounds == [0] and desk.health is Health.BRUISED
    desk = melee(weapon="silenced-pistol")
    assert desk.why(Strike(desk.enemy, Blow.FIERCE)) is Why.STRIKE_WITH_GUN


def test_s27_s28_a_hit_disarms_after_the_shot_and_drawing_costs_a_round():
    desk = melee(f"{GUARD} weapon=combat-knife", "1 mode=melee", "silenced-pistol")
    assert desk.why(Draw("combat-knife")) is Why.ARMED
    desk.do(Strike(desk.enemy), (2, 2), (2, 2))
    assert sums(desk) == [(9, 12), (10, 12)] and (desk.health, desk.wounds) == (Health.BRUISED, [1])
    assert desk.fighter().weapon is desk.fighter(desk.enemy).weapon is None
    assert desk.why(Draw("silenced-pistol")) is Why.NOT_WEAPON
    assert sums(desk.do(Draw("combat-knife"))) == []
    assert sums(desk.do(Strike(desk.enemy), MISS, MISS)) == [(7, 12), (6, 12)]


def test_s27_s29_a_gun_fires_one_bullet_a_round_and_cannot_be_reloaded():
    desk = melee(weapon="silenced-pistol")
    for left in range(8, 0, -1):
        assert desk.fighter().bullets == left and desk.why(Reload()) is Why.NOT_NOW
        desk.do(Strike(desk.enemy), MISS, MISS)
    assert desk.fighter().weapon is None


def test_s29_a_dropped_gun_is_recovered_after_a_win_and_not_after_an_escape():
    def disarmed():
        desk = melee("attack=4 defence=12 boxes=1", "1 escape=3", "silenced-pistol")
        return desk.do(Strike(desk.enemy), MISS, HIT)

    desk = disarmed()
    assert desk.do(Strike(desk.enemy), HIT, MISS).sheet.find("silenced-pistol")
    assert disarmed().do(Escape(), MISS).sheet.find("silenced-pistol") is None


def test_s29_the_hero_strikes_one_and_all_strike_back():
    desk = melee("attack=4 defence=12 boxes=1", "1 1 1")
    assert desk.do(Strike(desk.enemies[1]), HIT, HIT, HIT, HIT).wounds == [0, 1, 0]
    assert desk.health is Health.BLEEDING and desk.why(Strike(desk.enemies[1])) is Why.NO_TARGET
    assert len(attacks(desk.do(Strike(desk.enemy), MISS, MISS, MISS))) == 3


def test_s30_a_weapon_with_lr_0_is_a_gun():
    zip_gun = gear.Thing("Zip gun", gear.Kind.WEAPON, lr=0, ammo=1)
    desk = gunfight(weapon="zip-gun", carried=(zip_gun,), movement=(5, 2))
    assert sums(desk.do(shoot(desk), MISS, *WIDE)) == [(0, 4 + 2), (1, 4 + 5)]


@pytest.mark.parametrize(
    ("part", "difficulty", "levels", "lr", "movement"),
    [(Part.BODY, 4, 1, 1, 3), (Part.ARMS, 6, 1, 0, 3), (Part.LEGS, 7, 1, 1, 2), (Part.HEAD, 8, 3, 1, 3)],
)
def test_s31_s38_the_body_diagram(part, difficulty, levels, lr, movement):
    need = difficulty + 3 - 1
    desk = gunfight()
    assert desk.do(shoot(desk, part), ((need - 1) // 2, need // 2), *WIDE).wounds == [0]
    desk = gunfight()
    assert desk.do(shoot(desk, part), (need // 2, (need + 1) // 2), *WIDE).wounds == [levels]
    assert (long_range(desk.world, desk.enemy), desk.fighter(desk.enemy).movement) == (lr, movement)
    assert attacks(desk)[1].bonus == 1, "damage is scored after both have shot"


def test_s31_s38_an_enemy_aims_by_its_card():
    usual, own = gunfight(), gunfight("aim=head,legs")
    assert [str(shot.part) for shot in threat(usual.world, usual.enemy).shots] == [
        *["Body"] * 3,
        "Arms",
        "Legs",
        "Head",
    ]
    assert own.do(shoot(own), MISS, 3, HIT).health is Health.BLEEDING
    assert own.do(shoot(own), HIT, 4, HIT).fighter().movement == 2


def test_s31_movement_and_lr_stop_at_nothing():
    desk = gunfight(movement=(1, 1))
    for _ in range(2):
        desk.do(shoot(desk, Part.LEGS), HIT, 4, HIT)
    assert (long_range(desk.world, HERO), desk.fighter(desk.enemy).movement) == (0, 0)


def test_s32_s37_two_rounds_unhit_force_a_new_die_and_penalties_stay():
    desk = gunfight()
    desk.do(shoot(desk, Part.LEGS), HIT, *WIDE)
    assert desk.do(shoot(desk), MISS, *WIDE, 6).fighter().movement == 6
    assert desk.do(shoot(desk), MISS, *WIDE, 5).fighter(desk.enemy).movement == 4
    assert desk.do(shoot(desk), MISS, *WIDE, 1).fighter().movement == 1


def test_s37_a_grenade_counts_as_a_hit():
    desk = gunfight(carried=(gear.SILENCED_PISTOL, gear.BACKPACK, gear.GRENADE))
    desk.do(shoot(desk), MISS, 1, HIT).do(Lob(), *WIDE)
    assert desk.fighter(desk.enemy).unhit == 0


def test_s33_added_bullets_up_to_the_rate_of_fire_or_what_is_left():
    desk = gunfight("bullets=1", weapon="automatic", carried=(gear.AUTOMATIC,))
    assert desk.why(shoot(desk, added=4)) is desk.why(shoot(desk, added=-1)) is Why.RATE_OF_FIRE
    desk.change(desk.enemy, Fighter, bullets=1).do(shoot(desk, added=3), MISS, *WIDE)
    assert sums(desk) == [(3 + 3, 7), (1, 7)] and desk.fighter().bullets == 11
    assert desk.change(HERO, Fighter, bullets=2).why(shoot(desk, added=2)) is Why.BULLETS


def test_s34_reloading_takes_the_round_and_each_fight_starts_loaded():
    desk = gunfight()
    assert desk.why(Reload()) is Why.FULL
    assert desk.do(shoot(desk), HIT, 1, HIT).why(Reload()) is None
    desk.change(HERO, Fighter, bullets=0).change(desk.enemy, Fighter, bullets=0)
    assert desk.why(shoot(desk)) is Why.EMPTY
    desk.do(Reload())
    assert (desk.fighter().bullets, desk.fighter(desk.enemy).bullets) == (8, 12)
    card = "@enemy 1 Foe attack=1 defence=1 boxes=1 gun=automatic"
    twice = f"{card}\n# 1\n@fight 1 win=2\n# 2\n@fight 1 win=3\n# 3\n@end win"
    desk = Desk(twice).do(Engage("silenced-pistol"), 1, 1)
    assert desk.do(shoot(desk), HIT, *WIDE).do(GoOn()).do(Engage("silenced-pistol"), 1, 1).fighter().bullets == 8


def test_s35_s36_each_target_costs_a_bullet_and_has_its_own_roll():
    desk = gunfight("lr=2", "1 1 1", movement=(3, 1, 2, 3))
    a, b, c = desk.enemies
    assert desk.why(Shoot((Shot(a, Part.BODY, 1), Shot(b, Part.BODY, 1)))) is Why.RATE_OF_FIRE
    assert desk.why(Shoot((Shot(a, Part.BODY), Shot(a, Part.HEAD)))) is Why.NO_TARGET
    desk.do(Shoot((Shot(a, Part.BODY, 1), Shot(b, Part.HEAD), Shot(c, Part.BODY))), (1, 2), HIT, MISS, *WIDE * 3)
    assert sums(desk) == [(2, 5), (1, 10), (1, 7), *[(3, 7)] * 3]
    assert desk.wounds == [1, 3, 0] and desk.fighter().bullets == 4


def test_s36_a_shot_has_no_automatic_hit():
    desk = gunfight(movement=(3, 6))
    assert desk.do(shoot(desk, Part.HEAD), HIT, *WIDE).wounds == [0]


def test_s39_an_escape_fails_on_a_hit_and_may_be_tried_again():
    assert melee().why(Escape()) is Why.NO_ESCAPE
    desk = melee(GUARD, "1 escape=3")
    assert desk.do(Escape(), HIT).health is Health.BRUISED
    assert desk.do(Escape(), MISS).why(Loot("automatic")) is Why.NOT_HERE
    assert desk.do(GoOn()).page.number == 3


@pytest.mark.parametrize(("faces", "section"), [(MISS, 3), (HIT, 2)])
def test_s39_an_enemy_escapes_in_the_same_way(faces, section):
    desk = melee("attack=4 defence=12 boxes=2", "1 flees=3")
    desk.do(Strike(desk.enemy), HIT, MISS)
    assert desk.do(Strike(desk.enemy), faces).do(GoOn()).page.number == section


def test_s40_a_crippled_enemy_can_be_interrogated_for_as_long_as_it_is():
    desk = melee("attack=4 defence=12 boxes=2", "1 interrogate=3")
    assert desk.why(Interrogate()) is Why.NOT_CRIPPLED
    desk.do(Strike(desk.enemy), HIT, MISS).do(Strike(desk.enemy), MISS, MISS)
    assert desk.do(Interrogate()).do(GoOn()).page.number == 3
    assert melee("attack=4 defence=12 boxes=1").why(Interrogate()) is Why.NO_INTERROGATION


def melee_win_chance(card):
    """Exact, for normal strikes with the knife, from each round's real outcomes."""
    desk = melee(card)
    rounds = [
        (each.chance, {event.who for event in each.events if isinstance(event, Wounded)})
        for each in outcomes(desk.match, Strike(desk.enemy))
    ]
    decisive = [(chance, hit) for chance, hit in rounds if hit]

    def win(boxes, health):
        if health == 0 or boxes == 0:
            return health > 0
        ways = (chance * win(boxes - (desk.enemy in hit), health - (HERO in hit)) for chance, hit in decisive)
        return sum(ways) / sum(chance for chance, _ in decisive)

    return win(desk.card().boxes, 5)


@pytest.mark.parametrize(
    ("card", "percent"),
    [("attack=5 defence=11 boxes=2", 100), ("attack=7 defence=13 boxes=4", 52), ("attack=9 defence=15 boxes=5", 1)],
)
def test_s42_the_win_rates_of_the_melee_cards(card, percent):
    assert melee_win_chance(card) * 100 == pytest.approx(percent, abs=1)


def test_s43_fierce_strikes_cannot_lose_to_defence_15_and_four_boxes():
    desk = melee("attack=9 defence=15 boxes=4")
    for _ in range(4):
        desk.do(Strike(desk.enemy, Blow.FIERCE), MISS, HIT)
    assert desk.health is Health.CRIPPLED and desk.do(GoOn()).page.number == 2


def test_the_odds_on_show_are_those_of_the_round_itself():
    desk = gunfight("lr=1 bullets=1", movement=(6, 2)).change(skill=0)
    desk.change(desk.enemy, Wounds, levels=4)
    command = shoot(desk, Part.LEGS)

    def chance_to_wound(who):
        ways = outcomes(desk.match, command)
        return sum(way.chance for way in ways if any(isinstance(e, Wounded) and e.who == who for e in way.events))

    assert command.attacks(desk.world)[0].chance == chance_to_wound(desk.enemy) == Fraction(15, 36)
    # It needs 7 for the body, 9 for the arms, 10 for the legs and 11 for the head.
    assert threat(desk.world, desk.enemy).chance == chance_to_wound(HERO) == Fraction(3 * 21 + 10 + 6 + 3, 6 * 36)
