"""The UI scale, and the compact forms that screens take when it leaves them little room."""

import argparse
from dataclasses import replace
from unittest import mock

import pytest
from pygame import FRect

from game.rules.skirmish.commands import RangedAttack
from game.session.settings import Speed
from game.ui.kit import effects
from game.ui.kit.buttons import button
from game.ui.modes.skirmish.hud import action_bar
from game.ui.modes.skirmish.hud.layout import layout_for
from game.ui.scene import Scene
from tests.skirmish.table import RONIN, Table, agent, at, guard
from tests.ui.player import sit_down
from tools.driver import Driver
from tools.gamepad import Gamepad
from tools.tour.__main__ import take
from tools.tour.text_checks import TextChecker
from tools.tour.views import View, show

# The rooms of 100% and 200% at 1920 by 1080, in fewer pixels.
USUAL, LARGEST = View((1600, 900)), View((960, 540), 200)


@pytest.fixture
def proofread():
    with mock.patch("game.ui.app.Gui", TextChecker):
        ui = Driver(LARGEST.size)
    show(ui, LARGEST)
    yield ui
    ui.app.window.destroy()


@pytest.mark.parametrize(
    ("size", "percent", "pixels"),
    [
        ((1920, 1080), 100, 14),
        ((1920, 1080), 120, 17),
        ((1920, 1080), 200, 28),
        ((3840, 2160), 150, 42),
        ((1280, 800), 100, 12),
        ((1366, 768), 100, 12),
        ((960, 540), 100, 12),
        # 1280 pixels hold 960 design units at 4/3 pixels each, and no more.
        ((1280, 800), 200, 19),
    ],
)
def test_the_size_of_the_smallest_text(proofread, size, percent, pixels):
    proofread.app.window.size = size
    assert round(14 * proofread.app.scale_at(percent)) == pixels


def test_settings_say_when_the_window_cannot_hold_the_scale_and_keep_the_choice(proofread):
    show(ui := proofread, View((1280, 800)))
    ui.clicks("settings", "scale 150%")
    assert not ui.sees("at most")
    ui.click("scale 200%")
    assert ui.sees("This window holds 160% at most") and ui.app.settings.ui_scale == 200
    assert ui.app.gui.faults() == [] and ui.control("scale 100%").rect.h > 40


@pytest.mark.parametrize(
    ("part", "stops"),
    [
        ("menus", ["title", "settings", "squads"]),
        ("firefight", ["get-down"]),
        ("dive", ["menu", "loading"]),
        ("war", ["setup", "builder", "command"]),
        ("solo", ["bookshelf"]),
    ],
)
def test_a_short_tour_finds_nothing_at_the_largest_scale_or_on_a_small_screen(tmp_path, part, stops):
    options = argparse.Namespace(folder=tmp_path, only=stops, pad=False, vision=None)
    with mock.patch("tools.tour.__main__._photograph") as photograph:
        assert list(take(part, [USUAL, LARGEST, View((1280, 800))], options)) == []
    assert photograph.call_count >= 3 * len(stops)


def test_the_tour_finds_each_kind_of_fault(proofread):
    class Mess(Scene):
        def draw(self, g):
            g.text("Far too long for its place", (10, 20), 20, fit=60)
            g.text("A little too long", (10, 60), 20, fit=g.width("A little too long", 16) + 1)
            g.text("One", (10, 100))
            g.text("Two", (20, 100))
            g.text("Tiny", (10, 140), 10)
            g.panel((10, 160, 40, 40))
            g.text("Spilling out", (20, 180))
            button(g, "lost", (900, 300, 200, 40), "Lost", print)

    proofread.app.open(Mess(proofread.app))
    proofread.frame()
    g = proofread.app.gui
    assert set(g.faults()) == {
        "cut short: 'Far too long for its place'",
        "'One' lies across 'Two'",
        "too small: 'Tiny'",
        "over the edge of its panel: 'Spilling out'",
        "off the screen: 'Lost'",
        "the control 'lost' is off the screen",
    }
    assert "A little too long" in "".join(g.shrunk({})) and "little" not in "".join(
        g.shrunk({"A little too long": 14})
    )


def test_a_d_pad_reaches_what_is_behind_a_tab_and_below_a_scroll(proofread):
    ui = proofread
    ui.click("settings")
    pad = Gamepad(ui).plug()
    try:
        pad.click("tab keys")
        pad.click("tab options")
        pad.point("scale 100%")
        assert not ui.control("idle_motion").rect
        pad.jump_to("idle_motion")
        assert ui.app.gui.hovered.id == "idle_motion"
    finally:
        pad.unplug()


def test_the_action_bar_holds_fourteen_actions_in_every_room(proofread):
    g, world = proofread.app.gui, Table(agent(RONIN, 14, 18)).match.world
    many = tuple(f"Action {letter}" for letter in "ABCDEFGHIJKLMN")
    with mock.patch.object(action_bar, "BUTTONS", many), mock.patch.object(action_bar, "_label", lambda _: "Cyber"):
        for layout in (layout_for(960, 540, True), layout_for(1536, 864, False), layout_for(1920, 1080, False)):
            places = list(action_bar._places(g, world, layout.actions).values())
            assert len(places) == 14 and all(layout.actions.contains(place) for place in places)
            assert all(len(place.collidelistall(places)) == 1 and min(place.size) >= 44 for place in places)


def test_an_odds_card_and_a_banner_keep_off_every_face_in_a_crowd(ui):
    crowd = [(19, 18), *((x, y) for x in range(8, 30, 5) for y in (12, 24)), (24, 18)]
    player = sit_down(ui, Table(agent(RONIN, 14, 18), *(guard(x, y) for x, y in crowd)).match)
    stage = player.scene.stage
    ui.hover(player.screen(at(19, 18)))
    assert ui.sees("WOUND CHANCE") and stage.card.collidelist(stage.labels.faces) < 0
    ui.app.settings = replace(ui.app.settings, speed=Speed.NORMAL)
    usual = FRect(stage.camera.view.centerx - 200, stage.camera.view.top + 78, 400, 104)
    stage.camera.pan(usual.center - stage.head(at(19, 18)))
    ui.hover((2, 2))
    assert usual.collidelist(stage.labels.faces) >= 0
    stage.add(banner := effects.banner(stage, "AGENT PHASE", "Turn 2 of 6", "#FFFFFF"))
    ui.frame()
    assert banner.box.collidelist(stage.labels.faces) < 0


def test_a_shot_is_aimed_and_taken_by_mouse_at_the_largest_scale(proofread):
    t = Table(agent(RONIN, 14, 18), guard(22, 18))
    player = sit_down(proofread, t.match)
    player.give(shot := RangedAttack(t.a, 8, t["guard"]))
    assert player.scene.session.commands[0] == shot
