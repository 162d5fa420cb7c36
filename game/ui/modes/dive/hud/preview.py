"""What a player is told before committing to a move or a race."""

from game.rules.dive.ice import flip_risk, ice_risk
from game.rules.dive.moving import move_refusal
from game.rules.dive.state import Dive
from game.rules.dive.terms import Cell, SiteKind
from game.translation import tr, tr_plural
from game.ui.kit.wording import percent
from game.ui.modes.dive.looks import tile_name
from game.ui.render.theme import BLAST, GOLD, MUTED, SHOT, TEXT

Line = tuple[str, str]
"""Words, and their colour."""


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
    if dive.picked and cell not in dive.net.tiles:
        lines.append((tr("It will be: {tile_name}", tile_name=tile_name(dive.picked)), GOLD))
    if left == 0 and not dive.site_from(cell, SiteKind.BUFFER):
        lines.append((tr("Only an Exploit would save you"), SHOT))
    if core and core.at == cell:
        lines.append(
            (tr("Enough to crack it"), GOLD) if dive.core_in_reach else (tr("Not enough to crack it"), SHOT)
        )
    if dive.running_ice:
        risk = ice_risk(dive, route.cycles)
        rolls = max(route.cycles - dive.frozen, 0)
        lines.append((tr_plural("ICE moves {count} time", "ICE moves {count} times", rolls), TEXT))
        lines.append((tr("ICE arrives on the way: {chance}", chance=percent(risk)), SHOT if risk else MUTED))
        if cell not in dive.net.tiles and (with_spikes := flip_risk(dive, route.cycles)) > risk:
            lines.append(
                (tr("Counting the spikes that could turn up: {chance}", chance=percent(with_spikes)), SHOT)
            )
    return lines
