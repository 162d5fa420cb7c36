"""A handheld's player, with a D-pad and buttons, on the screens around the table."""

import pytest

from game.rules.challenge import Challenge
from game.rules.crew import Protocol
from game.rules.growth import Rank
from game.session import store
from game.session.campaign_records import CampaignRecords, Fallen, campaign_records_file
from game.ui.kit.buttons import button
from game.ui.scene import Scene
from tools.driver import Driver
from tools.gamepad import DOWN, RIGHT, A, B, Gamepad


@pytest.fixture
def ui():
    driver = Driver((1280, 800))
    yield driver
    driver.app.window.destroy()


@pytest.fixture
def pad(ui):
    pad = Gamepad(ui).plug()
    pad.press(DOWN)
    yield pad
    pad.detach()


def choose(pad, *ids):
    for id in ids:
        pad.jump_to(id)
        pad.press(A)


def test_the_challenge_is_set_the_last_medal_read_and_the_daily_job_opened(ui, pad):
    choose(pad, "mission", "challenge brutal")
    ui.wait_for("MEDALS")
    assert ui.app.settings.challenge is Challenge.BRUTAL and not ui.sees("Put down 7")
    pad.jump_to("medal panel bar")
    pad.press(DOWN)
    assert ui.sees("Put down 7")
    choose(pad, "daily")
    ui.wait_for("Not won today.")
    pad.jump_to("start")
    assert not ui.control("start").why


def test_the_memorial_is_read_to_its_end_by_the_d_pad_and_back_by_the_right_stick(ui, pad):
    fallen = (Fallen(f"Agent {k}.", Protocol.RONIN, Rank.RECRUIT, 1, 0, "Job", "Story", "Code") for k in range(14))
    store.write(campaign_records_file(), CampaignRecords(fallen=tuple(fallen)))
    choose(pad, "campaign", "records")
    pad.jump_to("memorial bar")
    assert ui.sees("AGENT 13.") and not ui.sees("AGENT 0.")
    for _ in range(6):
        pad.press(DOWN)
    assert ui.sees("AGENT 0.") and not ui.sees("AGENT 13.")
    pad.tilt((0, -1), first_axis=2)
    ui.frame(12)
    assert ui.sees("AGENT 13.")


def test_a_licence_is_opened_and_the_settings_list_the_pads_buttons(ui, pad):
    choose(pad, "credits", "document Our licence")
    assert ui.sees("Permission is hereby granted")
    pad.press(B)
    choose(pad, "settings")
    assert ui.sees("LB RB Go round the targets") and not ui.control("key shoot")
    ui.hover((10, 10))
    assert ui.control("key shoot")


def test_a_pack_is_chosen_from_far_down_a_folder(ui, pad, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    for k in range(20):
        (tmp_path / f"{k}.zip").touch()
    choose(pad, "packs", "install")
    pad.jump_to("file 0.zip")
    for _ in range(19):
        pad.press(DOWN)
    pad.press(A)
    assert ui.sees("19.zip") and not ui.control("folder up")


def test_the_d_pad_lands_on_the_part_of_a_button_that_shows(ui, pad):
    class Covered(Scene):
        def draw(self, g):
            button(g, "first", (100, 100, 200, 50), "First", print)
            button(g, "behind", (400, 100, 200, 200), "Behind", print)
            g.control("sheet", (380, 140, 240, 300))

    ui.app.open(Covered(ui.app))
    ui.frame()
    pad.press(RIGHT)
    assert ui.app.gui.hovered.id == "behind"
