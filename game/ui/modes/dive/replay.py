"""A dive inside a replay."""

from collections.abc import Callable

from pygame import FRect

from game.rules.dive.state import find_dive
from game.session.replay import Replay
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.modes.dive.screen import DiveScreen
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOLD
from game.ui.scene import Scene


class DiveReplay(DiveScreen):
    def __init__(self, app: App, replay: Replay, done: Callable[[Scene], object], pause: Act) -> None:
        super().__init__(app, replay, done, pause)
        self.replay, self.playback.watched = replay, True

    def _toggle(self) -> None:
        replay = self.replay
        replay.until = len(replay.moments) if replay.waiting else replay.position

    def _step(self) -> None:
        self.replay.until = next(stop for stop in self.replay.stops() if stop > self.replay.position)

    def _step_back(self) -> None:
        self.replay.seek(max(stop for stop in self.replay.stops() if stop < self.replay.position))
        self.playback.cut()

    def _skip(self) -> None:
        while find_dive(self.replay.match.world):
            self.replay.step()
        self.replay.until = max(self.replay.until, self.replay.position)
        self.playback.cut()

    def draw(self, g: Gui) -> None:
        foot = self.draw_dive(g, self.playback.dive).foot
        g.panel(foot)
        g.text("REPLAY", (foot.x + 24, foot.y + 26), 18, GOLD, "head")
        box, label = FRect(foot.x + 20, foot.y + 54, 56, 56), "PLAY" if self.replay.waiting else "PAUSE"
        button(g, "step back", box, "", self._step_back, icon="left", key="undo", tip="One step back")
        button(g, "play", (box.x + 62, box.y, 170, 56), label, self._toggle, key="confirm")
        button(g, "step", box.move(238, 0), "", self._step, icon="right", key="redo", tip="One step on")
        button(g, "skip", (foot.right - 300, box.y, 280, 56), "SKIP THE DIVE", self._skip, icon="next", once=True)
