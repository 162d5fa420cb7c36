"""The estimate of danger that the threat view, the worst threat and the safer spot share."""

import math
import random
from fractions import Fraction

import numpy as np
import pytest

from game.authoring.maps.setup import set_up
from game.content.missions import open_mission
from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import board
from game.rules.skirmish.actions.movement import move_reach
from game.rules.skirmish.components import MISSION, Smoke
from game.rules.skirmish.components import Table as Terrain
from game.rules.skirmish.geometry.move_area import outlining
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.previews.cover_map import CELL, UNSEEN, Window, lay_cover, scenery_of
from game.rules.skirmish.previews.tally import Luck
from game.rules.skirmish.previews.threats import danger_to, safer_spot
from tests.skirmish.table import SPLICER, Table, agent, at, guard, thing

STILL = HouseRules(hsec_free_move=False)


def danger(t):
    return SteppedTask(danger_to(t.world, t.a)).finish()


def shade(found, x, y):
    return found.cells[round(y * 1000 / CELL), round(x * 1000 / CELL)]


@pytest.mark.parametrize("mission", ["data-theft", "wiretap", "ward-nine"])
def test_the_cover_map_gives_what_the_sight_rule_does_in_nineteen_cells_of_twenty(mission):
    world, chance, agreed = set_up(open_mission(mission)), random.Random(1), []
    world.spawn(Smoke(at(18, 18), 9))
    table = world.get(MISSION, Terrain)
    window, scenery = Window.whole(table.size), scenery_of(table, board.sight(world), board.clouds(world))
    cells = (Point(chance.randrange(144) * CELL, chance.randrange(144) * CELL) for _ in range(900))
    spots = [spot for spot in cells if board.has_room(world, spot) and math.dist(spot, at(18, 18)) > 3000]
    for shooter in spots[:12]:
        lay_cover(ranks := np.full(window.shape, UNSEEN, np.uint8), window, scenery, shooter, 19_000)
        for target in spots:
            view = math.dist(shooter, target) <= 19_000 and board.view(world, shooter, target)
            found = ranks[target.y // CELL, target.x // CELL]
            if view or found != UNSEEN:
                agreed.append(found == (view.cover.rank if view else UNSEEN))
    assert len(agreed) > 300 and sum(agreed) >= 0.95 * len(agreed)


def test_each_spot_has_the_chance_that_the_dice_give():
    terrain = thing("wall", 12, 0, 1, 11), thing("hard_cover", 11, 16, 0.3, 3)
    found = danger(Table(agent(SPLICER, 16, 14), guard(22, 17), *terrain, rules=STILL))
    # A D6 hits on 4+ and a D6 fails its 4+. In hard cover it hits on a 6, and the defence fails only on a 1.
    for spot, chance in {(16, 14): 1 / 4, (10.25, 17.5): 1 / 36, (8, 3): 0, (2, 17): 0}.items():
        assert found.chance(at(*spot)) == pytest.approx(chance) and shade(found, *spot) == pytest.approx(chance)


def test_every_die_of_every_enemy_counts_and_the_worst_comes_first():
    t = Table(agent(SPLICER, 10, 10), guard(20, 10, name="cop"), guard(10, 20, 2, name="swat"), rules=STILL)
    cop, swat = Fraction(1, 4), 1 - (1 - Fraction(5, 8) / 2) ** 2
    assert list(danger(t).here.items()) == [(t["swat"], pytest.approx(swat)), (t["cop"], pytest.approx(cop))]
    assert shade(danger(t), 10, 10) == pytest.approx(float(1 - (1 - cop) * (1 - swat)))


@pytest.mark.parametrize(("rules", "tier", "chance"), [(None, 1, 1 / 4), (STILL, 1, 0), (STILL, 2, 5 / 8 * 5 / 16)])
def test_an_enemy_out_of_range_closes_in_on_its_free_move_or_on_a_die(rules, tier, chance):
    t = Table(agent(SPLICER, 4, 18), guard(26, 18, tier), rules=rules)
    assert danger(t).chance_here == pytest.approx(chance)


def test_an_enemy_who_can_walk_round_a_corner_is_a_threat():
    # The gap is one base wide and lies in none of the ten directions. The Free Move gets through it.
    walls = thing("wall", 14, 0, 0.2, 10), thing("wall", 14, 11.2, 0.2, 24.8)
    found = danger(Table(agent(SPLICER, 12.5, 4), guard(15, 13), *walls))
    assert found.chance_here == pytest.approx(1 / 4) and shade(found, 12.5, 4) == pytest.approx(1 / 4)


@pytest.mark.parametrize(
    ("tier", "start", "target", "chance"),
    [
        # The Free Move reaches the door. One D8 opens it on 4+, and the other hits on 4+ against a D6's defence.
        (2, 17, (6, 11), 5 / 8 * 5 / 16),
        # From the door itself, the Free Move is left for coming through to see along the wall.
        (2, 14.75, (13.2, 3), 5 / 8 * 5 / 16),
        (2, 17, (13.2, 3), 0),
        # With one die it can open the door or shoot, and not both.
        (1, 17, (6, 11), 0),
    ],
)
def test_an_enemy_who_can_open_a_door_and_still_attack_is_a_threat(tier, start, target, chance):
    walls = thing("wall", 14, 0, 0.2, 10), thing("wall", 14, 12, 0.2, 24), thing("door", 14, 10, 0.2, 2)
    found = danger(Table(agent(SPLICER, *target), guard(start, 11, tier), *walls))
    assert found.chance_here == pytest.approx(chance) and shade(found, *target) == pytest.approx(chance)


def test_the_safer_spot_is_out_of_sight_where_a_move_gets_there_and_there_is_none_in_the_open():
    def safer(*terrain):
        t = Table(agent(SPLICER, 11, 13), guard(22, 13), *terrain, rules=STILL)
        reach = move_reach(t.world, t.a)
        outline = SteppedTask(outlining(reach)).finish()
        return t, SteppedTask(safer_spot(t.world, t.a, danger(t), reach, outline)).finish()

    t, (spot, risk) = safer(thing("wall", 12, 0, 1, 12))
    assert risk == 0 and board.view(t.world, at(22, 13), spot) is None and move_reach(t.world, t.a).route(spot)
    assert safer()[1] is None


def test_the_normal_range_of_luck_leaves_out_a_twentieth_at_each_end():
    # Of 20 coins, 5 or fewer are heads 2.1% of the time, and 6 or fewer 5.8%.
    assert Luck(chances=[0.5] * 20).normal_range == (6, 14) and Luck().normal_range == (0, 0)
