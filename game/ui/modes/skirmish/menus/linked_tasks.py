"""The row of a stat card that shows which tasks a protocol rolls two dice for."""

from pygame import FRect

from game.rules.skirmish.constants import LINKED_TASKS
from game.rules.skirmish.terms import Protocol, Task
from game.translation import tr
from game.ui.kit.page import heading
from game.ui.modes.skirmish.drawing.looks import PROTOCOL_COLOURS, TASK_ICONS
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, INK, LINE, RAISED, TEXT

TASKS = [task for task in Task if any(task in linked for linked in LINKED_TASKS.values())]
ICONS = TASK_ICONS | {Task.DEFENCE: "warning"}
TALL = 128


def draw(g: Gui, area: FRect, protocol: Protocol) -> float:
    """Returns the y at which it ends."""
    y, step = (
        heading(g, tr("DICE ROLLED FOR EACH TASK: WITH TWO, THE BETTER COUNTS"), *area.topleft),
        (area.w + 8) / len(TASKS),
    )
    for k, task in enumerate(TASKS):
        cell, linked = FRect(area.x + k * step, y, step - 8, TALL), task in LINKED_TASKS[protocol]
        colour = PROTOCOL_COLOURS[protocol] if linked else DIM
        g.panel(cell, RAISED if linked else INK, colour if linked else LINE, 8)
        g.icon(ICONS[task], (cell.centerx, cell.y + 32), 32, colour, 2.4)
        g.text(str(task), (cell.centerx, cell.y + 70), 20, TEXT if linked else DIM, "bold", "center")
        g.text("×2" if linked else "×1", (cell.centerx, cell.y + 102), 24, colour, "head", "center")
    return y + TALL
