"""Saves, undo, rewinds, replays and bug reports, through the real app."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import resume
from game.cli.main import main
from game.content.bots import random_bot
from game.content.library import find
from game.rules.skirmish import commands as do
from game.rules.skirmish.actions import movement
from game.rules.skirmish.ai import naive
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import turn
from game.rules.skirmish.terms import Cap
from game.session import saves
from game.ui.mode_entry import mode_entry
from game.ui.modes.skirmish.replay import ReplayScene
from game.ui.modes.skirmish.states.interrupts import Granted
from tests.cli.test_commands import BARE_MAP
from tests.skirmish.everything import random_match
from tests.skirmish.table import RONIN, Table, agent, at, named
from tests.ui.player import sit_down
from tools.pointer.skirmish import Player


def test_continue_comes_back_to_the_middle_of_an_interrupt(ui):
    t = Table(agent(RONIN, 10, 10), named("turret", "gun", 20, 10))
    t.do(do.StartCap(t.a, 8, Cap.OVERWATCH), 4)
    assert not ui.control("continue")
    sit_down(ui, t.match).perform(do.EndPhase())
    ui.clicks("menu", "leave", "continue")
    player = Player(ui)
    assert isinstance(player.scene.state, Granted) and player.match.snapshot() == t.match.snapshot()
    player.perform(do.Decline())
    assert len(saves.files(saves.saves_folder())) == 1


def test_a_named_save_has_a_picture_and_is_not_changed_by_playing_on(ui):
    player = sit_down(ui, Table(agent(RONIN, 10, 10)).match)
    ui.clicks("menu", "save as")
    ui.type("../Før: 1?")
    ui.clicks("yes", "resume")
    path = saves.named("../Før: 1?")
    kept = path.read_bytes()
    player.perform(do.Move(2, FREE, at(12, 10)))
    ui.clicks("menu", "leave", "load")
    assert ui.sees("../Før: 1?") and path.parent == saves.saves_folder() and saves.picture_of(path).exists()
    ui.click("save 2")
    Player(ui).perform(do.Move(2, FREE, at(8, 10)))
    assert path.read_bytes() == kept and len(saves.files(saves.saves_folder())) == 3


@pytest.mark.parametrize("fate", ["edited", "deleted"])
def test_a_save_outlives_its_map(ui, tmp_path, fate):
    path = tmp_path / "mine.tmx"
    path.write_text(BARE_MAP)
    ui.post(pygame.DROPFILE, file=str(path))
    ui.frame()
    player = Player(ui)
    player.perform(do.Begin())
    ui.clicks("menu", "leave")
    path.write_text(BARE_MAP.replace('x="150"', 'x="90"')) if fate == "edited" else path.unlink()
    ui.click("continue")
    assert ui.sees("drawn from the save alone") and Player(ui).match.snapshot() == player.match.snapshot()


def test_a_damaged_save_falls_back_on_its_backup_or_says_why(ui):
    player = sit_down(ui, Table(agent(RONIN, 10, 10)).match)
    player.perform(do.Move(2, FREE, at(12, 10)))
    player.perform(do.EndPhase())
    ui.clicks("menu", "leave")
    (path,) = saves.files(saves.saves_folder())
    path.write_text("{")
    ui.click("continue")
    assert ui.sees("Its backup is in use")
    ui.clicks("menu", "leave")
    path.with_name(path.name + ".bak").unlink()
    path.write_text("{")
    ui.clicks("load", "save 1")
    assert ui.sees("not whole JSON")


@pytest.mark.parametrize(
    ("owner", "step", "nth"),
    [
        (Path, "mkdir", 1),
        (Path, "open", 1),
        (os, "fsync", 1),
        (shutil, "copyfile", 1),
        (os, "replace", 1),
        (os, "replace", 2),
    ],
)
def test_a_write_that_fails_at_any_step_leaves_the_save_before_it(ui, monkeypatch, owner, step, nth):
    player = sit_down(ui, Table(agent(RONIN, 10, 10)).match)
    player.perform(do.Move(2, FREE, at(12, 10)))
    (path,) = saves.files(saves.saves_folder())
    before, real, calls = saves.load(path), getattr(owner, step), []

    def failing(*arguments, **options):
        calls.append(step)
        if len(calls) == nth:
            raise OSError(28, "No space left on device")
        return real(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, failing)
        player.scene.submit(do.EndActivation(2))
        ui.frame()
    assert ui.sees("No space left on device") and saves.load(path) == before
    player.wait()
    ui.frame(seconds=3)
    assert saves.load(path) != before


def test_killing_the_game_leaves_a_save_at_most_one_command_old(soak):
    times = soak or 3
    command = [sys.executable, "-m", "tests.ui.killed", str(times)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.splitlines()[-times:] == ["True True True"] * times, done.stderr


def test_redo_gives_the_order_again(ui):
    player = sit_down(ui, Table(agent(RONIN, 10, 10)).match)
    player.perform(do.Move(2, FREE, at(12, 10)))
    after = player.match.snapshot()
    ui.key("z", pygame.KMOD_CTRL)
    player.wait()
    assert player.match.snapshot() != after
    ui.click("redo")
    player.wait()
    assert player.match.snapshot() == after and ui.control("redo").why


def test_an_order_that_comes_while_the_last_is_being_carried_out_is_ignored(ui):
    t = Table(agent(RONIN, 10, 10))
    player = sit_down(ui, t.match)
    for x in (12, 13):
        player.scene.submit(do.Move(t.a, FREE, at(x, 10)))
    player.wait()
    assert t.where(t.a) == (12, 10)


def test_rewinds_are_off_unless_asked_for_and_the_debrief_tells_of_them(ui, tmp_path):
    (tmp_path / "map.tmx").write_text(
        BARE_MAP.replace(
            "<objectgroup>", '<properties><property name="turns" value="2"/></properties><objectgroup>'
        )
    )

    def begin():
        ui.app.open(mode_entry("skirmish").play(ui.app, find(str(tmp_path / "map.tmx")), 1))
        player = Player(ui)
        player.perform(do.Begin())
        start = player.match.world.snapshot()
        player.perform(do.EndPhase())
        ui.click("menu")
        return player, start

    ui.clicks("settings", "speed Instant", "back")
    begin()
    assert not ui.control("rewind")
    ui.clicks("settings", "rewinds", "back", "leave")
    player, start = begin()
    rolled = player.match.dice
    ui.clicks("rewind", "yes")
    player.wait()
    assert player.match.world.snapshot() == start and player.match.dice == rolled and turn(player.match.world) == 1
    while not player.match.over:
        player.perform(do.EndPhase())
    assert ui.sees("Rewinds used: 1")


def test_a_replay_shows_exactly_what_was_played_and_runs_no_rule(ui, monkeypatch):
    player, bot, worlds = sit_down(ui, random_match(3)), random_bot(3), []
    while not player.match.over:
        worlds.append((len(player.scene.session.story), player.match.world.snapshot()))
        player.scene.submit(naive.choose(player.match) if len(worlds) % 3 else bot(player.match))
        player.wait()
    assert saves.files(saves.saves_folder()) == []
    for method in ("advance", "submit"):
        monkeypatch.delattr(type(player.match), method)
    ui.click("watch")
    scene, replay = ui.scene, ui.scene.replay
    while not scene.playback.at_rest:
        ui.frame()
    assert isinstance(scene, ReplayScene) and replay.events == player.scene.session.events
    assert scene.stage.world.snapshot() == player.match.world.snapshot()
    for position, world in worlds:
        replay.seek(position)
        assert replay.match.world.snapshot() == world
    ui.click("timeline")
    middle = replay.position
    ui.click("step")
    assert abs(middle - len(replay.moments) / 2) < 2 and middle < replay.position < middle + 9
    ui.click("step back")
    assert replay.position <= middle and not scene.bar.is_playing


def test_a_bug_keeps_the_last_good_save_and_writes_a_report_that_reproduces_it(ui, home, monkeypatch):
    player = sit_down(ui, Table(agent(RONIN, 10, 10)).match)
    player.perform(do.EndPhase())
    good = player.match.snapshot()
    monkeypatch.setattr(movement, "follow", lambda match, escort: 1 / 0)
    player.scene.submit(do.Move(2, FREE, at(12, 10)))
    ui.app.guarded_frame(0.1)
    ui.frame()
    (save,), (report,) = saves.files(saves.saves_folder()), saves.files(home / "reports")
    shown = "".join(ui.app.gui.texts)
    assert saves.load(save)[0].snapshot == good and str(save) in shown and str(report) in shown
    monkeypatch.setattr(resume, "show", lambda first: ui.app.open(first(ui.app)))
    assert main(["resume", str(report)]) == 0
    with pytest.raises(ZeroDivisionError):
        ui.frame()


def test_resume_and_replay_open_their_files_or_name_the_fault(ui, monkeypatch, capsys):
    monkeypatch.setattr(resume, "show", lambda first: ui.app.open(first(ui.app)))
    assert main(["resume"]) == main(["replay", "nowhere.json"]) == 1
    assert "no game to go on with" in (err := capsys.readouterr().err) and "nowhere.json: cannot be read" in err
    player = sit_down(ui, Table(agent(RONIN, 10, 10)).match)
    player.perform(do.EndPhase())
    assert main(["resume"]) == 0 and Player(ui).match.snapshot() == player.match.snapshot()
    assert main(["replay", str(saves.files(saves.saves_folder())[0])]) == 0 and isinstance(ui.scene, ReplayScene)
