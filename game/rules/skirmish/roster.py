"""Who is who."""

from collections.abc import Iterable

from game.engine.world import Having, World
from game.rules.skirmish.components import (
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
    Trooper,
    Wounds,
)
from game.rules.skirmish.constants import MOVE, RANGE
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.terms import Body, Cap, Item, Side
from game.translation import tr

PLACED = Having(Position)
"""What depends only on who is on the table outlasts a move."""


def name(world: World, entity: int) -> str:
    named = world.find(entity, Name)
    if named is None:
        return tr("that")
    # A unit's name is stored as its file has it. Other names are their authors' own.
    return tr(named.text) if world.has(entity, Trooper) else named.text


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


def in_squad(world: World, entity: int) -> bool:
    return world.has(entity, Agent) and side(world, entity) is Side.AGENTS


def squad(world: World) -> list[int]:
    """The players' agents, wherever they are."""
    return [entity for entity, _ in world.all(Agent) if in_squad(world, entity)]


def has_moves(world: World, model: int) -> bool:
    """Whether the model has the firefight moves, and with them Take a Hit. Rival agents have none."""
    return in_squad(world, model) and world.get(MISSION, HouseRules).firefight_moves


def agents(world: World, of: Side = Side.AGENTS) -> list[int]:
    """A side's agents on the table."""
    return list(world.derive(_agents_by_side, Agent, Allegiance, PLACED)[of])


def _by_side(world: World, entities: Iterable[int]) -> dict[Side, list[int]]:
    """Those of them that are on the table."""
    found: dict[Side, list[int]] = {each: [] for each in Side}
    for entity in entities:
        if world.has(entity, Position):
            found[side(world, entity)].append(entity)
    return found


def _agents_by_side(world: World) -> dict[Side, list[int]]:
    return _by_side(world, (entity for entity, _ in world.all(Agent)))


def actors(world: World, of: Side) -> list[int]:
    """A side's models that take activations, oldest first."""
    return [entity for entity, _ in world.all(Pool) if side(world, entity) is of and on_table(world, entity)]


def is_fighter(world: World, entity: int) -> bool:
    return world.has(entity, Pool) or world.has(entity, Drone)


def is_down(world: World, entity: int) -> bool:
    """Whether the model is out of wounds. An agent can lie so on the table until it has rolled Take a Hit (C42)."""
    health = world.find(entity, Wounds)
    return health is not None and health.taken >= health.limit


def is_enemy(world: World, model: int, other: int) -> bool:
    """Whether `other` is something on the table that `model` may attack."""
    return other in _enemies_of(world, side(world, model))


def enemies(world: World, model: int) -> list[int]:
    return list(_enemies_of(world, side(world, model)))


def _mortals_by_side(world: World) -> dict[Side, list[int]]:
    return _by_side(world, (entity for entity, _ in world.all(Wounds)))


def _known_enemies(world: World) -> dict[Side, list[int]]:
    return {}


def _enemies_of(world: World, own: Side) -> list[int]:
    """A side's enemies, found in two stages since the second is done again after every wound."""
    known = world.derive(_known_enemies, Allegiance, PLACED, Wounds)
    if own not in known:
        mortals = world.derive(_mortals_by_side, Allegiance, PLACED, Having(Wounds))
        known[own] = [e for other in mortals if own.opposes(other) for e in mortals[other] if not is_down(world, e)]
    return known[own]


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


def holder(world: World, cargo: int) -> int | None:
    """A package's carrier, or an asset's escort."""
    package, asset = world.find(cargo, Package), world.find(cargo, Asset)
    return package.carrier if package else asset.escort if asset else None


def _cargo_holders(world: World) -> frozenset[int | None]:
    escorts = (asset.escort for entity, asset in world.all(Asset) if on_table(world, entity))
    return frozenset((*escorts, *(package.carrier for _, package in world.all(Package))))


def cargo_holders(world: World) -> frozenset[int | None]:
    """Whoever carries a package or escorts an asset."""
    return world.derive(_cargo_holders, Package, Asset, PLACED)


def has_cargo(world: World, agent: int) -> bool:
    return agent in cargo_holders(world)


def drone_of(world: World, owner: int) -> int | None:
    return next((entity for entity, drone in world.all(Drone) if drone.owner == owner), None)


def move_of(world: World, model: int) -> int:
    """The length of the model's plain move."""
    trooper = world.find(model, Trooper)
    return trooper.move if trooper else MOVE


def range_of(world: World, model: int) -> int:
    """How far the model can shoot; 0 if it cannot."""
    trooper = world.find(model, Trooper)
    return trooper.range if trooper else RANGE


def is_boss(world: World, model: int) -> bool:
    trooper = world.find(model, Trooper)
    return trooper is not None and trooper.boss
