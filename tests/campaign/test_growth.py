"""Experience, promotion, loot and the level of challenge."""

from fractions import Fraction

import pytest

from game.rules.campaign import state as s
from game.rules.campaign.after_mission import pull_through_chance, pull_through_needs
from game.rules.campaign.loot import Carry, Stow, stashed
from game.rules.campaign.ranks import Promote, experience, perks_on_offer
from game.rules.campaign.terms import Why
from game.rules.challenge import Challenge
from game.rules.contracts.mission import Homecoming
from game.rules.growth import OFFERS, PROMOTIONS, Loot
from tests.campaign.crew import RAZOR, RONIN, Crew

PERKS = tuple(OFFERS[RONIN][rank][1] for rank in PROMOTIONS)


@pytest.mark.parametrize(
    ("won", "home", "points"),
    [
        (True, Homecoming(), 3),
        (False, Homecoming(), 2),
        (False, Homecoming(fell=True), 1),
        (True, Homecoming(takedowns=11), 5),
    ],
)
def test_a_job_a_win_staying_up_and_five_takedowns_are_each_worth_a_point(won, home, points):
    crew = Crew().job(won, home, faces=[6])
    assert experience(crew.world, crew.a) == points


def test_promotions_come_at_2_8_15_and_21_and_their_perks_reach_the_table():
    crew, promoted_after = Crew(), []
    for number in range(1, 8):
        crew.job(True)
        for perk in perks_on_offer(crew.world, crew.a)[1:]:
            assert crew.why(Promote(crew.a, OFFERS[RAZOR][PROMOTIONS[0]][0])) is Why.NO_PROMOTION
            crew.do(Promote(crew.a, perk))
            promoted_after.append(number)
            assert crew.why(Promote(crew.a, perk)) is Why.NO_PROMOTION
    assert (promoted_after, crew.set_out().crew[0].standing.perks) == ([1, 3, 5, 7], PERKS)


@pytest.mark.parametrize(
    ("challenge", "perks", "needs"),
    [(Challenge.NORMAL, k, needs) for k, needs in enumerate((6, 5, 5, 4, 4))]
    + [(Challenge.RELAXED, 0, 4), (Challenge.BRUTAL, 0, 7)],
)
def test_rank_and_the_level_change_the_roll_to_pull_through(challenge, perks, needs):
    crew = Crew(challenge=challenge)
    crew.set(crew.a, noise=5, perks=PERKS[:perks])
    assert pull_through_needs(crew.world, crew.a) == needs


@pytest.mark.parametrize(
    ("challenge", "credit", "inherits"), list(zip(Challenge, (1, 0, 0), (8, 4, 0), strict=True))
)
def test_the_level_sets_the_first_credit_and_what_a_successor_knows_and_reaches_the_table(
    challenge, credit, inherits
):
    crew = Crew(challenge=challenge)
    assert (crew[crew.a].credit, crew.set_out().challenge) == (credit, challenge)
    crew.job(True).job(True).job(True, Homecoming(fell=True))
    assert experience(crew.world, s.crew(crew.world)[0]) == inherits


def test_loot_goes_to_whom_it_suits_then_to_free_hands_and_then_to_the_stash():
    found = (Loot.SHOCK_GLOVES, Loot.SEEKER, Loot.SEEKER, Loot.SEEKER, Loot.LUCKY_COIN, Loot.SPRING_HEELS)
    crew = Crew(RONIN, RAZOR).job(False, Homecoming(found=found))
    assert [set(crew[each].loot) for each in (crew.a, crew.b)] == [
        {Loot.SEEKER, Loot.LUCKY_COIN},
        {Loot.SHOCK_GLOVES, Loot.SEEKER},
    ]
    assert stashed(crew.world) == (Loot.SEEKER, Loot.SPRING_HEELS)
    whys = [
        crew.why(order)
        for order in (
            Carry(crew.a, Loot.SPRING_HEELS),
            Carry(crew.a, Loot.SEEKER),
            Carry(crew.a, Loot.HOLO_CLOAK),
            Stow(crew.a, Loot.SHOCK_GLOVES),
        )
    ]
    assert whys == [Why.HANDS_FULL, Why.CARRIES_ONE, Why.NOT_IN_STASH, Why.NOT_CARRIED]
    crew.do(Stow(crew.a, Loot.LUCKY_COIN))
    crew.do(Carry(crew.a, Loot.SPRING_HEELS))
    assert (crew.set_out().crew[0].standing.loot, stashed(crew.world)) == (
        (Loot.SEEKER, Loot.SPRING_HEELS),
        (Loot.SEEKER, Loot.LUCKY_COIN),
    )


def test_what_is_used_is_gone_and_so_is_what_the_dead_carried():
    crew = Crew(RONIN, RAZOR)
    for agent in (crew.a, crew.b):
        crew.set(agent, loot=(Loot.SEEKER, Loot.LUCKY_COIN))
    crew.job(False, Homecoming(used=(Loot.SEEKER,)), Homecoming(fell=True))
    assert [crew[each].loot for each in s.crew(crew.world)] == [(Loot.LUCKY_COIN,), ()] and not stashed(crew.world)


def test_the_crate_that_an_offer_names_is_on_its_table():
    crew = Crew()
    crates = [offer.crate for offer in crew.prompt.offers]
    assert len(set(crates)) == 3 and crew.set_out(offer=1).loot == (crates[1],)


@pytest.mark.parametrize(("faces", "lives"), [([2], True), ([1, 2], True), ([1, 1], False)])
def test_a_veteran_rolls_a_one_to_pull_through_again_once(faces, lives):
    crew = Crew()
    crew.set(crew.a, perks=PERKS[:3])
    assert pull_through_chance(crew.world, crew.a) == Fraction(35, 36)
    assert (s.crew(crew.job(False, Homecoming(fell=True), faces=faces).world) == [crew.a]) == lives
