"""Moving, sight, cover and combat (H9-H17)."""

import math

import pytest

from game.authoring.maps.setup import set_up
from game.rules.skirmish import components as c
from game.rules.skirmish import events as e
from game.rules.skirmish.commands import MeleeAttack, Move, RangedAttack, Throw
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.tape_measure import measure
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Cover, Item
from tests.skirmish.table import (
    RAZOR,
    RONIN,
    SPLICER,
    Table,
    agent,
    at,
    guard,
    thing,
    tiled_map,
)


def tape(start, end, *things):
    return measure(set_up(tiled_map(*things)), at(*start), at(*end))


def test_h9_one_free_move_at_any_point_and_then_every_move_is_a_test():
    t = Table(agent(RONIN, 10, 10))
    assert t.why(Move(t.a, FREE, at(14.01, 10))) is Why.TOO_FAR
    t.do(Move(t.a, 6, at(14, 10)), 3)
    assert t.where(t.a) == (10, 10)
    t.do(Move(t.a, FREE, at(14, 10)))
    assert t.where(t.a) == (14, 10) and t.why(Move(t.a, FREE, at(15, 10))) is Why.NO_FREE_MOVE


def test_h10_range_is_edge_to_edge():
    assert tape((10, 10), (13, 14)).range == 4000


@pytest.mark.parametrize(("x", "why"), [(11.05, None), (11.06, Why.NO_CONTACT)])
def test_h10_contact_is_within_a_twentieth_of_an_inch(x, why):
    t = Table(agent(RAZOR, 10, 10), guard(x, 10))
    assert t.why(MeleeAttack(t.a, 6, t["guard"])) is why


def test_h10_a_move_is_measured_along_the_path_of_the_centre():
    # Two tangents of sqrt(7.75)", two arcs of a half-inch circle, and the wall's 2" end.
    arc = 0.5 * (math.pi / 4 + math.asin(0.5 / math.sqrt(8)))
    walk = tape((8, 12), (14, 12), thing("wall", 10, 10, 2, 20)).walk / 1000
    assert walk == pytest.approx(2 * math.sqrt(7.75) + 2 * arc + 2, abs=0.03)


@pytest.mark.parametrize(
    ("barrier", "walk"),
    [
        (thing("wall", 11, 0, 0.5, 36), None),
        (thing("door", 11, 0, 0.5, 36), None),
        (thing("door", 11, 0, 0.5, 36, open=True), 3000),
        (thing("hard_cover", 11, 0, 0.5, 36), None),
        (thing("hard_cover", 11, 0, 0.5, 36, vault=True), 4000),
        (thing("light_cover", 11, 0, 0.5, 36), 4000),
        (thing("light_cover", 11, 0, 0.5, 36, vault=False), None),
        (thing("obstruction", 11, 0, 0.5, 36), 3000),
    ],
)
def test_h11_what_stops_a_base(barrier, walk):
    assert tape((10, 10), (13, 10), barrier).walk == walk


def test_h11_enemies_block_friends_do_not_and_no_move_ends_on_either():
    alley = thing("wall", 5, 8, 10, 1.4), thing("wall", 5, 10.6, 10, 1.4)
    t = Table(agent(RONIN, 10, 10), agent(RAZOR, 8.5, 10), guard(11.5, 10), *alley)
    assert t.why(Move(t.a, FREE, at(7, 10))) is None
    assert t.why(Move(t.a, FREE, at(13, 10))) is Why.TOO_FAR
    assert t.why(Move(t.a, FREE, at(7.6, 10))) is Why.NO_ROOM


def test_h11_drones_fly_over_cover_but_do_not_land_on_it():
    t = Table(agent(RONIN, 30, 30), guard(10, 10, body="drone"), thing("hard_cover", 11, 0, 1, 30))
    t.hsec_phase()
    assert t.why(Move(t["guard"], FREE, at(14, 10))) is None
    assert t.why(Move(t["guard"], FREE, at(11.5, 10))) is Why.NO_ROOM


@pytest.mark.parametrize(("wall_ends", "seen"), [(10.39, True), (10.4, True), (10.41, False)])
def test_h12_one_clear_line_of_three_is_sight_and_grazing_does_not_block(wall_ends, seen):
    assert (tape((5, 10), (20, 10), thing("wall", 12, 5, 1, wall_ends - 5)).cover is not None) is seen


def test_h12_walls_that_touch_leave_no_seam():
    assert tape((5, 10), (20, 10), thing("wall", 12, 5, 1, 5), thing("wall", 12, 10, 1, 5)).cover is None
    assert tape((10, 14), (14, 10), thing("wall", 9, 9, 3, 3), thing("wall", 12, 12, 3, 3)).cover is None


def test_h12_models_never_block():
    t = Table(agent(SPLICER, 10, 10), agent(RAZOR, 13, 10), guard(18.9, 10, name="screen"), guard(20, 10))
    t.do(RangedAttack(t.a, 6, t["guard"]), 4, 4)
    assert t.rolls() == ["D6", "D6"]


@pytest.mark.parametrize(
    ("kind", "rolls"),
    [
        ("obstruction", ["D10-2", "D6"]),
        ("light_cover", ["D10-2", "D6+1"]),
        ("hard_cover", ["D10-2", "D6+2"]),
        ("heavy_cover", ["D10-2", "D6+2"]),
    ],
)
def test_h13_cover_modifiers(kind, rolls):
    t = Table(agent(SPLICER, 10, 10), guard(20, 10), thing(kind, 18.8, 9, 0.5, 2))
    t.do(RangedAttack(t.a, 10, t["guard"]), 6, 6)
    assert t.rolls() == rolls


@pytest.mark.parametrize(
    ("left", "cover"),
    [(18.1, Cover.HARD), (17.9, Cover.OBSTRUCTION), (11.6, Cover.OBSTRUCTION), (11.4, Cover.NONE)],
)
def test_h14_cover_counts_by_where_the_line_crosses_it(left, cover):
    assert tape((10, 10), (20, 10), thing("hard_cover", left, 9, 0.5, 2)).cover is cover


def test_h14_the_targets_end_comes_first_corners_protect_and_the_best_applies():
    assert tape((10, 10), (12, 10), thing("light_cover", 10.8, 9, 0.4, 2)).cover is Cover.LIGHT
    assert tape((10, 10), (20, 10), thing("wall", 18.5, 5, 0.8, 4.8)).cover is Cover.HARD
    assert tape((10, 10), (20, 10), thing("hard_cover", 18.5, 5, 0.8, 4.8)).cover is Cover.NONE
    both = (
        thing("light_cover", 19, 9, 0.3, 2),
        thing("hard_cover", 18.4, 9, 0.3, 2),
        thing("obstruction", 14, 9, 1, 2),
    )
    assert tape((10, 10), (20, 10), *both).cover is Cover.HARD


def test_h14_smoke_across_one_line_is_an_obstruction_and_melee_ignores_cover():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    t.world.spawn(c.Smoke(at(15, 12.7), 9))
    t.do(RangedAttack(t.a, 10, t["guard"]), 6, 6)
    assert t.rolls() == ["D10-2", "D6"]
    t = Table(agent(SPLICER, 10, 10), guard(11.04, 10), thing("hard_cover", 10.51, 9, 0.02, 2))
    t.do(MeleeAttack(t.a, 10, t["guard"]), 4, 4)
    assert t.rolls() == ["D10", "D6"]


@pytest.mark.parametrize(
    ("x", "more", "why"),
    [(29, (), None), (29.01, (), Why.OUT_OF_RANGE), (20, (thing("wall", 15, 5, 1, 10),), Why.NO_SIGHT)],
)
def test_h15_a_shot_needs_sight_and_eighteen_inches(x, more, why):
    t = Table(agent(RONIN, 10, 10), guard(x, 10), *more)
    assert t.why(RangedAttack(t.a, 6, t["guard"])) is why


@pytest.mark.parametrize(("faces", "wounds"), [((3,), 0), ((4, 4), 0), ((4, 3), 1)])
def test_h15_a_wound_is_a_hit_and_then_a_failed_defence(faces, wounds):
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    t.do(RangedAttack(t.a, 6, t["guard"]), *faces)
    assert t.wounds(t["guard"]) == wounds


def test_h15_melee_does_not_reach_through_a_wall():
    t = Table(agent(RAZOR, 10, 10), guard(11.04, 10), thing("wall", 10.51, 9, 0.02, 2))
    assert t.why(MeleeAttack(t.a, 6, t["guard"])) is Why.WALLED_OFF


@pytest.mark.parametrize(("tier", "die"), [(1, "D6"), (2, "D8"), (3, "D10")])
def test_h16_hsec_defend_on_their_own_die_and_fall_to_one_wound(tier, die):
    t = Table(agent(SPLICER, 10, 10), guard(20, 10, tier))
    t.do(RangedAttack(t.a, 6, t["guard"]), 4, 3)
    assert t.rolls()[1] == die and t.where(t["guard"]) is None


def test_h17_contact_stops_shooting_and_throwing_but_not_leaving():
    t = Table(agent(RONIN, 10, 10, Item.FRAG), agent(SPLICER, 11, 20), guard(11, 10), guard(20, 10, name="far"))
    assert t.why(RangedAttack(t.a, 6, t["far"])) is t.why(Throw(t.a, 6, Item.FRAG, at(20, 10))) is Why.ENGAGED
    assert t.why(Move(t.a, FREE, at(6, 10))) is None
    t.do(RangedAttack(t.b, 6, t["guard"]), 4, 1)
    assert [wounded.model for wounded in t.seen(e.Wounded)] == [t["guard"]]
