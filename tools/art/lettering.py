"""Decals of text and hazard stripes, the neon sign and the monitor."""

from collections.abc import Callable

import numpy as np
import pygame

from game.paths import data_root
from tools.art.paints import BLACK
from tools.art.sculpt import Array, Field, Frame, Model, Paint, box

FONTS = data_root() / "fonts"
DISPLAY = FONTS / "ChakraPetch-Bold.ttf"
SIGNS = FONTS / "NotoSansTC-Bold-signs.ttf"


def glyphs(text: str, height: float) -> Callable[[Array, Array], Array]:
    """A test on (u, v), in inches about the centre, for lettering of a given height."""
    pygame.font.init()
    image = pygame.Font(DISPLAY if text.isascii() else SIGNS, 120).render(text, True, "white")
    mask = pygame.surfarray.array_alpha(image.subsurface(image.get_bounding_rect())) > 127
    mask = np.pad(mask, 1)
    w, h = mask.shape
    return lambda u, v: mask[
        np.clip(w / 2 + u * h / height, 0, w - 1).astype(int), np.clip(h / 2 - v * h / height, 0, h - 1).astype(int)
    ]


def lettering(text: str, x: float, z: float, height: float) -> Field:
    test = glyphs(text, height)
    return lambda p: test((p[0] - x) * 0.85, p[2] - z) & (p[1] < 0)


def stripes(pitch: float, lo: float = -9, hi: float = 9) -> Field:
    return lambda p: ((p[0] + p[1] + p[2]) % pitch < pitch / 2) & (p[2] > lo) & (p[2] < hi)


def sign(m: Model, at: Frame, text: str, colour: str, half: tuple[float, float], height: float) -> None:
    neon = Paint(colour, emit=1)
    m.add(
        at,
        box((0, 0, 0), (half[0], 0.05, half[1]), 0.03),
        Paint("#191A2C", edge=0.5),
        (lettering(text, 0, 0, height), neon),
    )
    m.add(
        at,
        box((0, -0.06, 0), (half[0] - 0.03, 0.018, half[1] - 0.03))
        - box((0, 0, 0), (half[0] - 0.065, 0.3, half[1] - 0.075)),
        neon,
    )


def readout(half_x: float, half_z: float) -> Field:
    """Ragged lines of text on a screen."""
    return lambda p: (
        (p[2] % 0.1 < 0.04)
        & (abs(p[2]) < half_z - 0.04)
        & (p[0] > 0.05 - half_x)
        & (p[0] < half_x * 0.75 * np.cos(p[2] // 0.1 * 2))
    )


def monitor(m: Model, at: Frame, half_x: float, half_z: float, colour: str = "#1590B4") -> None:
    m.add(at, box((0, 0.02, 0), (half_x + 0.03, 0.025, half_z + 0.03)), BLACK)
    m.add(
        at,
        box((0, -0.005, 0), (half_x, 0.012, half_z)),
        Paint(colour, emit=0.6),
        (readout(half_x, half_z), Paint("#C8FAFF", emit=0.8)),
    )
