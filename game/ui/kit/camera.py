"""The camera of every mode: where a point of the table, board or grid is on the screen."""

import math
from collections.abc import Sequence

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point, RectLike

ZOOMS = (4, 6, 8, 11, 14, 17, 20, 23, 27, 32, 38, 45, 54, 64, 76, 90, 108, 128, 152, 180, 216, 256)
"""Pixels to a unit. They are whole, so that the picture can be cut into squares that meet."""
CLOSEST = 128
USUAL = 64
GLIDE = 9
TABLE_SLACK = 1.2
"""Units by which a table may be pulled from the edge of the view."""


class Camera:
    """Pans and zooms over a table, a board or a grid.

    A unit is an inch of a table, the radius of a hex, or a cell of a grid.
    """

    def __init__(self, extent: RectLike, *, fills_view: bool = False, closest: float = CLOSEST) -> None:
        """One that `fills_view` fits the whole extent to the view, until the player zooms in."""
        self.extent, self._fills_view, self._closest = FRect(extent), fills_view, closest
        self.centre = V(self.extent.center)
        self.view, self.scale, self.ppi = FRect(0, 0, 1920, 1080), 1.0, USUAL
        self.moving, self._was_at = False, V(self.centre)
        self.shake = V()
        """Pixels of screen shake."""
        self._goal: V | None = None
        self._goal_ppi: int | None = None
        self._unframed: tuple[int, V] | None = None
        self._is_fitted, self._is_placed = fills_view, False
        self.is_zoomed_by_hand = False

    def fit(self, view: FRect, scale: float, least_unit: float = 0) -> None:
        """Give the camera its part of the screen.

        `view` is the part of the screen that no panel covers, and `scale` its pixels to a design unit. One that
        `fills_view` opens no further out than `least_unit`, though the player may then zoom out.
        """
        if scale != self.scale:
            self.ppi = min(ZOOMS, key=lambda ppi: abs(ppi - self.ppi * scale / self.scale))
            self._goal_ppi = None
        is_resized, self.view, self.scale = (view, scale) != (self.view, self.scale), view, scale
        if is_resized and self._fills_view and not self.is_zoomed_by_hand and not self.shows_everything:
            self._is_fitted = self._furthest() >= least_unit * scale
            self.ppi = math.ceil(least_unit * scale) or self.ppi
        if self._is_fitted or (is_resized and self.shows_everything):
            self.ppi, self.centre = self._furthest(), V(self.extent.center)

    def keep_in_view(self, view: FRect, scale: float, extent: FRect) -> None:
        """Like `fit`, for an extent that grows. It glides, and no further than it must, so that little slides."""
        self.view, self.scale, self.extent, self._is_fitted = view, scale, extent, False
        ppi, goal = self._furthest(), self._goal or self.centre
        half, low, high = V(view.size) * scale / ppi / 2, extent.topleft, extent.bottomright
        goal = V([min(max(goal[k], high[k] - half[k]), low[k] + half[k]) for k in (0, 1)])
        if not self._is_placed:
            self.centre, self.ppi, self._is_placed = goal, ppi, True
        elif (goal, ppi) != (self.centre, self.ppi):
            self._goal, self._goal_ppi, self.moving = goal, ppi, True

    @property
    def unit(self) -> float:
        """The length of a unit on screen, in design units."""
        return self.ppi / self.scale

    @property
    def resting_ppi(self) -> int:
        """The zoom once any glide is over."""
        return self._goal_ppi or self.ppi

    @property
    def shows_everything(self) -> bool:
        """Whether `frame` has been asked to show everything, and the player has not zoomed since."""
        return self._unframed is not None

    @property
    def is_furthest(self) -> bool:
        return self.ppi <= self._furthest()

    def seen(self) -> FRect:
        """What is in view once any glide is over, in units."""
        size = V(self.view.size) * self.scale / self.resting_ppi
        return FRect((self._goal or self.centre) - size / 2, size)

    @property
    def origin(self) -> V:
        """Where the point (0, 0) is on screen, on a whole pixel."""
        return self.to_screen((0, 0))

    def to_screen(self, at: Point) -> V:
        (x, y), centre, shake, scale, ppi = self.view.center, self.centre, self.shake, self.scale, self.ppi
        left, top = (x * scale - centre.x * ppi + shake.x) // 1, (y * scale - centre.y * ppi + shake.y) // 1
        return V((left + at[0] * ppi) / scale, (top + at[1] * ppi) / scale)

    def to_world(self, at: Point) -> V:
        return (V(at) - self.origin) / self.unit

    def pan(self, by: Point) -> None:
        self._goal, self.centre = None, self._clamped(self.centre - V(by) / self.unit)

    def ppi_after(self, notches: float) -> int:
        """The zoom that so many notches of the wheel lead to."""
        furthest, closest = self._furthest(), max(self._closest * self.scale, self._closest)
        levels = [furthest, *(ppi for ppi in ZOOMS if furthest * 1.1 < ppi <= closest)]
        now = min(range(len(levels)), key=lambda k: abs(levels[k] - self.ppi))
        return levels[min(max(now + round(notches), 0), len(levels) - 1)]

    def zoom(self, notches: float, about: Point) -> None:
        fixed = self.to_world(about)
        self.ppi, self._unframed = self.ppi_after(notches), None
        self._is_fitted = self._fills_view and self.ppi == self._furthest()
        self._goal_ppi, self.is_zoomed_by_hand = None, True
        self.pan(V(about) - self.to_screen(fixed))

    def frame(self) -> None:
        """Show everything, or go back to the view from before."""
        self.ppi, self._goal, self._goal_ppi = self.resting_ppi, None, None
        if self._unframed:
            (self.ppi, self.centre), self._unframed = self._unframed, None
        else:
            self._unframed = self.ppi, self.centre
            self.ppi, self.centre = self._furthest(), V(self.extent.center)
        self._is_fitted = self._fills_view and self.ppi == self._furthest()

    def show(self, points: Sequence[Point], margin: float = 2.5, at_once: bool = False) -> bool:
        """Glide so that the points are in view, the last above all. Returns whether that takes any moving."""
        start = self._goal or self.centre
        goal, seen = V(start), self.seen()
        for axis in (0, 1):
            half = max(seen.size[axis] / 2 - margin, 0)
            for point in points:
                goal[axis] = min(max(goal[axis], point[axis] - half), point[axis] + half)
            if self.extent.size[axis] <= seen.size[axis]:
                goal[axis] = self.extent.center[axis]
        self._goal = self._clamped(goal)
        if at_once:
            self.centre = self._goal
        return self._goal.distance_to(start) > 1

    def hold(self, box: FRect, ppi: int, at_once: bool = False) -> None:
        """Glide to that zoom with the box in the middle, or as near the middle as the edges allow."""
        self._goal_ppi, self.moving = ppi, True
        fits = [side <= seen for side, seen in zip(self.extent.size, self.seen().size, strict=True)]
        self._goal = self._clamped(V([(self.extent if fits[k] else box).center[k] for k in (0, 1)]))
        if at_once:
            self.centre, self.ppi, self._goal_ppi = self._goal, ppi, None

    def glide(self, seconds: float) -> None:
        share = 1 - math.exp(-GLIDE * seconds)
        self.moving = self.centre != self._was_at or self._goal is not None or self._goal_ppi is not None
        self._was_at = V(self.centre)
        if self._goal is not None:
            self.centre = self.centre.lerp(self._goal, share)
            if self.centre.distance_to(self._goal) < 0.02:
                self.centre, self._goal = self._goal, None
        if self._goal_ppi is not None:
            self.ppi = self._goal_ppi - int((self._goal_ppi - self.ppi) * (1 - share))
            self._goal_ppi = None if self.ppi == self._goal_ppi else self._goal_ppi

    def _furthest(self) -> int:
        """The zoom at which everything is in view."""
        border = 0 if self._fills_view else 0.5
        room = min(self.view.w / (self.extent.w + border), self.view.h / (self.extent.h + border)) * self.scale
        if self._fills_view:
            return max(int(min(room, self._closest * self.scale)), 3)
        return max(int(min(room, USUAL)), ZOOMS[0])

    def _clamped(self, centre: V) -> V:
        spare = (V(self.extent.size) - V(self.seen().size)) / 2
        slack = [max(room, 0) if self._fills_view else abs(room + TABLE_SLACK) for room in spare]
        middle = self.extent.center
        return V([min(max(centre[k], middle[k] - slack[k]), middle[k] + slack[k]) for k in (0, 1)])
