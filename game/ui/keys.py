"""What each key does. A control names its binding, never its key."""

import pygame

BINDINGS = {
    "menu": "escape",
    "rules": "f1",
    "fullscreen": "f11",
    "confirm": "return",
    "undo": "ctrl+z",
    "next agent": "tab",
    "end activation": "backspace",
    "frame": "home",
    "speed": "space",
    "free move": "4",
    "die 1": "1",
    "die 2": "2",
    "die 3": "3",
    "move": "q",
    "shoot": "w",
    "melee": "e",
    "interact": "r",
    "combat": "a",
    "cyber": "s",
    "support": "d",
    "gear": "f",
}
_CAPS = {"escape": "Esc", "return": "Enter", "backspace": "Bksp"}


def chord(event: pygame.Event) -> str:
    name = pygame.key.name(event.key).replace("enter", "return")
    return f"ctrl+{name}" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name


def cap(binding: str) -> str:
    """What is printed on the binding's key."""
    return " ".join(_CAPS.get(part, part.title()) for part in BINDINGS[binding].split("+"))
