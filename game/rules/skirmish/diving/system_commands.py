"""What spare cycles buy once the core has fallen (D34, D35)."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Prompt, Refusal, Roll, Step
from game.engine.world import World
from game.rules.contracts.dive import SystemCommand
from game.rules.contracts.mission import Standing
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.base import Decline
from game.rules.skirmish.actions.hacking import BreakIn, security
from game.rules.skirmish.actions.interact import shutting_refusal
from game.rules.skirmish.diving.records import (
    Commanded,
    CommandKind,
    Dispatch,
    DispatchRead,
    Netcat,
    Sealed,
    Subsystems,
    netcat_of,
)
from game.rules.skirmish.noise import Noisy, standing
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import actors, body, name, on_table, side, turn
from game.rules.skirmish.terms import Body, Cap, Side
from game.rules.skirmish.units.waves import ACCESS_DICE, group_on
from game.translation import tr

PRICES = {
    CommandKind.OPEN_LOCKS: (1, tr("Open any one door, or lock it against H-SEC.")),
    CommandKind.READ_DISPATCH: (1, tr("See now where the next wave will arrive.")),
    CommandKind.WIPE_LOGS: (2, tr("Your Noise drops by 1 when you get home.")),
    CommandKind.COPY_FILES: (3, tr("The crew gains 1 Paydata.")),
    CommandKind.SHUT_DOWN_DRONE: (3, tr("An H-SEC drone of this security or lower loses its next turn.")),
    CommandKind.SEAL_A_GATE: (4, tr("The next group at one access point is a model short.")),
}
_NO_TARGET = {
    CommandKind.OPEN_LOCKS: tr("There is no door on the table"),
    CommandKind.SHUT_DOWN_DRONE: tr("There is no enemy drone of this security or less"),
    CommandKind.SEAL_A_GATE: tr("Every access point is sealed already"),
}
AIMED = tuple(_NO_TARGET)


def targets(world: World, privilege: CommandKind, terminal: int) -> list[int]:
    if privilege is CommandKind.OPEN_LOCKS:
        return [door for door, _ in world.all(c.Door) if on_table(world, door)]
    if privilege is CommandKind.SEAL_A_GATE:
        return [gate for gate, _ in world.all(c.AccessPoint) if not world.has(gate, Sealed)]
    drones = (model for model in actors(world, Side.HSEC) if body(world, model) is Body.DRONE)
    loose = (drone for drone in drones if not world.has(drone, c.Footprint) and not world.has(drone, c.Sidelined))
    return [drone for drone in loose if (security(world, drone) or 0) <= world.get(terminal, c.Terminal).security]


def _wave_to_come(world: World) -> bool:
    return any(group_on(world, each) for each in range(turn(world), world.get(c.MISSION, c.Mission).turns + 1))


def _why_not(world: World, privilege: CommandKind, hacker: int, terminal: int) -> str:
    noise = (standing(world, hacker) or Standing()).noise + world.has(hacker, Noisy)
    match privilege:
        case CommandKind.READ_DISPATCH | CommandKind.SEAL_A_GATE if not _wave_to_come(world):
            return tr("No wave is still to come")
        case CommandKind.READ_DISPATCH if world.has(c.MISSION, Dispatch):
            return tr("The next wave is already known")
        case CommandKind.WIPE_LOGS if netcat_of(world, hacker).wiped >= noise:
            return tr("You have no Noise to wipe")
        case CommandKind.COPY_FILES if world.get(terminal, c.Terminal).security == 0:
            return tr("Nothing at security 0 is worth selling")
        case CommandKind.COPY_FILES if any(each.paydata for _, each in world.all(Netcat)):
            return tr("Files have already been copied in this mission")
        case _ if privilege in AIMED and not targets(world, privilege, terminal):
            return _NO_TARGET[privilege]
    return ""


def on_offer(world: World, hacker: int, terminal: int) -> Iterator[SystemCommand]:
    """The system commands that a dive at this terminal can buy.

    Noise and Paydata are not spoken of outside a campaign. A mission's own command is known by its device.
    """
    in_campaign = standing(world, hacker) is not None
    for privilege, (cycles, effect) in PRICES.items():
        if in_campaign or privilege not in (CommandKind.WIPE_LOGS, CommandKind.COPY_FILES):
            why_not = _why_not(world, privilege, hacker, terminal)
            yield SystemCommand(privilege.name, str(privilege), cycles, effect, why_not)
    if own := world.find(terminal, Subsystems):
        for device in own.devices:
            called, why_not = name(world, device), str(_seizure_refusal(world, device) or "")
            yield SystemCommand(
                str(device),
                tr("Seize {called}", called=called),
                own.cycles,
                tr("It obeys your side for good."),
                why_not,
            )


def _seizure_refusal(world: World, device: int) -> Refusal | None:
    if not on_table(world, device) or world.has(device, c.Offline):
        return Why.NOTHING_LEFT(name(world, device))
    return Why.ALREADY_YOURS(name(world, device)) if side(world, device) is Side.AGENTS else None


def run_command(hacker: int, terminal: int, key: str) -> Step:
    return (
        BreakIn(hacker, Cap.HIJACK, int(key), False)
        if key.isdigit()
        else Exercise(hacker, terminal, CommandKind[key])
    )


@record("skirmish_dive.exercise")
class Exercise(Step):
    hacker: int
    terminal: int
    privilege: CommandKind

    def run(self, match: Match) -> Frames:
        world, hacker, privilege = match.world, self.hacker, self.privilege
        if privilege in AIMED:
            return [Aiming(hacker, self.terminal, privilege)] if targets(world, privilege, self.terminal) else ()
        if privilege is CommandKind.READ_DISPATCH:
            return [DispatchRoll()]
        netcat, wipes = netcat_of(world, hacker), privilege is CommandKind.WIPE_LOGS
        world.put(hacker, replace(netcat, wiped=netcat.wiped + wipes, paydata=netcat.paydata + (not wipes)))
        match.emit(Commanded(hacker, privilege, hacker))
        return ()


@record("skirmish_dive.dispatch_roll")
class DispatchRoll(Roll):
    def dice(self) -> Faces:
        return ACCESS_DICE

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.world.put(c.MISSION, Dispatch(faces))
        match.emit(DispatchRead(faces))
        return ()


@record("skirmish_dive.aim")
class Aim(Command):
    """Choose a system command's target. `lock` is for a door, which is otherwise opened."""

    target: int
    lock: bool = False


def _door_refusal(world: World, aim: Aim) -> Refusal | None:
    door, called = world.get(aim.target, c.Door), name(world, aim.target)
    if not aim.lock:
        return Why.ALREADY_OPEN(called) if door.open else None
    if not door.open:
        return Why.ALREADY_YOURS(called) if side(world, aim.target) is Side.AGENTS else None
    return shutting_refusal(world, aim.target)


@record("skirmish_dive.aiming")
class Aiming(Prompt):
    """The prompt for the door, drone or access point of a command that has been paid for. It may be let go."""

    hacker: int
    terminal: int
    privilege: CommandKind

    def seat(self, world: World) -> str:
        return Side.AGENTS.name

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Aim):
            return None if isinstance(command, Decline) else Why.NOT_NOW()
        if command.target not in targets(world, self.privilege, self.terminal):
            return Why.NOT_A_SYSTEM(self.privilege, name(world, command.target))
        if self.privilege is CommandKind.OPEN_LOCKS:
            return _door_refusal(world, command)
        return Why.NOT_NOW() if command.lock else None

    def answer(self, match: Match, command: Command) -> Frames:
        if not isinstance(command, Aim):
            return ()
        world, target = match.world, command.target
        if self.privilege is CommandKind.SHUT_DOWN_DRONE:
            return [BreakIn(self.hacker, Cap.OVERLOAD, target, lasting=False)]
        if self.privilege is CommandKind.SEAL_A_GATE:
            world.put(target, Sealed())
        else:
            # H-SEC have the key to any plain lock (H44), so a door that is locked from here changes sides.
            door = replace(world.get(target, c.Door), open=not command.lock, locked=False)
            world.put(target, door, *[c.Allegiance(Side.AGENTS)] * command.lock)
        match.emit(Commanded(self.hacker, self.privilege, target, command.lock))
        return ()

    def proposals(self, world: World) -> Iterator[Command]:
        for target in targets(world, self.privilege, self.terminal):
            yield from (Aim(target), Aim(target, lock=True))
        yield Decline()

    def decline(self) -> Command:
        return Decline()
