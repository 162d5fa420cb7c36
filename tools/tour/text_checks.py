"""Proof-reading a frame: text that is cut short, is too small, runs off the screen, or lies across other text."""

import itertools
from typing import Any

from pygame import FRect, Surface
from pygame.typing import RectLike

from game.ui.render.canvas import GLASS, SMALLEST_TEXT
from game.ui.render.gui import Act, Gui
from game.ui.render.scheduler import Priority

NEARLY_OPAQUE = 0xD0


class TextChecker(Gui):
    """A Gui that remembers where each line of text still shows."""

    def begin(self, surface: Surface, scale: float | None = None) -> None:
        super().begin(surface, scale)
        self._lines: list[tuple[str, FRect, bool]] = []
        self._too_small: list[str] = []

    def block(self) -> None:
        super().block()
        self._lines = []

    def run_tasks(self) -> None:
        """Finish all but what is only ahead of need, since a photograph can wait for the ground to be sharp."""
        for task, priority in self.scheduler.tasks:
            if priority is not Priority.AHEAD:
                task.finish()
        super().run_tasks()

    def cached(self, id: str, rect: RectLike, key: object, draw: Act, **options: Any) -> None:
        """Draw every part afresh, so that its text is seen."""
        if background := options.get("background"):
            self.fill(rect, background)
        draw()

    def text(self, words: str, *arguments: Any, **options: Any) -> FRect:
        box = super().text(words, *arguments, **options)
        if words and arguments[1:] and arguments[1] < SMALLEST_TEXT:
            self._too_small.append(words)
        clip, shown = self.surface.get_clip(), self.texts[-1]
        if shown and self.opacity == 1 and clip.colliderect(self.pixel_rect(box)):
            scrolls = clip != self.surface.get_rect()
            # A line's box holds room for accents and descenders, into which its neighbours may reach.
            self._lines.append((shown if shown == words else f"{shown}\0", box.inflate(-4, -box.h * 0.5), scrolls))
        return box

    def panel(self, rect: RectLike, fill: str | None = GLASS, *arguments: Any, **options: Any) -> None:
        super().panel(rect, fill, *arguments, **options)
        self._cover(rect, fill)

    def fill(self, rect: RectLike, colour: str) -> None:
        super().fill(rect, colour)
        self._cover(rect, colour)

    def _cover(self, rect: RectLike, colour: str | None) -> None:
        if colour and int(colour[7:] or "FF", 16) >= NEARLY_OPAQUE and min(FRect(rect).size) > 16:
            self._lines = [line for line in self._lines if not line[1].colliderect(rect)]

    def faults(self) -> list[str]:
        found = [f"cut short: {words[:-1]!r}" for words, _, _ in self._lines if words.endswith("\0")]
        found += [f"too small: {words!r}" for words in self._too_small]
        fixed = [(words, box) for words, box, scrolls in self._lines if not scrolls]
        found += [f"off the screen: {words!r}" for words, box in fixed if not self.rect.contains(box)]
        pairs = itertools.combinations(fixed, 2)
        return found + [
            f"{a!r} lies across {b!r}" for (a, one), (b, two) in pairs if a != b and one.colliderect(two)
        ]
