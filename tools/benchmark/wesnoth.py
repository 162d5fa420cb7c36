"""Against The Battle for Wesnoth, where it is installed: Debian's package is wesnoth-1.16-core."""

import json
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator

from game.content.missions import listings
from tools.benchmark.timing import Result, milliseconds

TURNS = 12
SIDES = 2
_AI_GAME = "--nogui --multiplayer --controller 1:ai --controller 2:ai --exit-at-end --turns"
_SIMULATE = sys.executable, "-m", "game", "simulate", "--jobs", "1"


def _seconds(*command: str) -> float:
    return milliseconds(lambda: subprocess.run(command, capture_output=True, check=True)) / 1000


def _hsec_phase(mission: str) -> float:
    """Milliseconds at p99, in a new process, so that cold caches count."""
    command = *_SIMULATE, mission, "--bot", "expert", "--games", "10", "--json"
    return float(json.loads(subprocess.check_output(command))["hsec_phase_ms_p99"])


def measure() -> Iterator[Result]:
    wesnoth = shutil.which("wesnoth", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if wesnoth is None:
        print("Wesnoth is not installed, so there is no peer to measure.", file=sys.stderr)
        return
    theirs = wesnoth, "--userdata-dir", os.environ["HARDWIRED_HOME"], *_AI_GAME.split()
    ours = *_SIMULATE, "all-in-your-head", "--bot", "naive", "--games", "1"
    commands = (*theirs, "1"), (*theirs, str(TURNS)), ours
    # Wesnoth's first launch fills its cache.
    _seconds(*commands[0])
    # The two take turns, since the machine's speed drifts and Wesnoth's games differ by their factions.
    phases, rounds = dict[str, float](), []
    for listing in listings():
        phases[listing.name] = _hsec_phase(listing.name)
        rounds.append([_seconds(*command) for command in commands])
    short, long, launch = map(statistics.mean, zip(*rounds, strict=True))
    turn = (long - short) / ((TURNS - 1) * SIDES) * 1000
    yield Result("Wesnoth: launch and a twelve-turn game, mean", long, "s")
    yield Result("Our launch to a finished naive game, mean", launch, "s")
    yield Result("The same, against Wesnoth's twelve turns", launch / long, "times", 0.4)
    yield Result("Wesnoth: one side's AI turn, mean", turn, "ms")
    for name, phase in phases.items():
        yield Result(f"An H-SEC Phase of `{name}` at p99 ({phase:.0f} ms), against that", phase / turn, "times", 1)
