"""Stratagems, priced by phase (W28, W29)."""

from collections.abc import Hashable, Iterator
from fractions import Fraction

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal
from game.engine.odds import branches
from game.engine.world import World, amend
from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import ground
from game.rules.war.components import BATTLE, Army, Chain, Clock, Condition
from game.rules.war.constants import BARRAGE_DAMAGE, BARRAGE_PIERCE, COOLANT, OWN_PRICE, STRATAGEM_PROFILES, VIRUS
from game.rules.war.dice import D10
from game.rules.war.events import Rallied, StratagemUsed, Vented
from game.rules.war.orders.blasts import Blast, Scatter
from game.rules.war.orders.movement import reach, relocate, unreachable
from game.rules.war.orders.overwatch import DrawFire
from game.rules.war.refusals import Why
from game.rules.war.terms import Gait, Stratagem, Tag, enemy_of
from game.rules.war.units.heat import change_heat
from game.rules.war.units.stats import Piece, occupants, piece, pieces


def price(world: World, side: int, stratagem: Stratagem) -> int:
    clock = world.get(BATTLE, Clock)
    return STRATAGEM_PROFILES[stratagem].cp + OWN_PRICE.get(clock.phase, 0) * (1 if clock.side == side else -1)


def unavailable(world: World, side: int, stratagem: Stratagem) -> Refusal | None:
    army, cost = world.get(side, Army), price(world, side, stratagem)
    if stratagem not in army.stratagems:
        return Why.NOT_BOUGHT(stratagem)
    if stratagem in army.used:
        return Why.ONCE(stratagem)
    return Why.CP(cost, army.cp) if cost > army.cp else None


def unfit(side: int, stratagem: Stratagem, subject: Piece | None) -> Refusal | None:
    """Why a stratagem that is used on a unit cannot be used on this one."""
    if stratagem is Stratagem.THERMAL_VIRUS:
        if subject is None or subject.side == side:
            return Why.NOT_AN_ENEMY()
        return None if subject.stats.cooling else Why.NEVER_HOT()
    if subject is None or subject.side != side:
        return Why.NOT_YOURS()
    if stratagem is Stratagem.HOLD_THE_LINE:
        return None if subject.condition.shaken else Why.NOT_SHAKEN()
    if stratagem is Stratagem.COOLANT_DROP:
        return None if subject.condition.heat else Why.COLD()
    if Tag.VEHICLE in subject.stats.tags:
        return Why.VEHICLE()
    return None if subject.stats.speed else Why.IMMOBILE()


@record("war.use_stratagem")
class UseStratagem(Command):
    """Use a stratagem.

    A Barrage takes a tile, Back alleys a unit and a tile, a Comms blackout neither, and the rest a unit.
    """

    stratagem: Stratagem
    unit: int = 0
    tile: Hex | None = None

    def refusal(self, world: World, side: int) -> Refusal | None:
        if refusal := unavailable(world, side, self.stratagem):
            return refusal
        if self.stratagem is Stratagem.BARRAGE:
            return None if self.tile in ground(world).terrain else Why.OFF_BOARD()
        if self.stratagem is Stratagem.COMMS_BLACKOUT:
            return Why.BLACKED_OUT() if world.get(enemy_of(side), Chain).blackout else None
        subject = piece(world, self.unit)
        refusal = unfit(side, self.stratagem, subject)
        if subject and not refusal and self.stratagem is Stratagem.BACK_ALLEYS:
            return unreachable(world, subject, Gait.ALLEYS, self.tile or subject.tile)
        return refusal

    def chance(self) -> Fraction:
        roll = StratagemRoll(0, self)
        return sum((chance for chance, faces in branches(roll) if roll.branch(faces)), Fraction(0))

    def pay(self, match: Match, side: int) -> Frames:
        army, cost = match.world.get(side, Army), price(match.world, side, self.stratagem)
        amend(match.world, side, Army, cp=army.cp - cost, used=(*army.used, self.stratagem))
        return [StratagemRoll(side, self)]


@record("war.stratagem_roll")
class StratagemRoll(D10):
    side: int
    use: UseStratagem

    def branch(self, faces: Faces) -> Hashable:
        return faces[0] >= STRATAGEM_PROFILES[self.use.stratagem].needs

    def resolve(self, match: Match, faces: Faces) -> Frames:
        world, stratagem, unit, tile = match.world, self.use.stratagem, self.use.unit, self.use.tile
        target = unit or (occupants(world).get(tile, 0) if tile else 0)
        match.emit(StratagemUsed(self.side, stratagem, faces[0], STRATAGEM_PROFILES[stratagem].needs, target))
        if stratagem is Stratagem.BARRAGE and tile:
            blast = Blast(tile, BARRAGE_DAMAGE, BARRAGE_PIERCE)
            return [blast if self.branch(faces) else Scatter(blast)]
        if not self.branch(faces):
            return []
        if stratagem is Stratagem.HOLD_THE_LINE:
            amend(world, unit, Condition, shaken=False)
            match.emit(Rallied(unit))
        elif stratagem is Stratagem.COMMS_BLACKOUT:
            amend(world, enemy_of(self.side), Chain, blackout=True)
        elif stratagem is Stratagem.COOLANT_DROP:
            match.emit(Vented(unit))
            return change_heat(match, unit, -COOLANT)
        elif stratagem is Stratagem.THERMAL_VIRUS:
            return change_heat(match, unit, VIRUS)
        elif tile and (runner := piece(world, unit)):
            relocate(match, runner, Gait.ALLEYS, tile)
            return [DrawFire(unit)]
        return []


def uses(world: World, side: int) -> Iterator[UseStratagem]:
    """Every use that is worth checking. A Barrage may fall anywhere, but these fall on units."""
    for stratagem in world.get(side, Army).stratagems:
        if unavailable(world, side, stratagem):
            continue
        if stratagem is Stratagem.COMMS_BLACKOUT:
            yield UseStratagem(stratagem)
        elif stratagem is Stratagem.BARRAGE:
            yield from (UseStratagem(stratagem, tile=each.tile) for each in pieces(world, enemy_of(side)))
        else:
            for each in (each for each in pieces(world) if not unfit(side, stratagem, each)):
                tiles = reach(world, each, Gait.ALLEYS) if stratagem is Stratagem.BACK_ALLEYS else (None,)
                yield from (UseStratagem(stratagem, each.id, tile) for tile in tiles)
