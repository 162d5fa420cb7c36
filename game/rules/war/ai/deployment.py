"""Where a bot deploys (W36).

A bot has no dice of its own, so it varies its line by the roll for first turn, which both sides have seen.
"""

from hashlib import blake2b

from game.engine.machine import Command
from game.engine.world import World
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.board.terrain import goal_tiles, ground
from game.rules.war.components import BATTLE, Clock
from game.rules.war.prompts import Deploy, EndPhase
from game.rules.war.units.stats import troops

LEAN = 0.35
"""The cost of each tile from the goal that the line leans to. Each tile from the enemy costs 1."""
JITTER = 1.5
CROWDING = 1.2
"""For each unit beside a tile, since a blast would catch both."""


def next_placing(world: World, side: int) -> Command:
    """The first unit that is not yet where the line wants it. No placing moves a unit that was placed before it."""
    land, roll = ground(world), world.get(BATTLE, Clock).roll

    def lot(what: object) -> float:
        return int.from_bytes(blake2b(repr((roll, side, what)).encode(), digest_size=2).digest()) / 2**16

    focus = max(goal_tiles(land.board), key=lot)
    costs: dict[Hex, float] = {
        at: land.to_enemy_zone[side][at] + LEAN * distance(at, focus) + JITTER * lot(at)
        for at in land.board.zones[side - 1]
    }
    # The slowest choose first, and so start at the front.
    for unit in sorted(troops(world, side), key=lambda each: each.stats.speed / 2 + lot(each.id)):
        del costs[tile := min(costs, key=costs.__getitem__)]
        if unit.tile != tile:
            return Deploy(unit.id, tile)
        for near in costs.keys() & land.exits[tile]:
            costs[near] += CROWDING
    return EndPhase()
