"""Rewrites a map as the plain subset of TMX that pytmx reads correctly.

Groups are flattened, hidden things dropped, templates merged and tile data spelled as CSV. Only known attributes
reach pytmx, because it sets any attribute or property that it meets on its own objects.
"""

import base64
import binascii
import struct
import zlib
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled.elements import describe, number
from game.tiled.files import Fault, locate, read_tree
from game.tiled.model import XY
from game.tiled.tilesets import Tilesets

MAX_OBJECTS, MAX_DEPTH, MAX_CELLS = 10_000, 64, 2**20
HEX_TURN_BIT = 0x10000000
SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


@dataclass
class Source:
    """What pytmx is not shown of a layer."""

    element: Element
    offset: XY
    opacity: float
    objects: list[Element] = field(default_factory=list)


def normalise(root: Element, path: Path, tilesets: Tilesets) -> tuple[Element, list[Source]]:
    """The tree for pytmx, and each layer's source. A layer is named by its place in that list."""
    if (orientation := root.get("orientation", "orthogonal")) not in ("orthogonal", "hexagonal"):
        raise Fault(f"the map is {orientation}; a mission needs an orthogonal map, and a battle a hexagonal one")
    if root.get("infinite") == "1":
        raise Fault('the map is infinite; switch "Infinite" off in Tiled\'s map properties')
    size = {name: int(number(root, name)) for name in ("width", "height", "tilewidth", "tileheight")}
    if min(size.values()) < 1:
        raise Fault("the map and its tiles need a width and height of at least 1")
    if size["width"] * size["height"] > MAX_CELLS:
        raise Fault(f"the map has {size['width']} x {size['height']} tiles; the limit is {MAX_CELLS:,} in all")
    if len(root.findall(".//object")) > MAX_OBJECTS:
        raise Fault(f"the map is over the limit of {MAX_OBJECTS:,} objects")
    plain = Element("map", {name: str(value) for name, value in size.items()})
    sources = list(_flatten(root, (0, 0), 1, 0))
    for index, source in enumerate(sources):
        if source.element.tag == "layer":
            layer = SubElement(
                plain, "layer", name=str(index), width=str(size["width"]), height=str(size["height"])
            )
            gids = _gids(source.element, size["width"] * size["height"])
            SubElement(layer, "data", encoding="csv").text = ",".join(str(gid & ~HEX_TURN_BIT) for gid in gids)
        elif source.element.tag == "objectgroup":
            layer = SubElement(plain, "objectgroup", name=str(index))
            merged = (_with_template(child, path, tilesets) for child in source.element.findall("object"))
            source.objects = [child for child in merged if child.get("visible") != "0"]
            for child in source.objects:
                kept = {name: str(number(child, name, 0)) for name in ("x", "y", "width", "height", "rotation")}
                whole = {name: str(int(number(child, name, 0)) & ~HEX_TURN_BIT) for name in ("id", "gid")}
                SubElement(layer, "object", kept | whole)
    return plain, sources


def _flatten(parent: Element, offset: XY, opacity: float, depth: int) -> Iterator[Source]:
    if depth > MAX_DEPTH:
        raise Fault(f"groups are nested past the limit of {MAX_DEPTH}")
    for child in parent:
        if child.tag in ("layer", "objectgroup", "imagelayer", "group") and child.get("visible") != "0":
            at = offset[0] + number(child, "offsetx", 0), offset[1] + number(child, "offsety", 0)
            alpha = opacity * min(max(number(child, "opacity", 1), 0), 1)
            yield from _flatten(child, at, alpha, depth + 1) if child.tag == "group" else [Source(child, at, alpha)]


def _gids(layer: Element, count: int) -> list[int]:
    data = layer.find("data")
    if data is None:
        return [0] * count
    try:
        if data.get("encoding") == "base64":
            raw = _inflate(base64.b64decode(data.text or ""), data.get("compression", ""), count * 4)
            gids = list(struct.unpack_from(f"<{len(raw) // 4}I", raw))
        elif data.get("encoding") == "csv":
            gids = [int(cell) for cell in (data.text or "").split(",") if cell.strip()]
        else:
            gids = [int(tile.get("gid", 0)) for tile in data.findall("tile")]
    except (ValueError, binascii.Error, zlib.error) as error:
        raise Fault(f"{describe(layer)} has damaged tile data: {error}") from error
    if len(gids) != count:
        raise Fault(
            f"{describe(layer)} has {'more' if len(gids) > count else 'fewer'} than the map's {count} tiles"
        )
    if not all(0 <= gid < 2**32 for gid in gids):
        raise Fault(f"{describe(layer)} has a tile number out of range")
    return gids


def _inflate(raw: bytes, compression: str, size: int) -> bytes:
    if compression not in ("", "zlib", "gzip"):
        raise Fault(
            f"tile layers are compressed with {compression}; choose CSV, zlib or gzip in the map's properties"
        )
    # One tile too many is enough to report a bomb without inflating it.
    return zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(raw, size + 4) if compression else raw


def _with_template(instance: Element, path: Path, tilesets: Tilesets) -> Element:
    """The object with its template filled in. What the instance says wins."""
    if not instance.get("template"):
        return instance
    template_path = locate(instance.get("template", ""), path, "template")
    template = read_tree(template_path, "template")
    original, tileset = template.find("object"), template.find("tileset")
    if original is None:
        raise Fault(f"the template {template_path.name} holds no object")
    merged = deepcopy(original)
    if tileset is not None and "gid" in merged.attrib:
        first = tilesets.first_gid(locate(tileset.get("source", ""), template_path, "tileset"))
        merged.set("gid", str(int(number(merged, "gid") - number(tileset, "firstgid")) + first))
    if "class" in instance.attrib:
        merged.attrib.pop("type", None)
    merged.attrib.update(instance.attrib)
    if any(child.tag in SHAPE_TAGS for child in instance):
        merged[:] = [child for child in merged if child.tag not in SHAPE_TAGS]
    merged.extend(instance)
    return merged
