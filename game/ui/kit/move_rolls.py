"""A move's 2d6: its chances beforehand, its dice, and the picks that follow."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.rules.moves import STRONG, WEAK, Check, Grade
from game.translation import tr
from game.ui.kit.buttons import plate
from game.ui.kit.wording import percent
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, INK, MUTED, RED, TEXT

T = TypeVar("T")
GRADE_COLOURS = {Grade.STRONG: GOOD, Grade.WEAK: GOLD, Grade.MISS: RED}
TOTALS = {Grade.STRONG: f"{STRONG}+", Grade.WEAK: f"{WEAK}-{STRONG - 1}", Grade.MISS: f"≤{WEAK - 1}"}


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def formula(check: Check) -> str:
    return f"2d6{signed(check.modifier)}: {', '.join(map(str, check.bonuses))}"


def in_brief(chances: Mapping[Grade, Fraction]) -> str:
    return " · ".join(f"{str(grade).split()[0]} {percent(chance)}" for grade, chance in chances.items())


def chance_bar(g: Canvas, box: FRect, chances: Mapping[Grade, Fraction]) -> None:
    x = box.x
    for grade, chance in chances.items():
        if chance:
            g.fill((x, box.y, box.w * float(chance) - 2, box.h), GRADE_COLOURS[grade])
        x += box.w * float(chance)


def tumbling(g: Canvas, at: Point, faces: Sequence[int], radius: float, colour: str, rolling: float) -> None:
    """The dice side by side from `at`. `rolling` runs from 1 to 0, and only at 0 do the true faces show."""
    for k, face in enumerate(faces):
        spot = V(at) + (2.3 * radius * k, -abs(math.sin(rolling * 7 + k)) * radius * rolling)
        shown = (face + 1 + round(rolling * 9) % 5 - 1) % 6 + 1 if rolling else face
        g.die(6, spot, radius, colour, INK, shown, round(rolling * 12) * 30 * (-1) ** k)


class Picks(Generic[T]):
    """Lets the player pick `count` options.

    A click on one that is taken gives it back, unless it can be taken again.
    """

    ROW = 74

    def __init__(self, options: Mapping[T, str], count: int, repeatable: Sequence[T] = ()) -> None:
        self.options, self.count, self.repeatable = options, count, repeatable
        self.taken: list[T] = list(options) if len(options) == count == 1 else []

    @property
    def wanting(self) -> str:
        left = self.count - len(self.taken)
        return "" if not left else tr("Pick {left} more", left=left) if self.taken else tr("Pick {left}", left=left)

    def _toggle(self, option: T) -> None:
        full = len(self.taken) == self.count
        if option in self.taken and (full or option not in self.repeatable):
            self.taken = [each for each in self.taken if each != option]
        else:
            self.taken = [*self.taken[full:], option]

    def draw(self, g: Gui, area: FRect) -> float:
        for k, (option, words) in enumerate(self.options.items()):
            row, times = FRect(area.x, area.y + k * self.ROW, area.w, self.ROW - 6), self.taken.count(option)
            plate(g, row, g.control(f"option {option}", row, partial(self._toggle, option)), chosen=times > 0)
            g.panel((row.x + 14, row.centery - 15, 30, 30), CYAN if times else INK, CYAN if times else DIM, 5)
            if times and option in self.repeatable:
                g.text(f"×{times}", (row.x + 29, row.centery), 17, INK, "head", "center")
            elif times:
                g.icon("tick", (row.x + 29, row.centery), 18, INK, 3)
            g.text(str(option), (row.x + 58, row.y + 22), 21, TEXT, "head", fit=row.w - 70)
            g.text(words, (row.x + 58, row.y + 48), 18, MUTED, fit=row.w - 70)
        return area.y + len(self.options) * self.ROW
