"""Builds a mission's world from a map, a squad and the house rules."""

import shapely

from game.authoring.findings import grouped
from game.authoring.maps import terrain
from game.authoring.maps.format import DEVICES, MODELS, TERRAIN, USUAL_SUBSYSTEM_CYCLES
from game.authoring.maps.map_objects import Entry, MapObjects, on_table
from game.authoring.maps.medals import add_medals
from game.authoring.maps.objectives import add_objectives
from game.authoring.maps.triggers import add_triggers
from game.authoring.maps.units import MapUnits
from game.authoring.shipped_text import translated
from game.engine.world import Component, World
from game.rules.challenge import Challenge
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.deployment import ZONE_HOLDS, line_up
from game.rules.skirmish.board import free_ground
from game.rules.skirmish.challenge import set_challenge
from game.rules.skirmish.constants import ACCESS_POINTS, LONG_TURNS, RADIUS, STANDARD_TABLE, TURNS, WAVES
from game.rules.skirmish.diving.records import Subsystems
from game.rules.skirmish.geometry.shapes import Point, point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.objectives.base import ZONES
from game.rules.skirmish.roster import move_of
from game.rules.skirmish.terms import Body, Phase, Protocol, Side
from game.rules.skirmish.triggers.effects import hold_in_reserve
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Recruit, Squad, rival, spawn_agent
from game.rules.skirmish.units.troopers import spawn_unit
from game.rules.skirmish.units.waves import lengthened, reinforced
from game.tiled.model import MapError, TiledMap
from game.translation import tr, tr_as

LINE_ZONE = RADIUS + 100
"""How far a zone drawn as a line or a point reaches: enough for a base at the table's edge."""
CONTROLLED = ("door", "turret")
UNNAMED = {
    "wall": tr("Wall"),
    "obstruction": tr("Obstruction"),
    "light_cover": tr("Light cover"),
    "hard_cover": tr("Hard cover"),
    "heavy_cover": tr("Heavy cover"),
    "door": tr("Door"),
    "deployment": tr("Deployment"),
    "access_point": tr("Access point"),
    "exit": tr("Exit"),
    "zone": tr("Zone"),
    "terminal": tr("Terminal"),
    "target": tr("Target"),
    "asset": tr("Asset"),
    "package": tr("Package"),
    "pickup": tr("Pickup"),
    "": tr_as("on a wall", "Switch"),
}
"""What an object is called when its author has given it no name."""


def set_up(
    tiled: TiledMap,
    squad: Squad = DEFAULT_SQUAD,
    rules: HouseRules | None = None,
    challenge: Challenge = Challenge.NORMAL,
) -> World:
    """The table ready for deployment, or a MapError with everything that is wrong."""
    objects = MapObjects(tiled)
    world = Builder(objects).build(squad, rules)
    if objects.errors:
        raise MapError(tiled.path, *grouped(objects.errors))
    set_challenge(world, challenge)
    return world


def mission_of(objects: MapObjects, units: MapUnits, rules: HouseRules, agents: int) -> c.Mission:
    values, tiled = objects.values, objects.tiled
    turns = values.get(
        "turns", LONG_TURNS if max(on_table((tiled.width, tiled.height))) > STANDARD_TABLE else TURNS
    )
    if "waves" not in values or (rules.by_the_booklet and len(objects.of_kind("access_point")) == ACCESS_POINTS):
        turns = max(turns, LONG_TURNS) if rules.eight_turns else turns
        # Past the booklet's table, its last two turns repeat.
        waves: tuple[c.Group | None, ...] = tuple(
            c.Group(*WAVES[k if k < len(WAVES) else k % 2 - 2]) for k in range(turns)
        )
    else:
        waves = tuple(wave and units.group(tr("the waves"), wave) for wave in values["waves"])
    title = translated(values.get("title", tiled.path.stem), tiled.path)
    mission = c.Mission(
        title, translated(values.get("briefing", ""), tiled.path), turns, waves, values.get("difficulty")
    )
    mission = lengthened(mission) if rules.eight_turns else mission
    return reinforced(mission, agents) if rules.waves_grow and not rules.by_the_booklet else mission


class Builder:
    def __init__(self, objects: MapObjects) -> None:
        if objects.tiled.hexes:
            raise MapError(
                objects.tiled.path, tr("the map is hexagonal, as a battle is; a mission must be orthogonal")
            )
        self.objects, self.world = objects, World()
        self.entities: dict[Entry, int] = {}
        self._waiting: dict[int, Point] = {}

    def _name(self, entry: Entry) -> c.Name:
        # An H-SEC's name is compared with units' names, so it is translated only as it is shown.
        if entry.kind in ("guard", "turret"):
            return c.Name(_called(entry))
        if not (entry.thing.name or entry.values.get("item")) and entry.kind in UNNAMED:
            return c.Name(UNNAMED[entry.kind])
        return c.Name(translated(_called(entry), self.objects.tiled.path))

    def build(self, squad: Squad = DEFAULT_SQUAD, rules: HouseRules | None = None) -> World:
        """Build as much of the world as can be built. What is wrong is left in `objects.errors`."""
        objects, world = self.objects, self.world
        self._pieces = terrain.pieces_by_entry(objects)
        table = c.Table(
            on_table((objects.tiled.width, objects.tiled.height)), tuple(piece for _, piece in self._pieces)
        )
        self._rules = rules = rules or HouseRules()
        self._units = MapUnits(objects, rules.by_the_booklet)
        mission = mission_of(objects, self._units, rules, len(squad.recruits))
        world.spawn(mission, table, rules, self._units.for_waves(), c.Clock(0, Phase.DEPLOYMENT))
        if until := objects.values.get("quiet_until"):
            world.put(c.MISSION, c.QuietStart(1, over=True) if rules.by_the_booklet else c.QuietStart(until))
        agents = [spawn_agent(world, recruit, Side.AGENTS) for recruit in squad.recruits]
        entries = [
            entry for entry in objects.entries if entry.kind not in (*TERRAIN, "", "light", "route", "medal")
        ]
        self.entities = {entry: world.spawn() for entry in entries}
        # Devices take up ground, so they are in place before any model looks for room.
        for entry in sorted(entries, key=lambda entry: entry.kind not in DEVICES):
            if entry.kind not in ("objective", "trigger"):
                self._add(entry, agents[0])
        add_objectives(world, objects, self._entity_of)
        add_triggers(world, objects, self._units, self._entity_of)
        add_medals(world, objects, self.entities)
        for entity, at in self._waiting.items():
            world.put(entity, c.Position(at))
        for entry in objects.entries:
            if entry.values.get("reserve") and entry.thing.id:
                hold_in_reserve(world, self._entity_of(entry))
        self._check_access_points()
        if not objects.of_kind("deployment"):
            objects.error(tr("the map"), tr('there is nowhere to deploy; add an object of class "deployment"'))
        elif not line_up(world, agents):
            objects.error(
                objects.of_kind("deployment")[0],
                tr("it has no room for {agents} agents; make it larger", agents=min(len(agents), ZONE_HOLDS)),
            )
        return world

    def _entity_of(self, entry: Entry) -> int:
        """The entity of a map object. Scenery is given one only when something names it."""
        if entry not in self.entities:
            self.entities[entry] = self.world.spawn(self._name(entry), c.Position(entry.at))
            if entry in self.objects.changing:
                pieces = tuple(piece for source, piece in self._pieces if source is entry)
                self.world.put(self.entities[entry], c.Scenery(pieces), c.MapObject(entry.thing.id))
            elif entry.kind in TERRAIN and entry.kind != "obstruction":
                self.world.put(self.entities[entry], c.Footprint(terrain.ring(self.objects, entry)))
        return self.entities[entry]

    def _nearest(self, entry: Entry, name: str, kinds: tuple[str, ...] | None = None) -> Entry | None:
        """Of the objects that a property names, the nearest, for a model that can guard or follow only one."""

        def distance(other: Entry) -> float:
            points = other.thing.shapes[0].points
            return shapely.LineString([*points, points[-1]]).distance(shapely.Point(entry.thing.at))

        return min(self.objects.follow(entry, name, kinds), key=distance, default=None)

    def _add(self, entry: Entry, first_agent: int) -> None:
        world, entity, values, kind = self.world, self.entities[entry], entry.values, entry.kind
        if kind in ("guard", "turret"):
            spawn_unit(world, self._units.of(entry), entity)
        elif kind == "enemy_agent":
            stock = rival(values.get("protocol", Protocol.RONIN))
            spawn_agent(
                world, Recruit(stock.name, stock.protocol, values.get("gear", stock.items)), Side.HSEC, entity
            )
        if entry.thing.name or kind not in ("guard", "turret", "enemy_agent"):
            world.put(entity, self._name(entry))
        world.put(entity, c.MapObject(entry.thing.id), *self._components(entry, first_agent), *self._travel(entry))
        if kind in DEVICES:
            world.drop(entity, c.Base)
            world.put(entity, c.Footprint(terrain.ring(self.objects, entry)))
        elif kind in ZONES:
            world.put(entity, c.Area(terrain.ring(self.objects, entry, LINE_ZONE)))
        if kind in (*DEVICES, "pickup", "zone") or (kind == "package" and not _is_carried(entry)):
            world.put(entity, c.Position(entry.at))
        elif kind in MODELS:
            # A reserve finds its room as it is brought, and takes none until then.
            if values.get("reserve"):
                self._waiting[entity] = entry.at
            elif at := free_ground(world, entry.at):
                world.put(entity, c.Position(at))
            else:
                self.objects.error(entry, tr("there is no room for its base; move it onto open ground"))

    def _components(self, entry: Entry, first_agent: int) -> list[Component]:
        values = entry.values
        match entry.kind:
            case "deployment":
                return [c.DeploymentZone()]
            case "exit":
                return [c.Exit(values.get("opens_on_turn", 1))]
            case "access_point":
                return [c.AccessPoint(values["number"], entry.at)]
            case "door":
                door = c.Door(values.get("open", False), values.get("security"), "security" in values)
                return [door, *([c.Wounds(values["wounds"])] if "wounds" in values else [])]
            case "guard" if charge := self._nearest(entry, "guards"):
                return [c.Guarding(self._entity_of(charge))]
            case "terminal":
                first, *others = [*map(self._entity_of, self.objects.follow(entry, "controls", CONTROLLED))] or [0]
                terminal = c.Terminal(
                    values.get("security", 0), values.get("hacks", 1), first or None, also_controls=tuple(others)
                )
                devices = tuple(map(self._entity_of, self.objects.follow(entry, "subsystems", CONTROLLED)))
                cycles = values.get("subsystem_cycles", USUAL_SUBSYSTEM_CYCLES)
                return [terminal, Subsystems(devices, cycles)] if devices else [terminal]
            case "target":
                return [c.Target(values.get("tier", 1)), c.Wounds(values.get("wounds", 1)), c.Allegiance(Side.HSEC)]
            case "asset":
                implant = [c.Implant(values["implant_security"])] if "implant_security" in values else []
                return [c.Asset(), c.Base(), c.Build(Body.HUMAN), c.Wounds(1), *implant]
            case "package":
                return [c.Package(first_agent, taken=True) if _is_carried(entry) else c.Package()]
            case "pickup":
                return [c.Pickup(values["item"])]
        return []

    def _travel(self, entry: Entry) -> list[Component]:
        house = {} if self._rules.by_the_booklet else entry.values
        pace, first_turn = house.get("house_pace") or entry.values.get("pace"), house.get("house_first_turn", 1)
        is_cargo = entry.kind in ("asset", "package")
        found: list[Component] = [c.Pace(pace, first_turn=first_turn)] if pace and is_cargo else []
        if route := self._nearest(entry, "route", ("route",)):
            shape = route.thing.shapes[0]
            path = [on_table(at) for at in (*shape.points, *shape.points[: shape.kind == "area"])]
            if len(path) < 2:
                self.objects.error(route, tr("a route must be a polyline, not a point"))
            elif not _is_carried(entry):
                start = shapely.LineString(path).project(shapely.Point(entry.at))
                found.append(
                    c.OnRoute(
                        tuple(map(point, path)), pace or move_of(self.world, self.entities[entry]), round(start)
                    )
                )
        return found

    def _check_access_points(self) -> None:
        points = self.objects.of_kind("access_point")
        for number in range(1, ACCESS_POINTS + 1):
            same = [entry for entry in points if entry.values["number"] == number]
            if not same and _has_waves(self.objects):
                self.objects.error(
                    tr("the map"),
                    tr(
                        "access point {number} is missing; add an access_point whose number is {number}",
                        number=number,
                    ),
                )
            for entry in same[1:]:
                self.objects.error(
                    entry,
                    tr(
                        "number {number} is already taken by {same}; renumber or delete one",
                        number=number,
                        same=same[0],
                    ),
                )


def _has_waves(objects: MapObjects) -> bool:
    """Whether anything can arrive at an access point."""
    extra = (wave for trigger in objects.of_kind("trigger") for wave in trigger.values.get("wave", ()))
    return "waves" not in objects.values or any((*objects.values["waves"], *extra))


def _is_carried(entry: Entry) -> bool:
    return bool(entry.values.get("carried") and not entry.values.get("reserve"))


def _called(entry: Entry) -> str:
    text = entry.thing.name or str(entry.values.get("item") or entry.kind.replace("_", " "))
    return text[0].upper() + text[1:]
