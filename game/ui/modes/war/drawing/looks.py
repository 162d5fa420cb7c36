"""How the war's things look. The baker paints them to these measures, in hex radii."""

from typing import NamedTuple

from game.rules.war.components import Tile
from game.rules.war.terms import Terrain
from game.ui.render.theme import CYAN, RED

SQUASH = 0.66
"""The board is seen from the south, so it is this much shorter from north to south."""
CELL = (-1.25, 1.25, -0.75, 1.75)
"""Left, right, bottom and top of every standing picture, about the middle of its hex."""
BAKED_RADIUS = 104
"""In pixels."""
SIDE_COLOURS = {1: CYAN, 2: RED}


class Look(NamedTuple):
    terrain: Terrain
    variants: int = 1
    light: tuple[str, ...] = ()
    """The colour that each variant casts on the ground."""


LOOKS = {
    "asphalt": Look(Terrain.OPEN),
    "paving": Look(Terrain.OPEN),
    "concrete": Look(Terrain.OPEN),
    "deck": Look(Terrain.OPEN),
    "sandbags": Look(Terrain.COVER),
    "crates": Look(Terrain.COVER),
    "planters": Look(Terrain.COVER),
    "barrels": Look(Terrain.COVER),
    "barriers": Look(Terrain.COVER),
    "block": Look(Terrain.WALL, 3, ("#FF4FA3", "#FFB23E", "#4DFFA6")),
    "tower": Look(Terrain.WALL, 1, ("#35B0FF",)),
    "containers": Look(Terrain.WALL, 2, ("#FFB23E", "#8FD0FF")),
    "silo": Look(Terrain.WALL, 1, ("#A77BFF",)),
}
"""A tile's id in the tilesets is its place here, so add at the end."""
USUAL = {Terrain.OPEN: "asphalt", Terrain.COVER: "sandbags", Terrain.WALL: "block"}
BARRICADE = "barriers"
FLOORS = {
    "asphalt": ("ground/street", (0, 0)),
    "paving": ("ground/street", (512, 0)),
    "concrete": ("ground/docks", (0, 0)),
    "deck": ("ground/docks", (0, 512)),
}
"""Each is a seamless square of the skirmish's ground."""
FLOOR_PIXELS = 512


def look_of(tile: Tile) -> str:
    """The name of a tile's picture. A tile never looks like another terrain than its own."""
    return tile.look if tile.look in LOOKS and LOOKS[tile.look].terrain is tile.terrain else USUAL[tile.terrain]
