"""A dialog that shows long work as it is done."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.content.work import Work
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question, modal
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, INK, TEXT
from game.ui.scene import Scene

T = TypeVar("T")
SLICE = 0.1
"""Seconds of work between two frames."""


class ProgressDialog(Scene, Generic[T]):
    """Does the work, and gives its result to `done`. An exception of the class `failure` is shown to the player."""

    overlay = True

    def __init__(
        self, app: App, title: str, work: Work[T], done: Callable[[T], object], failure: type[Exception]
    ) -> None:
        super().__init__(app)
        self.title, self.share, self._work, self._done, self._failure = title, 0.0, work, done, failure
        self._is_drawn = False

    def update(self, seconds: float) -> None:
        until = time.perf_counter() + SLICE
        try:
            while self._is_drawn and time.perf_counter() < until:
                self.share = next(self._work)
        except StopIteration as end:
            self.back()
            self._done(end.value)
        except self._failure as error:
            self.back()
            self.app.open(Question(self.app, tr("Nothing was written"), str(error)))

    def back(self) -> None:
        self._work.close()
        super().back()

    def draw(self, g: Gui) -> None:
        self._is_drawn, room = True, modal(g, (720, 250), self.title)
        track = FRect(room.x, room.y + 16, room.w - 90, 20)
        g.fill(track, INK)
        g.fill((track.topleft, (track.w * self.share, track.h)), CYAN)
        g.text(f"{self.share:.0%}", (room.right, track.centery), 22, TEXT, "head", "midright")
        button(g, "no", (room.x, room.bottom - 56, 220, 56), tr("CANCEL"), self.back, key="menu")
        g.animate()
