"""Respells Tiled's JSON as its XML, so that one reader serves both."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.tiled.limits import (
    MAX_CHUNKS,
    MAX_DEPTH,
    MAX_LAYERS,
    MAX_OBJECTS,
    MAX_POINTS,
    MAX_TILESETS,
    PastLimit,
    hold_to,
)
from game.translation import tr

Json = dict[str, Any]
LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
LIMITS = {"objects": MAX_OBJECTS, "layers": MAX_LAYERS, "tilesets": MAX_TILESETS, "chunks": MAX_CHUNKS}
LIMITS |= dict.fromkeys(("polygon", "polyline"), MAX_POINTS)


def tree_of(document: object, expected: str) -> Element:
    """Turn Tiled's JSON into its XML. Raises ValueError if the document has not the form of a Tiled file."""
    source = _object(document, tr("the file"))
    telling = {"map": "layers", "tileset": "tilewidth", "template": "object"}[expected]
    kind = source.get("type", expected if telling in source else None)
    if kind == "map":
        root = _element("map", source)
        root.extend([_tileset(each) for each in _objects(source, "tilesets")])
        root.extend([_layer(each, 0) for each in _objects(source, "layers")])
        return root
    if kind == "tileset":
        return _tileset(source)
    if kind == "template":
        root = Element("template")
        if "tileset" in source:
            root.append(_tileset(_object(source["tileset"], "tileset")))
        root.append(_map_object(_object(source.get("object"), "object")))
        return root
    raise ValueError(tr("it is JSON, but no {expected}", expected=expected))


def _object(value: object, name: str) -> Json:
    if not isinstance(value, dict):
        raise ValueError(tr("{name} is not a JSON object", name=name))
    return value


def _objects(source: Json, name: str) -> Iterator[Json]:
    values = source.get(name) or []
    if not isinstance(values, list):
        raise ValueError(tr('"{name}" is not a list', name=name))
    if name in LIMITS:
        hold_to(LIMITS[name], len(values), "points" if name.startswith("poly") else name)
    return (_object(value, tr('an entry of "{name}"', name=name)) for value in values)


def _element(tag: str, source: Json) -> Element:
    """One JSON object as an element. Plain values become attributes."""
    plain = {key: value for key, value in source.items() if isinstance(value, str | int | float)}
    element = Element(
        tag, {key: str(int(value) if isinstance(value, bool) else value) for key, value in plain.items()}
    )
    if source.get("properties"):
        rows = SubElement(element, "properties")
        rows.extend(
            [_property("property", row.get("name"), row.get("value"), 0) for row in _objects(source, "properties")]
        )
    if isinstance(image := source.get("image"), str) and image:
        names = {"width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
        SubElement(
            element, "image", {k: str(source[key]) for k, key in names.items() if key in source}, source=image
        )
    return element


def _property(tag: str, name: object, value: object, depth: int) -> Element:
    if depth > MAX_DEPTH:
        raise PastLimit(tr("properties are nested past the limit of {max_depth}", max_depth=MAX_DEPTH))
    element = Element(tag, name=str(name))
    if isinstance(value, dict):
        element.set("type", "class")
        SubElement(element, "properties").extend([_property("property", *row, depth + 1) for row in value.items()])
    elif isinstance(value, list):
        element.set("type", "list")
        items = (item.get("value") if isinstance(item, dict) else item for item in value[:MAX_OBJECTS])
        element.extend([_property("item", "", item, depth + 1) for item in items])
    elif value is not None:
        element.set("value", str(value).lower() if isinstance(value, bool) else str(value))
    return element


def _tileset(source: Json) -> Element:
    tileset = _element("tileset", source)
    if "tileoffset" in source:
        tileset.append(_element("tileoffset", _object(source["tileoffset"], "tileoffset")))
    for each in _objects(source, "tiles"):
        tileset.append(tile := _element("tile", each))
        if "objectgroup" in each:
            tile.append(_layer({**_object(each["objectgroup"], "objectgroup"), "type": "objectgroup"}, 0))
        if each.get("animation"):
            SubElement(tile, "animation").extend(
                [_element("frame", frame) for frame in _objects(each, "animation")]
            )
    return tileset


def _layer(source: Json, depth: int) -> Element:
    if depth > MAX_DEPTH:
        raise PastLimit(tr("groups are nested past the limit of {max_depth}", max_depth=MAX_DEPTH))
    layer = _element(LAYER_TAGS.get(str(source.get("type")), "unknown"), {**source, "data": None})
    layer.extend([_map_object(each) for each in _objects(source, "objects")])
    layer.extend([_layer(each, depth + 1) for each in _objects(source, "layers")])
    if layer.tag == "layer":
        encoding = "base64" if source.get("encoding") == "base64" else "csv"
        data = SubElement(layer, "data", encoding=encoding, compression=layer.get("compression", ""))
        data.text = _cells(source)
        for each in _objects(source, "chunks"):
            data.append(chunk := _element("chunk", {**each, "data": None}))
            chunk.text = _cells(each)
    return layer


def _cells(source: Json) -> str:
    data = source.get("data") or ""
    return repr(data)[1:-1] if isinstance(data, list) else str(data)


def _map_object(source: Json) -> Element:
    element = _element("object", source)
    for shape in ("ellipse", "capsule", "point"):
        if source.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if shape in source:
            SubElement(
                element, shape, points=" ".join(f"{p.get('x')},{p.get('y')}" for p in _objects(source, shape))
            )
    if "text" in source:
        element.append(text := _element("text", _object(source["text"], "text")))
        text.text = text.get("text")
    return element
