"""Proof-reading a frame: text that is cut short, shrunk, too small, out of its place, or across other text."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pygame import FRect, Rect, Surface
from pygame import Vector2 as V
from pygame.typing import Point, RectLike

from game.ui.render import text
from game.ui.render.canvas import GLASS, SMALLEST_TEXT, Anchor, PadButton
from game.ui.render.gui import Act, Gui
from game.ui.render.scheduler import Priority
from game.ui.render.theme import TEXT, Face
from tools.driver import Driver

NEARLY_OPAQUE = 0xD0
SHORTEST_WORD = 2
"""Anything as short is a number on a badge, which may well straddle an edge."""


class _Line(NamedTuple):
    words: str
    box: FRect
    clip: FRect
    """What it was drawn within. A line that has been scrolled out of that is proof-read too."""
    panel: FRect | None
    is_cut: bool
    size: float
    """In design units, as it was asked for."""
    pixels: int
    """The size of its font, as it was drawn."""


class TextChecker(Gui):
    """A Gui that remembers where each line of text still shows."""

    def begin(self, surface: Surface, scale: float | None = None) -> None:
        super().begin(surface, scale)
        self._forget()

    def block(self) -> None:
        super().block()
        self._forget()

    def _forget(self) -> None:
        self._lines: list[_Line] = []
        self._panels: list[tuple[FRect, FRect]] = []
        self._lost_controls: list[str] = []
        self.scrolled_away: set[str] = set()
        """The controls that have a place, but outside the window that they scroll in."""
        self.keys_shown: list[str] = []
        self.paragraphs: dict[str, tuple[str, ...]] = {}
        """Each text that has been broken into lines, even if it is scrolled out of view."""

    def lines(self, words: str, width: float, size: float = 18, face: Face = "body") -> tuple[str, ...]:
        lines = super().lines(words, width, size, face)
        self.paragraphs[words] = (*self.paragraphs.get(words, ()), *lines)
        return lines

    def keycap(self, key: str, *arguments: Any, **options: Any) -> None:
        if key and not isinstance(key, PadButton):
            self.keys_shown.append(key)
        super().keycap(key, *arguments, **options)

    def run_tasks(self) -> None:
        """Finish all but what is only ahead of need, since a photograph can wait for the ground to be sharp."""
        for task, priority in self.scheduler.tasks:
            if priority < Priority.AHEAD:
                task.finish()
        super().run_tasks()

    def cached(self, id: str, rect: RectLike, key: object, draw: Act, **options: Any) -> None:
        """Draw every part afresh, so that its text is seen."""
        if background := options.get("background"):
            self.fill(rect, background)
        draw()

    def _clip(self) -> FRect:
        clip: Rect = self.surface.get_clip()
        return self.rect if clip == self.surface.get_rect() else FRect([side / self.scale for side in clip])

    def _is_within(self, box: FRect, clip: FRect) -> bool:
        """A box may be scrolled up or down into view, or panned any way. Any other must be on the screen."""
        if clip == self.rect:
            # A gamepad's legend lies under the screen's own room.
            return FRect((0, 0), V(self.surface.size) / self.scale).inflate(2, 2).contains(box)
        windows = (each.rect for each in self.controls if each.wheel and each.drag and not each.click)
        scrolls = any(clip.inflate(2, 2).contains(window) and clip.w - window.w < 10 for window in windows)
        return not scrolls or clip.left - 1 <= box.left <= box.right <= clip.right + 1

    def control(self, id: str, rect: RectLike, click: Act | None = None, **options: Any) -> bool:
        if click and self._clip() == self.rect and not self._is_within(FRect(rect), self.rect):
            self._lost_controls.append(id)
        if FRect(rect) and FRect(rect).clip(self._clip()).h < 1 and self._clip() != self.rect:
            self.scrolled_away.add(id)
        return super().control(id, rect, click, **options)

    def text(
        self,
        words: str,
        at: Point,
        size: float = 18,
        colour: str = TEXT,
        face: Face = "body",
        anchor: Anchor = "midleft",
        fit: float | None = None,
    ) -> FRect:
        box, clip, pixels = (
            super().text(words, at, size, colour, face, anchor, fit),
            self._clip(),
            self.pixels(size),
        )
        if fit is not None:
            pixels = text.fitted(words, face, pixels, self.pixels(SMALLEST_TEXT), self.pixels(fit))[1]
        if words.strip() and self.opacity == 1:
            # A line's box holds room for accents and descenders, into which its neighbours may reach.
            ink = box.inflate(-4, -box.h * 0.5)
            under = (panel for panel, within in reversed(self._panels) if within == clip and panel.colliderect(ink))
            self._lines.append(_Line(words, ink, clip, next(under, None), self.texts[-1] != words, size, pixels))
        return box

    def panel(self, rect: RectLike, fill: str | None = GLASS, *arguments: Any, **options: Any) -> None:
        super().panel(rect, fill, *arguments, **options)
        self._cover(rect, fill)
        if fill:
            self._panels.append((FRect(rect), self._clip()))

    def fill(self, rect: RectLike, colour: str) -> None:
        super().fill(rect, colour)
        self._cover(rect, colour)

    def _cover(self, rect: RectLike, colour: str | None) -> None:
        box, clip = FRect(rect), self._clip()
        if colour and int(colour[7:] or "FF", 16) >= NEARLY_OPAQUE and min(box.size) > 16:
            self._lines = [line for line in self._lines if not _meet(line.box, line.clip, box, clip)]

    def sizes(self) -> dict[str, float]:
        """The least size at which each line is drawn, in design units."""
        by_size = sorted(self._lines, key=lambda line: -line.pixels)
        return {line.words: line.pixels / self.scale for line in by_size}

    def shrunk(self, usual: Mapping[str, float]) -> list[str]:
        """The lines that have been made smaller to fit, and smaller than their `usual` size if they have one."""
        return [
            f"shrunk from {wanted:.0f} to {line.pixels / self.scale:.0f}: {line.words!r}"
            for line in self._lines
            if line.pixels < (wanted := min(line.size, usual.get(line.words, line.size))) * self.scale - 1
        ]

    def faults(self, least_pixels: int = 0) -> list[str]:
        lost = (f"the control {id!r} is off the screen" for id in self._lost_controls)
        return list(dict.fromkeys((*self._line_faults(least_pixels), *lost)))

    def _line_faults(self, least_pixels: int) -> Iterator[str]:
        for line in self._lines:
            if line.is_cut:
                yield f"cut short: {line.words!r}"
            if line.size < SMALLEST_TEXT or line.pixels < least_pixels:
                yield f"too small: {line.words!r}"
            if not self._is_within(line.box, line.clip):
                yield f"off the screen: {line.words!r}"
            if line.panel and len(line.words) > SHORTEST_WORD and not line.panel.inflate(2, 2).contains(line.box):
                yield f"over the edge of its panel: {line.words!r}"
        for a, b in itertools.combinations(self._lines, 2):
            if a.words != b.words and _meet(a.box, a.clip, b.box, b.clip):
                yield f"{a.words!r} lies across {b.words!r}"


def passages(ui: Driver) -> list[str]:
    """All that a player can read here, with paragraphs whole, and with the tooltip of every control."""
    g = ui.app.gui
    assert isinstance(g, TextChecker)
    lines = {line for each in g.paragraphs.values() for line in each}
    tips = (words for control in g.controls for words in (control.tip, control.why))
    return [*filter(None, dict.fromkeys((*(text for text in g.texts if text not in lines), *g.paragraphs, *tips)))]


def _meet(one: FRect, its_clip: FRect, other: FRect, other_clip: FRect) -> bool:
    """Whether two boxes overlap: anywhere if they scroll together, and otherwise where both show."""
    if not one.colliderect(other):
        return False
    return its_clip == other_clip or bool(one.clip(other).clip(its_clip).clip(other_clip))
