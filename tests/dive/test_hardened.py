"""What we add to the dive: sites, programs, points and the daily run."""

import random
from collections import Counter
from dataclasses import replace
from datetime import date
from fractions import Fraction
from statistics import mean

import pytest

from game.content.dive import DiveRecords, daily_run, daily_seed, play_game
from game.engine.odds import outcomes
from game.rules.contracts.dive import DiveResult, Program
from game.rules.dive import bots
from game.rules.dive.constants import deck, pile
from game.rules.dive.ending import Disconnect, JackOut
from game.rules.dive.files import Download
from game.rules.dive.ice import FacingIce, Fight, Race, flip_risk
from game.rules.dive.laying import Lay, Turning
from game.rules.dive.moving import Crack, Move, Navigating, Stranded
from game.rules.dive.programs import Decoy, Load, Loading, Peek, Pick, Picking, Reroute, Swap
from game.rules.dive.run import CLASSIC_RUN, HARDENED_RUN, RUN, Run, Score, new_match, single
from game.rules.dive.state import change, dive_in
from game.rules.dive.terms import JACKPOINT, Cell, Ending, Why
from tests.dive.rig import E, N, Rig, S, W, buffer, file, hardened, run_on
from tools.pointer.orders import random_order

PEEK, SWAP, REROUTE, DECOY = Program


def started(run, seed=0):
    match = new_match(run, seed)
    match.settle()
    return match


def test_d42_a_hardened_system_has_the_classic_tiles_and_a_stronger_core():
    for security, defence in enumerate((5, 7, 9, 12)):
        dive = dive_in(started(single(security, hardened=True)).world)
        upper, (_, *lower) = deck(security, hardened=False)
        assert (dive.left, dive.core_defence, dive.upper, list(dive.lower[1:])) == (24, defence, upper, lower)


def test_d40_a_classic_dive_has_nothing_of_ours():
    match = started(single(3))
    dive = dive_in(match.world)
    assert (dive.left, dive.core_defence, dive.sites, dive.programs) == (27, 8, (), ())
    assert {type(each) for each in match.prompt.candidates(match.world)} == {Move, JackOut}


def test_d43_d44_sites_lie_at_their_distances_in_any_direction():
    systems = [started(HARDENED_RUN, seed).world.get(RUN, Run).systems for seed in range(30)]
    unguarded = {("BUFFER", 2, 0, 2), ("BUFFER", 2, 0, 3), ("BUFFER", 4, 0, 5), ("FILE", 15, 0, 4)}
    for run in systems:
        found = [{(s.kind.name, s.number, s.guard, abs(s.at.x) + abs(s.at.y)) for s in each.sites} for each in run]
        assert found == [unguarded, *[unguarded | {("FILE", 30, 3, 6)}] * 3]
    assert len({each.sites[0].at for run in systems for each in run}) == 8


def test_d43_a_buffer_pays_once_for_any_tile_even_a_firewall():
    assert Rig("I").given(buffer(1, 0)).east(1).go(0, 0).go(1, 0).left == 20 - 3 + 3
    assert Rig("I firewall 2").given(buffer(1, 0)).east(1).left == 20 - 1 + 3


def test_d43_a_buffer_saves_the_last_cycle_and_pays_before_a_spike():
    rig = Rig("I spike 2", cycles=1).given(buffer(1, 0, 4)).east(1)
    assert (rig.left, rig.dive.ending) == (2, None)


def test_d43_buffers_count_toward_a_core_that_is_too_strong():
    rig = Rig("I", "X core 9", cycles=7)
    assert rig.dive.is_hopeless and not rig.given(buffer(3, 3)).dive.is_hopeless


@pytest.mark.parametrize(("last", "files"), [(Crack(), (15,)), (JackOut(), ())])
def test_d44_a_file_takes_a_cycle_and_comes_out_only_with_the_core(last, files):
    rig = Rig("I").given(file(1, 1))
    assert rig.why(Download()) is Why.NO_FILE_IN_REACH
    assert rig.east(1).do(Download()).left == 18 and rig.why(Download()) is Why.NO_FILE_IN_REACH
    assert rig.east(1).do(last).result().files == files


def test_d44_a_download_must_leave_a_cycle_and_moves_running_ice():
    assert Rig("I", cycles=2).given(file(1, 0)).east(1).why(Download()) is Why.TOO_DEAR
    rig = Rig("I, I, I ICE 3").given(file(3, 0)).east(3).do(Race()).do(Download(), 2)
    assert [ice.at for ice in rig.dive.ice] == [E]


def test_d44_a_guard_wakes_on_the_hackers_tile_and_is_fought_like_any_ice():
    rig = Rig("I, I").given(file(3, 0, 30, guard=3)).east(2).do(Download())
    assert isinstance(rig.match.prompt, FacingIce) and rig.dive.ice[0].at == Cell(2, 0)
    assert rig.do(Fight()).left == 20 - 2 - 1 - 3


def load_all(match):
    """Take the first offer each time. Returns how many were loaded."""
    loads = 0
    while isinstance(match.prompt, Loading):
        match.submit(Load(match.prompt.offers[0]))
        match.settle()
        loads += 1
    return loads


def end_dive(match, *sites, wins=True):
    """Lay a core of 10 to the east, and take any file that is there."""
    change(match.world, upper=pile("X core 10"), lower=pile("I"), sites=sites)
    for command in (Move(E), *[Download()] * len(sites), Crack() if wins else JackOut(), Disconnect()):
        match.submit(command)
        run_on(match)


def test_d45_two_of_three_programs_are_loaded_first_and_each_only_once():
    match = started(HARDENED_RUN)
    first, *others = match.prompt.offers
    (missing,) = set(Program) - {first, *others}
    assert match.check(Load(missing)).reason is Why.NOT_ON_OFFER and match.check(Move(E))
    match.submit(Load(first))
    assert match.check(Load(first)) and load_all(match) == 1 and isinstance(match.prompt, Navigating)


@pytest.mark.parametrize(
    ("sites", "wins", "loads"), [((), True, 1), ((file(1, 0),), True, 2), ((file(1, 0),), False, 1)]
)
def test_d45_a_file_earns_a_program_and_unused_ones_are_kept(sites, wins, loads):
    match = started(HARDENED_RUN)
    load_all(match)
    change(match.world, programs=(DECOY,))
    end_dive(match, *sites, wins=wins)
    assert DECOY not in match.prompt.offers and load_all(match) == loads
    assert dive_in(match.world).programs[0] is DECOY and dive_in(match.world).left == 24


def test_d45_each_program_is_missing_from_one_offer_of_a_run():
    for seed in range(4):
        offered = Counter(
            each for system in started(HARDENED_RUN, seed).world.get(RUN, Run).systems for each in system.offers
        )
        assert offered == dict.fromkeys(Program, 3)


def test_d45_a_hacker_with_every_program_is_not_asked():
    match = started(HARDENED_RUN)
    load_all(match)
    change(match.world, programs=tuple(Program))
    end_dive(match)
    assert isinstance(match.prompt, Navigating)


def test_d45_a_program_must_be_loaded_and_waits_for_a_tile_or_ice_to_be_dealt_with():
    assert Rig("L, I").why(Peek()) is Why.NO_PROGRAM
    turning = Rig("I ICE 3, L, I, I").given(*Program).east(1)
    assert [turning.why(each) for each in (Peek(), Reroute(JACKPOINT))] == [Why.FACE_ICE_FIRST] * 2
    turning = Rig("I, I, I ICE 3, L, I, I").given(*Program).east(3).do(Race()).do(Move(Cell(4, 0)), 1)
    assert [turning.why(each) for each in (Peek(), Reroute(JACKPOINT), Decoy())] == [Why.LAY_FIRST] * 3


def test_d46_peek_shows_any_three_tiles_alike_and_the_picked_one_comes_next():
    rig = Rig("I, L, T, X").given(PEEK)
    chances = Counter()
    for outcome in outcomes(rig.match, Peek()):
        chances[frozenset(outcome.match.prompt.seen)] += outcome.chance
    assert list(chances.values()) == [Fraction(1, 4)] * 4 and {len(seen) for seen in chances} == {3}
    seen = rig.do(Peek()).match.prompt.seen
    (unseen,) = set(rig.dive.upper) - set(seen)
    assert rig.why(Pick(unseen)) is Why.PICK_A_TILE
    rig.do(Pick(seen[-1])).east(1)
    assert (rig.dive.tiles[-1].tile, len(rig.dive.next_tiles), rig.left, rig.dive.programs) == (seen[-1], 3, 19, ())


def test_d46_peek_needs_a_choice():
    assert Rig("I").given(PEEK).why(Peek()) is Why.NOTHING_TO_PEEK_AT


@pytest.mark.parametrize("setback", ["I spike 2", "I firewall 2", "E"])
def test_d47_swap_puts_a_setback_in_the_lower_pile_and_flips_another_free(setback):
    rig = Rig(f"{setback}, X", "X core 4").given(SWAP).do(Move(E))
    assert isinstance(rig.match.prompt, Turning)
    dive = rig.do(Swap()).dive
    assert (dive.left, dive.at, dive.lower, dive.programs) == (19, E, pile(f"X core 4, {setback}"), ())


@pytest.mark.parametrize("tile", ["L", "L ICE 3", "L exploit 3", "L core 4"])
def test_d47_swap_takes_no_other_tile(tile):
    assert Rig(tile).given(SWAP).do(Move(E)).why(Swap()) is Why.NOTHING_TO_SWAP


def test_d47_the_last_tile_cannot_be_swapped_for_itself():
    assert Rig("X core 4", "L spike 2").given(SWAP).east(1).do(Move(Cell(2, 0))).why(Swap()) is Why.NO_TILES


def test_d48_reroute_is_free_moves_no_ice_and_lands_on_no_firewall():
    rig = Rig("I firewall 2, I, I, I ICE 3").given(REROUTE).go(-1, 0).east(3).do(Race())
    assert [rig.why(Reroute(to)) for to in (W, N, Cell(3, 0))] == [
        Why.NO_LANDING,
        Why.NO_LANDING,
        Why.ALREADY_THERE,
    ]
    dive = rig.do(Reroute(JACKPOINT)).dive
    assert (dive.at, dive.left, dive.ice[0].at, dive.programs) == (JACKPOINT, 16, Cell(3, 0), ())


def stranded(*programs):
    """Three tiles from a core of 4, with 5 cycles and nothing left to flip."""
    return Rig("X core 4, I, I", "I", cycles=9).given(*programs).east(4)


def test_d48_a_dive_goes_on_while_reroute_could_save_it():
    assert stranded().dive.ending is Ending.OUT_OF_TILES
    rig = stranded(REROUTE)
    assert isinstance(rig.match.prompt, Stranded) and rig.why(Move(E)) is Why.ONLY_REROUTE
    assert bots.naive(rig.match) == bots.expert(hardened(rig).match) == Reroute(E)
    assert rig.do(Reroute(E)).do(Crack()).result().cycles_left == 1


def test_d49_decoy_takes_all_the_ice_waking_or_running():
    assert Rig("I").given(DECOY).why(Decoy()) is Why.NO_ICE
    rig = Rig("I, I, I ICE 3, I ICE 4").given(DECOY).east(3).do(Race()).go(4, 0, 1).do(Decoy())
    assert (rig.dive.ice, rig.left, rig.dive.programs) == ((), 16, ()) and isinstance(rig.match.prompt, Navigating)


def test_the_risk_of_a_flip_counts_its_spikes_as_the_rules_do():
    rig = Rig("I, I, I, I ICE 3, I spike 1, I, I").east(4).do(Race())
    ends = [each for each in outcomes(rig.match, Move(Cell(5, 0))) if dive_in(each.match.world).ending]
    # One flip in three is the spike, and two rolls of a D3 make 4 or more six times in nine.
    assert flip_risk(rig.dive, 1) == sum(each.chance for each in ends) == Fraction(1, 3) * Fraction(6, 9)


def test_the_expert_has_a_legal_hint_wherever_a_careless_player_gets_to(soak):
    asked = set()
    for seed in range(soak or 12):
        match, chance = started(HARDENED_RUN, seed), random.Random(seed)
        while not match.over:
            hint = bots.expert(match)
            assert match.check(hint) is None
            asked.add(type(match.prompt))
            match.submit(random_order(match, chance) if chance.random() < 0.25 else hint)
            match.settle()
    assert asked >= {Loading, Picking, Turning, Navigating, FacingIce}


def test_d50_a_dive_scores_its_core_files_and_cycles_and_a_failure_nothing():
    match = started(HARDENED_RUN)
    for sites, wins in (((), True), ((file(1, 0),), True), ((file(1, 0),), False), ((), True)):
        load_all(match)
        end_dive(match, *sites, wins=wins)
    run = match.world.get(RUN, Run)
    assert match.over and (run.score.points, run.par) == ((20 + 13) + (20 + 15 + 12) + 0 + (20 + 13), 110)
    assert Score(2, 0, 90).beats(Score(4, 9, 89))


def test_d50_par_is_a_little_under_the_experts_mean_and_far_over_the_naive_bots(soak):
    expert, naive = (
        mean(play_game(HARDENED_RUN, bot, seed).run.score.points for seed in range(5000, 5000 + (soak or 25)))
        for bot in ("expert", "naive")
    )
    assert naive < 75 and 110 < expert < 140


@pytest.mark.parametrize("security", [2, 3])
def test_the_expert_leads_the_naive_bot_by_25_points(security, soak):
    """The full check is `--soak 1000`."""
    seeds = range(5000, 5000 + (soak or 150))
    expert, naive = (
        100 * mean(play_game(single(security, hardened=True), bot, seed).won for seed in seeds)
        for bot in ("expert", "naive")
    )
    assert expert - naive >= 25 and (security == 2 or 60 <= expert <= 80)


@pytest.mark.parametrize("side", [N, S])
def test_the_expert_steers_for_a_buffer(side):
    rig = hardened(Rig("L, I, I, I").given(buffer(1, 2 * side.y))).do(Move(E))
    order = bots.expert(rig.match)
    assert isinstance(order, Lay) and side in rig.do(order).dive.net.tiles[E].exits


@pytest.mark.parametrize(("cycles", "order"), [(9, Move(E)), (8, Crack())])
def test_the_expert_goes_back_for_a_terminals_file_only_if_the_core_still_falls(cycles, order):
    rig = Rig("I", "X core 3", cycles=cycles).given(file(1, 1, 1)).east(2)
    assert bots.expert(rig.match) == order


def test_d51_a_day_has_one_set_of_systems_however_it_is_played():
    def systems(day, bot):
        run = daily_run(day)
        return play_game(run, bot, daily_seed(run)).run.systems

    assert daily_seed(daily_run(date(2027, 1, 31))) == 20270131
    assert (
        systems(date(2027, 1, 31), "naive")
        == systems(date(2027, 1, 31), "random")
        != systems(date(2027, 2, 1), "naive")
    )


def test_d51_only_a_days_first_run_counts_and_each_kind_of_run_has_its_own_record():
    def scoring(run, cycles):
        return run.after(DiveResult(True, cycles, False, 0))

    day, next_day = daily_run(date(2027, 1, 31)), daily_run(date(2027, 2, 1))
    book = DiveRecords()
    for run, cycles in ((day, 1), (day, 9), (next_day, 2), (HARDENED_RUN, 4), (HARDENED_RUN, 3), (CLASSIC_RUN, 7)):
        book = book.with_run(scoring(run, cycles))
    assert [book.kept_for(run).cycles for run in (day, next_day, HARDENED_RUN, CLASSIC_RUN)] == [1, 2, 4, 7]
    assert book.with_run(scoring(replace(HARDENED_RUN, securities=(0,)), 20)) == book
