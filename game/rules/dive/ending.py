"""How a dive ends, and what follows the core (D1, D23, D28, D34, D35, D41)."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.contracts.dive import DiveCaller, DiveResult, Skill, SystemCommand
from game.rules.dive.constants import CUTOUT, LINK_WOUNDS
from game.rules.dive.events import CommandRun, Ended
from game.rules.dive.state import Dive, DivePrompt, change, dive_in
from game.rules.dive.terms import Ending, Why


@record("dive.jack_out")
class JackOut(Command):
    """Give up, for free (D11)."""


@record("dive.run_command")
class RunCommand(Command):
    key: str


@record("dive.disconnect")
class Disconnect(Command):
    """Leave a dive that has ended."""


def link_wounds(dive: Dive) -> int:
    """What ICE does through a neural link."""
    return LINK_WOUNDS[dive.terms.security] - CUTOUT * (Skill.CUTOUT in dive.terms.skills)


def result(dive: Dive, ending: Ending) -> DiveResult:
    """What the dive would return if it ended now, in that way."""
    won, linked = ending is Ending.CRACKED, dive.terms.neural_link
    struck = ending is Ending.ICE_ARRIVED or (not won and linked and bool(dive.running_ice))
    wounds = link_wounds(dive) if struck and linked else 0
    cycles, files = (dive.left, dive.files) if won else (0, ())
    return DiveResult(won, cycles, struck, wounds, dive.commands, dive.terms.skills, files, dive.programs)


def end(match: Match, ending: Ending) -> Frames:
    """Whatever the dive still had to do is dropped."""
    change(match.world, ending=ending)
    match.emit(Ended(ending))
    while not isinstance(match.stack[-1], Aftermath):
        match.stack.pop()
    return ()


def _offered(dive: Dive, key: str) -> SystemCommand | None:
    return next((command for command in dive.terms.commands if command.key == key), None)


@record("dive.aftermath")
class Aftermath(DivePrompt):
    """The frame that lies beneath the whole dive, and closes it."""

    def check(self, world: World, command: Command) -> Refusal | None:
        dive = dive_in(world)
        if isinstance(command, Disconnect):
            return None
        if not isinstance(command, RunCommand) or dive.ending is not Ending.CRACKED:
            return Why.NOT_NOW()
        if (offer := _offered(dive, command.key)) is None:
            return Why.NO_SUCH_COMMAND()
        if command.key in dive.commands:
            return Why.ALREADY_RUN()
        return Why.USELESS(offer.why_not) if offer.why_not else dive.cannot_pay(offer.cycles)

    def answer(self, match: Match, command: Command) -> Frames:
        world, dive = match.world, dive_in(match.world)
        if isinstance(command, RunCommand) and (offer := _offered(dive, command.key)):
            change(world, used=dive.used + offer.cycles, commands=(*dive.commands, offer.key))
            match.emit(CommandRun(offer.title, offer.cycles))
            return [self]
        assert dive.ending is not None
        world.drop(world.all(Dive)[0][0], Dive)
        return [Return(dive.request.caller, result(dive, dive.ending))]

    def proposals(self, world: World) -> Iterator[Command]:
        yield Disconnect()
        yield from (RunCommand(command.key) for command in dive_in(world).terms.commands)


@record("dive.return")
class Return(Step):
    caller: DiveCaller
    result: DiveResult

    def run(self, match: Match) -> Frames:
        return self.caller.returned(match, self.result)
