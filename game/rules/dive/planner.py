"""How the expert plays a hardened system: it steers for sites, weighs each file's risk, and times its programs."""

from dataclasses import replace

from game.engine.machine import Command, Match
from game.rules.contracts.dive import Program
from game.rules.dive.constants import CORE_POINTS, DOWNLOAD, ICE_DIE, MOVE, PAR, Tile
from game.rules.dive.ending import JackOut
from game.rules.dive.files import Download, download_refusal
from game.rules.dive.ice import FacingIce, Fight, Race, flip_risk, ice_risk
from game.rules.dive.laying import Lay, Turning, ways_to_lay
from game.rules.dive.moving import Crack, Move, Stranded, move_refusal, rescues
from game.rules.dive.net import Laid
from game.rules.dive.outlook import hope, hope_after, room
from game.rules.dive.programs import Decoy, Load, Loading, Peek, Pick, Picking, Reroute, Swap
from game.rules.dive.run import RUN, Run
from game.rules.dive.sites import Site
from game.rules.dive.state import Dive, dive_in
from game.rules.dive.terms import Cell, Kind, Shape, SiteKind

WORTH = {Program.SWAP: 3, Program.PEEK: 3, Program.REROUTE: 2, Program.DECOY: 2}
"""About how many cycles each program saves."""
FADE = 0.7
"""The share of a site's worth that is left for each further tile between it and an exit."""
FILE_PULL = 0.3
"""The cycles that a likely point is worth."""
DETOUR = 1
"""The cycles that heading for a file usually costs."""
ROOM = 0.3
FOCUS = 0.5
WORTH_A_JUMP = 4
WORTH_A_SWAP = 2.5
TOLERATED_RISK = 0.08
LOST_EXIT = 9
"""Stands in for the cycles to the next exit when there is none."""


def choose(match: Match) -> Command:
    dive = dive_in(match.world)
    match match.prompt:
        case Loading(offers):
            return Load(max(offers, key=lambda each: WORTH[each] * _has_a_use(dive, each)))
        case Picking(seen):
            return Pick(max(seen, key=lambda tile: _hope_with(dive, tile)))
        case Turning():
            return _lay_or_swap(dive)
        case FacingIce():
            return _against_ice(match, dive)
        case Stranded():
            return min(rescues(dive), key=lambda jump: _next_cost(replace(dive, at=jump.to), _pulls(dive)))
    return _navigate(dive)


def _has_a_use(dive: Dive, program: Program) -> bool:
    return program is not Program.DECOY or dive.holds_ice


def _toll(dive: Dive, tile: Tile) -> int:
    """The cycles that a tile usually costs beyond its flip."""
    match tile.kind:
        case Kind.SPIKE:
            return dive.spike_cost(tile.number)
        case Kind.ICE:
            return dive.fight_cost(tile.number)
        case Kind.EXPLOIT:
            return (tile.shape is Shape.DEAD_END) - tile.number
    return int(tile.is_setback)


def _way_back(dive: Dive, cell: Cell) -> int:
    """The cycles from the cell to the core, or 0 if it is not found or is only a Reroute away."""
    if dive.core is None or Program.REROUTE in dive.programs:
        return 0
    return dive.net.routes(dive.core.at)[cell].cycles


def _chance(dive: Dive, spent: int = 0) -> float:
    """A rough chance of winning, after that many more cycles are spent."""
    helps = sum(WORTH[each] for each in dive.programs if _has_a_use(dive, each)) * (dive.core is None)
    buffers = sum(
        site.number * FADE ** dive.at.distance(site.at)
        for site in dive.sites
        if site.kind is SiteKind.BUFFER and dive.at.distance(site.at) <= len(dive.upper) + 1
    )
    upper = sum(MOVE + _toll(dive, tile) + 0.3 for tile in dive.upper)
    core = (dive.core_defence, _way_back(dive, dive.at)) if dive.core else None
    return hope(dive.lower, round(dive.left - spent - upper + helps + buffers), core, (), 0)


def _hope_with(dive: Dive, tile: Tile) -> tuple[float, int]:
    """How good it would be for the tile to come next: the chance of winning, and then the cycles that it leaves.

    Every tile of the upper pile comes sooner or later, so there the cheapest and most open is best.
    """
    if dive.upper:
        return -_toll(dive, tile), len(tile.shape.exits(0))
    (rest := list(dive.lower)).remove(tile)
    spent, back = MOVE + _toll(dive, tile), _way_back(dive, dive.at) + MOVE * (Program.REROUTE not in dive.programs)
    core = (tile.number, 0) if tile.kind is Kind.CORE else dive.core and (dive.core_defence, back)
    return hope(tuple(rest), dive.left - spent, core, (), 0), -spent


def _price(dive: Dive, file: Site) -> int:
    """The cycles for the download, and for dealing with its guard."""
    return DOWNLOAD + dive.fight_cost(file.guard) * (Program.DECOY not in dive.programs)


def _files(dive: Dive) -> list[Site]:
    return [site for site in dive.sites if site.kind is SiteKind.FILE]


def _tiles_for(dive: Dive, site: Site) -> list[Cell]:
    """The laid tiles from which the site can be used."""
    return [cell for cell in dive.net.tiles if not site.steps_from(cell)]


def _gain(dive: Dive, file: Site, detour: int = 0) -> float:
    """The points that the file is likely to add, less those that its cycles put at risk."""
    stake, price = CORE_POINTS + sum(dive.files), _price(dive, file) + detour
    return _chance(dive, price) * (stake + file.number - price) - _chance(dive) * stake


def _pulls(dive: Dive) -> dict[Site, float]:
    """The cycles that each site is worth going out of the way for."""
    return {
        site: site.number if site.kind is SiteKind.BUFFER else FILE_PULL * max(_gain(dive, site, DETOUR), 0)
        for site in dive.sites
    }


def _burdens(dive: Dive, pulls: dict[Site, float]) -> dict[Cell, float]:
    """What each open exit costs beyond the walk to it, less the worth of its room and of the sites beyond it."""
    back = dive.net.routes(dive.core.at) if dive.core and Program.REROUTE not in dive.programs else None
    flips = len(dive.upper) + min(len(dive.lower), 3)
    ahead = {site: pull for site, pull in pulls.items() if not _tiles_for(dive, site)}

    def worth(cell: Cell) -> float:
        # The best site counts for more, or the bot would steer between two and reach neither.
        worths = [pull * FADE**steps for site, pull in ahead.items() if (steps := site.steps_from(cell)) < flips]
        return ROOM * room(dive, cell) + FOCUS * max(worths, default=0) + (1 - FOCUS) * sum(worths)

    return {cell: (back[cell].cycles if back else 0) - worth(cell) for cell in dive.open_exits}


def _next_cost(dive: Dive, pulls: dict[Site, float]) -> float:
    """What going on from here will cost: the walk to a core in reach, or the best exit with a look at the next."""
    if dive.core and dive.core_in_reach:
        return dive.routes[dive.core.at].cycles - LOST_EXIT
    costs = sorted(dive.routes[cell].cycles + burden for cell, burden in _burdens(dive, pulls).items())
    best, second = (*costs, LOST_EXIT, LOST_EXIT)[:2]
    return 0.7 * best + 0.3 * second


def _lay_or_swap(dive: Dive) -> Command:
    pulls = _pulls(dive)

    def cost(way: Laid) -> float:
        after = replace(dive, held=None, tiles=(*dive.tiles, way), at=dive.at if way.blocks else way.at)
        return _next_cost(after, pulls)

    best = min(ways_to_lay(dive), key=cost)
    if Swap().refusal(dive) is None:
        spike = dive.spike_cost(best.tile.number) * (best.tile.kind is Kind.SPIKE)
        saved = spike + cost(best) - cost(replace(best, tile=Tile(Shape.CROSS))) + MOVE
        worst_to_come = max(
            (_toll(dive, tile) for tile in (*dive.upper, *dive.lower) if tile.is_setback), default=0
        )
        if saved >= max(WORTH_A_SWAP, worst_to_come + MOVE) or not dive.upper:
            return Swap()
    return Lay(best.turns)


def _against_ice(match: Match, dive: Dive) -> Command:
    if Decoy().refusal(dive) is None:
        # Racing first may catch more ICE with the one Decoy, or keep it for the next dive.
        return Race() if min(map(dive.distance, dive.ice)) > ICE_DIE else Decoy()
    can_fight = match.check(Fight()) is None
    if dive.upper and can_fight:
        return Fight()
    # Running ICE stakes the dives that are still to come as well as this one.
    run, stake = match.world.find(RUN, Run), CORE_POINTS + sum(dive.files)
    to_come = sum(PAR[each] for each in run.securities[len(run.results) + 1 :]) if run else 0
    worths: dict[Command, float] = {Race(): hope_after(dive, Race()) * (stake + to_come)}
    if can_fight:
        fight = hope_after(dive, Fight())
        worths[Fight()] = fight * stake + to_come * (fight if dive.running_ice else 1)
    worths[JackOut()] = to_come - 0.01
    return max(worths, key=worths.__getitem__)


def for_a_safe_file(dive: Dive) -> Command | None:
    """The next step toward a file by a laid tile, if it can be fetched and the core is still certain to fall."""
    if dive.core is None or dive.running_ice:
        return None
    trips = (
        (
            dive.routes[cell].cycles + _price(dive, file) + _way_back(dive, cell),
            dive.routes[cell].cycles,
            cell,
            file,
        )
        for each in _files(dive)
        for cell in _tiles_for(dive, each)
        if (file := dive.site_from(cell, SiteKind.FILE))
    )
    for trip, _, cell, file in sorted(trips, key=lambda each: each[:2]):
        pays = not dive.is_hardened or trip - _way_back(dive, dive.at) < file.number
        if pays and not dive.cannot_pay(trip + dive.core_defence):
            return Download() if cell == dive.at else Move(cell)
    return None


def _is_worth_downloading(dive: Dive) -> bool:
    file = dive.file_in_reach
    return file is not None and not (download_refusal(dive) or dive.running_ice) and _gain(dive, file) > 0


def _detour(dive: Dive) -> Cell | None:
    """An exit that leads to a file, if the core could still be cracked after the worst that is likely there."""
    worst = max((_toll(dive, tile) for tile in dive.pile), default=0)
    for file in (file for file in _files(dive) if not _tiles_for(dive, file)):
        for cell in (cell for cell in dive.open_exits if file.steps_from(cell) < min(2, len(dive.pile))):
            trip = dive.routes[cell].cycles + _way_back(dive, cell) + 2 * file.steps_from(cell) + _price(dive, file)
            if trip < file.number and not dive.cannot_pay(trip + worst + dive.core_defence):
                return cell
    return None


def _navigate(dive: Dive) -> Command:
    if _is_worth_downloading(dive):
        return Download()
    order = for_a_safe_file(dive) or _finish(dive) or _explore(dive)
    if isinstance(order, Move) and Decoy().refusal(dive) is None:
        risk = ice_risk if order.to in dive.net.tiles else flip_risk
        return Decoy() if risk(dive, dive.routes[order.to].cycles) > TOLERATED_RISK else order
    return order


def _finish(dive: Dive) -> Command | None:
    """The next step toward cracking the core, if it can be cracked."""
    core = dive.core
    if core is None or dive.cannot_pay(core.tile.number + _way_back(dive, dive.at)):
        return None
    if not dive.running_ice and (cell := _detour(dive)):
        return Move(cell)
    if core.at == dive.at:
        return Crack()
    walk = dive.routes[core.at].cycles
    must_jump = not dive.core_in_reach or walk >= WORTH_A_JUMP - 1 or ice_risk(dive, walk) > 0
    return Reroute(core.at) if must_jump and Program.REROUTE in dive.programs else Move(core.at)


def _explore(dive: Dive) -> Command:
    if not dive.upper and Peek().refusal(dive) is None:
        return Peek()
    burdens = _burdens(dive, _pulls(dive))
    walks = {cell: dive.routes[cell].cycles + burdens[cell] for cell in burdens if not move_refusal(dive, cell)}
    best = min(walks, key=walks.__getitem__)
    if dive.core:
        # One Reroute saves either this walk or the walk back, which from an exit by the core is short.
        jump, by_the_core = Reroute(dive.core.at), dive.net.routes(dive.core.at)
        is_better = dive.routes[best].cycles > 2 * min(by_the_core[cell].cycles for cell in burdens)
    else:
        far = min(burdens, key=burdens.__getitem__)
        jump, is_better = Reroute(dive.routes[far].cells[-2]), walks[best] - burdens[far] - MOVE >= WORTH_A_JUMP
    return jump if is_better and jump.refusal(dive) is None else Move(best)
