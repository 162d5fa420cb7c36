"""Frees memory at moments when the pause is not seen."""

import ctypes
import gc
import platform
import sys
import time
from functools import cache

from game.engine.caches import clear_scene_caches
from game.text_files import forget_language_models

# New objects after which a short frame collects them; and the collector's own first and last thresholds.
YOUNG = 1000
OVERDUE = 20_000
RARELY = 5000

LETTING_GO = 3
"""Frames after which nothing refers to a screen that has gone."""
TRIM_EVERY = 1
"""Seconds."""
MALLOC_OPTIONS = {-1: 16 << 20, -3: 4 << 20, -8: 1}
"""M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX."""


@cache
def _glibc() -> ctypes.CDLL | None:
    """The C library, if it is glibc.

    Left to itself, its allocator holds on to a third as much again as the game uses.
    """
    return ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None


def _trim() -> None:
    """Give the system back the pages that lie free in the middle of the heap."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


class Memory:
    def __init__(self) -> None:
        self._is_ours = False
        self._screen, self._frames, self._trimmed = 0, 0, 0.0

    def take_over(self) -> None:
        """Tune the collector and the allocator.

        These are settings of the whole process, so only the game itself asks for them.
        """
        self._is_ours = True
        gc.set_threshold(OVERDUE, 1, RARELY)
        if glibc := _glibc():
            for option, value in MALLOC_OPTIONS.items():
                glibc.mallopt(option, value)

    def clear_scene_caches(self) -> None:
        """Empty the scene caches, so that a mission holds nothing of the menus or of the missions before it."""
        if self._is_ours:
            clear_scene_caches()
            forget_language_models()
            _trim()

    def shown(self, screen: object, is_late: bool) -> None:
        """Note which screen is shown.

        A full collection takes several frames, so it waits for a change of screen.
        """
        self._frames = LETTING_GO + 1 if not self._screen else self._frames + 1 if self._screen == id(screen) else 1
        self._screen = id(screen)
        if self._is_ours and self._frames == LETTING_GO:
            gc.collect()
            _trim()
        elif self._is_ours and not is_late and time.monotonic() > self._trimmed + TRIM_EVERY:
            self._trimmed = time.monotonic()
            _trim()
        elif self._is_ours and not is_late and gc.get_count()[0] > YOUNG:
            gc.collect(1)
