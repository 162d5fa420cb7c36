"""The palette. Colours are strings, so that what is drawn with them can be cached."""

import pygame

from game.fonts import Face as Face

INK = "#090C18"
PANEL = "#10162A"
RAISED = "#1B2440"
LINE = "#36446C"
HOVER = "#2A3860"
CHOSEN = "#123A54"
TEXT = "#EEF4FF"
MUTED = "#A3B2D1"
DIM = "#7886AC"
CYAN = "#2FD8FF"
RED = "#FF5A4D"
GOOD = "#5BF08F"
GOLD = "#FFE07A"
BLAST = "#FF9A3C"
SMOKE = "#D5DEF0"
SHOT = "#FF8A78"
MAGENTA = "#F062F5"
AMBER = "#FFC53D"


def fade(colour: str, alpha: float) -> str:
    return f"{colour[:7]}{round(min(max(alpha, 0), 1) * 255):02X}"


def blend(first: str, second: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(first).lerp(second, share)
    return f"#{red:02X}{green:02X}{blue:02X}"
