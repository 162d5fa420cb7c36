"""Rain over a picture. It stops when the player has been away a while, so that an idle window can sleep."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.ui.render import shapes
from game.ui.render.gui import Gui
from game.ui.render.theme import fade

WATER = "#C8DCFF"
FALL = V(-0.2, 1)
DROPS = 150
SPLASH_STEPS = 6
# Seconds after the last input.
LASTS = 20
THINS_FOR = 3

FRAME = 1 / 30
# Seconds after which the rain repeats, and the positions that a drop takes in that time.
LOOP = 3.2
TICKS = 192


@scene_cache(8)
def _streak(length: int) -> Surface:
    picture = shapes.clear((round(length * -FALL.x) + 3, length), WATER)
    tail, head = V(picture.width - 2, 0), V(1, length)
    for k in range(6):
        colour = fade(WATER, 0.08 + 0.05 * k)
        pygame.draw.line(picture, colour, tail.lerp(head, k / 6), tail.lerp(head, (k + 1) / 6), 1 + length // 60)
    return picture


@scene_cache(2 * SPLASH_STEPS)
def _splash(step: int, radius: int) -> tuple[Surface, int]:
    """A ring, less the empty rows that would cost as much to draw and mend; and how many of those were above it."""
    picture, share = shapes.clear((2 * radius + 2,) * 2, WATER), (step + 1) / SPLASH_STEPS
    ring = pygame.Rect((0, 0), V(2, 1.3) * radius * share)
    ring.center = picture.get_rect().center
    pygame.draw.ellipse(picture, fade(WATER, 0.42 * (1.15 - share)), ring, 1)
    return picture.subsurface(0, ring.y, picture.width, ring.h), ring.y


@scene_cache(2)
def _shower(
    size: tuple[int, int], scale: float
) -> tuple[list[list[Surface]], NDArray[np.int32], NDArray[np.int32]]:
    """The frames of the rain.

    For each tick and drop: its picture, where it lands, and the picture's corner from there.
    """
    across, down, offset = np.random.default_rng(7).random((3, DROPS))
    depth, falls = np.arange(DROPS) % 3, 4 + np.arange(DROPS) % 3
    cycle, share = np.divmod(np.arange(TICKS)[:, None] / TICKS * falls + offset, 1)
    falling, to_go = share < 0.6, np.maximum(0.6 - share, 0) * 760 * scale
    lengths, radius = [max(round((26 + 12 * k) * scale), 1) for k in range(3)], max(round(9 * scale), 1)
    splashes, tops = zip(*(_splash(step, radius) for step in range(SPLASH_STEPS)), strict=True)
    pictures = [*map(_streak, lengths), *splashes]
    looks = np.where(falling, depth, 3 + ((share - 0.6) / 0.4 * SPLASH_STEPS).astype(int))
    spots = np.stack([across + cycle % falls * 0.618, down + cycle % falls * 0.379], 2) * size
    rises = np.take([*lengths, *(radius - top for top in tops)], looks)
    corners = np.stack([-FALL.x * to_go - radius * ~falling, -to_go - rises], 2)
    return (
        [[pictures[k] for k in tick] for tick in looks.tolist()],
        spots.astype(np.int32),
        corners.astype(np.int32),
    )


def rain(g: Gui, area: FRect, anchor: Point = (0, 0), share: float = 1) -> None:
    """Draw that `share` of the rain.

    `anchor` is any point that moves with the ground, so that the splashes stay where they fell.
    """
    strength = min((LASTS - (g.now - g.last_input)) / THINS_FOR, share, 1)
    if strength <= 0:
        return
    g.rest = min(g.rest, FRAME)
    box, tick = g.pixel_rect(area), int(g.now / LOOP * TICKS) % TICKS
    pictures, spots, corners = _shower(box.size, g.scale)
    shift = round(anchor[0] * g.scale), round(anchor[1] * g.scale)
    moves = np.array((shift, box.size, box.topleft), np.int32)
    places = (spots[tick] + moves[0]) % moves[1] + corners[tick] + moves[2]
    drops = zip(pictures[tick][: round(DROPS * strength)], places.tolist(), strict=False)
    g.drawn += g.surface.blits(drops) or ()
