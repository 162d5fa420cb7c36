"""What is behind each patron, as brightness. x runs from -1 to 1, and y upward on the same scale."""

import numpy as np
import shapely

from tools.art.render import blur, mix, noise3, smooth
from tools.art.sculpt import Array


def _noise(x: Array, y: Array) -> Array:
    return noise3(np.stack([x, y, x * 0]))


def _halo(x: Array, y: Array, reach: float) -> Array:
    return np.exp(-(x**2 + y**2) / reach**2)


def screens(x: Array, y: Array) -> Array:
    """A wall of charts and figures."""
    column, row = (x + 1.25) // 0.62, (y + 1.3) // 0.46
    u, v = (x + 1.25) / 0.62 % 1, (y + 1.3) / 0.46 % 1
    seed = column * 7 + row * 3
    bars = (v < 0.15 + 0.7 * _noise(u * 9 // 1, seed)) & (u * 9 % 1 < 0.65)
    graph = abs(v - 0.2 - 0.6 * _noise(u * 6, seed)) < 0.025
    words = (v * 8 % 1 < 0.4) & (_noise(u * 12 + seed, v * 8 // 1) > 0.36)
    shown = np.choose(((column + row * 2) % 3).astype(int), [bars, graph, words])
    edge = np.maximum(abs(u - 0.5) - 0.47, abs(v - 0.5) - 0.46)
    return blur((edge < 0) * (0.5 + 0.42 * shown * (edge < -0.05)), 2) * (0.24 + 0.62 * _halo(x, y - 0.25, 1))


def lanterns(x: Array, y: Array) -> Array:
    """The night market, through steam."""
    light = 0.07 + 0.45 * _halo(x, y - 0.1, 0.95) * (0.65 + 0.6 * _noise(x * 3 + np.sin(y * 5), y * 2))
    for east, up, size in np.random.default_rng(2).uniform((-1, -0.6, 0.04), (1, 0.5, 0.09), (22, 3)):
        light += 0.11 * smooth(size, size * 0.8, np.hypot(x - east, y - up))
    for east, up, size in ((-0.74, 0.66, 0.2), (0.72, 0.8, 0.23), (0.86, 0.27, 0.11), (-0.88, 0.16, 0.1)):
        u, v = (x - east) / size, (y - up) / size / 0.85
        ribs = np.cos(np.arcsin(np.clip(u / np.sqrt(np.maximum(1 - v**2, 0.01)), -1, 1)) * 12)
        light += 0.16 * _halo(u, v, 1.8)
        light[(abs(u) * size < 0.006) & (v > -1.7) | (abs(u) < 0.36) & (abs(v) < 1.1)] = 0.04
        paper = (np.hypot(u, v) < 1) & (abs(v) < 0.92)
        light = np.where(paper, 0.45 + 0.55 * _halo(u, v, 0.8) - 0.16 * (ribs > 0.8), light)
    return blur(light, 2)


def harbour(x: Array, y: Array) -> Array:
    """The moon over the far shore, from a ferry's rail."""
    moon = np.hypot(x - 0.2, y - 0.4)
    sky = 0.1 + 0.3 * _halo(x - 0.2, y - 0.4, 1.1)
    sky = mix(sky, 0.56 + 0.18 * _noise(x * 5, y * 5), smooth(0.66, 0.65, moon))
    windows = (x * 50 % 1 < 0.5) & (y * 40 % 1 < 0.5) & (_noise(x * 50 // 1, y * 40 // 1) > 0.72)
    shore = np.where(y < -0.24 + 0.26 * _noise(x * 9 // 1, x * 0), 0.07 + 0.5 * windows, sky)
    water = 0.1 + smooth(0.45, 0.75, _noise(x * 6, y * 55)) * (0.12 + 0.5 * _halo(x - 0.6, 0, 0.45))
    return blur(np.where(abs(y + 0.62 - x * 0.06) < 0.022, 0.02, np.where(y > -0.28, shore, water)), 2)


def blinds(x: Array, y: Array) -> Array:
    """Light through a blind, and the trace of an earthquake."""
    slats = smooth(0.15, 0.3, (y + x * 0.16) * 7 % 1) * smooth(1, 0.9, (y + x * 0.16) * 7 % 1)
    light = 0.06 + (0.18 + 0.42 * slats) * _halo(x + 0.05, y - 0.35, 0.95)
    trace = -0.12 + np.sin(x * 62) * (0.02 + 0.3 * _halo(x - 0.72, 0, 0.16) + 0.12 * _halo(x + 0.8, 0, 0.14))
    near = abs(y - trace) / np.hypot(1, np.gradient(trace, x[0], axis=1))
    return blur(light, 3) + 0.6 * smooth(0.009, 0.003, near)


def moth(x: Array, y: Array) -> Array:
    """A moth on a failing dot-matrix sign. The spots on its wings are eyes."""
    pitch = 2 / 61
    column, row = np.round(x / pitch), np.round(y / pitch)
    slip = 2 * np.isin(row, (-9, -8, 14)) - 3 * (row == -19)
    u, v = abs(column + slip) * pitch, row * pitch

    def wing(*points: tuple[float, float]) -> Array:
        shape = shapely.Polygon(points).buffer(-0.06).buffer(0.07)
        inside, middle = (shapely.contains_xy(part, u, v) for part in (shape, shape.buffer(-0.05)))
        veins = np.sin(np.arctan2(v - 0.1, u) * 22) > 0.5
        return inside * np.where(middle, 0.36 + 0.2 * veins, 0.9)

    fore = wing((0.06, 0.28), (0.5, 0.56), (1.02, 0.66), (0.86, 0.2), (0.66, -0.1), (0.06, -0.02))
    hind = wing((0.06, -0.06), (0.66, -0.14), (0.64, -0.5), (0.4, -0.68), (0.44, -1.08), (0.14, -0.6))
    light: Array = np.where(fore > 0, fore, hind)
    lid = np.hypot(u - 0.5, abs(v - 0.24 - (u - 0.5) * 0.25) + 0.17)
    pupil = np.hypot(u - 0.5, v - 0.24)
    light = np.select([pupil < 0.05, lid < 0.28, lid < 0.335], [0, 1.5, 0], light)
    light = np.where(np.hypot(u / 0.09, (v + 0.08) / 0.52) < 1, 0.7 + 0.4 * (row % 3 > 0), light)
    feeler = abs(u - 0.03 - (v - 0.42) ** 2 * 1.1) < 0.02 + 0.07 * (row % 2) * np.sin((v - 0.42) * 5.4) ** 2
    light = np.where(feeler & (v > 0.42) & (v < 1), 0.95, light)
    chance = _noise(column, row)
    light = np.maximum(light * (chance > 0.04), 0.07 + 0.25 * (chance > 0.95) * (_noise(column, row / 6) > 0.5))
    dots = smooth(0.52, 0.34, np.hypot(x / pitch - column, y / pitch - row))
    return light * (0.35 + 0.8 * dots) + 0.1 * _halo(x, y, 0.9)
