"""Packing, installing, updating, removing and printing, as a player does them."""

import pygame
import pypdfium2
import pytest

from game.paths import data_root
from game.session import saves
from tests.cli.test_packs import CAMPAIGN, titled, write, zipped
from tools.gamepad import Gamepad

DETAILS = 'title = "Night Job"\nauthor = "Mei"'


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    (tmp_path / "downloads" / "inner").mkdir(parents=True)
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "downloads")
    return tmp_path / "downloads"


def test_a_project_is_signed_and_packed_and_installed_by_pad(ui, home, downloads):
    write(home, {"missions/job/missions/a.tmx": titled("A")})
    pad = Gamepad(ui)
    pad.plug()
    for control in ("packs", "pack job", "author", "letter A", "letter L", "yes", "yes"):
        pad.click(control)
    ui.wait_for("Your pack is ready")
    (home / "exports" / "job.zip").rename(downloads / "inner" / "job.zip")
    for control in ("no", "install", "file inner", "file job.zip", "yes"):
        pad.click(control)
    pad.unplug()
    assert ui.control("remove job-2") and ui.control("pack job") and ui.sees("By Al · 1 mission")


def test_an_update_and_a_removal_ask_about_edits(ui, home, downloads):
    ui.post(pygame.DROPFILE, file=str(zipped(downloads / "1.zip", {"pack.toml": DETAILS, "a.tmx": titled("A")})))
    ui.wait_for("The pack is installed", '"Night Job" by Mei')
    mine = write(home / "missions/night-job", {"a.tmx": titled("Mine")}) / "a.tmx"
    zipped(downloads / "2.zip", {"pack.toml": f"{DETAILS}\nversion = 2", "a.tmx": titled("Newer")})
    ui.clicks("yes", "packs", "update night-job", "file 2.zip", "pick Keep my edits", "yes")
    assert ui.sees("Version 2") and "Mine" in mine.read_text()
    ui.clicks("remove night-job", "pick Keep it as my own project")
    assert ui.control("pack night-job") and "Mine" in mine.read_text()


def test_an_installed_campaign_is_said_to_be_under_campaign(ui, downloads):
    files = {"pack.toml": DETAILS, "missions/one.tmx": titled("One"), "campaigns/war.toml": CAMPAIGN}
    ui.post(pygame.DROPFILE, file=str(zipped(downloads / "1.zip", files)))
    ui.wait_for("Find it under Mission, Campaign.")


def test_a_pack_that_is_dropped_on_the_wars_screen_adds_its_battle_there_and_then(ui, downloads):
    ui.click("open war")
    battle = (data_root() / "maps/battles/old-canal.tmx").read_text().replace("../tilesets/", "../maps/tilesets/")
    files = {"pack.toml": DETAILS, "battles/pier.tmx": battle}
    ui.post(pygame.DROPFILE, file=str(zipped(downloads / "1.zip", files)))
    ui.wait_for("Find it under Open war.")
    ui.click("yes")
    assert ui.scene.listings[-1].name == "night-job/battles/pier"


def test_a_save_outlives_its_pack(ui, home, downloads):
    ui.click("mission")
    ui.post(pygame.DROPFILE, file=str(zipped(downloads / "1.zip", {"pack.toml": DETAILS, "a.tmx": titled("Pier")})))
    ui.frame()
    ui.clicks("yes", "mission night-job/a")
    assert ui.sees("NIGHT JOB") and ui.sees("Mei")
    ui.click("start")
    ui.key("return")
    ui.app.close(ui.app.scenes[1])
    ui.app.autosaver.flush()
    ui.frame()
    assert saves.files(saves.saves_folder())
    ui.clicks("packs", "remove night-job", "yes", "back", "continue")
    assert list((home / "missions").iterdir()) == [] and ui.sees("Pier") and ui.sees("from the save alone")


def test_a_mission_is_printed_from_its_briefing_by_pad(ui, home):
    write(home, {"missions/a.tmx": titled("The Pier")})
    pad = Gamepad(ui)
    pad.plug()
    ui.clicks("mission", "mission a")
    ui.wait_for("PRINT")
    for control in ("challenge brutal", "print", "paper Letter", "save ink", "make pdf"):
        pad.click(control)
    pad.unplug()
    ui.wait_for("Your printout is ready")
    first_page = pypdfium2.PdfDocument((home / "exports" / "the-pier-letter.pdf").read_bytes())[0]
    assert "Brutal." in first_page.get_textpage().get_text_range()
