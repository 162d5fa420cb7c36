"""Moving a shared sofa on: each player with something left is asked, and one who does not answer can be left."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import FRect

from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.input import seat_marks
from game.ui.kit.buttons import button
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOLD, INK
from game.ui.scene import PATIENCE


class _Question(NamedTuple):
    topic: object
    concerned: Callable[[], Collection[int]]
    act: Act


class ReadyCheck:
    """Who is waited for. `Poll` shows one as a dialog, and `draw_bar` while the players carry on."""

    def __init__(self, app: App) -> None:
        self._app, self._asked_at = app, 0.0
        self._question: _Question | None = None
        self.ready: set[int] = set()
        self._left_at: dict[int, float] = {}
        """When the others last went on without each seat. It is not waited for again until it is used."""

    def agree(
        self, topic: object, seats: Collection[int], concerned: Callable[[], Collection[int]], act: Act
    ) -> None:
        """These seats are ready for `act`. It happens once every seat that is `concerned` is."""
        if not (self._question and self._question.topic == topic):
            self._question, self.ready, self._asked_at = _Question(topic, concerned, act), set(), self._app.gui.now
        self.ready.update(seats)
        self.update()

    def withdraw(self, seats: Collection[int]) -> None:
        self.ready.difference_update(seats)
        if not self.ready:
            self.cancel()

    def cancel(self) -> None:
        self._question, self.ready = None, set()

    def _last_used(self, seat: int) -> float:
        return self._app.devices.serving(seat).last_used

    @property
    def awaited(self) -> list[int]:
        concerned = set(self._question.concerned() if self._question else ()) - self.ready
        return sorted(seat for seat in concerned if self._left_at.get(seat, -1e9) < self._last_used(seat))

    @property
    def seconds_left(self) -> int:
        """Until the others may go on. The count starts again whenever an awaited player touches a control."""
        since = max((self._asked_at, *map(self._last_used, self.awaited)))
        return max(math.ceil(since + PATIENCE - self._app.gui.now), 0)

    def _go_on(self) -> None:
        self._left_at |= dict.fromkeys(self.awaited, self._app.gui.now)
        self.update()

    def update(self) -> None:
        if (question := self._question) and not self.awaited:
            self.cancel()
            question.act()

    def go_on_button(self, g: Gui, id: str, place: FRect, label: str, *, is_main: bool = False) -> None:
        """Draw the button that goes on without the awaited players, greyed while they have time."""
        left, g.rest = self.seconds_left, min(g.rest, 0.25)
        why = tr_plural("They have {count} second to answer", "They have {count} seconds to answer", left)
        key, size = ("confirm", 20) if is_main else ("", 18)
        button(g, id, place, label, self._go_on, key=key, primary=is_main, why=why * bool(left), size=size)

    def draw_bar(self, g: Gui, box: FRect) -> None:
        awaited = self.awaited
        g.panel(box, INK, GOLD, 8, 2)
        g.control("waiting", box, tip=tr("The others are ready. Finish, and then press the gold button too."))
        for k, seat in enumerate(awaited):
            seat_marks.mark(g, seat, (box.x + 24 + 32 * k, box.centery), 13)
        x, place = box.x + 16 + 32 * len(awaited), FRect(box.right - 214, box.y + 4, 210, box.h - 8)
        words = tr("Ready too? The others are waiting for you.")
        g.text(
            words if g.width(words, 20, "head") < place.x - x else tr("Ready?"), (x, box.centery), 20, GOLD, "head"
        )
        self.go_on_button(g, "go on without", place, tr("GO ON WITHOUT"))
