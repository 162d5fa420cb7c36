"""Units as the rules read them: the profile with its upgrades and hazards worked in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.engine.world import World
from game.rules.war import constants
from game.rules.war.board.hexes import Hex
from game.rules.war.components import Activation, Condition, Position, Unit
from game.rules.war.terms import SIDES, Hazard, Kind, Upgrade, Weapon
from game.rules.war.units.forces import Pick


@dataclass(frozen=True, eq=False)
class Stats(constants.Profile):
    """A unit's numbers with its upgrades. `stats_of` makes just one of each, so that they compare and hash fast."""

    jammed: Weapon | None = None
    hazard: Hazard | None = None

    @property
    def working(self) -> tuple[Weapon, ...]:
        return tuple(weapon for weapon in self.weapons if weapon is not self.jammed)


@cache
def stats_of(kind: Kind, upgrades: tuple[Upgrade, ...] = (), hazard: Hazard | None = None, lc: int = 0) -> Stats:
    profile, blurred = constants.PROFILES[kind], hazard is Hazard.BLURRED
    return Stats(
        profile.hp,
        profile.evasion - (hazard is Hazard.EXPOSED),
        profile.armour + constants.PLATING * (Upgrade.PLATING in upgrades),
        profile.melee - blurred,
        profile.ballistic - blurred,
        profile.speed - (hazard is Hazard.SLOWED),
        profile.cooling + constants.HEAT_SINKS * (Upgrade.HEAT_SINKS in upgrades),
        lc or Pick(kind, upgrades).lc,
        profile.weapons,
        profile.tags,
        max(profile.weapons, key=lambda weapon: constants.WEAPON_PROFILES[weapon].heat)
        if hazard is Hazard.JAM
        else None,
        hazard,
    )


class Piece(NamedTuple):
    """A unit on the board, as it stood when this was made."""

    id: int
    side: int
    kind: Kind
    tile: Hex
    stats: Stats
    condition: Condition
    turn: Activation

    @property
    def allowance(self) -> int:
        """The AP that it starts its turn with."""
        if self.kind is Kind.DEPOT:
            return 0
        return (constants.SHAKEN_AP if self.condition.shaken else constants.AP) - (
            self.stats.hazard is Hazard.SLUGGISH
        )

    @property
    def ap(self) -> int:
        return 0 if self.turn.done else max(self.allowance - self.turn.spent, 0)


def _piece(id: int, unit: Unit, tile: Hex, condition: Condition, turn: Activation) -> Piece:
    return Piece(
        id,
        unit.side,
        unit.kind,
        tile,
        stats_of(unit.kind, unit.upgrades, condition.hazard, unit.lc),
        condition,
        turn,
    )


def piece(world: World, id: int) -> Piece | None:
    """The unit on the board with that id, or None."""
    at = world.find(id, Position)
    if at is None:
        return None
    return _piece(id, world.get(id, Unit), at.tile, world.get(id, Condition), world.get(id, Activation))


def _bodies(world: World) -> list[tuple[int, int, Kind, Hex, Stats, Condition]]:
    """All but the activation, which changes far more often."""
    units, conditions = dict(world.all(Unit)), dict(world.all(Condition))
    rows = ((id, units[id], at.tile, conditions[id]) for id, at in world.all(Position))
    return [(id, u.side, u.kind, tile, stats_of(u.kind, u.upgrades, c.hazard, u.lc), c) for id, u, tile, c in rows]


def _pieces(world: World) -> dict[int | None, list[Piece]]:
    turns = dict(world.all(Activation))
    every = [Piece._make((*body, turns[body[0]])) for body in world.derive(_bodies, Position, Condition)]
    return {None: every} | {side: [each for each in every if each.side == side] for side in SIDES}


def pieces(world: World, side: int | None = None) -> Sequence[Piece]:
    return world.derive(_pieces, Position, Condition, Activation)[side]


def troops(world: World, side: int) -> list[Piece]:
    """A side's units on the board, less its depots."""
    return [each for each in pieces(world, side) if each.kind is not Kind.DEPOT]


def _occupants(world: World) -> dict[Hex, int]:
    return {at.tile: id for id, at in world.all(Position)}


def occupants(world: World) -> dict[Hex, int]:
    return world.derive(_occupants, Position)


def name_of(world: World, id: int) -> str:
    """A unit's name, with its number if the side has had more than one."""
    unit = world.get(id, Unit)
    alike = sum((other.kind, other.side) == (unit.kind, unit.side) for _, other in world.all(Unit))
    return f"{unit.kind} {unit.number}" if alike > 1 else str(unit.kind)


def spawn_unit(world: World, side: int, pick: Pick, tile: Hex, lc: int = 0) -> int:
    number = 1 + sum((unit.kind, unit.side) == (pick.kind, side) for _, unit in world.all(Unit))
    condition = Condition(constants.PROFILES[pick.kind].hp, Upgrade.REPAIR_KIT in pick.upgrades)
    return world.spawn(Unit(pick.kind, side, number, pick.upgrades, lc), Position(tile), condition, Activation())
