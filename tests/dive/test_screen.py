"""The dive through the real app: by mouse, by gamepad and by key."""

from dataclasses import replace

import pygame
import pytest

from game.content.dive import DiveRecords, dive_records_file
from game.engine.machine import Command
from game.rules.contracts.dive import Program, Skill
from game.rules.dive import bots
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.ice import Fight, Race
from game.rules.dive.laying import Lay, ways_to_lay
from game.rules.dive.moving import Crack, Move
from game.rules.dive.programs import Load, Swap
from game.rules.dive.run import CLASSIC_RUN, HARDENED_RUN, RUN, Run, Score, single
from game.rules.dive.start import JackIn
from game.rules.dive.terms import Cell, Ending
from game.session import store
from game.session.session import Label, Session
from game.session.settings import Speed
from game.ui.kit.dialog import Question
from game.ui.modes.dive import pieces
from game.ui.modes.dive.runs import RunDebrief, begin
from game.ui.modes.dive.scene import DiveScene
from tests.conformance import kinds
from tests.dive.rig import E, N, Rig, S, W, hardened
from tests.dive.test_run import EVERY_PROGRAM, OFFERS, every_program
from tools.gamepad import DOWN, RIGHT, UP, A, Gamepad
from tools.pointer.dive import give, rest


@pytest.fixture(autouse=True)
def instant(ui):
    ui.app.settings = replace(ui.app.settings, speed=Speed.INSTANT)


def show(ui, rig):
    """The deck's order holds only where a pile has one kind of tile left."""
    ui.app.open(DiveScene(ui.app, Session(Label("dive", "Test"), rig.match, {}), ui.app.close, lambda: None))
    rest(ui)
    return ui.scene


def play_to_the_end(ui):
    while isinstance(ui.scene, DiveScene):
        give(ui, bots.expert(ui.scene.session.match))


def finish_unseen(ui, bot=bots.expert):
    """The scenes follow one another as usual, but little is drawn."""
    while isinstance(scene := ui.scene, DiveScene):
        if scene.playback.at_rest:
            scene.submit(bot(scene.session.match))
        while ui.scene is scene and not (scene.playback.at_rest and scene.playback.is_live):
            scene.update(1)
    ui.frame()


def test_d3_the_clock_is_two_d10_faces(ui, monkeypatch):
    show(ui, Rig("I", cycles=38).east(1))
    faces = []
    monkeypatch.setattr(pieces, "d10", lambda g, at, radius, colour, face: faces.append(face))
    ui.hover("clock")
    assert faces == [3, 7]


def test_d27_the_distance_is_always_shown_with_a_warning_at_three(ui):
    show(ui, Rig("I, I, I, I ICE 3").east(4).do(Race()))
    assert ui.sees("4 tiles from the Jackpoint") and not ui.sees("Jackpoint!")
    show(ui, Rig("I, I, I ICE 3").east(3))
    assert ui.sees("3 tiles from the Jackpoint!") and ui.sees("3 TO GO")


def test_d30_the_piles_are_in_view(ui):
    show(ui, Rig("I, L spike 2, T", "X core 4, E exploit 3").east(1))
    tips = [control.tip.partition("\n")[0] for control in ui.app.gui.controls if " pile " in control.id]
    assert tips == ["DoS spike 2", "Fork", "Core 4", "Exploit 3"]


def test_d33_the_cost_is_shown_first_and_piercing_is_asked_about(ui):
    scene = show(ui, Rig("I, I firewall 3, E").east(2).go(0, 0))
    ui.hover("cell 3,0")
    assert ui.sees("FLIP A TILE: 5 CYCLES") and ui.sees("Leaves 12") and ui.sees("Pierces 1 firewall")
    ui.click("cell 3,0")
    assert isinstance(ui.scene, Question)
    ui.click("no")
    assert scene.playback.dive.left == 17
    give(ui, Move(Cell(3, 0)))
    assert scene.playback.dive.left == 12


def test_leaving_a_core_that_can_be_cracked_is_asked_about(ui):
    scene = show(ui, Rig("").east(1))
    ui.click("cell 2,0")
    assert ui.sees("Leave the core?") and scene.playback.dive.at == E


@pytest.mark.parametrize(("cycles", "said"), [(7, True), (8, False)])
def test_a_dive_that_no_exploit_could_save_says_so(ui, cycles, said):
    show(ui, Rig("I", "X core 9, E exploit 3", cycles=cycles).east(1))
    assert ui.sees("NO WAY TO WIN") is said


def test_a_tile_turns_under_the_pointer(ui):
    scene = show(ui, Rig("L").do(Move(E)))
    for side in (N, S):
        ui.hover(scene.board.camera.to_screen(E.plus(side)))
        ui.frame()
        assert {W, side} == set(scene.playback.dive.held.tile.shape.exits(scene.board.turns))


@pytest.fixture(params=["mouse", "gamepad"])
def hand(ui, request):
    pad = Gamepad(ui).plug() if request.param == "gamepad" else None
    yield pad
    if pad:
        pad.unplug()


def test_every_command_can_be_given(ui, hand):
    given = []

    def then(*commands):
        for command in commands:
            give(ui, command, hand)
            given.append(type(command))

    show(ui, Rig("T ICE 3", "X core 4", offers=(True, (Skill.BREAKER, Skill.FREEZE)), commands=OFFERS))
    then(JackIn(True, Skill.FREEZE), Move(E))
    then(Lay(next(way.turns for way in ways_to_lay(ui.scene.playback.dive) if E in way.exits)), Race(freeze=True))
    then(Move(Cell(2, 0)), Crack(), RunCommand("b"), Disconnect())
    ui.app.open(begin(ui.app, HARDENED_RUN, 0))
    rest(ui)
    then(Load(ui.scene.session.match.prompt.offers[1]))
    show(ui, hardened(Rig("I spike 2", "X core 4").given(Program.SWAP)))
    then(Move(E), Swap())
    show(ui, hardened(every_program()))
    then(*EVERY_PROGRAM)
    show(ui, Rig("I ICE 3").east(1))
    then(Fight(), JackOut())
    assert set(given) == kinds(Command, "dive.") and ui.sees("You jacked out.")


def test_a_refused_click_says_why_and_a_double_click_flips_once(ui):
    scene = show(ui, Rig("I, I, I, I"))
    ui.click("crack")
    assert ui.sees("You must be on the core")
    ui.click("cell 1,0", times=2)
    assert scene.playback.dive.left == 19 and not ui.sees("already there")


def test_undo_takes_back_a_walk_and_a_turn_but_no_flip(ui):
    scene = show(ui, Rig("L"))
    give(ui, Move(E))
    assert ui.control("undo").why
    ui.key("2")
    rest(ui)
    give(ui, Move(Cell(0, 0)))
    for _ in range(3):
        ui.key("z", pygame.KMOD_CTRL)
    assert scene.playback.dive.held.at == E and scene.playback.dive.left == 19


def test_a_run_from_the_title_keeps_its_best_score_and_teaches_once(ui, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    for control in ("deep dive", "rules of CLASSIC", "start"):
        ui.click(control)
    give(ui, JackIn(True, Skill.BREAKER))
    assert ui.sees("You are the white eye")
    finish_unseen(ui)
    score = ui.scene.session.match.world.get(RUN, Run).score
    assert isinstance(ui.scene, RunDebrief) and ui.sees("A NEW BEST") and score.cores > 0
    ui.click("again")
    give(ui, JackIn(skill=Skill.FREEZE))
    assert not ui.sees("You are the white eye")
    finish_unseen(ui, lambda match: JackOut() if match.check(JackOut()) is None else bots.expert(match))
    assert ui.sees("THE RUN IS OVER") and store.read(dive_records_file(), DiveRecords).best == score
    ui.click("leave")
    assert ui.sees(f"{score.cores} cores cracked")


def test_practice_is_not_scored_and_ends_alike_animated_or_instant(ui):
    store.write(dive_records_file(), DiveRecords(Score(0, 0)))
    ends = []
    for speed in (Speed.FOURFOLD, Speed.INSTANT):
        ui.app.settings = replace(ui.app.settings, speed=speed)
        ui.app.open(begin(ui.app, single(1), 2))
        rest(ui)
        (finish_unseen if ends else play_to_the_end)(ui)
        ends.append(ui.scene.session.match.snapshot())
    assert ends[0] == ends[1] and ui.scene.run.score.cores == 1
    assert store.read(dive_records_file(), DiveRecords).best == Score(0, 0)


def test_continue_comes_back_to_a_run(ui):
    ui.app.open(begin(ui.app, CLASSIC_RUN, 3))
    rest(ui)
    for _ in range(4):
        give(ui, bots.expert(ui.scene.session.match))
    before = ui.scene.session.match.snapshot()
    for control in ("menu", "leave", "continue"):
        ui.click(control)
    assert isinstance(ui.scene, DiveScene) and ui.scene.session.match.snapshot() == before


def test_a_gamepads_d_pad_flips_turns_lays_and_cracks(ui):
    pad, scene = Gamepad(ui).plug(), show(ui, Rig("L", "X core 4"))
    pad.point("cell 0,0")
    for button in (RIGHT, A, DOWN, UP, A):
        pad.press(button)
    assert set(scene.playback.dive.net.tiles[E].exits) == {W, N}
    for button in (UP, A, A):
        pad.press(button)
    assert scene.playback.dive.ending is Ending.CRACKED
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    pad.unplug()
    assert scene.session.commands[-1] == Disconnect()


def test_a_race_and_a_freeze_are_judged_over_the_same_cycles(ui):
    rig = Rig("I, I, I, I ICE 3", offers=(False, (Skill.FREEZE,)))
    rig.do(JackIn(skill=Skill.FREEZE))
    show(ui, rig.east(4))
    # Four tiles out, it covers 4 to 12 in four cycles, or 1 to 3 in the one that a Freeze leaves it.
    assert {"0% to outlast 4 cycles", "100% to outlast 4 cycles"} <= set(ui.app.gui.texts)
