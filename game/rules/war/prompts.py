"""Where a battle waits for a general."""

from collections.abc import Iterator
from itertools import combinations

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal
from game.engine.world import World
from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import ground
from game.rules.war.components import BATTLE, Board, Position
from game.rules.war.events import Deployed
from game.rules.war.orders.actions import Aim, Repair, StandDown, UseKit, Vent
from game.rules.war.orders.base import Order
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import TRAVELS, reach
from game.rules.war.orders.overwatch import Overwatch
from game.rules.war.orders.stratagems import UseStratagem, uses
from game.rules.war.refusals import Why
from game.rules.war.seats import SidePrompt
from game.rules.war.terms import Kind, Phase, Tag, Weapon, Work, enemy_of
from game.rules.war.units.stats import Piece, occupants, piece, pieces


@record("war.end_phase")
class EndPhase(Command):
    pass


@record("war.deploy")
class Deploy(Command):
    """A friend on the tile changes places with the unit."""

    unit: int
    tile: Hex


def selections(weapons: tuple[Weapon, ...]) -> list[tuple[Weapon, ...]]:
    return [some for count in range(1, len(weapons) + 1) for some in combinations(weapons, count)]


@record("war.deploying")
class Deploying(SidePrompt):
    side: int

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Deploy):
            return None if isinstance(command, EndPhase) else Why.NOT_NOW()
        unit = piece(world, command.unit)
        if unit is None or unit.side != self.side:
            return Why.NOT_YOURS()
        if unit.kind is Kind.DEPOT:
            return Why.IMMOBILE()
        if command.tile == unit.tile:
            return Why.ALREADY_THERE()
        return None if command.tile in world.get(BATTLE, Board).zones[self.side - 1] else Why.OUTSIDE_ZONE()

    def answer(self, match: Match, command: Command) -> Frames:
        if not isinstance(command, Deploy):
            return []
        world = match.world
        if other := occupants(world).get(command.tile):
            world.put(other, world.get(command.unit, Position))
        world.put(command.unit, Position(command.tile))
        match.emit(Deployed(command.unit, command.tile))
        return [self]

    def proposals(self, world: World) -> Iterator[Command]:
        yield EndPhase()
        zone = world.get(BATTLE, Board).zones[self.side - 1]
        for k, unit in enumerate(pieces(world, self.side)):
            yield from (Deploy(unit.id, tile) for tile in zone[k % 5 :: 5])


@record("war.commanding")
class Commanding(SidePrompt):
    """A side's own phase."""

    side: int
    phase: Phase

    def check(self, world: World, command: Command) -> Refusal | None:
        building = self.phase is Phase.COMMAND and isinstance(command, Build)
        if isinstance(command, UseStratagem):
            return command.refusal(world, self.side)
        if isinstance(command, Order) and (building or self.phase is Phase.ACTION):
            return command.refusal(world, self.side)
        return None if isinstance(command, EndPhase) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, UseStratagem):
            return [*command.pay(match, self.side), self]
        return [*command.carry_out(match), self] if isinstance(command, Order) else []

    def proposals(self, world: World) -> Iterator[Command]:
        yield EndPhase()
        yield from uses(world, self.side)
        for unit in pieces(world, self.side) if self.phase is not Phase.AFTERMATH else ():
            for work in Work if Tag.ENGINEER in unit.stats.tags else ():
                if not Build(unit.id, work, unit.tile).general_refusal(world, unit):
                    yield from (Build(unit.id, work, tile) for tile in ground(world).exits[unit.tile])
            if self.phase is Phase.ACTION and unit.ap:
                yield from _orders(world, unit)


def _orders(world: World, unit: Piece) -> Iterator[Order]:
    yield from (StandDown(unit.id), Vent(unit.id), UseKit(unit.id))
    for travel in TRAVELS:
        if not travel(unit.id, unit.tile).general_refusal(world, unit):
            yield from (travel(unit.id, tile) for tile in reach(world, unit, travel.gait))
    volleys = selections(unit.stats.weapons)
    yield from (Overwatch(unit.id, weapons) for weapons in volleys)
    for enemy in pieces(world, enemy_of(unit.side)):
        yield Aim(unit.id, enemy.id)
        yield from (Attack(unit.id, enemy.id, weapons) for weapons in volleys)
    if Tag.ENGINEER in unit.stats.tags:
        yield from (Repair(unit.id, friend.id) for friend in pieces(world, unit.side))


@record("war.reacting")
class Reacting(SidePrompt):
    """The prompt for the waiting side's one stratagem, at the end of a phase (W29)."""

    side: int

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, UseStratagem):
            return command.refusal(world, self.side)
        return None if isinstance(command, EndPhase) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        return command.pay(match, self.side) if isinstance(command, UseStratagem) else []

    def proposals(self, world: World) -> Iterator[Command]:
        yield EndPhase()
        yield from uses(world, self.side)

    def decline(self) -> Command:
        return EndPhase()
