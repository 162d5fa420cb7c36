"""Runs the match no faster than it can be shown: a step is taken only when the last one's events have played."""

from collections import deque

from game.engine.machine import Command, Event
from game.engine.world import World
from game.rules.dive.state import find_dive
from game.rules.skirmish.actions.base import Fail, Succeed
from game.rules.skirmish.components import MISSION, Clock
from game.rules.skirmish.roster import actors
from game.rules.skirmish.terms import Phase, Side
from game.session.session import Session
from game.session.settings import Speed
from game.ui.audio import Audio
from game.ui.kit.bot_worker import BotWorker
from game.ui.modes.skirmish.animation.presenters import Beat, Cue, present
from game.ui.modes.skirmish.drawing.stage import Stage, inches
from game.ui.render.gui import Gui

CROWD = 8
"""With more H-SEC than this, their phase is played faster, so that it takes no longer."""
PAN = 0.22


def _hurry(world: World) -> float:
    return max(len(actors(world, Side.HSEC)) / CROWD, 1) if world.get(MISSION, Clock).phase is Phase.HSEC else 1


class Playback:
    def __init__(self, session: Session, stage: Stage, audio: Audio, gui: Gui) -> None:
        self.session, self.stage, self.audio, self.bot_worker = session, stage, audio, BotWorker(gui)
        self.shown = len(session.events)
        """How many of the session's events have played."""
        self._events: deque[Event] = deque()
        self._beats: deque[Beat] = deque()
        self._hold, self._playing, self._stale = 0.0, False, False

    @property
    def at_rest(self) -> bool:
        """Everything has been shown, and the match waits for a player or is over."""
        return not (self._stale or self.stage.motions) and self._is_stopped()

    @property
    def is_busy(self) -> bool:
        return not self.at_rest or self.bot_worker.is_thinking

    @property
    def is_diving(self) -> bool:
        """The table waits while a dive has the screen (D36)."""
        return find_dive(self.session.match.world) is not None

    @property
    def is_animating(self) -> bool:
        return bool(self._hold or self.stage.motions)

    def submit(self, command: Command, *, by_hand: bool = True) -> None:
        self._take(self.session.submit(command, by_hand=by_hand))

    def cut(self) -> None:
        """Show the session as it now stands, with no animation."""
        self.bot_worker.forget()
        self._catch_up()

    def _catch_up(self) -> None:
        self._events.clear()
        self._beats.clear()
        self.shown, self._hold, self._playing, self._stale = len(self.session.events), 0, False, False
        self.stage.cut(self.session.match.world.fork())

    def update(self, seconds: float, speed: Speed) -> None:
        self.bot_worker.begin_frame(speed)
        if speed is Speed.INSTANT:
            self._skip()
            return
        seconds *= speed.rate * self.stage.world.derive(_hurry)
        self.stage.update(seconds)
        self._hold = max(self._hold - seconds, 0)
        while not self._hold and self._next() and self.bot_worker.has_time:
            pass

    def _is_stopped(self) -> bool:
        return self.session.match.over or self.session.waiting is not None or self.is_diving

    def _take(self, events: list[Event]) -> None:
        self._events += events
        self._stale = True

    def _skip(self) -> None:
        if not self.at_rest:
            self.bot_worker.skip(self.session, self._is_stopped)
            self._catch_up()

    def _next(self) -> bool:
        """Do the next small thing. False if there is nothing to do yet."""
        match = self.session.match
        if self._beats:
            return self._begin(self._beats[0])
        if self._playing:
            self.shown, self._playing = self.shown + 1, False
        elif self._events:
            top = match.stack[-1] if match.stack else None
            cue = Cue(self.stage, match.world, top.action if isinstance(top, Succeed | Fail) else None)
            self._beats += present(self._events.popleft(), cue)
            self._playing = True
        elif self._stale:
            self.stage.show(match.world.fork())
            self._stale = False
        elif self._is_stopped() or (events := self.bot_worker.step(self.session)) is None:
            return False
        else:
            self._take(events)
        return True

    def _begin(self, beat: Beat) -> bool:
        stage = self.stage
        if any(beat.cast is None or model in beat.cast for model in stage.motions):
            return False
        far = bool(beat.look) and not stage.camera.view.collidepoint(stage.screen(beat.look[-1]))
        if beat.look and stage.camera.show([inches(at) for at in beat.look]) and far:
            self._hold = PAN
            return True
        self._beats.popleft()
        self._hold = beat.hold
        beat.begin()
        for effect in beat.effects:
            stage.add(effect)
        if beat.sound:
            self.audio.play(beat.sound)
        return True
