"""Warnings: what can be played, but is probably not what the author meant."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping

import shapely

from game.authoring.maps.format import CLASSES, MAP_PROPERTIES, MODELS
from game.authoring.maps.map_objects import Entry, MapObjects, on_table
from game.authoring.value_readers import nearest
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import INCH, STANDARD_TABLE
from game.rules.skirmish.geometry.shapes import Point
from game.tiled.model import Properties, canonical

ON_AN_EDGE = 2 * INCH
APART = 6 * INCH
FROM_DEPLOYMENT = 12 * INCH
OPPOSITE = {"north": "south", "south": "north", "west": "east", "east": "west"}
LOOKS = ("lies", "placeholder")
"""Properties that any picture may have."""


def find_warnings(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> Iterator[str]:
    yield from _set_up_rules(world, objects, entities)
    yield from _unknown_names(objects)
    yield from _hidden(objects)
    yield from _misplaced(world, objects, entities)
    yield from _too_late(world, objects)


def _inches(length: float) -> str:
    """Rounded down, so that what falls short never reads as enough."""
    return f'{math.floor(length / 100) / 10:g}"'


def _edges(bounds: tuple[float, ...], size: Point) -> list[str]:
    gaps = {"south": size.y - bounds[3], "north": bounds[1], "west": bounds[0], "east": size.x - bounds[2]}
    return [edge for edge, gap in gaps.items() if gap <= ON_AN_EDGE]


def _set_up_rules(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> Iterator[str]:
    size = world.get(c.MISSION, c.Table).size
    if min(size) < STANDARD_TABLE:
        yield (
            f"the map: the table is {_inches(size.x)} x {_inches(size.y)}; the booklet asks for"
            f" {_inches(STANDARD_TABLE)} square or more (H46), which Map > Resize Map gives"
        )
    points = objects.of_kind("access_point")[:16]
    for a, b in itertools.combinations(points, 2):
        if (span := math.dist(a.at, b.at)) < APART:
            yield f"{b}: it is {_inches(span)} from {a}; move them {_inches(APART)} apart or more (H46)"
    zones = {e: shapely.Polygon(world.get(entities[e], c.Area).ring) for e in objects.of_kind("deployment")}
    for entry in points if zones else ():
        if (span := min(zone.distance(shapely.Point(entry.at)) for zone in zones.values())) < FROM_DEPLOYMENT:
            yield (
                f"{entry}: it is {_inches(span)} from the deployment zone;"
                f" move it {_inches(FROM_DEPLOYMENT)} away or more (H46)"
            )
    edges = {entry: _edges((*entry.at, *entry.at), size) for entry in points}
    yield from (f"{entry}: it is not on a table edge; move it to one (H46)" for entry in points if not edges[entry])
    if not zones:
        return
    # A zone along the south edge also touches the west and the east, but its middle is nearest to the south.
    homes = [edge for edge in OPPOSITE if all(edge in _home_edges(zone, size) for zone in zones.values())]
    if homes:
        yield from min((list(_facing(home, edges)) for home in homes), key=len)
    else:
        yield f"{next(iter(zones))}: agents deploy on one table edge; move the deployment to one (H46)"


def _home_edges(zone: shapely.Polygon, size: Point) -> list[str]:
    x, y = zone.centroid.coords[0][:2] if zone.area else zone.bounds[:2]
    depth = {"south": size.y - y, "north": y, "west": x, "east": size.x - x}
    touched = _edges(zone.bounds, size)
    return [edge for edge in touched if depth[edge] <= min(depth[other] for other in touched) + ON_AN_EDGE]


def _facing(home: str, edges: Mapping[Entry, list[str]]) -> Iterator[str]:
    for entry, on in edges.items():
        if on == [home]:
            yield f"{entry}: it is on the agents' own edge, the {home}; move it to another (H46)"
    if edges and not any(OPPOSITE[home] in on for on in edges.values()):
        yield f"the map: no access point is on the {OPPOSITE[home]} edge, opposite the agents; move one there (H46)"


def _unknown_names(objects: MapObjects) -> Iterator[str]:
    yield from _unknown("the map", objects.tiled.properties, [*MAP_PROPERTIES, "inches_per_tile"])
    told = set()
    for thing in objects.tiled.things:
        if not (thing.id or thing.kind):
            continue
        entry = Entry(thing, {})
        if not thing.id:
            # A painted tile is told of once, however often it is painted.
            if thing.picture in told:
                continue
            told.add(thing.picture)
        if thing.kind in CLASSES:
            yield from _unknown(entry, thing.properties, [*CLASSES[thing.kind], *LOOKS])
        elif not thing.id and (hint := nearest(thing.kind, CLASSES, 0.8)):
            yield f'{entry}: "{thing.kind}" is not a class{hint}, so it is only a picture; mend it in the tileset'
        elif not thing.kind and not thing.picture and canonical(thing.name) in CLASSES:
            yield f'{entry}: it has no class, so it is decoration; write "{thing.name}" under Class (or Type)'


def _unknown(where: object, properties: Properties, known: Iterable[str]) -> Iterator[str]:
    for name in properties:
        if name not in known:
            yield f'{where}: the property "{name}" is unknown{nearest(name, known, 0.6)}; rename or remove it'


def _hidden(objects: MapObjects) -> Iterator[str]:
    for layer in objects.tiled.hidden:
        ruled = [thing for thing in layer.things if thing.kind in CLASSES and thing.kind != "light"]
        if ruled and layer.kind == "tiles":
            kinds = ", ".join(dict.fromkeys(thing.kind for thing in ruled))
            yield f'the layer "{layer.name}": it is hidden, so its {kinds} tiles are left out of play; show it'
        elif ruled:
            for thing in ruled:
                where = Entry(thing, {})
                yield f'{where}: it is hidden, so it is left out of play; show it and its layer "{layer.name}"'


def _misplaced(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> Iterator[str]:
    table = shapely.box(0, 0, *world.get(c.MISSION, c.Table).size)
    for entry in objects.entries:
        if not entry.thing.id or entry.kind in ("", "light", "objective", "access_point"):
            continue
        stands = world.find(entities[entry], c.Position) if entry.kind in MODELS else None
        points = [on_table(at) for shape in entry.thing.shapes for at in shape.points]
        if stands and (moved := math.dist(stands.at, entry.at)) > INCH:
            yield f"{entry}: its base has no room there, so it starts {_inches(moved)} away; move it to open ground"
        elif not table.intersects(shapely.MultiPoint(points).convex_hull):
            yield f"{entry}: it is off the table; move it on, or delete it"


def _too_late(world: World, objects: MapObjects) -> Iterator[str]:
    turns = world.get(c.MISSION, c.Mission).turns
    for kind, name in (("exit", "opens_on_turn"), ("terminal", "hacks"), ("objective", "for")):
        for entry in objects.of_kind(kind):
            if (value := entry.values.get(name, 0)) > turns:
                yield f'{entry}: {name} is {value}, but there are only {turns} turns; lower it, or raise "turns"'
