"""What to do now, in a line, and the words for a hint."""

from game.engine.machine import Command, Prompt
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.files import Download
from game.rules.dive.ice import FacingIce, Fight, Race
from game.rules.dive.laying import Lay, Turning
from game.rules.dive.moving import Crack, Move, Stranded
from game.rules.dive.programs import Decoy, Load, Loading, Peek, Pick, Picking, Reroute, Swap
from game.rules.dive.start import JackIn
from game.rules.dive.state import Dive
from game.rules.dive.terms import Kind, SiteKind
from game.translation import tr, tr_plural
from game.ui.modes.dive.looks import site_effect, tile_effect, tile_name


def can_reroute_to_crack(dive: Dive) -> bool:
    """Whether the core is out of reach on foot, and could be cracked after a Reroute."""
    core = dive.core
    is_affordable = core and not dive.core_in_reach and not dive.cannot_pay(core.tile.number)
    return bool(core and is_affordable and Reroute(core.at).refusal(dive) is None)


def instruction(dive: Dive, prompt: Prompt | None) -> tuple[str, str]:
    """A heading and a sentence."""
    if isinstance(prompt, Loading):
        return tr("LOAD A PROGRAM"), tr_plural(
            "Take {count} before you start.", "Take {count} before you start.", prompt.picks
        )
    if isinstance(prompt, Picking):
        return tr("PEEK"), tr("Pick the tile that you will flip next. The others are shuffled back.")
    if isinstance(prompt, Stranded):
        return tr("STRANDED"), tr(
            "You cannot walk to the core or to an exit. Select a marked tile to Reroute there."
        )
    if isinstance(prompt, Turning) and dive.held:
        effect = "" if dive.held.tile.kind is Kind.PATH else f" {tile_effect(dive, dive.held.tile)}"
        return tr("LAY IT: {tile_name}", tile_name=tile_name(dive.held.tile).upper()), (
            tr("Select the place to lay it, or Swap it.{effect}", effect=effect)
            if Swap().refusal(dive) is None
            else tr("Point where it should lead, and lay it.{effect}", effect=effect)
        )
    if isinstance(prompt, FacingIce):
        return (
            tr("ICE!"),
            tr_plural(
                "It is {count} tile from the Jackpoint. It waits until you choose.",
                "It is {count} tiles from the Jackpoint. It waits until you choose.",
                dive.distance(dive.ice[-1]),
            ),
        )
    if dive.is_hopeless:
        return tr("NO WAY TO WIN"), tr("Even every cycle that is left to find would not be enough. Jack out.")
    if file := dive.file_in_reach:
        return tr("A FILE IS IN REACH"), site_effect(dive, file)
    if can_reroute_to_crack(dive):
        return tr("REROUTE TO THE CORE"), tr("The walk back costs too much, but Reroute is free.")
    if dive.core_in_reach and any(site.kind is SiteKind.FILE for site in dive.sites):
        return tr("CRACK IT, OR RISK MORE"), tr("The core is within your means. A file is still out there.")
    if dive.core and dive.core_in_reach:
        return tr("CRACK THE CORE"), tr("Select it, or Crack.") if dive.at == dive.core.at else tr(
            "Walk back to it first."
        )
    if dive.core:
        return tr("FIND AN EXPLOIT"), tr(
            "The core is too strong for your clock. Flip more tiles, but stay near it."
        )
    return tr("FIND THE CORE"), tr("Select an open exit to flip a tile there. Its number is the cost in cycles.")


def describe(dive: Dive, command: Command) -> str:
    """An order in words, for a hint."""
    match command:
        case Move(cell):
            return tr("walk to the marked tile") if cell in dive.net.tiles else tr("flip a tile at the marked exit")
        case Race(freeze):
            return tr("freeze the ICE, and race it") if freeze else tr("race the ICE")
        case RunCommand(key):
            return next(tr("buy {title}", title=each.title) for each in dive.terms.commands if each.key == key)
        case Load(program):
            return tr("load {program}", program=program)
        case Pick(tile):
            return tr("pick {tile_name}", tile_name=tile_name(tile))
        case JackIn(neural_link):
            return tr("jack in with the neural link") if neural_link else tr("jack in without the neural link")
    plain = {
        Lay: tr("lay the tile as it is turned now"),
        Fight: tr("fight the ICE"),
        Crack: tr("crack the core"),
        Download: tr("download the file"),
        Peek: tr("run Peek"),
        Swap: tr("swap this tile"),
        Reroute: tr("reroute to the marked tile"),
        Decoy: tr("run Decoy"),
        JackOut: tr("jack out"),
        Disconnect: tr("disconnect"),
    }
    return plain[type(command)]
