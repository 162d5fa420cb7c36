"""The controls of a replay, in every mode: pause, step and a timeline."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.engine.machine import Event
from game.session.replay import Replay
from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOLD, INK, LINE, MUTED, TEXT, blend


class Mark(NamedTuple):
    """What an event puts on the timeline: a band of colour that starts there, with a label, or else a cross."""

    colour: str
    label: str = ""
    is_cross: bool = False


class ReplayBar:
    def __init__(self, replay: Replay, cut: Act, mark_of: Callable[[Event], Mark | None], start: int = 0) -> None:
        """Set the bar up.

        `cut` shows the replay as it stands after a jump. Nothing before the position `start` can be shown.
        """
        self.replay, self._cut, self._start = replay, cut, start
        self._stops = [start, *(stop for stop in replay.stops() if stop > start)]
        events = ((k, event) for k, moment in enumerate(replay.moments) for event in moment.events)
        self._marks = [(k, mark) for k, event in events if (mark := mark_of(event))]

    @property
    def is_playing(self) -> bool:
        return self.replay.position < self.replay.until == len(self.replay.moments)

    def seek(self, position: int) -> None:
        self.replay.seek(max(position, self._start))
        self._cut()

    def toggle(self) -> None:
        replay = self.replay
        if self.is_playing:
            replay.until = replay.position
            return
        if replay.position == len(replay.moments):
            self.seek(0)
        replay.until = len(replay.moments)

    def _step(self) -> None:
        self.replay.until = next(
            (stop for stop in self._stops if stop > self.replay.position), self.replay.position
        )

    def _step_back(self) -> None:
        self.seek(max((stop for stop in self._stops if stop < self.replay.position), default=0))

    def draw(self, g: Gui, box: FRect, leave: tuple[str, str, Act]) -> None:
        """Draw the bar.

        `leave` is the id, label and action of the last button. A box that is too low has no heading.
        """
        g.panel(box)
        g.control("replay", box)
        y = box.centery - 24 + 12 * (is_tall := box.h > 100)
        if is_tall:
            right = g.text(tr("REPLAY"), (box.x + 24, box.y + 26), 18, GOLD, "head").right
            if self.replay.rewinds_used:
                g.text(
                    tr("Rewinds used: {rewinds_used}", rewinds_used=self.replay.rewinds_used),
                    (right + 24, box.y + 26),
                    17,
                    MUTED,
                )
        button(
            g,
            "step back",
            (box.x + 12, y, 48, 48),
            "",
            self._step_back,
            icon="left",
            key="undo",
            tip=tr("One step back"),
        )
        button(
            g,
            "play",
            (box.x + 66, y, 170, 48),
            tr("PAUSE") if self.is_playing else tr("PLAY"),
            self.toggle,
            key="confirm",
        )
        button(g, "step", (box.x + 242, y, 48, 48), "", self._step, icon="right", key="redo", tip=tr("One step on"))
        self._draw_timeline(g, FRect(box.x + 316, y + 22, box.w - 544, 12))
        button(g, leave[0], (box.right - 202, y, 190, 48), leave[1], leave[2], once=True)

    def _draw_timeline(self, g: Gui, track: FRect) -> None:
        step, labelled = track.w / max(len(self.replay.moments), 1), -99.0

        def follow(by: object = None) -> None:
            self.seek(round((g.pointer.x - track.x) / step))

        g.control("timeline", track.inflate(20, 44), follow, drag=follow)
        g.fill(track, LINE)
        for position, mark in self._marks:
            x = track.x + position * step
            if mark.is_cross:
                g.icon("cross", (x, track.bottom + 10), 12, mark.colour)
                continue
            g.fill((x, track.y, track.right - x, track.h), blend(mark.colour, INK, 0.35))
            if mark.label and x > labelled:
                g.fill((x, track.y - 22, 2, 34), TEXT)
                labelled = g.text(mark.label, (x + 6, track.y - 13), 16, TEXT, "head").right + 6
                g.snap((x + 1, track.centery))
        g.disc((track.x + self.replay.position * step, track.centery), 11, TEXT, INK)
