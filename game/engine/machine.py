"""The state machine. A match is a world, a stack of frames and a dice counter, and nothing else."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from string import Formatter

from game.engine.codec import Record, record
from game.engine.dice import Dice
from game.engine.world import Entities, World
from game.translation import tr

Faces = tuple[int, ...]


class Command(Record):
    """What a player or bot wants."""


class Event(Record):
    """What happened, with the numbers that explain it."""


class Frame(Record):
    """One entry of the stack: a Step, a Roll or a Prompt."""


Frames = Sequence[Frame]
"""What follows, in the order in which it runs."""


@dataclass(frozen=True)
class Refusal:
    """Why a command is illegal. The reason's value is a message, whose placeholders `details` fill in order."""

    reason: Enum
    details: tuple[object, ...] = ()

    def __str__(self) -> str:
        names = (name for _, name, _, _ in Formatter().parse(self.reason.value) if name)
        return tr(self.reason.value, **dict(zip(names, self.details, strict=False)))


class RefusalReason(Enum):
    """A mode lists its reasons in one of these. Calling a member with its details gives the refusal."""

    def __call__(self, *details: object) -> Refusal:
        return Refusal(self, details)


class Refused(Exception):
    """An illegal command was submitted. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.refusal = refusal


class Step(Frame):
    def run(self, match: "Match") -> Frames:
        raise NotImplementedError


class Roll(Frame):
    """The only way to chance."""

    def dice(self) -> Faces:
        """The number of sides of each die."""
        raise NotImplementedError

    def branch(self, faces: Faces) -> Hashable:
        """A key that is equal for any two sets of faces that `resolve` treats alike."""
        return faces

    def pattern(self) -> Hashable:
        """All that `branch` depends on besides the faces, so that the odds of like rolls are counted once."""
        return self

    def resolve(self, match: "Match", faces: Faces) -> Frames:
        raise NotImplementedError


class Prompt(Frame):
    """A frame that waits for a command."""

    def seat(self, world: World) -> str:
        """Who answers."""
        raise NotImplementedError

    def check(self, world: World, command: Command) -> Refusal | None:
        raise NotImplementedError

    def answer(self, match: "Match", command: Command) -> Frames:
        """Carry out a command that passed `check`. To be asked again, a prompt returns itself."""
        raise NotImplementedError

    def proposals(self, world: World) -> Iterator[Command]:
        """Commands worth checking, legal or not."""
        raise NotImplementedError

    def decline(self) -> Command | None:
        """The answer that lets an interrupt go by, if this is one."""
        return None

    def candidates(self, world: World) -> list[Command]:
        """A finite, never empty list of legal answers, for bots."""
        return [command for command in self.proposals(world) if self.check(world, command) is None]


@record("snapshot")
class Snapshot(Record):
    entities: Entities
    stack: tuple[Frame, ...]
    dice: Dice


class Match:
    def __init__(self, world: World, stack: Frames, dice: Dice) -> None:
        """Start a match. `stack` lists the frames from the bottom up."""
        self.world, self.stack, self.dice = world, list(stack), dice
        self._events: list[Event] = []

    @classmethod
    def restore(cls, snapshot: Snapshot) -> "Match":
        return cls(World(snapshot.entities), snapshot.stack, snapshot.dice)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.world.snapshot(), tuple(self.stack), self.dice)

    def fork(self) -> "Match":
        """A copy for what-ifs. Neither it nor any fork of it has this match's dice, so none can see ahead."""
        return Match(self.world.fork(), self.stack, Dice(~abs(self.dice.seed), self.dice.rolled))

    @property
    def over(self) -> bool:
        return not self.stack

    @property
    def prompt(self) -> Prompt | None:
        return self.stack[-1] if self.stack and isinstance(self.stack[-1], Prompt) else None

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def check(self, command: Command) -> Refusal | None:
        return self._waiting().check(self.world, command)

    def submit(self, command: Command) -> list[Event]:
        """Answer the top prompt, or raise Refused."""
        if refusal := self.check(command):
            raise Refused(refusal)
        prompt = self._waiting()
        self.stack.pop()
        return self._push(prompt.answer(self, command))

    def advance(self, faces: Faces | None = None) -> list[Event]:
        """Run the top step or roll. `faces` stands in for the dice, for odds and tests."""
        top = self.stack[-1]
        if not isinstance(top, Step | Roll):
            raise RuntimeError(f"{top.tag} is waiting for a command")
        self.stack.pop()
        if isinstance(top, Step):
            return self._push(top.run(self))
        if faces is None:
            faces, self.dice = self.dice.roll(top.dice())
        return self._push(top.resolve(self, faces))

    def settle(self) -> list[Event]:
        """Advance to the next prompt, or to the end."""
        events = []
        while self.stack and not self.prompt:
            events += self.advance()
        return events

    def _waiting(self) -> Prompt:
        if self.prompt is None:
            raise RuntimeError("no prompt is waiting")
        return self.prompt

    def _push(self, frames: Frames) -> list[Event]:
        self.stack += reversed(frames)
        events, self._events = self._events, []
        return events
