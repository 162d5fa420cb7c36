"""One floor of a corporate building: a lobby and eight rooms, each furnished for its purpose."""

import itertools
from random import Random
from typing import NamedTuple

from game.authoring.generator.draft import Box, Draft
from game.authoring.generator.site import SIDE, Site, WayOut, add_entrances, grid, place, thirds
from game.translation import tr_later

FRONT = 33
DOORWAY = 3
SIGNS = ("wall-4-logo", "wall-4-biolab", "wall-4-secure", "wall-4-screens")
BUILDINGS = (
    tr_later("a Han Chou research floor"),
    tr_later("a Han Chou private clinic"),
    tr_later("a Han Chou data centre"),
)


class Room(NamedTuple):
    """A kind of room and its furniture.

    `islands` stand in the four quarters of the floor, and `trim` in its corners.
    """

    name: str
    floor: str
    islands: tuple[str, ...]
    trim: tuple[str, ...]
    marking: str


LOBBY = Room(tr_later("the lobby"), "marble", ("reception", "planter-ew", "sofa-s"), ("pot-plant",), "logo")
ROOMS = (
    Room(tr_later("the office"), "carpet", ("desk-blue", "desk-violet"), ("pot-plant",), "rug"),
    Room(tr_later("the server hall"), "steel", ("racks-ew",), ("rack",), "cables"),
    Room(tr_later("the gene lab"), "tiles", ("bench-ew",), ("tank-green",), "clean-zone"),
    Room(tr_later("the surgery"), "tiles", ("surgery",), ("tank-violet", "rack"), "spill"),
    Room(tr_later("the lounge"), "carpet", ("sofa-s", "holo-table", "sofa-n"), ("pot-plant",), "rug"),
    Room(tr_later("the store"), "concrete", ("cargo", "pallets", "barrels-blue"), ("barrels-red",), "hazard-strip"),
    Room(tr_later("the atrium"), "marble", ("pillar",), ("pot-plant",), "logo"),
    Room(tr_later("the plant room"), "steel", ("pipes-ew", "air-conditioners"), ("barrels-blue",), "clean-zone"),
)


def _partition(draft: Draft, chance: Random, start: tuple[int, int], length: int, level: bool, kind: str) -> None:
    """A wall with a doorway somewhere in its middle, which is an arch, a door or a locked door."""

    def at(along: int) -> tuple[int, int]:
        return start[0] + along * level, start[1] + along * (not level)

    width = DOORWAY if kind == "arch" else 2
    gap = (length - width) // 2 + chance.randint(-1, 1)
    for begin, end in ((0, gap), (gap + width, length)):
        if end - begin >= 4 and chance.random() < 0.5:
            if level and chance.random() < 0.6:
                draft.put(chance.choice(SIGNS), at(begin + 2))
            else:
                draft.wall(at(begin), at(begin + 4), "glass")
            begin += 4
        draft.wall(at(begin), at(end))
    if kind != "arch":
        draft.door(at(gap), at(gap + width), security=1 if kind == "locked" else None)
    (x, y), (to_x, to_y) = at(gap), at(gap + width)
    draft.lanes.append(Box(x, y - 1.6, to_x - x, 3.2) if level else Box(x - 1.6, y, 3.2, to_y - y))


def _furnish(draft: Draft, chance: Random, room: Room, box: Box) -> None:
    draft.put(room.marking, box.middle)
    quarters = [
        (box.middle[0] + dx * (box.w / 2 - 3.1), box.middle[1] + dy * 2.95) for dx in (-1, 1) for dy in (-1, 1)
    ]
    for k, at in enumerate(chance.sample(quarters, 4)):
        place(draft, room.islands[k % len(room.islands)], at, gap=1.1)
    for at in itertools.product((box.x + 1, box.x + box.w - 1), (box.y + 1.1, box.y + box.h - 1.3)):
        # A corner can be filled without cutting anything off.
        if chance.random() < 0.6:
            place(draft, chance.choice(room.trim), at, gap=0.05)


def build(chance: Random) -> Site:
    draft, xs, ys = Draft(SIDE, SIDE, "pavement"), thirds(chance, 0, SIDE), [0, 11, 22, FRONT]
    boxes, rooms = grid(xs, ys), chance.sample(ROOMS, len(ROOMS))
    rooms.insert(7, LOBBY)
    for room, box in zip(rooms, boxes, strict=True):
        draft.pave(room.floor, box)
    # Doors stand only between the side rooms, so that the way up the middle is never shut.
    doors = iter(chance.sample(("door", "locked", "arch", "arch"), 4))
    for k, box in enumerate(boxes):
        x, y, w, h = map(int, box)
        if k % 3:
            _partition(draft, chance, (x, y), h, False, "arch")
        if k < 6 or k == 7:
            _partition(draft, chance, (x, y + h), w, True, "arch" if k % 3 == 1 else next(doors))
        else:
            draft.wall((x, y + h), (x + w, y + h))
    middle, far = ({rooms[k].name: boxes[k].middle for k in row} for row in ((3, 4, 5), (0, 1, 2)))
    way_out = Box(boxes[1].middle[0] - 1.5, 0, 3, 1.3)
    access = [(0.6, 16.5), (boxes[0].middle[0], 0.6), (boxes[2].middle[0], 0.6), (SIDE - 0.6, 16.5)]
    add_entrances(
        draft, Box(xs[1], SIDE - 1.5, xs[2] - xs[1], 1.5), access, way_out, [*middle.values(), *far.values()]
    )
    for room, box in zip(rooms, boxes, strict=True):
        _furnish(draft, chance, room, box)
    for x in (xs[1] - 4, xs[2] + 4):
        draft.put("planter-ew", (x, FRONT + 1))
    lift = WayOut(tr_later("Freight lift"), tr_later("the freight lift"), way_out)
    return Site(draft, chance.choice(BUILDINGS), middle, far, lift)
