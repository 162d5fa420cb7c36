"""A window on something taller than itself."""

from collections.abc import Callable

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import RectLike

from game.ui.gui import Gui
from game.ui.theme import DIM, INK, MUTED

NOTCH, BAR = 70, 8


class Scroll:
    def __init__(self, id: str) -> None:
        self.id, self.offset, self._hidden = id, 0.0, 0.0

    def draw(self, g: Gui, rect: RectLike, content: Callable[[FRect], float]) -> None:
        """`content` draws from the top of the rectangle that it is given, and returns the y at which it ended."""
        box = FRect(rect)
        g.control(self.id, box, wheel=lambda notches: self._by(-notches * NOTCH), drag=lambda by: self._by(-by.y))
        with g.clipped(box.inflate(6, 0)):
            top = box.y - self.offset
            height = content(FRect(box.x, top, box.w - 2 * BAR, box.h)) - top
        self._hidden = max(height - box.h, 0)
        self._by(0)
        if self._hidden:
            track = FRect(box.right - BAR, box.y, BAR, box.h)
            thumb = FRect(track.x, track.y + box.h * self.offset / height, BAR, box.h * box.h / height)

            def drag(by: V) -> None:
                self._by(by.y * height / box.h)

            def page() -> None:
                self._by(box.h * (0.9 if g.pointer.y > thumb.centery else -0.9))

            over = g.control(f"{self.id} bar", track.inflate(12, 0), page, drag=drag)
            g.fill(track, INK)
            g.fill(thumb, MUTED if over else DIM)

    def _by(self, distance: float) -> None:
        self.offset = min(max(self.offset + distance, 0), self._hidden)
