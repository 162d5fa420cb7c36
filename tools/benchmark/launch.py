"""From a cold start to the title, and from there to a table. Each run is a process of its own."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from tools.benchmark.timing import Result

RUNS = 5
_TO_THE_TITLE = """
from game.ui.main_loop import MainLoop
MainLoop.run = lambda app: (app.frame(0), print("shown", flush=True))
from game.cli.main import main
main([])
"""
_TO_THE_TABLE = """
import time
from tools.driver import Driver
ui = Driver((1920, 1080), music=True, paced=True)
time.sleep(3)
for control, words in (("mission", "OBJECTIVES"), ("start", "BEGIN")):
    began = time.perf_counter()
    ui.click(control)
    ui.wait_for(words)
    print(time.perf_counter() - began)
"""


def _to_the_title() -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", _TO_THE_TITLE], stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout and "shown\n" in game.stdout
        return time.perf_counter() - began


def _to_the_table() -> list[float]:
    printed = subprocess.run([sys.executable, "-c", _TO_THE_TABLE], capture_output=True, text=True, check=True)
    return [float(line) for line in printed.stdout.splitlines()[-2:]]


def measure() -> Iterator[Result]:
    yield Result("Launch to title", statistics.median(_to_the_title() for _ in range(RUNS)), "s", 1)
    briefing, table = map(statistics.median, zip(*(_to_the_table() for _ in range(RUNS)), strict=True))
    yield Result("Title to briefing, after three seconds at the title", briefing, "s")
    yield Result("Briefing to table", table, "s", 1.5)
