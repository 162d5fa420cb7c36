"""The buttons that every game has: rules, menu, speed, hint and undo."""

from functools import partial

from pygame.typing import RectLike

from game.session.settings import Speed
from game.translation import tr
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
            g,
            "rules",
            (g.rect.w - 222, y, 136, 44),
            tr("RULES"),
            lambda: app.open(Rulebook(app, book)),
            key="rules",
        )
        button(
            g,
            "menu",
            (g.rect.w - 78, y, 66, 44),
            "",
            pause,
            icon="menu",
            tip=tr("Menu ({key})", key=keys.cap("menu")),
        )


def speed(g: Gui, app: App, box: RectLike) -> None:
    speeds, now = list(Speed), app.settings.speed
    faster = partial(app.change, speed=speeds[(speeds.index(now) + 1) % len(speeds)])
    with g.for_anyone():
        button(g, "speed", box, str(now), faster, size=17, tip=tr("Animation speed ({key})", key=keys.cap("speed")))
        g.shortcut("speed", faster)


def hint(g: Gui, box: RectLike, ask: Act, takes_orders: bool) -> None:
    why = "" if takes_orders else tr("There is no order to give just now")
    button(
        g,
        "hint",
        box,
        "",
        ask,
        icon="bulb",
        key="hint",
        tip=tr("Ask for a hint ({key})", key=keys.cap("hint")),
        why=why,
    )


def undo(g: Gui, box: RectLike, act: Act, can_undo: bool) -> None:
    why = "" if can_undo else tr("Undo stops at the last roll, and at the other side's play")
    button(
        g,
        "undo",
        box,
        tr("UNDO"),
        act,
        icon="undo",
        why=why,
        tip=tr("Take back the last order ({key})", key=keys.cap("undo")),
        size=18,
    )
    g.control("undo key", (0, 0, 0, 0), act, why=why, key="undo")
