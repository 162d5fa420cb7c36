"""A draft as the text of a Tiled map."""

import math
import os
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.authoring.generator.draft import Draft, Item
from game.authoring.generator.props import FLOORS, PPI, props, tileset_file

GIDS_A_TILESET = 1000
"""More than any holds, so that a tileset can grow without renumbering the maps."""
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
LAYERS = ("markings", "scenery", "lights", "mission")


def _number(inches: float) -> str:
    return f"{round(inches * PPI, 1):g}"


def _edge(draft: Draft, x: int, y: int) -> int | None:
    """The kerb, quay or parapet that a cell has, if it has one."""
    own = draft.floors[x, y]
    floor = FLOORS[own]
    if floor.edge is None:
        return None

    def meets(dx: int, dy: int) -> bool:
        other = draft.floors.get((x + dx, y + dy), own)
        return other == floor.against if floor.against else other != own

    choices = (
        *((8 + k, meets(dx, 0) and meets(0, dy)) for k, (dx, dy) in enumerate(CORNERS)),
        *((k, meets(*way)) for k, way in enumerate(SIDES + CORNERS)),
    )
    return next((floor.edge + k for k, fits in choices if fits), None)


def _layer_of(item: Item) -> str:
    if item.prop and not item.name:
        return "markings" if props()[item.prop].flat else "scenery"
    return "lights" if item.kind == "light" else "mission"


def _properties(parent: Element, values: Mapping[str, object], ids: Mapping[Item, int]) -> None:
    holder = SubElement(parent, "properties") if values else parent
    for name, value in sorted(values.items()):
        element = SubElement(holder, "property", name=name)
        if isinstance(value, Item):
            element.attrib |= {"type": "object", "value": str(ids[value])}
        elif isinstance(value, int | float):
            element.attrib |= {"type": type(value).__name__, "value": str(value).lower()}
        elif "\n" in str(value):
            element.text = str(value)
        else:
            element.attrib |= {"type": "color"} if name == "color" else {}
            element.set("value", str(value))


def _object(layer: Element, item: Item, ids: Mapping[Item, int], firsts: Mapping[str, int]) -> None:
    named = {key: value for key, value in (("name", item.name), ("type", item.kind)) if value}
    element = SubElement(layer, "object", {"id": str(ids[item]), **named})
    (x, y), size = item.at, item.size
    if item.prop:
        prop, angle = props()[item.prop], math.radians(item.turned)
        (dx, dy), size = prop.anchor, prop.picture
        x, y = x + dx * math.cos(angle) - dy * math.sin(angle), y + dx * math.sin(angle) + dy * math.cos(angle)
        element.set("gid", str(firsts[prop.tileset] + prop.id))
    element.attrib |= {"x": _number(x), "y": _number(y)}
    element.attrib |= {"width": _number(size[0]), "height": _number(size[1])} if size else {}
    element.attrib |= {"rotation": str(item.turned)} if item.turned else {}
    _properties(element, item.properties, ids)
    if not size:
        SubElement(element, "point")


def _source(tileset: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(tileset_file(tileset), folder.resolve())).as_posix()
    except ValueError:
        # Windows has no relative path from one drive to another.
        return tileset_file(tileset).as_posix()


def tmx(draft: Draft, folder: Path) -> str:
    """The map as it would be saved in `folder`, from where it names the game's own tilesets."""
    width, height = int(draft.table.w), int(draft.table.h)
    size, ids = {"width": str(width), "height": str(height)}, {item: k for k, item in enumerate(draft.items, 1)}
    root = Element("map", {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", **size})
    root.attrib |= {"tilewidth": str(PPI), "tileheight": str(PPI), "infinite": "0", "backgroundcolor": "#090c18"}
    root.attrib |= {"nextlayerid": str(len(LAYERS) + 3), "nextobjectid": str(len(ids) + 1)}
    _properties(root, draft.properties, ids)
    used = {FLOORS[floor].tileset for floor in draft.floors.values()}
    used |= {props()[item.prop].tileset for item in draft.items if item.prop}
    firsts = {tileset: 1 + k * GIDS_A_TILESET for k, tileset in enumerate(sorted(used))}
    for tileset, first in firsts.items():
        SubElement(root, "tileset", firstgid=str(first), source=_source(tileset, folder))

    def gid(layer: str, x: int, y: int) -> str:
        floor = FLOORS[draft.floors[x, y]]
        tile = floor.tile(x, y) if layer == "ground" else _edge(draft, x, y)
        return "0" if tile is None else str(firsts[floor.tileset] + tile)

    for number, name in enumerate(("ground", "edges"), 1):
        rows = (",".join(gid(name, x, y) for x in range(width)) for y in range(height))
        layer = SubElement(root, "layer", {"id": str(number), "name": name, **size})
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    for number, name in enumerate(LAYERS, 3):
        layer = SubElement(root, "objectgroup", id=str(number), name=name)
        layer.attrib |= {"draworder": "index"} if name == "markings" else {}
        for item in draft.items:
            if _layer_of(item) == name:
                _object(layer, item, ids, firsts)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
