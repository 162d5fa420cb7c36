"""Watching a finished run through a book."""

from functools import partial

from pygame import FRect

from game.engine.machine import Event
from game.rules.dive.state import find_dive
from game.rules.solo import events as e
from game.rules.solo.state import HERO, Page
from game.session.replay import Replay
from game.session.settings import Speed
from game.translation import tr
from game.ui.app import App
from game.ui.kit.replay_bar import Mark, ReplayBar
from game.ui.menus.pause import Pause
from game.ui.modes.dive.replay import DiveReplay
from game.ui.modes.solo.playback import READING
from game.ui.modes.solo.scene import BookScene
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, RED
from game.ui.scene import Scene


def _mark(event: Event) -> Mark | None:
    if isinstance(event, e.Entered):
        return Mark(CYAN, str(event.section))
    return Mark(RED) if isinstance(event, e.FightBegan) else None


class BookReplay(BookScene):
    def __init__(self, app: App, replay: Replay) -> None:
        replay.seek(1)
        super().__init__(app, replay, app.close, lambda: app.open(Pause(app, partial(app.close, self), None)))
        self.replay, self.bar = replay, ReplayBar(replay, self.playback.cut, _mark, start=1)
        self.bar.toggle()
        self._reading: float = READING * replay.match.world.has(HERO, Page)
        """Seconds left for the page that the replay opens on, which no event of the playback holds up."""

    def update(self, seconds: float) -> None:
        self._reading -= seconds * self.app.settings.speed.rate
        if self._reading > 0 and self.app.settings.speed is not Speed.INSTANT:
            return
        self.playback.update(seconds)
        if find_dive(self.replay.match.world) and not self.replay.waiting:
            self.app.open(DiveReplay(self.app, self.replay, self._close_dive, self.pause))

    def _close_dive(self, dive: Scene) -> None:
        self.app.close(dive)
        self.playback.cut()

    def draw_top(self, g: Gui, box: FRect) -> None:
        self.bar.draw(g, box, ("leave", tr("LEAVE"), partial(self.app.close, self)))
