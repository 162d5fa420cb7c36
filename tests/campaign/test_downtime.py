"""The moves of a downtime (C3-C26)."""

from fractions import Fraction

import pytest

from game.rules.campaign.downtime.plans import Plan, RollUpkeep, SetPlan
from game.rules.campaign.downtime.prompt import MoveOn
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, FindABuyer, OpenMarket
from game.rules.campaign.downtime.upkeep import MaintainSota, Work
from game.rules.campaign.events import Soured
from game.rules.campaign.moves import Choose, Picking, odds
from game.rules.campaign.terms import Option, Why
from game.rules.contracts.dive import Skill
from game.rules.contracts.mission import Homecoming
from game.rules.crew import Cause, Kit
from game.rules.moves import Grade
from tests.campaign.crew import MISS, RAZOR, RONIN, SAWBONES, SPLICER, STRONG, Crew, at_leisure

QUIETER = Option.QUIETER
UNTRACED = Option.UNTRACED
THRIFT = Option.THRIFT


def modifier(crew, move):
    return move.check(crew.world).modifier


def test_c2_an_agent_starts_sota_silent_and_with_two_contracts():
    agent = (crew := Crew())[crew.a]
    assert (agent.sota, agent.signal, agent.firewall, agent.ghost, agent.noise) == (True, 1, 0, 0, 0)
    assert (len(set(agent.contracts)), agent.credit, agent.kit) == (2, 0, ())


@pytest.mark.parametrize(("protocol", "hack"), [(RONIN, -1), (RAZOR, -1), (SPLICER, 2), (SAWBONES, 0)])
def test_c2_c10_each_protocol_goes_dark_with_its_own_hack(protocol, hack):
    crew = at_leisure(protocol, noise=2)
    assert modifier(crew, DarkAndSilent(crew.a)) == hack


def test_c3_upkeep_comes_once_and_before_any_errand_but_a_sale():
    crew = Crew(RONIN, RAZOR).job(True)
    buy, replan = BurnCredit(crew.a, Kit.WEAVE), SetPlan(crew.a, Plan((), 0))
    assert (crew.why(buy), crew.why(MoveOn())) == (Why.UPKEEP_FIRST, Why.UPKEEP_FIRST)
    assert {crew.why(sale(crew.a, crew.paydata)) for sale in (OpenMarket, FindABuyer)} == {None}
    assert {crew.why(each) for each in (Work(crew.a, ()), MaintainSota(crew.a, 0))} == {Why.NOT_NOW}
    crew.do(RollUpkeep(), *STRONG * 4)
    assert [crew.why(each) for each in (buy, MoveOn(), replan, RollUpkeep())] == [
        None,
        None,
        Why.DONE,
        Why.UPKEEP_DONE,
    ]


def test_c3_there_are_two_time_slots_and_the_open_market_takes_none():
    crew = at_leisure(noise=2)
    wares = crew.stock(3)
    crew.do(FindABuyer(crew.a, wares[:1]), *STRONG)
    crew.do(DarkAndSilent(crew.a), *MISS)
    timed = FindABuyer(crew.a, wares[1:]), DarkAndSilent(crew.a), BurnCredit(crew.a, Kit.WEAVE)
    assert ({crew.why(move) for move in timed}, crew.why(OpenMarket(crew.a, wares[1:]))) == ({Why.NO_TIME}, None)


@pytest.mark.parametrize(("sota", "before", "after"), [(True, 0, 1), (False, 0, 2), (False, 5, 6)])
def test_c4_a_noisy_act_adds_the_signal_up_to_six(sota, before, after):
    crew = at_leisure(sota=sota, noise=before)
    crew.do(OpenMarket(crew.a, crew.stock(1)))
    assert crew[crew.a].noise == after


@pytest.mark.parametrize(("before", "after"), [(1, 0), (2, 0), (3, 1), (4, 4), (5, 5)])
def test_c5_c6_c8_faint_noise_fades_by_two_and_loud_noise_stays(before, after):
    crew = Crew()
    crew.set(crew.a, noise=before)
    assert crew.job()[crew.a].noise == after


def test_c8_noise_does_not_fade_after_a_noisy_mission_but_does_after_the_next():
    crew = Crew()
    crew.set(crew.a, noise=2)
    assert crew.job(False, Homecoming(noise=Cause.FRAG))[crew.a].noise == 3
    assert crew.job()[crew.a].noise == 1


@pytest.mark.parametrize(
    ("standing", "face", "noise"),
    [
        ({}, 3, 1),
        ({}, 4, 0),
        ({"kit": (Kit.DAMPER,)}, 3, 0),
        ({"kit": (Kit.DAMPER,)}, 2, 1),
        ({"sota": False}, 4, 2),
    ],
)
def test_c9_less_than_four_on_a_d6_and_ghost_leaves_a_trail(standing, face, noise):
    crew = Crew()
    crew.set(crew.a, **standing)
    assert crew.job(faces=[face])[crew.a].noise == noise


def test_c9_hot_lasts_through_the_next_mission_and_no_longer():
    crew = at_leisure(hot=True)
    assert crew.set_out().crew[0].standing.hot
    assert not crew.job()[crew.a].hot


@pytest.mark.parametrize(
    ("faces", "picks", "after"),
    [
        ((4, 4), (QUIETER, QUIETER, QUIETER), (2, True, 0)),
        ((4, 4), (QUIETER, UNTRACED, THRIFT), (4, False, 1)),
        ((3, 2), (QUIETER, QUIETER), (3, True, 0)),
    ],
)
def test_c10_c11_dark_and_silent_costs_a_credit_and_picks_three_or_two(faces, picks, after):
    crew = at_leisure(SPLICER, noise=5, hot=True, credit=1)
    crew.do(DarkAndSilent(crew.a), *faces)
    assert (
        crew.why(Choose(crew.a, (*picks, QUIETER))) is crew.why(Choose(crew.a, (THRIFT,) * len(picks))) is Why.PICK
    )
    crew.do(Choose(crew.a, picks))
    assert (crew[crew.a].noise, crew[crew.a].hot, crew[crew.a].credit) == after


def test_c11_a_miss_loses_the_credit_for_nothing_and_the_broke_cannot_try():
    crew = at_leisure(noise=4, credit=-1)
    crew.do(DarkAndSilent(crew.a), *MISS)
    assert (crew[crew.a].noise, crew[crew.a].credit, crew.why(DarkAndSilent(crew.a))) == (4, -2, Why.NO_CREDIT)


@pytest.mark.parametrize(
    ("standing", "total"), [({"noise": 5}, 2), ({"noise": 6}, 1), ({"noise": 1, "kit": (Kit.DAMPER,)}, 3)]
)
def test_c7_c11_going_dark_adds_ghost_and_is_harder_when_spiking(standing, total):
    crew = at_leisure(SPLICER, **standing)
    assert modifier(crew, DarkAndSilent(crew.a)) == total


def test_c12_c13_a_miss_on_upkeep_costs_signal_firewall_and_ghost_until_a_later_hit():
    crew = Crew().job()
    crew.do(Work(crew.a, ()))
    crew.do(MaintainSota(crew.a, 0), 3, 3)
    assert (crew[crew.a].signal, crew[crew.a].firewall, crew[crew.a].ghost) == (2, -1, -1)
    assert crew.set_out().crew[0].standing.firewall == -1
    crew.job().do(Work(crew.a, ()))
    crew.do(MaintainSota(crew.a, 0), 4, 3)
    assert crew[crew.a].sota


@pytest.mark.parametrize(("spend", "faces", "left"), [(2, (4, 4), 2), (2, (4, 3), 1), (2, MISS, 1), (0, STRONG, 3)])
def test_c13_c14_a_strong_hit_gives_back_one_of_the_agents_own_credit(spend, faces, left):
    crew = Crew().job()
    crew.set(crew.a, credit=3)
    crew.do(Work(crew.a, ()))
    crew.do(MaintainSota(crew.a, spend), *faces)
    assert crew[crew.a].credit == left


@pytest.mark.parametrize(("pieces", "rating"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)])
def test_c14_upkeep_adds_credit_spent_less_a_rating_that_rises_with_kit(pieces, rating):
    crew = Crew().job()
    crew.set(crew.a, credit=3, kit=tuple(Kit)[:pieces])
    crew.do(Work(crew.a, ()))
    assert modifier(crew, MaintainSota(crew.a, 3)) == 3 - rating
    assert {crew.why(SetPlan(crew.a, Plan((), spend))) for spend in (5, -1)} == {Why.CANNOT_SPEND}


@pytest.mark.parametrize(
    ("won", "before", "after", "paydata"), [(True, 0, 1, 1), (True, 4, 4, 1), (False, 2, 2, 0)]
)
def test_c15_c16_c44_a_win_pays_each_agent_one_credit_and_the_crew_one_paydata(won, before, after, paydata):
    crew = Crew(RONIN, RAZOR)
    crew.set(crew.b, credit=before)
    crew.job(won)
    assert (crew[crew.a].credit, crew[crew.b].credit, len(crew.paydata)) == (won, after, paydata)


@pytest.mark.parametrize(
    ("worked", "faces", "credit", "sour", "noise"),
    [(2, (4, 4), 2, [], 0), (1, (4, 3), 1, [], 0), (2, (3, 2, 2), 1, [1], 0), (2, (2, 2), 0, [0, 1], 1)],
)
def test_c17_c19_contracts_roll_attitude(worked, faces, credit, sour, noise):
    crew = Crew(RAZOR).job()
    held = crew[crew.a].contracts
    assert {crew.why(SetPlan(crew.a, Plan(each, 0))) for each in (("Piracy",), held[:1] * 2)} == {Why.NO_CONTRACT}
    crew.do(Work(crew.a, held[:worked]), *faces)
    assert [event.contract for event in crew.seen(Soured)] == [held[k] for k in sour]
    assert (crew[crew.a].credit, crew[crew.a].hot, crew[crew.a].noise) == (credit, bool(sour), noise)


def test_c18_c19_a_third_contract_comes_after_the_fourth_job():
    crew = Crew()
    assert [len(set(crew.job()[crew.a].contracts)) for _ in range(5)] == [2, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("faces", "pick", "after"),
    [
        ((4, 4), None, (True, 2, 0)),
        ((3, 2), Option.PAY, (True, 1, 0)),
        ((4, 3), Option.BE_HEARD, (True, 2, 1)),
        ((2, 2), None, (False, 1, 1)),
    ],
)
def test_c20_c21_burn_credit_rolls_credit(faces, pick, after):
    crew = at_leisure(credit=2)
    crew.do(BurnCredit(crew.a, Kit.WEAVE), *faces)
    if pick:
        crew.do(Choose(crew.a, (pick,)))
    assert (Kit.WEAVE in crew[crew.a].kit, crew[crew.a].credit, crew[crew.a].noise) == after


def test_c16_c21_at_the_least_credit_the_price_can_only_be_noise():
    crew = at_leisure(credit=-2)
    crew.do(BurnCredit(crew.a, Kit.WEAVE), 5, 4)
    assert crew.world.get(crew.a, Picking).ways() == [(Option.BE_HEARD,)]
    crew.do(Choose(crew.a, (Option.BE_HEARD,)))
    crew.do(BurnCredit(crew.a, Kit.DAMPER), *MISS)
    assert crew[crew.a].credit == -2


def test_c21_kit_is_four_different_pieces_with_one_ice_skill():
    crew = at_leisure(SPLICER, kit=(Kit.HARDENED_DECK, Kit.FREEZE), skill=Skill.BREAKER)
    whys = [crew.why(BurnCredit(crew.a, kit)) for kit in (Kit.HARDENED_DECK, Kit.BREAKER, Kit.CUTOUT, Kit.WEAVE)]
    assert (whys, crew[crew.a].firewall) == ([Why.HAS_KIT, Why.HAS_KIT, Why.ONE_SKILL, None], 1)
    crew.set(crew.a, kit=tuple(Kit)[:4])
    assert crew.why(BurnCredit(crew.a, Kit.OVERCLOCK)) is Why.KIT_FULL
    assert crew.job().set_out().crew[0].standing.kit == tuple(Kit)[:4]


def test_c22_paydata_is_named_and_can_be_sold_in_two_downtimes():
    crew = Crew().job(True)
    (first,) = crew.paydata
    assert crew.job(True).paydata[0] == first != crew.paydata[1]
    assert len(crew.job().paydata) == 1 and first not in crew.paydata


@pytest.mark.parametrize(("points", "boost"), [(1, 1), (2, 1), (3, 2)])
def test_c22_c24_the_open_market_is_noisy_and_pays_one_less_for_several(points, boost):
    crew = at_leisure(RONIN, RAZOR)
    wares = crew.stock(3)[:points]
    crew.do(OpenMarket(crew.b, wares))
    assert (crew.agenda(crew.b).boost, crew[crew.b].noise, crew[crew.b].credit) == (boost, 1, 0)
    assert (crew.agenda(crew.a).boost, len(crew.paydata)) == (0, 3 - points)
    assert crew.why(OpenMarket(crew.a, wares)) is crew.why(OpenMarket(crew.a, ())) is Why.NO_PAYDATA


def test_c14_c23_temporary_credit_goes_into_the_next_roll_only_and_is_never_refunded():
    crew = Crew().job()
    wares = crew.stock(4)
    crew.do(Work(crew.a, ()))
    crew.do(OpenMarket(crew.a, wares[:3]))
    assert modifier(crew, MaintainSota(crew.a, 0)) == 2
    crew.do(MaintainSota(crew.a, 0), *STRONG)
    assert (crew[crew.a].credit, modifier(crew, BurnCredit(crew.a, Kit.WEAVE))) == (0, 0)
    crew.do(OpenMarket(crew.a, wares[3:]))
    assert modifier(crew, BurnCredit(crew.a, Kit.WEAVE)) == 1
    crew.do(BurnCredit(crew.a, Kit.WEAVE), *STRONG)
    assert modifier(crew, BurnCredit(crew.a, Kit.DAMPER)) == 0


def test_c26_temporary_credit_ends_with_the_downtime():
    crew = at_leisure()
    crew.do(OpenMarket(crew.a, crew.stock(1)))
    assert crew.job().agenda(crew.a).boost == 0


@pytest.mark.parametrize(
    ("faces", "pick", "after"),
    [
        ((4, 4), None, (3, 0, 0)),
        ((3, 2), Option.BETTER_PRICE, (3, 1, 0)),
        ((4, 3), Option.DISCREET, (2, 0, 0)),
        ((2, 2), None, (0, 1, 2)),
    ],
)
def test_c25_c26_find_a_buyer_rolls_street(faces, pick, after):
    crew = at_leisure(SAWBONES)
    crew.do(FindABuyer(crew.a, crew.stock(2)), *faces)
    if pick:
        crew.do(Choose(crew.a, (pick,)))
    assert (crew.agenda(crew.a).boost, crew[crew.a].noise, len(crew.paydata)) == after


def test_c1_the_chances_shown_are_those_of_two_dice_and_asking_changes_nothing():
    crew = at_leisure(credit=2)
    before, found = crew.match.snapshot(), odds(crew.match, BurnCredit(crew.a, Kit.WEAVE))
    assert found.chances == {
        Grade.STRONG: Fraction(15, 36),
        Grade.WEAK: Fraction(15, 36),
        Grade.MISS: Fraction(6, 36),
    }
    assert crew.match.snapshot() == before
