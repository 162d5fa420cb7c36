"""Drawing in design units. `layout.py` says how many of them a window has."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface
from pygame import Vector2 as V
from pygame.typing import Point, RectLike

from game.engine.caches import scene_cache
from game.ui.render import shapes, text
from game.ui.render.icons import DIE_OUTLINES, icon_picture
from game.ui.render.sprites import resized
from game.ui.render.theme import INK, LINE, MUTED, PANEL, TEXT, Face, fade

DESIGN = V(1920, 1080)
SMALLEST_TEXT = 14
LEADING = 1.32
TIGHT = 1.12
BAND = 64
FACE_BUTTONS = {"A": "#6FD86F", "B": "#FF7A70", "X": "#6FB4FF", "Y": "#FFD84A"}
LINE_BOX = 96
PANEL_BAND = 16
"""Rows of a tall panel's middle that are kept, and drawn again and again."""
Anchor = Literal["midleft", "center", "midright"]
GLASS = fade(PANEL, 0.96)
Stroke = tuple[Surface | Callable[[Surface], object], Rect]
"""A picture or a way to paint, and the pixels that it covers."""


class PadButton(str):
    """The name of a gamepad's button, which is drawn unlike a key."""


def _pixels(length: float, scale: float) -> int:
    return max(round(length * scale), 1)


def _figure(
    outlines: Sequence[Sequence[Point]], fill: str | None, stroke: str | None, width: float, scale: float
) -> tuple[Surface, V]:
    key = tuple(tuple((round(p[0] * scale, 1), round(p[1] * scale, 1)) for p in each) for each in outlines)
    return shapes.figure(key, fill, stroke, width * scale)


# Most of a frame is text, panels and dice, so each goes from its arguments to its picture in one look-up.
@scene_cache(512)
def _line_of_text(
    words: str, face: Face, size: float, colour: str, fit: float | None, scale: float
) -> tuple[Surface, str, V]:
    height = _pixels(size, scale)
    if fit is not None:
        words, height = text.fitted(words, face, height, _pixels(SMALLEST_TEXT, scale), _pixels(fit, scale))
    picture = text.rendered(words, face, height, colour)
    return picture, words, V(picture.size) / scale


@scene_cache(128)
def _panel(
    w: float, h: float, cut: float, fill: str | None, stroke: str | None, width: float, scale: float, may_fold: bool
) -> tuple[Surface, V, int]:
    """Its picture, where that lies from its corner, and how many bands of its middle have been left out."""
    # Only its corners are drawn, and the straight parts between them are stretched.
    least = 2 * (cut + width) * scale + 8
    more = max(int(w * scale - least), 0), max(int(h * scale - least), 0)
    w, h = w - more[0] / scale, h - more[1] / scale
    corners = (cut, 0), (w, 0), (w, h - cut), (w - cut, h), (0, h), (0, cut), (cut, 0)
    small, offset = _figure([corners], fill, stroke, width, scale)
    bands = max(more[1] // PANEL_BAND - 1, 0) * may_fold
    return shapes.widened(small, (more[0], more[1] - bands * PANEL_BAND)), offset, bands


def _unfolded(picture: Surface, box: Rect, surface: Surface) -> None:
    """Draw a panel's picture as tall as the box, by repeating the band across its middle."""
    (width, height), middle = picture.size, (picture.height - PANEL_BAND) // 2
    below = box.bottom - height + middle
    bands = [((box.x, y), (0, middle, width, PANEL_BAND)) for y in range(box.y + middle, below, PANEL_BAND)]
    parts = (box.topleft, (0, 0, width, middle)), *bands, ((box.x, below), (0, middle, width, height - middle))
    surface.blits([(picture, *part) for part in parts], False)


@scene_cache(256)
def _die(sides: int, radius: float, turn: float, fill: str | None, ink: str, scale: float) -> tuple[Surface, V]:
    corners = [V(corner).rotate(turn) * radius for corner in DIE_OUTLINES[sides]]
    return _figure([[*corners, corners[0]]], fill, ink, 1.5, scale)


def moved(stamps: Sequence[Stroke], x: int, y: int) -> list[Stroke]:
    """The stamps, shifted. Only pictures can be moved: not what was `faded`, nor a `line`, `dashes` or `ring`."""
    return [(picture, box.move(x, y)) for picture, box in stamps]


def _faint(picture: Surface, corner: Point, opacity: float, surface: Surface) -> None:
    picture.set_alpha(round(opacity * 255))
    surface.blit(picture, corner)
    picture.set_alpha(255)


def _legs(legs: Sequence[tuple[V, V]], joints: Sequence[V], colour: str, thickness: int, surface: Surface) -> None:
    ink = pygame.Color(colour)
    for a, b in legs:
        pygame.draw.aaline(surface, ink, a, b, thickness)
    for joint in joints if thickness > 2 else ():
        pygame.draw.aacircle(surface, ink, joint, thickness / 2)


def _around(points: Sequence[V], margin: float) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * margin + 4, 2 * margin + 4)


def _line_strokes(paint: Callable[[Surface], object], points: Sequence[V], thickness: int) -> list[Stroke]:
    """A line's strokes. The box round a long slanting line is mostly empty, so it is given a row of small ones."""
    if len(points) > 2 or (count := int(min(map(abs, points[1] - points[0])) // LINE_BOX) + 1) == 1:
        return [(paint, _around(points, thickness))]
    marks = [points[0].lerp(points[1], k / count) for k in range(count + 1)]
    first, *rest = (_around(pair, thickness) for pair in itertools.pairwise(marks))
    return [(paint, first), *((lambda _: None, box) for box in rest)]


@scene_cache(128)
def _line(points: tuple[Point, ...], colour: str, thickness: int, scale: float) -> list[Stroke]:
    legs = list(itertools.pairwise(scaled := [V(point) * scale for point in points]))
    return _line_strokes(partial(_legs, legs, scaled[1:-1], colour, thickness), scaled, thickness) if legs else []


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.texts: list[str] = []
        """Every line written this frame."""
        self.opacity = 1.0
        self._noted: list[Stroke] | None = None
        self.begin(surface)

    def begin(self, surface: Surface, scale: float | None = None) -> None:
        self.surface = surface
        self.scale = max(scale or min(surface.width / DESIGN.x, surface.height / DESIGN.y), 0.2)
        self.rect = FRect((0, 0), V(surface.size) / self.scale)
        self.texts = []
        self.drawn: list[Rect] = []
        """The pixels that each stroke of this frame has touched."""

    def pixels(self, length: float) -> int:
        return _pixels(length, self.scale)

    def pixel_rect(self, rect: RectLike) -> Rect:
        box, scale = FRect(rect), self.scale
        left, top = round(box.x * scale), round(box.y * scale)
        return Rect(left, top, max(round(box.right * scale) - left, 1), max(round(box.bottom * scale) - top, 1))

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before, self.opacity = self.opacity, self.opacity * min(max(opacity, 0), 1)
        yield
        self.opacity = before

    @contextmanager
    def clipped(self, rect: RectLike) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixel_rect(rect)))
        yield
        self.surface.set_clip(before)

    @contextmanager
    def noting(self) -> Iterator[list[Stroke]]:
        """What is drawn meanwhile is only noted down, to `paint` later. It cannot be `clipped`."""
        before, self._noted = self._noted, []
        try:
            yield self._noted
        finally:
            self._noted = before

    def paint(self, *strokes: Stroke) -> None:
        if self._noted is not None:
            self._noted += strokes
            return
        surface, drawn = self.surface, self.drawn
        for what, box in strokes:
            if isinstance(what, Surface):
                drawn.append(surface.blit(what, box))
            else:
                what(surface)
                drawn.append(surface.get_clip().clip(box))

    def stamp(self, picture: Surface, at: Point, offset: Point = (0, 0)) -> None:
        """A picture that is already in pixels, with its corner `offset` pixels from `at`."""
        corner = round(at[0] * self.scale) + int(offset[0]), round(at[1] * self.scale) + int(offset[1])
        if self.opacity == 1 and self._noted is None:
            self.drawn.append(self.surface.blit(picture, corner))
        else:
            what = picture if self.opacity == 1 else partial(_faint, picture, corner, self.opacity)
            self.paint((what, Rect(corner, picture.size)))

    def image(self, picture: Surface, rect: RectLike) -> None:
        box = FRect(rect)
        self.stamp(resized(picture, (self.pixels(box.w), self.pixels(box.h))), box.topleft)

    def fill(self, rect: RectLike, colour: str) -> None:
        box = self.pixel_rect(rect)
        if len(colour) == len(INK) and self.opacity == 1 and self._noted is None:
            self.drawn.append(self.surface.fill(colour, box.clip(self.surface.get_rect())))
        else:
            # In bands, since a sheet as large as the screen would be kept.
            for top in range(box.top, box.bottom, BAND):
                self.stamp(shapes.sheet((box.w, min(BAND, box.bottom - top)), colour), (0, 0), (box.x, top))

    def width(self, words: str, size: float = 18, face: Face = "body") -> float:
        return text.width_of(words, face, self.pixels(size)) / self.scale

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
        """One line. With `fit`, it shrinks to that width."""
        picture, words, extent = _line_of_text(words, face, size, colour, fit, self.scale)
        box = FRect((0, 0), extent)
        setattr(box, anchor, at)
        if words:
            self.stamp(picture, box.topleft)
        self.texts.append(words)
        return box

    def lines(self, words: str, width: float, size: float = 18, face: Face = "body") -> tuple[str, ...]:
        return text.wrapped(words, face, self.pixels(size), self.pixels(width))

    def height(self, words: str, width: float, size: float = 18, face: Face = "body") -> float:
        return len(self.lines(words, width, size, face)) * size * LEADING

    def paragraph(
        self, words: str, corner: Point, width: float, size: float = 18, colour: str = TEXT, face: Face = "body"
    ) -> float:
        """Draw wrapped text. Returns the y of its lower edge."""
        y, step, clip = corner[1], size * LEADING, self.surface.get_clip()
        for line in self.lines(words, width, size, face):
            if clip.top < (y + step) * self.scale and y * self.scale < clip.bottom:
                self.text(line, (corner[0], y + step / 2), size, colour, face)
            y += step
        return y

    def wrapped(
        self,
        words: str,
        at: Point,
        width: float,
        size: float = 18,
        colour: str = TEXT,
        face: Face = "body",
        anchor: Anchor = "midleft",
        most: int = 9,
    ) -> None:
        """Like `text`, but words that are wider than `width` take up to `most` lines, above and below `at`."""
        lines = self.lines(words, width, size, face)
        if len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        for k, line in enumerate(lines):
            y = at[1] + (k - (len(lines) - 1) / 2) * size * TIGHT
            self.text(line, (at[0], y), size, colour, face, anchor, width)

    def strokes(
        self, outlines: Sequence[Sequence[Point]], at: Point, fill: str | None, stroke: str | None, width: float
    ) -> None:
        """Draw outlines about the point `at`. The picture is cached, so a moving shape should move by `at`."""
        picture, offset = _figure(outlines, fill, stroke, width, self.scale)
        self.stamp(picture, at, offset)

    def shape(
        self, points: Sequence[Point], at: Point, fill: str | None, stroke: str | None = None, width: float = 1.5
    ) -> None:
        self.strokes([[*points, points[0]]], at, fill, stroke, width)

    def line(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        """Draw a line, opaque and with no picture, for what changes with every frame."""
        places = tuple([(point[0], point[1]) for point in points])
        self.paint(*_line(places, colour, self.pixels(width * self.opacity), self.scale))

    def dashes(self, start: Point, end: Point, colour: str, width: float = 2, dash: float = 10) -> None:
        a, b = V(start) * self.scale, V(end) * self.scale
        count, thickness = min(max(round(a.distance_to(b) / self.scale / dash / 2), 1), 200), self.pixels(width)
        legs = [(a.lerp(b, k / count), a.lerp(b, (k + 0.55) / count)) for k in range(count)]
        self.paint(*_line_strokes(partial(_legs, legs, (), colour, thickness), (a, b), thickness))

    def disc(self, at: Point, radius: float, fill: str | None, stroke: str | None = None, width: float = 2) -> None:
        picture = shapes.disc(self.pixels(radius), fill, stroke, self.pixels(width))
        self.stamp(picture, at, V(picture.size) / -2)

    def ring(self, at: Point, radius: float, colour: str, width: float = 2) -> None:
        """Draw a ring, opaque and uncached, for one that grows."""
        centre, reach, thickness = V(at) * self.scale, self.pixels(radius), self.pixels(width * self.opacity)
        self.paint(
            (lambda on: pygame.draw.aacircle(on, colour, centre, reach, thickness), _around([centre], reach))
        )

    def glow(self, at: Point, radius: float, colour: str) -> None:
        picture = shapes.glow(self.pixels(radius), colour)
        self.stamp(picture, at, V(picture.size) / -2)

    def panel(
        self,
        rect: RectLike,
        fill: str | None = GLASS,
        stroke: str | None = LINE,
        cut: float = 10,
        width: float = 1.2,
    ) -> None:
        """The house shape: a rectangle with two corners cut."""
        x, y, w, h = FRect(rect)
        may_fold = self.opacity == 1 and self._noted is None
        picture, offset, bands = _panel(w, h, cut, fill, stroke, width, self.scale, may_fold and h > PANEL_BAND * 4)
        if bands:
            corner = V(round(x * self.scale), round(y * self.scale)) + offset
            box = Rect(corner, (picture.width, picture.height + bands * PANEL_BAND))
            self.paint((partial(_unfolded, picture, box), box))
        else:
            self.stamp(picture, (x, y), offset)

    def tag_size(self, words: str, size: float) -> tuple[float, float]:
        return round(self.width(words, size, "head")) + 18, size + 11

    def tag(self, words: str, at: Point, colour: str = TEXT, size: float = 16, solid: bool = False) -> FRect:
        box = FRect((0, 0), self.tag_size(words, size))
        box.center = V(at)
        self.panel(box, colour if solid else fade(INK, 0.92), INK if solid else colour, 6, 1.4)
        self.text(words, box.center, size, INK if solid else colour, "head", "center")
        return box

    def keycap_width(self, key: str) -> float:
        return max(22 if isinstance(key, PadButton) else 20, round(self.width(key, 14, "head")) + 10) * bool(key)

    def keycap(self, key: str, at: Point, colour: str = MUTED, anchor: Anchor = "midleft") -> None:
        """Draw a key, or a gamepad's button. With no name, nothing is drawn."""
        box = FRect(0, 0, self.keycap_width(key), 20)
        setattr(box, anchor, at)
        if isinstance(key, PadButton) and key in FACE_BUTTONS:
            self.disc(box.center, 11, FACE_BUTTONS[key], INK, 1)
            self.text(key, box.center, 14, INK, "head", "center")
        elif key:
            self.panel(box, None, colour, 7 if isinstance(key, PadButton) else 3, 1)
            self.text(key, box.center, 14, colour, "head", "center")

    def icon(self, name: str, at: Point, size: float, colour: str = TEXT, width: float = 2) -> None:
        picture, offset = icon_picture(name, size * self.scale, colour, width * self.scale)
        self.stamp(picture, at, offset)

    def die(
        self,
        sides: int,
        at: Point,
        radius: float,
        fill: str | None,
        ink: str = INK,
        face: int | str | None = None,
        turn: float = 0,
    ) -> None:
        """A die's silhouette, showing its size unless a face is given."""
        picture, offset = _die(sides, radius, turn, fill, ink, self.scale)
        self.stamp(picture, at, offset)
        self.text(str(sides if face is None else face), at, max(radius * 1.1, SMALLEST_TEXT), ink, "head", "center")
