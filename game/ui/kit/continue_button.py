"""The button on a mode's own screen that goes on with its unfinished game."""

from functools import partial

from game.session import saves
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.page import corner
from game.ui.opening import open_save
from game.ui.render.gui import Gui

WIDTH = 700
TITLE = 420
"""What it leaves to the left of the top bar."""


class ContinueButton:
    def __init__(self, app: App, mode: str) -> None:
        self.app, self.mode = app, mode
        self._latest: saves.SaveInfo | None = None

    def refresh(self) -> None:
        self._latest = saves.latest(self.mode)

    def draw(self, g: Gui, beside: float = 0) -> None:
        """Draw the button at the right of the page's top bar, or `beside` something of that width there."""
        if (kept := self._latest) and (label := kept.label):
            words = " · ".join(filter(None, (tr("CONTINUE: {title}", title=label.title), label.progress)))
            tip, most = (kept.outer or label).crew or tr("Go on with this game"), g.rect.w - TITLE - beside
            if min(g.width(words, 20, "head") + 80, WIDTH) > most:
                words, tip = tr("CONTINUE"), f"{words}\n{tip}"
            place = corner(g, min(g.width(words, 20, "head") + 80, WIDTH)).move(-beside, 0)
            go = partial(open_save, self.app, kept.path)
            button(g, "continue", place, words, go, icon="next", tip=tip, chosen=True, once=True)
