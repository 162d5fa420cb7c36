"""What to do now, in a line; and, for someone new to it, why."""

from game.engine.machine import Command, Prompt
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.ice import FacingIce, Fight, Race
from game.rules.dive.laying import Lay, Turning
from game.rules.dive.moving import Crack, Move
from game.rules.dive.start import JackIn
from game.rules.dive.state import Dive
from game.rules.dive.terms import Kind
from game.translation import tr, tr_plural
from game.ui.modes.dive.looks import tile_effect, tile_name


def is_hopeless(dive: Dive) -> bool:
    tiles = (*dive.upper, *dive.lower, *(laid.tile for laid in (*dive.tiles, dive.held) if laid and not laid.spent))
    return dive.left + sum(tile.number for tile in tiles if tile.kind is Kind.EXPLOIT) <= dive.core_defence


def instruction(dive: Dive, prompt: Prompt | None) -> tuple[str, str]:
    """A heading and a sentence."""
    if isinstance(prompt, Turning) and dive.held:
        effect = "" if dive.held.tile.kind is Kind.PATH else f" {tile_effect(dive, dive.held.tile)}"
        return tr("LAY IT: {tile_name}", tile_name=tile_name(dive.held.tile).upper()), tr(
            "Point where it should lead, and click.{effect}", effect=effect
        )
    if isinstance(prompt, FacingIce):
        return (
            tr("ICE!"),
            tr_plural(
                "It is {count} tile from the Jackpoint. Fight it or race it.",
                "It is {count} tiles from the Jackpoint. Fight it or race it.",
                dive.distance(dive.ice[-1]),
            ),
        )
    if is_hopeless(dive):
        return tr("NO WAY TO WIN"), tr("Even every Exploit that is left would not give you enough. Jack out.")
    if dive.core and dive.core_in_reach:
        return tr("CRACK THE CORE"), tr("Click it, or Crack.") if dive.at == dive.core.at else tr(
            "Walk back to it first."
        )
    if dive.core:
        return tr("FIND AN EXPLOIT"), tr(
            "The core is too strong for your clock. Flip more tiles, but stay near it."
        )
    return tr("FIND THE CORE"), tr("Click an open exit to flip a tile there. Its number is the cost in cycles.")


def lesson(dive: Dive, prompt: Prompt) -> str:
    """The one thing that this moment can teach."""
    newest, defence = dive.tiles[-1], dive.core_defence
    if isinstance(prompt, Turning):
        return tr(
            "A new tile must join your path, but you choose how it turns. Lead it into empty "
            "space: an exit that faces a closed side is lost."
        )
    if isinstance(prompt, FacingIce):
        fight = (
            tr("A fight destroys it, but lets the other ICE run on.")
            if dive.running_ice
            else tr("A fight destroys it, but eats cycles that the core may need.")
        )
        return tr(
            "{fight} A race is free, but the ICE then moves 1 to 3 tiles for each cycle that you "
            "spend, and destroys your NETCAT if it reaches the Jackpoint.",
            fight=fight,
        )
    if len(dive.tiles) == 1:
        return tr_plural(
            "You are the white eye, on the Jackpoint. The core is somewhere in the lower pile, "
            "at the right. Find it and stand on it with more than {count} cycle on the clock, at "
            "the left. A step costs one.",
            "You are the white eye, on the Jackpoint. The core is somewhere in the lower pile, "
            "at the right. Find it and stand on it with more than {count} cycles on the clock, "
            "at the left. A step costs one.",
            defence,
        )
    if newest.blocks:
        return tr(
            "A firewall keeps you out, so you stay where you were. Click it to pay its number, or try another exit."
        )
    if dive.core:
        return tr_plural(
            "Cracking the core takes {count} cycle, and must leave at least one. If you are "
            "short, each Exploit that you flip adds its number to the clock.",
            "Cracking the core takes {count} cycles, and must leave at least one. If you are "
            "short, each Exploit that you flip adds its number to the clock.",
            defence,
        )
    if not any(dive.routes[cell].cycles == 1 for cell in dive.open_exits):
        return tr(
            "No exit is open here. Click any other: you walk back by the cheapest route, at one cycle a tile."
        )
    if not dive.upper:
        return tr_plural(
            "The upper pile is used up. The core is one of the {count} tile that are left.",
            "The upper pile is used up. The core is one of the {count} tiles that are left.",
            len(dive.lower),
        )
    return tr_plural(
        "The core lies under {count} more tile at least, so keep flipping. Point at any "
        "tile, here or in the piles, to see what it does.",
        "The core lies under {count} more tiles at least, so keep flipping. Point at any "
        "tile, here or in the piles, to see what it does.",
        len(dive.upper),
    )


def describe(dive: Dive, command: Command) -> str:
    """An order in words, for a hint."""
    match command:
        case Move(cell):
            return tr("walk to the marked tile") if cell in dive.net.tiles else tr("flip a tile at the marked exit")
        case Race(freeze):
            return tr("freeze the ICE, and race it") if freeze else tr("race the ICE")
        case RunCommand(key):
            return next(tr("buy {title}", title=each.title) for each in dive.terms.commands if each.key == key)
        case JackIn(neural_link):
            return tr("jack in with the neural link") if neural_link else tr("jack in without the neural link")
    plain = {
        Lay: tr("lay the tile as it is turned now"),
        Fight: tr("fight the ICE"),
        Crack: tr("crack the core"),
        JackOut: tr("jack out"),
        Disconnect: tr("disconnect"),
    }
    return plain[type(command)]
