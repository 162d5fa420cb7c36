"""Shares out the time that frames can spare."""

import time

from game.engine.stepped_task import SteppedTask

# Seconds into a frame after which a panel's news waits, and after which no step is begun.
LATE = 0.007
FULL = 0.009

# Seconds for tasks where no frame ever has any to give; and while a longer frame would not be felt.
SPARE = 0.003
AMPLE = 0.022

SMOOTHING = 0.1


class Scheduler:
    """One frame's, in the order in which they were asked for."""

    def __init__(self) -> None:
        self._usual, self._was_starved = 0.0, False
        self.begin_frame()

    def begin_frame(self) -> None:
        self._began = time.perf_counter()
        self.needed: list[SteppedTask[object]] = []
        self.ahead: list[SteppedTask[object]] = []
        """Those that nothing on the screen waits for yet."""

    @property
    def is_late(self) -> bool:
        """On a slow machine, that is later than its frames usually end."""
        return time.perf_counter() > self._began + max(LATE, self._usual * 0.8)

    def do(self, is_still: bool) -> None:
        now, full = time.perf_counter(), self._began + FULL
        is_light = now - self._began <= self._usual
        self._usual += (now - self._began - self._usual) * SMOOTHING
        until = max(full, now + SPARE * (is_still or (self._was_starved and is_light)))
        self._was_starved = until <= now
        _step(self.needed, now + AMPLE if is_still else until)
        _step(self.ahead, until)
        self.needed, self.ahead = [], []


def _step(scheduler: list[SteppedTask[object]], until: float) -> None:
    for task in scheduler:
        while not task.is_done and time.perf_counter() < until:
            task.step()
