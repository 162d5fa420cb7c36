"""Reloading a map, and refusing a bad one."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from game.authoring import project
from game.content.library import find
from game.paths import data_root, user_root
from game.ui.authoring.watch import EVERY, watched
from tools.bad_maps import BAD_MAPS
from tools.benchmark.timing import Result, milliseconds
from tools.driver import Driver

CHECK = """
import sys
from tools.benchmark.timing import now
began = now()
from game.cli.main import main
assert main(["check", sys.argv[1]]) == 1
status = open("/proc/self/status").read()
print(now() - began, status.split("VmHWM:")[1].split()[0])
"""


def measure() -> Iterator[Result]:
    ui = Driver((1920, 1080))
    yield from _reloading(ui)
    ui.app.window.destroy()
    yield from _refusing()


def _reloading(ui: Driver) -> Iterator[Result]:
    folder = project.write(user_root() / "project").parent / "missions"
    shutil.copy(data_root() / "maps" / "missions" / "data-theft.tmx", folder)
    for path in sorted(folder.iterdir()):
        ui.app.open(watched(ui.app, find(str(path)), 1))
        times = []
        for zooms in (0, 3, 2):
            ui.clicks(*["zoom in"] * zooms)
            before = ui.scene
            path.write_bytes(path.read_bytes() + b"\n")
            times.append(milliseconds(partial(ui.frame, 1, 2 * EVERY)) / 1000 + EVERY)
            assert ui.scene is not before
        yield Result(f"A save of `{path.stem}` to its new table, at the slowest of three zooms", max(times), "s", 1)
        ui.app.close(ui.scene)


def _refusing() -> Iterator[Result]:
    """Each in a process of its own, start-up included. The peak of memory is read as Linux gives it."""
    path, seconds, memory = user_root() / "bad.tmx", {}, {}
    for name, bad in BAD_MAPS.items():
        path.write_text(bad.text())
        done = subprocess.run([sys.executable, "-c", CHECK, path], capture_output=True, text=True, check=True)
        *_, took, kilobytes = done.stdout.split()
        seconds[name], memory[name] = float(took), int(kilobytes) / 1024
    for figures, unit, target in ((seconds, "s", 2), (memory, "MB", 500)):
        worst = max(figures, key=figures.__getitem__)
        yield Result(f"Refusing the worst of {len(figures)} bad maps ({worst})", figures[worst], unit, target)
