"""The mission and the battle that a new project starts with. The mission is made of the project's own templates."""

from collections.abc import Mapping
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.authoring.project.classes import MAP_CLASS, set_properties
from game.authoring.project.tilesets import is_for_battles
from game.authoring.project.xml import PIXELS, element
from game.paths import data_root
from game.translation import tr

SIDE = 36
PROPERTIES = {
    "title": tr("The Ledger"),
    "briefing": tr("A loan shark keeps his ledger on a kiosk in the square. Copy it, then leave to the north."),
    "difficulty": "easy",
    "turns": 6,
    "waves": "2d6, 3d6, 2d8, 3d8, 2d10, 2d10",
}


class Placed(NamedTuple):
    """An object of the starter map, in inches.

    A rectangle is placed by its top left corner, and a prop by its tileset's anchor.
    """

    template: str
    x: float
    y: float
    size: tuple[float, ...] = ()
    name: str = ""
    kind: str = ""
    values: Mapping[str, object] = {}


TERRAIN = (
    Placed("shapes/building", 2, 4, (10, 6)),
    Placed("shapes/building", 24, 4, (10, 6)),
    Placed("shapes/building", 2, 22, (9, 6)),
    Placed("shapes/building", 25, 22, (9, 6)),
    Placed("shapes/hard-cover", 14, 26, (3, 0.5)),
    Placed("shapes/hard-cover", 19.5, 7, (3, 0.5)),
    Placed("shapes/hard-cover", 6, 16, (4, 2)),
    Placed("shapes/light-cover", 13, 12.5, (1.5, 1.5)),
    Placed("shapes/light-cover", 22, 15, (1.5, 1.5)),
    Placed("shapes/light-cover", 20, 29, (3, 1.5)),
    Placed("shapes/obstruction", 28, 14, (3, 2)),
    Placed("street/taxi-340", 18, 25),
    Placed("street/dumpster-0", 13, 21.5),
)
KIOSK = len(TERRAIN) + 1
HACK = len(TERRAIN) + 2
MISSION = (
    Placed("devices/kiosk", 18, 16, name="kiosk", kind="terminal", values={"security": 1}),
    Placed("objectives/hack", 18, 13.5, (), "copy", "objective", {"target": KIOSK, "text": tr("Copy the ledger")}),
    Placed("objectives/escape", 18, 3, (), "leave", "objective", {"after": HACK, "text": tr("Leave to the north")}),
    Placed("markers/guard", 16, 17.5, kind="guard", values={"guards": KIOSK}),
    Placed("markers/deployment", 0, 34, name="deployment"),
    Placed("markers/exit", 16, 0, name="exit"),
    Placed("markers/access-point-1", 0.5, 15),
    Placed("markers/access-point-2", 8, 0.5),
    Placed("markers/access-point-3", 28, 0.5),
    Placed("markers/access-point-4", 35.5, 18),
)


def mission(sets: Mapping[str, Element]) -> Element:
    size, tiles = {"width": SIDE, "height": SIDE}, {"tilewidth": PIXELS, "tileheight": PIXELS}
    root = element("map", version="1.8", orientation="orthogonal", renderorder="right-down", **size, **tiles)
    count = len(TERRAIN) + len(MISSION)
    root.attrib |= {
        "class": MAP_CLASS,
        "backgroundcolor": "#2a2f45",
        "nextlayerid": "5",
        "nextobjectid": str(count + 1),
    }
    set_properties(root, MAP_CLASS, PROPERTIES)
    first = 1
    for name, tileset in sorted(sets.items()):
        if not is_for_battles(tileset):
            element("tileset", root, firstgid=first, source=f"../tilesets/{name}.tsx")
            first += int(tileset.attrib["tilecount"])
    for id, name in enumerate(("ground", "brushed terrain"), 1):
        data = element("data", element("layer", root, id=id, name=name, **size), encoding="csv")
        data.text = "\n" + ",\n".join([",".join("0" * SIDE)] * SIDE) + "\n"
    ids = iter(range(1, count + 1))
    for id, (name, things) in enumerate((("terrain", TERRAIN), ("mission", MISSION)), 3):
        layer = element("objectgroup", root, id=id, name=name)
        for each in things:
            lengths = dict(zip(("x", "y", "width", "height"), (each.x, each.y, *each.size), strict=False))
            thing = element("object", layer, id=next(ids), template=f"../templates/{each.template}.tx")
            thing.attrib |= {key: f"{length * PIXELS:g}" for key, length in lengths.items()}
            thing.attrib |= {"name": each.name} if each.name else {}
            set_properties(thing, each.kind, each.values)
    return root


def battle() -> Element:
    """A shipped one under another title. It names its tileset by a path that holds in a project too."""
    root = ElementTree.parse(data_root() / "maps" / "battles" / "neon-crossing.tmx").getroot()
    root.findall("properties/property[@name='title']")[0].set("value", tr("My Battle"))
    return root
