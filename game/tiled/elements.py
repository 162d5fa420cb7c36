"""Reads what pytmx loses or trips on: properties, classes and the shapes of objects."""

import math
from xml.etree.ElementTree import Element

from game.tiled.files import Fault
from game.tiled.model import XY, Properties, Shape, Value, canonical

ELLIPSE_POINTS = 24


def number(element: Element, name: str, default: float | None = None) -> float:
    text = element.get(name)
    if text is None and default is not None:
        return default
    return _finite(text, f"{describe(element)} has {name}")


def describe(element: Element) -> str:
    parts = (element.tag, element.get("id"), f'"{element.get("name")}"' if element.get("name") else None)
    return " ".join(part for part in parts if part)


def _finite(text: str | None, subject: str) -> float:
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not abs(value) < 2**32:
        raise Fault(f'{subject} "{text or ""}", which is not a usable number')
    return value


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class` where the others write `type`."""
    return canonical(element.get("type") or element.get("class") or "")


def properties_of(element: Element) -> Properties:
    return {canonical(child.get("name", "")): _value(child) for child in element.findall("properties/property")}


def _value(element: Element) -> Value:
    if element.get("type") == "class":
        return properties_of(element)
    if element.get("type") == "list":
        return [_value(item) for item in element.findall("item")]
    return element.get("value") or element.text or ""


def placed(points: list[XY], origin: XY, degrees: float) -> tuple[XY, ...]:
    """Points turned clockwise about their origin, as Tiled turns them."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return tuple((origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in points)


def shape_of(element: Element) -> Shape:
    """The outline of an object that is no tile, in its layer's pixels."""
    origin, degrees = (number(element, "x", 0), number(element, "y", 0)), number(element, "rotation", 0)
    width, height = number(element, "width", 0), number(element, "height", 0)
    if width < 0 or height < 0:
        raise Fault(f"{describe(element)} has a negative size")
    for tag in ("polygon", "polyline"):
        if (child := element.find(tag)) is not None:
            pairs = [pair.partition(",") for pair in child.get("points", "").split()]
            subject = f"{describe(element)} has the coordinate"
            points = [(_finite(x, subject), _finite(y, subject)) for x, _, y in pairs] or [(0, 0)]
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


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> list[XY]:
    points = []
    steps = ELLIPSE_POINTS // 4
    for quarter, (right, low) in enumerate(((True, True), (False, True), (False, False), (True, False))):
        x, y = width - radius_x if right else radius_x, height - radius_y if low else radius_y
        for step in range(steps + 1):
            angle = (quarter + step / steps) * math.pi / 2
            points.append((round(x + radius_x * math.cos(angle), 6), round(y + radius_y * math.sin(angle), 6)))
    return list(dict.fromkeys(points))
