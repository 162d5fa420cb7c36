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
from game.translation import tr
from game.ui.render.theme import CYAN, GOLD, GOOD, RED

MAY_BE_TRACED = tr("A failure may be traced, which makes Noise.")


def called(world: World, entity: int) -> str:
    gate = world.find(entity, AccessPoint)
    return tr("Access point {number}", number=gate.number) if gate else name(world, entity)


def outcome(event: Commanded) -> str:
    return {
        CommandKind.OPEN_LOCKS: tr("Locked") if event.locked else tr("Opened"),
        CommandKind.SEAL_A_GATE: tr("Sealed"),
        CommandKind.WIPE_LOGS: tr("Noise −1"),
        CommandKind.COPY_FILES: tr("Paydata +1"),
    }[event.privilege]


def next_wave(faces: tuple[int, ...]) -> str:
    first, second = faces
    return (
        tr("Next wave: access point {first} twice", first=first)
        if first == second
        else tr("Next wave: access points {first} and {second}", first=first, second=second)
    )


def note(world: World, event: Event) -> tuple[str, str] | None:
    match event:
        case Dived(hacker, terminal):
            return tr(
                "{hacker} dives into {terminal}", hacker=name(world, hacker), terminal=name(world, terminal)
            ), CYAN
        case Surfaced(hacker, _, won, netcat_lost, paydata):
            who = name(world, hacker)
            if paydata:
                return tr("{who} cracks the core, and brings out {paydata} Paydata", who=who, paydata=paydata), GOOD
            if won:
                return tr("{who} cracks the core", who=who), GOOD
            return tr("{who}'s NETCAT is destroyed", who=who) if netcat_lost else tr(
                "{who}'s dive fails", who=who
            ), RED
        case Commanded(target=target):
            return f"{outcome(event)}: {called(world, target)}", GOLD
        case DispatchRead(faces):
            return next_wave(faces), GOLD
    return None


def gate_news(world: World, gate: int) -> str:
    """What dives have learnt of an access point, or done to it."""
    known = world.find(MISSION, Dispatch)
    groups = known.faces.count(world.get(gate, AccessPoint).number) if known else 0
    news = ["", tr("NEXT WAVE"), tr("NEXT WAVE ×2")][groups], tr("SEALED −1") * world.has(gate, Sealed)
    return " · ".join(filter(None, news))
