"""The list of saves, and of replays."""

import os
import time
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.session import saves
from game.session.saves import SaveInfo
from game.session.store import StoreError
from game.translation import tr, tr_as, tr_later
from game.ui.app import App
from game.ui.kit.buttons import button, plate, segments
from game.ui.kit.dialog import Question
from game.ui.kit.page import page
from game.ui.kit.scroll import Scroll
from game.ui.kit.wording import date
from game.ui.mode_entry import TITLES
from game.ui.opening import open_save
from game.ui.render.gui import Gui
from game.ui.render.layout import centred
from game.ui.render.theme import CYAN, DIM, INK, MUTED, RED, TEXT
from game.ui.scene import Scene

ROW = 156
KEPT = 32
"""Rows whose facts and pictures are remembered, which is more than any screen shows."""
NOTE = tr_later("Every order is saved as you give it. Dice are part of the save, so loading again rolls the same.")


def _picture(kept: SaveInfo) -> Surface | None:
    try:
        return pygame.image.load(kept.picture).convert()
    except (pygame.error, OSError):
        return None


def _title(kept: SaveInfo) -> str:
    return kept.label.name or kept.label.title if kept.label else kept.path.name


def _date(kept: SaveInfo) -> str:
    return date(time.localtime(kept.changed))


class LoadMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.replays, self._scroll = False, Scroll("saves")
        self._describe, self._picture = lru_cache(KEPT)(saves.describe), lru_cache(KEPT)(_picture)
        self._files: list[Path] = []

    def shown(self) -> None:
        self._files = saves.files(saves.replays_folder() if self.replays else saves.saves_folder())
        self._describe.cache_clear()

    def _show(self, replays: bool) -> None:
        self.replays, self._scroll.offset = replays, 0
        self.shown()

    def _delete(self, kept: SaveInfo) -> None:
        words = tr("{title}, of {date}, cannot be brought back.", title=_title(kept), date=_date(kept))
        self.app.open(Question(self.app, tr("Delete it?"), words, tr("DELETE"), partial(self._remove, kept.path)))

    def _remove(self, path: Path) -> None:
        try:
            saves.delete(path)
        except StoreError as error:
            self.app.open(Question(self.app, tr("It is not deleted"), str(error)))

    def draw(self, g: Gui) -> None:
        room = page(g, tr("LOAD"), self.back)
        box = centred(room, 1200)
        segments(
            g,
            "show",
            (box.x, box.y, 460, 52),
            {False: tr("Saves"), True: tr("Replays")},
            self.replays,
            self._show,
            20,
        )
        note = "" if self.replays else tr(NOTE)
        g.wrapped(note, (box.right - 16, box.y + 26), box.w - 490, 18, MUTED, anchor="midright")
        if not self._files:
            words = (
                tr("Finish a mission, and its replay is kept here.")
                if self.replays
                else tr("There is no game to go on with.")
            )
            g.text(words, (box.centerx, box.y + 200), 24, MUTED, anchor="center")
        self._scroll.draw(g, (box.x, box.y + 68, box.w, box.h - 68), partial(self._draw_rows, g, self._files))

    def _draw_rows(self, g: Gui, files: list[Path], area: FRect) -> float:
        first = max(int(-area.y // ROW), 0)
        for k, path in enumerate(files[first : first + int(g.rect.h // ROW) + 2], first):
            row = FRect(area.x, area.y + k * ROW, area.w, ROW - 8)
            if g.rect.colliderect(row) and os.path.isfile(path):
                self._draw_row(g, k + 1, self._describe(path), row)
        return area.y + len(files) * ROW

    def _draw_row(self, g: Gui, number: int, kept: SaveInfo, row: FRect) -> None:
        go = partial(open_save, self.app, kept.path)
        plate(g, row, g.control(f"save {number}", row, go, once=True))
        frame, label, x = FRect(row.x + 10, row.y + 10, 228, 128), kept.label, row.x + 262
        if picture := self._picture(kept):
            g.image(picture, frame)
        else:
            g.fill(frame, INK)
        width = row.right - 186 - x
        g.text(_title(kept), (x, row.y + 38 - 10 * (width < 700)), 28, TEXT if label else DIM, "head", fit=width)
        about, colour = tr("This release cannot open this file. Select it to see why."), RED
        if label:
            mode = TITLES.get(kept.mode, (kept.mode,))[0]
            facts = (mode, label.title if label.name else "", label.progress, (kept.outer or label).crew)
            about, colour = " · ".join(filter(None, facts)), CYAN
        g.wrapped(about, (x, row.y + 78), width, 20, colour, most=2)
        begun = " · " + tr("Autosave, begun {date}", date=date(kept.begun, "%H:%M:%S")) if kept.begun else ""
        g.wrapped(_date(kept) + begun, (x, row.y + 110 + 12 * (width < 700)), width, 18, MUTED)
        place, verb = (
            FRect(row.right - 170, row.y + 20, 150, 56),
            tr_as("a replay", "WATCH") if self.replays else tr("LOAD"),
        )
        button(g, f"open {number}", place, verb, go, icon="next", once=True)
        place.update(place.x, place.bottom + 8, place.w, 44)
        button(g, f"delete {number}", place, tr("DELETE"), partial(self._delete, kept), icon="cross", size=16)
