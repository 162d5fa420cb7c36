"""A bot's rough chance of winning a dive."""

from functools import lru_cache

from game.rules.dive.constants import FREEZE, Tile
from game.rules.dive.ice import Fight, Race, arrival_chance
from game.rules.dive.state import Dive
from game.rules.dive.terms import SIDES, Cell, Kind, Shape


def room(dive: Dive, cell: Cell) -> int:
    """How many of the cell's neighbours are empty."""
    return sum(cell.plus(side) not in dive.net.tiles for side in SIDES)


def hope_after(dive: Dive, answer: Fight | Race) -> float:
    *others, newest = dive.ice
    cost = dive.fight_cost(newest.rating) if isinstance(answer, Fight) else 0
    distances = tuple(map(dive.distance, others if isinstance(answer, Fight) else dive.ice))
    frozen = FREEZE if answer == Race(freeze=True) else dive.frozen
    core = (dive.core.tile.number, dive.routes[dive.core.at].cycles) if dive.core else None
    return hope(dive.lower, dive.left - cost, core, distances, cost - frozen)


@lru_cache(maxsize=50_000)
def hope(
    pile: tuple[Tile, ...], left: int, core: tuple[int, int] | None, ice: tuple[int, ...], rolls: int
) -> float:
    """A rough chance of winning along one line of tiles. `core` is its defence, and the cycles back to it."""
    if core and left > sum(core):
        return 1 - float(arrival_chance(ice, rolls + core[1]))
    if left <= 0 or not pile:
        return 0
    total = 0.0
    for k, tile in enumerate(pile):
        dead_end = tile.shape is Shape.DEAD_END
        toll = tile.number if tile.kind in (Kind.SPIKE, Kind.ICE) else tile.kind is Kind.FIREWALL
        gain, spent = tile.number * (tile.kind is Kind.EXPLOIT), 1 + toll + dead_end
        found = (tile.number, 0) if tile.kind is Kind.CORE else core and (core[0], core[1] + (not dead_end))
        total += hope(pile[:k] + pile[k + 1 :], left - spent + gain, found, ice, rolls + spent)
    return total / len(pile)
