"""The colours and words by which a player knows a tile, a site or a program."""

from game.rules.contracts.dive import Program
from game.rules.dive.constants import DOWNLOAD, Tile
from game.rules.dive.sites import Site
from game.rules.dive.state import Dive
from game.rules.dive.terms import Kind, SiteKind
from game.translation import tr, tr_plural
from game.ui.render.theme import BLAST, CYAN, GOLD, GOOD, MAGENTA, RED

BOOK = tr("Deep dive")
COLOURS = {
    Kind.PATH: CYAN,
    Kind.JACKPOINT: "#8FA6FF",
    Kind.CORE: GOLD,
    Kind.FIREWALL: BLAST,
    Kind.SPIKE: MAGENTA,
    Kind.EXPLOIT: GOOD,
    Kind.ICE: RED,
}
VIOLET = "#C3A6FF"
SITE_COLOURS = {SiteKind.BUFFER: GOOD, SiteKind.FILE: VIOLET}
PROGRAM_ICONS = {Program.PEEK: "eye", Program.SWAP: "redo", Program.REROUTE: "jump", Program.DECOY: "signal"}
PROGRAM_BLURBS = {
    Program.PEEK: tr("See three tiles, and pick the next to flip."),
    Program.SWAP: tr("Put back a firewall, spike or dead end."),
    Program.REROUTE: tr("Jump to any tile that you have laid."),
    Program.DECOY: tr("Be rid of all the ICE that is on the grid."),
}


def site_name(site: Site) -> str:
    return tr("Guarded file") if site.guard else str(site.kind)


def site_effect(dive: Dive, site: Site) -> str:
    if site.kind is SiteKind.BUFFER:
        return tr_plural(
            "Lay any tile here to gain {count} cycle.", "Lay any tile here to gain {count} cycles.", site.number
        )
    worth = (
        tr_plural("{count} point", "{count} points", site.number)
        if dive.is_hardened
        else tr("{count} Paydata", count=site.number)
    )
    words = tr_plural(
        "Download it from a violet cell for {count} cycle. It is worth {worth} if you crack the core.",
        "Download it from a violet cell for {count} cycles. It is worth {worth} if you crack the core.",
        DOWNLOAD,
        worth=worth,
    )
    return tr("{words} The download wakes ICE {rating}.", words=words, rating=site.guard) if site.guard else words


def tile_name(tile: Tile) -> str:
    return str(tile.shape) if tile.kind is Kind.PATH else f"{tile.kind} {tile.number or ''}".strip()


def tile_effect(dive: Dive, tile: Tile) -> str:
    match tile.kind:
        case Kind.JACKPOINT:
            return tr("Where you came in. ICE that gets here destroys your NETCAT.")
        case Kind.CORE:
            return tr_plural(
                "Stand on it with more than {count} cycle left, and crack it to win.",
                "Stand on it with more than {count} cycles left, and crack it to win.",
                tile.number,
            )
        case Kind.FIREWALL:
            return tr_plural(
                "It blocks the path. Go round it, or pierce it for {count} cycle.",
                "It blocks the path. Go round it, or pierce it for {count} cycles.",
                tile.number,
            )
        case Kind.SPIKE:
            return tr_plural(
                "It costs you {count} cycle as soon as it is laid.",
                "It costs you {count} cycles as soon as it is laid.",
                dive.spike_cost(tile.number),
            )
        case Kind.EXPLOIT:
            return tr_plural(
                "It gives you {count} cycle as soon as it is laid.",
                "It gives you {count} cycles as soon as it is laid.",
                tile.number,
            )
        case Kind.ICE:
            price = tr_plural("{count} cycle", "{count} cycles", dive.fight_cost(tile.number))
            return tr("Fight it for {price}, or race it as it runs for the Jackpoint.", price=price)
    return tr("A plain path.")
