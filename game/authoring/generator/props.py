"""The shipped tilesets by name: each prop's footprint and light, and each floor's tiles."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from game.paths import data_root

PPI = 64
CYAN = "35e0ff"
PINK = "ff4fa3"
GREEN = "4dffa6"
VIOLET = "a77bff"
AMBER = "ffb23e"
RED = "ff4538"
ORANGE = "ff9040"
LAMP = "b8b09c"
DUSK = "8a88a0"


class Prop(NamedTuple):
    """A prop of a shipped tileset.

    Sizes are inches. `anchor` is from the middle of the footprint to the point by which Tiled places it.
    """

    tileset: str
    id: int
    kind: str
    flat: bool
    picture: tuple[float, float]
    size: tuple[float, float]
    anchor: tuple[float, float]


class Floor(NamedTuple):
    """A floor's tiles.

    `edge` is the first of the twelve tiles that are laid on it where it meets `against`, or any other floor.
    """

    tileset: str
    first: int
    columns: int = 8
    edge: int | None = None
    against: str | None = None

    def tile(self, x: int, y: int) -> int:
        return self.first + x % 8 + self.columns * (y % 8)


FLOORS = {
    "road": Floor("ground", 0, 16, edge=128, against="pavement"),
    "alley": Floor("ground", 0, 16),
    "pavement": Floor("ground", 8, 16),
    "tiles": Floor("lab-ground", 0),
    "carpet": Floor("lab-ground", 64),
    "marble": Floor("lab-ground", 128),
    "steel": Floor("lab-ground", 192),
    "concrete": Floor("docks-ground", 0),
    "deck": Floor("docks-ground", 64),
    "roof": Floor("docks-ground", 128),
    "water": Floor("docks-ground", 192, edge=320),
    "drop": Floor("docks-ground", 256, edge=336),
}
CHASMS = ("water", "drop")
GLOWS = {
    "hotel": (PINK, VIOLET), "bar": (PINK, AMBER), "clinic": (CYAN, AMBER), "pharmacy": (GREEN,),
    "arcade": (CYAN, VIOLET), "teahouse": (AMBER,), "market": (GREEN, PINK), "stall": (ORANGE,),
    "vending-pink": (PINK,), "vending-cyan": (CYAN,), "gate": (GREEN,), "wall-4-logo": (CYAN,),
    "wall-4-biolab": (GREEN,), "wall-4-secure": (PINK,), "wall-4-screens": (VIOLET,), "tank-green": (GREEN,),
    "tank-violet": (VIOLET,), "holo-table": (CYAN,), "reception": (CYAN,), "lift": (AMBER,), "racks-ew": (CYAN,),
    "floodlight": (LAMP,), "shed-wide": (AMBER,), "shed": (CYAN,), "booth": (AMBER,), "stairhead": (ORANGE,),
    "billboard-pink": (PINK,), "billboard-amber": (AMBER,), "skylight": (CYAN,), "generator": (AMBER,),
    "server-core": (CYAN,), "console-blue": (CYAN,), "console-amber": (AMBER,), "kiosk": (CYAN,),
    "crane-foot": (ORANGE,), "warehouse": (DUSK,), "substation": (DUSK,),
}  # fmt: skip
"""The lights that a prop throws on the ground before it, from west to east."""


def tileset_file(name: str) -> Path:
    return data_root() / "maps" / "tilesets" / f"{name}.tsx"


@cache
def props() -> dict[str, Prop]:
    """Every shipped prop, by the name of its picture. Where two tilesets share one, the earlier wins."""
    found: dict[str, Prop] = {}
    for tileset in ("street", "decals", "lab", "docks", "devices"):
        root = ElementTree.parse(tileset_file(tileset)).getroot()
        for tile in root.findall("tile"):
            image = tile.findall("image")[0].attrib
            w, h = int(image["width"]) / PPI, int(image["height"]) / PPI
            corners = [pair.split(",") for shape in tile.iter("polygon") for pair in shape.attrib["points"].split()]
            xs, ys = ([float(pair[axis]) / PPI for pair in corners] or [0, end] for axis, end in enumerate((w, h)))
            x, y = (w / 2, h / 2) if root.get("objectalignment") == "center" else (0, h)
            anchor = x - (min(xs) + max(xs)) / 2, y - (min(ys) + max(ys)) / 2
            flat = any(each.get("name") == "lies" for each in tile.iter("property"))
            size = max(xs) - min(xs), max(ys) - min(ys)
            prop = Prop(tileset, int(tile.attrib["id"]), tile.get("type", ""), flat, (w, h), size, anchor)
            found.setdefault(Path(image["source"]).stem, prop)
    return found
