"""No turn is lost to a slip of the hand, and SDL's events on each system mean what they should."""

import pygame
import pytest

from game.rules.skirmish.roster import turn
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session import saves
from game.session.seating import Seating
from game.ui.input import keys
from game.ui.kit.dialog import Question
from game.ui.modes.campaign.new_campaign import begin
from tests.skirmish.table import RONIN, Table, agent
from tests.ui.player import sit_down
from tools.driver import Driver
from tools.gamepad import A, Gamepad


@pytest.fixture
def player(ui):
    return sit_down(ui, Table(agent(RONIN, 10, 10)).match)


def test_drumming_on_enter_does_not_answer_the_question_but_a_later_press_does(ui, player):
    ui.key("return")
    for _ in range(12):
        ui.tap("return")
    assert isinstance(ui.scene, Question) and turn(player.match.world) == 1
    ui.key("return")
    player.wait()
    assert turn(player.match.world) == 2


def test_two_quick_presses_of_a_pads_a_do_not_answer_the_question(ui, player):
    pad = Gamepad(ui).plug()
    pad.click("finish")
    pad.hold(A, True)
    pad.hold(A, False)
    assert isinstance(ui.scene, Question)
    pad.press(A)
    assert ui.scene is player.scene
    pad.unplug()


@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT])
def test_alt_enter_switches_full_screen_and_ends_no_phase(ui, player, alt):
    ui.key("return", alt)
    assert ui.app.settings.fullscreen and ui.scene is player.scene


@pytest.mark.parametrize(
    ("mode", "clicks"),
    [
        ("mission", ["start", "finish"]),
        ("campaign", ["start", "yes"]),
        ("deep dive", ["rules of CLASSIC", "start", "jack in"]),
        ("solo run", ["open", "begin"]),
        ("open war", ["start", "end"]),
    ],
)
def test_each_modes_own_screen_goes_on_with_its_unfinished_game(ui, mode, clicks):
    ui.click(mode)
    assert not ui.control("continue")
    for id in clicks:
        for _ in range(200):
            ui.frame(seconds=0.25)
            if ui.control(id) and not ui.control(id).why:
                break
        ui.click(id)
    title = ui.scene.playing().label.title
    ui.app.close(ui.app.scenes[1])
    ui.frame()
    ui.clicks(mode, "continue")
    assert ui.scene.playing().label.title == title and len(saves.files(saves.saves_folder())) == 1


def test_two_campaigns_of_one_squad_are_told_apart_under_load(ui):
    for seed in (1, 2):
        ui.app.open(begin(ui.app, DEFAULT_SQUAD, seed, Seating()))
        ui.frame(2)
        ui.clicks("yes", "menu", "leave")
    ui.click("load")
    assert len({words for words in ui.app.gui.texts if "Job 1 of 8" in words}) == 2


def test_drawing_goes_on_after_macos_restores_the_window(ui, monkeypatch):
    drawn = []
    monkeypatch.setattr(ui.scene, "draw", drawn.append)
    ui.post(pygame.WINDOWMINIMIZED)
    ui.frame(3)
    assert not drawn
    for kind in (pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED):
        ui.post(kind)
    ui.frame(3)
    assert len(drawn) == 3


@pytest.mark.parametrize(
    ("sign", "place", "name"),
    [
        (";", pygame.KSCAN_Q, "q"),
        ("/", pygame.KSCAN_Q, "q"),
        ("'", pygame.KSCAN_W, "w"),
        ("a", pygame.KSCAN_Q, "a"),
    ],
    ids=["Greek Q", "Hebrew Q", "Hebrew W", "French A"],
)
def test_a_key_with_no_latin_letter_goes_by_its_place(ui, sign, place, name):
    assert keys.name_of(pygame.Event(pygame.KEYDOWN, key=ord(sign), scancode=place)) == name


def test_text_input_and_key_repeat_are_on_only_while_there_is_a_field(monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name))
    ui = Driver()
    assert calls == ["stop_text_input"] and pygame.key.get_repeat() == (0, 0)
    ui.click("rules")
    assert calls[-1] == "start_text_input" and pygame.key.get_repeat() > (0, 0)
    ui.click("back")
    assert calls[-1] == "stop_text_input" and pygame.key.get_repeat() == (0, 0)
    ui.app.window.destroy()


def test_a_held_escape_closes_the_rules_and_nothing_behind_them(ui):
    ui.clicks("deep dive", "rules")
    for _ in range(3):
        ui.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
        ui.frame(2)
    assert len(ui.app.scenes) == 2


def test_a_wheels_or_a_sticks_second_event_and_a_resting_sticks_jitter_are_not_input(ui):
    pad = Gamepad(ui).plug()
    ui.frame(2)
    before = ui.app.gui.inputs, ui.app.gui.last_input
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        ui.post(kind, pos=(5, 5), button=pygame.BUTTON_WHEELUP)
    ui.post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.9)
    for push in (0.03, -0.05, 0.08):
        pad.tilt((push, -push))
    assert (ui.app.gui.inputs, ui.app.gui.last_input) == before
    pad.tilt((0.9, 0))
    pad.tilt((0, 0))
    assert ui.app.gui.inputs == before[0] and ui.app.gui.last_input > before[1] and not ui.app.input.pads.is_held
    pad.unplug()
