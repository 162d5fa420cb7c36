"""Attacks, overwatch, blasts and heat, and the odds that are shown for them."""

from fractions import Fraction

import pytest

from game.engine.world import amend
from game.rules.war import events as e
from game.rules.war.board.hexes import Hex, distance, scattered
from game.rules.war.components import Condition, Score
from game.rules.war.forecast import forecast, march
from game.rules.war.orders.actions import Aim
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.movement import Advance, Jump, Move
from game.rules.war.orders.overwatch import HoldFire, OpenFire, Overwatch, Watching
from game.rules.war.refusals import Why
from game.rules.war.terms import Kind, Occasion, Phase, Upgrade, Weapon
from game.rules.war.units.damage import through_armour
from tests.war.field import HIT, MISS, Field, at, only

RIFLE = (Weapon.RIFLE,)
BATON = (Weapon.BATON,)
BLADE = (Weapon.BLADE,)
CLAW = (Weapon.CLAW,)
CANNON = (Weapon.CANNON,)
GATLING = (Weapon.GATLING,)
MORTAR = (Weapon.MORTAR,)


def duel(attacker, defender, tiles, **condition):
    f = Field()
    return f, f.put(attacker, 1, 5, 10, **condition), f.put(defender, 2, 5, 10 - tiles)


def test_w15_an_attack_costs_its_dearest_weapon_and_each_fires_once():
    f, guards, tank = duel(Kind.GUARDS, Kind.TANK, 1)
    f.do(Attack(guards, tank, RIFLE + BATON), MISS, MISS)
    assert (f[guards].ap, f.why(Attack(guards, tank, BATON))) == (2, Why.FIRED)


def test_w15_aim_is_one_better_against_one_enemy_for_one_turn():
    f, guards, tank = duel(Kind.GUARDS, Kind.TANK, 1)
    other = f.put(Kind.TANK, 2, 4, 10)
    f.do(Aim(guards, tank))
    shots = [
        forecast(f.match, Attack(guards, foe, arm)).shots[guards, arm[0]]
        for foe in (tank, other)
        for arm in (RIFLE, BATON)
    ]
    assert [each.example.modifiers[1:] for each in shots] == [(("Aim", 1),)] * 2 + [()] * 2
    f.phase(1, Phase.COMMAND)
    f.ask(1, 1, Phase.ACTION)
    assert f.do(Attack(guards, tank, RIFLE), MISS)[0].modifiers == (("BS", 4),)


def watched(weapons=RIFLE, kind=Kind.GUARDS, **field):
    f = Field(**field)
    watcher, foe = f.put(kind, 1, 5, 10), f.put(Kind.GANG, 2, 5, 2)
    f.do(Overwatch(watcher, weapons))
    assert f.why(Move(watcher, at(5, 9))) is Why.DONE and f[watcher].turn.spent == 2
    f.phase(2, Phase.COMMAND)
    f.ask(2, 2, Phase.ACTION)
    return f, watcher, foe


def test_w15_overwatch_fires_once_when_a_move_ends_in_range():
    f, guards, foe = watched()
    f.do(Move(foe, at(5, 5)))
    assert f.match.prompt == Watching(1, guards, foe, RIFLE)
    assert f.do(OpenFire(), HIT)[0].occasion is Occasion.OVERWATCH and f.hp(foe) == 16 - 6
    f.do(Advance(foe, at(5, 6)))
    assert not isinstance(f.match.prompt, Watching)


@pytest.mark.parametrize(("walls", "row"), [((), 4), ([(5, 8)], 5)])
def test_w15_overwatch_needs_range_and_sight(walls, row):
    f, _, foe = watched(walls=walls)
    f.do(Move(foe, at(5, row)))
    assert not isinstance(f.match.prompt, Watching)


def test_w13_overwatch_uses_the_chosen_weapons_may_be_held_and_ends_with_the_enemys_turn():
    f, tank, foe = watched(GATLING, Kind.TANK)
    f.do(Move(foe, at(5, 6)))
    f.do(HoldFire())
    f.do(Advance(foe, at(5, 7)))
    assert f.match.prompt == Watching(1, tank, foe, GATLING)
    f.phase(1, Phase.COMMAND)
    assert f[tank].condition.watching == ()


def test_w15_melee_and_blast_weapons_cannot_overwatch():
    f = Field()
    assert f.why(Overwatch(f.put(Kind.GUARDS, 1, 5, 5), RIFLE + BATON)) is Why.NO_OVERWATCH
    assert f.why(Overwatch(f.put(Kind.MORTAR, 1, 5, 6), MORTAR)) is Why.NO_OVERWATCH


@pytest.mark.parametrize(("faces", "hit"), [((5, 6), False), ((6, 6), True)])
def test_w16_only_a_higher_total_hits(faces, hit):
    f, guards, gang = duel(Kind.GUARDS, Kind.GANG, 5)
    f.do(Attack(guards, gang, RIFLE), faces)  # BS 4 against Evasion 3
    assert f.hp(gang) == 16 - 6 * hit


def test_w16_each_weapon_is_rolled_for_with_its_own_skill_within_its_range():
    f, boss, tank = duel(Kind.BOSS, Kind.TANK, 1)
    made = only(f.do(Attack(boss, tank, (Weapon.PISTOL, Weapon.BLADE)), MISS, HIT), e.Attacked)
    assert [(each.modifiers, each.hit) for each in made] == [((("BS", 4),), False), ((("MS", 6),), True)]
    f, guards, gang = duel(Kind.GUARDS, Kind.GANG, 6)
    assert f.why(Attack(guards, gang, RIFLE)) is Why.RANGE


def test_w17_a_melee_miss_is_countered_and_a_ranged_one_is_not():
    f, guards, boss = duel(Kind.GUARDS, Kind.BOSS, 1)
    assert len(f.do(Attack(guards, boss, RIFLE), MISS)) == 1
    _, counter = only(f.do(Attack(guards, boss, BATON), MISS, HIT), e.Attacked)
    assert (counter.unit, counter.weapon, f.hp(guards)) == (boss, Weapon.BLADE, 18 - 8)


def test_w18_pierce_cancels_armour_and_spare_pierce_adds_nothing():
    for target, upgrades, damage in (
        (Kind.SCRAPPERS, (), 6),
        (Kind.TANK, (), 3),
        (Kind.TANK, (Upgrade.PLATING,), 2),
    ):
        f = Field()
        guards, foe = f.put(Kind.GUARDS, 1, 5, 5), f.put(target, 2, 5, 3, *upgrades)
        assert only(f.do(Attack(guards, foe, RIFLE), HIT), e.Damaged)[0].amount == damage


def test_w19_damage_is_never_negative_and_a_unit_falls_at_no_hp():
    assert through_armour(4, 0, 5) == 0
    f = Field()
    guards, foes = (
        f.put(Kind.GUARDS, 1, 5, 5),
        [f.put(Kind.SCRAPPERS, 2, 5, 4, hp=4), f.put(Kind.SCRAPPERS, 2, 5, 6, hp=7)],
    )
    f.do(Attack(guards, foes[0], BATON), HIT)
    f.do(Attack(guards, foes[1], RIFLE), HIT)
    assert (f[foes[0]], f.hp(foes[1])) == (None, 1)


def test_w19_a_counterattack_costs_heat_and_no_ap_and_is_not_countered():
    f, boss, walker = duel(Kind.BOSS, Kind.WALKER, 1)
    f.do(Attack(boss, walker, BLADE), MISS, MISS)
    assert (f.heat(walker), f[walker].ap) == (3, 4)


def test_w20_a_blast_needs_no_sight_and_hurts_both_sides_half_as_much_beside_it():
    f = Field(walls=[(5, 9)])
    mortar, near = f.put(Kind.MORTAR, 1, 5, 10), f.put(Kind.GANG, 2, 4, 10)
    assert f.why(Attack(mortar, near, MORTAR)) is Why.TOO_CLOSE
    target, friend, far = f.put(Kind.GUARDS, 2, 5, 4), f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.GUARDS, 2, 5, 2)
    f.do(Attack(mortar, target, MORTAR), HIT)
    assert f.hp(target, friend, far) == (18 - 5, 18 - 2, 18)


def test_w20_a_miss_scatters_round_the_clock():
    f, mortar, target = duel(Kind.MORTAR, Kind.GANG, 5)
    north = f.put(Kind.GANG, 2, 5, 4)
    f.do(Attack(mortar, target, MORTAR), MISS, 12)
    assert f.hp(north, target) == (16 - 6, 16 - 3)
    for flat, steps in ((True, [2, 1]), (False, [1, 2])):
        tiles = [scattered(Hex(0, 0), hour, flat) for hour in range(1, 13)]
        assert len(set(tiles)) == 12 and [distance(Hex(0, 0), tile) for tile in tiles] == steps * 6
    assert (scattered(at(4, 5), 3, True), scattered(Hex(0, 0), 3, False)) == (at(6, 5), Hex(1, 0))


def test_w21_each_hot_use_after_the_first_adds_one_more():
    f, walker, tank = duel(Kind.WALKER, Kind.TANK, 4)
    f.do(Move(walker, at(5, 9)))
    f.do(Jump(walker, at(5, 8)))
    assert f.heat(walker) == 3
    f.do(Attack(walker, tank, (Weapon.LASER, Weapon.GATLING)), MISS, MISS)
    assert f.heat(walker) == 3 + (5 + 1) + (3 + 1)


def test_w23_a_unit_cools_in_its_own_command_and_the_count_starts_again():
    f, tank, foe = duel(Kind.TANK, Kind.TANK, 3, heat=2)
    f.do(Attack(tank, foe, CANNON), MISS)
    f.phase(2, Phase.COMMAND)
    assert f.heat(tank) == 6
    f.phase(1, Phase.COMMAND)
    f.ask(1, 1, Phase.ACTION)
    f.do(Attack(tank, foe, CANNON), MISS)
    assert f.heat(tank) == 6 - 4 + 4


def test_w23_a_unit_that_cannot_cool_never_heats():
    f, guards, _ = duel(Kind.GUARDS, Kind.TANK, 9)
    f.do(Advance(guards, at(5, 9)))
    assert f.heat(guards) == 0


@pytest.mark.parametrize(
    ("heat", "rolls", "damage"), [(7, (), 0), (8, (10,), 0), (15, (10,), 0), (16, (10, 3), 3), (19, (10, 9), 9)]
)
def test_w22_heat_has_a_safe_a_warning_and_a_critical_band(heat, rolls, damage):
    f, tank, _ = duel(Kind.TANK, Kind.TANK, 9, heat=heat)
    f.phase(1, Phase.AFTERMATH, *rolls)
    assert (f.hp(tank), f[tank].condition.hazard) == (36 - damage, None)


def test_w22_at_twenty_a_unit_explodes_at_once_through_any_armour():
    f, tank, foe = duel(Kind.TANK, Kind.TANK, 1, heat=16)
    friend, far, worth = f.put(Kind.GUARDS, 1, 4, 10), f.put(Kind.GUARDS, 2, 5, 8), f[tank].stats.lc
    f.do(Attack(tank, foe, CANNON + GATLING), MISS, 7)
    assert (f[tank], f.hp(foe, friend, far)) == (None, (36 - 4, 18 - 4, 18))
    assert f.world.get(2, Score).destroyed == worth


@pytest.mark.parametrize(
    ("rolls", "change"),
    [
        ((1, 11), {"hp": 28}),
        ((2,), {"heat": 8}),
        ((3,), {"laser": Why.JAMMED}),
        ((4,), {"ap": 3}),
        ((5,), {"ap": 3}),
        ((6,), {"move": Why.TOO_FAR}),
        ((7,), {"skills": (4, 3)}),
        ((8,), {"evasion": 2}),
        ((9,), {"heat": 10}),
        ((10,), {}),
    ],
)
def test_w24_each_hazard_does_its_one_thing_until_the_next_aftermath(rolls, change):
    f, walker, foe = duel(Kind.WALKER, Kind.TANK, 5, heat=10)

    def state():
        f.ask(1, 1, Phase.ACTION)
        unit, laser = f[walker], f.why(Attack(walker, foe, (Weapon.LASER,)))
        skills, move = (unit.stats.ballistic, unit.stats.melee), f.why(Move(walker, at(5, 7)))
        return {"ap": unit.ap, "laser": laser, "move": move, "skills": skills, "evasion": unit.stats.evasion}

    usual = {"ap": 4, "laser": None, "move": None, "skills": (5, 4), "evasion": 3}
    f.phase(1, Phase.AFTERMATH, *rolls)
    f.phase(1, Phase.COMMAND)
    assert state() | {"hp": f.hp(walker), "heat": f.heat(walker)} == usual | {"hp": 34, "heat": 5} | change
    f.army(cp=0)
    f.phase(1, Phase.AFTERMATH, *[10] * (f.heat(walker) >= 8))
    assert state() == usual


def test_the_odds_of_a_volley_are_exact():
    """BS 5 against Evasion 3 hits when one d10 is at least the other less 1: 64 of the 100 pairs."""
    f, tank, guards = duel(Kind.TANK, Kind.GUARDS, 3)
    amend(f.world, guards, Condition, hp=14)
    found, hit = forecast(f.match, Attack(tank, guards, CANNON + GATLING)), Fraction(64, 100)
    assert [shot.hit for shot in found.shots.values()] == [hit, hit]
    assert found.fates[guards].damage == {5: (1 - hit) * hit, 9: hit * (1 - hit), 14: hit * hit}
    assert (found.fates[guards].lost, found.fates[tank].heat) == (hit * hit, 8)


def test_the_odds_of_a_blade_count_the_counterattack():
    """MS 6 against Evasion 3 misses 28 times in 100, and MS 4 against Evasion 4 hits 45."""
    f, boss, guards = duel(Kind.BOSS, Kind.GUARDS, 1)
    assert forecast(f.match, Attack(boss, guards, BLADE)).fates[boss].damage == {3: Fraction(28 * 45, 100 * 100)}


def test_a_march_lists_each_overwatch_shot_on_the_way():
    f, guards, foe = watched()
    before = f.match.snapshot()
    gone = march(f.match, foe, (Move(foe, at(5, 4)), Advance(foe, at(5, 6))))
    assert gone.path == [at(5, row) for row in range(2, 7)]
    assert gone.risks == [(guards, Weapon.RIFLE, Fraction(55, 100), 6)]
    assert f.match.snapshot() == before
