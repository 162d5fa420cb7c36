"""Offers, patrons, deaths, the links to the other modes, and the endings (C27, C28, C43, C44)."""

from fractions import Fraction

import pytest

from game.content.campaign_files import lantern
from game.content.solo import side_jobs
from game.rules.campaign import state as s
from game.rules.campaign.after_mission import pull_through_chance
from game.rules.campaign.downtime.prompt import Downtime, MoveOn
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, FindABuyer
from game.rules.campaign.downtime.upkeep import Work
from game.rules.campaign.flow import Epilogue
from game.rules.campaign.missions import Briefing, Report
from game.rules.campaign.moves import Choose, odds
from game.rules.campaign.offers import LetCredSpeak, Meeting, Take
from game.rules.campaign.roster import Equip, Rename
from game.rules.campaign.story import Chapter, Condition, Pitch, Story
from game.rules.campaign.terms import Option, Why
from game.rules.campaign.war import CallToArms, Fight, StandAside
from game.rules.challenge import Challenge
from game.rules.contracts.dive import Skill
from game.rules.contracts.mission import Homecoming, MissionResult
from game.rules.contracts.side_job import SideJobResult
from game.rules.contracts.war import Faction, WarResult
from game.rules.crew import Cause, Kit
from game.rules.growth import Loot
from game.rules.skirmish.terms import Item
from game.rules.skirmish.units.squads import Recruit
from game.rules.solo.hero.sheet import Sheet
from tests.campaign.crew import JOBS, MISS, RAZOR, RONIN, SAWBONES, SPLICER, STRONG, Crew, at_leisure, plain_story

DEAD = Homecoming(fell=True)


def answered(crew, command, result):
    """The other mode is not played: the request that it would have got is handed its result at once."""
    crew.match.submit(command)
    request = crew.match.stack.pop()
    crew.match.stack += reversed(request.caller.returned(crew.match, result))
    crew.match.settle()
    return request


def test_each_job_is_one_of_three_offers_none_of_them_played_before_with_the_safest_first():
    crew, played = Crew(story=plain_story(war=None)), []
    for number in range(1, 9):
        offers = crew.prompt.offers
        assert len({offer.job for offer in offers} - set(played)) == 3 and crew.why(Take(3)) is Why.NO_OFFER
        assert [offer.job.risk.rank for offer in offers] == sorted(offer.job.risk.rank for offer in offers)
        played.append(offers[0].job)
        crew.job()
        if number < 8:
            crew.idle().do(MoveOn())


def board(*pitches, shown=3, **catalogue):
    """The missions that a chapter's board can show, over many seeds."""
    story = Story("Test", (Chapter(pitches, shown=shown),))
    crews = (Crew(story=story, seed=seed, **catalogue) for seed in range(20))
    return {tuple(sorted(offer.job.mission for offer in crew.prompt.offers)) for crew in crews}


def test_each_patron_has_a_place_before_any_has_two_and_the_last_campaigns_jobs_come_last():
    pitches = Pitch("easy-0", "A"), Pitch("easy-1", "A"), Pitch("easy-2", "B")
    assert board(*pitches, shown=2) == {("easy-0", "easy-2"), ("easy-1", "easy-2")}
    assert board(*pitches, shown=2, stale=("easy-2",)) == {("easy-0", "easy-1")}


def test_an_offer_whose_condition_fails_is_dealt_only_if_all_do():
    closed = Pitch("easy-0", condition=Condition(("brutal",)))
    assert (board(closed, Pitch("easy-1")), board(closed)) == ({("easy-1",)}, {("easy-0",)})
    assert board(closed, Pitch("easy-1"), challenge=Challenge.BRUTAL) == {("easy-0", "easy-1")}


@pytest.mark.parametrize(("won", "after"), [(True, (3, (Loot.SEEKER,), ("done",))), (False, (0, (), ()))])
def test_an_offers_own_pay_and_flags_are_for_a_win(won, after):
    chapter = Chapter((Pitch("easy-0", paydata=2, loot=(Loot.SEEKER,), sets=("done",)),))
    crew = Crew(story=Story("Test", (chapter,) * 2)).job(won)
    assert (len(crew.paydata), crew[crew.a].loot, s.progress(crew.world).flags) == after


def test_a_campaign_with_one_job_plays_it_again():
    crew = Crew(jobs=JOBS[:1]).job()
    assert crew.set_out().mission == JOBS[0].mission


def meeting(faces, reputation=None):
    first, both = Pitch("intro-0", "OKADA"), (Pitch("easy-0", "OKADA"), Pitch("hard-0", "AUNTIE"))
    crew = Crew(RONIN, SAWBONES, story=Story("Test", (Chapter((first,)), *[Chapter(both)] * 3)))
    crew.do(Take(0))
    crew.do(LetCredSpeak(crew.b, "OKADA"), *faces)
    if reputation:
        crew.do(Choose(crew.b, (reputation,)))
    return crew


@pytest.mark.parametrize(
    ("reputation", "careful", "paydata"), [(Option.CAREFUL, True, 1), (Option.RELIABLE, False, 2)]
)
def test_c27_c28_a_hit_picks_a_reputation_that_holds_for_that_patron(reputation, careful, paydata):
    crew = meeting((3, 2), reputation)
    assert (crew.set_out().careful, len(crew.job(True).paydata), crew[crew.b].forward) == (careful, paydata, False)
    crew.idle().do(MoveOn())
    other = crew.match.fork()
    crew.do(Take(0))
    other.submit(Take(1))
    assert (type(crew.prompt), crew.set_out().careful, type(other.prompt)) == (Briefing, careful, Meeting)


@pytest.mark.parametrize("buys", [True, False])
def test_c27_c28_a_strong_hit_adds_one_to_the_speakers_next_purchase_or_sale(buys):
    crew = meeting((4, 4), Option.CAREFUL).job().idle()
    buy, sell = BurnCredit(crew.b, Kit.WEAVE), FindABuyer(crew.b, crew.stock(1))
    assert [odds(crew.match, move).check.modifier for move in (buy, sell)] == [1, 3]
    crew.do(buy if buys else sell, *MISS)
    assert odds(crew.match, sell).check.modifier == 2


def test_c27_c28_a_miss_makes_the_speaker_hot():
    terms = meeting((2, 2)).set_out()
    assert ([member.standing.hot for member in terms.crew], terms.careful) == ([False, True], False)


def test_c44_a_new_agent_takes_the_place_and_the_noise_of_a_dead_one_and_the_living_keep_their_record():
    crew = Crew(RONIN, RAZOR)
    crew.set(crew.a, noise=5, credit=3, kit=(Kit.WEAVE,))
    crew.job(True, DEAD, Homecoming(takedowns=3)).job(False, Homecoming(), Homecoming(takedowns=2))
    heir, veteran = s.crew(crew.world)
    assert (crew[heir].protocol, crew[heir].noise, crew[heir].credit, crew[heir].kit) == (RONIN, 5, 0, ())
    assert crew[heir].name != crew[crew.a].name and crew.world.has(crew.a, s.Dead)
    assert (veteran, crew.world.get(veteran, s.Service)) == (crew.b, s.Service(2, 1, 5))
    assert crew.why(BurnCredit(crew.a, Kit.DAMPER)) is Why.NOT_CREW


@pytest.mark.parametrize(
    ("standing", "lives_on"),
    [
        ({}, {2, 3, 4, 5, 6}),
        ({"kit": (Kit.DAMPER,)}, {2, 3, 4, 5, 6}),
        ({"noise": 3}, {4, 5, 6}),
        ({"noise": 3, "sota": False}, {5, 6}),
        ({"noise": 6}, set()),
        ({"noise": 6, "kit": (Kit.DAMPER,)}, {6}),
    ],
)
def test_c44_a_fallen_agent_pulls_through_if_a_d6_and_ghost_beat_its_noise_but_never_on_a_one(standing, lives_on):
    for face in range(1, 7):
        crew = Crew()
        crew.set(crew.a, **standing)
        assert pull_through_chance(crew.world, crew.a) == Fraction(len(lives_on), 6)
        assert (s.crew(crew.job(False, DEAD, faces=[face]).world) == [crew.a]) == (face in lives_on)


def test_c44_one_who_pulls_through_keeps_all_it_had_and_is_paid_but_loses_one_time_slot_once():
    crew = Crew(RONIN, RAZOR)
    crew.set(crew.a, noise=1, credit=2, kit=(Kit.WEAVE,))
    crew.job(True, Homecoming(fell=True, takedowns=2, noise=Cause.FRAG), faces=[2, 6])
    agent = crew[crew.a]
    assert (agent.noise, agent.credit, agent.kit) == (2, 3, (Kit.WEAVE,))
    assert crew.world.get(crew.a, s.Service) == s.Service(1, 1, 2, falls=1)
    assert [crew.agenda(each).slots for each in (crew.a, crew.b)] == [1, 2]
    assert crew.job().agenda(crew.a).slots == 2


@pytest.mark.parametrize(("homecomings", "kept"), [((DEAD, DEAD), 0), ((DEAD, Homecoming()), 1)])
def test_c26_what_was_found_is_kept_unless_everyone_fell(homecomings, kept):
    assert len(Crew(RONIN, RAZOR).job(False, *homecomings, paydata=1, faces=[6, 6]).paydata) == kept


@pytest.mark.parametrize(
    ("results", "ending"),
    [
        ("01111111", "Ghosts"),
        ("00111111", "Lights Out"),
        ("11110001", "Lights Out"),
        ("11100001", "The Last Throw"),
        ("11111000", "One Door Short"),
        ("11110000", "Named"),
    ],
)
def test_c44_the_eighth_job_wins_the_campaign_and_the_total_picks_the_ending(results, ending):
    crew = Crew(story=plain_story(endings=lantern().story.endings))
    for won in results:
        assert not crew.world.has(s.CAMPAIGN, s.Result)
        crew.job(won == "1")
    assert (type(crew.prompt), crew.world.get(s.CAMPAIGN, s.Result)) == (
        Epilogue,
        s.Result(ending, results[-1] == "1"),
    )
    crew.do(MoveOn())
    assert crew.match.over


def test_names_and_gear_are_checked_and_reach_the_table():
    crew, three = meeting(STRONG, Option.CAREFUL), Recruit("x", RONIN, (Item.FRAG, Item.FRAG, Item.NEO))
    assert {crew.why(Rename(crew.a, name)) for name in ("", " ", "x" * 17, crew[crew.b].name)} == {Why.NAME}
    assert crew.why(Equip(crew.a, three)) is Why.LOADOUT
    crew.set(crew.a, kit=(Kit.HARNESS,))
    crew.do(Equip(crew.a, three))
    crew.do(Rename(crew.a, "{0} 影"))
    first = crew.set_out().crew[0]
    assert (first.name, first.loadout) == ("{0} 影", three)
    assert crew.why(Report(MissionResult(True, (DEAD,)))) is Why.BAD_REPORT
    assert crew.job(False, DEAD).set_out().crew[0].loadout is None


def test_c43_d35_d38_what_a_dive_did_comes_home():
    crew = Crew(SPLICER, RONIN)
    crew.set(crew.b, noise=5)
    lost = Homecoming(noise=Cause.NETCAT, netcat_lost=True, skill=Skill.FREEZE)
    crew.job(False, lost, Homecoming(wiped=1), paydata=1)
    assert (crew[crew.a].noise, crew[crew.a].sota, crew[crew.b].noise, len(crew.paydata)) == (1, False, 4, 1)
    assert crew.set_out().crew[0].standing.skill is Skill.FREEZE


@pytest.mark.parametrize(
    ("won", "noisy", "rescued", "after"),
    [(True, False, False, (1, 2, 0, 0)), (True, True, False, (1, 2, 1, 0)), (False, False, True, (0, 0, 1, 1))],
)
def test_c43_s47_a_side_job_pays_or_wounds(won, noisy, rescued, after):
    crew = at_leisure(side_jobs=side_jobs())
    answered(crew, TakeSideJob(crew.a, 1), SideJobResult(won, 2 * won, noisy, rescued, Sheet()))
    agent, paydata = crew[crew.a], len(crew.paydata)
    assert (agent.credit, paydata, agent.noise, crew.set_out().crew[0].standing.wounds) == after
    assert crew.job().set_out().crew[0].standing.wounds == 0


def test_c43_s47_one_side_job_a_downtime_in_a_time_slot_with_a_kept_sheet_and_an_act_pays_once():
    crew, sheet = at_leisure(RONIN, RAZOR, side_jobs=side_jobs()), Sheet()
    first = answered(crew, TakeSideJob(crew.a, 1), result := SideJobResult(True, 0, False, False, sheet))
    assert (first.sheet, crew.agenda(crew.a).slots, crew.why(TakeSideJob(crew.b, 2))) == (None, 1, Why.ONE_SIDE_JOB)
    assert (crew.job().idle().why(TakeSideJob(crew.b, 1)), crew.why(TakeSideJob(crew.b, 9))) == (
        Why.PAID,
        Why.NO_OFFER,
    )
    assert answered(crew, TakeSideJob(crew.a, 2), result).sheet is sheet


def wars(crew, spikes):
    """After which jobs the call comes, and whether it comes before that job's downtime."""
    calls = []
    for number in range(1, 8):
        crew.set(crew.a, noise=6 * (number in spikes))
        crew.job()
        for early in (True, False):
            if isinstance(crew.prompt, CallToArms):
                calls.append((number, early))
                crew.do(StandAside())
            if isinstance(crew.prompt, Downtime):
                crew.idle().do(MoveOn())
    return calls


@pytest.mark.parametrize(("spikes", "calls"), [((), [(7, False)]), ((3, 5), [(3, True)])])
def test_c43_w38_the_war_comes_once_after_a_job_begun_spiking_or_else_before_the_eighth(spikes, calls):
    assert wars(Crew(), spikes) == calls


def called_up(*protocols):
    crew = Crew(*protocols)
    for agent in s.crew(crew.world):
        crew.set(agent, noise=6)
    crew.job()
    crew.set(crew.a, hot=True)
    return crew


@pytest.mark.parametrize(("winner", "after"), [(1, (0, False, 1)), (None, (6, True, 0)), (2, (6, True, -1))])
def test_w40_a_won_war_clears_noise_and_heat_and_pays_and_a_lost_one_costs(winner, after):
    crew = called_up()
    answered(crew, Fight(), WarResult(winner, (0, 0)))
    assert (crew[crew.a].noise, crew[crew.a].hot, crew[crew.a].credit) == after


def test_c43_w40_standing_aside_costs_each_agent_a_credit():
    crew = called_up(RONIN, RAZOR)
    crew.do(StandAside())
    assert [crew[agent].credit for agent in s.crew(crew.world)] == [-1, -1]


def test_w39_paydata_and_spiking_agents_swell_the_armies():
    crew = called_up(RONIN, RAZOR, SPLICER)
    assert crew.why(Fight(1)) is Why.WAR_CHEST
    wares = crew.stock(5)
    assert crew.why(Fight(4)) is Why.WAR_CHEST
    assert (answered(crew, Fight(3), WarResult(None, (0, 0))).terms.lc, crew.paydata) == ((2800, 2700), wares[3:])


@pytest.mark.parametrize(("faces", "enemy"), [(STRONG, Faction.HAN_CHOU), (MISS, Faction.SHUNYI)])
def test_w38_sour_contracts_that_outnumber_wins_bring_the_union(faces, enemy):
    crew = Crew().job(True)
    crew.do(Work(crew.a, crew[crew.a].contracts), *faces)
    crew.set(crew.a, noise=6)
    crew.job()
    assert answered(crew, Fight(), WarResult(None, (0, 0))).terms.factions == (Faction.ASIAN_PACIFIC, enemy)


def test_w38_only_the_latest_downtimes_sour_contracts_count():
    crew = Crew().job(True)
    crew.do(Work(crew.a, crew[crew.a].contracts), *MISS)
    assert [Fight().terms(crew.world).factions[1], Fight().terms(crew.job().world).factions[1]] == [
        Faction.SHUNYI,
        Faction.HAN_CHOU,
    ]


def test_a_wipe_takes_off_the_noise_of_the_same_mission():
    quiet, noisy = Crew(), Crew()
    quiet.job(True, Homecoming(noise=Cause.FRAG, wiped=1))
    noisy.job(True, Homecoming(noise=Cause.FRAG))
    assert quiet[quiet.a].noise == noisy[noisy.a].noise - 1
