"""Shares out the time that frames can spare."""

import time

from game.engine.steps import Chore

EARLY, LATE, FULL = 0.007, 0.008, 0.010
"""Seconds into a frame after which nothing is prepared ahead, a panel's news waits, and no step is begun."""
SPARE, AMPLE = 0.003, 0.022
"""Seconds for chores after a frame that had none to give; and while a longer frame would not be felt."""


class Chores:
    """One frame's, in the order in which they were asked for."""

    def __init__(self) -> None:
        self._was_starved = False
        self.begin_frame()

    def begin_frame(self) -> None:
        self._began = time.perf_counter()
        self.needed: list[Chore[object]] = []
        self.ahead: list[Chore[object]] = []
        """Those that nothing on the screen waits for yet."""

    @property
    def is_late(self) -> bool:
        return time.perf_counter() > self._began + LATE

    def do(self, is_still: bool) -> None:
        now = time.perf_counter()
        until = max(self._began + FULL, now + (AMPLE if is_still else SPARE if self._was_starved else 0))
        self._was_starved = bool(self.needed) and until <= now
        _step(self.needed, until)
        _step(self.ahead, max(self._began + EARLY, now + SPARE * is_still))
        self.needed, self.ahead = [], []


def _step(chores: list[Chore[object]], until: float) -> None:
    for chore in chores:
        while not chore.is_done and time.perf_counter() < until:
            chore.step()
