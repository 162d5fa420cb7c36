"""Heat, its hazards and its explosions (W21 to W24)."""

from collections.abc import Iterable

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Step
from game.engine.world import amend
from game.rules.war.board.hexes import around
from game.rules.war.components import Activation, Condition
from game.rules.war.constants import CRITICAL_HEAT, FLARE_HEAT, HAZARDS, MOST_HEAT, WARNING_HEAT
from game.rules.war.dice import D6, D10, d6
from game.rules.war.events import Exploded, HazardRolled, HeatChanged
from game.rules.war.terms import Hazard
from game.rules.war.units.damage import hurt, if_wiped_out, lose
from game.rules.war.units.stats import Piece, Stats, occupants, piece


def heat_of(stats: Stats, costs: Iterable[int], heated: bool) -> int:
    """What these uses add. `heated` is whether there has been a heat-causing use this turn already."""
    hot = [cost for cost in costs if cost]
    return sum(hot) + len(hot) - (not heated) if hot and stats.cooling else 0


def change_heat(match: Match, unit: int, by: int) -> Frames:
    subject = piece(match.world, unit)
    if subject is None or not subject.stats.cooling:
        return []
    heat = min(max(subject.condition.heat + by, 0), MOST_HEAT)
    if heat != subject.condition.heat:
        amend(match.world, unit, Condition, heat=heat)
        match.emit(HeatChanged(unit, heat - subject.condition.heat, heat))
    return [Explode(unit)] if heat == MOST_HEAT else []


@record("war.pay_heat")
class PayHeat(Step):
    unit: int
    cost: int

    def run(self, match: Match) -> Frames:
        user = piece(match.world, self.unit)
        if user is None or not (heat := heat_of(user.stats, [self.cost], user.turn.heated)):
            return []
        amend(match.world, self.unit, Activation, heated=True)
        return change_heat(match, self.unit, heat)


def heating(user: Piece, cost: int) -> Frames:
    return [PayHeat(user.id, cost)] if cost and user.stats.cooling else []


@record("war.explode")
class Explode(D6):
    unit: int

    def resolve(self, match: Match, faces: Faces) -> Frames:
        wreck = piece(match.world, self.unit)
        assert wreck is not None
        match.emit(Exploded(self.unit, wreck.tile, d6(faces[0])))
        lose(match, self.unit)
        for neighbour in filter(None, map(occupants(match.world).get, around(wreck.tile))):
            hurt(match, neighbour, d6(faces[0]))
        return if_wiped_out(match.world)


@record("war.check_heat")
class CheckHeat(Step):
    """One unit's part of the Aftermath. Its last hazard ends here."""

    unit: int

    def run(self, match: Match) -> Frames:
        subject = piece(match.world, self.unit)
        if subject is None:
            return []
        if subject.condition.hazard:
            amend(match.world, self.unit, Condition, hazard=None)
        heat = subject.condition.heat
        return [RollHazard(self.unit, heat >= CRITICAL_HEAT)] if heat >= WARNING_HEAT else []


@record("war.roll_hazard")
class RollHazard(D10):
    unit: int
    critical: bool

    def resolve(self, match: Match, faces: Faces) -> Frames:
        hazard = HAZARDS.get(faces[0])
        match.emit(HazardRolled(self.unit, faces[0], hazard))
        burn = [Burn(self.unit)] if self.critical else []
        if hazard is Hazard.DAMAGE:
            return [Scorch(self.unit), *burn]
        if hazard is Hazard.FLARE:
            return change_heat(match, self.unit, FLARE_HEAT) or burn
        amend(match.world, self.unit, Condition, hazard=hazard)
        return burn


@record("war.scorch")
class Scorch(D6):
    unit: int

    def resolve(self, match: Match, faces: Faces) -> Frames:
        hurt(match, self.unit, d6(faces[0]))
        return if_wiped_out(match.world)


@record("war.burn")
class Burn(D10):
    unit: int

    def resolve(self, match: Match, faces: Faces) -> Frames:
        hurt(match, self.unit, faces[0])
        return if_wiped_out(match.world)
