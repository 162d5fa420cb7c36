"""Frees memory at moments when the pause is not seen."""

import ctypes
import gc
import mmap
import platform
import sys
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.engine.caches import clear_scene_caches
from game.engine.garbage import THRESHOLDS
from game.text_files import forget_language_models

YOUNG = 1000
"""New objects after which a short frame collects them."""
LETTING_GO = 3
"""Frames after which nothing refers to a screen that has gone."""
TRIM_EVERY = 0.25
"""Seconds."""
# Free pages are kept while the game holds less than so many bytes, and so many more for each pixel of the window.
ROOM = 240_000_000
ROOM_A_PIXEL = 24
ROOM_REGAINED = 25_000_000
"""Bytes under that at which there is room again: more than the room would be used for."""
MALLOC_OPTIONS = {-1: 64 << 20, -3: 4 << 20, -8: 1}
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


def _resident_bytes() -> int:
    """How much memory the process holds, where that can be trimmed, and otherwise 0."""
    statm = Path("/proc/self/statm")
    return int(statm.read_bytes().split()[1]) * mmap.PAGESIZE if _glibc() and statm.exists() else 0


class Memory:
    def __init__(self) -> None:
        self._is_ours = False
        self._screen, self._frames, self._checked = 0, 0, 0.0
        self._tables: list[object] = []
        self.has_room = True
        """Whether memory can be spared for what may not be wanted."""

    def take_over(self) -> None:
        """Tune the collector and the allocator.

        These are settings of the whole process, so only the game itself asks for them.
        """
        self._is_ours = True
        gc.set_threshold(*THRESHOLDS)
        if glibc := _glibc():
            for option, value in MALLOC_OPTIONS.items():
                glibc.mallopt(option, value)

    def clear_scene_caches(self) -> None:
        """Empty the scene caches, so that a mission holds nothing of the menus or of the missions before it."""
        if self._is_ours:
            clear_scene_caches()
            forget_language_models()
            _trim()

    def table_set(self, table: object) -> None:
        """Empty the scene caches now, and again once that screen is closed, since they will hold all of it."""
        self._tables += [table] * self._is_ours
        self.clear_scene_caches()

    def forget_closed_tables(self, screens: Sequence[object]) -> None:
        if (still_open := [table for table in self._tables if table in screens]) != self._tables:
            self._tables = still_open
            self.clear_scene_caches()

    def shown(self, screen: object, pixels: int, is_late: bool) -> None:
        """Note which screen is shown, in a window of so many pixels.

        A full collection takes several frames, so it waits for a change of screen.
        """
        self._frames = LETTING_GO + 1 if not self._screen else self._frames + 1 if self._screen == id(screen) else 1
        self._screen = id(screen)
        if self._is_ours and self._frames == LETTING_GO:
            gc.collect()
            _trim()
        elif self._is_ours and not is_late and time.monotonic() > self._checked + TRIM_EVERY:
            self._checked = time.monotonic()
            # A page costs more to get back than to draw on, and the next zoom will want thousands.
            if _resident_bytes() > (room := ROOM + ROOM_A_PIXEL * pixels):
                _trim()
            self.has_room = _resident_bytes() <= room - (0 if self.has_room else ROOM_REGAINED)
        elif self._is_ours and not is_late and gc.get_count()[0] > YOUNG:
            gc.collect(1)
