"""What the table knows of dives, and what it says of them."""

from game.engine.codec import record
from game.engine.machine import Event
from game.engine.terms import Term
from game.engine.world import Component, World
from game.rules.contracts.dive import Skill


class CommandKind(Term):
    """The commands that any cracked terminal offers (D35)."""

    OPEN_LOCKS = "Open locks"
    READ_DISPATCH = "Read dispatch"
    WIPE_LOGS = "Wipe logs"
    COPY_FILES = "Copy files"
    SHUT_DOWN_DRONE = "Shut down drone"
    SEAL_A_GATE = "Seal a gate"


@record("skirmish_dive.netcat")
class Netcat(Component):
    """What has come of an agent's dives in this mission, for a campaign to take home.

    `skill` is the one that a Splicer picked, and `wiped` is the Noise that Wipe logs removed. `paydata` is from
    Copy files, and `downloaded` is the Paydata that was fetched from the grid (D52).
    """

    skill: Skill | None = None
    destroyed: bool = False
    wiped: int = 0
    paydata: int = 0
    downloaded: int = 0


def netcat_of(world: World, agent: int) -> Netcat:
    return world.find(agent, Netcat) or Netcat()


@record("skirmish_dive.cracked")
class Cracked(Component):
    """A terminal whose core has fallen."""


@record("skirmish_dive.dispatch")
class Dispatch(Component):
    """The next wave's Access Point dice, already rolled. It is kept on the mission."""

    faces: tuple[int, ...]


@record("skirmish_dive.sealed")
class Sealed(Component):
    """An access point whose next group is one model short."""


@record("skirmish_dive.subsystems")
class Subsystems(Component):
    """The commands that a mission adds to a terminal: each takes control of one door or turret, for `cycles`."""

    devices: tuple[int, ...]
    cycles: int


@record("skirmish_dive.dived")
class Dived(Event):
    hacker: int
    terminal: int
    security: int
    cycles: int
    holds_paydata: bool = False


@record("skirmish_dive.surfaced")
class Surfaced(Event):
    hacker: int
    terminal: int
    won: bool
    netcat_lost: bool
    paydata: int = 0


@record("skirmish_dive.commanded")
class Commanded(Event):
    """A system command has been carried out. `target` is what the command worked on, or else the hacker."""

    hacker: int
    privilege: CommandKind
    target: int
    locked: bool = False


@record("skirmish_dive.dispatch_read")
class DispatchRead(Event):
    faces: tuple[int, ...]
