"""Watching a finished mission, with pause, step and a timeline."""

from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.rules.skirmish.events import PhaseBegan, Removed
from game.rules.skirmish.roster import agents
from game.rules.skirmish.terms import Fate, Phase
from game.session.replay import Replay
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.menus.pause import Pause
from game.ui.modes.dive.replay import DiveReplay
from game.ui.modes.skirmish.drawing import badges, miniatures
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.states.state import State
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.theme import CYAN, GOLD, INK, LINE, MUTED, RED, TEXT, blend


class InspectState(State):
    _over: int | None = None

    def point(self, g: Gui, pointer: V | None) -> None:
        self._over = miniatures.under(self.stage, pointer) if pointer else None

    def draw_over(self, g: Gui) -> None:
        if self._over:
            badges.draw_details(g, self.stage, self._over)


class ReplayScene(TableScreen):
    def __init__(self, app: App, replay: Replay, backdrop: Backdrop) -> None:
        super().__init__(app, replay, backdrop)
        self.replay, self.state, self._stops = replay, InspectState(self), replay.stops()
        replay.until = len(replay.moments)

    @property
    def is_playing(self) -> bool:
        return self.replay.position < self.replay.until == len(self.replay.moments)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # While the timeline is being dragged across a dive, the table stays.
        if self.playback.at_rest and self.playback.is_diving and not self.replay.waiting:
            self.app.open(DiveReplay(self.app, self.replay, self.surface, self.pause))

    def pause(self) -> None:
        self.app.open(Pause(self.app, partial(self.app.close, self), None))

    def _seek(self, position: int) -> None:
        self.replay.seek(position)
        self.playback.cut()
        self.look_at(*agents(self.stage.world))

    def _toggle(self) -> None:
        replay = self.replay
        if self.is_playing:
            replay.until = replay.position
            return
        if replay.position == len(replay.moments):
            self._seek(0)
        replay.until = len(replay.moments)

    def _step(self) -> None:
        self.replay.until = next(
            (stop for stop in self._stops if stop > self.replay.position), self.replay.position
        )

    def _step_back(self) -> None:
        self._seek(max((stop for stop in self._stops if stop < self.replay.position), default=0))

    def controls_show(self) -> tuple[object, object]:
        return self.is_playing, self.replay.position

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        box, replay = layout.strip, self.replay
        g.panel(box)
        g.control("replay", box)
        g.text("REPLAY", (box.x + 24, box.y + 26), 18, GOLD, "head")
        y, label = box.y + 54, "PAUSE" if self.is_playing else "PLAY"
        button(
            g,
            "step back",
            (box.x + 20, y, 56, 56),
            "",
            self._step_back,
            icon="left",
            key="undo",
            tip="One step back",
        )
        button(g, "play", (box.x + 82, y, 170, 56), label, self._toggle, key="confirm")
        button(g, "step", (box.x + 258, y, 56, 56), "", self._step, icon="right", key="redo", tip="One step on")
        self._draw_timeline(g, FRect(box.x + 350, y + 20, box.w - 386, 16))
        button(g, "leave", layout.finish, "LEAVE", partial(self.app.close, self), icon="cross", size=26, once=True)
        if replay.rewinds_used:
            g.text(f"Rewinds used: {replay.rewinds_used}", (box.x + 120, box.y + 26), 17, MUTED)

    def _draw_timeline(self, g: Gui, track: FRect) -> None:
        """Cyan for the agents' phases and red for H-SEC's, with a cross for each casualty."""
        replay, step = self.replay, track.w / max(len(self.replay.moments), 1)

        def follow(by: object = None) -> None:
            self._seek(round((g.pointer.x - track.x) / step))

        g.control("timeline", track.inflate(20, 60), follow, drag=follow)
        g.fill(track, LINE)
        for k, moment in enumerate(replay.moments):
            x = track.x + k * step
            for event in moment.events:
                if isinstance(event, PhaseBegan):
                    colour = blend(CYAN if event.phase is Phase.AGENT else RED, INK, 0.35)
                    g.fill((x, track.y, track.right - x, track.h), colour)
                    if event.phase is Phase.AGENT:
                        g.fill((x, track.y - 26, 2, 42), TEXT)
                        g.text(str(event.turn), (x + 6, track.y - 16), 17, TEXT, "head")
                        g.snap((x + 1, track.centery))
                elif isinstance(event, Removed) and event.fate is Fate.DOWN:
                    g.icon("cross", (x, track.bottom + 14), 14, colour_of(replay.last_world, event.model))
        g.disc((track.x + replay.position * step, track.centery), 13, TEXT, INK)
