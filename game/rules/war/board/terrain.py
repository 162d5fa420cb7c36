"""What the board allows: sight, cover and ways across it (W7)."""

from functools import lru_cache

from game.engine.world import World
from game.rules.war.board.hexes import Hex, around, between, distance
from game.rules.war.components import BATTLE, Barricades, Board
from game.rules.war.terms import SIDES, Terrain, enemy_of

Paths = dict[Hex, tuple[Hex, ...]]
"""Each destination, and the way there from the start, both included."""


class Ground:
    """Everything about a board that never changes, worked out when first asked for."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.terrain = {tile.at: tile.terrain for tile in board.tiles}
        self.walls = frozenset(at for at, terrain in self.terrain.items() if terrain is Terrain.WALL)
        floor = {at: None for at in self.terrain if at not in self.walls}
        self.exits = {at: [near for near in around(at) if near in floor] for at in floor}
        self.to_enemy_zone = {
            side: {at: min(distance(at, goal) for goal in board.zones[enemy_of(side) - 1]) for at in floor}
            for side in SIDES
        }
        self._ranges: dict[Hex, dict[Hex, int]] = {}

    def sees(self, a: Hex, b: Hex) -> bool:
        """Whether one tile sees another.

        A line along the edge of a wall is clear, unless walls flank it on both sides.
        """
        lines = (between(b.q - a.q, b.r - a.r, lean) for lean in (1, -1))
        return any(self.walls.isdisjoint([(a.q + q, a.r + r) for q, r in line]) for line in lines)

    def ranges(self, tile: Hex) -> dict[Hex, int]:
        if tile not in self._ranges:
            self._ranges[tile] = {at: distance(at, tile) for at in self.exits}
        return self._ranges[tile]

    def walks(self, tile: Hex) -> dict[Hex, int]:
        """The steps to each tile that can be reached on an empty board."""
        return {at: len(path) - 1 for at, path in self.paths(tile, len(self.exits), frozenset()).items()}

    def paths(self, start: Hex, steps: int, blocked: frozenset[Hex]) -> Paths:
        found: Paths = {start: (start,)}
        edge = [start]
        for _ in range(steps):
            if not edge:
                break
            reached = []
            for at in edge:
                for near in self.exits[at]:
                    if near not in found and near not in blocked:
                        found[near] = (*found[at], near)
                        reached.append(near)
            edge = reached
        return found


ground_of = lru_cache(maxsize=8)(Ground)


def _ground(world: World) -> Ground:
    return ground_of(world.get(BATTLE, Board))


def ground(world: World) -> Ground:
    return world.derive(_ground, Board)


def _cover(world: World) -> frozenset[Hex]:
    natural = (at for at, terrain in ground(world).terrain.items() if terrain is Terrain.COVER)
    return frozenset((*natural, *world.get(BATTLE, Barricades).tiles))


def cover(world: World) -> frozenset[Hex]:
    return world.derive(_cover, Board, Barricades)


def goal_tiles(board: Board) -> list[Hex]:
    """Every tile that the battle is fought over, as it begins."""
    exits = [tile for each in board.exits for tile in each.tiles]
    return [*board.objectives, *(each.tile for each in board.depots), *(each.tile for each in board.cases), *exits]
