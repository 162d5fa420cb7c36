"""Steps a session within a frame's time, and has its bots think on the scheduler's thread."""

import time
from concurrent.futures import Future, wait
from functools import partial

from game.engine.machine import Command, Event, Match
from game.session.session import Bot, Session
from game.session.settings import Speed
from game.ui.render.scheduler import Scheduler

BUDGET = 0.002
"""Seconds of a frame for the rules and for waiting on a bot."""
INSTANT_BUDGET = 0.016


class BotWorker:
    """Asks a bot for its answer on another thread.

    A thinking bot uses the rules' caches, so offer no preview meanwhile.
    """

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler, self._deadline = scheduler, 0.0
        self._pending: tuple[Match, Future[Command]] | None = None

    def begin_frame(self, speed: Speed) -> None:
        self._deadline = time.perf_counter() + (INSTANT_BUDGET if speed is Speed.INSTANT else BUDGET)

    def has_time(self) -> bool:
        """Whether the frame can take another step. If not, the scheduler is told that work is left."""
        is_over = time.perf_counter() >= self._deadline
        self._scheduler.is_behind |= is_over
        return not is_over

    @property
    def is_thinking(self) -> bool:
        return self._pending is not None

    def answer(self, match: Match, bot: Bot) -> Command | None:
        """The bot's answer, or None if the frame's time runs out first. Ask again, or `cancel`."""
        if self._pending is None or self._pending[0] is not match:
            self._pending = match, self._scheduler.in_background(partial(bot, match.fork()))
        future = self._pending[1]
        if not wait([future], max(self._deadline - time.perf_counter(), 0)).done:
            self._scheduler.is_behind = True
            return None
        self._pending = None
        return future.result()

    def step(self, session: Session) -> list[Event] | None:
        """The session's next step. None while its bot is still thinking."""
        if (bot := session.bot) is None:
            return session.step()
        answer = self.answer(session.match, bot)
        return None if answer is None else session.answer(answer)

    def cancel(self) -> None:
        """Drop the answer that is being worked out, once its bot has let go of the rules' caches."""
        if self._pending:
            wait([self._pending[1]])
        self._pending = None
