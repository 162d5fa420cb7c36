"""The table at true scale, over as many pages as it needs."""

import itertools
import math

import PIL.Image
import shapely
from pygame import Rect

from game.content.work import Work, finish
from game.rules.skirmish.constants import INCH as TABLE_INCH
from game.translation import tr
from game.ui.printing.paper import BLACK, GREY, INCH, MARGIN, PALE, Printout
from game.ui.printing.pictures import Art, for_paper
from game.ui.printing.plan import TRUE_SCALE, Plan
from game.ui.printing.scenario import Scenario, letters

TOP = 0.45 * INCH
FOOT = 1.55 * INCH
"""The room above and below a page's part of the table."""
BLEED = 60
"""Thousandths of an inch that the drawing runs past the trim marks, so that a wide cut shows no white."""
TRIM_MARK = (6, 15)
PRINTED_PPI = 128


class TablePages:
    """Cuts the table into equal parts. A page's label is its row's letter and its column's number."""

    def __init__(self, out: Printout, scenario: Scenario, art: Art | None) -> None:
        """With no `art`, the table is a line drawing."""
        self._out, self._scenario, self._art, size = out, scenario, art, scenario.table.size
        self.columns = math.ceil(size.x * TRUE_SCALE / out.room - 1e-6)
        self.rows = math.ceil(size.y * TRUE_SCALE / (out.height - TOP - FOOT) - 1e-6)
        self._part = size.x / self.columns, size.y / self.rows
        self._letters = list(itertools.islice(letters(), self.rows))

    def print(self) -> Work[None]:
        self._out.bookmark(tr("Table"))
        for done, (row, column) in enumerate(itertools.product(range(self.rows), range(self.columns))):
            yield done / (self.rows * self.columns)
            self._draw_part(row, column)
            self._draw_foot(row, column)
            self._out.canvas.showPage()

    def _draw_part(self, row: int, column: int) -> None:
        out, (across, down) = self._out, self._part
        width, height = across * TRUE_SCALE, down * TRUE_SCALE
        left, top, bleed = (out.width - width) / 2, out.height - TOP, BLEED * TRUE_SCALE
        plan = Plan(out, self._scenario, left - column * width, top + row * height, TRUE_SCALE)
        window = shapely.box(column * across, row * down, (column + 1) * across, (row + 1) * down)
        window = window.buffer(BLEED, join_style="mitre")
        out.canvas.saveState()
        (frame := out.canvas.beginPath()).rect(
            left - bleed, top - height - bleed, width + 2 * bleed, height + 2 * bleed
        )
        out.canvas.clipPath(frame, stroke=0)
        if self._art:
            self._draw_art(self._art, plan, window)
        plan.table(window, on_art=self._art is not None)
        out.canvas.restoreState()
        out.pen(BLACK, 0.4)
        for (x, outward), (y, upward) in itertools.product(
            ((left, -1), (left + width, 1)), ((top, 1), (top - height, -1))
        ):
            out.canvas.line(x + outward * TRIM_MARK[0], y, x + outward * TRIM_MARK[1], y)
            out.canvas.line(x, y + upward * TRIM_MARK[0], x, y + upward * TRIM_MARK[1])

    def _draw_art(self, art: Art, plan: Plan, window: shapely.Polygon) -> None:
        pixel = TABLE_INCH / art.ppi
        left, top, right, bottom = (side / pixel for side in window.bounds)
        box = Rect(math.floor(left), math.floor(top), math.ceil(right - left) + 1, math.ceil(bottom - top) + 1)
        picture = finish(art.ground(box))
        # A printer would enlarge it in blocks.
        picture = picture.resize(
            (box.w * PRINTED_PPI // art.ppi, box.h * PRINTED_PPI // art.ppi), PIL.Image.Resampling.BICUBIC
        )
        size = box.w * pixel * TRUE_SCALE, box.h * pixel * TRUE_SCALE
        self._out.canvas.drawImage(for_paper(picture), *plan.at((box.left * pixel, box.bottom * pixel)), *size)

    def _draw_foot(self, row: int, column: int) -> None:
        out, bottom = self._out, 0.3 * INCH
        x = MARGIN + 12
        out.pen(BLACK, 0.5)
        out.canvas.rect(x, bottom, INCH, INCH)
        out.text('1"', x + INCH / 2, bottom + INCH / 2 - 6, 18, "head", align=0.5)
        x, room = x + INCH + 14, out.room - 3 * INCH
        out.text(f"{self._letters[row]}{column + 1}", x, bottom + 46, 26, "head")
        out.text(out.title, x + 66, bottom + 46, 11, "head", fit=room - 66)
        lines = (
            tr("Print at 100%, or actual size: this square must measure 1 inch, or 25.4 mm."),
            tr("Cut along the trim marks, and join the pages edge to edge, as at the right."),
            tr("Page {number}", number=out.canvas.getPageNumber()),
        )
        for k, line in enumerate(lines):
            out.text(line, x, bottom + 27 - 12 * k, 9, colour=GREY, fit=room)
        scale = INCH / max(self._scenario.table.size)
        across, down = (side * scale for side in self._part)
        left = out.width - MARGIN - 12 - across * self.columns
        for y, x in itertools.product(range(self.rows), range(self.columns)):
            out.pen(GREY, 0.3, PALE)
            corner = left + x * across, bottom + INCH - (y + 1) * down
            out.canvas.rect(*corner, across, down, fill=(y, x) == (row, column))
            if across > 9:
                out.text(
                    f"{self._letters[y]}{x + 1}", corner[0] + across / 2, corner[1] + down / 2 - 2, 6, align=0.5
                )
