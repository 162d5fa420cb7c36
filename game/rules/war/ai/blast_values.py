"""What a blast would do to both sides, wherever it may land (W36)."""

from collections import defaultdict
from functools import cached_property, lru_cache

from game.engine.world import World
from game.rules.war.ai.shot_values import harm
from game.rules.war.ai.weights import BotWeights
from game.rules.war.board.hexes import Hex, around, scattered
from game.rules.war.board.terrain import ground
from game.rules.war.orders.blasts import blast_damage
from game.rules.war.units.stats import Piece, pieces


@lru_cache(maxsize=4096)
def _scatters(tile: Hex, flat: bool) -> tuple[Hex, ...]:
    return tuple(scattered(tile, hour, flat) for hour in range(1, 13))


class BlastValues:
    def __init__(self, world: World, side: int, damage: int, pierce: int) -> None:
        self.side, self.flat = side, ground(world).board.flat
        self.victims: dict[Hex, list[tuple[Piece, int]]] = defaultdict(list)
        """For each landing place that hurts anyone, who is hurt and by how much."""
        for each in pieces(world):
            for tiles, centres in enumerate(((each.tile,), around(each.tile))):
                amount = min(blast_damage(damage, pierce, each.stats.armour, tiles), each.condition.hp)
                for centre in centres:
                    self.victims[centre].append((each, amount))

    @cached_property
    def _backfires(self) -> set[Hex]:
        """Landing places that destroy a friend, or cost its side more than the enemy in HP or in LC."""
        found = set()
        for centre, victims in self.victims.items():
            signed = [(each, -amount if each.side == self.side else amount) for each, amount in victims]
            if (
                any(each.condition.hp + amount == 0 for each, amount in signed)
                or sum(amount for _, amount in signed) < 0
                or sum(amount * each.stats.lc / each.stats.hp for each, amount in signed) < 0
            ):
                found.add(centre)
        return found

    def is_safe(self, tile: Hex) -> bool:
        """Whether a blast that is aimed there cannot backfire, however it scatters."""
        return tile not in self._backfires and self._backfires.isdisjoint(_scatters(tile, self.flat))

    def landed(self, weights: BotWeights, tile: Hex) -> float:
        return sum(
            harm(weights, each.stats, each.condition.hp, amount) * (-1 if each.side == self.side else 1)
            for each, amount in self.victims.get(tile, ())
        )

    def best_target(self, weights: BotWeights, on_target: float, board: set[Hex]) -> tuple[float, Hex] | None:
        """The safe tile that is worth most, with its expected worth."""
        landed = {tile: self.landed(weights, tile) for tile in self.victims}

        def expected(tile: Hex) -> float:
            strays = [landed.get(at, 0) for at in _scatters(tile, self.flat)]
            return on_target * landed[tile] + (1 - on_target) * sum(strays) / len(strays)

        safe = (tile for tile in landed if landed[tile] > 0 and tile in board and self.is_safe(tile))
        return max(((expected(tile), tile) for tile in safe), default=None)
