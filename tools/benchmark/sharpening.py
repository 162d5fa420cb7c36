"""From a notch of the wheel to a sharp picture, on the table with 40 models."""

import statistics
import time
from collections.abc import Iterator

from game.ui.main_loop import FRAME_RATE
from tools.benchmark.player import FULL_HD, MIDDLE, ULTRA_HD, Player
from tools.benchmark.timing import Result

NOTCHES = (1,) * 4 + (-1,) * 8
"""In from the zoom that the table opens at, and out past it."""
SPINS = 1, 1, -1, -1, 1
LOOK = 0.5
"""Seconds for which the player looks at the sharp picture before the next notch."""


def _until_sharp(ui: Player, way: int) -> tuple[float, float]:
    """The seconds until the frame that shows it has been drawn, and the longest frame's milliseconds."""
    renderer, began = ui.scene.stage.view.renderer, time.perf_counter()
    ui.turn_wheel(way)
    times = [ui.timed_frame()]
    while not renderer.is_sharp:
        times.append(ui.timed_frame(max(times[-1] / 1000, 1 / FRAME_RATE)))
    return time.perf_counter() - began, max(times)


def _after_a_spin(ui: Player, way: int) -> float:
    """The same seconds, from the last of three notches at ten a second."""
    for _ in range(2):
        ui.turn_wheel(way)
        ui.wait(0.1)
    return _until_sharp(ui, way)[0]


def measure() -> Iterator[Result]:
    for size, target in ((FULL_HD, 0.2), (ULTRA_HD, 0.8)):
        # Music takes memory, and so decides whether the next zoom is made ahead.
        ui, found, spins = Player(size, music=True), [], []
        ui.open_crowded_table()
        ui.move_mouse(MIDDLE)
        for way in NOTCHES:
            ui.wait(LOOK)
            found.append(_until_sharp(ui, way))
        for way in SPINS:
            ui.wait(LOOK)
            spins.append(_after_a_spin(ui, way))
        seconds, longest = zip(*found, strict=True)
        what = f"From a notch of the wheel to a sharp picture at {size[0]} × {size[1]}"
        yield Result(f"{what}: median of {len(NOTCHES)}", statistics.median(seconds), "s", target)
        yield Result("The same: slowest", max(seconds), "s", target)
        yield Result(
            f"The same, for the last notch of a spin: median of {len(SPINS)}", statistics.median(spins), "s"
        )
        yield Result("The longest frame after a single notch", max(longest), "ms")
        ui.app.window.destroy()
