"""Resident memory over several missions, played on screen with music in one fresh process. It reads Linux's /proc.

The game is in Chinese, whose fonts and catalogue come on top of all that English needs.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.timing import Result

MISSIONS = ("data-theft", "deep-water", "the-lantern", "sleepers", "data-theft")
"""The first, the widest, two of the hardest, and the first again to show what they have left behind."""
NOTCHES = (3, -6, 3)


def _peak_since_last_asked() -> float:
    """Megabytes."""
    kilobytes = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    Path("/proc/self/clear_refs").write_text("5")
    return kilobytes * 1024 / 1e6


def _play() -> None:
    """Prints the most megabytes held in each mission, from its first frame to its debrief."""
    from game.content.library import find
    from game.rules.skirmish.ai import naive
    from game.session.settings import Speed
    from game.ui.modes.skirmish import entry
    from tools.benchmark.player import MIDDLE, Player

    ui = Player(music=True)
    ui.app.change(speed=Speed.INSTANT)
    for seed, name in enumerate(MISSIONS):
        ui.app.open(entry.play(ui.app, find(name), seed))
        scene = ui.scene
        _peak_since_last_asked()
        ui.think()
        for notches in NOTCHES:
            ui.wheel(MIDDLE, notches)
            ui.think()
        ui.waits = True
        while ui.scene is scene:
            if scene.session.waiting and scene.playback.at_rest:
                scene.submit(naive.choose(scene.session.match))
            ui.frame()
        assert scene.session.match.over
        ui.app.close(scene)
        del scene
        ui.waits = False
        ui.frame(5)
        print(_peak_since_last_asked(), flush=True)


def measure() -> Iterator[Result]:
    printed = subprocess.run(
        [sys.executable, "-m", __name__],
        capture_output=True,
        text=True,
        check=True,
        env=os.environ | {"LANGUAGE": "zh"},
    )
    for name, most in zip(MISSIONS, printed.stdout.splitlines()[-len(MISSIONS) :], strict=True):
        yield Result(f"Most memory in `{name}`", float(most), "MB", 350)


if __name__ == "__main__":
    _play()
