"""The buttons that every game has: rules, menu, speed, hint and undo."""

from functools import partial

from pygame.typing import RectLike

from game.session.settings import Speed
from game.ui.app import App
from game.ui.input import keys
from game.ui.kit.buttons import button
from game.ui.menus.rulebook import Rulebook
from game.ui.render.gui import Act, Gui

WIDTH = 388
"""Of all four buttons."""


def rules_and_menu(g: Gui, app: App, book: str, pause: Act, top: float = 0) -> None:
    y = top + 10
    with g.for_anyone():
        button(
            g, "rules", (g.rect.w - 222, y, 136, 44), "RULES", lambda: app.open(Rulebook(app, book)), key="rules"
        )
        button(g, "menu", (g.rect.w - 78, y, 66, 44), "", pause, icon="menu", tip=f"Menu ({keys.cap('menu')})")


def speed(g: Gui, app: App, box: RectLike) -> None:
    speeds, now = list(Speed), app.settings.speed
    faster = partial(app.change, speed=speeds[(speeds.index(now) + 1) % len(speeds)])
    with g.for_anyone():
        button(g, "speed", box, now.value, faster, size=17, tip=f"Animation speed ({keys.cap('speed')})")
        g.shortcut("speed", faster)


def hint(g: Gui, box: RectLike, ask: Act, takes_orders: bool) -> None:
    why = "" if takes_orders else "There is no order to give just now"
    button(g, "hint", box, "", ask, icon="bulb", key="hint", tip=f"Ask for a hint ({keys.cap('hint')})", why=why)


def undo(g: Gui, box: RectLike, act: Act, can_undo: bool) -> None:
    why = "" if can_undo else "Undo stops at the last roll, and at the other side's play"
    button(
        g,
        "undo",
        box,
        "UNDO",
        act,
        icon="undo",
        why=why,
        tip=f"Take back the last order ({keys.cap('undo')})",
        size=18,
    )
    g.control("undo key", (0, 0, 0, 0), act, why=why, key="undo")
