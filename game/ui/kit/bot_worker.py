"""A bot's answer, worked out on another thread."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.engine.machine import Command, Event, Match
from game.session.session import Bot, Session
from game.session.settings import Speed
from game.ui.render.gui import Gui

BUDGET = 0.003
SKIPPING = 0.016
_worker = ThreadPoolExecutor(1, "bot")


class BotWorker:
    """Lets a bot think while frames go on. It uses the rules' caches, so offer no preview meanwhile."""

    def __init__(self, gui: Gui) -> None:
        self._gui, self._deadline = gui, 0.0
        self._thought: tuple[Match, Future[Command]] | None = None

    def begin_frame(self, speed: Speed) -> None:
        """Sets the time for the rules and for waiting on a bot, which is longer when nothing is animated."""
        allowed = SKIPPING if speed is Speed.INSTANT else math.inf if self._gui.is_patient else BUDGET
        self._deadline = time.perf_counter() + allowed

    @property
    def has_time(self) -> bool:
        return time.perf_counter() < self._deadline

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    def answer(self, match: Match, bot: Bot) -> Command | None:
        """None if the frame's time runs out first. Ask again until there is an answer, or `forget`."""
        if self._thought is None or self._thought[0] is not match:
            self._thought = match, _worker.submit(bot, match.fork())
        future = self._thought[1]
        patience = None if self._gui.is_patient else max(self._deadline - time.perf_counter(), 0)
        if not wait([future], patience).done:
            return None
        self._thought = None
        return future.result()

    def step(self, session: Session) -> list[Event] | None:
        """The session's next step. None while its bot is still thinking."""
        if (bot := session.bot) is None:
            return session.step()
        answer = self.answer(session.match, bot)
        return None if answer is None else session.answer(answer)

    def skip(self, session: Session, is_stopped: Callable[[], bool]) -> None:
        """As many steps as there is time for."""
        while not is_stopped() and self.step(session) is not None and self.has_time:
            pass

    def forget(self) -> None:
        if self._thought:
            wait([self._thought[1]])
        self._thought = None
