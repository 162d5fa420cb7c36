"""Checking a frame for a player who has only a gamepad: hints for other devices, and controls out of reach."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from unittest import mock

from pygame import Vector2 as V

from game.content.rulebook import entries
from game.translation import tr
from game.ui.input import button_names, gamepads
from game.ui.input.pad_buttons import DIRECTIONS
from game.ui.render.gui import Control, Gui
from tools.driver import Driver
from tools.gamepad import Gamepad
from tools.tour.text_checks import TextChecker, passages

OTHER_DEVICES = re.compile(
    r"\b((?i:click\w*|wheel|mouse|keyboard|hover\w*|drag to|(a|any|its|new|every) key|drop \w+ on this window)"
    r"|KEYS?|Type|Esc|Ctrl|Alt|Shift|Bksp|PgUp|PgDn|F\d\d?|([Pp]ress|with|or) (Enter|Space|Tab|Home))\b"
)
ENTRIES_ABOUT_DEVICES = ("Mouse and keys", "Keys in a battle", "Playing together")
MOST_PRESSES = 300


@cache
def _about_devices() -> set[str]:
    """What rightly names them: some entries of the rulebook, and the label of a friend who has the mouse."""
    own = [entry for entry in entries() if entry.id in ENTRIES_ABOUT_DEVICES]
    texts = [passage for entry in own for passage in entry.passages]
    cells = (cell for passage in texts for row in passage.rows for cell in row)
    return {tr("Mouse"), *(entry.title for entry in own), *(passage.text for passage in texts), *cells}


@contextmanager
def held(ui: Driver) -> Iterator[Gamepad]:
    """Plug a pad in. The scripts go on using the mouse, so hints are made to stay the pad's between the stops."""
    pad, use_pad = Gamepad(ui).plug(), button_names.use_pad
    ui.app.input.use(pad.device)
    try:
        with mock.patch.object(button_names, "use_pad", lambda _: use_pad(True)):
            ui.frame(1, 9)
            yield pad
    finally:
        pad.detach()


def take_over(ui: Driver, pad: Gamepad) -> None:
    """Make the pad the last input, with its pointer where the script has left the mouse's."""
    if ui.app.gui.surface.get_rect().collidepoint(pixel := ui.app.devices.mouse.pixel):
        pad.device.pixel, pad.device.aim = V(pixel), None
    ui.app.input.use(pad.device)
    ui.frame(1, 0)


def hints_for_other_devices(ui: Driver) -> list[str]:
    g = ui.app.gui
    assert isinstance(g, TextChecker)
    texts = (text for text in passages(ui) if text not in _about_devices())
    named = [f"names {found[0]!r}: {text!r}" for text in texts if (found := OTHER_DEVICES.search(text))]
    return named + [f"shows the key {key!r}" for key in dict.fromkeys(g.keys_shown)]


def _within_reach(g: Gui, start: V) -> set[str]:
    """The controls that some run of presses lands on, while nothing scrolls."""
    stops, reached, waiting = gamepads.stops(g), dict[tuple[float, float], V](), [start]
    while waiting:
        here = waiting.pop()
        for goal in filter(None, (gamepads.next_stop(stops, here, V(way)) for way in DIRECTIONS.values())):
            if (goal.x, goal.y) not in reached:
                reached[goal.x, goal.y] = goal
                waiting.append(goal)
    landed = reached.values() if len(stops) > 1 else stops
    return {control.id for at in landed if (control := g.under(at))}


def _wanted(g: Gui) -> set[str]:
    """The buttons that a mouse could click, now or after scrolling."""

    def shows(control: Control) -> bool:
        inner = control.rect.inflate(-4, -4)
        corners = inner.center, inner.topleft, inner.topright, inner.bottomleft, inner.bottomright
        return gamepads.is_button(control) and any(g.under(V(at)) is control for at in corners)

    assert isinstance(g, TextChecker)
    menu = gamepads.open_menu(g)
    buttons = (each for each in g.controls if each.click and (not menu or menu.rect.colliderect(each.rect)))
    return {each.id for each in buttons if shows(each) or each.id in g.scrolled_away}


def out_of_reach(ui: Driver, pad: Gamepad) -> list[str]:
    """The buttons that the D-pad cannot land on. Lists that hide some are really walked, down and then up."""
    g, pixel = ui.app.gui, V(pad.device.pixel)
    assert isinstance(g, TextChecker)
    left = _wanted(g) - _within_reach(g, ui.app.input.at(pad.device))
    for window in [each for each in g.controls if each.wheel and not each.click and each.rect]:
        inside = [at for at in gamepads.stops(g) if window.rect.inflate(-40, 0).collidepoint(at)]
        if not (left & g.scrolled_away and inside):
            continue
        pad.device.pixel = inside[0] * g.scale
        for way in (V(0, 1), V(0, -1)):
            for _ in range(MOST_PRESSES):
                before = V(pad.device.pixel), g.controls
                ui.app.input.pads.jump(pad.device, way)
                ui.frame(1, 0)
                left -= _within_reach(g, at := ui.app.input.at(pad.device))
                is_stuck = before[0] == pad.device.pixel and _places(before[1]) == _places(g.controls)
                if not window.rect.collidepoint(at):
                    pad.device.pixel = before[0]
                    break
                if is_stuck:
                    break
    if pad.device.pixel != pixel:
        pad.device.pixel = pixel
        ui.frame(1, 0)
    return [f"the D-pad cannot reach {id!r}" for id in sorted(left)]


def _places(controls: list[Control]) -> list[object]:
    return [(each.id, each.rect) for each in controls]
