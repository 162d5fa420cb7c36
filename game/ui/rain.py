"""Rain over a picture. It stops when the player has been away a while, so that an idle window can sleep."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.ui import shapes
from game.ui.gui import Gui
from game.ui.theme import fade

WATER = "#C8DCFF"
FALL = V(-0.2, 1)
DROPS, SPLASH_STEPS = 150, 6
LASTS, THINS_FOR = 20, 3
"""Seconds after the last input."""
FRAME = 1 / 30
_ACROSS, _DOWN, _OFFSET = np.random.default_rng(7).random((3, DROPS))
_DEPTH = np.arange(DROPS) % 3


@lru_cache(maxsize=8)
def _streak(length: int) -> Surface:
    picture = shapes.clear((round(length * -FALL.x) + 3, length), WATER)
    tail, head = V(picture.width - 2, 0), V(1, length)
    for k in range(6):
        colour = fade(WATER, 0.08 + 0.05 * k)
        pygame.draw.line(picture, colour, tail.lerp(head, k / 6), tail.lerp(head, (k + 1) / 6), 1 + length // 60)
    return picture


@lru_cache(maxsize=2 * SPLASH_STEPS)
def _splash(step: int, radius: int) -> Surface:
    picture, share = shapes.clear((2 * radius + 2,) * 2, WATER), (step + 1) / SPLASH_STEPS
    ring = pygame.Rect((0, 0), V(2, 1.3) * radius * share)
    ring.center = picture.get_rect().center
    pygame.draw.ellipse(picture, fade(WATER, 0.42 * (1.15 - share)), ring, 1)
    return picture


def rain(g: Gui, area: FRect, anchor: Point = (0, 0)) -> None:
    """`anchor` is any point that moves with the ground, so that the splashes stay where they fell."""
    strength = min((LASTS - (g.now - g.last_input)) / THINS_FOR, 1)
    if strength <= 0:
        return
    g.rest = min(g.rest, FRAME)
    cycle, share = np.divmod(g.now * (1.25 + 0.2 * _DEPTH) + _OFFSET, 1)
    falling, to_go = share < 0.6, np.maximum(0.6 - share, 0) * 760
    xs = area.x + ((_ACROSS + cycle * 0.618) * area.w + anchor[0]) % area.w - FALL.x * to_go
    ys = area.y + ((_DOWN + cycle * 0.379) * area.h + anchor[1]) % area.h - to_go
    lengths, radius = [g.pixels(26 + 12 * depth) for depth in range(3)], g.pixels(9)
    pictures = [*map(_streak, lengths), *(_splash(step, radius) for step in range(SPLASH_STEPS))]
    looks = np.where(falling, _DEPTH, 3 + ((share - 0.6) / 0.4 * SPLASH_STEPS).astype(int))
    rises = np.where(falling, np.take(lengths, _DEPTH), radius)
    corners = np.stack([xs * g.scale - radius * ~falling, ys * g.scale - rises], 1)
    drops = zip(looks.tolist()[: round(DROPS * strength)], corners.tolist(), strict=False)
    g.surface.fblits([(pictures[look], corner) for look, corner in drops])
