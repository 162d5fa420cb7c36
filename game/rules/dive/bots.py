"""Bots that dive. They know what a player knows: the grid, and which tiles are left in each pile."""

from game.engine.machine import Command, Match
from game.rules.dive import planner
from game.rules.dive.ending import Aftermath, Disconnect, RunCommand
from game.rules.dive.ice import FacingIce, Fight, Race
from game.rules.dive.laying import Lay, Turning, ways_to_lay
from game.rules.dive.moving import Crack, Move, Navigating, move_refusal
from game.rules.dive.net import Laid
from game.rules.dive.outlook import hope_after, room
from game.rules.dive.start import Preparing
from game.rules.dive.state import Dive, dive_in
from game.rules.dive.terms import JACKPOINT, Cell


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
    race. In a hardened system it plays as `planner` says.
    """
    assert match.prompt is not None
    dive = dive_in(match.world)
    if dive.is_hardened and not isinstance(match.prompt, Aftermath):
        return planner.choose(match)
    match match.prompt:
        case Navigating():
            return (
                planner.for_a_safe_file(dive)
                or _for_the_core(dive)
                or Move(min(_exits(dive), key=lambda cell: _burden(dive, cell)))
            )
        case Turning():
            return Lay(max(ways_to_lay(dive), key=lambda laid: _promise(dive, laid)).turns)
        case FacingIce():
            legal = [each for each in match.prompt.candidates(match.world) if isinstance(each, Fight | Race)]
            return max(legal, key=lambda answer: hope_after(dive, answer))
        case Aftermath():
            dearest = (RunCommand(each.key) for each in sorted(dive.terms.commands, key=lambda each: -each.cycles))
            return next((each for each in dearest if match.check(each) is None), Disconnect())
    assert isinstance(match.prompt, Preparing)
    # The first is the careful one: Breaker, and no neural link.
    return match.prompt.candidates(match.world)[0]


def _burden(dive: Dive, cell: Cell) -> float:
    burden = dive.routes[cell].cycles - 0.3 * room(dive, cell)
    if dive.core:
        return burden + dive.net.routes(dive.core.at)[cell].cycles
    # A long way home is a long way for the ICE.
    return burden - 0.01 * sum(map(abs, JACKPOINT.toward(cell)))


def _promise(dive: Dive, laid: Laid) -> float:
    open_cells = [cell for side in laid.exits if (cell := laid.at.plus(side)) not in dive.net.tiles]
    return sum(4 + room(dive, cell) + 0.01 * sum(map(abs, cell)) for cell in open_cells)
