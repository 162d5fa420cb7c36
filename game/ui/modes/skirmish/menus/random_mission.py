"""The Random Mission dialog: what is wanted, and then the trial games as they are played."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from pygame import FRect

from game.authoring.generator.layout import SEEDS, MissionRequest
from game.authoring.generator.mission_types import Theme
from game.content.generator_task import GeneratorTask
from game.content.vetting import BANDS, GAMES, wins_wanted
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button, segments
from game.ui.kit.dialog import modal
from game.ui.kit.page import heading
from game.ui.menus.naming import Naming
from game.ui.render.gui import Gui
from game.ui.render.theme import GOOD, INK, LINE, MUTED, RED, SHOT, TEXT
from game.ui.scene import Scene

THEMES: dict[Theme | None, str] = {
    None: tr("ANY"),
    Theme.STEAL: tr("STEAL"),
    Theme.GUARD: tr("GUARD"),
    Theme.BREAK: tr("BREAK"),
}
LONGEST_SEED = 9
LOOK_EVERY = 0.1
"""Seconds between frames while the games are played, which need the processor more."""


class RandomMission(Scene):
    """The dialog that generates a mission.

    It closes itself, and then calls `done` with the new map's file, which is among the user's missions.
    """

    overlay = True

    def __init__(self, app: App, done: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.done, self.request, self.fault = done, MissionRequest(secrets.randbelow(SEEDS)), ""
        self.task: GeneratorTask | None = None

    def _ask_for(self, **changes: Any) -> None:
        self.request, self.fault = replace(self.request, **changes), ""

    def _take_seed(self, text: str) -> None:
        if text.isdecimal():
            self._ask_for(seed=int(text))
        else:
            self.fault = tr('"{text}" is not a seed: use digits only.', text=text)

    def _begin(self) -> None:
        self.task, self.fault = GeneratorTask(self.request), ""

    def back(self) -> None:
        if self.task:
            self.task.cancel()
            self.task = None
        else:
            super().back()

    def update(self, seconds: float) -> None:
        if (task := self.task) and not task.is_busy:
            self.task = None
            if task.path:
                self.app.close(self)
                self.done(task.path)
            else:
                self.fault = task.fault or tr("Something went wrong while the mission was being tried.")

    def draw(self, g: Gui) -> None:
        room = modal(g, (760, 400 if self.task else 530), tr("RANDOM MISSION"))
        wanted = wins_wanted(self.request.difficulty)
        promise = tr(
            "The expert bot plays it up to {games} times with the default squad. It is kept if the bot "
            "wins {wanted} to {other_wanted}, and otherwise made easier or harder and played "
            "again.",
            games=GAMES,
            wanted=wanted[0],
            other_wanted=wanted[-1],
        )
        half = (room.w / 2 - 8, 56)
        if self.task:
            g.rest = min(g.rest, LOOK_EVERY)
            g.paragraph(promise, room.topleft, room.w, 20, MUTED)
            _draw_trial(g, self.task, FRect(room.x, room.y + 90, room.w, 0))
            button(
                g, "no", ((room.centerx - half[0] / 2, room.bottom - 56), half), tr("STOP"), self.back, key="menu"
            )
            return
        y = self._draw_order(g, room)
        g.paragraph(self.fault or promise, (room.x, y), room.w, 19, SHOT if self.fault else MUTED)
        button(g, "no", ((room.x, room.bottom - 56), half), tr("GO BACK"), self.back, key="menu")
        place = (room.centerx + 8, room.bottom - 56), half
        button(g, "generate", place, tr("GENERATE"), self._begin, key="confirm", primary=True)

    def _draw_order(self, g: Gui, room: FRect) -> float:
        app, request, bands = self.app, self.request, {band: str(band).upper() for band in BANDS}
        y = heading(g, tr("THEME"), room.x, room.y)
        segments(g, "theme", (room.x, y, room.w, 50), THEMES, request.theme, lambda it: self._ask_for(theme=it))
        y = heading(g, tr("DIFFICULTY"), room.x, y + 62)
        segments(
            g, "band", (room.x, y, room.w, 50), bands, request.difficulty, lambda it: self._ask_for(difficulty=it)
        )
        y, half = heading(g, tr("SEED"), room.x, y + 62), room.w / 2 - 3
        button(
            g,
            "seed",
            (room.x, y, half, 50),
            str(request.seed),
            lambda: app.open(Naming(app, tr("SEED"), str(request.seed), LONGEST_SEED, self._take_seed)),
            tip=tr("Enter a seed. The same seed, theme and difficulty give anyone the same mission"),
        )
        another = (room.right - half, y, half, 50)
        button(g, "reroll", another, tr("ANOTHER SEED"), lambda: self._ask_for(seed=secrets.randbelow(SEEDS)))
        return y + 64


def _draw_trial(g: Gui, task: GeneratorTask, row: FRect) -> None:
    progress, step = task.progress, (row.w + 6) / GAMES
    games = progress.games
    g.text(
        tr(
            "Attempt {number}: game {games} of {other_games}",
            number=progress.number,
            games=min(len(games) + 1, GAMES),
            other_games=GAMES,
        ),
        row.topleft,
        26,
        TEXT,
        "head",
    )
    for k in range(GAMES):
        box = FRect(row.x + k * step, row.y + 32, step - 6, 56)
        if k < len(games):
            g.panel(box, GOOD if games[k] else RED, LINE, 6)
            g.text(tr("WON") if games[k] else tr("LOST"), box.center, 15, INK, "head", "center")
        else:
            g.panel(box, INK, LINE, 6)
    g.text(
        tr("{games} won, {number} lost", games=sum(games), number=games.count(False)),
        (row.x, row.y + 116),
        20,
        MUTED,
    )
