"""The menu over a game."""

import os
from functools import partial

from game.session import saves
from game.session.store import StoreError
from game.translation import tr, tr_later
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question, modal
from game.ui.kit.game_scene import sofa_host
from game.ui.menus.naming import Naming
from game.ui.menus.rulebook import Rulebook
from game.ui.menus.settings import SettingsMenu
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import grid
from game.ui.render.theme import MUTED, RED
from game.ui.scene import Scene

LONGEST_NAME = 32
ALWAYS_SAVED = tr_later("Every order is saved. Continue brings you back.")


class Pause(Scene):
    overlay = True

    def __init__(self, app: App, leave: Act, restart: Act | None) -> None:
        super().__init__(app)
        self.leave, self.restart, self._more, self._book = leave, restart, app.scene.menu_items(), app.scene.book

    def _then(self, act: Act) -> None:
        self.back()
        act()

    def _write(self, name: str) -> None:
        try:
            self.app.autosaver.save_as(name)
        except StoreError as error:
            self.app.open(Question(self.app, tr("{name} is not saved", name=name), str(error)))
        else:
            self.app.notices.say(tr("Saved as {name}", name=name))

    def _save(self, name: str) -> None:
        save = partial(self._write, name)
        if os.path.exists(saves.named(name)):
            self.app.open(
                Question(
                    self.app,
                    tr("Replace {name}?", name=name),
                    tr("There is a save of that name already."),
                    tr("REPLACE"),
                    save,
                )
            )
        else:
            save()

    def _unless_unsaved(self, act: Act) -> None:
        autosaver = self.app.autosaver
        autosaver.flush()
        if autosaver.failure:
            words = tr(
                "{failure}.\n\nThe game keeps trying, but if it closes first your latest play is lost.",
                failure=autosaver.failure,
            )
            self.app.open(Question(self.app, tr("Leave without saving?"), words, tr("LEAVE"), act))
        else:
            act()

    def draw(self, g: Gui) -> None:
        app, kept = self.app, self.app.autosaver.can_save
        rows: list[tuple[str, str, Act]] = [("resume", tr("Resume"), self.back)]
        if kept:
            rows.append(
                (
                    "save as",
                    tr("Save as"),
                    lambda: app.open(Naming(app, tr("Name the save"), "", LONGEST_NAME, self._save)),
                )
            )
        rows += [(id, label, partial(self._then, act)) for id, label, act in self._more]
        if host := sofa_host(app):
            rows.append(("players", tr("Players"), partial(self._then, host.open_players)))
        rows.append(("rules", tr("Rules"), lambda: app.open(Rulebook(app, self._book))))
        rows.append(("settings", tr("Settings"), lambda: app.open(SettingsMenu(app))))
        if self.restart:
            fate = (
                tr("This game stays under Load.")
                if kept and not app.autosaver.failure
                else tr("This game may be lost.")
            )
            rows.append(
                (
                    "restart",
                    tr("Restart"),
                    lambda: app.open(Question(app, tr("Start again?"), fate, tr("RESTART"), self.restart)),
                )
            )
        rows.append(("leave", tr("Leave"), partial(self._unless_unsaved, self.leave)))
        abreast = 1 if 100 + 64 * len(rows) + 34 * kept < g.rect.h else 2
        room = modal(g, (56 + 424 * abreast, 100 + 64 * -(-len(rows) // abreast) + 34 * kept), tr("PAUSED"))
        for k, ((id, label, act), place) in enumerate(zip(rows, grid(room, len(rows), 400, 56, 8), strict=True)):
            button(g, id, place, label.upper(), act, primary=k == 0, size=22)
        if kept:
            words, colour = (
                (tr("Your latest play is not saved."), RED) if app.autosaver.failure else (tr(ALWAYS_SAVED), MUTED)
            )
            g.text(words, (room.centerx, room.bottom - 8), 18, colour, anchor="center")
