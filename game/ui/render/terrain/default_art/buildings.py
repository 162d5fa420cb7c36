"""A bare wall becomes a building with shops and a cluttered roof, or where it is thin, a lit partition."""

import itertools
import random
from dataclasses import replace

import shapely
from pygame import Vector2 as V
from shapely.geometry.base import BaseGeometry

from game.rules.skirmish.geometry.shapes import polygons
from game.ui.render.terrain.baking.patches import Patch
from game.ui.render.terrain.baking.pictures import Stamp
from game.ui.render.terrain.baking.scenery import Light, Scenery
from game.ui.render.terrain.default_art import cover, props
from game.ui.render.terrain.default_art.props import PPI, Solid

# Inches: how tall each is drawn, and the least depth of a building.
STOREY = 1.92
PARTITION = 0.7
NARROWEST = 2.8

PINK = "#FF4FA3"
CYAN = "#35E0FF"
AMBER = "#FFB23E"
GREEN = "#4DFFA6"
VIOLET = "#A77BFF"
NEON = (PINK, CYAN, AMBER, GREEN, VIOLET)
FRONTS = {
    "street/hotel": (PINK, VIOLET),
    "street/bar": (PINK, AMBER),
    "street/clinic": (CYAN, AMBER),
    "street/pharmacy": (GREEN,),
    "street/arcade": (CYAN, VIOLET),
    "street/teahouse": (AMBER,),
    "street/market": (GREEN, PINK),
}
"""The shipped buildings whose fronts are borrowed, and the light that each throws, from left to right."""
ON_ROOFS = {
    "docks/air-conditioner": 0.85,
    "docks/air-conditioners": 0.8,
    "docks/duct-ew": 0.65,
    "docks/skylight": 0.6,
    "docks/solar-panels": 0.6,
    "docks/water-tower": 0.6,
    "docks/dish": 0.55,
}
CONTAINERS = [f"docks/container-{kind}-{way}" for kind in ("red", "blue", "green", "short") for way in ("ew", "ns")]


def build(scenery: Scenery, outline: shapely.Polygon) -> list[shapely.Polygon]:
    """Returns the parts that became buildings."""
    half = NARROWEST / 2
    thick = outline.buffer(-half, join_style="mitre").buffer(half + 0.01, join_style="mitre").intersection(outline)
    if thick.is_empty and not outline.buffer(-0.7).is_empty and cover.fit(scenery, outline, CONTAINERS):
        return []
    for part in polygons(outline.difference(thick)):
        if part.area > 0.005:
            _partition(scenery, part)
    for part in polygons(thick):
        _building(scenery, part)
    return polygons(thick)


def _partition(scenery: Scenery, outline: shapely.Polygon) -> None:
    wall = Solid(scenery, outline, PARTITION, "#666084")
    neon = props.chance_at(*outline.bounds).choice(NEON)
    wall.add(Patch(props.band(wall.faces, 0.04, 0.16), "#24263C"))
    wall.add(Patch(props.band(wall.faces, 0.44, 0.49), neon, glows=True))
    wall.cap("#8E92B0", 0.07, "#4A4E6C")
    for a, b in wall.faces:
        count = int(a.distance_to(b) / 2.5)
        along = (a.lerp(b, (k + 0.5) / count) for k in range(count))
        scenery.lights += [Light((at.x, at.y), 1.3, neon) for at in along]


def _building(scenery: Scenery, outline: shapely.Polygon) -> None:
    """Draw a building. It is drawn within its own outline, so that it hides nothing of the street behind."""
    chance = props.chance_at(*outline.bounds)
    scenery.ground.append(Patch(outline, "#20233A"))
    scenery.shade.append(outline.buffer(0.12, 2))
    base = outline.intersection(props.moved(outline, 0, STOREY - 0.1))
    if base.area < 0.01:
        return
    house = Solid(scenery, base, STOREY, chance.choice(("#585070", "#4C5872", "#64506A")))
    house.add(Patch(props.band(house.faces, 0.04, 0.22), "#24263C"))
    plain = [(a, b) for a, b in house.faces if not _shops(house, a, b, chance)]
    neon = chance.choice(NEON)
    house.add(Patch(props.band(_windows(plain), 0.55, 1.15), "#1C2A48"))
    house.add(Patch(props.band(plain, 1.36, 1.42), neon, glows=True))
    _clutter(house, house.cap("#7C809E", 0.2, props.texture("docks", 0, 2)))


def _windows(faces: list[tuple[V, V]]) -> list[tuple[V, V]]:
    bays = ((a, b, int((b.x - a.x) / 0.7)) for a, b in faces)
    return [(a.lerp(b, (k + 0.15) / n), a.lerp(b, (k + 0.85) / n)) for a, b, n in bays for k in range(n)]


def _shops(house: Solid, a: V, b: V, chance: random.Random) -> bool:
    length = a.distance_to(b)
    if length < 2.4 or abs(b.y - a.y) > 0.6 * (b.x - a.x):
        return False
    widths = {name: _front(name)[1] / PPI for name in FRONTS}
    count = max(round(length / 5.5), 1)
    rows = [
        list(itertools.islice(itertools.cycle(chance.sample(list(FRONTS), len(FRONTS))), count + k % 2))
        for k in range(8)
    ]
    if length < 4:
        rows.append([min(widths, key=widths.__getitem__)])
    names = min(rows, key=lambda row: abs(sum(map(widths.__getitem__, row)) - length))
    done, whole = 0.0, sum(map(widths.__getitem__, names))
    for name in names:
        left, right = a.lerp(b, done / whole), a.lerp(b, min((done + widths[name]) / whole, 1))
        done += widths[name]
        _shop(house, name, left, right)
    return True


def _front(name: str) -> tuple[int, int, int]:
    """The left end, the width and the ground line of a shipped building's front, in its picture's pixels."""
    xs, ys = zip(*props.tile(name).collision[0].points, strict=True)
    return round(min(xs)), round(max(xs) - min(xs)), round(max(ys))


def _shop(house: Solid, name: str, left: V, right: V) -> None:
    (x, width, line), prop = _front(name), props.tile(name)

    def strip(top: int, bottom: int, stretch: float) -> Stamp:
        high, low = (top - line) / PPI * stretch, (bottom - line) / PPI * stretch
        corners = (
            (left.x, left.y + high),
            (right.x, right.y + high),
            (right.x, right.y + low),
            (left.x, left.y + low),
        )
        return Stamp(replace(prop.picture, crop=(x, top, width, bottom - top)), corners)

    house.add(strip(line - round(STOREY * PPI), line + 8, 1), aloft=False)
    house.scenery.mirrored.append(strip(line, round(prop.size[1]), 1.5))
    for k, colour in enumerate(FRONTS[name]):
        at = left.lerp(right, (k + 0.5) / len(FRONTS[name]))
        house.scenery.lights.append(Light((at.x, at.y + 0.7), 2.6, colour))


def _clutter(house: Solid, roof: BaseGeometry) -> None:
    taken: list[BaseGeometry] = []
    room = roof.buffer(-0.1)
    for at, chance in props.spots(room, 1.8, 0.15):
        for name in chance.sample(list(ON_ROOFS), 3 if chance.random() < 0.8 else 0):
            _, along, across = props.footprint(name)
            half = V(abs(along.x) + abs(across.x), abs(along.y) + abs(across.y)) * ON_ROOFS[name] / 2
            box = shapely.box(at.x - half.x - 0.1, at.y - half.y - 0.4, at.x + half.x + 0.1, at.y + half.y)
            if room.contains(box) and not shapely.intersects(box, taken).any():
                taken.append(box)
                house.add(props.put(name, at, ON_ROOFS[name]))
                break
