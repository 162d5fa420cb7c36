"""Watching a dive: one inside another game's replay, or a whole run of them."""

from collections.abc import Callable
from functools import partial

from game.engine.machine import Event
from game.rules.dive import events as e
from game.rules.dive.state import find_dive
from game.rules.dive.terms import Ending
from game.session.replay import Replay
from game.translation import tr
from game.ui.app import App
from game.ui.kit.replay_bar import Mark, ReplayBar
from game.ui.menus.pause import Pause
from game.ui.modes.dive.screen import DiveScreen
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CYAN, GOLD, RED
from game.ui.scene import Scene


def _mark(event: Event) -> Mark | None:
    if isinstance(event, e.JackedIn):
        return Mark(CYAN, "·")
    return (
        Mark(GOLD if event.ending is Ending.CRACKED else RED, is_cross=True) if isinstance(event, e.Ended) else None
    )


class DiveReplay(DiveScreen):
    def __init__(
        self, app: App, replay: Replay, done: Callable[[Scene], object], pause: Act, start: int = 0
    ) -> None:
        super().__init__(app, replay, done, pause)
        self.replay, self.playback.watched = replay, True
        self.bar = ReplayBar(replay, self.playback.cut, _mark, start)

    def _skip(self) -> None:
        while find_dive(self.replay.match.world):
            self.replay.step()
        self.replay.until = max(self.replay.until, self.replay.position)
        self.playback.cut()

    def leave_button(self) -> tuple[str, str, Act]:
        return "skip", tr("SKIP THE DIVE"), self._skip

    def draw(self, g: Gui) -> None:
        self.bar.draw(g, self.draw_dive(g, self.playback.dive).foot, self.leave_button())


class RunReplay(DiveReplay):
    def __init__(self, app: App, replay: Replay) -> None:
        while find_dive(replay.match.world) is None:
            replay.seek(replay.position + 1)
        super().__init__(
            app, replay, app.close, lambda: app.open(Pause(app, partial(app.close, self), None)), replay.position
        )
        self.bar.toggle()

    def finish(self) -> None:
        """Stay on the last dive that was shown."""

    def leave_button(self) -> tuple[str, str, Act]:
        return "leave", tr("LEAVE"), partial(self.app.close, self)
