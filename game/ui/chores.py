"""Work that is too long for one frame, done in steps in the time that frames can spare."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)
Steps = Generator[None, None, T]
LATE, FULL = 0.008, 0.010
"""Seconds into a frame after which a panel's news waits, and after which no step is begun."""
SPARE, AMPLE = 0.003, 0.022
"""Seconds for chores after a frame that had none to give; and while a longer frame would not be felt."""


class Chore(Generic[T]):
    """A step should take no more than two or three milliseconds."""

    result: T

    def __init__(self, steps: Steps[T]) -> None:
        self._steps, self.is_done = steps, False

    def step(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            self.result, self.is_done = end.value, True

    def finish(self) -> T:
        while not self.is_done:
            self.step()
        return self.result


class Chores:
    """One frame's, in the order in which they were asked for."""

    def __init__(self) -> None:
        self._was_starved = False
        self.begin_frame()

    def begin_frame(self) -> None:
        self._began, self._asked = time.perf_counter(), list[Chore[object]]()

    @property
    def is_late(self) -> bool:
        return time.perf_counter() > self._began + LATE

    def add(self, chore: Chore[object]) -> None:
        self._asked.append(chore)

    def do(self, is_still: bool) -> bool:
        """Returns whether there were any."""
        asked, self._asked, now = self._asked, [], time.perf_counter()
        owed = AMPLE if is_still else SPARE if self._was_starved else 0
        until = max(self._began + FULL, now + owed)
        self._was_starved = bool(asked) and until <= now
        for chore in asked:
            while not chore.is_done and now < until:
                chore.step()
                now = time.perf_counter()
        return bool(asked)
