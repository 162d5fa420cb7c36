"""Bare cover becomes the props that best fill its outline, or a low solid of that outline if none does."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from pygame import Vector2 as V

from game.rules.skirmish.terms import Terrain
from game.ui.render.terrain.baking.patches import Patch
from game.ui.render.terrain.baking.pictures import Stamp
from game.ui.render.terrain.baking.scenery import Scenery
from game.ui.render.terrain.default_art import props
from game.ui.render.terrain.default_art.props import Solid


def _named(tileset: str, names: str) -> list[str]:
    return [f"{tileset}/{name}" for name in names.split()]


PROPS = {
    Terrain.HARD_COVER: [
        *_named("street", "car-6 car-100 car-270 coupe-172 coupe-84 taxi-276 taxi-340 dumpster-0 dumpster-346"),
        *_named("street", "barrier-0 barrier-18 barrier-340 barrier-70 vending-pink vending-cyan"),
        *_named("docks", "pipes-ew pipes-ns"),
    ],
    Terrain.LIGHT_COVER: [
        *_named("street", "crates-20 crates-348 stall"),
        *_named("docks", "cargo barrels-blue barrels-red fence-2-ew fence-2-ns fence-4-ew fence-4-ns"),
    ],
    Terrain.OBSTRUCTION: ["street/planter"],
}
SINGLE = _named("street", "vending-pink vending-cyan stall dumpster-0 dumpster-346")
"""These look wrong in a row."""
MOST_IN_A_PIECE = 24
WORST_FIT = 1.2
SLACK = 0.3
"""Inches by which a prop may be thicker or thinner than its outline, rather than be squashed."""


class Fit(NamedTuple):
    badness: float
    name: str
    along: V
    across: V
    """What the two sides of the prop's footprint become."""
    places: list[V]


def furnish(scenery: Scenery, outline: shapely.Polygon, terrain: Terrain) -> None:
    small = outline.area < 4 or terrain is not Terrain.OBSTRUCTION
    if small and fit(scenery, outline, PROPS[terrain]):
        return
    if terrain is Terrain.HARD_COVER:
        block = Solid(scenery, outline, 0.42, "#9A9EB0")
        stripes = [(a, b, max(round(a.distance_to(b) / 0.4), 1)) for a, b in block.faces]
        yellow = [(a.lerp(b, k / n), a.lerp(b, (k + 0.5) / n)) for a, b, n in stripes for k in range(n)]
        block.add(Patch(props.band(block.faces, 0.16, 0.32), "#24273A"))
        block.add(Patch(props.band(yellow, 0.16, 0.32), "#E0B23C"))
        block.cap("#C4C8D6", 0.06, props.texture("docks", 0, 0))
    elif terrain is Terrain.LIGHT_COVER:
        deck = Solid(scenery, outline, 0.26, "#946A42")
        _heap(
            deck,
            deck.cap("#C89C62", 0.06, props.texture("docks", 0, 1)),
            ("docks/cargo", "street/crates-20"),
            1.3,
            0.7,
        )
    else:
        planter = Solid(scenery, outline, 0.1, "#7C8296")
        _heap(planter, planter.cap("#9AA0B4", 0.08, "#1E3A32"), ("street/planter", "lab/pot-plant"), 0.95, 0.72)


def _heap(solid: Solid, top: shapely.Geometry, names: Sequence[str], step: float, scale: float) -> None:
    room = shapely.buffer(top, -step / 3)
    for at, chance in props.spots(shapely.buffer(top, 0), step, 0.12):
        if shapely.contains_xy(room, at.x, at.y):
            name = chance.choice(names)
            solid.add(props.put(name, at, min(scale * 1.5 / props.footprint(name)[1].length(), 1.1)))


def fit(scenery: Scenery, outline: shapely.Polygon, names: Sequence[str]) -> bool:
    """Stand props in rows that fill the outline, if it is near enough a rectangle and any of them suits."""
    middle, along, across = props.frame(outline)
    filled = outline.area / max(along.length() * across.length(), 1e-9)
    if filled < (0.75 if along.length() < 2.2 else 0.9):
        return False
    chance = props.chance_at(*middle)
    fits = [found for name in names for found in _fits(name, middle, along, across) if found.badness < WORST_FIT]
    if not fits:
        return False
    best = min(fits, key=lambda found: found.badness + chance.uniform(0, 0.2))
    centre, own_along, own_across = props.footprint(best.name)
    prop = props.tile(best.name)
    offsets = [
        best.along * (corner - centre).dot(own_along) / own_along.length_squared()
        + best.across * (corner - centre).dot(own_across) / own_across.length_squared()
        for corner in props.corners_of(prop)
    ]
    for at in best.places:
        scenery.stand(Stamp(prop.picture, tuple((at.x + x, at.y + y) for x, y in offsets)), at.y)
    # A prop seldom fills its outline to the corners, and the outline is what the rules go by.
    scenery.ground.append(Patch(outline, "#10132870"))
    return True


def _fits(name: str, middle: V, along: V, across: V) -> Iterator[Fit]:
    _, own_along, own_across = props.footprint(name)
    for long, wide in ((along, across), (across, -along), (-along, -across), (-across, along)):
        # A prop is lit and foreshortened from one side, so it may be turned only a little.
        turn = abs((own_along.angle_to(long) + 180) % 360 - 180)
        columns, rows = (
            max(round(long.length() / own_along.length()), 1),
            max(round(wide.length() / own_across.length()), 1),
        )
        if turn > 46 or columns * rows > (1 if name in SINGLE else MOST_IN_A_PIECE):
            continue
        step, depth = long / columns, wide / rows
        stretch = step.length() / own_along.length()
        natural = own_across.length() * stretch
        thickness = min(max(natural, depth.length() - SLACK / rows), depth.length() + SLACK / rows)
        badness = (
            1.8 * abs(math.log(stretch))
            + 2 * abs(math.log(thickness / natural))
            + abs(thickness - depth.length()) / 2
        )
        places = [
            middle + step * (column - (columns - 1) / 2) + depth * (row - (rows - 1) / 2)
            for column, row in itertools.product(range(columns), range(rows))
        ]
        yield Fit(
            badness + turn / 70 + 0.25 * (rows - 1) + 0.02 * columns,
            name,
            step,
            depth.normalize() * thickness,
            places,
        )
