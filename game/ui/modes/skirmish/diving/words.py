"""What the log and the table say of a dive's results."""

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish.components import MISSION, AccessPoint
from game.rules.skirmish.diving.records import (
    Commanded,
    CommandKind,
    Dispatch,
    DispatchRead,
    Dived,
    Sealed,
    Surfaced,
)
from game.rules.skirmish.roster import name
from game.ui.render.theme import CYAN, GOLD, GOOD, RED

MAY_BE_TRACED = "A failure may be traced, which makes Noise."


def called(world: World, entity: int) -> str:
    gate = world.find(entity, AccessPoint)
    return f"Access point {gate.number}" if gate else name(world, entity)


def outcome(event: Commanded) -> str:
    return {
        CommandKind.OPEN_LOCKS: "Locked" if event.locked else "Opened",
        CommandKind.SEAL_A_GATE: "Sealed",
        CommandKind.WIPE_LOGS: "Noise −1",
        CommandKind.COPY_FILES: "Paydata +1",
    }[event.privilege]


def next_wave(faces: tuple[int, ...]) -> str:
    first, second = faces
    return (
        f"Next wave: access point {first} twice"
        if first == second
        else f"Next wave: access points {first} and {second}"
    )


def note(world: World, event: Event) -> tuple[str, str] | None:
    match event:
        case Dived(hacker, terminal):
            return f"{name(world, hacker)} dives into {name(world, terminal)}", CYAN
        case Surfaced(hacker, _, won, netcat_lost):
            words = " cracks the core" if won else "'s NETCAT is destroyed" if netcat_lost else "'s dive fails"
            return name(world, hacker) + words, GOOD if won else RED
        case Commanded(target=target):
            return f"{outcome(event)}: {called(world, target)}", GOLD
        case DispatchRead(faces):
            return next_wave(faces), GOLD
    return None


def gate_news(world: World, gate: int) -> str:
    """What dives have learnt of an access point, or done to it."""
    known = world.find(MISSION, Dispatch)
    groups = known.faces.count(world.get(gate, AccessPoint).number) if known else 0
    news = ["", "NEXT WAVE", "NEXT WAVE ×2"][groups], "SEALED −1" * world.has(gate, Sealed)
    return " · ".join(filter(None, news))
