"""No file is lost or overwritten: a full disk, two copies of the game, foreign and newer files, and odd names."""

import io
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game import __version__
from game.authoring.generator.layout import Attempt, MissionRequest, lay_out, write
from game.cli import resume
from game.cli.main import main
from game.content.generator_task import file_for
from game.engine.machine import Match
from game.paths import data_root
from game.rules.skirmish import commands as do
from game.rules.skirmish.components import MISSION, Mission
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.terms import Cap, Difficulty
from game.session import saves, store
from game.session.settings import Settings, settings_file
from game.session.squads import SavedSquads, squads_file
from game.ui.opening import open_save
from tests.cli.test_commands import BARE_MAP
from tests.skirmish.table import RONIN, Table, agent, at
from tests.ui.player import sit_down
from tools.driver import Driver
from tools.pointer.skirmish import Player


@pytest.fixture
def disk(monkeypatch):
    """Set `full` to make every write fail."""

    class Disk:
        full = False

    def fsync(descriptor):
        if Disk.full:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk


def started(ui, turns=6):
    player = sit_down(ui, Table(agent(RONIN, 10, 10), turns=turns).match)
    player.perform(do.Move(2, FREE, at(12, 10)))
    return player


def on_disk():
    """Each save as it stands once it is waiting for the player."""
    matches = [Match.restore(saves.load(path)[0].snapshot) for path in saves.files(saves.saves_folder())]
    for match in matches:
        match.settle()
    return [match.snapshot() for match in matches]


def drop(ui, path):
    ui.post(pygame.DROPFILE, file=str(path))
    ui.frame(2)


def test_a_failed_save_is_told_of_for_as_long_as_it_lasts_and_is_retried_each_time(ui, disk):
    player = started(ui)
    for _ in range(2):
        disk.full = True
        player.perform(do.EndPhase())
        ui.frame(3, seconds=10)
        ui.click("menu")
        assert ui.sees("No space left on device") and not ui.sees("Every order is saved")
        disk.full = False
        ui.frame(2, seconds=3)
        assert ui.sees("Every order is saved") and on_disk() == [player.match.snapshot()]
        ui.click("resume")


def test_leaving_or_quitting_with_a_save_due_asks_first_and_the_save_is_still_made(ui, disk):
    player = started(ui)
    disk.full = True
    player.perform(do.EndPhase())
    ui.clicks("menu", "leave")
    assert ui.sees("Leave without saving?")
    ui.click("yes")
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        ui.post(kind)
    ui.frame(2)
    assert ui.sees("Quit and lose it?") and len(ui.app.scenes) == 2
    ui.click("no")
    disk.full = False
    ui.post(pygame.QUIT)
    ui.frame()
    assert not ui.app.scenes and on_disk() == [player.match.snapshot()]


def test_a_setting_that_could_not_be_written_is_written_later(ui, disk):
    disk.full = True
    ui.app.change(shake=False)
    disk.full = False
    ui.frame(2, seconds=3)
    assert not store.read(settings_file(), Settings).shake


def test_two_copies_that_go_on_with_one_autosave_each_keep_their_game(ui):
    first, other = started(ui), Driver()
    other.click("continue")
    second = Player(other)
    first.perform(do.EndActivation(2))
    second.perform(do.StartCap(2, 10, Cap.DERMAL_ARMOR))
    assert set(on_disk()) == {first.match.snapshot(), second.match.snapshot()}
    other.app.window.destroy()


def test_a_game_that_ends_does_not_delete_the_file_that_another_copy_has_taken_on(ui):
    first, other = started(ui, turns=1), Driver()
    other.click("continue")
    second = Player(other)
    second.perform(do.EndActivation(2))
    first.perform(do.EndPhase())
    assert first.match.over and on_disk() == [second.match.snapshot()]
    other.app.window.destroy()


def test_dropping_the_running_games_own_save_loses_neither_game(ui):
    first = started(ui)
    drop(ui, *saves.files(saves.saves_folder()))
    (second := Player(ui)).perform(do.StartCap(2, 10, Cap.DERMAL_ARMOR))
    ui.clicks("menu", "leave")
    Player(ui).perform(do.EndActivation(2))
    assert set(on_disk()) == {first.match.snapshot(), second.match.snapshot()}


def test_two_copies_keep_each_others_settings_and_squads(ui):
    other = Driver()
    ui.app.change(shake=False, house_rules=HouseRules(ones_fail=True))
    other.app.change(music_volume=10, house_rules=HouseRules(waves_attack=True))
    rules = HouseRules(ones_fail=True, waves_attack=True)
    assert store.read(settings_file(), Settings) == Settings(shake=False, music_volume=10, house_rules=rules)
    for copy in (ui, other):
        copy.click("squads")
    for copy, name in ((ui, "Mine"), (other, "Theirs")):
        kept = copy.scene.kept
        copy.scene._keep(kept.with_current(replace(kept.current, name=name)))
    assert {squad.name for squad in store.read(squads_file(), SavedSquads).squads} == {"Mine", "Theirs"}
    other.app.window.destroy()


@pytest.mark.parametrize("place", ["elsewhere/{}", "home/saves/{}.bak", "home/saves/autosave-copy.json", "link"])
def test_a_save_that_this_game_did_not_begin_there_is_played_to_the_end_and_left_as_it_was(
    ui, tmp_path, place, link
):
    started(ui, turns=1)
    ui.clicks("menu", "leave")
    (own,) = saves.files(saves.saves_folder())
    (foreign := tmp_path / place.format(own.name)).parent.mkdir(exist_ok=True)
    content = own.rename(foreign).read_bytes()
    if place == "link":
        link(own, foreign)
    open_save(ui.app, own if place == "link" else foreign)
    player = Player(ui)
    player.perform(do.EndActivation(2))
    player.perform(do.EndPhase())
    assert player.match.over and foreign.read_bytes() == content and own.is_symlink() == (place == "link")


@pytest.mark.parametrize("change", [{"format": 2}, {"data": {"weather": "rain"}}], ids=str)
def test_a_newer_releases_autosave_is_left_whole_and_both_releases_are_named(ui, change):
    started(ui).perform(do.EndActivation(2))
    ui.clicks("menu", "leave")
    (path,) = saves.files(saves.saves_folder())
    stored = json.loads(path.read_bytes())
    path.write_text(
        content := json.dumps(
            stored | change | {"release": "7.3.1", "data": stored["data"] | change.get("data", {})}
        )
    )
    ui.click("continue")
    assert ui.sees("7.3.1") and ui.sees(__version__) and not ui.sees("damaged") and path.read_text() == content


def test_a_link_that_leads_nowhere_does_not_stop_the_game(home, link):
    (home / "saves" / "folder.json").mkdir(parents=True)
    link(home / "saves" / "autosave-20260101-000000.json", home / "gone")
    ui = Driver()
    ui.click("load")
    assert ui.sees("There is no game to go on with")
    ui.app.window.destroy()


@pytest.mark.parametrize("command", ["resume", "replay", "check", "simulate", "play"])
@pytest.mark.parametrize("name", [".", "", "\udcff\udcfe", "x" * 300], ids=["dot", "empty", "undecodable", "long"])
def test_an_odd_name_gets_a_message(monkeypatch, command, name):
    monkeypatch.setattr(resume, "show", None)
    monkeypatch.setattr("sys.stderr", said := io.StringIO())
    assert main([command, name]) in (1, 2) and said.getvalue()


@pytest.mark.parametrize("name", ["gone.json", "gone.tmx", "x" * 300 + ".json"], ids=["save", "map", "long"])
def test_dropping_a_file_that_has_gone_says_so(ui, tmp_path, name):
    drop(ui, tmp_path / name)
    assert ui.sees("There is no such file")


@pytest.mark.parametrize("length", [30, 3000])
def test_a_dropped_save_that_is_cut_off_is_called_damaged(ui, tmp_path, length):
    started(ui)
    (path := tmp_path / "from a friend.json").write_bytes(
        saves.files(saves.saves_folder())[0].read_bytes()[:length]
    )
    drop(ui, path)
    assert ui.sees("not whole JSON")


def test_a_delete_that_fails_says_so(ui, monkeypatch):
    def denied(path, missing_ok=False):
        raise PermissionError(13, "Permission denied")

    started(ui)
    ui.clicks("menu", "leave", "load", "delete 1")
    monkeypatch.setattr(Path, "unlink", denied)
    ui.click("yes")
    assert ui.sees("Permission denied")


@pytest.mark.parametrize("clicks", [(), ("use",)], ids=["in the builder", "taken but not kept"])
def test_closing_the_window_asks_before_it_drops_a_force_list(ui, clicks):
    ui.clicks("open war", "edit 1", "remove 2", *clicks)
    ui.post(pygame.QUIT)
    ui.frame(2)
    assert ui.app.scenes and ui.sees("not been kept")


def test_deploy_plays_the_map_as_it_was_last_saved(ui, home):
    (path := home / "missions" / "mine.tmx").parent.mkdir(parents=True)
    path.write_text(BARE_MAP)
    ui.clicks("mission", "mission mine")
    ui.frame(3)
    path.write_text(
        BARE_MAP.replace(
            "<objectgroup", '<properties><property name="turns" value="9"/></properties><objectgroup', 1
        )
    )
    ui.click("start")
    assert ui.scene.playing().match.world.get(MISSION, Mission).turns == 9


def test_a_book_is_opened_as_it_was_last_saved(ui, home):
    (path := home / "books" / "mine.txt").parent.mkdir(parents=True)
    shutil.copy(data_root() / "maps" / "books" / "dead-letter.txt", path)
    ui.clicks("solo run", "book mine")
    path.write_bytes(path.read_bytes().replace(b"Dead Letter", b"Live Letter"))
    ui.click("open")
    assert ui.scene.playing().label.title == "Live Letter"


def test_generating_a_mission_again_leaves_the_edited_copy_where_it_is():
    request = MissionRequest(1, Difficulty.EASY)
    draft = lay_out(request, Attempt())
    write(draft, first := file_for(request, draft))
    assert file_for(request, draft) == first
    first.write_bytes(first.read_bytes() + b"<!-- mine -->")
    assert file_for(request, draft) != first
