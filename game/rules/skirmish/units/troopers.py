"""Makes H-SEC models from units."""

from dataclasses import replace

from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish.components import (
    MISSION,
    Allegiance,
    Base,
    Build,
    Name,
    OfUnit,
    Pool,
    Shield,
    Trooper,
    Unit,
    WaveUnits,
    Wounds,
)
from game.rules.skirmish.constants import TIER_DICE
from game.rules.skirmish.roster import wounds
from game.rules.skirmish.specialists.records import Laser, Mark, NamedTarget, TrickUsed
from game.rules.skirmish.terms import Body, Side, Trick
from game.translation import tr_later

TROOPERS = [(tier, body) for tier in TIER_DICE for body in Body]


FORMAT_1_NAMES = {
    Body.HUMAN: (tr_later("Rent-a-cop"), tr_later("SWAT trooper"), tr_later("Elite trooper")),
    Body.DRONE: (tr_later("Patrol drone"), tr_later("Heavy drone"), tr_later("Hunter drone")),
    Body.CYBORG: (tr_later("Surplus cyborg"), tr_later("Riot cyborg"), tr_later("Elite cyborg")),
}
"""A save of the first release holds no units. Its waves are plain troopers with these names."""


def trooper_id(tier: int, body: Body) -> str:
    """The name of the booklet's unit of that tier and body, such as `drone-2`."""
    return f"{body.slug}-{tier}"


def spawn_unit(world: World, unit: Unit, entity: int | None = None) -> int:
    """Make an H-SEC model. The caller sets it on the table."""
    model = entity or world.spawn()
    world.put(model, Name(unit.name), unit.trooper, Allegiance(Side.HSEC), Base(), Build(unit.body))
    world.put(model, Wounds(unit.wounds), Pool(), *[OfUnit(unit)] * bool(unit.becomes or unit.launches))
    return model


def change_stage(match: Match, model: int) -> None:
    """Make a wounded model the unit that it becomes, if it has taken enough. It keeps its wounds and its side."""
    world = match.world
    while (
        (own := world.find(model, OfUnit))
        and (stage := own.unit.becomes)
        and wounds(world, model) >= own.unit.becomes_at
    ):
        if world.get(model, Name).text == own.unit.name:
            world.put(model, Name(stage.name))
        world.drop(model, Shield, Laser, Mark, NamedTarget)
        world.put(model, OfUnit(stage), replace(stage.trooper, boss=own.unit.trooper.boss), Build(stage.body))
        match.emit(TrickUsed(model, Trick.CHANGED, model))


def spawn_trooper(world: World, tier: int, body: Body) -> int:
    """Make a model of the match's own unit of that tier and body. The caller sets it on the table."""
    if known := world.find(MISSION, WaveUnits):
        return spawn_unit(world, known.units[TROOPERS.index((tier, body))])
    return spawn_unit(world, Unit(FORMAT_1_NAMES[body][tier - 1], body, 1, Trooper(tier)))
