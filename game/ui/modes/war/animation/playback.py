"""Runs a battle no faster than it can be shown, and never for long in one frame."""

from collections import deque

from game.engine.machine import Command, Event
from game.rules.war.battle import result
from game.session.session import Session
from game.session.settings import Speed
from game.ui.audio import Audio
from game.ui.kit.bot_worker import BotWorker
from game.ui.modes.war.animation.presenters import RESULTS, Beat, present
from game.ui.modes.war.drawing.stage import Stage
from game.ui.render.gui import Gui


class Playback:
    def __init__(self, session: Session, stage: Stage, audio: Audio, gui: Gui) -> None:
        self.session, self.stage, self.audio, self.bot_worker = session, stage, audio, BotWorker(gui)
        self.shown = len(session.events)
        """How many of the session's events have played."""
        self._events: deque[Event] = deque()
        self._beats: deque[Beat] = deque()
        self._hold, self._stale = 0.0, False

    @property
    def at_rest(self) -> bool:
        """Everything has been shown, and the battle waits for a player or is over."""
        return not (self._stale or self._hold or self._events or self._beats) and self._is_stopped()

    def submit(self, command: Command, *, by_hand: bool = True) -> None:
        self._take(self.session.submit(command, by_hand=by_hand))

    def cut(self) -> None:
        """Show the battle as it now stands, with no animation."""
        self._events.clear()
        self._beats.clear()
        self.shown, self._hold, self._stale = len(self.session.events), 0, False
        self.stage.cut(self.session.match.world.fork())

    def update(self, seconds: float, speed: Speed) -> None:
        self.bot_worker.begin_frame(speed)
        self.stage.update(seconds * speed.rate)
        if speed is not Speed.INSTANT:
            self._hold = max(self._hold - seconds * speed.rate, 0)
            while not self._hold and self._next() and self.bot_worker.has_time:
                pass
        elif not self.at_rest:
            self.bot_worker.skip(self.session, self._is_stopped)
            self.cut()

    def _is_stopped(self) -> bool:
        return result(self.session.match.world) is not None or self.session.waiting is not None

    def _take(self, events: list[Event]) -> None:
        self._events += events
        self._stale = True

    def _catch_up(self) -> None:
        if self._stale:
            self.stage.show(self.session.match.world.fork())
        self._stale = False

    def _next(self) -> bool:
        """Do the next small thing. False if there is nothing to do."""
        if self._beats:
            beat = self._beats.popleft()
            self._hold = beat.hold
            self.stage.effects += beat.effects
            if beat.sound:
                self.audio.play(beat.sound)
            return True
        self.shown = len(self.session.events) - len(self._events)
        if self._events:
            if isinstance(event := self._events.popleft(), RESULTS):
                self._catch_up()
            self._beats += present(self.stage, event)
        elif self._stale:
            self._catch_up()
        elif self._is_stopped() or (events := self.bot_worker.step(self.session)) is None:
            return False
        else:
            self._take(events)
        return True
