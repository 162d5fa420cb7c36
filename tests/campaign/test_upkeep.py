"""The crew's upkeep in one roll, what a win adds to it, and picks that hold nobody else up."""

from fractions import Fraction

import pytest

from game.engine.odds import outcomes, step_outcomes
from game.rules.campaign import state as s
from game.rules.campaign.after_mission import pull_through_chance
from game.rules.campaign.downtime.plans import Plan, RollUpkeep, SetPlan, outlook, plan_of
from game.rules.campaign.downtime.prompt import MoveOn
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, OpenMarket
from game.rules.campaign.downtime.upkeep import MaintainSota, Work
from game.rules.campaign.events import Rolled
from game.rules.campaign.missions import Report
from game.rules.campaign.moves import Choose
from game.rules.campaign.ranks import Promote, perks_on_offer
from game.rules.campaign.terms import MoveName, Option, Why
from game.rules.contracts.mission import Homecoming, MissionResult
from game.rules.crew import Kit, Protocol
from tests.campaign.crew import MISS, RAZOR, RONIN, SPLICER, STRONG, Crew, at_leisure


def test_c3_one_order_rolls_each_agents_contracts_and_then_its_sota():
    crew = Crew(RONIN, RAZOR).job()
    crew.do(SetPlan(crew.a, Plan(crew[crew.a].contracts, 1)))
    crew.do(SetPlan(crew.b, Plan((), 4)))
    crew.do(RollUpkeep(), *STRONG, 3, 3, 3, 3)
    rolls = [(each.agent, each.move, each.check.modifier) for each in crew.seen(Rolled)]
    assert rolls == [
        (crew.a, MoveName.CONTRACTS, 1),
        (crew.a, MoveName.MAINTAIN_SOTA, 1),
        (crew.b, MoveName.MAINTAIN_SOTA, 0),
    ]
    assert [(crew[each].credit, crew[each].sota) for each in (crew.a, crew.b)] == [(1, True), (0, False)]


@pytest.mark.parametrize(("won", "fell", "bonus"), [(False, False, 0), (True, True, 1), (True, False, 2)])
def test_a_win_adds_one_to_both_rolls_and_to_the_way_home_and_a_clean_one_two(won, fell, bonus):
    def after(face):
        return Crew(SPLICER, RONIN).job(won, Homecoming(), Homecoming(fell=fell), faces=[face, 6])

    crew = after(4 - bonus)
    moves = Work(crew.a, ()), MaintainSota(crew.a, 0)
    assert [move.check(crew.world).modifier for move in moves] == [bonus, bonus]
    assert (crew[crew.a].noise, after(3 - bonus)[crew.a].noise) == (0, 1)


def test_the_usual_plan_is_bold_only_when_the_dice_favour_it_and_spends_up_to_plus_three():
    crew = Crew(RAZOR, SPLICER).job(True)
    assert [(len(plan.contracts), plan.spend) for plan in (plan_of(crew.world, a) for a in (crew.a, crew.b))] == [
        (2, 1),
        (1, 1),
    ]
    crew.set(crew.a, noise=3, credit=2, kit=(Kit.WEAVE,))
    assert plan_of(crew.world, crew.a) == Plan((), 2)
    crew.do(OpenMarket(crew.b, crew.paydata))
    assert plan_of(crew.world, crew.b).spend == 0


def test_a_plans_outlook_is_that_of_its_two_rolls():
    crew = Crew(SPLICER).job()
    crew.do(SetPlan(crew.a, Plan(crew[crew.a].contracts[:1], 1)))
    # At +0 a roll hits 21 times in 36, and at +1 it hits 26, of which 10 are strong.
    paid = Fraction(21, 36)
    found = outlook(crew.match, crew.a)
    assert found == (paid * Fraction(26, 36) + (1 - paid) * paid, 1 - paid, 1 - paid, paid * Fraction(10, 36))


@pytest.mark.parametrize("protocol", Protocol)
def test_a_clean_win_and_the_usual_upkeep_leave_an_agent_richer_promoted_and_as_safe(protocol):
    crew, credit, lives = Crew(protocol), 0, 0
    crew.set_out()
    for home in outcomes(crew.match, Report(MissionResult(True, (Homecoming(),)))):
        for start in step_outcomes(home.match):
            start.match.submit(Promote(crew.a, perks_on_offer(start.match.world, crew.a)[0]))
            for end in outcomes(start.match, RollUpkeep()):
                chance = home.chance * start.chance * end.chance
                credit += chance * end.match.world.get(crew.a, s.Agent).credit
                lives += chance * pull_through_chance(end.match.world, crew.a)
    assert credit > 1 and round(100 * lives) == round(100 * Fraction(5, 6))


def test_an_agent_with_picks_to_make_holds_up_nobody_but_itself():
    crew = at_leisure(SPLICER, RONIN, noise=3)
    crew.do(DarkAndSilent(crew.a), 3, 3)
    assert crew.why(BurnCredit(crew.a, Kit.WEAVE)) is Why.PICKING
    assert crew.why(Choose(crew.b, (Option.QUIETER,) * 2)) is Why.NO_PICKS
    crew.do(BurnCredit(crew.b, Kit.WEAVE), *MISS)
    crew.do(Choose(crew.a, (Option.QUIETER, Option.THRIFT)))
    assert (crew[crew.a].noise, crew[crew.a].credit) == (2, 0)


def test_picks_that_are_left_unmade_are_made_in_the_usual_way():
    crew = at_leisure(SPLICER, noise=5)
    crew.do(DarkAndSilent(crew.a), 3, 3)
    crew.do(MoveOn())
    assert crew[crew.a].noise == 3
