"""What a window costs while nobody plays."""

import time
from collections.abc import Iterator

import pygame

from tools.benchmark.player import Player
from tools.benchmark.timing import Result

SECONDS = 4


def measure() -> Iterator[Result]:
    ui = Player()
    ui.open_crowded_table()
    for what, kind in (("An idle window", pygame.NOEVENT), ("A minimised window", pygame.WINDOWMINIMIZED)):
        if kind:
            ui.post(kind)
        # Long enough for the rain to stop.
        ui.frame(30, seconds=1)
        clock, used, began = pygame.Clock(), time.process_time(), time.perf_counter()
        while time.perf_counter() < began + SECONDS:
            ui.app.turn(clock)
        yield Result(what, 100 * (time.process_time() - used) / (time.perf_counter() - began), "% of a core")
    ui.app.window.destroy()
