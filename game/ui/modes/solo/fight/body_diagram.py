"""The body diagram: where to shoot, at what odds."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.rules.solo.combat.attacks import Attack
from game.rules.solo.terms import Part
from game.translation import tr, tr_later
from game.ui.input import button_names
from game.ui.kit.buttons import plate
from game.ui.kit.wording import percent
from game.ui.modes.solo.words import exactly, needs, working
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.shapes import arc
from game.ui.render.theme import CYAN, DIM, GOLD, INK, LINE, MUTED, RAISED, SHOT, TEXT, blend

Outline = list[tuple[float, float]]


class Region(NamedTuple):
    outlines: list[Outline]
    pointed_at: tuple[float, float]
    effect: str = ""


def _pair(right: Outline) -> list[Outline]:
    return [right, [(-x, y) for x, y in right]]


def _whole(right: Outline) -> list[Outline]:
    return [[*right, *((-x, y) for x, y in reversed(right))]]


REGIONS = {
    Part.HEAD: Region([[(x * 0.85, y) for x, y in arc((0, 32), 30)]], (12, 32)),
    Part.BODY: Region(_whole([(12, 66), (42, 76), (38, 120), (30, 160), (37, 194), (4, 204)]), (14, 126)),
    Part.ARMS: Region(
        _pair([(48, 77), (64, 88), (76, 146), (88, 206), (86, 228), (71, 226), (56, 152), (45, 120)]),
        (80, 206),
        tr_later("LR −1"),
    ),
    Part.LEGS: Region(
        _pair([(5, 210), (38, 200), (41, 274), (37, 342), (52, 360), (17, 360), (13, 280)]),
        (28, 312),
        tr_later("movement −1"),
    ),
}
HEIGHT = 368
"""What the outlines are drawn for."""


def _explained(shot: Attack) -> str:
    return tr("{working}. It hits {exactly}.", working=working(shot), exactly=exactly(shot.chance))


def draw(
    g: Gui,
    box: FRect,
    shots: Mapping[Part, Attack],
    chosen: Part | None,
    why: str,
    pick: Callable[[Part], object],
) -> None:
    top, shrink, step = V(box.x + 100, box.y), box.h / HEIGHT, box.h / len(REGIONS)
    # A compact screen has no room for the figure.
    figure = 0 if is_compact(g) else 216
    for row, (part, region) in enumerate(REGIONS.items()):
        shot, click = shots[part], partial(pick, part)
        label = FRect(box.x + figure, box.y + row * step, box.w - figure, step - (8 if figure else 4))
        zones = [f"figure {part} {k}" for k in range(len(region.outlines))]
        over = g.control(
            f"aim {part}",
            label,
            click,
            why=why,
            once=True,
            key=str(row + 1),
            tip="" if figure else _explained(shot),
        )
        over |= any(map(g.is_over, zones))
        if over and figure:
            g.text(_explained(shot), (box.x, box.bottom + 8), 19, GOLD, fit=box.w + 220)
        fill = (
            GOLD if over and not why else CYAN if part is chosen else blend(RAISED, SHOT, float(shot.chance) * 0.8)
        )
        if figure:
            for zone, full_size in zip(zones, region.outlines, strict=True):
                outline = [V(corner) * shrink for corner in full_size]
                corners = [FRect(top + corner, (1, 1)) for corner in outline]
                g.control(zone, corners[0].unionall(corners), click, why=why, once=True)
                g.shape(outline, top, fill, MUTED, 1.5)
            mark = top + V(region.pointed_at) * shrink
            g.line([mark, (label.x - 14, label.centery), label.midleft], TEXT if over else LINE, 1.5)
            g.disc(mark, 4, TEXT, INK, 1)
        plate(g, label, over, chosen=part is chosen, greyed=bool(why))
        ink = DIM if why or not shot.chance else TEXT
        g.keycap(button_names.cap(str(row + 1)), (label.x + 16, label.y + label.h * 0.31), DIM)
        g.text(str(part).upper(), (label.x + 46, label.y + label.h * 0.31), 22, ink, "head")
        g.text(
            percent(shot.chance),
            (label.right - 14, label.y + label.h * 0.33),
            32,
            GOLD if ink == TEXT else DIM,
            "head",
            "midright",
        )
        effect = ", ".join(filter(None, (tr("{levels} damage", levels=shot.levels), tr(region.effect))))
        g.text(effect, (label.x + 16, label.bottom - label.h * 0.27), 18, MUTED, fit=label.w - 110)
        g.text(needs(shot), (label.right - 14, label.bottom - label.h * 0.27), 18, MUTED, anchor="midright")
