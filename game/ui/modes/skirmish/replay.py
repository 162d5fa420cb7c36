"""Watching a finished mission, with pause, step and a timeline."""

from functools import partial

from pygame import Vector2 as V

from game.engine.machine import Event
from game.rules.skirmish.events import PhaseBegan, Removed
from game.rules.skirmish.roster import agents
from game.rules.skirmish.terms import Fate, Phase
from game.session.replay import Replay
from game.translation import tr
from game.ui.app import App
from game.ui.kit.replay_bar import Mark, ReplayBar
from game.ui.menus.pause import Pause
from game.ui.modes.dive.replay import DiveReplay
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.details import draw_details
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.states.state import State
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.theme import CYAN, RED


class InspectState(State):
    _over: int | None = None

    def point(self, g: Gui, pointer: V | None) -> None:
        self._over = miniatures.under(self.stage, pointer) if pointer else None

    def draw_over(self, g: Gui) -> None:
        if self._over:
            draw_details(g, self.stage, self._over)


class ReplayScene(TableScreen):
    moves_panels = False

    def __init__(self, app: App, replay: Replay, backdrop: Backdrop) -> None:
        super().__init__(app, replay, backdrop)
        self.replay, self.state = replay, InspectState(self)
        self.bar = ReplayBar(replay, self._cut, self._mark)
        self.bar.toggle()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # While the timeline is being dragged across a dive, the table stays.
        if self.playback.at_rest and self.playback.is_diving and not self.replay.waiting:
            self.app.open(DiveReplay(self.app, self.replay, self.surface, self.pause))

    def pause(self) -> None:
        self.app.open(Pause(self.app, partial(self.app.close, self), None))

    def _cut(self) -> None:
        self.playback.cut()
        self.look_at(*agents(self.stage.world))

    def _mark(self, event: Event) -> Mark | None:
        """An event's mark on the bar: cyan for an Agent Phase, red for H-SEC's, and a cross for a casualty."""
        if isinstance(event, PhaseBegan):
            return Mark(CYAN, str(event.turn)) if event.phase is Phase.AGENT else Mark(RED)
        if isinstance(event, Removed) and event.fate is Fate.DOWN:
            return Mark(colour_of(self.replay.last_world, event.model), is_cross=True)
        return None

    def controls_show(self) -> tuple[object, object]:
        return self.bar.is_playing, self.replay.position

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        self.bar.draw(g, layout.strip.union(layout.finish), ("leave", tr("LEAVE"), partial(self.app.close, self)))
