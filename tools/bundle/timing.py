"""Times commands that open the game, in turn, from their start until the title is on the screen. It needs Xvfb."""

import argparse
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1280, 800
LEAST_COLOURS = 20
"""Across the middle of the screen. An empty window and its frame have fewer."""
PATIENCE = 120


@contextmanager
def _display(folder: str) -> Iterator[str]:
    """An X display, whose pixels are a file in the folder."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def _shows_a_picture(screen: Path) -> bool:
    with screen.open("rb") as file:
        file.seek(-4 * WIDTH * (HEIGHT // 2), os.SEEK_END)
        return len(set(memoryview(file.read(4 * WIDTH)).cast("I"))) >= LEAST_COLOURS


def _wait_until(screen: Path, *, is_shown: bool) -> None:
    until = time.monotonic() + PATIENCE
    while _shows_a_picture(screen) != is_shown:
        if time.monotonic() > until:
            raise TimeoutError("the title did not come" if is_shown else "the window did not close")
        time.sleep(0.005)


def _to_the_title(command: str, screen: Path, environment: dict[str, str]) -> float:
    _wait_until(screen, is_shown=False)
    began = time.perf_counter()
    # Under Wine, Python's output must go to a pipe.
    with subprocess.Popen(
        shlex.split(command),
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as game:
        try:
            _wait_until(screen, is_shown=True)
            return time.perf_counter() - began
        finally:
            game.kill()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle.timing", description=__doc__)
    parser.add_argument("commands", nargs="+", metavar="COMMAND", help="each is compared with the first")
    parser.add_argument("--runs", type=int, default=9, help="how many of each count, after one that does not")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, _display(folder) as display:
        environment = os.environ | {"DISPLAY": display, "HARDWIRED_HOME": folder, "SDL_AUDIODRIVER": "dummy"}
        screen = Path(folder, "Xvfb_screen0")
        rounds = [
            [_to_the_title(command, screen, environment) for command in options.commands]
            for _ in range(options.runs + 1)
        ]
    times = list(zip(*rounds[1:], strict=True))
    for command, seconds in zip(options.commands, times, strict=True):
        median = statistics.median(seconds)
        ratio = median / statistics.median(times[0])
        print(f"{median:.2f} s ({min(seconds):.2f} to {max(seconds):.2f}), {ratio:.2f} times: {command}")


if __name__ == "__main__":
    main()
