"""The only thing that knows where an inch of the table is on the screen."""

import math
from collections.abc import Sequence

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

ZOOMS = (4, 6, 8, 11, 14, 17, 20, 23, 27, 32, 38, 45, 54, 64, 76, 90, 108, 128, 152, 180, 216, 256)
"""Pixels to the inch. They are whole, so that the picture can be cut into squares that meet."""
CLOSEST = 128
USUAL = 64
GLIDE = 9


class Camera:
    def __init__(self, table: Point) -> None:
        self.table = V(table)
        self.centre = self.table / 2
        self.view, self.scale, self.ppi = FRect(0, 0, 1920, 1080), 1.0, USUAL
        self.moving, self._was_at = False, V(self.centre)
        self.shake = V()
        """Pixels of screen shake."""
        self._goal: V | None = None
        self._unframed: tuple[int, V] | None = None

    def fit(self, view: FRect, scale: float) -> None:
        """`view` is the part of the screen that no panel covers, and `scale` its pixels to a design unit."""
        if scale != self.scale:
            self.ppi = min(ZOOMS, key=lambda ppi: abs(ppi - self.ppi * scale / self.scale))
        self.view, self.scale = view, scale

    @property
    def inch(self) -> float:
        """In design units."""
        return self.ppi / self.scale

    @property
    def origin(self) -> V:
        """Where the table's top left corner is, on a whole pixel."""
        return self.to_screen((0, 0))

    def to_screen(self, inches: Point) -> V:
        (x, y), centre, shake, scale, ppi = self.view.center, self.centre, self.shake, self.scale, self.ppi
        left, top = (x * scale - centre.x * ppi + shake.x) // 1, (y * scale - centre.y * ppi + shake.y) // 1
        return V((left + inches[0] * ppi) / scale, (top + inches[1] * ppi) / scale)

    def to_table(self, at: Point) -> V:
        return (V(at) - self.origin) / self.inch

    def pan(self, by: Point) -> None:
        self._goal, self.centre = None, self._kept_in(self.centre - V(by) / self.inch)

    def zoom(self, notches: float, about: Point) -> None:
        furthest, closest = self._whole_table(), max(CLOSEST * self.scale, CLOSEST)
        levels = [ppi for ppi in ZOOMS if furthest <= ppi <= closest]
        now = min(range(len(levels)), key=lambda k: abs(levels[k] - self.ppi))
        fixed = self.to_table(about)
        self.ppi, self._unframed = levels[min(max(now + round(notches), 0), len(levels) - 1)], None
        self.pan(V(about) - self.to_screen(fixed))

    def frame(self) -> None:
        """Show the whole table, or go back to the view from before."""
        self._goal = None
        if self._unframed:
            (self.ppi, self.centre), self._unframed = self._unframed, None
        else:
            self._unframed = self.ppi, self.centre
            self.ppi, self.centre = self._whole_table(), self.table / 2

    def show(self, points: Sequence[Point], margin: float = 2.5, at_once: bool = False) -> bool:
        """Glide so that the points are in view, the last above all. Returns whether that takes any moving."""
        start = self._goal or self.centre
        goal = V(start)
        for axis in (0, 1):
            half = max(self.view.size[axis] / self.inch / 2 - margin, 0)
            for point in points:
                goal[axis] = min(max(goal[axis], point[axis] - half), point[axis] + half)
            if self.table[axis] * self.inch <= self.view.size[axis]:
                goal[axis] = self.table[axis] / 2
        self._goal = self._kept_in(goal)
        if at_once:
            self.centre = self._goal
        return self._goal.distance_to(start) > 1

    def update(self, seconds: float) -> None:
        self.moving, self._was_at = self.centre != self._was_at or self._goal is not None, V(self.centre)
        if self._goal is not None:
            self.centre = self.centre.lerp(self._goal, 1 - math.exp(-GLIDE * seconds))
            if self.centre.distance_to(self._goal) < 0.02:
                self.centre, self._goal = self._goal, None

    def _whole_table(self) -> int:
        room = min(self.view.w / (self.table.x + 0.5), self.view.h / (self.table.y + 0.5)) * self.scale
        return max((ppi for ppi in ZOOMS if ppi <= min(room, USUAL)), default=ZOOMS[0])

    def _kept_in(self, centre: V) -> V:
        """The table may be pulled a little way from the edge of the view, and no further."""
        slack = self.table / 2 + V(1.2, 1.2) - V(self.view.size) / self.inch / 2
        x, y = (
            min(max(at, middle - abs(room)), middle + abs(room))
            for at, middle, room in zip(centre, self.table / 2, slack, strict=True)
        )
        return V(x, y)
