"""A dialog for choosing a file, with the mouse or a gamepad."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
from pygame import FRect

from game.content.projects import is_hidden, natural_order
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button, plate
from game.ui.kit.dialog import modal
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, MUTED, TEXT
from game.ui.scene import Scene

ROW = 52


class FileChooser(Scene):
    """Lists a folder's files of one suffix, and then its folders. It opens in the player's downloads."""

    overlay = True

    def __init__(self, app: App, title: str, suffix: str, choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.title, self._suffix, self._choose, self._scroll = title, suffix, choose, Scroll("files")
        usual = {
            tr("DOWNLOADS"): platformdirs.user_downloads_path(),
            tr("DESKTOP"): platformdirs.user_desktop_path(),
            tr("HOME"): Path.home(),
        }
        self._places = {label: path for label, path in usual.items() if os.path.isdir(path)}
        self._enter(next(iter(self._places.values()), Path.cwd()))

    def _enter(self, folder: Path) -> None:
        self.folder, self._scroll.offset = folder, 0
        self._note = tr("There is no {suffix} file here.", suffix=self._suffix)
        try:
            paths = sorted((path for path in folder.iterdir() if not is_hidden(path.name)), key=natural_order)
        except OSError as error:
            paths, self._note = [], tr("This folder cannot be read: {strerror}", strerror=error.strerror)
        self._files = [path for path in paths if path.suffix.lower() == self._suffix and os.path.isfile(path)]
        self._folders = [path for path in paths if os.path.isdir(path)]

    def _pick(self, path: Path) -> None:
        self.back()
        self._choose(path)

    def draw(self, g: Gui) -> None:
        room = modal(g, (960, 760), self.title)
        why = tr("This is the top folder") if self.folder.parent == self.folder else ""
        up = partial(self._enter, self.folder.parent)
        button(g, "folder up", (*room.topleft, 130, 48), tr("UP"), up, icon="left", why=why)
        for k, (label, path) in enumerate(self._places.items()):
            place, go = (room.x + 146 + k * 208, room.y, 200, 48), partial(self._enter, path)
            button(g, f"place {label}", place, label, go, chosen=path == self.folder, size=18)
        g.text(str(self.folder), (room.x, room.y + 74), 19, MUTED, fit=room.w)
        self._scroll.draw(g, (room.x, room.y + 98, room.w, room.h - 164), partial(self._draw_rows, g))
        button(g, "no", (room.x, room.bottom - 50, 220, 50), tr("GO BACK"), self.back, key="menu")
        words = self._note if not self._files else ""
        g.text(words, (room.right, room.bottom - 25), 19, MUTED, anchor="midright", fit=room.w - 240)

    def _draw_rows(self, g: Gui, area: FRect) -> float:
        for k, path in enumerate((*self._files, *self._folders)):
            row, is_file = FRect(area.x, area.y + k * ROW, area.w, ROW - 6), k < len(self._files)
            if g.rect.colliderect(row):
                act = partial(self._pick if is_file else self._enter, path)
                plate(g, row, g.control(f"file {path.name}", row, act, once=True))
                g.icon("case" if is_file else "right", (row.x + 26, row.centery), 20, GOLD if is_file else CYAN)
                g.text(path.name, (row.x + 54, row.centery), 21, TEXT if is_file else MUTED, fit=row.w - 70)
        return area.y + ROW * (len(self._files) + len(self._folders))
