"""Work that is too long for one frame: done in steps in the time that frames can spare, or on another thread."""

from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from game.engine.machine import Command, Match
from game.play.sitting import Bot
from game.ui.gui import Gui

T = TypeVar("T")
Steps = Generator[None, None, T]
_worker = ThreadPoolExecutor(1, "bot")


class Chore(Generic[T]):
    result: T

    def __init__(self, steps: Steps[T]) -> None:
        self._steps, self.is_done = steps, False

    def step(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            self.result, self.is_done = end.value, True

    def finish(self) -> T:
        while not self.is_done:
            self.step()
        return self.result

    def advance(self, g: Gui) -> bool:
        """Returns whether it is done."""
        while not self.is_done and g.has_time():
            with g.working():
                self.step()
        return self.is_done


class Thinker:
    """Lets a bot think while frames go on. It uses the rules' caches, so offer no preview meanwhile."""

    def __init__(self) -> None:
        self._thought: tuple[Match, Future[Command]] | None = None

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    def answer(self, match: Match, bot: Bot, patience: float | None) -> Command | None:
        """None if it takes more than those seconds. Ask again until there is an answer, or `forget`."""
        if self._thought is None or self._thought[0] is not match:
            self._thought = match, _worker.submit(bot, match.fork())
        future = self._thought[1]
        if not wait([future], patience).done:
            return None
        self._thought = None
        return future.result()

    def forget(self) -> None:
        if self._thought:
            wait([self._thought[1]])
        self._thought = None
