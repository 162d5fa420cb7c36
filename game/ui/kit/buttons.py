"""Buttons, switches and rows of choices."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect
from pygame.typing import RectLike

from game.translation import tr
from game.ui.input import button_names
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact, shares
from game.ui.render.theme import CHOSEN, CYAN, DIM, GOLD, HOVER, INK, LINE, MUTED, RAISED, TEXT, blend

T = TypeVar("T")


def plate(
    g: Gui, rect: RectLike, over: bool, *, chosen: bool = False, greyed: bool = False, cut: float = 8
) -> None:
    """The face of anything that can be clicked."""
    fill = INK if greyed else CHOSEN if chosen else HOVER if over else RAISED
    g.panel(rect, fill, CYAN if chosen else MUTED if over and not greyed else LINE, cut, 2.4 if chosen else 1.2)


def button(
    g: Gui,
    id: str,
    rect: RectLike,
    label: str,
    click: Act,
    *,
    icon: str = "",
    key: str = "",
    tip: str = "",
    why: str = "",
    primary: bool = False,
    chosen: bool = False,
    once: bool = False,
    size: float = 20,
) -> None:
    box = FRect(rect)
    over = g.control(id, box, click, tip=tip, why=why, key=key, once=once or primary)
    if primary and not why:
        g.panel(box, blend(GOLD, TEXT, 0.5) if over else GOLD, None, 12)
    else:
        plate(g, box, over, chosen=chosen, greyed=bool(why))
    ink = DIM if why else INK if primary else TEXT
    left, right = box.x + 12, box.right - 12
    cap = g.keycap_width(button_names.on_button(key)) + 8 if key and label else 0
    if label and is_compact(g):
        # Sooner than shrink its words, a button does without its key's cap, and then without its icon.
        spare = right - left - g.width(label, size, "head") - 6 * (not icon)
        cap *= spare >= cap + (26 + size / 2) * bool(icon)
        icon *= spare >= 26 + size / 2
    if icon:
        g.icon(icon, (left + 16, box.centery) if label else box.center, size, ink, size / 9)
        left += 26 + size / 2
    if cap:
        g.keycap(button_names.on_button(key), (right, box.centery), ink if why or primary else MUTED, "midright")
        right -= cap
    if icon or cap:
        g.text(label, (left + 6 * (not icon), box.centery), size, ink, "head", fit=right - left)
    else:
        g.text(label, box.center, size, ink, "head", "center", fit=right - left)


def switch(
    g: Gui, id: str, rect: RectLike, label: str, on: bool, change: Callable[[bool], object], tip: str = ""
) -> None:
    box = FRect(rect)
    plate(g, box, g.control(id, box, partial(change, not on), tip=tip))
    g.panel((box.x + 12, box.centery - 12, 24, 24), CYAN if on else INK, CYAN if on else DIM, 4)
    if on:
        g.icon("tick", (box.x + 24, box.centery), 16, INK, 3)
    g.text(label, (box.x + 48, box.centery), 20, TEXT, fit=box.w - 60)


def segments(
    g: Gui,
    id: str,
    rect: RectLike,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    size: float = 18,
) -> None:
    """A row of choices, of which one is on. Each control's id is `id` and its label."""
    places = shares(FRect(rect), [g.width(label, size, "head") + 26 for label in labels.values()], 6)
    for (value, label), place in zip(labels.items(), places, strict=True):
        button(g, f"{id} {label}", place, label, partial(choose, value), chosen=value == chosen, size=size)


def slider(g: Gui, id: str, rect: RectLike, percent: int, change: Callable[[int], object]) -> None:
    """Draw a slider that moves in steps of ten, by click, drag or the buttons at its ends."""
    box = FRect(rect)
    track = FRect(box.x + box.h + 20, box.centery - 4, box.w - 2 * box.h - 110, 8)

    def put(value: float) -> None:
        if (rounded := min(max(round(value / 10) * 10, 0), 100)) != percent:
            change(rounded)

    def follow(by: object = None) -> None:
        put((g.pointer.x - track.x) / track.w * 100)

    button(g, f"{id} down", (box.topleft, (box.h, box.h)), "", partial(put, percent - 10), icon="left")
    button(g, f"{id} up", (track.right + 20, box.y, box.h, box.h), "", partial(put, percent + 10), icon="right")
    over = g.control(id, track.inflate(24, box.h - 8), follow, drag=follow)
    knob = track.x + track.w * min(max(percent, 0), 100) / 100
    g.fill(track, LINE)
    g.fill((track.topleft, (knob - track.x, track.h)), CYAN)
    g.disc((knob, track.centery), 12, TEXT if over else CYAN, INK)
    g.text(f"{percent}%" if percent else tr("Off"), box.midright, 19, TEXT, "head", "midright")
