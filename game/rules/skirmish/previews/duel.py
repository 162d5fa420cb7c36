"""One attack on a table of two models, for its exact odds."""

from dataclasses import dataclass
from fractions import Fraction

from game.engine.dice import Dice
from game.engine.machine import Match, Refused
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.commands import Action, MeleeAttack, ModelActivation, RaiseShield, RangedAttack, Throw
from game.rules.skirmish.constants import BASE, INCH, STANDARD_TABLE, TIER_DICE, TURNS
from game.rules.skirmish.geometry.shapes import Piece, Point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.previews.forecast import forecast
from game.rules.skirmish.terms import Body, Cap, Cover, Item, Phase, Protocol, Side, Task, Terrain
from game.rules.skirmish.units.squads import Recruit, spawn_agent
from game.rules.skirmish.units.troopers import spawn_trooper

TARGET_AT = Point(20 * INCH, 18 * INCH)
APART = 10 * INCH
_TERRAIN = {
    Cover.OBSTRUCTION: Terrain.OBSTRUCTION,
    Cover.LIGHT: Terrain.LIGHT_COVER,
    Cover.HARD: Terrain.HARD_COVER,
}


@dataclass(frozen=True)
class Fighter:
    """An agent of that protocol with its gear and running CAPs, or a trooper of that tier and body."""

    kind: Protocol | tuple[int, Body]
    aids: tuple[Item | Cap, ...] = ()


def _field(world: World, fighter: Fighter, side: Side, at: Point, items: tuple[Item, ...] = ()) -> int:
    if isinstance(fighter.kind, Protocol):
        items += tuple(aid for aid in fighter.aids if isinstance(aid, Item))
        model = spawn_agent(world, Recruit(str(fighter.kind), fighter.kind, items), side)
    else:
        model = spawn_trooper(world, *fighter.kind)
    caps = tuple(aid for aid in fighter.aids if isinstance(aid, Cap))
    world.put(model, c.Allegiance(side), c.Position(at), c.Running(caps))
    return model


def odds(
    attacker: Fighter, target: Fighter, attack: Task | Item, die: int, cover: Cover
) -> tuple[Fraction, Fraction]:
    """The chances of a hit and of a wound, or Refused. A trooper rolls its own die.

    Any cover stands just in front of the target, and a grenade is aimed at the middle of the target's base.
    """
    world, (x, y), melee = World(), TARGET_AT, attack is Task.MELEE
    ring = tuple(Point(x - dx, y + dy) for dx, dy in ((1000, -INCH), (700, -INCH), (700, INCH), (1000, INCH)))
    pieces = () if melee or cover is Cover.NONE else (Piece(_TERRAIN[cover], (ring,)),)
    table = c.Table(Point(STANDARD_TABLE, STANDARD_TABLE), pieces)
    world.spawn(c.Mission("", "", TURNS, ()), table, HouseRules(), c.Clock(1, Phase.AGENT))
    start = Point(x - (BASE if melee else APART), y)
    first = _field(world, attacker, Side.AGENTS, start, (attack,) if isinstance(attack, Item) else ())
    second = _field(world, target, Side.HSEC, TARGET_AT)
    if Cap.NANO_SHIELD in target.aids:
        world.put(second, RaiseShield(second, die, start).shield(world))
    die = die if isinstance(attacker.kind, Protocol) else TIER_DICE[attacker.kind[0]]
    action: Action = (MeleeAttack if melee else RangedAttack)(first, die, second)
    if isinstance(attack, Item):
        action = Throw(first, die, attack, TARGET_AT)
    match = Match(world, [ModelActivation(first)], Dice(0))
    if refusal := match.check(action):
        raise Refused(refusal)
    found = forecast(match, action)
    return found.success, found.harm.get(second, Fraction())
