"""A battle on screen, played or watched."""

from collections.abc import Callable
from functools import partial

from game.engine.machine import Event
from game.rules.war import events as e
from game.rules.war.components import BATTLE, Clock, Unit
from game.rules.war.terms import Phase
from game.session.replay import Replay
from game.session.session import Session
from game.ui.app import App
from game.ui.kit.replay_bar import Mark, ReplayBar
from game.ui.menus.pause import Pause
from game.ui.modes.war.controller import BattleController
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.hud.screen import Hud
from game.ui.render.gui import Act, Gui
from game.ui.scene import Scene


class BattleScene(BattleController):
    def __init__(self, app: App, session: Session, debrief: Callable[[], Scene], pause: Act) -> None:
        super().__init__(app, session, debrief, pause)
        self.hud = Hud(self)

    def draw(self, g: Gui) -> None:
        self.hud.draw(g)
        is_about_to_ask = self.prompt is None and self.app.scene is self and self.playing()
        if not self.playback.at_rest or self.stage.is_animating or is_about_to_ask:
            g.animate()


class BattleReplay(BattleScene):
    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app, replay, lambda: self, lambda: app.open(Pause(app, partial(app.close, self), None)))
        self._last_world, self.lessons.left = replay.last_world, []
        self.replay_bar = ReplayBar(replay, self.playback.cut, self._mark)
        self.replay_bar.toggle()

    def _mark(self, event: Event) -> Mark | None:
        if isinstance(event, e.PhaseBegan) and event.phase is Phase.COMMAND:
            return Mark(SIDE_COLOURS[event.side], str(event.round) if event.side == self._first else "")
        if isinstance(event, e.Lost):
            return Mark(SIDE_COLOURS[self._last_world.get(event.unit, Unit).side], is_cross=True)
        return None

    @property
    def _first(self) -> int:
        return self._last_world.get(BATTLE, Clock).first
