"""Morale and the chain of command (W25 to W27)."""

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Step
from game.engine.world import World, amend
from game.rules.war.board.hexes import distance
from game.rules.war.components import Chain, Condition, Position
from game.rules.war.constants import NEEDS_ALONE, NEEDS_LED, RADIUS, SUCCESSOR_RADIUS
from game.rules.war.dice import D10
from game.rules.war.events import MoraleTested, TookCommand
from game.rules.war.terms import Tag
from game.rules.war.units.damage import if_wiped_out, lose
from game.rules.war.units.stats import Piece, pieces, troops


def must_test(unit: Piece) -> bool:
    return (unit.condition.rattled or unit.condition.shaken) and Tag.FEARLESS not in unit.stats.tags


def radius_of(world: World, side: int) -> int:
    return SUCCESSOR_RADIUS if world.get(side, Chain).broken else RADIUS


def morale_needs(world: World, unit: Piece) -> int:
    chain = world.get(unit.side, Chain)
    commander = world.find(chain.commander, Position)
    led = commander and not chain.blackout and distance(commander.tile, unit.tile) <= radius_of(world, unit.side)
    return NEEDS_LED if led else NEEDS_ALONE


@record("war.settle_morale")
class SettleMorale(Step):
    """The step that sets the morale tests.

    The tests are all set before any is rolled, so a rout tells on its neighbours in their next Aftermath.
    """

    side: int

    def run(self, match: Match) -> Frames:
        world, units = match.world, pieces(match.world, self.side)
        tests = [MoraleTest(each.id, morale_needs(world, each)) for each in units if must_test(each)]
        for each in units:
            if each.condition.rattled:
                amend(world, each.id, Condition, rattled=False)
        if tests:
            amend(world, self.side, Chain, blackout=False)
        return tests


@record("war.morale_test")
class MoraleTest(D10):
    unit: int
    needs: int

    def resolve(self, match: Match, faces: Faces) -> Frames:
        shaken, failed = match.world.get(self.unit, Condition).shaken, faces[0] < self.needs
        match.emit(MoraleTested(self.unit, faces[0], self.needs, shaken))
        if shaken and failed:
            lose(match, self.unit, routed=True)
            return if_wiped_out(match.world)
        amend(match.world, self.unit, Condition, shaken=failed)
        return []


@record("war.settle_command")
class SettleCommand(Step):
    side: int

    def run(self, match: Match) -> Frames:
        world = match.world
        if not world.has(world.get(self.side, Chain).commander, Position):
            heir = max(troops(world, self.side), key=lambda each: each.stats.lc)
            amend(world, self.side, Chain, commander=heir.id, broken=True)
            match.emit(TookCommand(heir.id))
        return []
