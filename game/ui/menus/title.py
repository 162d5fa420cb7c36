"""The first screen."""

from collections.abc import Callable
from functools import partial

from game import TITLE, __version__
from game.ui.app import App
from game.ui.gui import Gui
from game.ui.menus.briefing import Briefing
from game.ui.menus.page import street
from game.ui.menus.rulebook import Rulebook
from game.ui.menus.settings import SettingsMenu
from game.ui.menus.squads import Squads
from game.ui.scene import Scene
from game.ui.theme import CYAN, MAGENTA, MUTED, TEXT
from game.ui.widgets.buttons import button

CREDIT = (
    "An unofficial, free adaptation of the miniatures game by Patrick Todoroff "
    "and the Cape Cod Wargame Commission (stalker7.com)."
)
MENU: tuple[tuple[str, str, Callable[[App], Scene]], ...] = (
    ("Mission", "shoot", Briefing),
    ("Squads", "shield", Squads),
    ("Rules", "case", Rulebook),
    ("Settings", "menu", SettingsMenu),
)


class Title(Scene):
    def back(self) -> None:
        """Only Quit leaves the game."""

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self.app.open(scene(self.app))

    def draw(self, g: Gui) -> None:
        street(g)
        left, top = 110, g.rect.centery - 400
        for colour, shift in ((MAGENTA, -4), (CYAN, 4), (TEXT, 0)):
            g.text(TITLE, (left + shift, top), 124, colour, "head")
        g.text("Four agents. Six turns. One way out.", (left + 6, top + 88), 30, CYAN, "bold")
        step = min(560 // (len(MENU) + 1), 76)
        for k, (label, icon, scene) in enumerate(MENU):
            place = (left, top + 160 + k * step, 420, step - 10)
            button(
                g,
                label.lower(),
                place,
                label.upper(),
                partial(self._open, scene),
                icon=icon,
                primary=k == 0,
                size=26,
            )
        place = (left, top + 160 + len(MENU) * step, 420, step - 10)
        button(g, "quit", place, "QUIT", self.app.scenes.clear, icon="interact", size=26)
        g.paragraph(f"{CREDIT} Version {__version__}.", (left, g.rect.h - 110), 620, 19, MUTED)
