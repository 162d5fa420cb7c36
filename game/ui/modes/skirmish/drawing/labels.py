"""The labels on the table. They are asked for as a frame is drawn, and placed together at its end."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from itertools import chain
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.ui.kit.placing import free_place
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.layout import nearest_in
from game.ui.render.stencils import stencil
from game.ui.render.theme import INK, TEXT, fade

OFF_THE_FIGURES = 145
"""How far a label goes so as to leave whole figures clear. Beyond that, it keeps off only their faces."""
FURTHEST = 260
"""How far a label goes at most. One that must be shown goes three times as far."""
WIDEST = 0.5
"""The share of the view's width beyond which a label takes more lines."""
ZOOMING = 7
"""Frames after a zoom for which labels stay near their places, since the wheel may turn again."""
LEADER_FROM = 14
"""A label that has been moved further than this gets a line to what it is about. A glance's always has one."""


class Rank(IntEnum):
    """The order in which labels choose their places. In a crowd the last may find none, and are left out."""

    POINTER = auto()
    GLANCE = auto()
    ODDS = auto()
    SCENERY = auto()


class _Label(NamedTuple):
    rank: Rank
    wanted: FRect
    about: V
    colour: str
    draw: Callable[[FRect], object]


@stencil
def _tag(g: Canvas, lines: tuple[str, ...], icon: str, colour: str, size: float, solid: bool) -> None:
    box, ink = FRect((0, 0), _size_of(g, lines, size, icon)), INK if solid else colour
    g.panel(box, colour if solid else fade(INK, 0.92), INK if solid else colour, 6, 1.4)
    if icon:
        g.icon(icon, (8 + size / 2, box.centery), size, ink, 2)
    left = box.right - 9 - max(g.width(words, size, "head") for words in lines)
    for k, words in enumerate(lines):
        g.text(words, (left, box.centery + (k - (len(lines) - 1) / 2) * (size + 3)), size, ink, "head")


@stencil
def _leader(g: Canvas, x: int, y: int) -> None:
    for colour, width in ((INK, 5), (TEXT, 2.5)):
        g.strokes([[(0, 0), (x, y)]], (0, 0), None, colour, width)
    g.disc((0, 0), 5, TEXT, INK, 1.5)


def tag_size(g: Canvas, words: str, size: float, icon: str = "") -> tuple[float, float]:
    width, height = g.tag_size(words, size)
    return width + (size + 5 if words else size - 2) * bool(icon), height


def _size_of(g: Canvas, lines: Sequence[str], size: float, icon: str) -> tuple[float, float]:
    width, height = max(tag_size(g, words, size, icon) for words in lines)
    return width, height + (size + 3) * (len(lines) - 1)


@scene_cache(64)
def _wrapped(
    g: Canvas, _scale: float, words: str, size: float, icon: str, widest: float
) -> tuple[tuple[str, ...], Point]:
    """A tag's lines, and its width and height."""
    lines = (words,) if g.width(words, size, "head") <= widest else g.lines(words, widest, size, "head")
    return lines, _size_of(g, lines, size, icon)


class Labels:
    """Gives each label a place where it covers no other, no face, and nothing that is to be kept clear."""

    def __init__(self) -> None:
        self._shifts: dict[object, V | None] = {}
        """How far each label was moved last frame. While things move it stays there, which saves a search."""
        self._asked: object = None
        self._boxes: list[FRect | None] = []
        self._is_best, self._inch, self._zooming = True, 0.0, 0
        self.last_rank = Rank.SCENERY
        """Labels of any later rank are not shown."""
        self.begin(FRect(), 0, (), ())

    def begin(self, view: FRect, inch: float, faces: Sequence[FRect], figures: Sequence[FRect]) -> None:
        """Begin a frame, in which an `inch` is so many design units."""
        self._zooming = ZOOMING if self._inch not in (0, inch) else max(self._zooming - 1, 0)
        self._inch = inch
        self.view, self.faces, self.figures = view, faces, figures
        self.clear: list[FRect] = []
        """Cards, pins, rolls and the spot that is being chosen."""
        self.placed: list[FRect] = []
        """The labels and badges that have been drawn."""
        self.left_out: list[Rank] = []
        self._waiting: list[_Label] = []

    def keep_clear(self, *boxes: FRect) -> None:
        self.clear += filter(None, boxes)

    def add(
        self, size: Point, at: Point, about: Point, colour: str, draw: Callable[[FRect], object], rank: Rank
    ) -> None:
        """Ask for a label with its middle `at`. It is left out if the point that it is `about` is out of view.

        If it has to move, a line of the `colour`, if there is one, leads back to that point.
        """
        if self.view.collidepoint(about) and rank <= self.last_rank:
            wanted = FRect((at[0] - size[0] / 2, at[1] - size[1] / 2), size)
            self._waiting.append(_Label(rank, wanted, V(about), colour, draw))

    def tag(
        self,
        g: Canvas,
        words: str,
        at: Point,
        colour: str = TEXT,
        size: float = 16,
        *,
        about: Point | None = None,
        icon: str = "",
        solid: bool = False,
        rank: Rank = Rank.POINTER,
        has_leader: bool = True,
    ) -> None:
        lines, extent = _wrapped(g, g.scale, words, size, icon, self.view.w * WIDEST)

        def draw(box: FRect) -> None:
            _tag(g, box.topleft, lines, icon, colour, size, solid)

        self.add(extent, at, about or at, colour if has_leader else "", draw, rank)

    def _place(self, label: _Label, shift: V | None, taken: list[FRect]) -> FRect | None:
        """The label's last place if that is still free, and otherwise the nearest."""
        wanted, within, off_figures = label.wanted, self.view.inflate(-8, -8), [*taken, *self.figures]
        if (box := wanted.clamp(within)).collidelist(off_figures) < 0:
            return box
        off_faces = [*taken, *self.faces]
        if shift is not None and (box := wanted.move(shift).clamp(within)).collidelist(off_faces) < 0:
            return box
        reach = FURTHEST * (3 if label.rank <= Rank.GLANCE else 1)
        # In a crowd this search is the long one, and mostly fails.
        best = (
            None
            if shift is not None and self._zooming
            else free_place(wanted, off_figures, within, OFF_THE_FIGURES)
        )
        return best or free_place(wanted, off_faces, within, reach)

    def _corners(self, size: Point) -> list[FRect]:
        inner, corners = self.view.inflate(-24, -24), [FRect((0, 0), size) for _ in range(4)]
        for box, corner in zip(corners, ("topright", "bottomright", "topleft", "bottomleft"), strict=True):
            setattr(box, corner, getattr(inner, corner))
        return corners

    def empty_corner(self, size: Point) -> FRect | None:
        """The place for a panel of that size in or near a corner, if there is one where it hides nothing."""
        inner, everything, corners = self.view.inflate(-24, -24), [*self.clear, *self.figures], self._corners(size)
        places = chain(
            (box for box in corners if box.collidelist(everything) < 0),
            (free_place(box, everything, inner, 150) for box in corners),
        )
        return next(filter(None, places), None)

    def corner(self, size: Point) -> FRect:
        """The place for a panel of that size: an empty corner, or else wherever it hides least."""
        inner, first = self.view.inflate(-24, -24), self._corners(size)[0]
        places = (
            free_place(first, [*self.clear, *more], inner, inner.w) for more in (self.figures, self.faces, ())
        )
        return self.empty_corner(size) or next(filter(None, places), first)

    def _lay_out(self, waiting: list[_Label]) -> None:
        taken = [*self.clear, *self.placed]
        asked = self.faces, [*taken], [label.wanted for label in waiting]
        if asked == self._asked and (self._is_best or self._zooming):
            return
        # Once everything has come to rest, each label looks afresh for the best place.
        before = {} if asked == self._asked else self._shifts
        self._asked, self._is_best, self._shifts, self._boxes = asked, not before, {}, []
        alike: dict[object, int] = {}
        for label in waiting:
            looks = label.rank, label.colour, label.wanted.size
            alike[looks] = alike.get(looks, 0) + 1
            key, is_zoom = (looks, alike[looks]), self._zooming == ZOOMING
            shift = before.get(key) if is_zoom or label.rank is not Rank.POINTER else None
            stays_out = is_zoom and key in before and shift is None and label.rank > Rank.GLANCE
            self._boxes.append(box := None if stays_out else self._place(label, shift, taken))
            self._shifts[key] = V(box.topleft) - label.wanted.topleft if box else None
            if box:
                taken.append(box)

    def draw(self, g: Gui) -> None:
        self._lay_out(waiting := sorted(self._waiting, key=lambda label: label.rank))
        found = [(label, box) for label, box in zip(waiting, self._boxes, strict=True) if box]
        self.left_out = [label.rank for label, box in zip(waiting, self._boxes, strict=True) if not box]
        self.placed += [box for _, box in found]
        if not self._is_best:
            g.animate()
        for label, box in found:
            edge = nearest_in(box, label.about)
            if label.rank is Rank.GLANCE and edge != label.about:
                _leader(g, label.about, *map(round, edge - label.about))
            elif label.colour and V(box.center).distance_to(label.wanted.center) > LEADER_FROM:
                g.line([label.about, edge], label.colour, 1.5)
        for label, box in found:
            label.draw(box)
        self._waiting = []
