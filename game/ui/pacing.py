"""What keeps frames even and an idle window cool: the collector, the threads' turns, and sleep."""

import gc
import sys
import time

import pygame

NAP, LONG_NAP = 0.012, 0.06
"""Seconds between looks for input, while the player is here and once they have been away."""
AWAY = 20
SWITCH = 0.001
"""Seconds for which a thinking bot may keep the interpreter from a frame."""
RARELY = 5000


class Pacer:
    def __init__(self) -> None:
        self._started = False
        self._screen: int | None = None

    def start(self) -> None:
        """These are settings of the whole process, so only the game itself asks for them."""
        self._started = True
        sys.setswitchinterval(SWITCH)
        gc.set_threshold(*gc.get_threshold()[:2], RARELY)

    def shown(self, screen: object) -> None:
        """A full collection takes several frames, so it waits for a change of screen, where it is not seen."""
        if self._started and self._screen not in (None, id(screen)) and gc.get_count()[2]:
            gc.collect()
        self._screen = id(screen)

    def sleep(self, seconds: float, idle_for: float) -> None:
        """Until there is an event. `pygame.event.wait` looks for one a thousand times a second."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0 and not pygame.event.peek():
            time.sleep(min(left, LONG_NAP if idle_for > AWAY else NAP))
