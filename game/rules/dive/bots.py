"""Bots that dive. They know what a player knows: the grid, and which tiles are left in each pile."""

from functools import lru_cache

from game.engine.machine import Command, Match
from game.rules.dive.constants import FREEZE, Tile
from game.rules.dive.ending import Aftermath, Disconnect, RunCommand
from game.rules.dive.ice import FacingIce, Fight, Race, arrival_chance
from game.rules.dive.laying import Lay, Turning, ways_to_lay
from game.rules.dive.moving import Crack, Move, Navigating, move_refusal
from game.rules.dive.net import Laid
from game.rules.dive.start import Preparing
from game.rules.dive.state import Dive, dive_in
from game.rules.dive.terms import JACKPOINT, SIDES, Cell, Kind, Shape


def _for_the_core(dive: Dive) -> Command | None:
    if dive.core is None or not dive.core_in_reach:
        return None
    return Crack() if dive.core.at == dive.at else Move(dive.core.at)


def _exits(dive: Dive) -> list[Cell]:
    """The open exits, cheapest first."""
    return [cell for cell in dive.open_exits if move_refusal(dive, cell) is None]


def naive(match: Match) -> Command:
    """The bot that cracks the core if it can, and otherwise takes the nearest exit.

    It lays a tile as it comes, and fights.
    """
    assert match.prompt is not None
    dive = dive_in(match.world)
    if isinstance(match.prompt, Navigating):
        return _for_the_core(dive) or Move(_exits(dive)[0])
    return match.prompt.candidates(match.world)[0]


def expert(match: Match) -> Command:
    """The bot that keeps room to branch, stays near a core that it cannot yet crack, and weighs a fight against a
    race.
    """
    assert match.prompt is not None
    dive = dive_in(match.world)
    match match.prompt:
        case Navigating():
            return _for_the_core(dive) or Move(min(_exits(dive), key=lambda cell: _burden(dive, cell)))
        case Turning():
            return Lay(max(ways_to_lay(dive), key=lambda laid: _promise(dive, laid)).turns)
        case FacingIce():
            legal = [each for each in match.prompt.candidates(match.world) if isinstance(each, Fight | Race)]
            return max(legal, key=lambda answer: _hope_after(dive, answer))
        case Aftermath():
            dearest = (RunCommand(each.key) for each in sorted(dive.terms.commands, key=lambda each: -each.cycles))
            return next((each for each in dearest if match.check(each) is None), Disconnect())
    assert isinstance(match.prompt, Preparing)
    # The first is the careful one: Breaker, and no neural link.
    return match.prompt.candidates(match.world)[0]


def _room(dive: Dive, cell: Cell) -> int:
    return sum(cell.plus(side) not in dive.net.tiles for side in SIDES)


def _burden(dive: Dive, cell: Cell) -> float:
    burden = dive.routes[cell].cycles - 0.3 * _room(dive, cell)
    if dive.core:
        return burden + dive.net.routes(dive.core.at)[cell].cycles
    # A long way home is a long way for the ICE.
    return burden - 0.01 * sum(map(abs, JACKPOINT.toward(cell)))


def _promise(dive: Dive, laid: Laid) -> float:
    open_cells = [cell for side in laid.exits if (cell := laid.at.plus(side)) not in dive.net.tiles]
    return sum(4 + _room(dive, cell) + 0.01 * sum(map(abs, cell)) for cell in open_cells)


def _hope_after(dive: Dive, answer: Fight | Race) -> float:
    *others, newest = dive.ice
    cost = dive.fight_cost(newest.rating) if isinstance(answer, Fight) else 0
    distances = tuple(map(dive.distance, others if isinstance(answer, Fight) else dive.ice))
    frozen = FREEZE if answer == Race(freeze=True) else dive.frozen
    core = (dive.core.tile.number, dive.routes[dive.core.at].cycles) if dive.core else None
    return _hope(dive.lower, dive.left - cost, core, distances, cost - frozen)


@lru_cache(maxsize=50_000)
def _hope(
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
        total += _hope(pile[:k] + pile[k + 1 :], left - spent + gain, found, ice, rolls + spent)
    return total / len(pile)
