"""Trackpads, the keypad, muting, and the window's size and place."""

import pygame
import pytest
from pygame import Vector2 as V

from game.ui import window
from game.ui.input import keys
from game.ui.start import open_game
from tests.skirmish.table import RONIN, Table, agent
from tests.ui.player import sit_down


@pytest.fixture
def camera(ui):
    camera = sit_down(ui, Table(agent(RONIN, 18, 18)).match).scene.stage.camera
    ui.wheel(camera.view.center, 3)
    return camera


def scroll(ui, x, y, times=1):
    for _ in range(times):
        ui.post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)
        ui.frame()


def test_two_fingers_pan_and_a_wheel_goes_on_zooming(ui, camera):
    ppi, centre = camera.ppi, V(camera.centre)
    scroll(ui, 0.3, 0)
    scroll(ui, 0, -1, 3)
    assert camera.ppi == ppi and camera.centre.x > centre.x and camera.centre.y > centre.y + 1
    ui.frame(3, 0.25)
    scroll(ui, 0, 1)
    assert camera.ppi > ppi


def test_a_pinch_and_a_fine_wheel_zoom_once_they_add_up_to_a_notch(ui, camera):
    ppi = camera.ppi
    scroll(ui, 0, -0.25, 3)
    assert camera.ppi == ppi
    scroll(ui, 0, -0.25)
    assert camera.ppi < ppi
    ui.post(pygame.MULTIGESTURE, pinched=0.05, num_fingers=2)
    ui.frame()
    assert camera.ppi == ppi


def test_a_digit_on_the_keypad_picks_its_die(ui, camera):
    ui.post(pygame.KEYDOWN, key=pygame.K_KP_2, scancode=pygame.KSCAN_KP_2, mod=0)
    ui.frame()
    assert ui.scene.state.options.picked == 8


def test_nothing_is_heard_while_muted_or_minimised(ui):
    def is_heard():
        ui.frame()
        pygame.mixer.stop()
        ui.app.audio.play("alarm")
        return pygame.mixer.get_busy()

    ui.key("m")
    assert not is_heard() and ui.app.settings.muted
    ui.key("m")
    assert is_heard()
    ui.post(pygame.WINDOWMINIMIZED)
    assert not is_heard()
    ui.post(pygame.WINDOWRESTORED)
    assert is_heard()


def test_a_key_that_was_bound_before_mute_existed_stays_as_it_was():
    assert keys.bind([("move", "m")]) == [] and (keys.BINDINGS["move"], keys.BINDINGS["mute"]) == ("m", "alt+m")
    keys.bind([])


def test_the_window_opens_as_it_was_closed_unless_the_screen_has_shrunk(monkeypatch):
    def session(screen, moved=None):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
        app = open_game()
        opened = tuple(app.window.size), tuple(app.window.position)
        app.window.size, app.window.position = moved or opened
        app.scenes.clear()
        app.run()
        app.window.destroy()
        return opened

    session((2560, 1440), ((1500, 900), (900, 400)))
    assert session((2560, 1440)) == ((1500, 900), (900, 400))
    size, position = session((1366, 768))
    assert size == (1366, 768) and position != (900, 400)


def test_the_first_window_fills_a_steam_deck(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1280, 800)])
    app = open_game()
    assert tuple(app.window.size) == (1280, 800)
    app.window.destroy()


def test_on_a_high_dpi_screen_a_point_of_the_mouse_is_two_pixels(ui, monkeypatch):
    class Retina:
        size = tuple(side // 2 for side in ui.app.window.size)
        get_surface, flip = ui.app.window.get_surface, ui.app.window.flip

    with monkeypatch.context() as patch:
        patch.setattr(ui.app, "window", Retina)
        ui.post(pygame.MOUSEMOTION, pos=V(ui.pixel(ui.place_of("tutorial"))) / 2)
        ui.frame(2)
    assert window.density(Retina) == 2 and ui.app.gui.hovered.id == "tutorial"
