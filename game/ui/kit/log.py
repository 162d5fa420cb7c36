"""The log panel of every mode."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.machine import Event
from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.kit.effects import Die
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import GOLD, INK, LINE, MUTED, RAISED, TEXT

SIZE = 17
ROW = 24


class Line(NamedTuple):
    """One entry. A `heading` stands over its words, and its `dice` and `outcome` to their right."""

    words: str
    colour: str = TEXT
    outcome: str = ""
    tip: str = ""
    heading: str = ""
    dice: tuple[Die, ...] = ()
    outcome_colour: str = TEXT
    click: Act | None = None


class Log:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        """A new list whenever a line is added, so that it can be a cache's key."""
        self._read: list[Event] = []
        self._back = 0

    def add(self, *lines: Line) -> None:
        if lines:
            self.lines, self._back = [*self.lines, *lines], 0

    def follow(self, events: list[Event], describe: Callable[[Event], Line | None]) -> list[Line]:
        """Bring the lines up to these events, describing only those that are new."""
        if events[: len(self._read)] != self._read:
            self._read, self.lines = [], []
        self.add(*filter(None, map(describe, events[len(self._read) :])))
        self._read = events
        return self.lines

    def _scroll(self, notches: float) -> None:
        self._back = max(min(self._back + round(notches), len(self.lines) - 1), 0)

    def draw(self, g: Gui, box: FRect, note: str = "") -> None:
        """Draw the log. The newest line is at the bottom, and the wheel goes back."""
        g.panel(box)
        g.control("log", box, wheel=self._scroll)
        g.text(tr("LOG"), (box.x + 16, box.y + 21), 15, GOLD, "head")
        g.text(note, (box.right - 16, box.y + 21), 16, MUTED, anchor="midright")
        room = FRect(box.x + 16, box.y + 36, box.w - 32, box.h - 42)
        y, newest = room.bottom, len(self.lines) - self._back - 1
        for index in range(newest, -1, -1):
            line = self.lines[index]
            outcome = g.width(line.outcome, SIZE, "head") + 10 if line.outcome else 0
            width = room.w - outcome - 31 * len(line.dice)
            texts = g.lines(line.words, width, SIZE)
            if index == newest:
                # The newest always shows, if only in part.
                texts = texts[: max(int(room.h - 2) // ROW - bool(line.heading), 1)]
            row = FRect(room.x, 0, room.w, ROW * (len(texts) + bool(line.heading)) + 2)
            row.bottom, y = y, y - row.h
            if y < room.y:
                break
            g.fill((row.x, row.y, row.w, 1), LINE)
            if g.control(f"log {index}", row, line.click, tip=line.tip, wheel=self._scroll) and line.click:
                g.fill(row, RAISED)
            _draw_line(g, line, texts, row, width)
        if self._back:
            tip = tr("Go to the newest line")
            button(
                g, "newest", (box.centerx - 40, box.y + 5, 80, 28), "", self._to_end, icon="down", tip=tip, size=15
            )

    def _to_end(self) -> None:
        self._back = 0


def _draw_line(g: Gui, line: Line, texts: Sequence[str], row: FRect, width: float) -> None:
    if line.heading:
        g.text(line.heading.upper(), (row.x, row.y + 14), 15, line.colour, "head", fit=width)
    for k, words in enumerate(texts, bool(line.heading)):
        g.text(words, (row.x, row.y + 13 + ROW * k), SIZE, TEXT if line.heading else line.colour)
    for k, die in enumerate(line.dice):
        at = row.x + width + 16 + 31 * k, row.centery
        g.die(die.sides, at, 14, die.colour if die.lit else RAISED, INK if die.lit else MUTED, die.face)
    g.text(line.outcome, row.midright, SIZE, line.outcome_colour, "head", "midright")
