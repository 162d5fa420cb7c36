"""Reads what pytmx loses or trips on: properties, classes and the shapes of objects."""

import math
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from game.tiled.limits import MAX_DEPTH, MAX_POINTS, Fault, PastLimit, quoted
from game.tiled.model import XY, Colour, Lettering, Properties, Shape, Value, canonical
from game.translation import tr

ELLIPSE_POINTS = 24


def number(element: Element, name: str, default: float | None = None) -> float:
    text = element.get(name)
    if text is None and default is not None:
        return default
    return _finite(text, element, name)


def describe(element: Element) -> str:
    tag = {"map": tr("the map"), "objectgroup": "layer", "imagelayer": "layer"}.get(element.tag, element.tag)
    parts = (tag, element.get("id", "")[:12], element.get("name") and quoted(element.get("name")))
    return " ".join(part for part in parts if part)


def _finite(text: str | None, element: Element, name: str) -> float:
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not abs(value) < 2**32:
        raise Fault(
            tr(
                "{element} has {name} {text}, which is no usable number; correct it in Tiled",
                element=describe(element),
                name=name,
                text=quoted(text or ""),
            )
        )
    return value


def class_of(element: Element) -> str:
    """An element's class. Tiled 1.9 writes `class` where the others write `type`."""
    return canonical(element.get("type") or element.get("class") or "")


def is_visible(element: Element) -> bool:
    return element.get("visible") not in ("0", "false")


def colour_of(element: Element, name: str) -> Colour | None:
    """Read a colour, which Tiled writes as #AARRGGBB or #RRGGBB."""
    found = re.fullmatch(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", element.get(name, ""))
    if not found:
        return None
    red, green, blue, alpha = bytes.fromhex(found[2] + (found[1] or "ff"))
    return red, green, blue, alpha


def tinted(colour: Colour, tint: Colour) -> Colour:
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(colour, tint, strict=True))
    return red, green, blue, alpha


def properties_of(element: Element, depth: int = 0) -> Properties:
    """An element's properties. Of an object's two lists, the first is its template's, and the second wins."""
    found: dict[str, Value] = {}
    for rows in element.findall("properties"):
        own: dict[str, Value] = {}
        for row in rows.findall("property"):
            name, value = canonical(row.get("name", "")), _value(row, depth)
            if value and own.get(name, value) not in (value, ""):
                raise Fault(
                    tr(
                        "{element} has the property {name} twice, with different values; remove one",
                        element=describe(element),
                        name=quoted(name),
                    )
                )
            own[name] = value or own.get(name, value)
        found |= own
    return found


def _value(element: Element, depth: int) -> Value:
    if depth > MAX_DEPTH:
        raise PastLimit(tr("properties are nested past the limit of {max_depth}", max_depth=MAX_DEPTH))
    if element.get("type") == "class":
        return properties_of(element, depth + 1)
    if element.get("type") == "list":
        return [_value(item, depth + 1) for item in element.findall("item")]
    return element.get("value") or element.text or ""


def placed(points: Iterable[XY], origin: XY, degrees: float) -> tuple[XY, ...]:
    """Points turned clockwise about their origin, as Tiled turns them."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return tuple((origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in points)


def shape_of(element: Element) -> Shape:
    """The outline of an object that is no tile, in its layer's pixels."""
    origin, degrees = (number(element, "x", 0), number(element, "y", 0)), number(element, "rotation", 0)
    width, height = number(element, "width", 0), number(element, "height", 0)
    if width < 0 or height < 0:
        raise Fault(tr("{element} has a negative size", element=describe(element)))
    for tag in ("polygon", "polyline"):
        if (child := element.find(tag)) is not None:
            points = _points(element, child.get("points", "")) or [(0, 0)]
            if len(points) == 1:
                return Shape("point", placed(points, origin, degrees))
            return Shape(
                "area" if tag == "polygon" and len(points) > 2 else "line", placed(points, origin, degrees)
            )
    if element.find("point") is not None or width == height == 0:
        return Shape("point", (origin,))
    if width == 0 or height == 0:
        return Shape("line", placed([(0, 0), (width, height)], origin, degrees))
    if element.find("ellipse") is not None:
        points = _rounded(width, height, width / 2, height / 2)
    elif element.find("capsule") is not None:
        points = _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    else:
        points = [(0, 0), (width, 0), (width, height), (0, height)]
    return Shape("area", placed(points, origin, degrees))


def _points(element: Element, text: str) -> list[XY]:
    pairs = [pair.partition(",") for pair in text.split(maxsplit=MAX_POINTS)]
    if len(pairs) > MAX_POINTS:
        raise PastLimit(
            tr(
                "{element} is over the limit of {max_points:,} points",
                element=describe(element),
                max_points=MAX_POINTS,
            )
        )
    return [
        (_finite(x, element, tr("the coordinate")), _finite(y, element, tr("the coordinate"))) for x, _, y in pairs
    ]


def lettering_of(element: Element, inches_per_pixel: float) -> Lettering | None:
    text = element.find("text")
    if text is None:
        return None
    size, colour = number(text, "pixelsize", 16) * inches_per_pixel, colour_of(text, "color") or (0, 0, 0, 255)
    return Lettering(text.text or "", size, colour, text.get("halign", "left"), text.get("wrap") == "1")


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> list[XY]:
    points = []
    steps = ELLIPSE_POINTS // 4
    for quarter, (right, low) in enumerate(((True, True), (False, True), (False, False), (True, False))):
        x, y = width - radius_x if right else radius_x, height - radius_y if low else radius_y
        for step in range(steps + 1):
            angle = (quarter + step / steps) * math.pi / 2
            points.append((round(x + radius_x * math.cos(angle), 6), round(y + radius_y * math.sin(angle), 6)))
    return list(dict.fromkeys(points))
