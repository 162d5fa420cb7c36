"""Runs a book no faster than it can be shown."""

from collections import deque
from dataclasses import replace

from game.engine.machine import Command, Event, Prompt
from game.engine.world import World
from game.rules.dive.state import find_dive
from game.rules.solo.combat.attacks import Move
from game.rules.solo.events import Entered, RoundBegan
from game.rules.solo.rolls import Keep, SecondChance, Thrown
from game.rules.solo.state import HERO, Run, in_book
from game.session.session import Session
from game.session.settings import Speed
from game.ui.audio import Audio
from game.ui.modes.solo.presenters import TUMBLE, Beat, landing, present


def _cannot_be_bettered(prompt: Prompt | None) -> bool:
    if not isinstance(prompt, SecondChance):
        return False
    return prompt.faces == (6,) if isinstance(prompt.throw, Move) else bool(prompt.throw.passes(prompt.faces))


class Playback:
    def __init__(self, session: Session, audio: Audio) -> None:
        self.session, self.audio = session, audio
        self.log: deque[Beat] = deque(maxlen=40)
        self.log += filter(None, (present(self.world, Entered(each)) for each in self.world.get(HERO, Run).read))
        self.beat: Beat | None = None
        self.age = 0.0
        """Of the beat being shown."""
        prompt = session.match.prompt
        self.thrown = Thrown(prompt.throw, prompt.faces) if isinstance(prompt, SecondChance) else None
        self.tumbling = False
        self._queue: list[Event] = []

    @property
    def world(self) -> World:
        return self.session.match.world

    @property
    def is_live(self) -> bool:
        """Whether the match is in the book itself, and not past it or in a dive."""
        return in_book(self.world) and find_dive(self.world) is None

    @property
    def at_rest(self) -> bool:
        match = self.session.match
        stopped = match.over or not self.is_live or (match.prompt and not _cannot_be_bettered(match.prompt))
        return bool(stopped) and not (self.beat or self._queue)

    def notes(self) -> list[Beat]:
        """What happened on the way into the open section."""
        moments = (moment.events for moment in reversed(self.session.story))
        events = next((each for each in moments if each and isinstance(each[0], Entered)), ())
        return [beat for event in events[1:] if (beat := present(self.world, event)) and beat.line]

    def submit(self, command: Command) -> None:
        self._queue += self.session.submit(command)
        self.update(0, Speed.NORMAL)

    def update(self, seconds: float, speed: Speed) -> None:
        self.age += seconds * speed.rate
        while not self.at_rest:
            if self.beat:
                if self.tumbling and self.thrown and self.age >= TUMBLE:
                    self.tumbling = False
                    self._tell(self.beat.line, landing(self.world, self.thrown))
                if self.age < self.beat.seconds:
                    return
                self.age, self.beat = self.age - self.beat.seconds, None
            elif self._queue:
                self._begin(self._queue.pop(0))
            elif self.session.match.prompt:
                self._queue += self.session.submit(Keep(), by_hand=False)
            else:
                self._queue += self.session.step()
        self.age = 0

    def _begin(self, event: Event) -> None:
        if isinstance(event, Entered | RoundBegan):
            self.thrown = None
        if isinstance(event, Entered) and self.world.get(HERO, Run).side_job is None:
            # At once, since the order that led here is about to be saved.
            self.session.label = replace(self.session.label, progress=f"Section {event.section}")
        self.beat = present(self.world, event)
        if isinstance(event, Thrown):
            self.thrown, self.tumbling = event, True
        if self.beat:
            self._tell("" if self.tumbling else self.beat.line, self.beat.sound)

    def _tell(self, line: str, sound: str) -> None:
        if line and self.beat:
            self.log.append(self.beat)
        if sound:
            self.audio.play(sound)
