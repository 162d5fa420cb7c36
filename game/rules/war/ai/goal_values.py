"""What the battle's goals add to the worth of each tile, for a unit that ends its turn there (W36)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from game.engine.world import World
from game.rules.war.ai.board_arrays import BoardArrays, Numbers, Worths
from game.rules.war.ai.weights import BotWeights
from game.rules.war.board.hexes import Hex, around
from game.rules.war.components import BATTLE, Clock
from game.rules.war.constants import LC_A_POINT, ROUNDS
from game.rules.war.goals import can_carry, is_contested, is_open, loose_cases
from game.rules.war.terms import Kind, enemy_of
from game.rules.war.units.stats import Piece, pieces, troops

CASE_SHARE = 0.35
"""Of a case's points, for standing on it. They are not scored until it is home."""
LEAVING_SHARE = 0.45
"""Of a unit's LC, for leaving while it could still fight for another turn and leave then."""
HASTE = 3
"""How many times a bot's usual `approach` each tile is worth to a unit that is racing."""
GUARD_RANGE = 2
DETOUR = 3
"""Tiles beyond its nearest exit that an enemy is expected to go, for another."""


class Post(NamedTuple):
    """Somewhere for a unit to be. It is drawn to the nearest of its posts."""

    tiles: frozenset[Hex]
    worth: float
    centre: Hex


@lru_cache(maxsize=256)
def _posts(arrays: BoardArrays, weights: BotWeights, posts: tuple[Post, ...]) -> Worths:
    worth = np.zeros(len(arrays.tiles))
    for post in posts:
        worth += post.worth * arrays.mask(post.tiles)
    if posts:
        worth -= weights.approach * _steps(arrays, tuple(post.centre for post in posts))
    return worth


@lru_cache(maxsize=64)
def _steps(arrays: BoardArrays, tiles: tuple[Hex, ...]) -> Numbers:
    return np.asarray(np.minimum.reduce([arrays.walks(tile) for tile in tiles]))


class GoalValues:
    def __init__(self, world: World, weights: BotWeights, arrays: BoardArrays, unit: Piece) -> None:
        self.world, self.weights, self.arrays, self.unit = world, weights, arrays, unit
        self.board, self.turns_left = arrays.ground.board, ROUNDS - world.get(BATTLE, Clock).round
        self.friends = {each.tile for each in troops(world, unit.side) if each.id != unit.id}

    def worths(self) -> Worths:
        if self.unit.condition.case:
            return self._carrying() + self._leaving()
        posts = (*self._objectives(), *self._depots(), *self._enemy_exits(), *self._cases())
        return _posts(self.arrays, self.weights, posts) + self._leaving()

    def _free(self, tiles: Iterable[Hex]) -> tuple[Hex, ...]:
        """Those that no friend stands on, or all of them if friends stand on all."""
        return tuple(tile for tile in tiles if tile not in self.friends) or tuple(tiles)

    def _objectives(self) -> Iterator[Post]:
        for goal, tiles in self.arrays.holds.items():
            if self.friends.isdisjoint(tiles):
                yield Post(tiles, self.weights.objective, goal)

    def _depots(self) -> Iterator[Post]:
        """Any enemy depot, and those of its own that no friend is guarding."""
        for each in pieces(self.world) if self.board.depots else ():
            ranges = self.arrays.ground.ranges(each.tile) if each.kind is Kind.DEPOT else {}
            if ranges and (each.side != self.unit.side or all(ranges[at] > GUARD_RANGE for at in self.friends)):
                yield Post(frozenset(), 0, each.tile)

    def _enemy_exits(self) -> Iterator[Post]:
        """The free tiles of the exits that an enemy may be making for.

        A unit that stands on one shuts it, which matters from the round before it opens.
        """
        exits = [each for each in self.board.exits if each.side != self.unit.side]
        if not exits:
            return
        enemies = [self.arrays.index[each.tile] for each in troops(self.world, enemy_of(self.unit.side))]
        steps = np.array([_steps(self.arrays, each.tiles)[enemies] for each in exits])
        for each in compress(exits, (steps <= steps.min(0) + DETOUR).any(1)):
            is_due = self.world.get(BATTLE, Clock).round + 1 >= each.from_round
            for tile in (tile for tile in each.tiles if tile not in self.friends):
                yield Post(frozenset({tile}), self.weights.objective * is_due * 0.6, tile)

    def _cases(self) -> Iterator[Post]:
        world, unit = self.world, self.unit
        enemies = {each.tile: each for each in troops(world, enemy_of(unit.side))}
        for case in (each for each in loose_cases(world) if each.tile not in self.friends):
            worth = CASE_SHARE * LC_A_POINT * case.points
            if case.tile in enemies:
                if self.friends.isdisjoint(beside := around(case.tile)):
                    yield Post(frozenset(beside), worth / 2, case.tile)
            elif can_carry(unit):
                is_sure = is_open(world, case) and not is_contested(world, unit.side, case.tile)
                yield Post(frozenset({case.tile}), worth if is_sure else worth / 2, case.tile)
        # The rest hunt the enemy's carriers, and stay by their own.
        lying = {case.tile for case in loose_cases(world)}
        for each in (each for each in pieces(world) if each.id != unit.id):
            if each.condition.case or each.tile in lying:
                yield Post(frozenset(), 0, each.tile)

    def _carrying(self) -> Worths:
        """Half of a case's points hang on getting it home in time."""
        unit, steps = self.unit, _steps(self.arrays, self._free(self.board.zones[self.unit.side - 1]))
        prize = LC_A_POINT * unit.condition.case / 2
        in_time = steps <= unit.stats.speed * self.turns_left
        return np.asarray(prize * (in_time + 0.5 * (steps == 0)) - HASTE * self.weights.approach * steps, float)

    def _leaving(self) -> Worths:
        """A unit that must leave keeps an exit within reach, and takes it once it is open."""
        unit, worth = self.unit, np.zeros(len(self.arrays.tiles))
        exits = [each for each in self.board.exits if each.side == unit.side]
        if not exits:
            return worth
        steps = _steps(self.arrays, self._free([tile for each in exits for tile in each.tiles]))
        # It counts on one move a turn and a little more, since enemies will be in the way.
        in_time = steps <= (unit.stats.speed + 1) * self.turns_left
        worth += LEAVING_SHARE * unit.stats.lc * in_time - 2 * self.weights.approach * steps
        for each in (each for each in exits if is_open(self.world, each)):
            prize = LC_A_POINT * each.points + unit.stats.lc * (1 - unit.condition.hp / unit.stats.hp / 2)
            worth += prize * (LEAVING_SHARE if self.turns_left else 1) * self.arrays.mask(frozenset(each.tiles))
        return worth
