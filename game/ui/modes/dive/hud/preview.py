"""What a player is told before committing to a move or a race."""

from fractions import Fraction

from game.rules.dive.ice import arrival_chance
from game.rules.dive.moving import move_refusal
from game.rules.dive.state import Dive
from game.rules.dive.terms import Cell
from game.translation import tr, tr_plural
from game.ui.kit.wording import percent
from game.ui.render.theme import BLAST, GOLD, MUTED, SHOT, TEXT

Line = tuple[str, str]
"""Words, and their colour."""


def ice_risk(dive: Dive, cycles: int) -> Fraction:
    return arrival_chance(map(dive.distance, dive.running_ice), cycles, dive.frozen)


def move_lines(dive: Dive, cell: Cell) -> list[Line]:
    """The preview of a move. The first line is the heading."""
    if refusal := move_refusal(dive, cell):
        return [(tr("OUT OF REACH"), SHOT), (str(refusal), MUTED)]
    route, core = dive.routes[cell], dive.core
    verb = (
        tr("PIERCE") if dive.net.blocks(cell) else tr("WALK HERE") if cell in dive.net.tiles else tr("FLIP A TILE")
    )
    left = dive.left - route.cycles
    lines = [
        (tr_plural("{verb}: {count} CYCLE", "{verb}: {count} CYCLES", route.cycles, verb=verb), GOLD),
        (tr("Leaves {left} on the clock", left=left), TEXT),
    ]
    if route.pierced > dive.net.blocks(cell):
        lines.append(
            (
                tr_plural(
                    "Pierces {count} firewall on the way", "Pierces {count} firewalls on the way", route.pierced
                ),
                BLAST,
            )
        )
    if left == 0:
        lines.append((tr("Only an Exploit would save you"), SHOT))
    if core and core.at == cell:
        lines.append(
            (tr("Enough to crack it"), GOLD) if dive.core_in_reach else (tr("Not enough to crack it"), SHOT)
        )
    if dive.running_ice:
        risk = ice_risk(dive, route.cycles)
        lines.append((tr("ICE arrives on the way: {chance}", chance=percent(risk)), SHOT if risk else MUTED))
    return lines
