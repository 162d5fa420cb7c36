"""A dive inside a book, and a book inside another mode: S44a, S47 and S48."""

import pytest

from game.content import solo
from game.engine.codec import record
from game.engine.dice import Dice
from game.engine.machine import Match
from game.engine.world import Component, World
from game.rules.contracts.dive import DiveRequest, DiveResult
from game.rules.contracts.side_job import SideJobCaller, SideJobRequest, SideJobResult
from game.rules.solo.campaign_bridge import side_jobs
from game.rules.solo.diving import JackIn
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn
from game.rules.solo.terms import Ability, Health
from tests.conformance import play_checked
from tests.solo.desk import Desk, book_of

DIVE = "# 1\n@dive security=2 win=2 lose=3\n# 2\n@end win\n# 3\n@end lose"
ACTS = """
    # 1
    @act 1 "First" pitch="So far."
    @credits 5
    * Quietly -> 4
    * Loudly -> 2
    * Fatally -> 3
    * Give up -> 6
    # 2
    @noise
    @paydata 2
    * On -> 4
    # 3
    @paydata 1
    @damage 5
    * On -> 4
    # 4
    @act 2 "Second" paydata=1
    @credits 1000
    * On -> 5
    # 5
    @end win paydata=2 noise
    # 6
    @end lose
"""


@record("test.ledger")
class Ledger(Component):
    results: tuple[SideJobResult, ...] = ()


@record("test.patron")
class Patron(SideJobCaller):
    def returned(self, match, result):
        match.world.put(1, Ledger((result,)))
        return ()


def hosting(job, sheet=None, seed=1):
    return Match(World(((Ledger(),),)), [SideJobRequest(job, sheet, Patron(), "CREW", "Mei")], Dice(seed))


def job_result(act, *choices, sheet=None):
    desk = Desk(begin=False)
    desk.match = hosting(side_jobs(book_of(ACTS))[act - 1], sheet)
    desk.match.settle()
    assert desk.match.prompt.seat(desk.world) == "CREW"
    desk.do(GoOn()).choose(*choices)
    assert solo.in_side_job(desk.match), "the last page waits to be read"
    desk.do(GoOn())
    return desk.world.get(1, Ledger).results[0]


@pytest.mark.parametrize(
    ("act", "choices", "credit", "paydata", "noisy", "wounds"),
    [
        (1, (0,), 1, 1, False, 0),
        (1, (1, 0), 1, 2, True, 0),
        (1, (2,), 0, 0, True, 1),
        (1, (3,), 0, 0, False, 0),
        (2, (0,), 1, 2, True, 0),
    ],
)
def test_s47_what_a_side_job_pays(act, choices, credit, paydata, noisy, wounds):
    result = job_result(act, *choices)
    assert (result.credit, result.paydata, result.noisy, result.wounds) == (credit, paydata, noisy, wounds)


def test_s44a_s47_the_agents_sheet_goes_on_from_job_to_job_and_a_loss_restores_it():
    first = job_result(1, 0).sheet
    assert first == Sheet(credits=1005), "nothing of the next act has happened, and there is no rise"
    assert job_result(2, 0, sheet=first).sheet.credits == 2005
    assert job_result(1, 2, sheet=first).sheet == first


def test_s44a_a_whole_book_goes_through_its_acts():
    assert Desk(ACTS).choose(1, 0).page.number == 4
    assert [(job.act, job.title, job.pitch) for job in side_jobs(book_of(ACTS))] == [
        (1, "First", "So far."),
        (2, "Second", ""),
    ]


@pytest.mark.parametrize("bot", solo.BOTS)
@pytest.mark.parametrize("act", [1, 2, 3])
def test_s47_each_act_of_the_book_plays_alone_and_leaves_nothing_behind(act, bot):
    match = hosting(solo.side_jobs()[act - 1], seed=act)
    play_checked(match, solo.BOTS[bot](act), every=40)
    assert [type(each) for row in match.world.snapshot() for each in row] == [Ledger]
    assert len(match.world.get(1, Ledger).results) == 1


@pytest.mark.parametrize(("abilities", "cycles"), [((), 24), ((Ability.HACKING_DEVICE,), 26)])
def test_s48_a_dives_cycles(abilities, cycles):
    match = Desk(DIVE, abilities=abilities).match
    match.submit(JackIn())
    assert isinstance(request := match.stack[-1], DiveRequest)
    assert (request.terms.security, request.terms.cycles) == (2, cycles)


@pytest.mark.parametrize(("won", "wounds", "section"), [(True, 0, 2), (False, 2, 3), (False, 5, None)])
def test_s48_ice_wounds_are_health_levels(won, wounds, section):
    desk = Desk(DIVE)
    desk.match.submit(JackIn())
    desk.match.stack += desk.match.stack.pop().caller.returned(desk.match, DiveResult(won, 0, False, wounds))
    desk.match.settle()
    assert desk.health is Health(wounds)
    assert desk.do(GoOn()).page.number == section if section else not desk.result.won
