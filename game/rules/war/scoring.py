"""Points, and the end of a battle (W8)."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.engine.world import World
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.components import BATTLE, Board, Result, Score, amend
from game.rules.war.constants import LC_A_POINT
from game.rules.war.events import BattleEnded, ObjectiveScored
from game.rules.war.terms import SIDES
from game.rules.war.units.stats import pieces


def points(world: World, side: int) -> int:
    score = world.get(side, Score)
    return score.destroyed // LC_A_POINT + score.objectives + score.head_start


def holds(tile: Hex, objective: Hex) -> bool:
    return distance(tile, objective) <= 1


def holder(world: World, objective: Hex) -> int | None:
    present = {each.side for each in pieces(world) if holds(each.tile, objective)}
    return present.pop() if len(present) == 1 else None


@record("war.score_objectives")
class ScoreObjectives(Step):
    def run(self, match: Match) -> Frames:
        world = match.world
        for tile in world.get(BATTLE, Board).objectives:
            if side := holder(world, tile):
                amend(world, side, Score, objectives=world.get(side, Score).objectives + 1)
                match.emit(ObjectiveScored(side, tile))
        return []


class AfterBattle(Step):
    """The frame beneath a battle. Those above it are the battle's, and end with it."""


@record("war.end_battle")
class EndBattle(Step):
    def run(self, match: Match) -> Frames:
        world = match.world
        first, second = (points(world, side) for side in SIDES)
        standing = [side for side in SIDES if pieces(world, side)]
        ahead = None if first == second else 1 if first > second else 2
        winner = standing[0] if len(standing) == 1 else ahead
        world.put(BATTLE, Result(winner, (first, second)))
        match.emit(BattleEnded(winner, (first, second)))
        while match.stack and not isinstance(match.stack[-1], AfterBattle):
            match.stack.pop()
        return []
