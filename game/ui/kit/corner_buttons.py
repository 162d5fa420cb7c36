"""The buttons in the top right corner of a game."""

from functools import partial

from pygame.typing import RectLike

from game.session.settings import Speed
from game.ui.app import App
from game.ui.input import keys
from game.ui.kit.buttons import button
from game.ui.menus.rulebook import Rulebook
from game.ui.render.gui import Act, Gui

CONTROLS = ("speed", "rules", "menu")
"""They commit nothing, so a player who is waiting may use them too."""


def rules_and_menu(g: Gui, app: App, book: str, pause: Act, top: float = 0) -> None:
    y = top + 10
    button(g, "rules", (g.rect.w - 222, y, 136, 44), "RULES", lambda: app.open(Rulebook(app, book)), key="rules")
    button(g, "menu", (g.rect.w - 78, y, 66, 44), "", pause, icon="menu", tip=f"Menu ({keys.cap('menu')})")


def speed(g: Gui, app: App, box: RectLike | None = None) -> None:
    """To the left of the other two, unless it is given a place."""
    speeds, now = list(Speed), app.settings.speed
    faster = partial(app.change, speed=speeds[(speeds.index(now) + 1) % len(speeds)])
    tip = f"Animation speed ({keys.cap('speed')})"
    button(g, "speed", box or (g.rect.w - 324, 10, 94, 44), now.value, faster, size=17, tip=tip)
    g.shortcut("speed", faster)
