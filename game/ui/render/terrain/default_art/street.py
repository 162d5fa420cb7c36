"""The ground of a map that has none painted: pavements around its buildings, and a road between them."""

import itertools
from collections.abc import Sequence

import shapely
from pygame import Vector2 as V
from shapely.geometry.base import BaseGeometry

from game.rules.skirmish.geometry.shapes import polygons
from game.rules.skirmish.terms import Terrain
from game.ui.render.terrain.baking.patches import Patch
from game.ui.render.terrain.baking.scenery import Light, Scenery
from game.ui.render.terrain.default_art import props

PAVEMENT = 1.5
WIDEST_DOORWAY = 2.4
LAMPS = ("#7A5AC8", "#3A8CC0", "#B0507C", "#A88050")
LITTER = ("decals/manhole", "decals/litter", "decals/litter")
PUDDLES = ("decals/puddle-wide", "decals/puddle-round", "decals/puddle-small")
MOST_BLOCKS = 150


def asphalt(table: BaseGeometry) -> Patch:
    return Patch(table.buffer(8, join_style="mitre"), props.texture("street", 0, 0))


def lay(
    scenery: Scenery,
    table: BaseGeometry,
    blocks: Sequence[BaseGeometry],
    pieces: Sequence[tuple[Terrain, BaseGeometry]],
) -> None:
    walls = shapely.union_all([shape for terrain, shape in pieces if terrain is Terrain.WALL])
    rooms = _rooms(walls)
    # Pavements that almost meet are joined, leaving no sliver of road.
    paved = (
        shapely.union_all([*blocks, rooms])
        .buffer(PAVEMENT + 1, 4, join_style="mitre")
        .buffer(-1.7, 4)
        .buffer(0.7, 6)
    )
    road = table.difference(paved.buffer(0.7, 2))
    _mark(scenery, road, polygons(paved)[:MOST_BLOCKS])
    _weather(scenery, road, table.difference(walls.buffer(0.5, 2)).difference(rooms))

    def ring(near: float, far: float) -> BaseGeometry:
        return paved.buffer(far, 6).difference(paved.buffer(near, 6))

    layers = (
        Patch(ring(0.235, 0.285).union(ring(0.365, 0.415)), "#D2A93C70"),
        Patch(paved.buffer(0.12, 6), "#14162A90"),
        Patch(paved, "#7E8296"),
        Patch(paved.buffer(-0.2, 6), props.texture("street", 1, 0)),
        Patch(rooms, props.texture("lab", 0, 0)),
    )
    scenery.ground += [patch for patch in layers if not patch.area.is_empty]


def _rooms(walls: BaseGeometry) -> BaseGeometry:
    """What walls enclose, doorways aside."""
    reach = WIDEST_DOORWAY / 2
    holes = [
        shapely.Polygon(ring)
        for part in polygons(walls.buffer(reach, 2, join_style="mitre"))
        for ring in part.interiors
    ]
    return shapely.union_all([hole for hole in holes if hole.area < 300] or [shapely.Polygon()]).buffer(
        reach + 0.05, join_style="mitre"
    )


def _mark(scenery: Scenery, road: BaseGeometry, pavements: Sequence[BaseGeometry]) -> None:
    """Where two pavements face each other, a centre line runs between them to a crossing."""
    shapely.prepare(road)
    for (a, b), axis in itertools.product(itertools.permutations([each.bounds for each in pavements], 2), (0, 1)):
        gap, middle = b[1 - axis] - a[3 - axis], (b[1 - axis] + a[3 - axis]) / 2
        start, end = max(a[axis], b[axis]) + 1.4, min(a[axis + 2], b[axis + 2])
        if not 3 < gap < 14 or end - start < 3:
            continue

        def spot(along: float, across: float, axis: int = axis) -> V:
            return V(across, along) if axis else V(along, across)

        if not road.contains(shapely.LineString([spot(start, middle)[:], spot(end, middle)[:]])):
            continue
        strips = max(round((gap - 1.2) / 4), 1)
        width = (gap - 1.2) / strips
        for k in range(strips):
            at = spot(start, middle + (k - (strips - 1) / 2) * width)
            scenery.ground.append(props.put("decals/crossing", at, width / 4, 90 * axis))
        for k in range(int((end - start - 0.5) / 4)):
            scenery.ground.append(props.put("decals/lane-line", spot(start + 3.4 + 4 * k, middle), 1, 90 * axis))


def _weather(scenery: Scenery, road: BaseGeometry, outdoors: BaseGeometry) -> None:
    table = outdoors.envelope
    for at, chance in props.spots(table, 4.5):
        wet = chance.random() < 0.35
        stamp = props.put(chance.choice(PUDDLES if wet else LITTER), at)
        if road.contains(shapely.box(*stamp.bounds).buffer(-0.3)):
            scenery.puddles.append(stamp) if wet else scenery.ground.append(stamp)
    if not scenery.is_dark:
        lamps = [(at, chance.choice(LAMPS)) for at, chance in props.spots(table, 7, 0.25)]
        scenery.lights += [Light((at.x, at.y), 4.5, colour) for at, colour in lamps]
        scenery.is_dark = True
