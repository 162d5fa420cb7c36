"""Terrain brushes. One paints pavement with its kerbs; the others paint markers that the game dresses."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.authoring.maps.format import COLOURS
from game.authoring.project.xml import PIXELS, element

SHEET = "sprites/brushes.png"
BRUSHES = (
    ("Building", "wall", "corner"),
    ("Thin wall", "wall", "edge"),
    ("Hard cover", "hard_cover", "corner"),
    ("Barrier", "hard_cover", "edge"),
    ("Light cover", "light_cover", "corner"),
    ("Fence", "light_cover", "edge"),
    ("Obstruction", "obstruction", "corner"),
)
WAYS = 16
"""Of joining a tile to its neighbours: a bit for each side or corner, clockwise from the top or the top right."""
HALF = PIXELS // 2
THICKNESS = PIXELS // 4
_NEAR = HALF - THICKNESS // 2
_ARM = HALF + THICKNESS // 2
PARTS = {
    "corner": ((HALF, 0, HALF, HALF), (HALF, HALF, HALF, HALF), (0, HALF, HALF, HALF), (0, 0, HALF, HALF)),
    "edge": (
        (_NEAR, 0, THICKNESS, _ARM),
        (_NEAR, _NEAR, _ARM, THICKNESS),
        (_NEAR, _NEAR, THICKNESS, _ARM),
        (0, _NEAR, _ARM, THICKNESS),
    ),
}
KERBS = dict(
    enumerate((0b1001, 0b0011, 0b0110, 0b1100, 0b1000, 0b0001, 0b0010, 0b0100, 0b1101, 0b1011, 0b0111, 0b1110), 128)
)
"""In the ground tileset: the corners of each kerb tile that the pavement touches."""
PAVING = [row * 16 + column for row in range(8) for column in range(8, 16)]


def boxes(style: str, way: int) -> Iterator[tuple[int, int, int, int]]:
    return (box for bit, box in enumerate(PARTS[style]) if way >> bit & 1)


def _brush(tileset: Element, name: str, colour: str, style: str, ways: dict[int, int]) -> None:
    sets = tileset.find("wangsets")
    brush = element(
        "wangset", element("wangsets", tileset) if sets is None else sets, name=name, type=style, tile=max(ways)
    )
    element("wangcolor", brush, name=name, color=colour.lower(), tile=max(ways), probability=1)
    for id, way in ways.items():
        pairs = ("{},0" if style == "edge" else "0,{}" for _ in range(4))
        element(
            "wangtile", brush, tileid=id, wangid=",".join(p.format(way >> bit & 1) for bit, p in enumerate(pairs))
        )


def add_pavement(ground: Element) -> None:
    _brush(ground, "Pavement", "#8C90A2", "corner", KERBS | dict.fromkeys(PAVING, 0b1111))


def tileset() -> Element:
    size = {"tilewidth": PIXELS, "tileheight": PIXELS, "tilecount": WAYS * len(BRUSHES), "columns": WAYS}
    root = element("tileset", version="1.8", name="brushes", **size)
    element("image", root, source=f"../{SHEET}", width=WAYS * PIXELS, height=len(BRUSHES) * PIXELS)
    for row, (_, kind, style) in enumerate(BRUSHES):
        for way in range(1, WAYS):
            tile = element("tile", root, id=row * WAYS + way, type=kind)
            element("property", element("properties", tile), name="placeholder", type="bool", value=True)
            shapes = element("objectgroup", tile, draworder="index")
            for id, (x, y, width, height) in enumerate(boxes(style, way), 1):
                element("object", shapes, id=id, x=x, y=y, width=width, height=height)
    for row, (name, kind, style) in enumerate(BRUSHES):
        _brush(root, name, COLOURS[kind], style, {row * WAYS + way: way for way in range(1, WAYS)})
    return root
