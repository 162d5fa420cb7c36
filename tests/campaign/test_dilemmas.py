"""Dilemmas, what they bring later, and rivals."""

import math

import pytest

from game.authoring.unit_files import shipped_units
from game.content.campaign_sessions import mission_match
from game.engine.world import amend
from game.rules.campaign import state as s
from game.rules.campaign.dilemmas import Decide, Facing, possible_dilemmas
from game.rules.campaign.downtime.prompt import Downtime, MoveOn
from game.rules.campaign.events import CameBack, LootLost, PaydataSpent
from game.rules.campaign.facts import facts
from game.rules.campaign.ranks import experience
from game.rules.campaign.story import (
    Chapter,
    Choice,
    Condition,
    Dilemma,
    Effects,
    Later,
    Pitch,
    Rival,
    Story,
    Twist,
)
from game.rules.campaign.terms import Option, Reputation, Risk, Why
from game.rules.contracts.mission import Homecoming
from game.rules.contracts.twists import Foe, RadioLine
from game.rules.growth import Loot
from game.rules.skirmish import components as c
from game.rules.skirmish.board import position
from game.rules.skirmish.campaign_twists import RivalOfCrew, rivals_down
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.dice_tests import Modifier, make_test
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Fate, Source, Task
from game.rules.skirmish.triggers.effects import Said
from game.rules.skirmish.units.casualties import remove
from game.rules.skirmish.units.waves import group_on
from tests.campaign.crew import JOBS, RAZOR, RONIN, Crew, plain_story

NOTHING = Choice("Wait")
HOUND = Foe("Hound", shipped_units().unit("hound"))
AUDITOR = Rival("AUDITOR", Foe("The Auditor", shipped_units().unit("auditor")), ("one", "two"), loot=(Loot.SEEKER,))


def dilemma(title="A", effects=None, later=None, **more):
    return Dilemma(title, "Text", (Choice("Do", "Done", effects or Effects(), later), NOTHING), **more)


def facing(*dilemmas, seed=0, won=False, homes=(), **more):
    return Crew(RONIN, RAZOR, seed=seed, story=plain_story(dilemmas=dilemmas, **more)).job(
        won, *homes, faces=[6, 6]
    )


def test_a_dilemma_is_drawn_by_what_has_happened_and_is_about_an_agent_who_fits():
    pool = dilemma("won", condition=Condition(("won",))), dilemma("fell", who="fell"), dilemma("late", first=2)
    assert isinstance(facing(*pool).prompt, Downtime) and facing(*pool, won=True).prompt.dilemma.title == "won"
    crew = facing(*pool, homes=(Homecoming(), Homecoming(fell=True)))
    assert crew.prompt == Facing(pool[1], crew.b)


def test_none_comes_twice_and_one_that_follows_from_a_choice_comes_first():
    first, sequel = dilemma("first", Effects(sets=("x",)), last=1), dilemma("sequel", condition=Condition(("x",)))
    for seed in range(5):
        crew = facing(first, sequel, *(dilemma(str(k), first=2) for k in range(5)), seed=seed)
        crew.do(Decide(0))
        assert crew.job().prompt.dilemma is sequel
        crew.do(Decide(1))
        assert possible_dilemmas(crew.world) == [2, 3, 4, 5, 6]


def test_a_choice_does_what_it_says_to_its_agent_or_to_each():
    own = Effects(
        False, 2, 3, 4, True, False, True, 2, (Loot.SEEKER,), patron="OKADA", reputation=Reputation.RELIABLE
    )
    crew = facing(dilemma(effects=own, who="razor"))
    other = crew[crew.a]
    crew.do(Decide(0))
    agent = crew[crew.b]
    assert (agent.credit, agent.noise, experience(crew.world, crew.b), agent.hot, agent.sota, agent.wounds) == (
        2,
        3,
        6,
        True,
        False,
        1,
    )
    assert (crew[crew.a].credit, crew[crew.a].loot, len(crew.paydata)) == (other.credit, (Loot.SEEKER,), 2)
    assert s.progress(crew.world).reputation("OKADA") is Option.RELIABLE
    crew = facing(dilemma(effects=Effects(credit=-1), who="razor"))
    crew.do(Decide(0))
    assert [crew[each].credit for each in (crew.a, crew.b)] == [-1, -1]


@pytest.mark.parametrize(
    ("cost", "why"),
    [
        (Effects(credit=-3), Why.TOO_POOR),
        (Effects(paydata=-1), Why.TOO_LITTLE_PAYDATA),
        (Effects(takes_loot=True), Why.NO_LOOT),
    ],
)
def test_what_cannot_be_paid_for_is_refused_and_a_dilemma_with_one_way_out_is_not_drawn(cost, why):
    crew = facing(Dilemma("A", "Text", (Choice("Pay", effects=cost), NOTHING, NOTHING)))
    assert (crew.why(Decide(0)), crew.why(Decide(3))) == (why, Why.NO_CHOICE)
    assert isinstance(facing(dilemma(effects=cost)).prompt, Downtime)


@pytest.mark.parametrize(("after", "comes"), [(2, 3), (20, 7)])
def test_a_later_effect_comes_when_it_is_due_or_in_the_last_downtime_even_to_a_successor(after, comes):
    crew = facing(dilemma(later=Later(after, "Back", Effects(everyone=False, wound=True)), who="razor"), war=None)
    crew.do(Decide(0))
    told = {2: crew.job(False, Homecoming(), Homecoming(fell=True)).seen(CameBack)}
    heir = s.crew(crew.world)[1]
    told |= {number: crew.job().seen(CameBack) for number in range(3, 8)}
    assert {number: events for number, events in told.items() if events} == {comes: [CameBack(heir, "A", "Back")]}


def test_the_facts_follow_the_campaign():
    crew = (
        Crew(RONIN, RAZOR)
        .job(True)
        .job(True)
        .job(True, Homecoming(fell=True), Homecoming(takedowns=1, revived=True))
    )
    assert facts(crew.world) == {
        *("anyone", "ronin", "razor", "new", "saved", "deadliest", "broke", "rich"),
        *("won", "winning", "died", "paydata", "normal", "met_okada", "for_okada"),
    }


def on_the_table(mission, twist=None, **pitch):
    chapter = Chapter((Pitch(mission, **pitch),), twists=(twist or Twist(),))
    crew = Crew(jobs=(s.Job(mission, "Job", Risk.EASY),), story=Story("T", (chapter,) * 3, rivals=(AUDITOR,)))
    return crew, mission_match(crew.set_out())


def test_a_twist_posts_its_guards_takes_the_first_waves_away_and_gives_its_tip():
    plain, (crew, twisted) = (
        on_the_table("data-theft")[1],
        on_the_table("data-theft", Twist("", (HOUND,) * 2, 2, True)),
    )
    assert [
        plain.world.all(c.Trooper),
        [twisted.world.get(e, c.Name).text for e, _ in twisted.world.all(c.Trooper)],
    ] == [[], ["Hound"] * 2]
    before, after = (match.world.get(c.MISSION, c.Mission).waves for match in (plain, twisted))
    assert all(before) and after == (None, None, *before[2:]) and crew.prompt.terms.careful


def test_a_choices_twist_is_for_the_next_job_alone():
    crew = facing(dilemma(effects=Effects(twist=Twist(delay=1))))
    crew.do(Decide(0))
    assert [crew.set_out().twists.delay, crew.job().set_out().twists.delay] == [1, 0]


def test_a_patron_speaks_during_the_job():
    _, match = on_the_table("data-theft", radio=(RadioLine(1, "Auntie", "Go"),))
    match.settle()
    assert Said("Auntie", "Go") in match.submit(match.prompt.candidates(match.world)[0]) + match.settle()


@pytest.mark.parametrize("mission", ["data-theft", "the-glass-cube"])
def test_a_rival_is_on_the_table_once_and_is_reported_if_it_goes_down(mission):
    crew, match = on_the_table(mission, rival="AUDITOR")
    ((model, _),) = match.world.all(RivalOfCrew)
    assert [each.text for _, each in match.world.all(c.Name)].count("The Auditor") == 1 and not rivals_down(
        match.world
    )
    again = mission_match(crew.job().set_out()).world
    assert again.get(model, c.Wounds).limit == match.world.get(model, c.Wounds).limit + 1
    remove(match, model, Fate.DOWN)
    assert rivals_down(match.world) == ("AUDITOR",)


def boards(rivals_down_on=None):
    """How many offers of each board have the rival, for a crew that always takes the first."""
    opener, later = (
        Chapter((Pitch("intro-0", rival="AUDITOR"),)),
        Chapter(tuple(Pitch(job.mission) for job in JOBS)),
    )
    crew, counts = Crew(story=Story("T", (opener, later, later, later), rivals=(AUDITOR,))), []
    for number in range(1, 5):
        counts.append(sum(bool(offer.rivals) for offer in crew.prompt.offers))
        crew.job(rivals_down=("AUDITOR",) * (number == rivals_down_on))
        if number < 4:
            crew.idle().do(MoveOn())
    return counts, crew


def test_a_rival_who_survives_rests_for_a_job_comes_back_on_one_offer_and_waits_on_all_of_the_last():
    assert boards()[0] == [1, 0, 1, 3]
    counts, crew = boards(rivals_down_on=1)
    assert (counts, crew[crew.a].loot) == ([1, 0, 0, 0], (Loot.SEEKER,)) and "auditor_beaten" in facts(crew.world)


def test_a_choice_takes_the_oldest_paydata_and_stashed_loot_before_what_is_carried():
    choices = Choice("Pay", effects=Effects(paydata=-1, takes_loot=True)), NOTHING, NOTHING
    crew = facing(Dilemma("A", "Text", choices))
    wares = crew.stock(2)
    crew.set(crew.a, loot=(Loot.SEEKER,))
    amend(crew.world, s.CAMPAIGN, s.Stash, loot=(Loot.LUCKY_COIN,))
    assert crew.do(Decide(0))[1:] == [PaydataSpent(wares[0]), LootLost(Loot.LUCKY_COIN)]
    assert (crew.paydata, crew[crew.a].loot) == (wares[1:], (Loot.SEEKER,))


def test_a_twist_drills_hsec_and_swells_their_waves():
    plain, hard = (
        on_the_table("the-glass-cube", each)[1].world for each in (None, Twist(reinforcements=2, drill=1))
    )
    assert group_on(hard, 1).count == group_on(plain, 1).count + 2
    guard, agent = hard.all(c.Trooper)[0][0], squad(hard)[0]
    rolls = (guard, Task.RANGED), (guard, Task.DEFENCE), (agent, Task.RANGED)
    assert [make_test(hard, model, task, 6).modifiers for model, task in rolls] == [
        (Modifier(Source.DRILLED, 1),),
        (),
        (),
    ]


def test_in_a_siege_an_added_guard_keeps_away_from_where_the_crew_starts():
    world = on_the_table("closing-time", rival="AUDITOR")[1].world
    ((rival, _),) = world.all(RivalOfCrew)
    assert math.dist(position(world, rival), position(world, squad(world)[0])) > 13 * INCH
