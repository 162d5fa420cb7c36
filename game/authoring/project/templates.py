"""A template for each marker and each prop, to drag onto a map."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.authoring.project.classes import set_properties
from game.authoring.project.tilesets import is_for_battles
from game.authoring.project.xml import PIXELS, element
from game.authoring.unit_files import files_in, shipped_folder, shipped_units
from game.rules.skirmish.constants import ACCESS_POINTS
from game.rules.skirmish.medals.records import Feat
from game.rules.skirmish.terms import Goal, When


class Marker(NamedTuple):
    """A template for a rules object.

    `size` is in inches. Without one it is a point, and with only a width, a line.
    """

    kind: str
    size: tuple[float, float] = (0, 0)
    values: Mapping[str, object] = {}


TERRAIN = {
    "building": Marker("wall", (8, 5)),
    "thin-wall": Marker("wall", (6, 0.25)),
    "hard-cover": Marker("hard_cover", (3, 0.5)),
    "light-cover": Marker("light_cover", (1.5, 1.5)),
    "obstruction": Marker("obstruction", (3, 2)),
    "door": Marker("door", (2, 0.5)),
    "locked-door": Marker("door", (2, 0.5), {"security": 1}),
    "breakable-door": Marker("door", (2, 0.5), {"security": 2, "wounds": 2}),
    "light": Marker("light", values={"color": "#ffff4fa3"}),
}
MARKERS = {
    "deployment": Marker("deployment", (36, 2)),
    "exit": Marker("exit", (4, 1)),
    "zone": Marker("zone", (5, 5)),
    "route": Marker("route", (8, 0)),
    **{f"access-point-{n}": Marker("access_point", values={"number": n}) for n in range(1, ACCESS_POINTS + 1)},
    "guard": Marker("guard"),
    "enemy-agent": Marker("enemy_agent"),
    "turret": Marker("turret", (1, 1)),
    "terminal": Marker("terminal", (1, 1), {"security": 1}),
    "target": Marker("target", (1, 1)),
    "asset": Marker("asset"),
    "package": Marker("package"),
    "pickup": Marker("pickup", values={"item": "frag"}),
}
TRIGGERS = {
    when.slug: Marker("trigger", (4, 4) if when is When.ENTER else (0, 0), {"when": when.slug}) for when in When
}
OBJECTIVES = {goal.slug: Marker("objective", values={"kind": goal.slug}) for goal in Goal}
MEDALS = {feat.slug: Marker("medal", values={"kind": feat.slug}) for feat in Feat}


def everything(sets: Mapping[str, Element]) -> dict[str, Element]:
    """Every template, by folder and name."""
    folders = {"shapes": TERRAIN, "markers": MARKERS, "objectives": OBJECTIVES, "triggers": TRIGGERS}
    folders["medals"] = MEDALS
    folders["units"] = {
        path.stem: Marker("guard", values={"unit": path.stem})
        for path in files_in(shipped_folder())
        if shipped_units().read(path).trooper.about
    }
    found = {f"{folder}/{name}": _marker(each) for folder, row in folders.items() for name, each in row.items()}
    for name, tileset in sets.items():
        for tile in () if is_for_battles(tileset) else tileset.findall("tile"):
            if (image := tile.find("image")) is not None:
                found[f"{name}/{PurePosixPath(image.attrib['source']).stem}"] = _prop(name, tile, image)
    return found


def _marker(marker: Marker) -> Element:
    root, (width, height) = element("template"), (side * PIXELS for side in marker.size)
    thing = element("object", root, type=marker.kind, **({"width": width, "height": height} if height else {}))
    set_properties(thing, marker.kind, marker.values)
    if not width:
        element("point", thing)
    elif not height:
        element("polyline", thing, points=f"0,0 {width:g},0")
    return root


def _prop(tileset: str, tile: Element, image: Element) -> Element:
    root = element("template")
    element("tileset", root, firstgid=1, source=f"../../tilesets/{tileset}.tsx")
    element("object", root, gid=int(tile.attrib["id"]) + 1, width=image.get("width"), height=image.get("height"))
    return root
