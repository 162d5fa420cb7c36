"""Resident memory while a list of 1,000 saves is paged from top to bottom. It reads Linux's /proc."""

import shutil
from collections.abc import Iterator

from game.content.library import find
from game.session import saves
from game.ui.menus.load import LoadMenu
from game.ui.modes.skirmish.entry import play
from tools.benchmark.player import Player
from tools.benchmark.timing import Result, milliseconds, percentile, resident_megabytes

SAVES = 1000
FIRST = 100
"""Rows after which the caches that every screen has are full."""
NOTCHES = 7
"""In a frame, which is about three rows."""
FLAT = 5
"""Megabytes."""


def _write_saves(ui: Player) -> None:
    """Copies of a real save, each with its picture."""
    ui.app.open(scene := play(ui.app, find("data-theft"), 1))
    ui.frame(2)
    ui.app.autosaver.save_as("0")
    ui.app.close(scene)
    first = saves.named("0")
    for k in range(1, SAVES):
        shutil.copy(first, path := saves.named(str(k)))
        shutil.copy(saves.picture_of(first), saves.picture_of(path))


def measure() -> Iterator[Result]:
    ui = Player()
    _write_saves(ui)
    ui.app.open(LoadMenu(ui.app))
    yield Result(f"Opening a list of {SAVES:,} saves", milliseconds(ui.frame), "ms")
    ui.move_mouse((960, 540))
    held, times = dict[int, float](), []
    while not ui.control(f"save {SAVES}"):
        for _ in range(NOTCHES):
            ui.turn_wheel(-1)
        times.append(milliseconds(ui.frame))
        rows = [int(each.id.split()[1]) for each in ui.app.gui.controls if each.id.startswith("save ")]
        held[max(rows)] = resident_megabytes()
    early, late = (max(mb for row, mb in held.items() if row <= last) for last in (FIRST, SAVES))
    yield Result(f"Most memory in the first {FIRST} of those", early, "MB")
    yield Result(f"What the other {SAVES - FIRST} add", late - early, "MB", FLAT)
    yield Result("A frame that brings three more into view, median", percentile(times, 0.5), "ms")
    ui.app.window.destroy()
