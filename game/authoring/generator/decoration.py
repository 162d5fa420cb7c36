"""What makes a layout look lived in and changes no rule: lamps, stains, puddles and road paint."""

import itertools
import math
from random import Random

from game.authoring.generator.draft import Box, Draft
from game.authoring.generator.props import AMBER, CYAN, DUSK, LAMP, VIOLET, props

STAINS = {
    "road": ("puddle-wide", "puddle-round", "puddle-small", "manhole", "patch", "litter"),
    "alley": ("puddle-small", "litter", "manhole", "litter"),
    "pavement": ("puddle-small", "puddle-round", "litter"),
    "concrete": ("oil", "puddle", "puddle-long", "puddle", "litter", "manhole"),
    "roof": ("puddle", "puddle-small", "cables", "patch"),
    "steel": ("cables",),
}
LAMPS = {"tiles": DUSK, "carpet": VIOLET, "marble": LAMP, "steel": CYAN, "deck": AMBER, "concrete": LAMP}
LAMP_GAP = 6
CORNERS = (
    (("patch", 0, 0), ("manhole", 0.2, 0.9), ("cone", -1.1, 0.9), ("cone", 1.1, 0.6), ("cone", 0.3, -1)),
    (("litter", 0, 0.4), ("oil", 0, 0.6), ("bags", -0.7, -0.5), ("bags", 0.5, -0.2)),
    (("puddle-small", 0, 0.9), ("cables", 0, 0), ("floodlight", 0, -0.4), ("cone", 1.1, 0.2)),
    (("hazard-strip", 0, 0.6), ("bollard", -1.1, 0), ("bollard", 0, 0), ("bollard", 1.1, 0), ("litter", 0, -0.6)),
)
"""Roadworks, rubbish, a work lamp and bollards: each prop with its offset. None is terrain."""
CORNER_SIZE = 2.8
CORNER_GAP = 2.2


def decorate(draft: Draft, chance: Random) -> None:
    table = draft.table
    flats = [Box.around(item.at, *props()[item.prop].size) for item in draft.items if item.prop]
    for _ in range(int(table.w * table.h / 9)):
        at = table.at(chance.random(), chance.random())
        floor = draft.floors[int(at[0]), int(at[1])]
        if floor in STAINS:
            stain = chance.choice(STAINS[floor])
            box = Box.around(at, *props()[stain].size)
            if all(draft.floors.get(cell) == floor for cell in box.cells()) and not any(map(box.overlaps, flats)):
                draft.put(stain, at)
                flats.append(box.grown(1.5))
    lit = [item.at for item in draft.items if item.kind == "light"]
    for (x, y), floor in draft.floors.items():
        is_open = x % 2 == y % 2 == 1 and draft.is_clear(Box(x - 1, y - 1, 2, 2))
        if is_open and all(math.dist((x, y), other) > LAMP_GAP for other in lit):
            draft.light((x, y), LAMPS.get(floor, DUSK), 3.6)
            lit.append((x, y))


def fill_corners(draft: Draft, chance: Random) -> None:
    """Scatter small props over bare pavement. It comes last, so that no rules object moves or is renumbered."""
    spots = [(x + 0.5, y + 0.5) for (x, y), floor in draft.floors.items() if floor == "pavement"]
    corners = itertools.cycle(chance.sample(CORNERS, len(CORNERS)))
    busy = [Box.around(item.at, 2, 2) for item in draft.items if item.kind not in ("", "light")]
    for x, y in chance.sample(spots, len(spots)):
        box = Box.around((x, y), CORNER_SIZE, CORNER_SIZE)
        paved = all(draft.floors.get(cell) == "pavement" for cell in box.cells())
        if paved and draft.is_clear(box, 0.5) and not any(map(box.overlaps, busy)):
            for prop, dx, dy in next(corners):
                draft.put(prop, (x + dx, y + dy))
            busy.append(box.grown(CORNER_GAP))


def road(draft: Draft, box: Box) -> None:
    """Lay asphalt between kerbs, with a broken line down it. The line stops where another road has been laid."""
    level, crossed = box.w > box.h, {cell for cell in box.cells() if draft.floors.get(cell) == "road"}
    for step in range(2, int(max(box.w, box.h)), 4):
        at = (box.x + step, box.middle[1]) if level else (box.middle[0], box.y + step)
        if not crossed & set(Box.around(at, 4, 4).cells()):
            draft.put("lane-line", at, turned=0 if level else 90)
    draft.pave("road", box)


def junction(draft: Draft, at: tuple[float, float], width: float) -> None:
    """Paint a junction: box markings, and a crossing on each arm."""
    area = Box.around(at, width + 4, width + 4)
    draft.items = [
        item for item in draft.items if item.prop != "lane-line" or not area.overlaps(Box(*item.at, 0, 0))
    ]
    draft.put("box-junction", at)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        x, y = at[0] + dx * (width / 2 + 1), at[1] + dy * (width / 2 + 1)
        if draft.floors.get((int(x), int(y))) == "road":
            draft.put("crossing", (x, y), turned=90 * abs(dy))
