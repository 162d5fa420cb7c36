"""Points, and the end of a battle (W8)."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.engine.world import World, amend
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.components import BATTLE, Board, Clock, Escaped, Result, Score, Unit
from game.rules.war.constants import FIRST_SCORING_ROUND, LC_A_POINT
from game.rules.war.events import BattleEnded, FinalPointsScored, ObjectiveScored
from game.rules.war.terms import SIDES, Goal, Kind, enemy_of
from game.rules.war.units.stats import pieces, troops


def points(world: World, side: int) -> int:
    score = world.get(side, Score)
    return score.destroyed // LC_A_POINT + score.objectives + score.head_start + score.goals


def final_points(world: World, side: int) -> dict[Goal, int]:
    """What the side would be given if the battle ended now: for its depots, stranded enemies and cases in hand."""
    own, enemy = pieces(world, side), enemy_of(side)
    must_leave = any(each.side == enemy for each in world.get(BATTLE, Board).exits)
    stranded = sum(each.stats.lc for each in troops(world, enemy)) if must_leave else 0
    # Stranded units count as lost, so their LC is rounded together with what was destroyed.
    odd_lc = world.get(side, Score).destroyed % LC_A_POINT
    found = {
        Goal.DEPOT: sum(each.stats.lc for each in own if each.kind is Kind.DEPOT) // LC_A_POINT,
        Goal.EXIT: (stranded + odd_lc) // LC_A_POINT,
        Goal.CASE: sum(each.condition.case // 2 for each in own),
    }
    return {goal: amount for goal, amount in found.items() if amount}


def award(world: World, side: int, amount: int) -> None:
    amend(world, side, Score, goals=world.get(side, Score).goals + amount)


def holds(tile: Hex, objective: Hex) -> bool:
    return distance(tile, objective) <= 1


def holder(world: World, objective: Hex) -> int | None:
    present = {side for side in SIDES for each in troops(world, side) if holds(each.tile, objective)}
    return present.pop() if len(present) == 1 else None


def scores_by_round(world: World) -> bool:
    """Whether the battle began in release 0.1.0. Its head start is fair only with scoring as a round ends."""
    return any(world.get(side, Score).head_start for side in SIDES)


def is_beaten(world: World, side: int) -> bool:
    """Whether the side has lost every unit. One that has got some out by an exit has not."""
    return not troops(world, side) and all(world.get(unit, Unit).side != side for unit, _ in world.all(Escaped))


@record("war.score_objectives")
class ScoreObjectives(Step):
    """The step that scores a side's objectives as its turn ends. With no side, both sides' as a round ends."""

    side: int = 0

    def run(self, match: Match) -> Frames:
        world = match.world
        if self.side and world.get(BATTLE, Clock).round < FIRST_SCORING_ROUND:
            return []
        for tile in world.get(BATTLE, Board).objectives:
            if (side := holder(world, tile)) and self.side in (0, side):
                amend(world, side, Score, objectives=world.get(side, Score).objectives + 1)
                match.emit(ObjectiveScored(side, tile))
        return []


class AfterBattle(Step):
    """The frame beneath a battle. Those above it are the battle's, and end with it."""


@record("war.end_battle")
class EndBattle(Step):
    def run(self, match: Match) -> Frames:
        world = match.world
        standing = [side for side in SIDES if not is_beaten(world, side)]
        for side in SIDES if len(standing) == len(SIDES) else ():
            for goal, amount in final_points(world, side).items():
                award(world, side, amount)
                match.emit(FinalPointsScored(side, goal, amount))
        first, second = (points(world, side) for side in SIDES)
        ahead = None if first == second else 1 if first > second else 2
        winner = standing[0] if len(standing) == 1 else ahead
        world.put(BATTLE, Result(winner, (first, second)))
        match.emit(BattleEnded(winner, (first, second)))
        while match.stack and not isinstance(match.stack[-1], AfterBattle):
            match.stack.pop()
        return []
