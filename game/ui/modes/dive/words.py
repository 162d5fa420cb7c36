"""What to do now, in a line; and, for someone new to it, why."""

from game.engine.machine import Command, Prompt
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.ice import FacingIce, Fight, Race
from game.rules.dive.laying import Lay, Turning
from game.rules.dive.moving import Crack, Move
from game.rules.dive.start import JackIn
from game.rules.dive.state import Dive
from game.rules.dive.terms import Kind
from game.ui.kit.wording import count
from game.ui.modes.dive.looks import tile_effect, tile_name


def is_hopeless(dive: Dive) -> bool:
    tiles = (*dive.upper, *dive.lower, *(laid.tile for laid in (*dive.tiles, dive.held) if laid and not laid.spent))
    return dive.left + sum(tile.number for tile in tiles if tile.kind is Kind.EXPLOIT) <= dive.core_defence


def instruction(dive: Dive, prompt: Prompt | None) -> tuple[str, str]:
    """A heading and a sentence."""
    if isinstance(prompt, Turning) and dive.held:
        effect = "" if dive.held.tile.kind is Kind.PATH else f" {tile_effect(dive, dive.held.tile)}"
        return f"LAY IT: {tile_name(dive.held.tile).upper()}", f"Point where it should lead, and click.{effect}"
    if isinstance(prompt, FacingIce):
        return (
            "ICE!",
            f"It is {count(dive.distance(dive.ice[-1]), 'tile')} from the Jackpoint. Fight it or race it.",
        )
    if is_hopeless(dive):
        return "NO WAY TO WIN", "Even every Exploit that is left would not give you enough. Jack out."
    if dive.core and dive.core_in_reach:
        return "CRACK THE CORE", "Click it, or Crack." if dive.at == dive.core.at else "Walk back to it first."
    if dive.core:
        return "FIND AN EXPLOIT", "The core is too strong for your clock. Flip more tiles, but stay near it."
    return "FIND THE CORE", "Click an open exit to flip a tile there. Its number is the cost in cycles."


def lesson(dive: Dive, prompt: Prompt) -> str:
    """The one thing that this moment can teach."""
    newest, defence = dive.tiles[-1], dive.core_defence
    if isinstance(prompt, Turning):
        return (
            "A new tile must join your path, but you choose how it turns. Lead it into empty space: "
            "an exit that faces a closed side is lost."
        )
    if isinstance(prompt, FacingIce):
        fight = "lets the other ICE run on" if dive.running_ice else "eats cycles that the core may need"
        return (
            f"A fight destroys it, but {fight}. A race is free, but the ICE then moves "
            "1 to 3 tiles for each cycle that you spend, and destroys your NETCAT if it reaches the Jackpoint."
        )
    if len(dive.tiles) == 1:
        return (
            f"You are the white eye, on the Jackpoint. The core is somewhere in the lower pile, at the right. "
            f"Find it and stand on it with more than {count(defence, 'cycle')} on the clock, at the left. "
            "A step costs one."
        )
    if newest.blocks:
        return (
            "A firewall keeps you out, so you stay where you were. Click it to pay its number, or try another exit."
        )
    if dive.core:
        return (
            f"Cracking the core takes {count(defence, 'cycle')}, and must leave at least one. "
            "If you are short, each Exploit that you flip adds its number to the clock."
        )
    if not any(dive.routes[cell].cycles == 1 for cell in dive.open_exits):
        return "No exit is open here. Click any other: you walk back by the cheapest route, at one cycle a tile."
    if not dive.upper:
        return f"The upper pile is used up. The core is one of the {count(len(dive.lower), 'tile')} that are left."
    return (
        f"The core lies under {count(len(dive.upper), 'more tile')} at least, so keep flipping. "
        "Point at any tile, here or in the piles, to see what it does."
    )


def describe(dive: Dive, command: Command) -> str:
    """An order in words, for a hint."""
    match command:
        case Move(cell):
            return "walk to the marked tile" if cell in dive.net.tiles else "flip a tile at the marked exit"
        case Race(freeze):
            return "freeze the ICE, and race it" if freeze else "race the ICE"
        case RunCommand(key):
            return next(f"buy {each.title}" for each in dive.terms.commands if each.key == key)
        case JackIn(neural_link):
            return "jack in with the neural link" if neural_link else "jack in without the neural link"
    plain = {
        Lay: "lay the tile as it is turned now",
        Fight: "fight the ICE",
        Crack: "crack the core",
        JackOut: "jack out",
        Disconnect: "disconnect",
    }
    return plain[type(command)]
