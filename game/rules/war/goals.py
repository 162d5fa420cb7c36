"""Exits and cases: what a unit achieves by where it stands as its side's turn ends (W42 to W44)."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.engine.world import World, amend
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.components import (
    BATTLE,
    Board,
    Case,
    Clock,
    Condition,
    Escaped,
    Exit,
    LooseCases,
    Position,
)
from game.rules.war.events import CaseDelivered, CaseTaken, LeftByExit
from game.rules.war.scoring import award
from game.rules.war.terms import enemy_of
from game.rules.war.units.damage import if_wiped_out
from game.rules.war.units.stats import Piece, troops


def loose_cases(world: World) -> tuple[Case, ...]:
    return (world.find(BATTLE, LooseCases) or LooseCases()).cases


def is_open(world: World, goal: Case | Exit) -> bool:
    return world.get(BATTLE, Clock).round >= goal.from_round


def exit_at(world: World, side: int, tile: Hex) -> Exit | None:
    """The side's exit on that tile, open or not."""
    return next((each for each in world.get(BATTLE, Board).exits if each.side == side and tile in each.tiles), None)


def case_at(world: World, tile: Hex) -> Case | None:
    """The case that would be picked up there: of several, the best of those that are open."""
    here = (each for each in loose_cases(world) if each.tile == tile)
    return max(here, key=lambda each: (is_open(world, each), each.points), default=None)


def can_carry(unit: Piece) -> bool:
    return bool(unit.stats.speed) and not unit.condition.case


def is_contested(world: World, side: int, tile: Hex) -> bool:
    return any(distance(each.tile, tile) <= 1 for each in troops(world, enemy_of(side)))


def delivers_at(world: World, side: int, tile: Hex) -> bool:
    """Whether a case scores there: in the side's own zone, or on an exit that is open to it."""
    way_out = exit_at(world, side, tile)
    return tile in world.get(BATTLE, Board).zones[side - 1] or (way_out is not None and is_open(world, way_out))


@record("war.settle_goals")
class SettleGoals(Step):
    side: int

    def run(self, match: Match) -> Frames:
        world, has_left = match.world, False
        for unit in troops(world, self.side):
            carried = unit.condition.case or self._pick_up(match, unit)
            way_out = exit_at(world, self.side, unit.tile)
            if carried and delivers_at(world, self.side, unit.tile):
                amend(world, unit.id, Condition, case=0)
                award(world, self.side, carried)
                match.emit(CaseDelivered(unit.id, carried))
            if way_out and is_open(world, way_out):
                world.drop(unit.id, Position)
                world.put(unit.id, Escaped())
                award(world, self.side, way_out.points)
                match.emit(LeftByExit(unit.id, way_out.points))
                has_left = True
        return if_wiped_out(world) if has_left else []

    def _pick_up(self, match: Match, unit: Piece) -> int:
        """Have the unit take the case under it, if it can. Returns the case's points, or 0."""
        world, case = match.world, case_at(match.world, unit.tile)
        if not (case and is_open(world, case) and can_carry(unit)) or is_contested(world, self.side, unit.tile):
            return 0
        left = list(loose_cases(world))
        left.remove(case)
        world.put(BATTLE, LooseCases(tuple(left)))
        amend(world, unit.id, Condition, case=case.points)
        match.emit(CaseTaken(unit.id))
        return case.points
