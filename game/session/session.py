"""A match being played: who answers for whom, what has happened, and how to take it back."""

import secrets
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.engine.codec import Record, record
from game.engine.machine import Command, Event, Match, Prompt, Refusal, Refused, Snapshot
from game.engine.world import Entities
from game.session.event_log import LogEntry, changes
from game.session.owners import owner_of, refusal_by
from game.session.seating import Seating

Bot = Callable[[Match], Command]


def seed_for(chosen: int | None = None) -> int:
    """A new game's seed: random, unless the player has named one."""
    return secrets.randbits(32) if chosen is None else chosen


@record("label")
class Label(Record):
    """What a save says of itself. `source` is the name or path of the content, for its pictures."""

    mode: str
    title: str
    source: str = ""
    name: str = ""
    """What the player called this save."""
    progress: str = ""
    crew: str = ""
    """A campaign's code name, and its agents."""


@record("mark")
class Mark(Record):
    """The start of a turn, and how many entries of the log lay before it."""

    turn: int
    snapshot: Snapshot
    moments: int


@record("save")
class Save(Record):
    """A whole game. It needs no other file, and once it is over it is its own replay."""

    label: Label
    snapshot: Snapshot
    start: Entities
    seating: Seating = Seating()
    rewinds_left: int = 0
    rewinds_used: int = 0
    marks: tuple[Mark, ...] = ()
    outer: "Save | None" = None
    """The game that this one is a part of, as a mission is of a campaign."""
    story: tuple[LogEntry, ...] = ()


class _Checkpoint(NamedTuple):
    snapshot: Snapshot
    moments: int
    commands: int
    command: Command
    seat: str


class Session:
    def __init__(self, label: Label, match: Match, computer: Mapping[str, Bot]) -> None:
        """Start a session. `computer` names the seats that no player fills."""
        self.label, self.match, self.computer = label, match, dict(computer)
        self.seating, self.rewinds_left, self.rewinds_used = Seating(), 0, 0
        self.outer: Session | None = None
        """The game that waits for this one to end. The two share a file."""
        self.start = self._logged = match.world.snapshot()
        self.story: list[LogEntry] = []
        self.events: list[Event] = []
        self.commands: list[Command] = []
        """The players' own since the session began, less those undone."""
        self.revision = 0
        """Rises whenever there is something new that is worth saving."""
        self._undo: list[_Checkpoint] = []
        self._undo_floor = 0
        """How many of those can no longer be undone."""
        self._redo: list[Command] = []
        self._marks: list[Mark] = []

    @classmethod
    def resume(cls, save: Save) -> "Session":
        session = cls(save.label, Match.restore(save.snapshot), {})
        session.start, session.seating, session._marks = save.start, save.seating, list(save.marks)
        session.rewinds_left, session.rewinds_used = save.rewinds_left, save.rewinds_used
        session.story, session.outer = list(save.story), cls.resume(save.outer) if save.outer else None
        session.events = [event for moment in save.story for event in moment.events]
        return session

    def save(self) -> Save:
        self._log([])
        marks, rewinds = tuple(self._marks), (self.rewinds_left, self.rewinds_used)
        outer, story = self.outer.save() if self.outer else None, tuple(self.story)
        return Save(self.label, self.match.snapshot(), self.start, self.seating, *rewinds, marks, outer, story)

    def forget(self, unwanted: Callable[[Event], bool]) -> None:
        """Shorten a long game that has no replay to its other events. Nothing before now can be undone."""
        self.events = [event for event in self.events if not unwanted(event)]
        self.start, self.story, self._undo = (), [LogEntry(tuple(self.events), (), None)], []
        self._undo_floor = 0
        self._logged = self.match.world.snapshot()

    def before_last_command(self) -> tuple[Save, Command | None]:
        """The game as it stood when a player last gave a command, and that command."""
        if not self._undo:
            return self.save(), None
        last, now = self._undo[-1], self.save()
        marks = tuple(mark for mark in now.marks if mark.moments <= last.moments)
        return replace(now, snapshot=last.snapshot, marks=marks, story=now.story[: last.moments]), last.command

    @property
    def waiting(self) -> Prompt | None:
        """The prompt that a player has to answer."""
        prompt = self.match.prompt
        return prompt if prompt and prompt.seat(self.match.world) not in self.computer else None

    def not_yours(self, command: Command | None, seats: Collection[int]) -> Refusal | None:
        """Why a player who holds these seats may not give the command, or with None may not answer at all."""
        return refusal_by(owner_of(self.label.mode, self.match, self.seating, self.events, command), seats)

    def submit(
        self, command: Command, seats: Collection[int] | None = None, *, by_hand: bool = True
    ) -> list[Event]:
        """Give an order for the player who holds `seats`, or with None for the game itself. Raises Refused.

        Undo stops only at commands that a player gave by hand.
        """
        if seats is not None and (refusal := self.not_yours(command, seats)):
            raise Refused(refusal)
        if by_hand and self.match.check(command) is None:
            self._log([])
            self._undo.append(
                _Checkpoint(self.match.snapshot(), len(self.story), len(self.commands), command, self._seat)
            )
            self._redo = self._redo[:-1] if command == self.redoable else []
        else:
            self._note_answer(command)
        events = self.match.submit(command)
        self.commands.append(command)
        self.revision += 1
        return self._log(events)

    @property
    def bot(self) -> Bot | None:
        """Whoever has to answer the prompt, if that is the computer."""
        prompt = self.match.prompt
        return self.computer.get(prompt.seat(self.match.world)) if prompt and self.computer else None

    def step(self) -> list[Event]:
        """One step, roll or answer of the computer's."""
        bot = self.bot
        return self.answer(bot(self.match)) if bot else self._stepped(self.match.advance())

    def answer(self, command: Command) -> list[Event]:
        """The bot's answer, for a caller that has asked it already."""
        self._note_answer(command)
        return self._stepped(self.match.submit(command))

    @property
    def _seat(self) -> str:
        """Who is being asked, if anyone is."""
        return self.match.prompt.seat(self.match.world) if self.match.prompt else ""

    def _note_answer(self, command: Command) -> None:
        """Limit undo after an answer.

        Once the other side has done more than let a chance go by, no earlier order can be taken back.
        """
        prompt = self.match.prompt
        if self._undo and prompt and self._seat != self._undo[-1].seat and command != prompt.decline():
            self._undo_floor = len(self._undo)

    def _stepped(self, events: list[Event]) -> list[Event]:
        self.revision += self.match.over
        return self._log(events)

    @property
    def can_undo(self) -> bool:
        """Whether the last order can be taken back.

        A side takes back only its own orders, and none once dice have been seen or the other side has played.
        """
        if len(self._undo) <= self._undo_floor or self.match.over:
            return False
        return self._undo[-1].snapshot.dice == self.match.dice and self._seat in ("", self._undo[-1].seat)

    def not_yours_to_undo(self, seats: Collection[int]) -> Refusal | None:
        """Why a player who holds these seats may not take the last order back."""
        return self.not_yours(self._undo[-1].command, seats) if self._undo else None

    def reseat(self, seating: Seating) -> None:
        """Change who plays what, here and in the game that this is a part of. Nothing earlier can be undone."""
        self.seating, self._undo_floor, self._redo = seating, len(self._undo), []
        self.revision += 1
        if self.outer:
            self.outer.reseat(seating)

    def undo(self) -> None:
        if self.can_undo:
            last = self._undo.pop()
            self._redo.append(last.command)
            del self.commands[last.commands :]
            self._go_back(last.snapshot, last.moments)

    @property
    def redoable(self) -> Command | None:
        """The command that was last undone. To redo it is to submit it."""
        return self._redo[-1] if self._redo else None

    def mark(self, turn: int) -> None:
        """Note the start of a turn, the first time that it is asked."""
        if self.rewinds_left and not (self._marks and self._marks[-1].turn == turn):
            self._log([])
            self._marks = [*self._marks[-1:], Mark(turn, self.match.snapshot(), len(self.story))]

    @property
    def rewinds_to(self) -> Mark | None:
        """The start of this turn, or of the last one if nothing has happened in this."""
        earlier = [mark for mark in self._marks if mark.moments < len(self.story)]
        return earlier[-1] if earlier and self.rewinds_left else None

    def rewind(self) -> None:
        """The dice go on from where they are, so that nobody knows the rolls to come."""
        if mark := self.rewinds_to:
            self.rewinds_left, self.rewinds_used = self.rewinds_left - 1, self.rewinds_used + 1
            self._undo, self._redo, self._undo_floor = [], [], 0
            self._go_back(replace(mark.snapshot, dice=self.match.dice), mark.moments)

    def _go_back(self, snapshot: Snapshot, moments: int) -> None:
        self.match, self._logged = Match.restore(snapshot), snapshot.entities
        del self.story[moments:]
        del self.events[sum(len(moment.events) for moment in self.story) :]
        self._marks = [mark for mark in self._marks if mark.moments <= moments]
        self.revision += 1

    def _log(self, events: list[Event]) -> list[Event]:
        now = self.match.world.snapshot()
        if (changed := changes(self._logged, now)) or events:
            self.story.append(LogEntry(tuple(events), changed, self.match.stack[-1] if self.match.stack else None))
        self._logged = now
        self.events += events
        return events
