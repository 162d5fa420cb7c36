"""Sites, programs, the daily run and the lessons, through the real app."""

from dataclasses import replace

import pygame

from game.content.dive import DiveRecords, Topic, dive_records_file
from game.rules.contracts.dive import DiveResult, Program
from game.rules.dive.ending import Disconnect, JackOut
from game.rules.dive.ice import Race
from game.rules.dive.moving import Crack, Move
from game.rules.dive.programs import Peek, Reroute
from game.rules.dive.run import HARDENED_RUN, System
from game.rules.dive.terms import JACKPOINT, Cell
from game.session import store
from game.session.replay import Replay
from game.ui.kit.dialog import Question
from game.ui.modes.dive.hud.sheets import next_dive_words
from tests.dive.rig import E, Rig, buffer, file, hardened
from tests.dive.test_hardened import stranded
from tests.dive.test_screen import finish_unseen, show
from tests.dive.test_screen import instant as instant
from tools.faults.no_paint import no_paint
from tools.gamepad import UP, A, Gamepad
from tools.pointer.dive import give, rest


def test_ice_is_taught_when_it_first_appears_and_only_then(ui):
    store.write(dive_records_file(), DiveRecords(taught=True))
    for is_new in (True, False):
        show(ui, Rig("I, I, I, I ICE 3"))
        assert not ui.control("lesson")
        show(ui, Rig("I, I, I, I ICE 3").east(4))
        assert ui.sees("This is ICE") is is_new and ui.sees("It stands still until you race it")
        give(ui, Race())
        assert ui.sees("ICE moves once for each cycle") is is_new and ui.sees("It moves only as you spend cycles")
        give(ui, JackOut())
        give(ui, Disconnect())


def test_no_lessons_is_remembered_and_the_menu_brings_them_back(ui):
    scene = show(ui, Rig("I"))
    ui.click("no lessons")
    assert not ui.control("lesson") and store.read(dive_records_file(), DiveRecords).topics == set(Topic)
    scene.menu_items()[0][2]()
    ui.frame()
    assert ui.sees("You are the white eye")


def test_a_move_says_how_often_ice_moves_and_a_reroute_that_it_does_not(ui):
    show(ui, hardened(Rig("I, I, I, I ICE 3").given(Program.REROUTE)).east(4).do(Race()))
    ui.hover("cell 2,0")
    assert ui.sees("ICE moves 2 times")
    ui.click("program Reroute")
    ui.hover("cell 2,0")
    assert ui.sees("ICE does not move") and ui.sees("Walking would take 2 cycles")


def test_a_flip_warns_of_the_spikes_that_would_speed_the_ice(ui):
    show(ui, Rig("I, I, I, I ICE 3, I spike 1, I, I").east(4).do(Race()))
    ui.hover("cell 5,0")
    assert ui.sees("ICE arrives on the way: 0%") and ui.sees("Counting the spikes that could turn up: 22%")


def test_an_armed_reroute_can_be_put_away(ui):
    scene = show(ui, hardened(Rig("I").given(Program.REROUTE)).east(1))
    for put_away in (lambda: ui.click("program Reroute"), lambda: ui.key("escape")):
        ui.click("program Reroute")
        assert not ui.control("cell 2,0")
        put_away()
        assert ui.scene is scene and ui.control("cell 2,0")


def test_a_language_without_plurals_still_tells_whether_a_file_earned_a_program(in_chinese):
    run = replace(HARDENED_RUN, systems=(System((), ()),) * len(HARDENED_RUN.securities))
    without, with_file = (next_dive_words(run.after(DiveResult(True, 1, False, 0, files=f))) for f in ((), (5,)))
    assert "1" in without and "2" in with_file and without.replace("1", "2") != with_file


def test_a_stranded_hacker_is_shown_the_way(ui):
    scene = show(ui, hardened(stranded(Program.REROUTE)))
    assert ui.sees("STRANDED") and ui.sees("within your means if you Reroute")
    give(ui, Reroute(E))
    give(ui, Crack())
    assert scene.playback.dive.core.spent


def test_a_site_says_what_it_gives_and_a_program_why_it_cannot_run(ui):
    show(ui, hardened(Rig("I").given(Program.DECOY, buffer(1, 0), file(2, 2, 30, guard=3))))
    ui.hover("cell 1,0")
    assert ui.sees("gain 3 cycles") and "30 points" in ui.control("site 2,2").tip
    assert "wakes ICE 3" in ui.control("site 2,2").tip
    assert [ui.control(f"program {name}").why for name in ("Decoy", "Peek")] == [
        "No ICE is on the grid",
        "You have no Peek to run",
    ]


def test_cracking_on_a_file_and_a_download_that_loses_the_core_are_asked_about(ui):
    for cycles, control, asks in (
        (7, "crack", True),
        (7, "download", False),
        (6, "crack", False),
        (6, "download", True),
    ):
        show(ui, hardened(Rig("", cycles=cycles).given(file(1, 0))).east(1))
        ui.click(control)
        assert isinstance(ui.scene, Question) is asks


def test_a_click_on_a_file_in_reach_downloads_it(ui):
    scene = show(ui, hardened(Rig("I").given(file(1, 1))).east(1))
    ui.click("file")
    rest(ui)
    assert scene.playback.dive.files == (15,)


def test_undo_cannot_take_back_what_peek_has_shown(ui):
    show(ui, hardened(Rig("I, L, T, X").given(Program.PEEK)))
    give(ui, Peek())
    assert ui.control("undo").why


def test_the_d_pad_reaches_a_program_and_its_key_runs_it(ui):
    pad = Gamepad(ui).plug()
    scene = show(ui, hardened(Rig("I").given(Program.REROUTE)).east(1))
    pad.point("cell -1,0")
    pad.press(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert ui.app.gui.is_over("program Decoy")
    pad.press(UP)
    pad.press(A)
    pad.unplug()
    assert scene.board.is_rerouting
    ui.click("cell 0,0")
    ui.key("z", pygame.KMOD_CTRL)
    ui.key("d")
    give(ui, Reroute(JACKPOINT))
    assert Move(Cell(0, 0)) not in scene.session.commands and scene.playback.dive.at == JACKPOINT


def test_the_daily_run_keeps_its_first_score_and_leaves_a_replay(ui, today):
    ui.clicks("deep dive", "daily")
    finish_unseen(ui)
    first, end = ui.scene.run, ui.scene.session.match.world.snapshot()
    assert first.day == "2069-10-01" and ui.sees("That is your score for the day")
    ui.frame(2)
    ui.click("watch")
    replay = ui.scene.session
    assert isinstance(replay, Replay) and ui.control("program Peek").why
    with no_paint():
        while replay.position < len(replay.moments):
            ui.frame()
    assert replay.match.world.snapshot() == end
    ui.clicks("leave", "again")
    rest(ui)
    finish_unseen(ui, lambda match: match.prompt.candidates(match.world)[-1])
    assert ui.scene.run.systems == first.systems and ui.sees("Only the day's first run counts")
    ui.click("leave")
    assert ui.sees(f"Today: {first.score.points} point")
