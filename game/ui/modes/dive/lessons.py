"""What a moment of a dive can teach someone who has not met it before."""

from collections.abc import Collection, Iterator

from game.content.dive import Topic
from game.engine.machine import Prompt
from game.rules.dive.ice import FacingIce
from game.rules.dive.laying import Turning
from game.rules.dive.moving import Navigating
from game.rules.dive.programs import Loading, Peek, Swap, reroutes
from game.rules.dive.state import Dive
from game.translation import tr, tr_plural

FAR = 4
Lesson = tuple[Topic, str]


def lesson(dive: Dive, prompt: Prompt, learned: Collection[Topic]) -> Lesson | None:
    """The most pressing lesson that the player has yet to learn."""
    return next((each for each in _lessons(dive, prompt) if each[0] not in learned), None)


def _lessons(dive: Dive, prompt: Prompt) -> Iterator[Lesson]:
    if isinstance(prompt, FacingIce):
        yield (
            Topic.ICE,
            tr(
                "This is ICE. It waits for your answer. A fight destroys it, for cycles that the core may need. "
                "A race is free, but then each cycle that you spend moves it 1 to 3 tiles toward the "
                "Jackpoint, where it destroys your rig, the NETCAT."
            ),
        )
    elif dive.running_ice:
        yield (
            Topic.RACING,
            tr(
                "ICE moves once for each cycle that you lose: on a step, a flip, a firewall, a spike or a "
                "fight. It stands still while you think or turn a tile, and when you crack the core. Point at a "
                "move to see its risk."
            ),
        )
    if isinstance(prompt, Loading):
        yield (
            Topic.PROGRAMS,
            tr(
                "You will lay tiles from the Jackpoint until you turn up the core. First, choose help: a program "
                "works once, and costs no cycles. Any that you do not use stay loaded for the next dive."
            ),
        )
    elif Swap().refusal(dive) is None:
        yield (
            Topic.SWAP,
            tr(
                "Swap would put this tile in the lower pile and flip another, free. Use it now, or keep it for "
                "worse."
            ),
        )
    elif isinstance(prompt, Navigating):
        yield from _on_the_move(dive)
    elif isinstance(prompt, Turning):
        if dive.is_hardened and dive.sites and len(dive.tiles) > 1:
            yield (
                Topic.SITES,
                tr(
                    "How you turn a tile is how you steer. Lead it toward a buffer for cycles, or into "
                    "the violet round a file."
                ),
            )
        yield (
            Topic.BASICS,
            tr(
                "A new tile must join your path, but you choose how it turns. Lead it into empty "
                "space: an exit that faces a closed side is lost."
            ),
        )


def _on_the_move(dive: Dive) -> Iterator[Lesson]:
    if dive.file_in_reach:
        yield (
            Topic.FILES,
            tr("A file is in reach. Download it now, or come back for it. It is lost unless you crack the core."),
        )
    if not dive.upper and dive.core is None and Peek().refusal(dive) is None:
        yield (
            Topic.PEEK,
            tr("The core, the Exploits and any ICE are all in this pile. Peek lets you choose among three tiles."),
        )
    if reroutes(dive) and all(dive.routes[cell].cycles >= FAR for cell in dive.open_exits):
        yield (
            Topic.REROUTE,
            tr("Every exit is a long walk away. Select Reroute, and then a tile, to jump there free."),
        )
    if dive.is_hardened and len(dive.tiles) in (2, 3):
        yield (
            Topic.SITES,
            tr(
                "The marks on the grid are worth steering for. Lay any tile on a buffer to gain its cycles. "
                "Files are worth points, if you can spare the detour."
            ),
        )
    yield Topic.BASICS, _basics(dive)


def _basics(dive: Dive) -> str:
    newest, defence = dive.tiles[-1], dive.core_defence
    if len(dive.tiles) == 1:
        return tr_plural(
            "You are the white eye, on the Jackpoint. The core is somewhere in the lower pile. "
            "Find it and stand on it with more than {count} cycle on the clock, at the left. A step costs one.",
            "You are the white eye, on the Jackpoint. The core is somewhere in the lower pile. "
            "Find it and stand on it with more than {count} cycles on the clock, at the left. A step costs one.",
            defence,
        )
    if newest.blocks:
        return tr(
            "A firewall keeps you out, so you stay where you were. Select it to pay its number, or go another way."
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
            "No exit is open here. Select any other: you walk back by the cheapest route, at one cycle a tile."
        )
    if not dive.upper:
        return tr_plural(
            "The upper pile is used up. The core is the {count} tile that is left.",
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
