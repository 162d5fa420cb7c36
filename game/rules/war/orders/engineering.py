"""Building (W10, W30, W31)."""

from typing import ClassVar

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.board.terrain import cover, ground
from game.rules.war.components import BATTLE, Activation, Army, Barricades, Clock
from game.rules.war.constants import BARRICADE_LC, BASIC_UNIT, BUILD_AP, COMMAND_PERCENT, PROFILES
from game.rules.war.events import Built
from game.rules.war.orders.base import Order
from game.rules.war.refusals import Why
from game.rules.war.terms import Kind, Phase, Tag, Work
from game.rules.war.units.forces import Pick
from game.rules.war.units.stats import Piece, occupants, spawn_unit
from game.translation import tr_later


def _in_command(world: World) -> bool:
    return world.get(BATTLE, Clock).phase is Phase.COMMAND


def kind_built(world: World, side: int, work: Work) -> Kind | None:
    return {Work.BASIC_UNIT: BASIC_UNIT[world.get(side, Army).faction], Work.TURRET: Kind.TURRET}.get(work)


def build_price(world: World, side: int, work: Work) -> int:
    kind = kind_built(world, side, work)
    full = PROFILES[kind].lc if kind else BARRICADE_LC
    return -(-full * COMMAND_PERCENT // 100) if _in_command(world) else full


@record("war.build")
class Build(Order):
    once: ClassVar[str] = tr_later("Building")
    unit: int
    work: Work
    tile: Hex

    def ap(self, world: World) -> int:
        return 0 if _in_command(world) else BUILD_AP

    def general_refusal(self, world: World, actor: Piece) -> Refusal | None:
        if Tag.ENGINEER not in actor.stats.tags:
            return Why.NOT_AN_ENGINEER()
        price, reserve = build_price(world, actor.side, self.work), world.get(actor.side, Army).reserve
        return super().general_refusal(world, actor) or (Why.RESERVE(price, reserve) if price > reserve else None)

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        if distance(actor.tile, self.tile) != 1:
            return Why.NOT_ADJACENT()
        if self.tile in occupants(world) or self.tile not in ground(world).exits:
            return Why.NOT_FREE()
        return Why.ALREADY_COVER() if self.work is Work.BARRICADE and self.tile in cover(world) else None

    def effect(self, match: Match, actor: Piece) -> Frames:
        world, side, built = match.world, actor.side, 0
        price = build_price(world, side, self.work)
        amend(world, side, Army, reserve=world.get(side, Army).reserve - price)
        if _in_command(world):
            amend(world, self.unit, Activation, done=True)
        if kind := kind_built(world, side, self.work):
            built = spawn_unit(world, side, Pick(kind), self.tile)
            world.put(built, Activation(done=True))
        else:
            world.put(BATTLE, Barricades((*world.get(BATTLE, Barricades).tiles, self.tile)))
        match.emit(Built(self.unit, self.work, self.tile, built, price))
        return []
