"""Choosing an agent's gear: its slots, or its drone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.modes.skirmish.squads import Fitting, Recruit
from game.modes.skirmish.tables import BAG_ITEMS, SLOT_ITEMS, SLOTS
from game.modes.skirmish.terms import HardPoint, Item
from game.play.rulebook import summary
from game.ui.app import App
from game.ui.gui import Act, Gui
from game.ui.menus.page import heading
from game.ui.skirmish.looks import icon_of
from game.ui.theme import CYAN, DIM, MUTED, TEXT
from game.ui.widgets.buttons import plate
from game.ui.widgets.dialog import Option, Picker

T = TypeVar("T")


def swapped(things: Sequence[T], index: int, new: T | None) -> tuple[T, ...]:
    return (*things[:index], *([] if new is None else [new]), *things[index + 1 :])


class GearEditor:
    def __init__(self, app: App, recruit: Recruit, edit: Callable[[Recruit], object], extra_slots: int = 0) -> None:
        self.app, self.recruit, self.edit, self.extra_slots = app, recruit, edit, extra_slots

    def draw(self, g: Gui, box: FRect) -> None:
        recruit, half = self.recruit, box.w / 2 - 6
        y = heading(g, "SLOTS", *box.topleft)

        def place(k: int, top: float) -> FRect:
            return FRect(box.x + k % 2 * (half + 12), top + k // 2 * 96, half, 88)

        if (fitting := recruit.drone) is None:
            for k in range(SLOTS + self.extra_slots):
                _slot(
                    g,
                    f"slot {k + 1}",
                    place(k, y),
                    next(iter(recruit.items[k:]), None),
                    partial(self._pick_gear, k),
                )
            return
        _slot(
            g,
            "slot 1",
            FRect(box.x, y, half if self.extra_slots else box.w, 88),
            "Drone",
            partial(self._pick_gear, 0),
        )
        if self.extra_slots:
            _slot(g, f"slot {SLOTS + 1}", place(1, y), next(iter(recruit.items), None), self._pick_spare)
        y = heading(g, "HARD POINTS", box.x, y + 100)
        for k, point in enumerate(fitting.hard_points):
            _slot(g, f"hard point {k + 1}", place(k, y), point, partial(self._pick_hard_point, fitting, k))
        y = heading(g, "IN THE BAGS" if fitting.capacity else "", box.x, y + 100)
        for k in range(fitting.capacity):
            _slot(
                g,
                f"bag {k + 1}",
                place(k, y),
                next(iter(fitting.bagged[k:]), None),
                partial(self._pick_bagged, fitting, k),
            )

    def _options(self, items: Sequence[Item], becomes: Callable[[Item | None], Recruit]) -> list[Option]:
        options = [
            Option(str(item), partial(self.edit, becomes(item)), summary(str(item)), icon_of(item))
            for item in items
        ]
        return [*options, Option("Empty", partial(self.edit, becomes(None)), "Leave it empty.", "cross")]

    def _pick_gear(self, slot: int) -> None:
        recruit = self.recruit
        options = self._options(
            SLOT_ITEMS,
            lambda item: replace(
                recruit,
                items=swapped(recruit.items, slot + len(recruit.items) * bool(recruit.drone), item),
                drone=None,
            ),
        )
        flying = replace(
            recruit,
            items=recruit.items[: self.extra_slots],
            drone=recruit.drone or Fitting((HardPoint.GUN, HardPoint.GUN)),
        )
        drone = Option(
            "Drone", partial(self.edit, flying), "A flying gun, blade or bag. It takes both slots.", "drone"
        )
        self.app.open(Picker(self.app, f"Slot {slot + 1}", [*options[:-1], drone, options[-1]]))

    def _pick_spare(self) -> None:
        """The slot that a Harness adds beside a drone."""
        options = self._options(SLOT_ITEMS, lambda item: replace(self.recruit, items=swapped((), 0, item)))
        self.app.open(Picker(self.app, f"Slot {SLOTS + 1}", options))

    def _pick_hard_point(self, fitting: Fitting, index: int) -> None:
        def fit(point: HardPoint) -> None:
            bare = Fitting(swapped(fitting.hard_points, index, point))
            self.edit(replace(self.recruit, drone=replace(bare, bagged=fitting.bagged[: bare.capacity])))

        options = [
            Option(str(point), partial(fit, point), summary(str(point)), icon_of(point)) for point in HardPoint
        ]
        self.app.open(Picker(self.app, f"Hard point {index + 1}", options))

    def _pick_bagged(self, fitting: Fitting, index: int) -> None:
        def becomes(item: Item | None) -> Recruit:
            return replace(self.recruit, drone=replace(fitting, bagged=swapped(fitting.bagged, index, item)))

        self.app.open(Picker(self.app, "Magic Bag", self._options(BAG_ITEMS, becomes)))


def _slot(g: Gui, id: str, box: FRect, held: Item | HardPoint | str | None, click: Act) -> None:
    plate(g, box, g.control(id, box, click))
    icon = "add" if held is None else "drone" if isinstance(held, str) else icon_of(held)
    g.icon(icon, (box.x + 34, box.centery), 30, CYAN if held else DIM, 2.4)
    g.text(str(held or "Empty"), (box.x + 68, box.y + 20), 20, TEXT if held else DIM, "head")
    g.paragraph(summary(str(held)) if held else "Click to choose.", (box.x + 68, box.y + 35), box.w - 82, 17, MUTED)
