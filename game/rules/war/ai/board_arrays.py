"""A board as arrays, with one place for each tile that can be stood on, so that a bot weighs them all at once."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import Ground
from game.rules.war.scoring import holds
from game.rules.war.terms import SIDES

Worths = NDArray[np.float64]
Numbers = NDArray[np.intp]
Mask = NDArray[np.bool_]

FAR = 15
NO_WAY = 99
BEARINGS = [(tiles, seen) for seen in (True, False) for tiles in range(FAR + 1)]
"""How one tile can lie from another. Nothing moves and shoots as far as `FAR`."""


class BoardArrays:
    def __init__(self, ground: Ground) -> None:
        self.ground, self.tiles = ground, list(ground.exits)
        self.index = {tile: k for k, tile in enumerate(self.tiles)}
        self.ahead = {side: np.array([ground.to_enemy_zone[side][at] for at in self.tiles]) for side in SIDES}
        self.holds = {
            goal: frozenset(at for at in self.tiles if holds(at, goal)) for goal in ground.board.objectives
        }
        self.ranges, self.walks, self.bearings = cache(self._ranges), cache(self._walks), cache(self._bearings)
        self.mask = lru_cache(maxsize=64)(self._mask)

    def _ranges(self, tile: Hex) -> Numbers:
        return np.array(list(self.ground.ranges(tile).values()))

    def _walks(self, tile: Hex) -> Numbers:
        steps = self.ground.walks(tile)
        return np.array([steps.get(at, NO_WAY) for at in self.tiles])

    def _bearings(self, tile: Hex) -> Numbers:
        """The bearing of each tile from this one, as indexes of `BEARINGS`."""
        ranges = self.ground.ranges(tile)
        unseen = np.array([ranges[at] >= FAR or not self.ground.sees(tile, at) for at in self.tiles])
        return np.asarray(np.minimum(self.ranges(tile), FAR) + (FAR + 1) * unseen)

    def _mask(self, tiles: frozenset[Hex]) -> Mask:
        return np.array([at in tiles for at in self.tiles])


arrays_of = lru_cache(maxsize=8)(BoardArrays)
