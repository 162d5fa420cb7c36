"""Who is who."""

from game.engine.world import World
from game.modes.skirmish.components import (
    MISSION,
    Agent,
    Allegiance,
    Asset,
    Build,
    Clock,
    Drone,
    Gear,
    Name,
    Package,
    Pool,
    Position,
    Running,
    Wounds,
)
from game.modes.skirmish.terms import Body, Cap, Item, Side


def name(world: World, entity: int) -> str:
    named = world.find(entity, Name)
    return named.text if named else "that"


def turn(world: World) -> int:
    return world.get(MISSION, Clock).turn


def side(world: World, entity: int) -> Side:
    allegiance = world.find(entity, Allegiance)
    return allegiance.side if allegiance else Side.NEUTRAL


def body(world: World, entity: int) -> Body | None:
    build = world.find(entity, Build)
    return build.body if build else None


def on_table(world: World, entity: int) -> bool:
    return world.has(entity, Position)


def squad(world: World) -> list[int]:
    """The players' agents, wherever they are."""
    return [entity for entity, _ in world.all(Agent) if side(world, entity) is Side.AGENTS]


def agents(world: World, of: Side = Side.AGENTS) -> list[int]:
    """A side's agents on the table."""
    return [entity for entity, _ in world.all(Agent) if side(world, entity) is of and on_table(world, entity)]


def actors(world: World, of: Side) -> list[int]:
    """A side's models that take activations, oldest first."""
    return [entity for entity, _ in world.all(Pool) if side(world, entity) is of and on_table(world, entity)]


def is_fighter(world: World, entity: int) -> bool:
    return world.has(entity, Pool) or world.has(entity, Drone)


def is_down(world: World, entity: int) -> bool:
    """Out of wounds. An agent can lie so on the table until it has rolled Take a Hit (C42)."""
    health = world.find(entity, Wounds)
    return health is not None and health.taken >= health.limit


def is_enemy(world: World, model: int, other: int) -> bool:
    """Whether `other` is something on the table that `model` may attack."""
    return other in world.derive(_enemies_by_side, Allegiance, Position, Wounds)[side(world, model)]


def enemies(world: World, model: int) -> list[int]:
    return list(world.derive(_enemies_by_side, Allegiance, Position, Wounds)[side(world, model)])


def _fit(world: World) -> dict[Side, list[int]]:
    fit = [(entity, side(world, entity)) for entity, w in world.all(Wounds) if w.taken < w.limit]
    return {own: [entity for entity, other in fit if own.opposes(other)] for own in Side}


def _enemies_by_side(world: World) -> dict[Side, list[int]]:
    """In two stages, since this one is done again after every move."""
    placed = dict(world.all(Position))
    fit = world.derive(_fit, Allegiance, Wounds)
    return {own: [entity for entity in found if entity in placed] for own, found in fit.items()}


def wounds(world: World, entity: int) -> int:
    return world.get(entity, Wounds).taken


def holds(world: World, entity: int, item: Item) -> bool:
    gear = world.find(entity, Gear)
    return gear is not None and item in gear.items


def runs(world: World, entity: int, cap: Cap) -> bool:
    running = world.find(entity, Running)
    return running is not None and cap in running.caps


def packages_of(world: World, carrier: int) -> list[int]:
    return [entity for entity, package in world.all(Package) if package.carrier == carrier]


def assets_of(world: World, escort: int) -> list[int]:
    return [entity for entity, asset in world.all(Asset) if asset.escort == escort and on_table(world, entity)]


def _laden(world: World) -> set[int | None]:
    escorts = (asset.escort for entity, asset in world.all(Asset) if on_table(world, entity))
    return {*escorts, *(package.carrier for _, package in world.all(Package))}


def has_cargo(world: World, agent: int) -> bool:
    return agent in world.derive(_laden, Package, Asset, Position)


def drone_of(world: World, owner: int) -> int | None:
    return next((entity for entity, drone in world.all(Drone) if drone.owner == owner), None)
