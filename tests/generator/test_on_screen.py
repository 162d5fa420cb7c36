"""The Random Mission button, by mouse and by pad."""

import threading
import time
from contextlib import contextmanager

import pytest

from game.content import generator_task
from game.paths import user_missions
from game.rules.skirmish.components import MISSION, Mission
from game.rules.skirmish.terms import Difficulty
from game.ui.modes.skirmish.menus.briefing import Briefing
from game.ui.modes.skirmish.menus.random_mission import RandomMission
from tests.ui.conftest import ui as ui
from tools.gamepad import Gamepad


def until(ui, condition):
    for _ in range(1500):
        ui.frame()
        if condition():
            return
        time.sleep(0.2)
    raise AssertionError("it never happened")


@pytest.fixture
def games(monkeypatch):
    """Trial games that are all won, each when the test releases it."""
    released = threading.Semaphore(0)

    @contextmanager
    def processes(jobs):
        yield lambda game, seeds: (released.acquire(timeout=60) for _ in seeds)

    monkeypatch.setattr(generator_task, "processes", processes)
    return released


def test_a_mission_is_ordered_tried_listed_and_played(ui):
    ui.clicks(
        "mission", "random", "theme GUARD", "band EASY", "seed", *["erase"] * 6, "letter 2", "yes", "generate"
    )
    job = ui.scene.task
    assert ui.sees("Attempt 1: game 1 of 12")
    until(ui, lambda: not job.is_busy)
    ui.frame(3)
    assert job.fault == "" and sum(job.progress.games) == 9
    assert ui.scene.listings[ui.scene.index].path == user_missions() / "random-2-easy-guard.tmx"
    ui.click("start")
    assert ui.scene.session.match.world.get(MISSION, Mission).difficulty is Difficulty.EASY


def test_a_pad_can_order_one_and_watch_its_games(ui, games):
    ui.click("mission")
    pad = Gamepad(ui).plug()
    for control in ("random", "band EASY", "reroll", "generate"):
        pad.click(control)
    games.release(3)
    until(ui, lambda: ui.sees("3 won, 0 lost"))
    games.release(9)
    until(ui, lambda: isinstance(ui.scene, Briefing))
    assert ui.app.gui.moving, "the loop would sleep before it set the table"
    rows = [each for each in ui.app.gui.controls if each.id.startswith("mission ") and each.rect.h > 60]
    assert len(rows) > 8 and rows[-1].id.startswith("mission random-") and ui.sees("Your own")
    assert ui.scene.listings[ui.scene.index].difficulty is Difficulty.EASY
    assert ui.scene.listings[ui.scene.index].path.parent == user_missions()
    pad.unplug()


def test_stopping_keeps_the_order_and_writes_nothing(ui, games):
    ui.clicks("mission", "random", "band HARD", "generate")
    job = ui.scene.task
    ui.click("no")
    games.release(12)
    until(ui, lambda: not job.is_busy)
    assert isinstance(ui.scene, RandomMission) and ui.scene.request.difficulty is Difficulty.HARD
    assert not list(user_missions().glob("*"))


def test_a_bad_seed_and_a_folder_that_cannot_be_written_are_explained(ui, games):
    ui.clicks("mission", "random", "seed", "letter Q", "yes")
    assert ui.sees("is not a seed")
    user_missions().parent.mkdir(parents=True, exist_ok=True)
    user_missions().write_text("in the way")
    games.release(12)
    ui.click("generate")
    until(ui, lambda: ui.sees("Cannot write"))
