"""The eight jobs, along the top of the screen."""

from pygame import FRect

from game.engine.world import World
from game.rules.campaign import state as s
from game.rules.campaign.story import CHAPTERS
from game.translation import tr
from game.ui.render.gui import Gui
from game.ui.render.layout import across
from game.ui.render.theme import CYAN, DIM, GOOD, LINE, MUTED, PANEL, RAISED, RED, TEXT


def draw(g: Gui, world: World, box: FRect) -> None:
    played, step, size = s.progress(world).played, box.w / len(CHAPTERS), across(g, 16, 14)
    for k, chapter in enumerate(CHAPTERS):
        cell, job = FRect(box.x + k * step, box.y, step - 6, box.h), played[k] if k < len(played) else None
        now, tint = k == len(played), DIM if job is None else GOOD if job.won else RED
        g.panel(cell, RAISED if now else PANEL, CYAN if now else LINE, 8, 2 if now else 1)
        g.text(str(k + 1), (cell.x + 12, cell.centery), 22, TEXT if now else tint, "head")
        lines = g.lines(chapter.title, cell.w - 34 - 12 * bool(job), size) if k <= len(played) else ()
        for row, line in enumerate(lines):
            at = cell.x + 30, cell.centery + 17 * (row - (len(lines) - 1) / 2)
            g.text(line, at, size, TEXT if now else MUTED)
        if job:
            g.icon("tick" if job.won else "cross", (cell.right - 11, cell.centery), 12, tint, 2.4)
        told = (
            tr(
                "{title}, for {patron}. {won}",
                title=job.offer.job.title,
                patron=job.offer.patron,
                won=chapter.won if job.won else chapter.lost,
            )
            if job
            else ""
        )
        g.control(
            f"job {k + 1}",
            cell,
            tip=f"{chapter.title}\n{told}"
            if told
            else tr("Job {number} of {chapters}", number=k + 1, chapters=len(CHAPTERS)),
        )
