"""Runs a game no faster than it can be shown: a step is taken only when the last one's events have played."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass

from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.machine import Command, Event
from game.session.session import Session
from game.session.settings import Speed
from game.ui.app import App
from game.ui.kit.bot_worker import BotWorker
from game.ui.kit.stage import Stage
from game.ui.kit.stage_components import Effect

PAN = 0.22
"""Seconds for which a beat waits for the camera."""


@dataclass(frozen=True)
class Beat:
    """One moment of an event's animation."""

    hold: float = 0
    """Seconds before the next beat."""
    sound: str = ""
    effects: Sequence[Effect] = ()
    look: Sequence[Point] = ()
    """What the camera should have in view."""
    cast: Sequence[Hashable] | None = ()
    """The pieces that must have stopped moving first; None for all of them."""
    begin: Callable[[], object] = lambda: None


class Playback(ABC):
    """Shows a match's events one after another.

    A mode says how its events look, and when its part of the match has stopped.
    """

    skips = True
    """Whether at instant speed the events are left out, and not merely played very fast."""

    def __init__(self, app: App, session: Session, stage: Stage) -> None:
        self.app, self.session, self.stage, self.bot_worker = app, session, stage, BotWorker(app.gui.scheduler)
        self.shown = len(session.events)
        """How many of the session's events have played."""
        self.event: Event | None = None
        """The one that is playing."""
        self.beat: Beat | None = None
        self._events: deque[Event] = deque()
        self._beats: deque[Beat] = deque()
        self._hold, self._is_stale = 0.0, False

    @abstractmethod
    def present(self, event: Event) -> Iterable[Beat]:
        """The event's animation. The stage still shows the world from before its step."""

    def is_stopped(self) -> bool:
        """Whether the match can go no further on this screen without a player."""
        return self.session.match.over or self.session.waiting is not None

    def hurry(self) -> float:
        """How many times faster than the chosen speed to play just now."""
        return 1

    def step(self) -> list[Event] | None:
        """Take the match's next step. None while a bot is thinking."""
        return self.bot_worker.step(self.session)

    @property
    def at_rest(self) -> bool:
        """Whether everything has been shown, and the match has stopped."""
        return not (self._is_stale or self._events or self.event or self.stage.is_moving()) and self.is_stopped()

    @property
    def is_animating(self) -> bool:
        return self._hold > 0 or self.stage.is_moving()

    @property
    def age(self) -> float:
        """Seconds for which the current beat has played."""
        return self.beat.hold - self._hold if self.beat else 0

    @property
    def progress(self) -> float:
        """The share of the current beat that has played."""
        return self.age / self.beat.hold if self.beat and self.beat.hold else 1

    def submit(self, command: Command, seats: Collection[int] | None = None, *, by_hand: bool = True) -> None:
        self.bot_worker.cancel()
        self.take(self.session.submit(command, seats, by_hand=by_hand))

    def take(self, events: list[Event]) -> None:
        """Queue the events of the step that the match has just taken."""
        self._events += events
        self._is_stale = True

    def skip(self, slot: object) -> None:
        """End the effect in that slot, and the wait for it."""
        for effect in self.stage.effects:
            if effect.slot == slot:
                effect.age, self._hold = effect.seconds, 0

    def show_world(self) -> None:
        """Bring the stage up to the match."""
        if self._is_stale:
            self.stage.show(self.session.match.world.fork())
        self._is_stale = False

    def cut(self) -> None:
        """Show the session as it now stands, with no animation."""
        self.bot_worker.cancel()
        self.catch_up()

    def catch_up(self) -> None:
        self._events.clear()
        self._beats.clear()
        self.shown, self.event, self.beat, self._hold, self._is_stale = (
            len(self.session.events),
            None,
            None,
            0,
            False,
        )
        self.stage.cut(self.session.match.world.fork())

    def update(self, seconds: float) -> None:
        self.stage.settings, speed = self.app.settings, self.app.settings.speed
        self.bot_worker.begin_frame(speed)
        played = seconds * speed.rate * self.hurry()
        self.stage.update(seconds, played)
        if speed is Speed.INSTANT and self.skips:
            if not self.at_rest:
                while not self.is_stopped() and self.step() is not None and self.bot_worker.has_time():
                    pass
                self.catch_up()
            return
        self._hold -= played
        while (self._hold <= 0 or speed is Speed.INSTANT) and self._next() and self.bot_worker.has_time():
            pass
        self._hold = max(self._hold, 0) * (speed is not Speed.INSTANT)

    def _next(self) -> bool:
        """Do the next small thing. False if there is nothing to do yet."""
        self.beat = None
        if self._beats:
            return self._begin(self._beats[0])
        if self.event:
            self.shown, self.event = self.shown + 1, None
        elif self._events:
            self.event = self._events.popleft()
            self._beats += self.present(self.event)
        elif self._is_stale:
            self.show_world()
        elif self.is_stopped() or (events := self.step()) is None:
            return False
        else:
            self.take(events)
        return True

    def _begin(self, beat: Beat) -> bool:
        stage = self.stage
        if stage.is_moving() if beat.cast is None else any(map(stage.is_moving, beat.cast)):
            return False
        is_far = bool(beat.look) and not stage.camera.view.collidepoint(stage.screen(beat.look[-1]))
        if beat.look and stage.camera.show([V(at) / stage.length for at in beat.look]) and is_far:
            self._hold = PAN
            return True
        self.beat, self._hold = self._beats.popleft(), self._hold + beat.hold
        beat.begin()
        stage.add(*beat.effects)
        if beat.sound:
            self.app.audio.play(beat.sound)
        return True
