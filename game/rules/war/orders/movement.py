"""Move, Advance and Jump (W7, W13, W14, W35)."""

from typing import ClassVar

from game.engine.codec import record, record_fields
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import Paths, ground
from game.rules.war.components import Position, Unit
from game.rules.war.constants import ALLEY_TILES, GAIT_AP, GAIT_HEAT, JUMP_TILES
from game.rules.war.events import Moved
from game.rules.war.orders.base import Order
from game.rules.war.orders.overwatch import DrawFire
from game.rules.war.refusals import Why
from game.rules.war.terms import SIDES, Gait, Tag
from game.rules.war.units.heat import heating
from game.rules.war.units.stats import Piece, occupants
from game.translation import tr, tr_later


def _barred(world: World) -> dict[int, frozenset[Hex]]:
    """For each side, the tiles of its enemies."""
    units = dict(world.all(Unit))
    sides = {at: units[unit].side for at, unit in occupants(world).items()}
    return {side: frozenset(at for at, owner in sides.items() if owner != side) for side in SIDES}


def reach(world: World, mover: Piece, gait: Gait) -> Paths:
    """The free tiles that the gait leads to, whether or not the unit can pay for it."""
    known, key = world.derive(_reached, Position), (mover.id, mover.tile, mover.stats.speed, gait)
    if key not in known:
        known[key] = _reach(world, mover, gait)
    return known[key]


def _reached(world: World) -> dict[object, Paths]:
    """The cache of paths, so that a move is planned, checked and carried out from the same ones."""
    return {}


def _reach(world: World, mover: Piece, gait: Gait) -> Paths:
    land, taken, start = ground(world), occupants(world), mover.tile
    if gait is Gait.JUMP:
        return {
            at: (start, at) for at, tiles in land.ranges(start).items() if tiles <= JUMP_TILES and at not in taken
        }
    enemies = world.derive(_barred, Position)[mover.side]
    paths = land.paths(start, ALLEY_TILES if gait is Gait.ALLEYS else mover.stats.speed, enemies)
    if gait is Gait.ADVANCE:
        ahead = land.to_enemy_zone[mover.side]
        for at, path in [each for each in paths.items() if len(each[1]) > mover.stats.speed]:
            for near in land.exits[at]:
                if near not in paths and ahead[near] <= ahead[at]:
                    paths[near] = (*path, near)
    return {at: path for at, path in paths.items() if at not in taken}


def unreachable(world: World, mover: Piece, gait: Gait, tile: Hex) -> Refusal | None:
    if tile in occupants(world) or tile not in ground(world).exits:
        return Why.NOT_FREE()
    return None if tile in reach(world, mover, gait) else Why.TOO_FAR()


def relocate(match: Match, mover: Piece, gait: Gait, tile: Hex) -> None:
    match.emit(Moved(mover.id, reach(match.world, mover, gait)[tile], gait))
    match.world.put(mover.id, Position(tile))


@record_fields
class Travel(Order):
    gait: ClassVar[Gait]
    unit: int
    tile: Hex

    def ap(self, world: World) -> int:
        return GAIT_AP[self.gait]

    def general_refusal(self, world: World, actor: Piece) -> Refusal | None:
        if actor.condition.case and self.gait is not Gait.MOVE:
            return Why.LADEN()
        return super().general_refusal(world, actor) if actor.stats.speed else Why.IMMOBILE()

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        return unreachable(world, actor, self.gait, self.tile)

    def effect(self, match: Match, actor: Piece) -> Frames:
        relocate(match, actor, self.gait, self.tile)
        return [*heating(actor, GAIT_HEAT[self.gait]), DrawFire(self.unit)]


@record("war.move")
class Move(Travel):
    gait: ClassVar[Gait] = Gait.MOVE
    once: ClassVar[str] = tr_later("Move")


@record("war.advance")
class Advance(Travel):
    gait: ClassVar[Gait] = Gait.ADVANCE
    once: ClassVar[str] = tr_later("Advance")


@record("war.jump")
class Jump(Travel):
    gait: ClassVar[Gait] = Gait.JUMP
    once: ClassVar[str] = tr_later("Jump")

    def general_refusal(self, world: World, actor: Piece) -> Refusal | None:
        return super().general_refusal(world, actor) if Tag.JUMP in actor.stats.tags else Why.LACKS(tr("jump jets"))


TRAVELS: tuple[type[Travel], ...] = (Move, Advance, Jump)
