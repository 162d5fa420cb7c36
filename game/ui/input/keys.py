"""What each key does. A control names its binding, never its key."""

import re
from collections.abc import Iterable
from functools import cache

import pygame

from game.translation import tr, tr_as

DEFAULTS = {
    "move": "q",
    "shoot": "w",
    "melee": "e",
    "interact": "r",
    "combat": "a",
    "cyber": "s",
    "support": "d",
    "gear": "f",
    "firefight": "c",
    "special": "v",
    "die 1": "1",
    "die 2": "2",
    "die 3": "3",
    "free move": "4",
    "next agent": "tab",
    "end activation": "backspace",
    "confirm": "return",
    "undo": "ctrl+z",
    "redo": "ctrl+y",
    "threats": "t",
    "hint": "h",
    "briefing": "b",
    "log": "l",
    "ping": "g",
    "speed": "space",
    "frame": "home",
    "zoom in": "page up",
    "zoom out": "page down",
    "pan left": "left",
    "pan right": "right",
    "pan up": "up",
    "pan down": "down",
    "menu": "escape",
    "rules": "f1",
    "fullscreen": "f11",
    "mute": "m",
}
NEWER = ("briefing", "log", "mute", "special")
"""The bindings that the first release lacked."""
BINDINGS = dict(DEFAULTS)
FULL_SCREEN = ("alt+return",)
"""This switches full screen whatever the bindings are. macOS keeps F11 for itself."""
_CAPS = {
    "escape": tr("Esc"),
    "return": tr("Enter"),
    "backspace": tr("Bksp"),
    "page up": tr("PgUp"),
    "page down": tr("PgDn"),
    "space": tr("Space"),
    "tab": tr("Tab"),
    "home": tr("Home"),
    "left": tr("Left"),
    "right": tr("Right"),
    "up": tr("Up"),
    "down": tr_as("arrow key", "Down"),
}
_HELD = {"ctrl+": tr("Ctrl"), "alt+": tr("Alt")}
_LETTERS = dict(zip(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), "abcdefghijklmnopqrstuvwxyz", strict=True))
_DIGITS = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), "1234567890", strict=True))
_KEYPAD = dict(zip(range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1), "1234567890", strict=True))


def name_of(event: pygame.Event) -> str:
    """The key by what is printed on it.

    Digits go by their place, since some layouts need Shift for them. So does a key in a letter's place that has no
    Latin letter, as all have on a Greek or Hebrew layout, unless the player has bound its own sign. A digit on the
    keypad is that digit, with the same exception.
    """
    name, place = pygame.key.name(event.key), getattr(event, "scancode", 0)
    is_usable = name.isascii() and (name.isalpha() or any(name == _bare(key) for key in BINDINGS.values()))
    if place in _KEYPAD and not any(name == _bare(key) for key in BINDINGS.values()):
        return _KEYPAD[place]
    if place in _DIGITS or (place in _LETTERS and not is_usable):
        return _DIGITS.get(place) or _LETTERS[place]
    return "return" if name == "enter" else name or f"key {place}"


def _bare(key: str) -> str:
    return key.removeprefix("ctrl+").removeprefix("alt+")


def chord(event: pygame.Event) -> str:
    ctrl, alt = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI), event.mod & pygame.KMOD_ALT
    return f"{'ctrl+' if ctrl else 'alt+' if alt else ''}{name_of(event)}"


def _as_named(key: str) -> str | None:
    """A key as a player may have typed it in their settings, as `chord` names it. None if there is no such key."""
    if _bare(key) in _key_names():
        return key
    whole = re.sub(r"^(ctrl|alt)\s*[-+ ]\s*(?=.)", r"\1+", key.strip().lower())
    held = whole.removesuffix(name := _bare(whole))
    name = next((plain for plain, cap in _CAPS.items() if cap.lower() == name), name)
    if len(name) != 1 and not re.fullmatch(r"key \d+", name) and name not in _key_names():
        return None
    return held + name


@cache
def _key_names() -> set[str]:
    return {pygame.key.name(code) for name, code in vars(pygame).items() if name.startswith("K_")}


def bind(moved: Iterable[tuple[str, str]]) -> list[str]:
    """Move bindings from their default keys. Returns a sentence for each move that has no effect."""
    BINDINGS.update(DEFAULTS)
    faults = []
    for written, key in moved:
        if (binding := re.sub(r"[\s_-]+", " ", written.strip().lower())) not in DEFAULTS:
            faults.append(tr('There is no action "{action}" to give a key to.', action=written))
        elif (named := _as_named(key)) is None:
            faults.append(tr('There is no key "{key}", so "{action}" keeps its own.', key=key, action=written))
        else:
            BINDINGS[binding] = named
    # A key that the player had bound before one of these existed stays theirs.
    for binding in NEWER:
        if BINDINGS[binding] == DEFAULTS[binding] and list(BINDINGS.values()).count(DEFAULTS[binding]) > 1:
            BINDINGS[binding] = f"alt+{DEFAULTS[binding]}"
    holders = {key: binding for binding, key in BINDINGS.items()}
    return faults + [
        tr('"{action}" and "{other}" have the same key.', action=binding, other=holders[key])
        for binding, key in BINDINGS.items()
        if holders[key] != binding
    ]


def rebound(binding: str, key: str) -> tuple[tuple[str, str], ...]:
    """What differs from the defaults once the binding has that key. Whatever had it takes the binding's old one."""
    wanted = {other: BINDINGS[binding] if held == key else held for other, held in BINDINGS.items()} | {
        binding: key
    }
    return tuple((name, held) for name, held in wanted.items() if held != DEFAULTS[name])


def cap(binding: str) -> str:
    """What is printed on the binding's key."""
    key = _bare(BINDINGS[binding])
    held = _HELD.get(BINDINGS[binding].removesuffix(key))
    return " ".join(filter(None, (held, _CAPS.get(key, key.title()))))
