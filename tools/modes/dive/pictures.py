"""The deep dive's tiles, and the void behind them."""

import itertools
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.rules.dive.terms import Kind, Shape
from game.ui.modes.dive.looks import COLOURS
from tools.art.images import save

Field = NDArray[np.float64]
TILE = 224
_Y, _X = (np.mgrid[:TILE, :TILE] + 0.5) / TILE * 2 - 1


def _rgb(colour: str) -> Field:
    return np.array([channel / 255 for channel in tuple(pygame.Color(colour))[:3]])


def _within(distance: Field, width: float) -> Field:
    return np.clip((width - distance) * TILE / 2 + 0.5, 0, 1)


def _to_line(*points: tuple[float, float]) -> Field:
    found = []
    for (ax, ay), (bx, by) in itertools.pairwise(points):
        dx, dy = bx - ax, by - ay
        along = np.clip(((_X - ax) * dx + (_Y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
        found.append(np.hypot(_X - ax - along * dx, _Y - ay - along * dy))
    return np.asarray(np.min(found, 0))


def _etching(shape: Shape) -> Field:
    """The fine tracks that run beside each exit, and the pins on each closed side."""
    lines = []
    for x, y in Shape.CROSS.exits(0):
        for hand in (-1, 1):
            if (x, y) in shape.exits(0):
                run = [(0.88, 0.2), (0.56, 0.2), (0.44, 0.32)]
            else:
                run = [(0.8, 0.12), (0.8, 0.34), (0.68, 0.46)]
            points = [(x * out - y * aside * hand, y * out + x * aside * hand) for out, aside in run]
            via = np.hypot(_X - points[-1][0], _Y - points[-1][1])
            lines.append(np.minimum(np.maximum(_to_line(*points), 0.03 - via), abs(via - 0.032)))
    return _within(np.min(lines, 0), 0.009)


def _tile(shape: Shape, colour: Field) -> Field:
    """A dive tile's picture, premultiplied. The trace runs to the very edge, so that two tiles join."""
    edge = np.maximum(np.maximum(abs(_X), abs(_Y)), (abs(_X) + abs(_Y)) / 1.86)
    plate, rim = _within(edge, 0.94) * 0.95, _within(abs(edge - 0.93), 0.011)
    hub = np.hypot(_X, _Y)
    spokes = np.min([_to_line((x * 0.15, y * 0.15), (x * 2, y * 2)) for x, y in shape.exits(0)], 0)
    trace = np.minimum(spokes, abs(hub - 0.15))
    if shape is Shape.DEAD_END:
        trace = np.minimum(
            trace, np.minimum(_to_line((-0.3, 0.3), (0.3, 0.3)), _to_line((-0.15, 0.45), (0.15, 0.45)))
        )
    light = 0.035 + 0.07 * edge**6 + 0.5 * rim + 0.3 * _etching(shape)
    glow = np.exp(-trace * 13) * 0.62 + _within(trace, 0.042) * 0.62
    body = (_rgb("#0A1026") + colour * light[..., None]) * plate[..., None]
    rgb = body + colour * glow[..., None] + _within(trace, 0.014)[..., None] * 0.8
    alpha = np.clip(plate + glow, 0, 1)[..., None]
    return np.dstack([np.minimum(rgb, alpha), alpha])


def bake_tiles(path: Path) -> None:
    """A row for each kind, and a column for each shape."""
    save(np.vstack([np.hstack([_tile(shape, _rgb(COLOURS[kind])) for shape in Shape]) for kind in Kind]), path)


def bake_void(path: Path) -> None:
    """A city of data, seen from far above: lit towers that lean away from the middle."""
    size, chance = pygame.Vector2(1920, 1080), np.random.default_rng(8)
    picture, middle = pygame.Surface(size), size / 2
    picture.fill("#04060F")
    for x in range(0, 1921, 60):
        pygame.draw.line(picture, "#0A1129", (x, 0), (x, 1080))
        pygame.draw.line(picture, "#0A1129", (0, x), (1920, x))
    lots = [pygame.Vector2(x, y) for x in range(-960, 960, 60) for y in range(-540, 540, 60)]
    for lot in sorted(lots, key=lambda lot: -lot.length()):
        out = min((lot + (30, 30)).length() / 800, 1)
        if chance.random() > out * 0.55:
            continue
        hue = pygame.Color("#2FD8FF" if chance.random() < 0.68 else "#C04DF5")
        foot = [lot + corner for corner in ((8, 8), (52, 8), (52, 52), (8, 52))]
        floors = int(chance.integers(3, 8 + round(out * 14)))
        for floor in range(floors + 1):
            ring = [middle + corner * (1 + floor * 0.013) for corner in foot]
            shine = (0.05 + 0.2 * (floor / floors) ** 3) * (0.35 + out)
            pygame.draw.polygon(picture, pygame.Color("#050815").lerp(hue, shine * 0.16), ring)
            pygame.draw.aalines(picture, pygame.Color("#050815").lerp(hue, shine), True, ring)
    haze = pygame.transform.gaussian_blur(pygame.transform.smoothscale_by(picture, 1 / 8), 6)
    picture = pygame.transform.gaussian_blur(picture, 2)
    picture.blit(pygame.transform.smoothscale(haze, size), special_flags=pygame.BLEND_RGB_ADD)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)
