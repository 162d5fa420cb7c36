"""Choosing an agent's gear: its slots, or its drone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.content.rulebook import summary
from game.rules.skirmish.constants import SLOTS
from game.rules.skirmish.items.catalogue import BAG_ITEMS, SLOT_ITEMS
from game.rules.skirmish.terms import HardPoint, Item
from game.rules.skirmish.units.squads import Fitting, Recruit
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import plate
from game.ui.kit.dialog import Option, Picker
from game.ui.kit.page import heading
from game.ui.modes.skirmish.drawing.looks import icon_of
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CYAN, DIM, MUTED, TEXT

T = TypeVar("T")


def swapped(things: Sequence[T], index: int, new: T | None) -> tuple[T, ...]:
    return (*things[:index], *([] if new is None else [new]), *things[index + 1 :])


def gear_in_brief(recruit: Recruit) -> str:
    return ", ".join([tr("Drone")] * bool(recruit.drone) + [str(item) for item in recruit.items]) or tr("No gear")


def _at(items: Sequence[Item], index: int) -> Item | None:
    return next(iter(items[index:]), None)


class Slot(NamedTuple):
    id: str
    held: Item | HardPoint | str | None
    click: Act

    @property
    def words(self) -> str:
        return summary(str(self.held)) if self.held else tr("Select it to choose.")

    def draw(self, g: Gui, box: FRect) -> None:
        held = self.held
        plate(g, box, g.control(self.id, box, self.click))
        icon = "add" if held is None else "drone" if isinstance(held, str) else icon_of(held)
        g.icon(icon, (box.x + 34, box.centery), 30, CYAN if held else DIM, 2.4)
        g.text(str(held or tr("Empty")), (box.x + 68, box.y + 20), 20, TEXT if held else DIM, "head")
        g.paragraph(self.words, (box.x + 68, box.y + 35), box.w - 82, 17, MUTED)


class GearEditor:
    def __init__(self, app: App, recruit: Recruit, edit: Callable[[Recruit], object], extra_slots: int = 0) -> None:
        self.app, self.recruit, self.edit, self.extra_slots = app, recruit, edit, extra_slots

    def _groups(self) -> dict[str, list[Slot]]:
        items, fitting = self.recruit.items, self.recruit.drone
        if fitting is None:
            count = SLOTS + self.extra_slots
            return {
                tr("SLOTS"): [
                    Slot(f"slot {k + 1}", _at(items, k), partial(self._pick_gear, k)) for k in range(count)
                ]
            }
        spare = [Slot(f"slot {SLOTS + 1}", _at(items, 0), self._pick_spare)] * bool(self.extra_slots)
        points = [
            Slot(f"hard point {k + 1}", point, partial(self._pick_hard_point, fitting, k))
            for k, point in enumerate(fitting.hard_points)
        ]
        bags = [
            Slot(f"bag {k + 1}", _at(fitting.bagged, k), partial(self._pick_bagged, fitting, k))
            for k in range(fitting.capacity)
        ]
        slots = [Slot("slot 1", tr("Drone"), partial(self._pick_gear, 0)), *spare]
        return {tr("SLOTS"): slots, tr("HARD POINTS"): points} | ({tr("IN THE BAGS"): bags} if bags else {})

    def _places(self, g: Gui, box: FRect) -> Iterator[tuple[str, Slot, FRect]]:
        """Each slot and its place, and the heading that goes over it if it is the first of its group."""
        y = box.y
        for title, slots in self._groups().items():
            y, width = y + 30, box.w / 2 - 6 if slots[1:] else box.w
            tall = 44 + max(44, *(round(g.height(slot.words, width - 82, 17)) for slot in slots))
            for k, slot in enumerate(slots):
                place = FRect(box.x + k % 2 * (width + 12), y + k // 2 * (tall + 8), width, tall)
                yield title * (not k), slot, place
            y = place.bottom + 12

    def height(self, g: Gui, width: float) -> float:
        return max(place.bottom for _, _, place in self._places(g, FRect(0, 0, width, 0)))

    def draw(self, g: Gui, box: FRect) -> float:
        """Returns the y at which it ends."""
        for title, slot, place in self._places(g, box):
            heading(g, title, place.x, place.y - 30)
            slot.draw(g, place)
        return place.bottom

    def _options(self, items: Sequence[Item], becomes: Callable[[Item | None], Recruit]) -> list[Option]:
        """What the slot holds now is the choice that would change nothing."""
        options = [
            Option(str(item), partial(self.edit, after), summary(str(item)), icon_of(item), after == self.recruit)
            for item, after in zip(items, map(becomes, items), strict=True)
        ]
        return [*options, Option(tr("Empty"), partial(self.edit, becomes(None)), tr("Leave it empty."), "cross")]

    def _pick_gear(self, slot: int) -> None:
        recruit = self.recruit
        # An item that takes the drone's place goes after whatever a Harness holds.
        index = slot + len(recruit.items) * bool(recruit.drone)
        options = self._options(
            SLOT_ITEMS, lambda item: replace(recruit, items=swapped(recruit.items, index, item), drone=None)
        )
        flying = replace(
            recruit,
            items=recruit.items[: self.extra_slots],
            drone=recruit.drone or Fitting((HardPoint.GUN, HardPoint.GUN)),
        )
        drone = Option(
            tr("Drone"),
            partial(self.edit, flying),
            tr("A flying gun, blade or bag. It takes both slots."),
            "drone",
            bool(recruit.drone),
        )
        self.app.open(Picker(self.app, tr("Slot {slot}", slot=slot + 1), [*options[:-1], drone, options[-1]]))

    def _pick_spare(self) -> None:
        """The slot that a Harness adds beside a drone."""
        options = self._options(SLOT_ITEMS, lambda item: replace(self.recruit, items=swapped((), 0, item)))
        self.app.open(Picker(self.app, tr("Slot {slots}", slots=SLOTS + 1), options))

    def _pick_hard_point(self, fitting: Fitting, index: int) -> None:
        def fit(point: HardPoint) -> None:
            bare = Fitting(swapped(fitting.hard_points, index, point))
            self.edit(replace(self.recruit, drone=replace(bare, bagged=fitting.bagged[: bare.capacity])))

        options = [
            Option(
                str(point),
                partial(fit, point),
                summary(str(point)),
                icon_of(point),
                point is fitting.hard_points[index],
            )
            for point in HardPoint
        ]
        self.app.open(Picker(self.app, tr("Hard point {index}", index=index + 1), options))

    def _pick_bagged(self, fitting: Fitting, index: int) -> None:
        def becomes(item: Item | None) -> Recruit:
            return replace(self.recruit, drone=replace(fitting, bagged=swapped(fitting.bagged, index, item)))

        self.app.open(Picker(self.app, tr("Magic Bag"), self._options(BAG_ITEMS, becomes)))
