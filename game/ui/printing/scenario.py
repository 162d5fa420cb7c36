"""A mission as a referee needs it: everything in its place with a label, and every model that can come."""

import itertools
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase

import shapely

from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Piece, Point, Ring, polygons, rings_of
from game.rules.skirmish.roster import name, side, squad
from game.rules.skirmish.specialists.steps import MOST_LAUNCHED
from game.rules.skirmish.terms import Protocol, Side, Terrain, Trait
from game.rules.skirmish.triggers.conditions import Trigger, pending_effects
from game.rules.skirmish.triggers.effects import ExtraGroup
from game.rules.skirmish.units.squads import rival, spawn_agent
from game.rules.skirmish.units.troopers import spawn_trooper, spawn_unit
from game.rules.skirmish.units.waves import GROUPS_IN_A_WAVE, bodies_of, group_on
from game.translation import tr


def letters() -> Iterator[str]:
    """A to Z, and then AA."""
    return (
        "".join(each) for size in itertools.count(1) for each in itertools.product(ascii_uppercase, repeat=size)
    )


def inches(length: float) -> str:
    return f'{round(length / INCH, 1):g}"'


def middle_of(ring: Ring) -> Point:
    xs, ys = zip(*ring, strict=True)
    return Point((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)


def _with_walls_joined(pieces: Sequence[Piece]) -> list[Piece]:
    """The terrain, with one outline round walls that overlap."""
    walls = shapely.union_all([piece.polygon() for piece in pieces if piece.terrain is Terrain.WALL])
    others = (piece for piece in pieces if piece.terrain is not Terrain.WALL)
    return [*others, *(Piece(Terrain.WALL, rings_of(part)) for part in polygons(walls))]


class Scenario:
    def __init__(self, start: World) -> None:
        self.start = start = World(start.snapshot())
        """The table before the agents set up."""
        for agent in squad(start):
            start.drop(agent, c.Position)
        self.world = world = World(start.snapshot())
        """The same with its reserves in their places, and with a model of whatever may arrive."""
        self.mission, self.table = world.get(c.MISSION, c.Mission), world.get(c.MISSION, c.Table)
        self.pieces = _with_walls_joined(self.table.pieces)
        for entity, reserve in start.all(c.Reserve):
            world.put(entity, *reserve.components)
        for entity, _ in world.all(Trigger):
            world.put(entity, world.find(entity, c.Name) or c.Name(tr("Zone")))
        self.places = dict(sorted(self._places()))
        self.labels = dict(zip(self.places, letters(), strict=False))
        """The letter that stands for each thing on the diagram."""
        self.waves = self._waves()
        """The groups in the order of their coming, from turn 1 or from the alarm."""
        self.enemies = self._enemies()
        """One model of each kind, and the most of that kind that can be needed."""

    def _places(self) -> Iterator[tuple[int, Point]]:
        world = self.world
        yield from ((entity, position.at) for entity, position in world.all(c.Position))
        yield from ((entity, middle_of(area.ring)) for entity, area in world.all(c.Area))
        yield from (
            (entity, middle_of(trigger.zones[0]))
            for entity, trigger in world.all(Trigger)
            if trigger.zones and not trigger.targets
        )

    def _waves(self) -> list[c.Group | None]:
        earliest = World(self.start.snapshot())
        earliest.drop(c.MISSION, c.QuietStart)
        return [group_on(earliest, turn) for turn in range(1, self.mission.turns + 1)]

    def models_of(self, group: c.Group) -> list[int]:
        """A new model for each of a group's, but for its enemy agent."""
        troopers = map(partial(spawn_trooper, self.world, group.tier), bodies_of(group.size, group.tier))
        return [*troopers, *(spawn_unit(self.world, unit) for unit in group.units)]

    def _enemies(self) -> dict[int, int]:
        world = self.world
        effects = pending_effects(world)
        groups = Counter(effect.group for effect in effects if isinstance(effect, ExtraGroup))
        groups.update(list(filter(None, self.waves)) * GROUPS_IN_A_WAVE)
        models = [(entity, 1) for entity, _ in world.all(c.Pool) if side(world, entity) is Side.HSEC]
        for group, times in groups.items():
            models += [(model, times) for model in self.models_of(group)]
        if any(group.agent for group in groups):
            models += [(spawn_agent(world, rival(protocol), Side.HSEC), 1) for protocol in Protocol]
        first, counts = dict[Hashable, int](), Counter[int]()
        # The list grows as it is read, by each unit's next stage and what it launches.
        for model, times in models:
            kind = tuple(world.find(model, each) for each in (c.Trooper, c.Agent, c.Gear, c.Build, c.Wounds))
            counts[first.setdefault((name(world, model), *kind), model)] += times
            if (of := world.find(model, c.OfUnit)) and of.unit.becomes:
                models.append((stage := spawn_unit(world, of.unit.becomes), times))
                world.put(stage, world.get(model, c.Wounds))
            if of and of.unit.launches:
                models.append((spawn_unit(world, of.unit.launches), MOST_LAUNCHED * times))
        return dict(counts)

    @property
    def friends(self) -> list[int]:
        """The squad's agents, and their drones."""
        agents = squad(self.world)
        return [*agents, *(entity for entity, drone in self.world.all(c.Drone) if drone.owner in agents)]

    @property
    def traits(self) -> list[Trait]:
        troopers = filter(None, (self.world.find(model, c.Trooper) for model in self.enemies))
        return list(dict.fromkeys(trait for trooper in troopers for trait in trooper.traits))

    def called(self, entities: Iterable[int]) -> str:
        """Names for the text, each with its letters on the diagram, such as "Hound (C, D), Gate (E)"."""
        labels: dict[str, list[str]] = {}
        for entity in entities:
            step = self.world.find(entity, c.Objective)
            own = labels.setdefault(f'"{step.text}"' if step else name(self.world, entity), [])
            own += filter(None, [self.labels.get(entity)])
        return ", ".join(f"{text} ({', '.join(own)})" if own else text for text, own in labels.items())
