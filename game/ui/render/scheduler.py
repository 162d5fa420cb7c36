"""The one way to put work off: in steps, in the time that frames can spare, or whole on another thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import IntEnum, auto
from typing import Any, TypeVar

from game.engine.stepped_task import SteppedTask

T = TypeVar("T")
LATE = 0.007
"""Seconds into a frame after which a stale panel waits."""
FULL = 0.009
"""Seconds into a frame after which no step is begun."""
BRISK = 0.0115
"""The same for polish while nothing moves, and for any task if the player is idle too. The frame is on time."""
SPARE = 0.003
"""Seconds for tasks on a machine whose frames never have any to give."""
AMPLE = 0.022
"""Seconds for tasks while nothing moves, so that a longer frame is not felt."""
SMOOTHING = 0.1

_thread = ThreadPoolExecutor(1, "background")


class Priority(IntEnum):
    NEEDED = auto()
    """The screen is incomplete until it is done."""
    POLISH = auto()
    """The screen is only rougher until it is done."""
    AHEAD = auto()
    """It may be wanted next, and gets only the time that nothing else needs."""
    LAST = auto()
    """It only refines what is good enough already."""


class Scheduler:
    def __init__(self) -> None:
        self._usual, self._was_starved = 0.0, False
        self.background: Future[Any] | None = None
        """The last work that was given to the other thread."""
        self.begin_frame()

    def begin_frame(self) -> None:
        self._began = time.perf_counter()
        self.tasks: list[tuple[SteppedTask[object], Priority]] = []
        self.is_behind = False
        """Whether this frame left something that it should show to a later one."""

    def add(self, task: SteppedTask[object], priority: Priority = Priority.NEEDED) -> None:
        """Step the task once this frame is on the screen. Add it again in each frame until it is done."""
        if not task.is_done:
            self.tasks.append((task, priority))
            self.is_behind |= priority is Priority.NEEDED

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        self.background = future = _thread.submit(work)
        return future

    @property
    def is_late(self) -> bool:
        """Whether the frame has taken long. On a slow machine, that is longer than its frames usually take."""
        return time.perf_counter() > self._began + max(LATE, self._usual * 0.8)

    def run(self, is_moving: bool, is_idle: bool) -> None:
        """Step this frame's tasks, in the order in which they were added, for as long as there is time.

        There is more time if nothing on the screen `is_moving`, and most if the player `is_idle` too.
        """
        is_still = is_idle and not is_moving
        now, full = time.perf_counter(), self._began + FULL
        is_light = now - self._began <= self._usual
        self._usual += (now - self._began - self._usual) * SMOOTHING
        until = max(full, now + SPARE * (is_still or (self._was_starved and is_light)))
        self._was_starved = until <= now
        for task, priority in sorted(self.tasks, key=lambda row: max(row[1], Priority.POLISH)):
            limit = now + AMPLE if is_still and priority <= Priority.POLISH else until
            if is_still or (priority is Priority.POLISH and not is_moving):
                limit = max(limit, self._began + BRISK)
            while not task.is_done and time.perf_counter() < limit:
                task.step()
