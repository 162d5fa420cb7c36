"""Makes H-SEC models from units."""

from game.engine.world import World
from game.rules.skirmish.components import MISSION, Allegiance, Base, Build, Name, Pool, Unit, WaveUnits, Wounds
from game.rules.skirmish.constants import TIER_DICE
from game.rules.skirmish.terms import Body, Side
from game.rules.skirmish.units.unit_files import UnitLibrary, shipped_units

TROOPERS = [(tier, body) for tier in TIER_DICE for body in Body]


def trooper_id(tier: int, body: Body) -> str:
    """The name of the booklet's unit of that tier and body, such as `drone-2`."""
    return f"{body.slug}-{tier}"


def wave_units(library: UnitLibrary) -> WaveUnits:
    return WaveUnits(tuple(library.unit(trooper_id(tier, body)) for tier, body in TROOPERS))


def spawn_unit(world: World, unit: Unit, entity: int | None = None) -> int:
    """Make an H-SEC model. The caller sets it on the table."""
    model = entity or world.spawn()
    world.put(model, Name(unit.name), unit.trooper, Allegiance(Side.HSEC), Base(), Build(unit.body))
    world.put(model, Wounds(unit.wounds), Pool())
    return model


def spawn_trooper(world: World, tier: int, body: Body) -> int:
    """Make a model of the match's own unit of that tier and body, or of the shipped one if it holds none."""
    known = world.find(MISSION, WaveUnits)
    unit = known.units[TROOPERS.index((tier, body))] if known else shipped_units().unit(trooper_id(tier, body))
    return spawn_unit(world, unit)
