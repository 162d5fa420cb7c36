"""The palette and the type. Colours are strings, so that what is drawn with them can be cached."""

from functools import cache
from typing import Literal

import pygame

from game.paths import data_root

INK, PANEL, RAISED, LINE = "#090C18", "#10162A", "#1B2440", "#36446C"
HOVER, CHOSEN = "#2A3860", "#123A54"
TEXT, MUTED, DIM = "#EEF4FF", "#A3B2D1", "#7886AC"
CYAN, RED, GOOD, GOLD = "#2FD8FF", "#FF5A4D", "#5BF08F", "#FFE07A"
BLAST, SMOKE, SHOT, MAGENTA, AMBER = "#FF9A3C", "#D5DEF0", "#FF8A78", "#F062F5", "#FFC53D"

Face = Literal["head", "body", "bold"]
_FILES = {"head": "ChakraPetch-Bold", "body": "BarlowSemiCondensed-Medium", "bold": "BarlowSemiCondensed-SemiBold"}


@cache
def font(face: Face, pixels: int) -> pygame.Font:
    return pygame.Font(data_root() / "sprites" / "fonts" / f"{_FILES[face]}.ttf", pixels)


def fade(colour: str, alpha: float) -> str:
    return f"{colour[:7]}{round(min(max(alpha, 0), 1) * 255):02X}"


def blend(first: str, second: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(first).lerp(second, share)
    return f"#{red:02X}{green:02X}{blue:02X}"
