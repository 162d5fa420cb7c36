"""The button on a mode's own screen that goes on with its unfinished game."""

from functools import partial

from game.session import saves
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.opening import open_save
from game.ui.render.canvas import DESIGN
from game.ui.render.gui import Gui

WIDTH = 700


class ContinueButton:
    def __init__(self, app: App, mode: str) -> None:
        self.app, self.mode = app, mode
        self._latest: saves.SaveInfo | None = None

    def refresh(self) -> None:
        self._latest = saves.latest(self.mode)

    def draw(self, g: Gui) -> None:
        """Draw the button at the right of the page's top bar."""
        if (kept := self._latest) and (label := kept.label):
            words = " · ".join(filter(None, (tr("CONTINUE: {title}", title=label.title), label.progress)))
            width = min(g.width(words, 20, "head") + 80, WIDTH)
            place = ((g.rect.w + min(g.rect.w, DESIGN.x)) / 2 - 32 - width, 16, width, 52)
            go, tip = (
                partial(open_save, self.app, kept.path),
                (kept.outer or label).crew or tr("Go on with this game"),
            )
            button(g, "continue", place, words, go, icon="next", tip=tip, chosen=True, once=True)
