"""Depots, exits and cases."""

import pytest

from game.engine.world import amend
from game.rules.war import events as e
from game.rules.war.battle import Terms, new_battle, result, terms_of
from game.rules.war.components import (
    BATTLE,
    Board,
    Case,
    Chain,
    Condition,
    Depot,
    Exit,
    Position,
    Result,
    Score,
)
from game.rules.war.goals import loose_cases
from game.rules.war.orders.actions import Repair
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.movement import Advance, Jump, Move
from game.rules.war.prompts import Deploy
from game.rules.war.refusals import Why
from game.rules.war.scoring import EndBattle, holder, points
from game.rules.war.terms import Faction, Kind, Phase, Weapon
from game.rules.war.units.forces import stock
from game.rules.war.units.stats import pieces
from tests.war.field import HIT, Field, at, only

CASE = Case(at(7, 5), points=5, from_round=2)
EXIT = Exit((at(11, 5), at(11, 6)), side=1, points=2, from_round=4)


def ended(f):
    f.match.stack[:] = [EndBattle()]
    f.run()
    return result(f.world)


def test_w42_a_depot_is_set_up_from_the_map_and_is_no_part_of_a_list():
    board = Field(depots=(Depot(at(4, 4), 1, 5),)).world.get(BATTLE, Board)
    match = new_battle(Terms(board, (Faction.HAN_CHOU, Faction.SHUNYI)), 0)
    (depot,) = (each for each in pieces(match.world) if each.kind is Kind.DEPOT)
    assert (depot.side, depot.tile, depot.stats.lc, depot.ap) == (1, at(4, 4), 500, 0)
    assert terms_of(match.world.snapshot()).force(1) == stock(Faction.HAN_CHOU)
    match.advance((2, 1)), match.settle()
    assert match.check(Deploy(depot.id, at(0, 5))).reason is Why.IMMOBILE


def test_w42_a_depot_scores_for_whoever_destroys_it_or_else_for_its_owner():
    f = Field()
    guards, weak, _ = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.DEPOT, 2, 5, 3, hp=4), f.put(Kind.DEPOT, 2, 9, 9)
    f.do(Attack(guards, weak, (Weapon.RIFLE,)), HIT)
    assert (points(f.world, 1), points(f.world, 2)) == (3, 0)
    assert ended(f) == Result(None, (3, 3))


def test_w42_a_depot_is_repaired_but_holds_no_flag_and_takes_no_command():
    f = Field()
    depot, sappers = f.put(Kind.DEPOT, 1, 7, 6, hp=10), f.put(Kind.SAPPERS, 1, 7, 7)
    f.do(Repair(sappers, depot), 4)
    assert f.hp(depot) == 14 and holder(f.world, at(7, 5)) is None
    f.world.drop(f.commanders[0], Position)
    f.phase(1, Phase.AFTERMATH)
    assert f.world.get(1, Chain).commander == sappers


def test_w42_a_side_with_only_depots_left_has_lost():
    f = Field()
    guards, _ = f.put(Kind.GUARDS, 1, 14, 2), f.put(Kind.DEPOT, 2, 9, 9)
    amend(f.world, f.commanders[1], Condition, hp=1), amend(f.world, 2, Score, goals=50)
    f.do(Attack(guards, f.commanders[1], (Weapon.RIFLE,)), HIT)
    assert result(f.world) == Result(1, (3, 50))


@pytest.mark.parametrize(("side", "round", "leaves"), [(1, 3, False), (1, 4, True), (2, 4, False)])
def test_w43_a_unit_leaves_by_its_own_sides_exit_once_that_is_open(side, round, leaves):
    f = Field(exits=(EXIT,))
    guards = f.put(Kind.GUARDS, side, 11, 5)
    assert f.end_turn(side, round) == [e.LeftByExit(guards, 2)] * leaves
    assert (f[guards] is None, points(f.world, side), points(f.world, 3 - side)) == (leaves, 2 * leaves, 0)


def test_w43_whoever_has_not_left_counts_as_lost_with_the_odd_lc_added_up():
    f = Field(exits=(EXIT,))
    f.put(Kind.TANK, 1, 5, 5), f.put(Kind.GUARDS, 1, 11, 5), f.end_turn(1, 6)
    amend(f.world, 2, Score, destroyed=250)
    assert ended(f) == Result(2, (2, (250 + 575 + 300) // 100))


def test_w43_when_the_last_unit_leaves_points_decide():
    f = Field(exits=(EXIT,))
    f.place(f.commanders[0], 11, 6), f.end_turn(1, 4)
    assert f.match.over and result(f.world) == Result(1, (2, 0))


@pytest.mark.parametrize(
    ("kind", "round", "enemy", "carried", "is_taken"),
    [
        (Kind.GUARDS, 2, (7, 7), 0, True),
        (Kind.GUARDS, 1, (7, 7), 0, False),
        (Kind.GUARDS, 2, (7, 6), 0, False),
        (Kind.GUARDS, 2, (7, 7), 3, False),
        (Kind.TURRET, 2, (7, 7), 0, False),
    ],
)
def test_w44_an_open_case_is_picked_up_by_a_free_unit_with_no_enemy_beside_it(
    kind, round, enemy, carried, is_taken
):
    f = Field(cases=(CASE,))
    unit, _ = f.put(kind, 1, 7, 5, case=carried), f.put(Kind.GANG, 2, *enemy)
    assert f.end_turn(1, round) == [e.CaseTaken(unit)] * is_taken
    assert (f[unit].condition.case, loose_cases(f.world)) == ((5, ()) if is_taken else (carried, (CASE,)))


def test_w44_a_carrier_only_moves_and_scores_in_its_own_zone():
    f = Field(cases=(CASE,))
    walker, stray = f.put(Kind.WALKER, 1, 3, 5, case=5), f.put(Kind.GUARDS, 1, 13, 9, case=5)
    assert [f.why(each(walker, at(1, 5))) for each in (Advance, Jump, Move)] == [Why.LADEN, Why.LADEN, None]
    f.do(Move(walker, at(1, 5)))
    assert f.end_turn() == [e.CaseDelivered(walker, 5)]
    assert (f[walker].condition.case, f[stray].condition.case, points(f.world, 1)) == (0, 5, 5)
    assert ended(f).points == (5 + 2, 0)


def test_w44_a_lost_carrier_drops_its_case():
    f = Field(cases=(CASE,))
    guards, foe = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.GANG, 2, 5, 3, hp=1, case=3)
    assert only(f.do(Attack(guards, foe, (Weapon.RIFLE,)), HIT), e.CaseDropped) == [e.CaseDropped(foe)]
    f.do(Move(guards, at(5, 3))), f.end_turn()
    assert (f[guards].condition.case, loose_cases(f.world)) == (3, (CASE,))


def test_w44_a_case_is_delivered_by_an_exit():
    f = Field(exits=(EXIT,), cases=(CASE,))
    f.put(Kind.GUARDS, 1, 11, 5, case=5), f.end_turn(1, 4)
    assert points(f.world, 1) == 5 + 2
