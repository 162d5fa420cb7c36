"""Clicks land where things are drawn. Targets are found in the window's pixels, and never asked of the game."""

import math
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.rules.skirmish.commands import Move
from game.rules.skirmish.roster import squad
from game.ui.kit.dialog import Question
from game.ui.render.layout import LEGIBLE_SCALE
from game.ui.render.theme import GOLD
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, named, objective
from tests.ui.player import sit_down

SCREENS = [((960, 540), 120), ((1280, 720), 80), ((1024, 1000), 110), ((2560, 1080), 90), ((3840, 2160), 120)]


def resize(ui, size, scale):
    ui.app.window.size, ui.app.least_scale = size, LEGIBLE_SCALE
    ui.app.settings = replace(ui.app.settings, ui_scale=scale, idle_motion=False)
    ui.post(pygame.MOUSEMOTION, pos=(0, 0))
    ui.frame(2)


def largest_patch(ui, colour, tolerance=6):
    surface = ui.app.gui.surface
    mask = pygame.mask.from_threshold(surface, colour, (tolerance,) * 3 + (255,))
    return mask.connected_component().get_bounding_rects()[0]


def click(ui, pixel):
    ui.app.gui.now += 1
    ui.post(pygame.MOUSEMOTION, pos=pixel)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        ui.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)
        ui.frame()


@pytest.mark.parametrize(("size", "scale"), SCREENS)
def test_a_button_answers_to_the_edge_of_its_paint_and_no_further(ui, size, scale):
    answers = []
    ui.app.open(Question(ui.app, "Well?", "", "YES", lambda: answers.append("yes")))
    resize(ui, size, scale)
    question, paint = ui.scene, largest_patch(ui, GOLD)
    # 320 design units, of which the window has 1920 by 1080 at 100%, unless that makes 14 of them under 12 pixels.
    assert paint.w == pytest.approx(320 * max(min(size[0] / 1920, size[1] / 1080), 5 / 6) * scale / 100, abs=3)
    outside, inside = paint.inflate(8, 8), paint.inflate(-2, -2)
    for pixel in (outside.topright, outside.bottomleft, outside.midtop, outside.midright):
        click(ui, pixel)
    assert answers == []
    click(ui, inside.topright)
    ui.app.open(question)
    ui.frame()
    click(ui, inside.bottomleft)
    assert answers == ["yes", "yes"]


def test_a_model_is_picked_by_its_paint_and_moves_to_the_pixel_that_was_clicked(ui):
    player = sit_down(ui, Table(agent(RONIN, 14, 18), agent(RAZOR, 17, 18)).match)
    ronin, razor = squad(player.match.world)

    def rim():
        """The lowest magenta on the table: the front of the Razor's base, half an inch from its centre."""
        surface = ui.app.gui.surface
        left = surface.width // 4
        red, green, blue = pygame.surfarray.array3d(surface)[left:, : surface.height * 3 // 4].astype(int).T
        ys, xs = np.nonzero((red > green + 90) & (blue > green + 90))
        return np.array([left + xs[ys >= ys.max() - 1].mean(), ys.max()])

    for size, scale in SCREENS[:3]:
        resize(ui, size, scale)
        ui.click("agent 1")
        inch = player.scene.stage.camera.ppi
        click(ui, tuple(rim() + np.array([0, 1.5 * inch])))
        player.wait()
        move = player.scene.session.commands[-1]
        assert isinstance(move, Move) and move.actor == ronin and math.dist(move.to, at(17, 20)) < 200
        ui.click("undo")
        player.wait()
        click(ui, tuple(rim() - np.array([0, inch / 2])))
        assert player.scene.state.selected == razor


def test_a_click_on_the_selected_agent_spends_nothing(ui):
    player = sit_down(ui, Table(agent(RONIN, 14, 18)).match)
    player.click(at(14.2, 17.8))
    assert player.scene.session.commands == [] and not ui.sees("INTO CONTACT")


def test_a_terminal_is_clicked_by_its_screen_even_with_an_agent_behind_it(ui):
    t = Table(
        agent(SPLICER, 14, 17), named("terminal", "kiosk", 13.6, 17.52, 0.8, 0.8), objective("hack", target="kiosk")
    )
    player = sit_down(ui, t.match)
    player.click(at(14, 17.2))
    assert player.scene.session.commands[-1].target == t["kiosk"]
