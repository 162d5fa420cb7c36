"""The mission's steps, and how each stands."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.components import Exit, Objective
from game.rules.skirmish.noise import Operative
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of, kind_of
from game.rules.skirmish.objectives.steps import is_ready
from game.rules.skirmish.terms import Status
from game.translation import tr
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, GOOD, MUTED, RED, TEXT

TALLEST = 230


def wording(world: World, objective: Objective) -> str:
    notes = [tr("optional")] * objective.optional
    if objective.paydata and world.all(Operative):
        notes.append(tr("{paydata} Paydata", paydata=objective.paydata))
    notes += filter(None, [kind_of(objective).progress(world, objective)])
    if objective.turn and f"turn {objective.turn}" not in objective.text.lower():
        notes.append(tr("turn {turn}", turn=objective.turn))
    return f"{objective.text} ({', '.join(notes)})" if notes else objective.text


def zones_of(world: World, objective: Objective) -> list[int]:
    """Where it is to be met, if that is not at its targets."""
    if objective.to:
        return [objective.to]
    if approach_of(objective) in (Approach.CARRY_OUT, Approach.LEAVE):
        return [entity for entity, _ in world.all(Exit)]
    return [*objective.targets] * (approach_of(objective) is Approach.OCCUPY)


def rows(
    g: Gui, world: World, area: FRect, size: float = 19, find: Callable[[Objective], object] | None = None
) -> float:
    y = area.y
    for entity, objective in world.all(Objective):
        ready = is_ready(world, objective)
        waiting = ("diamond", GOLD, TEXT) if ready else ("lock", DIM, MUTED)
        settled = {Status.MET: ("tick", GOOD, MUTED), Status.FAILED: ("cross", RED, DIM)}
        icon, colour, ink = settled.get(objective.status, waiting)
        g.icon(icon, (area.x + 9, y + size * 0.68), 16, colour)
        top, y = y, g.paragraph(wording(world, objective), (area.x + 28, y), area.w - 28, size, ink) + 3
        if find:
            tip = (
                tr("Click to find it")
                if ready
                else tr("After: {get}", get=world.get(objective.after or 0, Objective).text)
            )
            g.control(f"objective {entity}", (area.x, top, area.w, y - top), partial(find, objective), tip=tip)
    return y


def height_of(g: Gui, world: World, width: float) -> float:
    height = sum(g.height(wording(world, each), width - 68, 19) + 3 for _, each in world.all(Objective))
    return min(round(height) + 46, TALLEST)


class Objectives:
    def __init__(self, find: Callable[[Objective], object]) -> None:
        self._find, self._scroll = find, Scroll("objectives")

    def draw(self, g: Gui, world: World, box: FRect) -> None:
        g.panel(box)
        g.control("objectives panel", box)
        g.text(tr("OBJECTIVES"), (box.x + 16, box.y + 21), 15, GOLD, "head")
        room = (box.x + 16, box.y + 37, box.w - 24, box.h - 44)
        self._scroll.draw(g, room, lambda area: rows(g, world, area, find=self._find))
