"""The menu over a game."""

from functools import partial

from game.ui.app import App
from game.ui.gui import Act, Gui
from game.ui.menus.rulebook import Rulebook
from game.ui.menus.settings import SettingsMenu
from game.ui.scene import Scene
from game.ui.widgets.buttons import button
from game.ui.widgets.dialog import Question, modal


class Pause(Scene):
    overlay = True

    def __init__(self, app: App, leave: Act, restart: Act) -> None:
        super().__init__(app)
        self.leave, self.restart = leave, restart

    def _ask(self, title: str, yes: str, act: Act) -> None:
        self.app.open(Question(self.app, title, "This game will be lost.", yes, act))

    def draw(self, g: Gui) -> None:
        app = self.app
        rows: list[tuple[str, Act]] = [
            ("Resume", self.back),
            ("Rules", lambda: app.open(Rulebook(app))),
            ("Settings", lambda: app.open(SettingsMenu(app))),
            ("Restart", partial(self._ask, "Start again?", "RESTART", self.restart)),
            ("Leave", partial(self._ask, "Leave the game?", "LEAVE", self.leave)),
        ]
        room = modal(g, (460, 100 + 68 * len(rows)), "PAUSED")
        for k, (label, act) in enumerate(rows):
            button(
                g, label.lower(), (room.x, room.y + 68 * k, room.w, 58), label.upper(), act, primary=k == 0, size=22
            )
