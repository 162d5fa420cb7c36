"""Set-up, rounds, action points and movement."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.world import amend
from game.rules.war import events as e
from game.rules.war.battle import Terms, new_battle, result, terms_of
from game.rules.war.board.terrain import ground
from game.rules.war.board.text_boards import field
from game.rules.war.components import BATTLE, Army, Clock, Position, Result, Score
from game.rules.war.dice import d6
from game.rules.war.orders.actions import Aim, Repair, StandDown, UseKit, Vent
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.movement import Advance, Jump, Move
from game.rules.war.phases import Round
from game.rules.war.prompts import Deploy, EndPhase
from game.rules.war.refusals import Why
from game.rules.war.scoring import EndBattle, ScoreObjectives, points
from game.rules.war.terms import Faction, General, Kind, Phase, Stratagem, Upgrade, Weapon
from game.rules.war.units.forces import Force, Pick, stock
from game.rules.war.units.stats import pieces, stats_of
from tests.war.field import HIT, Field, at, only

HAN = Faction.HAN_CHOU


def han(*kinds, stratagems=()):
    return Force("Mine", HAN, tuple(map(Pick, kinds)), stratagems)


def battle(force=HAN, lc=2500):
    return new_battle(Terms(field("tower-plaza"), (force, Faction.SHUNYI), (lc, lc)), 0)


def test_w1_units_deploy_in_their_own_zone_and_change_places_there():
    match = battle()
    match.advance((9, 2))
    match.settle()
    zones = field("tower-plaza").zones
    assert all(each.tile in zones[each.side - 1] for each in pieces(match.world))
    first, second, *_ = pieces(match.world, 1)
    assert match.check(Deploy(first.id, at(2, 5))).reason is Why.OUTSIDE_ZONE
    assert match.check(Deploy(pieces(match.world, 2)[0].id, at(0, 0))).reason is Why.NOT_YOURS
    assert match.check(Deploy(first.id, first.tile)).reason is Why.ALREADY_THERE
    match.submit(Deploy(first.id, second.tile))
    assert [match.world.get(each.id, Position).tile for each in (first, second)] == [second.tile, first.tile]


def test_w2_units_upgrades_and_stratagems_are_paid_for_in_lc():
    force = Force("Mine", HAN, (Pick(Kind.CAPTAIN, (Upgrade.PLATING,)),), (Stratagem.THERMAL_VIRUS,))
    assert force.lc == stats_of(Kind.CAPTAIN).lc + 75 + 100
    assert not force.fault(force.lc)
    with pytest.raises(ValueError, match=f"costs {force.lc} LC, and the limit is {force.lc - 1}"):
        battle(force, force.lc - 1)
    assert Terms(field("tower-plaza"), (HAN, HAN)).lc == (2500, 2500)
    held = battle(force).world.get(1, Army).stratagems
    assert held == (Stratagem.BARRAGE, Stratagem.HOLD_THE_LINE, Stratagem.THERMAL_VIRUS)


def test_w3_a_unit_fills_one_tile_and_shoots_any_way():
    f = Field()
    guards, _ = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.TANK, 1, 5, 6)
    assert f.why(Move(guards, at(5, 6))) is Why.NOT_FREE
    foes = [f.put(Kind.GANG, 2, *place) for place in ((5, 3), (5, 8), (2, 5), (8, 5))]
    assert [f.why(Attack(guards, foe, (Weapon.RIFLE,))) for foe in foes] == [None] * 4


def test_w4_a_tie_for_first_turn_is_rolled_again():
    match = battle()
    assert match.stack[-1].dice() == (10, 10)
    assert match.advance((4, 4)) == [e.FirstTurnRolled((4, 4), 0)]
    assert match.advance((7, 3)) == [e.FirstTurnRolled((7, 3), 1)]


def test_w5_the_higher_roll_goes_first_and_a_halved_d12_is_rounded_up():
    match = battle()
    match.advance((3, 4))
    assert match.settle() == [e.PhaseBegan(0, 2, Phase.DEPLOYMENT)]
    assert [d6(face) for face in range(1, 13)] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


@pytest.mark.parametrize(
    ("force", "fault"),
    [
        (han(Kind.GUARDS), "exactly one commander"),
        (han(Kind.CAPTAIN, Kind.CAPTAIN), "exactly one commander"),
        (han(Kind.CAPTAIN, *[Kind.GUARDS] * 4), "at most 3"),
        (han(Kind.CAPTAIN, Kind.WALKER), "Han Chou has no Walker"),
        (han(Kind.CAPTAIN, stratagems=(Stratagem.BACK_ALLEYS,)), "can be bought"),
    ],
)
def test_w6_a_list_has_one_commander_and_three_of_a_kind(force, fault):
    assert fault in force.fault()


def test_w6_what_is_not_spent_is_the_reserve():
    force = han(Kind.CAPTAIN, *[Kind.GUARDS] * 3)
    assert battle(force, 2000).world.get(1, Army).reserve == 2000 - force.lc > 0


@given(st.sampled_from(Faction), st.integers(500, 10_000))
def test_a_stock_list_suits_any_limit(faction, lc):
    assert not stock(faction, lc).fault(lc)


def test_a_battle_can_be_set_up_again_from_its_start():
    mine = replace(stock(HAN), stratagems=(Stratagem.COMMS_BLACKOUT,)).with_pick(
        0, Pick(Kind.CAPTAIN, (Upgrade.PLATING,))
    )
    terms = Terms(
        field("tower-plaza"), (mine, stock(Faction.SHUNYI)), (2800, 2500), (General.EXPERT, General.PLAYER)
    )
    assert terms_of(new_battle(terms, 1).world.snapshot()) == terms


def test_w7_walls_block_movement_and_sight():
    f = Field(walls=[(5, 4)])
    guards, foe = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.GANG, 2, 5, 1)
    assert f.why(Attack(guards, foe, (Weapon.RIFLE,))) is Why.NO_SIGHT
    assert f.why(Move(guards, at(5, 4))) is Why.NOT_FREE
    assert (f.why(Move(guards, at(5, 3))), f.why(Move(guards, at(5, 2)))) == (None, Why.TOO_FAR)


def test_w7_a_line_along_an_edge_is_blocked_only_from_both_sides():
    def sees(*walls):
        return ground(Field(walls=walls).world).sees(at(4, 5), at(6, 5))

    assert (sees((5, 4)), sees((5, 5)), sees((5, 4), (5, 5))) == (True, True, False)


@pytest.mark.parametrize(("side", "why"), [(1, None), (2, Why.TOO_FAR)])
def test_w7_units_pass_through_friends_and_not_enemies(side, why):
    f = Field()
    guards, _ = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.GUARDS, side, 5, 4)
    assert f.why(Move(guards, at(5, 2))) is why


def test_w7_cover_hinders_shots_but_not_blasts_or_blades():
    f = Field(cover=[(5, 4)])
    guards, mortar, foe = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.MORTAR, 1, 5, 9), f.put(Kind.TANK, 2, 5, 4)
    attacks = (guards, Weapon.RIFLE), (guards, Weapon.BATON), (mortar, Weapon.MORTAR)
    made = [only(f.do(Attack(unit, foe, (weapon,)), HIT), e.Attacked)[0] for unit, weapon in attacks]
    assert [each.modifiers[1:] for each in made] == [(("Cover", -2),), (), ()]


@pytest.mark.parametrize(
    ("round", "side", "scored"), [(1, 1, []), (1, 2, []), (2, 1, [(1, 7, 1)]), (2, 2, [(2, 7, 9)])]
)
def test_w8_from_round_two_an_objective_scores_for_the_only_side_on_or_beside_it(round, side, scored):
    f = Field()
    for owner, *place in ((1, 7, 1), (1, 7, 4), (2, 7, 6), (2, 7, 8), (1, 5, 9)):
        f.put(Kind.GUARDS, owner, *place)
    amend(f.world, BATTLE, Clock, round=round)
    f.match.stack[:] = [ScoreObjectives(side)]
    assert f.run() == [e.ObjectiveScored(owner, at(*place)) for owner, *place in scored]
    assert (points(f.world, side), points(f.world, 3 - side)) == (len(scored), 0)


@pytest.mark.parametrize(("head_start", "order"), [(0, "A1 A2 A1 +1 A2 +2"), (6, "A1 A2 +1 +2 A1 A2 +1 +2")])
def test_w8_each_side_scores_as_its_turn_ends_unless_the_battle_began_with_a_head_start(head_start, order):
    f = Field()
    f.put(Kind.GUARDS, 1, 7, 1), f.put(Kind.GUARDS, 2, 7, 9)
    amend(f.world, 1, Score, head_start=head_start)
    f.match.stack[:] = [Round(1)]
    events = f.run()
    while f.world.get(BATTLE, Clock).round < 3:
        events += f.do(EndPhase())
    marks = [
        f"+{each.side}" if isinstance(each, e.ObjectiveScored) else f"A{each.side}"
        for each in only(events, (e.ObjectiveScored, e.PhaseBegan))
        if getattr(each, "phase", Phase.AFTERMATH) is Phase.AFTERMATH
    ]
    assert " ".join(marks) == order


def test_w8_losses_score_a_point_for_each_whole_hundred_lc():
    f = Field()
    guards, foe = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.TURRET, 2, 5, 3, hp=1)
    amend(f.world, 1, Score, destroyed=139)
    f.do(Attack(guards, foe, (Weapon.RIFLE,)), HIT)
    assert (f.world.get(1, Score).destroyed, points(f.world, 1), points(f.world, 2)) == (299, 2, 0)


def test_w8_a_battle_opens_level():
    match = battle()
    match.advance((1, 2))
    assert (points(match.world, 1), points(match.world, 2)) == (0, 0)


@pytest.mark.parametrize(("scores", "winner"), [((3, 2), 1), ((2, 3), 2), ((3, 3), None)])
def test_w8_most_points_wins_and_a_tie_is_a_draw(scores, winner):
    f = Field()
    for side, score in enumerate(scores, 1):
        amend(f.world, side, Score, objectives=score)
    f.match.stack[:] = [EndBattle()]
    f.run()
    assert result(f.world) == Result(winner, scores)


def test_w8_a_side_with_no_units_loses_at_once_whatever_its_points():
    f = Field()
    guards = f.put(Kind.GUARDS, 1, 14, 2)
    f.world.put(f.commanders[1], replace(f[f.commanders[1]].condition, hp=1))
    amend(f.world, 2, Score, objectives=50)
    f.do(Attack(guards, f.commanders[1], (Weapon.RIFLE,)), HIT)
    assert f.match.over and result(f.world).winner == 1


def test_w9_each_side_plays_three_phases_in_each_of_six_rounds():
    f = Field()
    amend(f.world, BATTLE, Clock, first=2)
    f.match.stack[:] = [Round(1)]
    events = f.run()
    while not f.match.over:
        events += f.do(EndPhase())
    phases = (Phase.COMMAND, Phase.ACTION, Phase.AFTERMATH)
    assert only(events, e.PhaseBegan) == [
        e.PhaseBegan(n, s, p) for n in range(1, 7) for s in (2, 1) for p in phases
    ]


@pytest.mark.parametrize(
    ("phase", "why"), [(Phase.COMMAND, Why.NOT_NOW), (Phase.ACTION, None), (Phase.AFTERMATH, Why.NOT_NOW)]
)
def test_w11_units_act_only_in_their_own_unit_action(phase, why):
    f = Field()
    f.ask(1, 1, phase)
    assert f.why(Move(f.commanders[0], at(0, 1))) is why
    f.ask(1, 2, phase)
    assert f.why(Move(f.commanders[0], at(0, 1))) is Why.NOT_NOW


def test_w13_actions_cost_their_ap_and_heat_and_unspent_ap_is_lost():
    for order, ap, heat in (
        (lambda tank, foe: Move(tank, at(5, 2)), 1, 6),
        (lambda tank, foe: Advance(tank, at(9, 5)), 2, 8),
        (Aim, 2, 6),
        (lambda tank, foe: Vent(tank), 3, 0),
    ):
        f = Field()
        tank = f.put(Kind.TANK, 1, 5, 5, heat=6)
        f.do(order(tank, f.commanders[1]))
        assert (f[tank].ap, f.heat(tank)) == (4 - ap, heat)
    assert f.why(Aim(tank, f.commanders[1])) is Why.AP
    f.phase(1, Phase.COMMAND)
    assert f[tank].ap == 4


def test_w13_a_move_is_up_to_speed_and_an_advance_one_more():
    f = Field()
    guards = f.put(Kind.GUARDS, 1, 5, 5)
    assert [f.why(Move(guards, at(x, 5))) for x in (8, 9)] == [None, Why.TOO_FAR]
    assert [f.why(Advance(guards, at(x, 5))) for x in (9, 10)] == [None, Why.TOO_FAR]


def test_w14_the_extra_tile_is_never_backward_and_each_gait_is_once_a_turn():
    f = Field()
    guards = f.put(Kind.GUARDS, 1, 5, 5)
    assert [f.why(Advance(guards, at(*to))) for to in ((2, 5), (1, 5), (5, 1))] == [None, Why.TOO_FAR, None]
    f.do(Move(guards, at(5, 4)))
    assert f.why(Move(guards, at(5, 3))) is Why.ONCE
    f.do(Advance(guards, at(5, 3)))
    assert (f[guards].ap, f.why(Advance(guards, at(5, 2)))) == (1, Why.ONCE)
    f.do(StandDown(guards))
    assert f[guards].ap == 0


def test_w34_upgrades_add_armour_and_cooling_and_only_vehicles_take_heat_sinks():
    plain, fitted = stats_of(Kind.TANK), stats_of(Kind.TANK, tuple(Upgrade))
    assert (fitted.armour - plain.armour, fitted.cooling - plain.cooling, fitted.lc - plain.lc) == (1, 2, 150)
    assert "Only vehicles" in Pick(Kind.DRONES, (Upgrade.HEAT_SINKS,)).fault()
    assert "once" in Pick(Kind.TANK, (Upgrade.PLATING,) * 2).fault()


def test_w34_a_repair_kit_restores_d6_once_for_one_ap():
    f = Field()
    guards = f.put(Kind.GUARDS, 1, 5, 5, Upgrade.REPAIR_KIT, hp=5)
    f.do(UseKit(guards), 9)
    assert (f.hp(guards), f[guards].ap, f.why(UseKit(guards))) == (10, 3, Why.LACKS)


@pytest.mark.parametrize(("face", "hp", "after"), [(3, 10, 10), (4, 10, 14), (10, 16, 18)])
def test_w35_an_engineer_repairs_four_hp_on_a_four_or_more(face, hp, after):
    f = Field()
    sappers, guards = f.put(Kind.SAPPERS, 1, 5, 5, hp=3), f.put(Kind.GUARDS, 1, 5, 6, hp=hp)
    assert f.why(Repair(sappers, f.put(Kind.GUARDS, 1, 5, 7, hp=1))) is Why.NOT_ADJACENT
    assert f.why(Repair(guards, sappers)) is Why.NOT_AN_ENGINEER
    f.do(Repair(sappers, guards), face)
    assert (f.hp(guards), f[sappers].ap) == (after, 2)


def test_w35_a_walker_jumps_two_tiles_over_anything_once():
    f = Field(walls=[(5, 4)])
    walker, tank = f.put(Kind.WALKER, 1, 5, 5), f.put(Kind.TANK, 1, 9, 9)
    assert (f.why(Jump(walker, at(5, 2))), f.why(Jump(tank, at(9, 8)))) == (Why.TOO_FAR, Why.LACKS)
    f.do(Jump(walker, at(5, 3)))
    assert (f[walker].tile, f[walker].ap, f.heat(walker)) == (at(5, 3), 3, 3)
    assert f.why(Jump(walker, at(5, 2))) is Why.ONCE
