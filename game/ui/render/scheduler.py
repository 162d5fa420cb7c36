"""Shares out the time that frames can spare."""

import time

from game.engine.stepped_task import Chore

LATE, FULL = 0.007, 0.009
"""Seconds into a frame after which a panel's news waits, and after which no step is begun."""
SPARE, AMPLE = 0.003, 0.022
"""Seconds for chores where no frame ever has any to give; and while a longer frame would not be felt."""
SMOOTHING = 0.1


class Chores:
    """One frame's, in the order in which they were asked for."""

    def __init__(self) -> None:
        self._usual, self._was_starved = 0.0, False
        self.begin_frame()

    def begin_frame(self) -> None:
        self._began = time.perf_counter()
        self.needed: list[Chore[object]] = []
        self.ahead: list[Chore[object]] = []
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


def _step(chores: list[Chore[object]], until: float) -> None:
    for chore in chores:
        while not chore.is_done and time.perf_counter() < until:
            chore.step()
