"""What keeps frames even and an idle window cool: memory, the threads' turns, and sleep."""

import ctypes
import gc
import importlib
import platform
import sys
import threading
import time
from functools import cache

import pygame

from game.engine.caches import forget

NAP, LONG_NAP = 0.012, 0.06
"""Seconds between looks for input, while the player is here and once they have been away."""
AWAY = 20
SWITCH = 0.001
"""Seconds for which a thinking bot may keep the interpreter from a frame."""
RARELY = 5000
LETTING_GO = 3
"""Frames after which nothing refers to a screen that has gone."""
MALLOC_OPTIONS = {-1: 40 << 20, -3: 4 << 20, -8: 1}
"""M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX."""


@cache
def _glibc() -> ctypes.CDLL | None:
    """Left to itself, its allocator holds on to a third as much again as the game uses."""
    return ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None


class Pacer:
    def __init__(self) -> None:
        self._started = False
        self._screen, self._frames = 0, 0
        self._importer: threading.Thread | None = None

    def start(self) -> None:
        """These are settings of the whole process, so only the game itself asks for them."""
        self._started = True
        sys.setswitchinterval(SWITCH)
        gc.set_threshold(*gc.get_threshold()[:2], RARELY)
        if glibc := _glibc():
            for option, value in MALLOC_OPTIONS.items():
                glibc.mallopt(option, value)

    def preload(self, module: str) -> None:
        """Import it once the first screen is up, while the player reads that."""
        self._importer = threading.Thread(target=importlib.import_module, args=(module,))

    def before_input(self) -> None:
        """A click may import something too, and two threads that import at once can see half a module."""
        if self._importer and self._importer.is_alive():
            self._importer.join()
        self._importer = None

    def clear_the_table(self) -> None:
        """So that a mission holds nothing of the menus, or of the missions before it."""
        if self._started:
            forget()

    def shown(self, screen: object) -> None:
        """A full collection takes several frames, so it waits for a change of screen, where it is not seen."""
        is_first = not self._screen
        if is_first and self._importer:
            self._importer.start()
        self._frames = LETTING_GO + 1 if is_first else self._frames + 1 if self._screen == id(screen) else 1
        self._screen = id(screen)
        if self._started and self._frames == LETTING_GO:
            gc.collect()
            if glibc := _glibc():
                glibc.malloc_trim(0)

    def sleep(self, seconds: float, idle_for: float) -> None:
        """Until there is an event. `pygame.event.wait` looks for one a thousand times a second."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0 and not pygame.event.peek():
            time.sleep(min(left, LONG_NAP if idle_for > AWAY else NAP))
