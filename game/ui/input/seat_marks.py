"""How a seat and its pointer look. Each has a shape as well as a colour."""

from pygame import Vector2 as V
from pygame.typing import Point

from game.ui.render.canvas import Canvas
from game.ui.render.shapes import arc
from game.ui.render.theme import INK, TEXT

COLOURS = ("#FFFFFF", "#FFB000", "#56A8FF", "#FF6FB5")
MARKS: tuple[list[Point], ...] = (
    [*arc((0, 0), 1)],
    [(0, -1.25), (1.2, 0.9), (-1.2, 0.9)],
    [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    [(0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0)],
)
_ARROW = [(0, 0), (0, 27), (7, 21), (12, 31), (17, 29), (12, 19), (21, 19)]


def mark(g: Canvas, seat: int, at: Point, radius: float = 12) -> None:
    g.shape([V(corner) * radius for corner in MARKS[seat]], at, COLOURS[seat], INK)
    g.text(str(seat + 1), V(at) + (0, radius * 0.18 * (seat == 1)), max(radius * 1.1, 14), INK, "head", "center")


def pointer(g: Canvas, seat: int | None, at: V) -> None:
    g.shape(_ARROW, at, TEXT if seat is None else COLOURS[seat], INK, 2)
    if seat is not None:
        mark(g, seat, at + (32, 34))
