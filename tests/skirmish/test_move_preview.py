"""The view from a hovered spot, and the threat view, against the rules that they depict."""

import math
import random
from fractions import Fraction

import shapely

from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.geometry.shapes import Point, circle
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.move_preview import MovePreviewer
from game.rules.skirmish.previews.threats import threat_of, threatening
from tests.skirmish.table import SPLICER, Table, agent, at, guard, thing


def test_a_prospect_gives_both_sides_odds_from_the_spot_and_changes_nothing():
    t = Table(
        agent(SPLICER, 10, 10), guard(20, 13), thing("wall", 12, 0, 1, 11), thing("hard_cover", 11, 13.2, 0.3, 2)
    )
    (enemy,), before, previewer = threatening(t.world), t.match.snapshot(), MovePreviewer(t.match)
    hidden, exposed, covered = (
        SteppedTask(previewer.of(do.Move(t.a, FREE, at(*to)))).finish()
        for to in ((10, 7), (12, 12.2), (10.3, 13.9))
    )
    assert hidden.shots == hidden.threats == {}
    # A D10 hits on 4+ and a D6 fails its 4+; a D6 hits on 4+ and a D6 fails its 4+.
    assert exposed.shots == {enemy: Fraction(7, 10) / 2} and exposed.threats == {enemy: Fraction(1, 4)}
    # Hard cover: the guard needs a 6, and the defence fails only on a 1.
    assert covered.threats == {enemy: Fraction(1, 36)} and t.match.snapshot() == before


def test_a_prospect_counts_the_die_that_the_move_spends():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10))
    move_preview = SteppedTask(MovePreviewer(t.match).of(do.Move(t.a, 10, at(12, 10)))).finish()
    assert list(move_preview.shots.values()) == [Fraction(5, 8) / 2]


def test_the_threat_outline_agrees_with_sight_and_range_but_for_a_base_width_at_its_edge():
    walls = thing("wall", 12, 8, 2, 6), thing("wall", 20, 20, 8, 1), thing("wall", 4, 22, 3, 3)
    t = Table(agent(SPLICER, 1, 1), guard(18, 14), *walls)
    (enemy,), chance = threatening(t.world), random.Random(1)
    threat, eye, told = SteppedTask(threat_of(t.world, enemy)).finish(), at(18, 14), []
    for _ in range(400):
        spot = Point(chance.randrange(36_000), chance.randrange(36_000))
        if board.has_room(t.world, spot) and threat.in_sight.boundary.distance(shapely.Point(spot)) > 1000:
            told.append(threat.in_sight.contains(shapely.Point(spot)))
            assert told[-1] == (board.view(t.world, eye, spot) is not None and math.dist(eye, spot) <= 19_000)
    assert 50 < sum(told) < len(told) - 50
    assert threat.after_moving.covers(threat.in_sight.buffer(-1)) and threat.after_moving.contains(
        shapely.Point(at(9, 12))
    )
    assert not threat.in_sight.contains(shapely.Point(at(9, 12)))


def test_reach_is_every_move_but_the_one_kept_for_the_attack():
    for tier, inches in ((1, 4), (2, 8), (3, 12)):
        t = Table(agent(SPLICER, 1, 1), guard(18, 18, tier))
        reach = SteppedTask(threat_of(t.world, threatening(t.world)[0])).finish().reach
        for short, long in zip(
            *(circle(at(18, 18), inches * 1000 + slack, 8) for slack in (-150, 50)), strict=True
        ):
            assert reach.contains(shapely.Point(short)) and not reach.contains(shapely.Point(long))
