"""The game's own art for terrain that a map draws as a bare shape, so that plain rectangles look like a street."""

import math
from collections import defaultdict

import shapely
from shapely.geometry.base import BaseGeometry

from game.authoring.maps import terrain
from game.authoring.maps.format import TERRAIN
from game.authoring.maps.map_objects import MapObjects
from game.rules.skirmish.components import Table
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import polygons
from game.rules.skirmish.terms import Terrain
from game.ui.render.terrain.baking.scenery import Scenery, is_pictured
from game.ui.render.terrain.default_art import buildings, cover, street


def dress(scenery: Scenery, table: Table, objects: MapObjects | None) -> None:
    own, scenery.ground = scenery.ground, []
    blocks: list[shapely.Polygon] = []
    for kind, outline in _bare(table, objects):
        if kind is Terrain.WALL:
            blocks += buildings.build(scenery, outline)
        else:
            cover.furnish(scenery, outline, kind)
    edge = shapely.box(0, 0, table.size.x / INCH, table.size.y / INCH)
    painted = (t.corners for t in (objects.tiled.things if objects else ()) if not t.id and is_pictured(t))
    underlays, scenery.ground = scenery.ground, [street.asphalt(edge)]
    if sum(math.dist(*each[:2]) * math.dist(*each[1:3]) for each in painted) < edge.area / 2:
        street.lay(scenery, edge, blocks, [(p.terrain, _in_inches(p.polygon())) for p in table.pieces])
    scenery.ground += own + underlays


def _in_inches(shape: BaseGeometry) -> BaseGeometry:
    return shapely.transform(shape, lambda points: points / INCH)


def _bare(table: Table, objects: MapObjects | None) -> list[tuple[Terrain, shapely.Polygon]]:
    """The terrain that has no picture of its own. Walls that touch are one building."""
    pictured: dict[Terrain, list[BaseGeometry]] = defaultdict(list)
    entries = objects.of_kind(*TERRAIN) if objects else []
    if objects and all(is_pictured(entry.thing) for entry in entries):
        return []
    for entry in entries:
        if objects and is_pictured(entry.thing):
            pictured[TERRAIN[entry.kind]].append(terrain.outline(objects, entry))
    covered = {kind: shapely.union_all(pictured[kind]).buffer(20) for kind in Terrain}
    walls = shapely.union_all([piece.polygon() for piece in table.pieces if piece.terrain is Terrain.WALL])
    shapes = [
        (Terrain.WALL, walls),
        *((p.terrain, p.polygon()) for p in table.pieces if p.terrain is not Terrain.WALL),
    ]
    edge = shapely.box(0, 0, *table.size)
    return [
        (kind, part)
        for kind, shape in shapes
        for part in polygons(_in_inches(shape.intersection(edge).difference(covered[kind]).simplify(5)))
        if part.area > 0.001
    ]
