"""What each tile is worth to one unit, as a place to shoot from and as a place to be left standing (W36)."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from game.engine.world import World
from game.rules.war.ai.blast_values import BlastValues
from game.rules.war.ai.board_arrays import BEARINGS, BoardArrays, Numbers, Worths, arrays_of
from game.rules.war.ai.goal_values import GoalValues
from game.rules.war.ai.shot_values import Mark, bears, enemy_threat, firepower, shooter_of, shots
from game.rules.war.ai.weights import BotWeights
from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import cover, ground
from game.rules.war.components import BATTLE, Clock
from game.rules.war.constants import AP, LC_A_POINT, OVERWATCH_AP, ROUNDS, WEAPON_PROFILES
from game.rules.war.terms import Kind, Tag, enemy_of
from game.rules.war.units.stats import Piece, Stats, pieces


@lru_cache(maxsize=4)
def _enemy_ranges(arrays: BoardArrays, cover: frozenset[Hex], tiles: tuple[Hex, ...]) -> tuple[Numbers, Numbers]:
    """The range to the nearest of these enemies, and each tile's index in their joined `enemy_threat` tables."""
    starts = 2 * len(BEARINGS) * np.arange(len(tiles))[:, None]
    places = np.array([arrays.bearings(tile) for tile in tiles]) + len(BEARINGS) * arrays.mask(cover) + starts
    return np.minimum.reduce([arrays.ranges(tile) for tile in tiles]), places


@lru_cache(maxsize=16)
def _position_worths(
    arrays: BoardArrays,
    weights: BotWeights,
    cover: frozenset[Hex],
    enemies: tuple[tuple[Stats, Hex], ...],
    stats: Stats,
    hp: int,
) -> Worths:
    """The worth of standing on each tile, from cover, weapon range and danger. With `hp` 0 there is no danger."""
    nearest, places = _enemy_ranges(arrays, cover, tuple([tile for _, tile in enemies]))
    liked = max((WEAPON_PROFILES[weapon] for weapon in stats.weapons), key=lambda arm: arm.damage).range
    worth = weights.cover * arrays.mask(cover) - weights.range * np.abs(nearest - liked)
    caution = max(weights.caution, weights.commander_caution * (Tag.COMMANDER in stats.tags))
    if caution and hp:
        threats = np.concatenate([enemy_threat(weights, enemy, stats, hp) for enemy, _ in enemies])
        worth = worth - caution * threats[places].sum(0)
    return np.asarray(worth, float)


class TileValues:
    def __init__(self, world: World, weights: BotWeights, unit: Piece) -> None:
        self.world, self.weights, self.unit = world, weights, unit
        self.arrays, self.cover = arrays_of(ground(world)), cover(world)
        self.here, self.shooter = self.arrays.index[unit.tile], shooter_of(unit)
        self.enemies = pieces(world, enemy_of(unit.side))

    def mark(self, enemy: Piece) -> Mark:
        # A depot would score again for its owner at the end, and a case at least half of its points.
        prize = enemy.stats.lc if enemy.kind is Kind.DEPOT else LC_A_POINT * enemy.condition.case // 2
        return Mark(enemy.stats, enemy.condition.hp, enemy.tile in self.cover, prize)

    @cached_property
    def targets(self) -> Sequence[Piece]:
        """The enemies that it is willing to attack: with a blast, only where that cannot backfire."""
        found = self.enemies if self.shooter.weapons else ()
        for arm in (WEAPON_PROFILES[weapon] for weapon in self.shooter.weapons):
            if arm.blast:
                blast = BlastValues(self.world, self.unit.side, arm.damage, arm.pierce)
                found = [each for each in found if blast.is_safe(each.tile)]
        return found

    @cached_property
    def is_last_turn(self) -> bool:
        """Whether the enemy will have no other turn."""
        clock = self.world.get(BATTLE, Clock)
        return clock.round == ROUNDS and clock.first != self.unit.side

    def attacks(self) -> Worths:
        """The best use of each number of AP on each tile."""
        arrays, weights = self.arrays, self.weights
        best = np.zeros((AP + 1, len(arrays.tiles)))
        if any(WEAPON_PROFILES[weapon].direct for weapon in self.unit.stats.working):
            best[OVERWATCH_AP:] = weights.overwatch
        for enemy in self.targets:
            table = firepower(weights, self.shooter, self.mark(enemy))
            np.maximum(best, table.take(arrays.bearings(enemy.tile), 1), out=best)
        return best

    def standing(self) -> Worths:
        arrays, unit = self.arrays, self.unit
        enemies = tuple([(each.stats, each.tile) for each in self.enemies])
        hp = 0 if self.is_last_turn else unit.condition.hp
        position = _position_worths(arrays, self.weights, self.cover, enemies, unit.stats, hp)
        return np.asarray(GoalValues(self.world, self.weights, arrays, unit).worths() + position)

    def watched(self) -> Worths:
        """What overwatch would do to a move that ended on each tile."""
        arrays, unit, total = self.arrays, self.unit, np.zeros(len(self.arrays.tiles))
        for enemy in self.enemies if self.weights.is_thorough else ():
            for weapon in enemy.condition.watching:
                worth = shots(self.weights, enemy.stats, (weapon,), Mark(unit.stats, unit.condition.hp, False))
                total += (0.5 * worth * bears((weapon,)))[arrays.bearings(enemy.tile)]
        return total
