"""A window on something taller than itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import RectLike

from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, INK, MUTED

NOTCH = 70
BAR = 8


class Scroll:
    _drawing: ClassVar[list["Scroll"]] = []
    """Those whose content is being drawn, from the outermost in."""

    def __init__(self, id: str) -> None:
        self.id, self.offset, self._hidden = id, 0.0, 0.0
        self._wanted: tuple[float, float] | None = None
        self._outer: Scroll | None = None

    def show(self, top: float, bottom: float) -> None:
        """Bring that part of the content into view, the next time that it is drawn."""
        self._wanted = top, bottom

    def draw(self, g: Gui, rect: RectLike, content: Callable[[FRect], float]) -> None:
        """Draw scrolling content.

        `content` draws from the top of the rectangle that it is given, and returns the y at which it ended.
        """
        box = FRect(rect)
        with self._window(g, box) as area:
            height = content(area) - area.y
        self._draw_bar(g, box, height)

    @contextmanager
    def at_least(self, g: Gui, rect: RectLike, height: float) -> Iterator[FRect]:
        """Give content of a fixed height its box. It scrolls only if the rectangle is lower than that."""
        if (box := FRect(rect)).h >= height:
            yield box
            return
        with self._window(g, box) as area:
            yield FRect(area.topleft, (area.w, height))
        self._draw_bar(g, box, height)

    @contextmanager
    def _window(self, g: Gui, box: FRect) -> Iterator[FRect]:
        if self._wanted:
            self.offset, self._wanted = min(max(self.offset, self._wanted[1] - box.h), self._wanted[0]), None
        g.control(self.id, box, wheel=lambda notches: self.by(-notches * NOTCH), drag=lambda by: self.by(-by.y))
        self._outer = self._drawing[-1] if self._drawing else None
        self._drawing.append(self)
        try:
            with g.clipped(box.inflate(6, 0)):
                yield FRect(box.x, box.y - self.offset, box.w - 2 * BAR, box.h)
        finally:
            self._drawing.pop()

    def _draw_bar(self, g: Gui, box: FRect, height: float) -> None:
        self._hidden = max(height - box.h, 0)
        if self.offset > self._hidden + 1:
            # The content has shrunk, and this frame has shown what lies past its end.
            g.animate()
        self.offset = min(max(self.offset, 0), self._hidden)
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

    def by(self, distance: float) -> bool:
        """Scroll so far, and return whether this moved. What lies past an end goes to the scroll that it is in."""
        before, wanted = self.offset, self.offset + distance
        self.offset = min(max(wanted, 0), self._hidden)
        if self._outer:
            self._outer.by(wanted - self.offset)
        return self.offset != before
