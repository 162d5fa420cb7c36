"""A battle's goals from the objects of its map, and what `check` has to say of them (W7, W42 to W44)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.rules.war.board.hexes import Hex
from game.rules.war.board.painted_map import PaintedMap, hint, named, place, text, whole_number
from game.rules.war.board.terrain import ground_of
from game.rules.war.components import Board, Case, Depot, Exit
from game.rules.war.constants import FIRST_SCORING_ROUND, ROUNDS
from game.rules.war.terms import SIDES, Goal
from game.tiled.model import Thing
from game.translation import tr

MOST_MARKERS = 12
"""Objectives, depots and cases together."""
MOST_POINTS = 20


class Number(NamedTuple):
    default: int
    least: int
    most: int


NUMBERS: dict[Goal, dict[str, Number]] = {
    Goal.OBJECTIVE: {},
    Goal.DEPOT: {"points": Number(3, 1, MOST_POINTS)},
    Goal.EXIT: {"points": Number(1, 0, MOST_POINTS), "from_round": Number(1, 1, ROUNDS)},
    Goal.CASE: {"points": Number(4, 1, MOST_POINTS), "from_round": Number(FIRST_SCORING_ROUND, 1, ROUNDS)},
}
"""Each class's properties beside `side`. Their names are those of its record's fields."""
SIDED = (Goal.DEPOT, Goal.EXIT)
_OF_ANY_TILE = ("terrain", "look")


def with_goals(painted: PaintedMap, board: Board) -> Board:
    """The board with the map's goals on it. Findings are added to the map's."""
    markers = sum(len(painted.of_class(goal.slug)) for goal in Goal if goal is not Goal.EXIT)
    if markers > MOST_MARKERS:
        painted.errors.append(
            tr(
                "the map has {count} objectives, depots and cases; the limit is {most}",
                count=markers,
                most=MOST_MARKERS,
            )
        )
        return board
    if not markers and not painted.of_class(Goal.EXIT.slug):
        painted.errors.append(tr("the battle has no goal; place an objective, a depot, an exit or a case"))
    reader = _GoalReader(painted, board)
    # Exits come last, since they are checked against the depots.
    board = replace(board, objectives=reader.objectives(), depots=reader.depots(), cases=reader.cases())
    return replace(board, exits=reader.exits())


class _GoalReader:
    def __init__(self, painted: PaintedMap, board: Board) -> None:
        self.painted, self.board = painted, board
        self.taken: dict[Hex, Goal] = {}
        self.reached: dict[int, set[Hex]] = {side: set() for side in SIDES if all(board.zones)}
        """Where each side can walk to."""
        for side, reached in self.reached.items():
            for start in (at for at in board.zones[side - 1] if at not in reached):
                reached.update(ground_of(board).walks(start))

    def _error(self, thing: Thing, fault: str) -> None:
        self.painted.errors.append(tr("{thing}: {fault}", thing=named(thing), fault=fault))

    def _warn(self, thing: Thing, fault: str) -> None:
        self.painted.warnings.append(tr("{thing}: {fault}", thing=named(thing), fault=fault))

    def _numbers(self, thing: Thing, goal: Goal) -> dict[str, int]:
        known, found = (*NUMBERS[goal], *["side"] * (goal in SIDED)), {}
        for name in (each for each in thing.properties if each not in (*known, *_OF_ANY_TILE)):
            if text(thing.properties, name):
                words = tr('the property "{name}"{hint} means nothing here', name=name[:40], hint=hint(name, known))
                self._warn(thing, words + "; " + tr("it takes {names}", names=", ".join(known) or tr("none")))
        for name, (default, least, most) in NUMBERS[goal].items():
            number = whole_number(given := text(thing.properties, name, default), least, most)
            if number is None:
                fault = tr(
                    '{name} is "{given}"; it must be a whole number from {least} to {most}',
                    name=name,
                    given=given[:40],
                    least=least,
                    most=most,
                )
                self._error(thing, fault)
            found[name] = default if number is None else number
        return found

    def _is_cut_off(self, side: int, tiles: Iterable[Hex]) -> bool:
        return side in self.reached and self.reached[side].isdisjoint(tiles)

    def _tile(self, thing: Thing, goal: Goal) -> Hex | None:
        """The hex under a marker, if it may stand there."""
        if thing.cell is None or thing.cell not in self.painted.tiles:
            self._error(thing, tr("it is not on a painted hex"))
            return None
        tile, cell = self.painted.tiles[thing.cell].at, place(thing.cell)
        if not self.painted.floor([thing.cell]):
            self._error(thing, tr("it is on a wall, at {cell}", cell=cell))
        elif tile in self.taken:
            self._error(thing, tr("there is another {kind} at {cell}", kind=self.taken[tile].slug, cell=cell))
        else:
            self.taken[tile] = goal
            self.painted.errors += [
                tr("side {side} has no way to the {kind} at {cell}", side=side, kind=goal.slug, cell=cell)
                for side in SIDES
                if self._is_cut_off(side, [tile])
            ]
            return tile
        return None

    def _markers(self, goal: Goal) -> list[tuple[Thing, Hex, dict[str, int]]]:
        found = [
            (each, self._tile(each, goal), self._numbers(each, goal)) for each in self.painted.of_class(goal.slug)
        ]
        return [(thing, tile, numbers) for thing, tile, numbers in found if tile]

    def _is_in_a_zone(self, tile: Hex) -> bool:
        return any(tile in zone for zone in self.board.zones)

    def objectives(self) -> tuple[Hex, ...]:
        return tuple(tile for _, tile, _ in self._markers(Goal.OBJECTIVE))

    def depots(self) -> tuple[Depot, ...]:
        found = []
        for thing, tile, numbers in self._markers(Goal.DEPOT):
            if self._is_in_a_zone(tile):
                self._error(thing, tr("it is in a deployment zone, whose hexes must be free for units"))
            if side := self.painted.side_of(thing):
                found.append(Depot(tile, side, **numbers))
        return tuple(found)

    def cases(self) -> tuple[Case, ...]:
        found = []
        for thing, tile, numbers in self._markers(Goal.CASE):
            if self._is_in_a_zone(tile):
                self._warn(thing, tr("it is in a deployment zone, so that side scores it without carrying it"))
            found.append(Case(tile, **numbers))
        return tuple(found)

    def exits(self) -> tuple[Exit, ...]:
        """One for each object. Painted tiles that are alike make one between them."""
        found: dict[tuple[int, Exit], list[Hex]] = {}
        owners: dict[tuple[int, Hex], Exit] = {}
        for thing in self.painted.of_class(Goal.EXIT.slug):
            numbers, side = self._numbers(thing, Goal.EXIT), self.painted.side_of(thing)
            tiles = [self.painted.tiles[cell].at for cell in self.painted.covered(thing)]
            tiles = [tile for tile in tiles if self.taken.get(tile) is not Goal.DEPOT]
            if not tiles:
                self._error(thing, tr("it covers no hex that a unit can stand on"))
            elif side:
                terms = Exit((), side, **numbers)
                if any(owners.setdefault((side, tile), terms) != terms for tile in tiles):
                    self._error(thing, tr("it overlaps another exit of that side, whose numbers differ"))
                if terms.from_round == 1 and not set(tiles).isdisjoint(self.board.zones[side - 1]):
                    self._warn(thing, tr("it is open from round 1 in its side's own zone, so units leave at once"))
                if self._is_cut_off(side, tiles):
                    self._error(thing, tr("side {side} has no way to it", side=side))
                found.setdefault((thing.id, terms), []).extend(tiles)
        return tuple(replace(terms, tiles=tuple(tiles)) for (_, terms), tiles in found.items())
