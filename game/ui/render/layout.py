"""How large the screen is drawn, and sizing its parts to the room that this leaves."""

from collections.abc import Sequence

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.ui.render.canvas import DESIGN, Canvas

UI_SCALES = (80, 90, 100, 110, 120, 135, 150, 175, 200)
LEGIBLE_SCALE = 5 / 6
"""Pixels to a design unit at which the smallest text is set in a font of 12 pixels."""
LEAST_ROOM = V(960, 508)
"""Every screen must fit this many design units: the design at the largest scale, less a gamepad's legend."""
USUAL_ROOM = V(1530, 860)
"""With less room than this, a screen takes its compact form."""
SQUEEZED_WIDTH = 1600
LOWEST = 700


def usual_scale(window: Point, least: float) -> float:
    """Pixels to a design unit at a UI scale of 100%: what fits the design to the window, but `least` at least."""
    return max(min(window[0] / DESIGN.x, window[1] / DESIGN.y), least)


def largest_scale(window: Point, kept_below: float = 0) -> float:
    """The scale that leaves the least room, and so many units under it."""
    return min(window[0] / LEAST_ROOM.x, window[1] / (LEAST_ROOM.y + kept_below))


def is_narrow(g: Canvas) -> bool:
    return g.rect.w < USUAL_ROOM.x


def is_low(g: Canvas) -> bool:
    return g.rect.h < USUAL_ROOM.y


def is_lowest(g: Canvas) -> bool:
    """Whether the screen is so low that even a compact form must leave some of its parts folded away."""
    return g.rect.h < LOWEST


def is_compact(g: Canvas) -> bool:
    return is_narrow(g) or is_low(g)


def across(g: Canvas, usual: float, least: float) -> int:
    """A length that is `usual` from the design's width up, and `least` from `SQUEEZED_WIDTH` down."""
    squeeze = min(max((DESIGN.x - g.rect.w) / (DESIGN.x - SQUEEZED_WIDTH), 0), 1)
    return round(usual + (least - usual) * squeeze)


def centred(box: FRect, width: float) -> FRect:
    """The middle of the box, no wider than that."""
    return box.inflate(min(width - box.w, 0), 0)


def nearest_in(box: FRect, to: Point) -> V:
    """The point of the box that is nearest to that one."""
    return V(FRect(to, (0, 0)).clamp(box).topleft)


def columns(box: FRect, gap: float, *widths: float) -> list[FRect]:
    """Boxes of those widths, side by side in the box. The one whose width is 0 takes what the others leave."""
    rest, x, found = box.w - sum(widths) - gap * (len(widths) - 1), box.x, []
    for width in widths:
        found.append(FRect(x, box.y, width or rest, box.h))
        x = found[-1].right + gap
    return found


def grid(box: FRect, count: int, least_width: float, height: float, gap: float) -> list[FRect]:
    """So many equal boxes, row by row from the box's top, in as few rows as its width allows, and even ones."""
    rows = -(-count // max(int((box.w + gap) // (least_width + gap)), 1))
    in_a_row = -(-count // max(rows, 1))
    step = (box.w + gap) / max(in_a_row, 1)
    return [
        FRect(box.x + k % in_a_row * step, box.y + k // in_a_row * (height + gap), step - gap, height)
        for k in range(count)
    ]


def flow(box: FRect, widths: Sequence[float], height: float, gap: float) -> list[FRect]:
    """Boxes of those widths from the box's top left, in a row that wraps."""
    x, y, found = box.x, box.y, []
    for width in widths:
        if x > box.x and x + width > box.right + 0.5:
            x, y = box.x, y + height + gap
        found.append(FRect(x, y, min(width, box.w), height))
        x += width + gap
    return found


def shares(box: FRect, needs: Sequence[float], gap: float) -> list[FRect]:
    """Boxes that fill the box's width: equal ones, except that any which `needs` more has it."""
    left, count = box.w - gap * (len(needs) - 1), len(needs)
    if sum(needs) >= left:
        return columns(box, gap, *(need * left / sum(needs) for need in needs))
    for need in sorted(needs, reverse=True):
        if need > left / count:
            left, count = left - need, count - 1
    return columns(box, gap, *(max(need, left / count) for need in needs))
