"""A few city blocks: an avenue, two cross streets, rows of shops and a square."""

from random import Random

from game.authoring.generator.decoration import junction, road
from game.authoring.generator.draft import Box, Draft
from game.authoring.generator.props import props
from game.authoring.generator.site import SIDE, Site, WayOut, add_entrances, place, scatter
from game.translation import tr_later

SHOPS = ("hotel", "bar", "clinic", "pharmacy", "arcade", "teahouse", "market")
BACKS = ("warehouse", "substation")
PARKED = ("car-100", "car-270", "coupe-84", "taxi-276")
PARKED_ALONG = ("car-6", "coupe-172", "taxi-340")
BARRIERS = ("barrier-0", "barrier-18", "barrier-340")
CLUTTER = ("crates-20", "crates-348", "dumpster-0", "dumpster-346", "planter", "vending-pink", "vending-cyan")
DISTRICTS = (
    tr_later("the Shunyi district"),
    tr_later("the Lantern district"),
    tr_later("the Copperside district"),
    tr_later("the Sai Wan district"),
    tr_later("the Old Signal district"),
    tr_later("the Kiln Street district"),
)


def _terrace(draft: Draft, chance: Random, front: float, kinds: tuple[str, ...]) -> None:
    """Place buildings side by side wherever they fit, with an alley after every second or third."""
    x, run = 0.0, 0.0
    while x < SIDE:
        used = [item.prop for item in draft.items]
        # No shop is seen twice on a table, and what is left over is filled with a plain building.
        for kind in (*(k for k in chance.sample(kinds, len(kinds)) if k in BACKS or k not in used), *BACKS):
            w, h = props()[kind].size
            box = Box(x, front - h, w, h)
            if draft.is_clear(box.grown(-0.05)) and all(draft.floors[cell] == "pavement" for cell in box.cells()):
                draft.put(kind, box.middle)
                x, run = x + w, run + w
                break
        else:
            x, run = x + 1, 0
        if run > 9:
            alley = Box(x, front - 5, 3, 5)
            if all(draft.floors.get(cell) == "pavement" for cell in alley.cells()):
                draft.pave("alley", alley)
                draft.put("bags", (x + 0.4, front - 0.3))
            x, run = x + 3, 0


def build(chance: Random) -> Site:
    draft = Draft(SIDE, SIDE, "pavement")
    avenue, north, south = chance.choice((9, 10, 21, 22)), chance.randint(7, 8), chance.randint(24, 25)
    for box in (Box(0, north, SIDE, 4), Box(0, south, SIDE, 4), Box(avenue, 0, 5, SIDE)):
        road(draft, box)
    for y in (north, south):
        junction(draft, (avenue + 2.5, y + 2), 4.6)
    west = avenue < SIDE / 2
    square = (avenue + 11 if west else avenue - 6, (north + 4 + south) / 2)
    draft.put("plaza-ring", square)
    middle = {tr_later("the square"): square, tr_later("the avenue"): (avenue + 2.5, square[1])}
    far = {
        tr_later("the north junction"): (avenue + 2.5, north + 2.0),
        tr_later("the cross street"): (square[0] + (4 if west else -4), north + 2),
    }
    way_out, alleys = Box(avenue + 1, 0, 3, 1.3), (avenue - 5.5, avenue + 10.5)
    access = [(0.6, north + 2), *((x, 0.6) for x in alleys), (SIDE - 0.6, north + 2)]
    add_entrances(
        draft, Box(max(avenue - 6, 0), SIDE - 1.5, 17, 1.5), access, way_out, [*middle.values(), *far.values()]
    )
    for x in alleys:
        draft.pave("alley", Box(x - 1.5, 0, 3, north))
    draft.lanes.append(plaza := Box.around(square, 10, 11))
    _terrace(draft, chance, square[1] + 2.5, SHOPS)
    _terrace(draft, chance, 5.2, SHOPS)
    draft.lanes.remove(plaza)
    _terrace(draft, chance, 33.4, BACKS)
    corners = [(square[0] + dx * 3.6, square[1] + dy * 3.4) for dx in (-1, 1) for dy in (-1, 1)]
    for at, prop in zip(chance.sample(corners, 4), ("stall", "planter", "stall", "crates-20"), strict=True):
        place(draft, prop, at)
    for y in (north, south):
        scatter(draft, chance, Box(2, y + 1, SIDE - 4, 2), PARKED, 2)
        scatter(draft, chance, Box(2, y + 0.5, SIDE - 4, 3), BARRIERS, 2)
    scatter(draft, chance, Box(avenue + 1, 3, 3, 29), PARKED_ALONG, 2)
    scatter(draft, chance, Box(avenue + 1, 3, 3, 29), BARRIERS, 1)
    scatter(draft, chance, Box(1, north + 4.5, SIDE - 2, south - north - 5), CLUTTER, 7)
    gate = WayOut(tr_later("North gate"), tr_later("the north gate"), way_out, "gate")
    return Site(draft, chance.choice(DISTRICTS), middle, far, gate)
