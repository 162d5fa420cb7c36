"""Aim, Vent, Repair and the repair kit (W13, W15, W34, W35)."""

from typing import ClassVar

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.war import constants
from game.rules.war.board.hexes import distance
from game.rules.war.components import Activation, Condition
from game.rules.war.dice import D6, D10, d6
from game.rules.war.events import Aimed, RepairChecked, Vented
from game.rules.war.orders.base import Order
from game.rules.war.refusals import Why
from game.rules.war.terms import Tag
from game.rules.war.units.damage import heal
from game.rules.war.units.heat import change_heat
from game.rules.war.units.stats import Piece, piece
from game.translation import tr, tr_later


@record("war.aim")
class Aim(Order):
    once: ClassVar[str] = tr_later("Aim")
    unit: int
    target: int

    def ap(self, world: World) -> int:
        return constants.AIM_AP

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        target = piece(world, self.target)
        return Why.NOT_AN_ENEMY() if target is None or target.side == actor.side else None

    def effect(self, match: Match, actor: Piece) -> Frames:
        amend(match.world, self.unit, Activation, aim=self.target)
        match.emit(Aimed(self.unit, self.target))
        return []


@record("war.vent")
class Vent(Order):
    unit: int

    def ap(self, world: World) -> int:
        return constants.VENT_AP

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        return None if actor.condition.heat else Why.COLD()

    def effect(self, match: Match, actor: Piece) -> Frames:
        match.emit(Vented(self.unit))
        return change_heat(match, self.unit, -actor.condition.heat)


@record("war.repair")
class Repair(Order):
    unit: int
    target: int

    def ap(self, world: World) -> int:
        return constants.REPAIR_AP

    def general_refusal(self, world: World, actor: Piece) -> Refusal | None:
        return super().general_refusal(world, actor) if Tag.ENGINEER in actor.stats.tags else Why.NOT_AN_ENGINEER()

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        patient = piece(world, self.target)
        if patient is None or patient.side != actor.side:
            return Why.NOT_YOURS()
        if distance(actor.tile, patient.tile) != 1:
            return Why.NOT_ADJACENT()
        return Why.UNHURT() if patient.condition.hp == patient.stats.hp else None

    def effect(self, match: Match, actor: Piece) -> Frames:
        return [RepairCheck(self.unit, self.target)]


@record("war.repair_check")
class RepairCheck(D10):
    unit: int
    target: int

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(RepairChecked(self.unit, faces[0], constants.REPAIR_NEEDS, self.target))
        if faces[0] >= constants.REPAIR_NEEDS:
            heal(match, self.target, constants.REPAIR_HP)
        return []


@record("war.use_kit")
class UseKit(Order):
    unit: int

    def ap(self, world: World) -> int:
        return constants.KIT_AP

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        if not actor.condition.kit:
            return Why.LACKS(tr("repair kit"))
        return Why.UNHURT() if actor.condition.hp == actor.stats.hp else None

    def effect(self, match: Match, actor: Piece) -> Frames:
        amend(match.world, self.unit, Condition, kit=False)
        return [Patch(self.unit)]


@record("war.patch")
class Patch(D6):
    unit: int

    def resolve(self, match: Match, faces: Faces) -> Frames:
        heal(match, self.unit, d6(faces[0]))
        return []


@record("war.stand_down")
class StandDown(Order):
    """Give up what AP the unit has left."""

    unit: int

    def ap(self, world: World) -> int:
        return 0

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        return None

    def effect(self, match: Match, actor: Piece) -> Frames:
        amend(match.world, self.unit, Activation, done=True)
        return []
