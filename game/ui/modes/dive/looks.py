"""The colours and words by which a player knows a tile."""

from game.rules.dive.constants import Tile
from game.rules.dive.state import Dive
from game.rules.dive.terms import Kind
from game.ui.kit.wording import count
from game.ui.render.theme import BLAST, CYAN, GOLD, GOOD, MAGENTA, RED

BOOK = "Deep dive"
COLOURS = {
    Kind.PATH: CYAN,
    Kind.JACKPOINT: "#8FA6FF",
    Kind.CORE: GOLD,
    Kind.FIREWALL: BLAST,
    Kind.SPIKE: MAGENTA,
    Kind.EXPLOIT: GOOD,
    Kind.ICE: RED,
}


def tile_name(tile: Tile) -> str:
    return tile.shape.value if tile.kind is Kind.PATH else f"{tile.kind.value} {tile.number or ''}".strip()


def tile_effect(dive: Dive, tile: Tile) -> str:
    match tile.kind:
        case Kind.JACKPOINT:
            return "Where you came in. ICE that gets here destroys your NETCAT."
        case Kind.CORE:
            return f"Stand on it with more than {count(tile.number, 'cycle')} left, and crack it to win."
        case Kind.FIREWALL:
            return f"It blocks the path. Go round it, or pierce it for {count(tile.number, 'cycle')}."
        case Kind.SPIKE:
            return f"It costs you {count(dive.spike_cost(tile.number), 'cycle')} as soon as it is laid."
        case Kind.EXPLOIT:
            return f"It gives you {count(tile.number, 'cycle')} as soon as it is laid."
        case Kind.ICE:
            price = count(dive.fight_cost(tile.number), "cycle")
            return f"Fight it for {price}, or race it as it runs for the Jackpoint."
    return "A plain path."
