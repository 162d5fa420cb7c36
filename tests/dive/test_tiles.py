"""The clock, the grid and the special tiles (D1-D20, D30, D33, D39)."""

import re
from collections import Counter
from pathlib import Path

import pytest

from game.content.rulebook import entries
from game.engine.odds import outcomes
from game.rules.contracts.dive import DiveResult
from game.rules.dive.constants import pile
from game.rules.dive.ending import JackOut
from game.rules.dive.events import Flipped, Moved, Pierced
from game.rules.dive.laying import Lay, Turning, ways_to_lay
from game.rules.dive.moving import Crack, Move, Navigating
from game.rules.dive.terms import Cell, Ending, Kind, Shape, Why
from tests.dive.rig import E, N, Rig, S, W


def test_every_rule_has_an_entry_and_a_test():
    rules = {f"D{number}" for number in range(1, 53)}
    assert {rule for entry in entries() for rule in entry.rules.split(", ")} >= rules
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert {f"D{number}" for number in re.findall(r"def test_d(\d+)_", tests)} == rules


def test_d1_the_core_wins_and_an_empty_clock_loses():
    assert Rig("", cycles=6).east(1).do(Crack()).result().won
    lost = Rig("I, I, I", cycles=2).east(2)
    assert lost.dive.ending is Ending.OUT_OF_CYCLES and not lost.result().won


@pytest.mark.parametrize("security", range(4))
def test_d2_the_core_is_one_tile_of_a_deck_with_branches_dead_ends_and_traps(security):
    dive = Rig(security=security).dive
    deck = dive.upper + dive.lower
    assert dive.core is None and [tile.kind for tile in deck].count(Kind.CORE) == 1
    assert {Shape.FORK, Shape.DEAD_END} <= {tile.shape for tile in deck} and Kind.SPIKE in {t.kind for t in deck}


def test_d4_used_and_max_are_kept_apart_and_max_stops_at_99():
    rig = Rig("I, I exploit 3").east(2)
    assert (rig.dive.used, rig.dive.max, rig.left) == (2, 23, 21)
    assert Rig("I exploit 7", cycles=95).east(1).dive.max == 99
    assert Rig(cycles=98, neural_link=True).dive.max == 99


def test_d5_an_exploit_on_the_last_cycle_saves_the_dive():
    rig = Rig("I, I exploit 3", cycles=2).east(2)
    assert isinstance(rig.match.prompt, Navigating) and rig.left == 3


@pytest.mark.parametrize(("cycles", "why"), [(4, Why.TOO_DEAR), (5, None)])
def test_d5_an_optional_cost_must_leave_a_cycle(cycles, why):
    assert Rig("I firewall 3", cycles=cycles).east(1).why(Move(E)) is why


def test_d6_the_token_starts_on_the_jackpoint_and_each_step_costs_one():
    rig = Rig("I, I, I")
    assert rig.dive.net.tiles[rig.dive.at].tile.kind is Kind.JACKPOINT
    assert rig.east(3).left == 17
    assert rig.go(1, 0).left == 15 and rig.dive.at == (1, 0)
    assert rig.why(Move(Cell(1, 1))) is Why.NO_ROUTE


def test_d7_an_empty_space_takes_the_next_tile_and_a_laid_one_does_not():
    rig = Rig("I, E").go(0, 1)
    assert rig.dive.net.tiles[S].tile == pile("I")[0] and rig.dive.upper == pile("E")
    assert rig.go(0, 0).dive.upper == pile("E")


def test_d8_a_new_tile_must_join_the_path():
    rig = Rig("L").do(Move(E))
    legal = {frozenset(Shape.CORNER.exits(turns)) for turns in range(4) if rig.why(Lay(turns)) is None}
    assert legal == {frozenset((W, N)), frozenset((W, S))}
    assert [rig.why(Lay(turns)) for turns in range(4)].count(Why.NOT_JOINED) == 2


def test_d8_a_new_tile_may_cut_off_an_older_path():
    rig = Rig("L, L, E").go(1, 0, exits=(W, S)).go(1, 1, exits=(N, W)).go(0, 1)
    assert rig.dive.at == S and rig.dive.routes[Cell(0, 0)].cycles == 3


def test_d9_the_jackpoint_has_four_exits_and_the_grid_no_edge():
    assert set(Rig("").dive.open_exits) == {N, E, S, W}
    assert Rig("I, " * 60 + "I", cycles=99).east(60).dive.at == (60, 0)


@pytest.mark.parametrize(("last", "steps"), [("X", 1), ("I", 3)])
def test_d9_tiles_connect_only_where_both_have_an_exit(last, steps):
    rig = Rig(f"L, L, {last}").go(1, 0, exits=(W, S)).go(1, 1, exits=(N, W)).go(0, 1)
    assert rig.dive.routes[Cell(0, 0)].cycles == steps
    assert rig.go(0, 0).dive.routes[S].cycles == steps


@pytest.mark.parametrize(("shape", "ways"), [("L", 2), ("T", 3), ("I", 0), ("X", 0), ("E", 0)])
def test_d10_the_tile_is_seen_before_it_is_turned_unless_it_can_lie_only_one_way(shape, ways):
    rig = Rig(shape).do(Move(E))
    assert Flipped(E, pile(shape)[0]) in rig.events and len(ways_to_lay(rig.dive)) == ways
    assert isinstance(rig.match.prompt, Turning if ways else Navigating)


def test_d11_no_exit_or_no_tile_fails_unless_the_core_can_be_beaten():
    assert Rig("E, E, E, E").go(1, 0).go(-1, 0).go(0, 1).go(0, -1).dive.ending is Ending.SEALED_IN
    assert Rig("", "X core 9", cycles=10).east(1).dive.ending is Ending.OUT_OF_TILES
    assert Rig("", "X core 9", cycles=11).east(1).do(Crack()).result().won
    assert Rig("I, I, E", cycles=6).east(3).dive.ending is Ending.OUT_OF_REACH


@pytest.mark.parametrize("first", ["I", "L", "I ICE 3"])
def test_d11_jacking_out_is_free_at_any_prompt_and_fails(first):
    rig = Rig(first).do(Move(E)).do(JackOut())
    assert rig.left == 19 and rig.result() == DiveResult(False, 0, False, 0)


@pytest.mark.parametrize(("cycles", "why"), [(5, Why.TOO_DEAR), (6, None)])
def test_d12_the_core_needs_more_cycles_than_its_defence(cycles, why):
    assert Rig("", cycles=cycles).east(1).why(Crack()) is why


def test_d13_a_hacker_who_is_short_may_find_an_exploit_and_come_back():
    rig = Rig("", "X core 6, E exploit 5", cycles=5).east(1)
    assert rig.why(Crack()) is Why.TOO_DEAR
    assert rig.east(1).go(1, 0).do(Crack()).result().cycles_left == 1


def test_d14_cracking_is_a_choice_on_the_core_which_is_otherwise_a_path():
    rig = Rig("", "X core 4, I, E").east(2)
    assert rig.left == 18 and rig.dive.ending is None and rig.why(Crack()) is Why.NOT_ON_CORE
    assert rig.go(1, 0).do(Crack()).result().cycles_left == 13


def test_d15_a_pierced_firewall_is_a_normal_path():
    rig = Rig("I firewall 3").east(1).east(1)
    assert Pierced(E, 3) in rig.events and rig.left == 16
    assert rig.go(0, 0).go(1, 0).left == 14


def test_d15_a_firewall_may_be_gone_round():
    rig = Rig("X firewall 9, X, X, X, X").go(1, 0).go(0, 1).go(1, 1).go(2, 1).go(2, 0).go(0, 0)
    assert rig.left == 20 - 5 - 4 and rig.dive.net.blocks(E)


def test_d16_no_tile_is_laid_off_a_firewall_until_it_is_cracked():
    rig = Rig("I firewall 3, I").east(1).go(2, 0)
    order = [type(event) for event in rig.events]
    assert order.index(Pierced) < order.index(Flipped) and rig.left == 20 - 1 - 3 - 1
    assert Rig("I firewall 3, I", cycles=4).east(1).why(Move(Cell(2, 0))) is Why.TOO_FAR


def test_d17_a_firewall_stops_the_token_and_is_pierced_from_any_side_for_its_defence():
    rig = Rig("X firewall 3, X, X").east(1)
    assert (rig.dive.at, rig.left) == ((0, 0), 19)
    assert rig.go(0, 1).go(1, 1).go(1, 0).left == 14 and Moved(Cell(1, 1), E) in rig.events


def test_d18_a_spike_is_paid_at_once_and_can_empty_the_clock():
    assert Rig("I spike 3").east(1).dive.used == 4
    assert Rig("I spike 3", cycles=4).east(1).dive.ending is Ending.OUT_OF_CYCLES
    assert Rig("I spike 3", cycles=5).east(1).dive.ending is None


def test_d19_an_exploit_raises_max_and_its_cycles_crack_the_core():
    rig = Rig("I exploit 5", cycles=3).east(2)
    assert rig.dive.max == 8 and rig.do(Crack()).result().cycles_left == 2


@pytest.mark.parametrize(("tile", "left"), [("I spike 2", 15), ("I exploit 3", 20)])
def test_d20_a_spike_or_an_exploit_fires_once(tile, left):
    assert Rig(tile).east(1).go(0, 0).go(1, 0).left == left


DECKS = [
    ("I L L T T E IF2 LS2", "XC4 L T IF3 EE3 LE3"),
    ("I L T T E IF2 TF3 LS2", "XC6 TI3 L T EE5 LE3"),
    ("I L T X E IF2 TF3 LS3", "XC7 TI4 L TF3 EE6 LE4"),
    ("I L T E IF2 TF3 XF4 LS3 TE3", "XC8 TI4 LI4 IS2 T EE7 LE5"),
]


def serialize(tile):
    exits = tile.shape.exits(0)
    shape = "I" if set(exits) in ({N, S}, {E, W}) else " ELTX"[len(exits)]
    return shape if tile.kind is Kind.PATH else f"{shape}{tile.kind.name[0]}{tile.number}"


@pytest.mark.parametrize("security", range(4))
def test_d30_the_decks(security):
    dive = Rig(security=security).dive
    assert tuple(" ".join(map(serialize, each)) for each in (dive.upper, dive.lower)) == DECKS[security]


def test_d30_each_pile_is_shuffled_and_the_upper_comes_first():
    def next_tile(rig):
        found = outcomes(rig.match, Move(W))
        return Counter({next(e.tile for e in o.events if isinstance(e, Flipped)): o.chance * 4 for o in found})

    assert next_tile(Rig("I, I, E, X")) == Counter(pile("I, I, E, X"))
    assert next_tile(Rig("I", "X core 4, L, L, T").east(1)) == Counter(pile("X core 4, L, L, T"))


def test_d33_one_move_takes_the_cheapest_route_to_an_exit():
    def to_the_far_exit(defence):
        rig = Rig(f"X firewall {defence}, X, X, X, X, I", cycles=30)
        rig.go(1, 0).go(0, 1).go(1, 1).go(2, 1).go(2, 0).go(0, 1).go(0, 0)
        before = rig.left
        return before - rig.go(3, 0).left, rig.dive.net.blocks(E)

    assert to_the_far_exit(2) == (4, False)
    assert to_the_far_exit(3) == to_the_far_exit(4) == (5, True)


@pytest.mark.parametrize(("firewall", "cost"), [(-1, 3), (0, 2), (1, 1), (2, 0), (3, 0)])
def test_d39_the_firewall_stat_lowers_a_spike(firewall, cost):
    assert Rig("I spike 2", firewall=firewall).east(1).left == 19 - cost
