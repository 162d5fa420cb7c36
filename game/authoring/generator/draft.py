"""A mission while it is generated: floors, props and rules objects, in inches from the top left corner."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.authoring.generator.props import CHASMS, GLOWS, props

XY = tuple[float, float]
RUNS = {"wall": (6, 4, 3, 2, 1), "glass": (4, 2), "fence": (4, 2)}
POST = 0.25


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, at: XY, w: float, h: float) -> "Box":
        return cls(at[0] - w / 2, at[1] - h / 2, w, h)

    @property
    def middle(self) -> XY:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> XY:
        return self.x + self.w * across, self.y + self.h * down

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.w and other.x < self.x + self.w
        return across and self.y < other.y + other.h and other.y < self.y + self.h

    def cells(self) -> Iterator[tuple[int, int]]:
        for y in range(math.floor(self.y), math.ceil(self.y + self.h)):
            yield from ((x, y) for x in range(math.floor(self.x), math.ceil(self.x + self.w)))


@dataclass(eq=False)
class Item:
    """One Tiled object: a prop, a rectangle or else a point. A property may be another item."""

    at: XY
    kind: str = ""
    name: str = ""
    prop: str = ""
    size: XY | None = None
    turned: int = 0
    properties: dict[str, object] = field(default_factory=dict)


class Draft:
    def __init__(self, width: int, height: int, floor: str) -> None:
        self.table = Box(0, 0, width, height)
        self.floors = dict.fromkeys(self.table.cells(), floor)
        self.properties: dict[str, object] = {}
        self.items: list[Item] = []
        self.taken: list[Box] = []
        """What stands on the table."""
        self.lanes: list[Box] = []
        """What must stay clear."""

    def pave(self, floor: str, box: Box) -> None:
        self.floors.update((cell, floor) for cell in box.cells() if cell in self.floors)

    def add(self, kind: str, at: XY | Box, name: str = "", /, **properties: object) -> Item:
        """A rules object. A property that is a Python keyword takes a trailing underscore."""
        corner, size = ((at.x, at.y), (at.w, at.h)) if isinstance(at, Box) else (at, None)
        values = {key.rstrip("_"): value for key, value in properties.items() if value is not None}
        self.items.append(Item(corner, kind, name, size=size, properties=values))
        return self.items[-1]

    def light(self, at: XY, colour: str, radius: float = 3) -> None:
        self.add("light", at, color=f"#ff{colour}", radius=float(radius))

    def put(self, prop: str, at: XY, name: str = "", /, turned: int = 0, **properties: object) -> Item:
        """A prop by the middle of its footprint, with its lights. Only what lies flat may be `turned`."""
        item, shape = self.add("", at, name, **properties), props()[prop]
        item.prop, item.turned = prop, turned
        (w, h), glows = shape.size, GLOWS.get(prop, ())
        if shape.kind:
            self.taken.append(Box.around(at, w, h))
        for k, colour in enumerate(glows):
            where = at[0] + w * ((k + 0.5) / len(glows) - 0.5), at[1] + (h / 2 + 0.7 if shape.kind else 0.5)
            self.light(where, colour, 4 if prop == "floodlight" else 3 if w > 2.9 else 2.2)
        return item

    def wall(self, start: tuple[int, int], end: tuple[int, int], kind: str = "wall") -> None:
        """A straight run between two posts. Glass and fences come in even lengths only."""
        (x, y), level = min(start, end), start[1] == end[1]
        left = round(math.dist(start, end))
        while length := next((run for run in RUNS[kind] if run <= left), 0):
            middle = (x + length / 2, y) if level else (x, y + length / 2)
            self.put(f"{kind}-{length}-{'ew' if level else 'ns'}", middle)
            x, y, left = x + length * level, y + length * (not level), left - length

    def door(self, start: tuple[int, int], end: tuple[int, int], name: str = "", **properties: object) -> Item:
        """Add a door that fills the gap between two posts."""
        (x, y), length = min(start, end), math.dist(start, end) - 2 * POST
        level = start[1] == end[1]
        box = Box(x + POST, y - POST, length, 2 * POST) if level else Box(x - POST, y + POST, 2 * POST, length)
        return self.add("door", box, name, **properties)

    def is_firm(self, cell: tuple[int, int]) -> bool:
        return cell in self.floors and self.floors[cell] not in CHASMS

    def is_clear(self, box: Box, gap: float = 0) -> bool:
        """Whether it is on firm ground, off every lane, and `gap` from all that stands."""
        firm = all(map(self.is_firm, box.cells()))
        return firm and not any(map(box.overlaps, self.lanes)) and not any(map(box.grown(gap).overlaps, self.taken))
