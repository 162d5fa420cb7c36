"""Telling a trackpad from a wheel. A wheel zooms; two fingers pan, and a pinch zooms."""

from typing import NamedTuple

import pygame
from pygame import Vector2 as V

PAN = 36
"""Design units that a notch's worth of two fingers drags the view."""
PINCH = 28
"""Notches for a pinch across the whole trackpad."""
PAUSE = 0.5
"""Seconds after which scrolling is a new gesture."""


class Scrolled(NamedTuple):
    notches: int = 0
    pan: V | None = None


class Scrolling:
    """SDL reports both as a wheel. Only a trackpad goes sideways by a part of a notch."""

    def __init__(self) -> None:
        self._is_trackpad, self._part, self._last = False, 0.0, -PAUSE

    def _whole(self, notches: float) -> int:
        """The whole notches that these make with what was left over."""
        self._part = notches + self._part * (self._part * notches >= 0)
        whole = int(self._part)
        self._part -= whole
        return whole

    def wheel(self, event: pygame.Event, now: float, can_pan: bool) -> Scrolled:
        x, y = getattr(event, "precise_x", 0), getattr(event, "precise_y", event.y)
        if x % 1:
            self._is_trackpad = True
        elif not (x or y % 1) and now - self._last > PAUSE:
            self._is_trackpad = False
        self._last = now
        # Windows reports a pinch as the wheel with Ctrl held.
        if can_pan and (self._is_trackpad or not y) and not pygame.key.get_mods() & pygame.KMOD_CTRL:
            return Scrolled(pan=V(-x, y) * PAN)
        return Scrolled(self._whole(y))

    def pinch(self, event: pygame.Event) -> int:
        return self._whole(event.pinched * PINCH) if event.num_fingers == 2 else 0
