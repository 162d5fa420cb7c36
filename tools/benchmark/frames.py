"""Frames with 40 models at 1920 × 1080, against the time that the machine takes to copy that many pixels once."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.rules.skirmish.commands import EndPhase
from game.rules.skirmish.components import Wounds
from game.rules.skirmish.roster import squad
from game.ui.modes.skirmish.states.hsec_phase import Watching
from tools.benchmark.machine import screen_copy
from tools.benchmark.player import FULL_HD, Player, spread
from tools.benchmark.timing import Result, percentile


def _hsec_phase(ui: Player, scene: Any) -> list[float]:
    """Every shot, hit and fall of 36 models' turn, with its effects."""
    world = scene.session.match.world
    for agent in squad(world):
        # So that all of them are there to be shot at for the whole phase.
        world.put(agent, Wounds(4))
    ui.move_mouse((100, 900))
    scene.submit(EndPhase())
    times = [ui.timed_frame()]
    while ui.scene is scene and isinstance(scene.state, Watching):
        times.append(ui.timed_frame())
    return times


def against_copy(size: tuple[int, int], median: float, p99: float) -> Iterator[Result]:
    """The frames in a window of that size. The targets are in copies of 1920 × 1080 pixels."""
    ui = Player(size)
    scene = ui.open_crowded_table()
    doings: dict[str, Callable[[], list[float]]] = {
        "panning": ui.pan,
        "zooming": ui.zoom,
        "animating an H-SEC Phase": partial(_hsec_phase, ui, scene),
    }
    for doing, play in doings.items():
        ui.think()
        before, times, after = screen_copy(), play(), screen_copy()
        what, copy = f"A frame at {size[0]} × {size[1]} while {doing}", (before + after) / 2
        yield from spread(what, times, None, None)
        yield Result(
            f"The same, median, against a copy of {copy:.2f} ms", percentile(times, 0.5) / copy, "times", median
        )
        yield Result("The same, p99", percentile(times, 0.99) / copy, "times", p99)
    yield Result("Longest frame in that H-SEC Phase", max(times), "ms", 50)
    ui.app.window.destroy()


def measure() -> Iterator[Result]:
    return against_copy(FULL_HD, 5, 12)
