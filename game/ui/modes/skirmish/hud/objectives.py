"""The mission's steps, and how each stands."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.components import MISSION, Exit, Mission, Objective, Result
from game.rules.skirmish.noise import Operative
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of, kind_of
from game.rules.skirmish.objectives.steps import is_ready, open_destinations, step_before
from game.rules.skirmish.terms import Status
from game.translation import tr
from game.ui.kit.scroll import Scroll
from game.ui.render.canvas import LEADING
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact, is_lowest
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, LINE, MUTED, RED, TEXT, blend, fade

HEADING = 40
NOTE = 16
MOST_PIPS = 8
EMPTY = blend(LINE, DIM, 0.25)


class Standing(Enum):
    """From the most pressing to the least."""

    NEXT = auto()
    OPEN = auto()
    OPTIONAL = auto()
    LOCKED = auto()
    DONE = auto()
    FAILED = auto()


class Look(NamedTuple):
    icon: str
    colour: str
    ink: str


LOOKS = {
    Standing.NEXT: Look("diamond", GOLD, TEXT),
    Standing.OPEN: Look("diamond", GOLD, TEXT),
    Standing.OPTIONAL: Look("star", CYAN, TEXT),
    Standing.LOCKED: Look("lock", MUTED, MUTED),
    Standing.DONE: Look("tick", GOOD, DIM),
    Standing.FAILED: Look("cross", RED, DIM),
}
FOLDS = ((), (Standing.DONE, Standing.FAILED), tuple(Standing)[2:], tuple(Standing)[1:], tuple(Standing)[1:])
"""Which steps are set small and lose their notes, as room runs short. At the last they get only one line each."""
SMALL = 16


class Entry(NamedTuple):
    entity: int
    step: Objective
    standing: Standing
    note: str
    parts: tuple[int, int]
    """How many are done, and how many there are."""


def _next_step(world: World) -> int | None:
    """The first required step that can be worked on. One that is met by waiting or leaving comes after the rest."""
    steps = [
        (kind_of(step).is_judged_last, approach_of(step) in (Approach.WAIT, Approach.LEAVE), entity)
        for entity, step in world.all(Objective)
        if step.status is Status.OPEN and not step.optional and is_ready(world, step)
    ]
    return min(steps)[-1] if steps and not world.has(MISSION, Result) else None


def _standing(world: World, step: Objective, is_next: bool) -> Standing:
    if step.status is not Status.OPEN:
        return Standing.DONE if step.status is Status.MET else Standing.FAILED
    if not is_ready(world, step):
        return Standing.LOCKED
    return Standing.NEXT if is_next else Standing.OPTIONAL if step.optional else Standing.OPEN


def _note(world: World, step: Objective, standing: Standing) -> str:
    notes = [tr("NEXT")] * (standing is Standing.NEXT) + [tr("later")] * (standing is Standing.LOCKED)
    notes += [tr("optional")] * step.optional
    if step.paydata and world.all(Operative):
        notes.append(tr("{paydata} Paydata", paydata=step.paydata))
    if step.status is Status.OPEN:
        notes += [kind_of(step).progress(world, step)] * (standing is not Standing.LOCKED)
        if step.turn and (due := tr("turn {turn}", turn=step.turn)).lower() not in step.text.lower():
            notes.append(due)
    return " · ".join(filter(None, notes))


def entries(world: World) -> list[Entry]:
    found, first = [], _next_step(world)
    for entity, step in world.all(Objective):
        standing = _standing(world, step, entity == first)
        is_under_way = standing in (Standing.NEXT, Standing.OPEN, Standing.OPTIONAL)
        count = kind_of(step).count(world, step) if is_under_way else (0, 0)
        found.append(Entry(entity, step, standing, _note(world, step, standing), count))
    return found


def zones_of(world: World, objective: Objective) -> list[int]:
    """Where it is to be met, if that is not at its targets."""
    if objective.to:
        return list(open_destinations(world, objective))
    if approach_of(objective) in (Approach.CARRY_OUT, Approach.LEAVE):
        return [entity for entity, _ in world.all(Exit)]
    return [*objective.targets] * (approach_of(objective) is Approach.OCCUPY)


def _folded_width(entry: Entry, width: float) -> float:
    return width - 28 - 34 * (entry.parts[1] > 1)


def _small(g: Gui, size: float) -> float:
    """The size of a folded step. A compact screen has been asked for large text, and scrolls instead."""
    return size if is_compact(g) else SMALL


def _heading(g: Gui) -> float:
    """The room above the steps. The lowest screens do without the heading."""
    return 6 if is_lowest(g) else HEADING


def _height(g: Gui, entry: Entry, width: float, size: float, fold: int) -> float:
    if entry.standing in FOLDS[fold]:
        small = _small(g, size)
        lines = 1 if fold == len(FOLDS) - 1 else len(g.lines(entry.step.text, _folded_width(entry, width), small))
        return lines * small * LEADING + 4
    has_pips = entry.parts[1] > 1
    note = g.height(entry.note, width - 28, NOTE, "bold") if entry.note else 0
    return g.height(entry.step.text, width - 28, size) + note + 9 * has_pips + 7


def _pips(g: Gui, box: FRect, done: int, parts: int, colour: str) -> None:
    """A pip for each part, or one bar where they are many."""
    if parts > MOST_PIPS:
        g.fill(box, EMPTY)
        g.fill((box.topleft, (box.w * done / parts, box.h)), colour if done else EMPTY)
        return
    for k in range(parts):
        g.fill((box.x + k * box.w / parts, box.y, box.w / parts - 3, box.h), colour if k < done else EMPTY)


def _row(g: Gui, entry: Entry, row: FRect, size: float, is_folded: bool) -> None:
    (icon, colour, ink), left, width = LOOKS[entry.standing], row.x + 28, row.w - 28
    if entry.standing is Standing.NEXT:
        g.fill(row.inflate(6, -2).move(0, -1), fade(GOLD, 0.12))
    g.icon(icon, (row.x + 11, row.y + size * 0.68), 16, colour)
    if is_folded:
        count = "{}/{}".format(*entry.parts) if entry.parts[1] > 1 else ""
        g.text(count, (row.right, row.y + 12), NOTE, colour, "bold", "midright")
        if row.h < 2 * (small := _small(g, size)) * LEADING:
            g.text(entry.step.text, (left, row.y + 12), small, ink, fit=_folded_width(entry, row.w))
        else:
            g.paragraph(entry.step.text, (left, row.y + 1), _folded_width(entry, row.w), small, ink)
        return
    y = g.paragraph(entry.step.text, (left, row.y), width, size, ink)
    y = g.paragraph(entry.note, (left, y), width, NOTE, colour, "bold") if entry.note else y
    if entry.parts[1] > 1:
        _pips(g, FRect(left, y + 1, min(width, 36 * entry.parts[1]), 6), *entry.parts, colour)


def _tip(world: World, entry: Entry) -> str:
    if entry.standing is Standing.LOCKED:
        before = step_before(world, entry.step)
        last = tr("After: {step}", step=before.text) if before else tr("Not in play yet")
    else:
        last = tr("Select it to see where")
    return "\n".join(filter(None, (entry.step.text, entry.note, last)))


def rows(
    g: Gui,
    world: World,
    area: FRect,
    size: float = 19,
    find: Callable[[Objective], object] | None = None,
    fold: int = 0,
) -> float:
    y = area.y
    for entry in entries(world):
        row = FRect(area.x, y, area.w, _height(g, entry, area.w, size, fold))
        _row(g, entry, row, size, entry.standing in FOLDS[fold])
        if find:
            g.control(f"objective {entry.entity}", row, partial(find, entry.step), tip=_tip(world, entry))
        y = row.bottom
    return y


def fitted(g: Gui, world: World, width: float, most: float) -> tuple[int, float]:
    """The least folding with which every step shows in a panel no taller than `most`, and that panel's height."""
    for fold in range(len(FOLDS) - is_compact(g)):
        height = round(sum(_height(g, entry, width - 32, 19, fold) for entry in entries(world))) + _heading(g) + 6
        if height <= most:
            break
    return fold, min(height, most)


class Objectives:
    def __init__(self, find: Callable[[Objective], object]) -> None:
        self._find, self._scroll = find, Scroll("objectives")
        self._followed: object = None

    def draw(self, g: Gui, world: World, box: FRect, fold: int, foot: float) -> None:
        """Draw the panel, and leave `foot` empty at the bottom of it."""
        g.panel(box)
        g.control("objectives panel", box)
        if (top := _heading(g)) == HEADING:
            end = g.text(tr("OBJECTIVES"), (box.x + 16, box.y + 21), 15, GOLD, "head").right
            title = world.get(MISSION, Mission).title
            g.text(title, (box.right - 14, box.y + 21), 17, MUTED, anchor="midright", fit=box.right - end - 24)
        room = (box.x + 12, box.y + top, box.w - 16, box.h - top - 4 - foot)
        self._follow(g, world, box.w - 32, fold)
        self._scroll.draw(g, room, lambda area: rows(g, world, area, find=self._find, fold=fold))

    def _follow(self, g: Gui, world: World, width: float, fold: int) -> None:
        """Scroll to the next step when that changes."""
        y = 0.0
        for entry in entries(world):
            top, y = y, y + _height(g, entry, width, 19, fold)
            if entry.standing is Standing.NEXT and self._followed != (entry.entity, g.scale):
                self._followed = entry.entity, g.scale
                self._scroll.show(top, y)
