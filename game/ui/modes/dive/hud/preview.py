"""What a player is told before committing to a move or a race."""

from fractions import Fraction

from game.rules.dive.ice import arrival_chance
from game.rules.dive.moving import move_refusal
from game.rules.dive.state import Dive
from game.rules.dive.terms import Cell
from game.ui.kit.wording import count, percent
from game.ui.render.theme import BLAST, GOLD, MUTED, SHOT, TEXT

Line = tuple[str, str]
"""Words, and their colour."""


def ice_risk(dive: Dive, cycles: int) -> Fraction:
    return arrival_chance(map(dive.distance, dive.running_ice), cycles, dive.frozen)


def move_lines(dive: Dive, cell: Cell) -> list[Line]:
    """The first line is the heading."""
    if refusal := move_refusal(dive, cell):
        return [("OUT OF REACH", SHOT), (str(refusal), MUTED)]
    route, core = dive.routes[cell], dive.core
    verb = "PIERCE" if dive.net.blocks(cell) else "WALK HERE" if cell in dive.net.tiles else "FLIP A TILE"
    left = dive.left - route.cycles
    lines = [(f"{verb}: {count(route.cycles, 'cycle').upper()}", GOLD), (f"Leaves {left} on the clock", TEXT)]
    if route.pierced > dive.net.blocks(cell):
        lines.append((f"Pierces {count(route.pierced, 'firewall')} on the way", BLAST))
    if left == 0:
        lines.append(("Only an Exploit would save you", SHOT))
    if core and core.at == cell:
        lines.append(("Enough to crack it", GOLD) if dive.core_in_reach else ("Not enough to crack it", SHOT))
    if dive.running_ice:
        risk = ice_risk(dive, route.cycles)
        lines.append((f"ICE arrives on the way: {percent(risk)}", SHOT if risk else MUTED))
    return lines
