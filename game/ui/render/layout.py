"""Sizing a screen's parts. At the largest UI scale every screen has only `LEAST_ROOM` to lay them out in."""

from pygame import FRect

from game.ui.render.canvas import DESIGN, Canvas

UI_SCALES = (80, 90, 100, 110, 120)
LEAST_ROOM = DESIGN * 100 / UI_SCALES[-1]


def across(g: Canvas, usual: float, least: float) -> int:
    """A length that is `usual` on a screen of the design's width or more, and `least` on the narrowest."""
    squeeze = min(max((DESIGN.x - g.rect.w) / (DESIGN.x - LEAST_ROOM.x), 0), 1)
    return round(usual + (least - usual) * squeeze)


def columns(box: FRect, gap: float, *widths: float) -> list[FRect]:
    """Boxes of those widths, side by side in the box. The one whose width is 0 takes what the others leave."""
    rest, x, found = box.w - sum(widths) - gap * (len(widths) - 1), box.x, []
    for width in widths:
        found.append(FRect(x, box.y, width or rest, box.h))
        x = found[-1].right + gap
    return found
