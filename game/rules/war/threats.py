"""What a side's enemies could do to each tile in their next turn, as the board now stands."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.engine.world import World
from game.rules.war.ai.board_arrays import BoardArrays, Mask, Worths, arrays_of
from game.rules.war.ai.shot_values import bears, hit_chance
from game.rules.war.board.hexes import Hex
from game.rules.war.board.terrain import cover, ground
from game.rules.war.components import Activation, Position
from game.rules.war.constants import GAIT_AP, WEAPON_PROFILES
from game.rules.war.orders.combat import damage
from game.rules.war.orders.movement import TRAVELS, reach
from game.rules.war.units.stats import Piece


class Threat(NamedTuple):
    attackers: int
    damage: float
    """On average, if each made its best attack without aiming. It is 0 when no victim is named."""


def threats(world: World, enemies: Iterable[Piece], victim: Piece | None = None) -> dict[Hex, Threat]:
    """The tiles that any of these enemies could attack, after any moves that leave it the AP.

    `victim` is the unit that would stand there, so it is in nobody's way where it is now.
    """
    if victim:
        world = world.fork()
        world.drop(victim.id, Position)
    arrays = arrays_of(ground(world))
    attackers, harm = np.zeros(len(arrays.tiles), int), np.zeros(len(arrays.tiles))
    for enemy in enemies:
        reached, best = _attacks(world, arrays, enemy, victim)
        attackers, harm = attackers + reached, harm + best
    return {tile: Threat(int(attackers[k]), float(harm[k])) for k, tile in enumerate(arrays.tiles) if attackers[k]}


def _firing_places(world: World, enemy: Piece) -> dict[Hex, int]:
    """Each tile that the unit could attack from, with the most AP that it would have left there."""
    cheapest = min((WEAPON_PROFILES[weapon].ap for weapon in enemy.stats.working), default=enemy.allowance + 1)
    found, pending = dict[Hex, int](), [(enemy.tile, Activation())]
    seen = set(pending)
    while pending:
        tile, turn = pending.pop()
        mover = enemy._replace(tile=tile, turn=turn)
        found[tile] = max(found.get(tile, 0), mover.ap)
        for travel in TRAVELS:
            if mover.ap - GAIT_AP[travel.gait] >= cheapest and not travel(mover.id, tile).general_refusal(
                world, mover
            ):
                after = Activation(turn.spent + GAIT_AP[travel.gait], used=tuple(sorted((*turn.used, travel.once))))
                stops = {(stop, after) for stop in reach(world, mover, travel.gait)} - seen
                seen |= stops
                pending += stops
    return found


def _attacks(world: World, arrays: BoardArrays, enemy: Piece, victim: Piece | None) -> tuple[Mask, Worths]:
    """The tiles that one enemy could attack, and the most damage that it could expect to do on each."""
    places, covered = _firing_places(world, enemy), arrays.mask(cover(world))
    bearings, ap = np.array([arrays.bearings(tile) for tile in places]), np.array(list(places.values()))[:, None]
    reached, harm = np.zeros(bearings.shape, bool), np.zeros(bearings.shape)
    for weapon in enemy.stats.working:
        fires = bears((weapon,))[bearings] & (ap >= WEAPON_PROFILES[weapon].ap)
        reached |= fires
        if victim:
            chances = [hit_chance(enemy.stats, weapon, victim.stats, is_covered) for is_covered in (True, False)]
            harm += fires * np.where(covered, chances[0], chances[1]) * damage(weapon, victim.stats)
    return np.asarray(reached.any(0)), np.asarray(harm.max(0))
