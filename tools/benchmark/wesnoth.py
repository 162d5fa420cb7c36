"""Against The Battle for Wesnoth, where it is installed: Debian's package is wesnoth-1.16-core."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from tools.benchmark.rules import SAMPLES, hsec_phases
from tools.benchmark.timing import Result, milliseconds, percentile

RUNS = 3
TURNS = 12
SIDES = 2
_AI_GAME = "--nogui --multiplayer --controller 1:ai --controller 2:ai --exit-at-end --turns"


def _seconds(*command: str) -> float:
    run = partial(subprocess.run, command, capture_output=True, check=True)
    return statistics.median(milliseconds(run) for _ in range(RUNS)) / 1000


def measure() -> Iterator[Result]:
    wesnoth = shutil.which("wesnoth", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if wesnoth is None:
        print("Wesnoth is not installed, so there is no peer to measure.", file=sys.stderr)
        return
    home = "--userdata-dir", os.environ["HARDWIRED_HOME"]
    short, long = (_seconds(wesnoth, *home, *_AI_GAME.split(), str(turns)) for turns in (1, TURNS))
    turn = (long - short) / ((TURNS - 1) * SIDES) * 1000
    slowest = max(percentile(hsec_phases(mission), 0.99) for mission in SAMPLES)
    ours = _seconds(
        shutil.which("hardwired") or "hardwired", "simulate", SAMPLES[0], "--games", "1", "--bot", "expert"
    )
    yield Result("Wesnoth: launch and a one-turn game", short, "s")
    yield Result("Wesnoth: launch and a twelve-turn game", long, "s")
    yield Result("Wesnoth: one side's AI turn, mean", turn, "ms")
    yield Result("Our H-SEC Phase at p99, against that turn", slowest / turn, "times", 3)
    yield Result("Our launch to a finished expert game", ours, "s")
    yield Result("The same, against Wesnoth's twelve turns", ours / long, "times", 0.75)
