"""The campaign's jobs, along the top of the screen."""

from pygame import FRect

from game.engine.world import World
from game.rules.campaign import state as s
from game.translation import tr
from game.ui.modes.campaign.words import chapter_title, job_told
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, GOOD, LINE, MUTED, PANEL, RAISED, RED, TEXT

LEAST_STEP = 30
TITLED = 130
"""The width from which a cell has room for its chapter's title."""


def draw(g: Gui, world: World, box: FRect) -> None:
    played, chapters = s.progress(world).played, s.story(world).chapters
    count = min(len(chapters), max(int(box.w // LEAST_STEP), 1))
    first, step = min(max(len(played) - count // 2, 0), len(chapters) - count), min(box.w / count, 240)
    for k in range(first, first + count):
        cell, job = (
            FRect(box.x + (k - first) * step, box.y, step - 5, box.h),
            played[k] if k < len(played) else None,
        )
        now, tint = k == len(played), DIM if job is None else GOOD if job.won else RED
        g.panel(cell, RAISED if now else PANEL, CYAN if now else LINE, 8, 2 if now else 1)
        left = g.text(
            str(k + 1), (cell.x + min(cell.w / 5, 10), cell.centery), 20, TEXT if now else tint, "head"
        ).right
        lines = (
            g.lines(tr(chapters[k].title), cell.right - left - 24, 15)
            if k <= len(played) and cell.w > TITLED
            else ()
        )
        for row, line in enumerate(lines if len(lines) < 3 else ()):
            g.text(line, (left + 6, cell.centery + 17 * (row - (len(lines) - 1) / 2)), 15, TEXT if now else MUTED)
        if job and cell.right - left > 16:
            g.icon("tick" if job.won else "cross", (cell.right - 10, cell.centery), 12, tint, 2.4)
        tip = (
            f"{chapter_title(world, k)}\n{job.offer.job.title}. {job_told(world, k)}"
            if job
            else tr("Job {number} of {chapters}", number=k + 1, chapters=len(chapters))
        )
        g.control(f"job {k + 1}", cell, tip=tip)
