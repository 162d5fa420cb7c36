"""The campaign in the real app, by mouse and by gamepad."""

import dataclasses

import pytest

from game.content import campaign
from game.content.bots import BOTS
from game.content.solo import in_side_job, side_jobs
from game.rules.campaign import state as s
from game.rules.campaign.downtime.prompt import Downtime
from game.rules.campaign.events import Died, News, PullThroughRolled
from game.rules.campaign.missions import Report
from game.rules.campaign.offers import LetCredSpeak, Take
from game.rules.campaign.terms import Risk
from game.rules.contracts.mission import Homecoming, MissionResult
from game.rules.crew import Kit
from game.rules.dive.state import find_dive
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
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.modes.campaign.words import news
from game.ui.modes.skirmish.diving.scene import TerminalDive
from tests.campaign.crew import MISS, RAZOR, RONIN, SAWBONES, SPLICER, Crew
from tests.campaign.test_conformance import away, into_a_dive
from tests.conformance import kinds
from tests.ui.conftest import ui as ui
from tools.gamepad import A, Gamepad

THEFT = (s.Job("data-theft", "Data Theft", Risk.INTRO),)


def visit(ui, crew, seating=None, speed=Speed.INSTANT):
    ui.app.settings = dataclasses.replace(ui.app.settings, speed=speed)
    session = Session(Label("campaign", "Test"), crew.match, {})
    session.seating = seating or Seating()
    ui.app.open(entry.resume(ui.app, session))
    ui.frame(2)
    return session


def finish_sheet(ui):
    """Take the first options that are offered."""
    while ui.control("yes").why:
        options = [each.id for each in ui.app.gui.controls if each.id.startswith("option")]
        ui.click(options[0] if "Noise drops" in options[0] else options[len(ui.scene.top.picks.taken)])
    ui.click("yes")


def use(ui, station, *controls):
    ui.clicks(f"station {station}", *controls, "yes")
    finish_sheet(ui)


def test_from_the_title_through_a_job_and_back_to_the_safehouse(ui):
    ui.app.settings = dataclasses.replace(ui.app.settings, speed=Speed.INSTANT)
    ui.clicks("campaign", "start")
    house = ui.scene
    assert ui.sees("JOB 1: DENIABLE")
    ui.clicks("offer 2", "yes")
    assert ui.sees("AUNTIE LAM") and ui.sees("2d6+2: Street +2")
    ui.click("yes")
    finish_sheet(ui)
    missed = any(agent.hot for _, agent in house.world.all(s.Agent))
    ui.wait_for("have no lead" if missed else "They do not know that you are coming")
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
    assert isinstance(saves.load(kept)[0].snapshot.stack[-1], Downtime) and ui.control("station Contracts")


def test_every_move_shows_its_chances_and_is_made_by_mouse(ui):
    crew = Crew(RAZOR, SPLICER).job(True)
    crew.set(crew.a, noise=4, credit=3)
    crew.stock(3)
    session = visit(ui, crew)
    assert "contracts first" in ui.control("station Burn Credit").why
    ui.clicks("station Contracts", "contract 2")
    assert all(map(ui.sees, ("2d6+2: Attitude +2", "42%", "17%", "+1 Credit")))
    ui.click("yes")
    finish_sheet(ui)
    use(ui, "Sell Paydata", "way Open market")
    use(ui, "Maintain SOTA", "spend 1")
    use(ui, "Dark and Silent")
    use(ui, "Burn Credit", "buy Weave")
    assert ui.scene.selected == crew.b
    for station in ("Contracts", "Sell Paydata", "Maintain SOTA"):
        use(ui, station)
    made = [type(command).__name__ for command in session.commands if type(command).__name__ != "Choose"]
    assert made[:5] == ["Work", "OpenMarket", "MaintainSota", "DarkAndSilent", "BurnCredit"]
    assert made[5:] == ["Work", "FindABuyer", "MaintainSota"]
    assert (len(session.commands[0].contracts), next(c.kit for c in session.commands if hasattr(c, "kit"))) == (
        1,
        Kit.WEAVE,
    )
    ui.clicks("finish", "yes")
    assert ui.sees("JOB 2: NINE THOUSAND EARS")


def test_no_result_shows_before_its_dice_land(ui):
    crew = Crew(RAZOR).job()
    visit(ui, crew, speed=Speed.NORMAL)
    ui.clicks("station Contracts", "yes")
    before = ui.scene.world.get(crew.a, s.Agent)
    assert before != crew[crew.a] and not ui.sees("Contracts,")
    ui.frame(20)
    assert ui.scene.world.get(crew.a, s.Agent) == crew[crew.a] and ui.sees("Contracts,")


def test_the_big_button_leads_to_each_roll_that_is_owed_and_then_ends_the_downtime(ui):
    crew = Crew(RONIN, RAZOR).job()
    session = visit(ui, crew)
    for _ in range(4):
        assert not ui.sees("END DOWNTIME")
        ui.clicks("finish", "yes", "yes")
    owed = [(kind, agent) for agent in (crew.a, crew.b) for kind in ("Work", "MaintainSota")]
    assert [(type(command).__name__, command.agent) for command in session.commands] == owed
    assert ui.sees("END DOWNTIME") and ui.sees(f"{crew[crew.b].name} has 2 time slots to spend")


def test_a_roll_is_shown_among_what_each_grade_would_have_brought(ui, monkeypatch):
    crew = Crew(RAZOR).job()
    visit(ui, crew)
    advance = crew.match.advance
    monkeypatch.setattr(crew.match, "advance", lambda: advance((1, 1) * hasattr(crew.match.stack[-1], "dice")))
    ui.clicks("station Contracts", "yes")
    assert all(map(ui.sees, ("4: MISS", "2d6+2: Attitude +2", "+2 Credit", "one goes sour", "No pay")))
    assert ui.sees("Hot: Somebody is searching for this agent")


def test_every_piece_of_news_has_words():
    crew, told = Crew(RONIN, RAZOR), set()
    for kind in kinds(News, "campaign."):
        fields = {field.name: 0 for field in dataclasses.fields(kind)}
        fields |= {name: value for name, value in SAMPLES.items() if name in fields}
        told.add(news(crew.world, kind(**fields))[0])
    assert len(told) == len(kinds(News, "campaign."))


SAMPLES = {"agent": 2, "check": Check.of(Bonus("Edge", 0)), "faces": (1, 2), "names": ("a",)}


def test_the_briefing_shows_what_the_noise_has_brought(ui):
    crew = Crew(RONIN, RAZOR, jobs=THEFT)
    crew.set(crew.b, noise=6, hot=True)
    visit(ui, crew)
    ui.clicks("yes", "yes")
    finish_sheet(ui)
    ui.wait_for("5 extra guards", "Every wave brings 2 more figures", f"{crew[crew.b].name} is spiking")
    assert ui.sees("If it falls: lives on 2+ (83%)") and ui.sees("If it falls, it dies")
    assert ui.sees("optional · 1 Paydata") and not ui.sees("no lead")


def test_the_briefing_says_why_a_hot_but_silent_agent_has_brought_no_guard(ui):
    crew = Crew(jobs=THEFT)
    crew.do(Take(0))
    crew.do(LetCredSpeak(crew.a, crew.prompt.patron), *MISS)
    visit(ui, crew)
    ui.wait_for("EXIT")
    assert ui.sees("have no lead") and not ui.sees("They do not know") and not ui.sees("extra guard")


def test_a_death_and_the_noise_that_it_leaves_are_told_first(ui):
    crew = Crew(RONIN, RAZOR)
    crew.set(crew.b, noise=6)
    visit(ui, crew)
    crew.set_out()
    ui.scene.submit(Report(MissionResult(False, (Homecoming(), Homecoming(fell=True)))))
    ui.frame(2)
    assert [type(event) for event in ui.scene.top.events[:2]] == [PullThroughRolled, Died]
    assert ui.sees("too loud to be got out") and ui.sees("takes the empty place, and Noise 6 with it")


def test_a_loud_agent_is_warned_of_before_the_downtime_ends(ui):
    crew = Crew(RONIN, RAZOR).job().idle()
    crew.set(crew.a, noise=3)
    crew.set(crew.b, noise=4)
    visit(ui, crew)
    ui.click("finish")
    assert ui.sees(f"{crew[crew.b].name} (4)") and not ui.sees(f"{crew[crew.a].name} (3)")


def test_a_job_whose_map_has_gone_is_called_off_and_the_campaign_goes_on(ui):
    crew = Crew(jobs=(s.Job("no-such-map", "Gone", Risk.INTRO),))
    crew.set_out()
    visit(ui, crew)
    assert ui.sees("The job is called off") and ui.sees("no-such-map") and isinstance(crew.prompt, Downtime)


def test_continue_returns_to_a_dive_inside_a_mission_inside_a_campaign(ui):
    mission = into_a_dive(campaign.mission_session(away()))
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
    mission = campaign.mission_session(away())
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
    session = visit(ui, crew.job() if elsewhere is at_war else crew.job().idle())
    house, bot = ui.scene, campaign.crew_bot("random", 0)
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
    assert ui.control("station Contracts")


def test_the_ending_is_told_and_then_the_save_is_gone(ui):
    crew = Crew(RONIN)
    for _ in range(8):
        crew.job(True)
    visit(ui, crew)
    assert ui.sees("GHOSTS") and ui.sees("Okada's report")
    ui.click("yes")
    ui.frame()
    assert isinstance(ui.scene, Title) and saves.files(saves.saves_folder()) == []


def test_a_crew_that_is_wiped_out_on_the_last_job_still_gets_its_ending(ui):
    crew = Crew(RONIN)
    for _ in range(8):
        crew.job(False, Homecoming(fell=True))
    visit(ui, crew)
    assert ui.sees("NAMED") and ui.sees("Lost on")


def test_a_crew_of_eight_shows_the_cards_of_whoever_is_picked(ui):
    crew = Crew(*[RONIN, RAZOR] * 4).job()
    visit(ui, crew)
    ui.click("miniature 7")
    assert ui.control("agent 7") and not ui.control("agent 1")


def test_a_gamepad_alone_does_an_agents_duties(ui):
    crew, pad = Crew(RAZOR).job(), Gamepad(ui).plug()
    visit(ui, crew)
    for control in ("station Contracts", "yes", "yes", "station Maintain SOTA", "yes", "yes"):
        pad.point(control)
        pad.press(A)
    assert crew.agenda(crew.a) == s.Agenda(worked=True, maintained=True)


def test_in_co_op_each_player_makes_their_own_agents_choices(ui):
    crew, pad = Crew(RONIN, RAZOR).job(), Gamepad(ui).plug()
    visit(ui, crew, Seating((Player(False, (0,)), Player(True, (1,)))))
    ui.clicks("agent 2", "station Contracts")
    assert ui.sees("is Player 2's to command") and not ui.control("yes")
    pad.point("station Contracts")
    pad.press(A)
    ui.click("yes")
    assert not crew.agenda(crew.b).worked
    pad.point("yes")
    pad.press(A)
    assert crew.agenda(crew.b).worked and not crew.agenda(crew.a).worked
