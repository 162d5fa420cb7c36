"""Resident memory over 50 missions played on screen in one fresh process. It reads Linux's /proc."""

import itertools
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.timing import Result

MISSIONS = 50


def _play() -> None:
    """Prints the most megabytes held during each mission."""
    from game.content.missions import listings
    from game.rules.skirmish.ai import naive
    from game.session.settings import Speed
    from game.ui.modes.skirmish import entry
    from tools.driver import Driver

    ui = Driver((1920, 1080), music=True, paced=True)
    ui.app.change(speed=Speed.INSTANT)
    for seed, listing in zip(range(MISSIONS), itertools.cycle(listings())):
        ui.app.open(entry.play(ui.app, listing, seed))
        scene, most = ui.scene, 0
        # The player's first look at the table, in which the game prepares its pictures and sounds.
        ui.waits = False
        ui.frame(10)
        while ui.app.gui.moving:
            ui.frame()
        ui.frame()
        while not ui.app.gui.rest:
            ui.frame()
        ui.waits = True
        while ui.scene is scene:
            if scene.session.waiting and scene.playback.at_rest:
                scene.submit(naive.choose(scene.session.match))
            ui.frame()
            most = max(most, int(Path("/proc/self/statm").read_text().split()[1]))
        ui.app.close(scene)
        del scene
        ui.frame(5)
        print(most * os.sysconf("SC_PAGE_SIZE") / 1e6)


def measure() -> Iterator[Result]:
    printed = subprocess.run([sys.executable, "-m", __name__], capture_output=True, text=True, check=True)
    held = [float(line) for line in printed.stdout.splitlines()[-MISSIONS:]]
    for first, last in ((1, 1), (1, 12), (13, 24), (39, 50)):
        which = "the first mission" if last == 1 else f"missions {first} to {last}"
        yield Result(f"Most memory in {which}", max(held[first - 1 : last]), "MB", 350)


if __name__ == "__main__":
    _play()
