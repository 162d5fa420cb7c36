"""The camera over the grid."""

from collections.abc import Collection

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.rules.dive.terms import Cell

LARGEST = 168


class GridCamera:
    """It moves only when something would be out of view, so that the grid seldom slides under the pointer."""

    def __init__(self) -> None:
        self.view = FRect(0, 0, 1, 1)
        self.centre, self.size, self.shake = V(), float(LARGEST), V()
        self._goal, self._goal_size, self._placed = V(), float(LARGEST), False

    @property
    def moving(self) -> bool:
        return self.centre != self._goal or self.size != self._goal_size

    def keep(self, view: FRect, cells: Collection[Cell]) -> None:
        xs, ys = zip(*cells, strict=True)
        low, high = V(min(xs), min(ys)) - (0.55, 0.55), V(max(xs), max(ys)) + (0.55, 0.55)
        size = min(LARGEST, view.w // (high.x - low.x), view.h // (high.y - low.y))
        half = V(view.size) / size / 2
        self.view, self._goal_size = view, size
        self._goal = V([min(max(self._goal[k], high[k] - half[k]), low[k] + half[k]) for k in (0, 1)])
        if not self._placed:
            self.centre, self.size, self._placed = self._goal, size, True

    def update(self, seconds: float) -> None:
        share = min(seconds * 12, 1)
        self.centre, self.size = (
            self.centre.lerp(self._goal, share),
            self.size + (self._goal_size - self.size) * share,
        )
        if self.centre.distance_to(self._goal) < 0.01 and abs(self.size - self._goal_size) < 1:
            self.centre, self.size = self._goal, self._goal_size

    def screen(self, at: Point) -> V:
        return self.view.center + (V(at) - self.centre) * self.size + self.shake

    def box(self, cell: Cell) -> FRect:
        return FRect(self.screen(cell) - V(self.size / 2), V(self.size))
