"""Open ground in nine lots: a container quay, or roofs joined by gangways."""

import itertools
from random import Random

from game.authoring.generator.draft import XY, Box, Draft
from game.authoring.generator.props import props
from game.authoring.generator.site import SIDE, Site, WayOut, add_entrances, grid, place, scatter, thirds
from game.translation import tr_later

COLOURS = ("red", "blue", "green", "short")
FREIGHT = ("pallets", "cargo", "barrels-blue", "barrels-red", "pipes-ew", "pipes-ns", "cargo")
PLANT = ("air-conditioner", "air-conditioners", "duct-ew", "duct-ns", "skylight", "solar-panels", "dish")
LANDMARKS = ("water-tower", "stairhead", "billboard-pink", "billboard-amber")
YARDS = (
    tr_later("the north-west yard"),
    tr_later("the north yard"),
    tr_later("the north-east yard"),
    tr_later("the west yard"),
    tr_later("the central yard"),
    tr_later("the east yard"),
)
ROOFS = (
    tr_later("the north-west roof"),
    tr_later("the north roof"),
    tr_later("the north-east roof"),
    tr_later("the west roof"),
    tr_later("the central roof"),
    tr_later("the east roof"),
)


def _stations(lots: list[Box], names: tuple[str, ...]) -> tuple[dict[str, XY], dict[str, XY]]:
    """The middle row of lots, and the far one."""
    named = [(name, lot.middle) for name, lot in zip(names, lots, strict=False)]
    return dict(named[3:]), dict(named[:3])


def _stack(draft: Draft, chance: Random, at: XY) -> None:
    """A container, and often a second hard against it."""
    way = chance.choice(("ew", "ew", "ns"))
    first, second = (f"container-{colour}-{way}" for colour in chance.sample(COLOURS, 2))
    if place(draft, first, at) and chance.random() < 0.6:
        own = draft.taken.pop()
        place(draft, second, (at[0] + 2 * (way == "ns"), at[1] + 2 * (way == "ew")))
        draft.taken.append(own)


def quay(chance: Random) -> Site:
    draft, west = Draft(SIDE, SIDE, "concrete"), chance.random() < 0.5

    def seaward(x: float, w: float = 0) -> float:
        return x if west else SIDE - x - w

    pier = chance.randint(13, 17)
    draft.pave("water", Box(seaward(0, 4), 0, 4, SIDE))
    draft.pave("deck", Box(seaward(4, 2), 0, 2, SIDE))
    draft.pave("deck", Box(seaward(0, 4), pier, 4, 3))
    for y in (pier - 6.5, pier + 10):
        draft.put("boat-s", (seaward(2.3), y))
    for y in range(3, SIDE, 6):
        draft.put("bollard", (seaward(4.4), y))
    xs = thirds(chance, 6, SIDE) if west else thirds(chance, 0, SIDE - 6)
    lots = grid(xs, [1, 12, 23, 33])
    middle, far = _stations(lots, YARDS)
    way_out = Box(lots[1].middle[0] - 1.5, 0, 3, 1.3)
    sides = sorted([(seaward(0.6), pier + 1.5), (seaward(SIDE - 0.6), 12)])
    access = [sides[0], (lots[0].middle[0], 0.6), (lots[2].middle[0], 0.6), sides[1]]
    add_entrances(
        draft, Box(lots[7].middle[0] - 7, SIDE - 1.5, 14, 1.5), access, way_out, [*middle.values(), *far.values()]
    )
    place(draft, "crane-foot", (seaward(7.6), pier + 6))
    place(draft, chance.choice(("shed", "shed-wide")), (seaward(SIDE - 3.5), 28))
    for x, y in itertools.product(xs[1:3], (6, 17, 27)):
        _stack(draft, chance, (x + chance.randint(-1, 0), y + chance.randint(-1, 1)))
    for lot in lots[:6]:
        draft.put(chance.choice(("bay", "bay", "oil")), lot.middle)
        _stack(draft, chance, (lot.middle[0] + chance.randint(-2, 2), lot.y + lot.h - 1))
        draft.put("floodlight", (lot.middle[0] + chance.choice((-2.4, 2.4)), lot.middle[1] - 2.2))
    scatter(draft, chance, Box(xs[0], 4, SIDE - 6, 28), ("forklift-e", "forklift-sw"), 2)
    for lot in lots:
        scatter(draft, chance, lot, FREIGHT, 2)
    gate = WayOut(tr_later("Dock gate"), tr_later("the dock gate"), way_out, "gate")
    return Site(draft, tr_later("the free port at Pier Nine"), middle, far, gate)


def roofs(chance: Random) -> Site:
    draft, xs = Draft(SIDE, SIDE, "drop"), thirds(chance, -1, SIDE + 1)
    lots = [lot.grown(-1) for lot in grid(xs, [-1, 12, 24, SIDE + 1])]
    missing = chance.choice((6, 8))
    for k, lot in enumerate(lots):
        draft.pave("drop" if k == missing else chance.choice(("roof", "roof", "concrete")), lot)
    for k, lot in enumerate(lots):
        east = Box(lot.x + lot.w, round(lot.middle[1]) + chance.randint(-3, 0), 2, 3)
        south = Box(round(lot.middle[0]) + chance.randint(-3, 0), lot.y + lot.h, 3, 2)
        for gangway, other, exists in ((east, k + 1, k % 3 < 2), (south, k + 3, k < 6)):
            if exists and missing not in (k, other):
                draft.pave("steel", gangway)
                draft.put("hazard-strip", gangway.middle, turned=90 * (gangway is east))
                draft.lanes.append(gangway.grown(0.8))
    middle, far = _stations(lots, ROOFS)
    way_out = Box(lots[1].middle[0] - 1.5, 0, 3, 1.3)
    access = [(0.6, 18), (lots[0].middle[0], 0.6), (lots[2].middle[0], 0.6), (SIDE - 0.6, 18)]
    add_entrances(
        draft,
        Box(lots[7].x + 1, SIDE - 1.5, lots[7].w - 2, 1.5),
        access,
        way_out,
        [*middle.values(), *far.values()],
    )
    draft.put("helipad", lots[chance.choice((1, 4))].middle)
    for k, lot in enumerate(lots):
        corners = chance.sample([(across, down) for across in (0, 1) for down in (0, 1)], 4)
        kinds = (LANDMARKS[(k + missing) % len(LANDMARKS)], *chance.sample(PLANT, len(PLANT)))
        for prop in kinds:
            # Each roof keeps a clear cross between its gangways, so its plant may stand by the parapet.
            w, h = props()[prop].size
            inset = Box(lot.x + w / 2 + 0.4, lot.y + h / 2 + 1.4, lot.w - w - 0.8, lot.h - h - 1.8)
            if corner := next((c for c in corners if place(draft, prop, inset.at(*c), gap=0.3)), None):
                corners.remove(corner)
        scatter(draft, chance, lot, PLANT, 2)
    line = WayOut(tr_later("Zip line"), tr_later("the zip line"), way_out)
    return Site(draft, tr_later("the roofs above Neon Row"), middle, far, line, tr_later("on {place}"))
