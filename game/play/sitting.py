"""A match being played: who answers for whom, what has happened, and how to take it back."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.engine.codec import Record, record
from game.engine.machine import Command, Event, Match, Prompt, Snapshot

Bot = Callable[[Match], Command]


@record("label")
class Label(Record):
    """What a save says of itself. `source` is the name or path of the content, for its pictures."""

    mode: str
    title: str
    source: str = ""


class _Checkpoint(NamedTuple):
    snapshot: Snapshot
    events: int
    commands: int


class Sitting:
    def __init__(self, label: Label, match: Match, computer: Mapping[str, Bot]) -> None:
        """`computer` names the seats that no player fills."""
        self.label, self.match, self.computer = label, match, dict(computer)
        self.events: list[Event] = []
        self.commands: list[Command] = []
        """The players' own, in order, less those undone."""
        self._undo: list[_Checkpoint] = []

    @property
    def waiting(self) -> Prompt | None:
        """The prompt that a player has to answer."""
        prompt = self.match.prompt
        return prompt if prompt and prompt.seat(self.match.world) not in self.computer else None

    def submit(self, command: Command, *, by_hand: bool = True) -> list[Event]:
        """Undo stops only at commands that a player gave by hand."""
        before = _Checkpoint(self.match.snapshot(), len(self.events), len(self.commands))
        events = self._record(self.match.submit(command))
        self.commands.append(command)
        if by_hand:
            self._undo.append(before)
        return events

    def step(self) -> list[Event]:
        """One step, roll or answer of the computer's."""
        match = self.match
        if match.prompt is None:
            return self._record(match.advance())
        return self._record(match.submit(self.computer[match.prompt.seat(match.world)](match)))

    @property
    def can_undo(self) -> bool:
        """Nothing is taken back once dice have been seen."""
        return bool(self._undo) and self._undo[-1].snapshot.dice == self.match.dice and not self.match.over

    def undo(self) -> None:
        if self.can_undo:
            snapshot, events, commands = self._undo.pop()
            self.match = Match.restore(snapshot)
            del self.events[events:], self.commands[commands:]

    def _record(self, events: list[Event]) -> list[Event]:
        self.events += events
        return events
