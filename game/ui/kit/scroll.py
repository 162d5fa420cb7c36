"""A window on something taller than itself."""

from collections.abc import Callable

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import RectLike

from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, INK, MUTED

NOTCH = 70
BAR = 8


class Scroll:
    def __init__(self, id: str) -> None:
        self.id, self.offset, self._hidden = id, 0.0, 0.0
        self._wanted: tuple[float, float] | None = None

    def show(self, top: float, bottom: float) -> None:
        """Bring that part of the content into view, the next time that it is drawn."""
        self._wanted = top, bottom

    def draw(self, g: Gui, rect: RectLike, content: Callable[[FRect], float]) -> None:
        """Draw scrolling content.

        `content` draws from the top of the rectangle that it is given, and returns the y at which it ended.
        """
        box = FRect(rect)
        if self._wanted:
            self.offset, self._wanted = min(max(self.offset, self._wanted[1] - box.h), self._wanted[0]), None
        g.control(self.id, box, wheel=lambda notches: self.by(-notches * NOTCH), drag=lambda by: self.by(-by.y))
        with g.clipped(box.inflate(6, 0)):
            top = box.y - self.offset
            height = content(FRect(box.x, top, box.w - 2 * BAR, box.h)) - top
        self._hidden = max(height - box.h, 0)
        if self.offset > self._hidden + 1:
            # The content has shrunk, and this frame has shown what lies past its end.
            g.animate()
        self.by(0)
        if self._hidden:
            track = FRect(box.right - BAR, box.y, BAR, box.h)
            thumb = FRect(track.x, track.y + box.h * self.offset / height, BAR, box.h * box.h / height)

            def drag(by: V) -> None:
                self.by(by.y * height / box.h)

            def page() -> None:
                self.by(box.h * (0.9 if g.pointer.y > thumb.centery else -0.9))

            over = g.control(f"{self.id} bar", track.inflate(12, 0), page, drag=drag)
            g.fill(track, INK)
            g.fill(thumb, MUTED if over else DIM)

    def by(self, distance: float) -> None:
        self.offset = min(max(self.offset + distance, 0), self._hidden)
