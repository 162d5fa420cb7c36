"""The campaign in the real app, by mouse and by gamepad."""

import dataclasses

import pygame
import pytest

from game.content import campaign_bots, campaign_sessions
from game.content.bots import BOTS
from game.content.campaign_files import lantern
from game.content.solo import in_side_job, side_jobs
from game.engine.world import amend
from game.rules.campaign import state as s
from game.rules.campaign.dilemmas import Facing
from game.rules.campaign.downtime.plans import plan_of
from game.rules.campaign.downtime.prompt import Downtime
from game.rules.campaign.events import News
from game.rules.campaign.missions import Report
from game.rules.campaign.offers import JobBoard, LetCredSpeak, Take
from game.rules.campaign.ranks import Promote, perks_on_offer
from game.rules.campaign.story import Chapter, Choice, Dilemma, Effects, Later, Pitch, Story
from game.rules.campaign.terms import Risk
from game.rules.challenge import Challenge
from game.rules.contracts.mission import Homecoming, MissionResult
from game.rules.crew import Kit
from game.rules.dive.state import find_dive
from game.rules.growth import OFFERS, PROMOTIONS, Loot, Perk
from game.rules.moves import Bonus, Check
from game.rules.skirmish.components import MISSION, Result
from game.rules.skirmish.terms import Ending, Item
from game.rules.war.campaign_bridge import at_war
from game.session import saves
from game.session.autosave import Autosave
from game.session.seating import Player, Seating
from game.session.session import Label, Session
from game.session.settings import Speed
from game.ui.menus.title import Title
from game.ui.modes.campaign import entry
from game.ui.modes.campaign.mission_scene import CampaignTable
from game.ui.modes.campaign.news import news
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.skirmish.diving.scene import TerminalDive
from tests.campaign.crew import MISS, RAZOR, RONIN, SAWBONES, SPLICER, Crew, plain_story
from tests.campaign.test_conformance import away, into_a_dive
from tests.conformance import kinds
from tests.ui.conftest import ui as ui
from tools.gamepad import A, B, Gamepad, X

THEFT = (s.Job("data-theft", "Data Theft", Risk.INTRO),)


def visit(ui, crew, seating=None, speed=Speed.INSTANT):
    ui.app.settings = dataclasses.replace(ui.app.settings, speed=speed)
    session = Session(Label("campaign", "Test"), crew.match, {})
    session.seating = seating or Seating()
    ui.app.open(entry.resume(ui.app, session))
    ui.frame(2)
    return session


def use(ui, station, *controls):
    ui.clicks(f"station {station}", *controls, "yes", "yes")


def promoted(crew):
    """The crew, with every promotion taken."""
    for agent in s.crew(crew.world):
        while perks := perks_on_offer(crew.world, agent):
            crew.do(Promote(agent, perks[0]))
    return crew


def test_from_the_title_through_a_job_and_back_to_the_safehouse(ui):
    ui.app.settings = dataclasses.replace(ui.app.settings, speed=Speed.INSTANT)
    ui.clicks("campaign", "start")
    house = ui.scene
    assert ui.sees("JOB 1: DENIABLE")
    ui.click("yes")
    assert ui.sees("DIRECTOR OKADA") and ui.sees("2d6+2: Street +2")
    ui.click("yes")
    ui.click("yes")
    missed = any(agent.hot for _, agent in house.world.all(s.Agent))
    ui.wait_for("have no lead" if missed else "It is as the briefing says")
    ui.clicks("gear 1", "slot 2", "pick Neo", "yes", "start")
    assert isinstance(ui.scene, CampaignTable)
    assert house.session.match.prompt.terms.crew[0].loadout.items == (Item.SMART_AMMO, Item.NEO)
    ui.click("menu")
    assert not ui.control("restart")
    ui.click("resume")
    mission = ui.scene.session
    mission.computer["AGENTS"] = BOTS["naive"](0)
    ui.scene.ask_again()
    while not mission.match.over:
        mission.step()
    ui.scene.playback.cut()
    ui.wait_for("CONTINUE")
    assert not ui.control("again")
    won = ui.scene.world.get(MISSION, Result).ending.won
    ui.click("leave")
    assert ui.scene is house and ui.sees("purchase order" if won else "with nothing but a word")
    ui.click("yes")
    (kept,) = saves.files(saves.saves_folder())
    assert isinstance(saves.load(kept)[0].snapshot.stack[-1], Facing) and ui.control("choice 1")


def test_a_downtime_with_the_defaults_takes_six_presses_from_the_homecoming_to_the_next_board(ui):
    crew = Crew(RONIN, RAZOR, SPLICER, SAWBONES, jobs=lantern().jobs, story=lantern().story)
    session = visit(ui, crew)
    crew.set_out()
    ui.scene.submit(Report(MissionResult(True, (Homecoming(),) * 4)))
    ui.frame(2)
    for press in ("return", "1", "return", "return", "return", "return"):
        assert not isinstance(crew.prompt, JobBoard)
        ui.key(press)
    assert ui.sees("JOB 2: NINE THOUSAND EARS")
    made = [type(command).__name__ for command in session.commands]
    assert made == ["Report", "Decide", *["Promote"] * 4, "RollUpkeep", "MoveOn"]


def test_a_dilemma_shows_its_costs_and_what_comes_later_and_then_its_result(ui):
    later = Later(2, "Back", Effects(noise=1))
    choices = Choice("Pay {agent}", "Paid {agent}.", Effects(False, credit=-1), later), Choice("Wait")
    crew = Crew(story=plain_story(dilemmas=(Dilemma("A", "About {agent} {0}", choices, who="ronin"),))).job()
    visit(ui, crew)
    name = crew[crew.a].name
    assert all(
        map(ui.sees, (f"About {name} {{0}}", f"{name}: Credit −1", "AFTER 2 MORE JOBS", "Each agent: Noise +1"))
    )
    ui.click("choice 1")
    assert crew[crew.a].credit == -1 and ui.sees(f"Paid {name}.")


def test_an_offer_names_its_enemies_its_reward_and_its_risk(ui):
    chapter = Chapter((Pitch("the-glass-cube", paydata=1, loot=(Loot.LUCKY_COIN,)),))
    visit(ui, Crew(jobs=(s.Job("the-glass-cube", "Cube", Risk.EASY),), story=Story("T", (chapter,) * 2)))
    assert all(map(ui.sees, ("The Auditor, ", "Shield-bearer", "2 Paydata", "Lucky Coin: ", "Easy: ", "6 turns")))


def test_each_term_is_taught_once_on_the_first_sheet_where_it_matters(ui):
    visit(ui, promoted(Crew().job()))
    assert all(map(ui.sees, ("NEW: CONTRACTS", "NEW: SOTA", "NEW: CREDIT"))) and not ui.sees("NEW: PULLING")
    visit(ui, promoted(Crew().job()))
    assert ui.sees("NEW: HOT") and not ui.sees("NEW: SOTA")


def test_a_term_that_stayed_below_the_fold_is_taught_again(ui):
    ui.app.window.size, ui.app.least_scale = (960, 540), 1
    ui.frame(2)
    for _ in range(2):
        visit(ui, promoted(Crew().job()))
        ui.wheel("sheet body", -1)
        assert ui.control("sheet body bar") and "SOTA" in ui.scene.untaught(["SOTA"])
    ui.wheel("sheet body", -40)
    assert ui.sees("NEW: SOTA") and not ui.scene.untaught(["SOTA"])


def test_at_1280_by_800_the_safehouse_fills_the_window_and_counts_the_slots_that_would_be_lost(ui):
    ui.app.window.size, ui.app.least_scale = (1280, 800), 5 / 6
    ui.frame(2)
    visit(ui, promoted(Crew(RONIN, RAZOR).job()).idle())
    assert ui.control("menu").rect.top < 16 and ui.control("finish").rect.bottom > ui.app.gui.rect.h - 16
    assert ui.sees("The crew has 4 time slots left")


def test_with_no_paydata_the_place_to_sell_it_says_so(ui):
    visit(ui, promoted(Crew().job()).idle())
    ui.click("station Sell Paydata")
    assert ui.sees("The crew has no Paydata to sell")


def test_every_move_shows_its_chances_and_is_made_by_mouse(ui):
    crew = Crew(RAZOR, SPLICER).job()
    crew.set(crew.a, noise=4, credit=3)
    crew.stock(3)
    session = visit(ui, crew)
    ui.clicks("perk 1 2", "yes", "no")
    assert "upkeep first" in ui.control("station Burn Credit").why
    ui.clicks("station Contracts", "sell 1", "way Open market", "yes", "yes", "contract 1 2", "spend 1 1")
    assert all(
        map(ui.sees, ("2d6+2: Attitude +2", "Credit spent +1, Paydata +1", "SOTA afterwards: 83%", "Hot: 17%"))
    )
    ui.clicks("yes", "yes")
    use(ui, "Dark and Silent")
    use(ui, "Burn Credit", "buy Weave")
    assert ui.scene.selected == crew.b
    use(ui, "Sell Paydata")
    made = [type(command).__name__ for command in session.commands if type(command).__name__ != "Choose"]
    assert made[:6] == ["Promote", "Promote", "OpenMarket", "SetPlan", "SetPlan", "RollUpkeep"]
    assert made[6:] == ["DarkAndSilent", "BurnCredit", "FindABuyer"]
    assert crew[crew.a].perks == OFFERS[RAZOR][PROMOTIONS[0]][1:]
    assert next(command.kit for command in session.commands if hasattr(command, "kit")) is Kit.WEAVE


def test_loot_is_stashed_and_taken_on_an_agents_own_sheet(ui):
    crew = promoted(Crew(RONIN, RAZOR).job(False, Homecoming(found=(Loot.SEEKER,)))).idle()
    visit(ui, crew)
    ui.clicks("perks and loot", "stow seeker", "yes", "miniature 2", "perks and loot", "carry seeker")
    assert (crew[crew.a].loot, crew[crew.b].loot) == ((), (Loot.SEEKER,))


def test_no_result_shows_before_its_dice_land(ui):
    crew = promoted(Crew(RAZOR).job())
    visit(ui, crew, speed=Speed.NORMAL)
    ui.click("yes")
    assert not ui.scene.world.get(crew.a, s.Agenda).worked and not ui.sees("Contracts,")
    ui.frame(20)
    assert ui.scene.world.get(crew.a, s.Agenda).worked and ui.sees("Contracts,")


def test_a_roll_is_shown_among_what_each_grade_would_have_brought(ui, monkeypatch):
    crew = promoted(Crew(RAZOR).job()).idle()
    visit(ui, crew)
    ui.click("station Burn Credit")
    advance = crew.match.advance
    monkeypatch.setattr(crew.match, "advance", lambda: advance((1, 1) * hasattr(crew.match.stack[-1], "dice")))
    ui.click("yes")
    assert all(map(ui.sees, ("2: MISS", "2d6+0: Credit +0", "It is yours", "It is yours, for 1 Credit", "No kit")))
    assert ui.sees("NEW: NOISE") and ui.sees("How easy an agent is to trace")


def test_every_piece_of_news_has_words():
    crew, told = Crew(RONIN, RAZOR, story=lantern().story, jobs=lantern().jobs), set()
    for kind in kinds(News, "campaign."):
        fields = {field.name: 0 for field in dataclasses.fields(kind)}
        fields |= {name: value for name, value in SAMPLES.items() if name in fields}
        told.add(news(crew.world, kind(**fields)).words)
    assert len(told) == len(kinds(News, "campaign."))


SAMPLES = {"agent": 2, "check": Check.of(Bonus("Edge", 0)), "faces": (1, 2), "names": ("a",), "rival": "MAGPIE"}
SAMPLES |= {"loot": Loot.SEEKER, "perk": Perk.SENTRY, "title": "T", "label": "L", "result": "R", "text": "X"}


def test_the_briefing_shows_what_the_noise_has_brought(ui):
    crew = Crew(RONIN, RAZOR, jobs=THEFT)
    crew.set(crew.b, noise=6, hot=True)
    visit(ui, crew)
    ui.clicks("yes", "yes")
    ui.click("yes")
    ui.wait_for("5 extra guards", "Every wave brings 2 more figures", f"{crew[crew.b].name} is spiking")
    assert ui.sees("If it falls: lives on 2+ (83%)") and ui.sees("If it falls, it dies")
    assert ui.sees("optional · 1 Paydata") and not ui.sees("no lead")


def test_the_briefing_says_why_a_hot_but_silent_agent_has_brought_no_guard(ui):
    crew = Crew(jobs=THEFT)
    crew.do(Take(0))
    crew.do(LetCredSpeak(crew.a, crew.prompt.patron), *MISS)
    visit(ui, crew)
    ui.wait_for("EXIT")
    assert ui.sees("have no lead") and not ui.sees("It is as the briefing") and not ui.sees("extra guard")


def test_a_death_and_the_noise_that_it_leaves_are_told_first(ui):
    crew = Crew(RONIN, RAZOR)
    crew.set(crew.b, noise=6)
    visit(ui, crew)
    crew.set_out()
    ui.scene.submit(Report(MissionResult(False, (Homecoming(), Homecoming(fell=True)))))
    ui.frame(2)
    texts = ui.app.gui.texts[ui.app.gui.texts.index("JOB 1") :]
    assert texts.index(crew[crew.b].name.upper()) < texts.index(crew[crew.a].name.upper())
    assert ui.sees("too loud to be got out") and ui.sees("takes the empty place, and Noise 6 with it")


def test_a_loud_agent_is_warned_of_before_the_downtime_ends(ui):
    crew = promoted(Crew(RONIN, RAZOR).job()).idle()
    crew.set(crew.a, noise=3)
    crew.set(crew.b, noise=4)
    visit(ui, crew)
    assert ui.sees(f"{crew[crew.b].name} (4)") and not ui.sees(f"{crew[crew.a].name} (3)")


def test_a_job_whose_map_has_gone_is_called_off_and_the_campaign_goes_on(ui):
    crew = Crew(jobs=(s.Job("no-such-map", "Gone", Risk.INTRO),))
    crew.set_out()
    visit(ui, crew)
    assert ui.sees("The job is called off") and ui.sees("no-such-map") and isinstance(crew.prompt, Downtime)


def test_continue_returns_to_a_dive_inside_a_mission_inside_a_campaign(ui):
    mission = into_a_dive(campaign_sessions.mission_session(away()))
    Autosave(mission).write()
    ui.scene.shown()
    ui.frame()
    ui.click("continue")
    ui.frame(5)
    assert [type(scene) for scene in ui.app.scenes] == [Title, Safehouse, CampaignTable, TerminalDive]
    assert find_dive(ui.scene.session.match.world) == find_dive(mission.match.world)
    ui.clicks("menu", "leave")
    assert ui.app.scenes[1:] == [] and len(saves.files(saves.saves_folder())) == 1


def test_a_mission_that_is_over_stays_saved_until_the_campaign_has_its_result(ui):
    mission = campaign_sessions.mission_session(away())
    mission.match.world.put(MISSION, Result(Ending.WIN))
    mission.match.stack.clear()
    Autosave(mission).finish(keep_replay=False)
    ui.scene.shown()
    ui.frame()
    ui.click("continue")
    ui.wait_for("MISSION COMPLETE")
    ui.click("leave")
    assert s.progress(ui.scene.session.match.world).wins == 1


@pytest.mark.parametrize("elsewhere", [in_side_job, at_war])
def test_a_side_job_and_the_war_take_the_screen_and_give_it_back(ui, elsewhere):
    crew = Crew(SAWBONES, side_jobs=side_jobs())
    crew.set(crew.a, noise=6 * (elsewhere is at_war))
    session = visit(ui, crew.job() if elsewhere is at_war else promoted(crew.job()).idle())
    house, bot = ui.scene, campaign_bots.crew_bot("random", 0)
    ui.clicks(*["station Side job"] * (elsewhere is in_side_job), "yes")
    assert elsewhere(crew.match) and ui.scene is not house
    ui.app.autosaver.update()
    ui.app.scenes[1:] = []
    ui.frame(2)
    ui.click("continue")
    ui.frame(2)
    house, session = ui.app.scenes[1], ui.app.scenes[1].session
    assert elsewhere(session.match) and ui.scene is not house
    door_scene = ui.app.scenes[2]
    while elsewhere(session.match):
        session.submit(bot(session.match)) if session.match.prompt else session.step()
    door_scene.done(door_scene)
    ui.frame(2)
    assert ui.scene is house and ui.sees("open war is" if elsewhere is at_war else crew[crew.a].name)
    ui.click("yes")
    assert ui.sees("PROMOTION") if elsewhere is at_war else ui.control("station Contracts")


def test_the_ending_is_told_and_then_the_save_is_gone_and_the_record_stays(ui):
    told = lantern().story
    crew = Crew(RONIN, story=plain_story(endings=told.endings, patrons=told.patrons))
    for number in range(8):
        crew.job(True, Homecoming(fell=number == 2))
    for _ in range(2):
        visit(ui, crew)
        assert ui.sees("GHOSTS") and ui.sees("Okada's report")
        ui.app.close(house := ui.scene)
    ui.app.open(house)
    ui.frame()
    ui.click("yes")
    ui.frame()
    assert isinstance(ui.scene, Title)
    ui.clicks("campaign", "records")
    records = ui.scene.records
    assert [(each.ending, each.deaths) for each in records.finished] == [("Ghosts", 1)]
    assert [(each.name, each.jobs) for each in records.fallen] == [(crew[crew.a].name, 3)]
    assert ui.sees("GHOSTS") and ui.sees(crew[crew.a].name.upper()) and len(records.stale("Test")) == 8


def test_a_crew_that_is_wiped_out_on_the_last_job_still_gets_its_ending_and_then_the_save_is_gone(ui):
    crew = Crew(RONIN)
    for _ in range(8):
        crew.job(False, Homecoming(fell=True))
    visit(ui, crew)
    assert ui.sees("DEFEAT") and ui.sees("Lost on")
    ui.click("yes")
    ui.frame()
    assert isinstance(ui.scene, Title) and saves.files(saves.saves_folder()) == []


def test_a_crew_of_eight_shows_the_cards_of_whoever_is_picked(ui):
    crew = promoted(Crew(*[RONIN, RAZOR] * 4).job()).idle()
    visit(ui, crew)
    ui.click("miniature 7")
    assert ui.control("agent 7") and not ui.control("agent 1")


def test_a_gamepad_alone_takes_a_crew_through_its_downtime_without_steering(ui):
    crew, pad = Crew(RAZOR).job(), Gamepad(ui).plug()
    visit(ui, crew)
    for _ in range(4):
        pad.press(A)
    assert isinstance(crew.prompt, JobBoard) and crew[crew.a].perks


def sofa(ui, crew):
    """The mouse leads the first agent, and a pad the other two."""
    pad = Gamepad(ui).plug()
    visit(ui, crew, Seating((Player(False, (0,)), Player(True, (1, 2)))))
    return pad


def test_on_a_sofa_each_player_chooses_their_own_perks_and_plans_and_the_roll_waits_for_both(ui):
    crew = Crew(RONIN, RAZOR, SPLICER).job()
    pad = sofa(ui, crew)
    ui.click("perk 2 2")
    assert ui.sees("is Player 2's to command")
    ui.click("yes")
    assert [len(crew[each].perks) for each in s.crew(crew.world)] == [1, 0, 0] and ui.sees("waiting for you")
    pad.click("perk 2 2")
    pad.click("yes")
    assert crew[crew.b].perks == OFFERS[RAZOR][PROMOTIONS[0]][1:]
    ui.clicks("spend 2 0", "yes")
    assert plan_of(crew.world, crew.b).spend == 3 and not crew.agenda(crew.a).worked
    pad.click("yes")
    assert all(crew.agenda(each).maintained for each in s.crew(crew.world))


def test_on_a_sofa_both_have_a_sheet_open_at_once_and_neither_can_work_or_close_the_others(ui):
    crew = promoted(Crew(RONIN, RAZOR, SPLICER).job()).idle()
    pad, house = sofa(ui, crew), ui.scene
    for expected in (s.crew(crew.world)[2], crew.b):
        pad.press(X)
        assert (house.selected_by([0]), house.selected_by([1])) == (crew.a, expected)
    ui.click("station Burn Credit")
    pad.press(B)
    pad.click("p1 no")
    pad.click("p1 yes")
    assert set(house.own_sheets) == {0} and crew.agenda(crew.a).slots == 2
    pad.click("station Burn Credit")
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    assert [crew.agenda(each).slots for each in (crew.a, crew.b)] == [2, 1]
    ui.key("return")
    assert [crew.agenda(each).slots for each in (crew.a, crew.b)] == [1, 1] and len(house.own_sheets) == 2


def test_on_a_sofa_a_sheet_that_one_player_opens_moves_no_other_players_pointer(ui):
    pad = sofa(ui, promoted(Crew(RONIN, RAZOR, SPLICER).job()).idle())
    pad.point("station Side job")
    before = pad.device.pixel.copy()
    ui.click("station Burn Credit")
    ui.frame(3)
    assert pad.device.pixel == before


def test_on_a_sofa_the_others_are_told_whose_side_job_has_the_screen_and_may_join_in(ui):
    crew = promoted(Crew(RONIN, RAZOR, SPLICER, side_jobs=side_jobs()).job()).idle()
    pad, name = sofa(ui, crew), crew[crew.a].name
    ui.clicks("station Side job", "p1 yes")
    assert ui.sees(f"{name} has gone on a side job") and ui.sees(f"SIDE JOB: {name.upper()}")
    assert ui.sees("Any player may choose")
    given = len(ui.scene.session.commands)
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    assert len(ui.scene.session.commands) == given + 1


def test_on_a_sofa_a_player_with_time_left_is_asked_and_is_left_only_after_eight_idle_seconds(ui):
    crew = promoted(Crew(RONIN, RAZOR, SPLICER).job()).idle()
    pad = sofa(ui, crew)
    ui.click("finish")
    for _ in range(2):
        ui.app.gui.now += 7
        pad.press(X)
        ui.click("go on without")
        assert isinstance(crew.prompt, Downtime) and ui.sees("waiting for you")
    ui.app.gui.now += 10
    ui.frame()
    ui.click("go on without")
    assert isinstance(crew.prompt, JobBoard)


def test_on_a_sofa_a_player_with_nothing_left_is_not_waited_for(ui):
    crew = promoted(Crew(RONIN, RAZOR, SPLICER).job()).idle()
    amend(crew.world, crew.a, s.Agenda, slots=0)
    sofa(ui, crew).click("finish")
    assert isinstance(crew.prompt, JobBoard)


def test_an_authors_campaign_is_on_the_screen_and_begins_at_the_level_chosen(ui, home):
    (folder := home / "missions/mine/campaigns").mkdir(parents=True)
    (folder / "good.toml").write_text('title = "Good"\n[[chapter]]\n[[chapter.offer]]\nmission = "data-theft"')
    (folder / "bad.toml").write_text('title = "Bad"')
    ui.clicks("campaign", "campaign mine/campaigns/bad")
    assert ui.sees("it has no chapter") and ui.control("start").why
    ui.clicks("campaign mine/campaigns/good", "challenge Brutal", "start", "yes")
    assert (s.story(ui.scene.world).title, s.catalogue(ui.scene.world).challenge) == ("Good", Challenge.BRUTAL)
    ui.wait_for("OBJECTIVES")
