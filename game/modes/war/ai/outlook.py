"""What each tile is worth to one unit, as a place to shoot from and as a place to be left standing (W36)."""

from functools import cached_property

import numpy as np

from game.engine.world import World
from game.modes.war.ai.chart import BEARINGS, Worths, chart_of
from game.modes.war.ai.doctrine import Doctrine
from game.modes.war.ai.worth import Mark, bears, firepower, menace, shooter_of, shots
from game.modes.war.components import BATTLE, Clock
from game.modes.war.ground import cover, ground
from game.modes.war.pieces import Piece, pieces
from game.modes.war.tables import AP, ARMS, OVERWATCH_AP, ROUNDS
from game.modes.war.terms import enemy_of


class Outlook:
    def __init__(self, world: World, doctrine: Doctrine, unit: Piece) -> None:
        self.world, self.doctrine, self.unit = world, doctrine, unit
        self.chart, self.cover = chart_of(ground(world)), cover(world)
        self.here, self.shooter = self.chart.index[unit.tile], shooter_of(unit)
        self.enemies = pieces(world, enemy_of(unit.side))

    def mark(self, enemy: Piece) -> Mark:
        return Mark(enemy.stats, enemy.condition.hp, enemy.tile in self.cover)

    @cached_property
    def last_word(self) -> bool:
        """The enemy will not have another turn."""
        clock = self.world.get(BATTLE, Clock)
        return clock.round == ROUNDS and clock.first != self.unit.side

    def attacks(self) -> Worths:
        """The best use of each number of AP on each tile."""
        chart, doctrine = self.chart, self.doctrine
        best = np.zeros((AP + 1, len(chart.tiles)))
        if any(ARMS[weapon].direct for weapon in self.unit.stats.working):
            best[OVERWATCH_AP:] = doctrine.overwatch
        for enemy in self.enemies if self.shooter.weapons else ():
            table = firepower(doctrine, self.shooter, self.mark(enemy))
            np.maximum(best, table.take(chart.bearings(enemy.tile), axis=1), out=best)
        return best

    def standing(self) -> Worths:
        worth = self._objectives() + self._range() + self.doctrine.cover * self.chart.mask(self.cover)
        if self.doctrine.caution and not self.last_word:
            worth -= self.doctrine.caution * self._danger()
        return np.asarray(worth)

    def _objectives(self) -> Worths:
        chart, doctrine = self.chart, self.doctrine
        friends = {each.tile for each in pieces(self.world, self.unit.side) if each.id != self.unit.id}
        unheld = [goal for goal, tiles in chart.holds.items() if friends.isdisjoint(tiles)]
        worth = np.zeros(len(chart.tiles))
        for goal in unheld:
            worth += doctrine.objective * chart.mask(chart.holds[goal])
        if unheld:
            worth -= doctrine.approach * np.minimum.reduce([chart.walks(goal) for goal in unheld])
        return worth

    def _range(self) -> Worths:
        """It likes the range of its hardest-hitting weapon."""
        liked = max((ARMS[weapon] for weapon in self.unit.stats.weapons), key=lambda arm: arm.damage).range
        nearest = np.minimum.reduce([self.chart.ranges(enemy.tile) for enemy in self.enemies])
        return np.asarray(-self.doctrine.range * np.abs(nearest - liked))

    def _danger(self) -> Worths:
        chart, unit = self.chart, self.unit
        total, sheltered = np.zeros(len(chart.tiles)), len(BEARINGS) * chart.mask(self.cover)
        for enemy in self.enemies:
            table = menace(self.doctrine, enemy.stats, unit.stats, unit.condition.hp)
            total += table[chart.bearings(enemy.tile) + sheltered]
        return total

    def watched(self) -> Worths:
        """What overwatch would do to a move that ended on each tile."""
        chart, unit, total = self.chart, self.unit, np.zeros(len(self.chart.tiles))
        for enemy in self.enemies if self.doctrine.cunning else ():
            for weapon in enemy.condition.watching:
                worth = shots(self.doctrine, enemy.stats, (weapon,), Mark(unit.stats, unit.condition.hp, False))
                total += (0.5 * worth * bears((weapon,)))[chart.bearings(enemy.tile)]
        return total
