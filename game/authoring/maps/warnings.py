"""Warnings: what can be played, but is probably not what the author meant."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping

import shapely

from game.authoring.maps.format import CLASSES, LOOKS, MAP_PROPERTIES, MODELS
from game.authoring.maps.gaps import find_narrow_gaps
from game.authoring.maps.map_objects import Entry, MapObjects, on_table
from game.authoring.maps.no_effect import find_no_effect
from game.authoring.value_readers import nearest
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import INCH, STANDARD_TABLE
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import When
from game.tiled.model import Properties, canonical
from game.translation import tr

ON_AN_EDGE = 2 * INCH
APART = 6 * INCH
FROM_DEPLOYMENT = 12 * INCH
OPPOSITE = {"north": "south", "south": "north", "west": "east", "east": "west"}


def find_warnings(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> Iterator[str]:
    yield from _set_up_rules(world, objects, entities)
    yield from _unknown_names(objects)
    yield from _hidden(objects)
    yield from _misplaced(world, objects, entities)
    yield from _too_late(world, objects)
    yield from find_no_effect(objects, world.get(c.MISSION, c.Mission).turns)
    yield from find_narrow_gaps(world.get(c.MISSION, c.Table))


def _inches(length: float) -> str:
    """A length in words, rounded down so that what falls short never reads as enough."""
    return f'{math.floor(length / 100) / 10:g}"'


def _edges(bounds: tuple[float, ...], size: Point) -> list[str]:
    gaps = {"south": size.y - bounds[3], "north": bounds[1], "west": bounds[0], "east": size.x - bounds[2]}
    return [edge for edge, gap in gaps.items() if gap <= ON_AN_EDGE]


def _set_up_rules(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> Iterator[str]:
    size = world.get(c.MISSION, c.Table).size
    if min(size) < STANDARD_TABLE:
        yield (
            tr(
                "the map: the table is {x} x {y}; "
                "the booklet asks for {standard_table} square or more (H46), which Map > Resize Map gives",
                x=_inches(size.x),
                y=_inches(size.y),
                standard_table=_inches(STANDARD_TABLE),
            )
        )
    points = objects.of_kind("access_point")[:16]
    for a, b in itertools.combinations(points, 2):
        if (span := math.dist(a.at, b.at)) < APART:
            yield tr(
                "{b}: it is {span} from {a}; move them {apart} apart or more (H46)",
                b=b,
                span=_inches(span),
                a=a,
                apart=_inches(APART),
            )
    zones = {e: shapely.Polygon(world.get(entities[e], c.Area).ring) for e in objects.of_kind("deployment")}
    for entry in points if zones else ():
        if (span := min(zone.distance(shapely.Point(entry.at)) for zone in zones.values())) < FROM_DEPLOYMENT:
            yield (
                tr(
                    "{entry}: it is {span} from the deployment zone; move it {from_deployment} away or more (H46)",
                    entry=entry,
                    span=_inches(span),
                    from_deployment=_inches(FROM_DEPLOYMENT),
                )
            )
    edges = {entry: _edges((*entry.at, *entry.at), size) for entry in points}
    yield from (
        tr("{entry}: it is not on a table edge; move it to one (H46)", entry=entry)
        for entry in points
        if not edges[entry]
    )
    if not zones:
        return
    # A zone along the south edge also touches the west and the east, but its middle is nearest to the south.
    homes = [edge for edge in OPPOSITE if all(edge in _home_edges(zone, size) for zone in zones.values())]
    if homes:
        yield from min((list(_facing(home, edges)) for home in homes), key=len)
    else:
        yield tr(
            "{zones}: agents deploy on one table edge; move the deployment to one (H46)", zones=next(iter(zones))
        )


def _home_edges(zone: shapely.Polygon, size: Point) -> list[str]:
    x, y = zone.centroid.coords[0][:2] if zone.area else zone.bounds[:2]
    depth = {"south": size.y - y, "north": y, "west": x, "east": size.x - x}
    touched = _edges(zone.bounds, size)
    return [edge for edge in touched if depth[edge] <= min(depth[other] for other in touched) + ON_AN_EDGE]


def _facing(home: str, edges: Mapping[Entry, list[str]]) -> Iterator[str]:
    for entry, on in edges.items():
        if on == [home]:
            yield tr(
                "{entry}: it is on the agents' own edge, the {home}; move it to another (H46)",
                entry=entry,
                home=home,
            )
    if edges and not any(OPPOSITE[home] in on for on in edges.values()):
        yield tr(
            "the map: no access point is on the {opposite} edge, opposite the agents; move one there (H46)",
            opposite=OPPOSITE[home],
        )


def _unknown_names(objects: MapObjects) -> Iterator[str]:
    yield from _unknown(tr("the map"), objects.tiled.properties, [*MAP_PROPERTIES, "inches_per_tile"])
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
        elif not thing.id and (hint := nearest(thing.kind, CLASSES)):
            yield tr(
                '{entry}: "{kind}" is not a class{hint}, so it is only a picture; mend it in the tileset',
                entry=entry,
                kind=thing.kind,
                hint=hint,
            )
        elif not thing.kind and not thing.picture and canonical(thing.name) in CLASSES:
            yield tr(
                '{entry}: it has no class, so it is decoration; write "{name}" under Class (or Type)',
                entry=entry,
                name=thing.name,
            )


def _unknown(where: object, properties: Properties, known: Iterable[str]) -> Iterator[str]:
    for name in properties:
        if name not in known:
            yield tr(
                '{where}: the property "{name}" is unknown{other_name}; rename or remove it',
                where=where,
                name=name,
                other_name=nearest(name, known),
            )


def _hidden(objects: MapObjects) -> Iterator[str]:
    for layer in objects.tiled.hidden:
        ruled = [thing for thing in layer.things if thing.kind in CLASSES and thing.kind != "light"]
        if ruled and layer.kind == "tiles":
            kinds = ", ".join(dict.fromkeys(thing.kind for thing in ruled))
            yield tr(
                'the layer "{name}": it is hidden, so its {kinds} tiles are left out of play; show it',
                name=layer.name,
                kinds=kinds,
            )
        elif ruled:
            for thing in ruled:
                where = Entry(thing, {})
                yield tr(
                    '{where}: it is hidden, so it is left out of play; show it and its layer "{name}"',
                    where=where,
                    name=layer.name,
                )


def _misplaced(world: World, objects: MapObjects, entities: Mapping[Entry, int]) -> Iterator[str]:
    table = shapely.box(0, 0, *world.get(c.MISSION, c.Table).size)
    for entry in objects.entries:
        if not entry.thing.id or entry.kind in ("", "light", "objective", "medal", "access_point"):
            continue
        if entry.kind == "trigger" and (entry.values["when"] is not When.ENTER or entry.values.get("target")):
            continue
        stands = world.find(entities[entry], c.Position) if entry.kind in MODELS else None
        points = [on_table(at) for shape in entry.thing.shapes for at in shape.points]
        if stands and (moved := math.dist(stands.at, entry.at)) > INCH:
            yield tr(
                "{entry}: its base has no room there, so it starts {moved} away; move it to open ground",
                entry=entry,
                moved=_inches(moved),
            )
        elif not table.intersects(shapely.MultiPoint(points).convex_hull):
            yield tr("{entry}: it is off the table; move it on, or delete it", entry=entry)


def _too_late(world: World, objects: MapObjects) -> Iterator[str]:
    turns = world.get(c.MISSION, c.Mission).turns
    if objects.values.get("quiet_until", 0) > turns:
        yield tr(
            'the map: "quiet_until" is past its last turn, {turns}, so the alarm never goes off by itself',
            turns=turns,
        )
    for kind, name in (("exit", "opens_on_turn"), ("terminal", "hacks"), ("objective", "for")):
        for entry in objects.of_kind(kind):
            if (value := entry.values.get(name, 0)) > turns:
                yield tr(
                    '{entry}: {name} is {value}, but there are only {turns} turns; lower it, or raise "turns"',
                    entry=entry,
                    name=name,
                    value=value,
                    turns=turns,
                )
