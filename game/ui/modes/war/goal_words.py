"""What the screen says of a battle's goals: what they are, and what a move would do towards them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.world import World
from game.rules.war import goals
from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import ground
from game.rules.war.components import BATTLE, Board, Clock
from game.rules.war.constants import FIRST_SCORING_ROUND, ROUNDS
from game.rules.war.scoring import final_points, holds, points, scores_by_round
from game.rules.war.terms import SIDES, Goal, enemy_of
from game.rules.war.units.stats import Piece, troops
from game.translation import tr, tr_plural
from game.ui.modes.war.words import tip


class Gain(NamedTuple):
    """What standing on a tile does for a goal. `figure` is empty if it does nothing yet."""

    words: str
    figure: str
    note: str


def plus_points(count: int) -> str:
    return tr_plural("+{count} point", "+{count} points", count)


def rules_of(board: Board) -> str:
    """The rulebook's first paragraph on each of the board's goals, and on scoring."""
    return "\n\n".join(tip(name).partition("\n")[2] for name in (*map(str, board.goals), tr("Scoring")))


def summary(world: World, side: int) -> str:
    """The side's goals, in a line."""
    board, found = world.get(BATTLE, Board), list[str]()
    if board.objectives:
        found.append(
            tr("Hold flags as each round ends.")
            if scores_by_round(world)
            else tr("Hold flags as your turn ends, from round {round}.", round=FIRST_SCORING_ROUND)
        )
    owners = {each.side for each in board.depots}
    found += [tr("Destroy the enemy's depots.")] * (enemy_of(side) in owners)
    found += [tr("Keep your own depots standing.")] * (side in owners)
    for owner in sorted({each.side for each in board.exits}):
        opens = min(each.from_round for each in board.exits if each.side == owner)
        found.append(
            tr("Get your units out by an exit, from round {round}. The rest count as lost.", round=opens)
            if owner == side
            else tr("Keep the enemy from its exits, which open in round {round}.", round=opens)
        )
    found += [tr("Pick up cases, and carry them to your zone.")] * bool(board.cases)
    return " ".join(found)


def projection(world: World) -> tuple[int, ...] | None:
    """Each side's points if the battle ended now, where they differ from the points that it has.

    It is not given in the battle's first half, when it would only say that nothing has been done yet.
    """
    if world.get(BATTLE, Clock).round <= ROUNDS // 2:
        return None
    due = [sum(final_points(world, side).values()) for side in SIDES]
    return tuple(points(world, side) + more for side, more in zip(SIDES, due, strict=True)) if any(due) else None


def gains(world: World, unit: Piece, tile: Hex) -> Iterator[Gain]:
    """What would come of the unit's ending its turn on the tile, if nothing else changed."""
    yield from _at_objectives(world, unit, tile)
    if way_out := goals.exit_at(world, unit.side, tile):
        if goals.is_open(world, way_out):
            yield Gain(tr("Leaves the board"), f"+{way_out.points}", tr("As your turn ends. It is then safe"))
        else:
            yield Gain(tr("An exit"), "", tr("It opens in round {round}", round=way_out.from_round))
    if goals.exit_at(world, enemy_of(unit.side), tile):
        yield Gain(tr("Blocks an exit"), "", tr("No enemy can leave by this tile while it stands here"))
    if unit.condition.case:
        yield _carrying(world, unit, tile)
    elif case := goals.case_at(world, tile):
        if not goals.is_open(world, case):
            yield Gain(tr("A locked case"), "", tr("It can be picked up from round {round}", round=case.from_round))
        elif goals.is_contested(world, unit.side, tile):
            yield Gain(tr("A case"), "", tr("It cannot be picked up while an enemy is beside it"))
        else:
            note = tr("As your turn ends. From then on it can only Move")
            yield Gain(tr("Picks up the case"), str(case.points), note)


def _at_objectives(world: World, unit: Piece, tile: Hex) -> Iterator[Gain]:
    for goal in (each for each in world.get(BATTLE, Board).objectives if holds(tile, each)):
        if any(holds(each.tile, goal) for each in troops(world, enemy_of(unit.side))):
            yield Gain(tr("Contests a flag"), "", tr("Neither side scores it while both are there"))
        elif any(holds(each.tile, goal) for each in troops(world, unit.side) if each.id != unit.id):
            yield Gain(tr("Joins a friend at a flag"), "", "")
        elif world.get(BATTLE, Clock).round < FIRST_SCORING_ROUND and not scores_by_round(world):
            yield Gain(tr("Holds a flag"), "", tr("Flags score from round {round}", round=FIRST_SCORING_ROUND))
        else:
            yield Gain(tr("Holds a flag"), "+1", "")


def _carrying(world: World, unit: Piece, tile: Hex) -> Gain:
    if goals.delivers_at(world, unit.side, tile):
        return Gain(tr("Delivers the case"), f"+{unit.condition.case}", tr("As your turn ends"))
    walks = ground(world).walks(tile)
    steps = min((walks[at] for at in world.get(BATTLE, Board).zones[unit.side - 1] if at in walks), default=0)
    note = tr_plural("{count} tile from your zone", "{count} tiles from your zone", steps) * bool(steps)
    return Gain(tr("Carries the case"), "", note)


LESSONS = {
    Goal.OBJECTIVE: tr(
        "From round 2, each gold flag scores 1 as your turn ends, if you are on or beside it and no enemy is. "
        "You also score 1 for each 100 LC that you destroy."
    ),
    Goal.DEPOT: tr(
        "A depot is attacked like any unit, and engineers can repair it. Its points go to whoever destroys it, "
        "or to its owner if it stands at the end."
    ),
    Goal.EXIT: tr(
        "A unit that ends its turn on its side's open exit leaves and scores. Any of that side that are left at "
        "the end count as lost. An enemy on an exit's tile blocks that tile."
    ),
    Goal.CASE: tr(
        "End your turn on an open case, with no enemy beside you, to pick it up. A carrier can only Move. It "
        "scores in your zone, drops the case if it falls, and gets half if the battle ends first."
    ),
}
