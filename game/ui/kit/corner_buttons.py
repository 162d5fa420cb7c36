"""The buttons that every game has: rules, menu, speed, hint and undo."""

from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame.typing import RectLike

from game.session.settings import Speed
from game.translation import tr
from game.ui.app import App
from game.ui.input import button_names
from game.ui.kit.buttons import button
from game.ui.menus.rulebook import Rulebook
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact

WIDTH = 388
"""Of all four buttons, at most."""
TOP_BAR = 64
LOW_BAR = 52


class Places(NamedTuple):
    hint: FRect
    speed: FRect
    rules: FRect
    menu: FRect


def top_bar(g: Gui) -> FRect:
    return FRect(0, 0, g.rect.w, LOW_BAR if is_compact(g) else TOP_BAR)


def places(g: Gui, top: float = 0) -> Places:
    """Where the buttons go, at the right of the top bar."""
    spans = ((284, 44), (236, 86), (146, 92), (50, 44))
    spans = spans if is_compact(g) else ((376, 44), (324, 94), (222, 136), (78, 66))
    return Places(*(FRect(g.rect.w - left, top + top_bar(g).centery - 22, width, 44) for left, width in spans))


def rules_and_menu(g: Gui, app: App, book: str, pause: Act, top: float = 0) -> None:
    at = places(g, top)
    with g.for_anyone():
        button(g, "rules", at.rules, tr("RULES"), lambda: app.open(Rulebook(app, book)), key="rules")
        button(g, "menu", at.menu, "", pause, icon="menu", tip=button_names.tip(tr("Menu"), "menu"))


def speed(g: Gui, app: App, box: RectLike) -> None:
    speeds, now = list(Speed), app.settings.speed
    faster = partial(app.change, speed=speeds[(speeds.index(now) + 1) % len(speeds)])
    with g.for_anyone():
        button(g, "speed", box, str(now), faster, size=17, tip=button_names.tip(tr("Animation speed"), "speed"))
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
        tip=button_names.tip(tr("Ask for a hint"), "hint"),
        why=why,
    )


def undo(g: Gui, box: RectLike, act: Act, can_undo: bool) -> None:
    why = "" if can_undo else tr("Undo stops at the last roll, and at the other side's play")
    button(
        g,
        "undo",
        box,
        tr("UNDO") if FRect(box).w > 80 else "",
        act,
        icon="undo",
        why=why,
        tip=button_names.tip(tr("Take back the last order"), "undo"),
        size=18,
    )
    g.control("undo key", (0, 0, 0, 0), act, why=why, key="undo")
