"""Pools of light, wet ground and bloom. What is soft is worked out for the whole table at once, coarsely."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.engine.caches import scene_cache
from game.ui.render.terrain.baking.patches import TEXTURE, repeat
from game.ui.render.terrain.baking.scenery import Light

Floats = NDArray[np.float32]
GROUND_AMBIENT = (0.66, 0.72, 0.86)
PROP_AMBIENT = (0.70, 0.72, 0.86)
PROP_GAIN = 0.42
DAYLIGHT = 0.35
# Samples to the inch: of the soft layers, of the sketches that they are made from, and of the pools of light.
SOFT = 8
SKETCH = 16
POOLS = 4

POOL_GAIN = 1.15
POOL_REACH = 2.5
WIDEST_POOL = 30
WOBBLE = 1 / 14
"""Inches by which ripples shift a reflection."""


def to_array(surface: Surface) -> Floats:
    return np.asarray(pygame.surfarray.pixels3d(surface) / np.float32(255), np.float32)


def to_surface(colours: NDArray[np.floating]) -> Surface:
    return pygame.surfarray.make_surface((np.clip(colours, 0, 1) * 255).astype(np.uint8)).convert()


def scaled(window: Rect, by: int) -> Rect:
    return Rect([side * by for side in window])


class Lighting:
    def __init__(self, inches: Rect, lights: Sequence[Light], is_dark: bool, sketches: Sequence[Surface]) -> None:
        """The sketches cover `inches` with what is in shade, what a wet ground would reflect, and what glows."""
        self._cells = scaled(inches, SOFT)
        shade, reflected, emitted = sketches
        pools = _pools(scaled(inches, POOLS), lights) + np.float32(0 if is_dark else DAYLIGHT)
        # At half strength, since a surface cannot hold more than white. `illuminate` doubles it back.
        self.on_ground = self._softened(to_surface((pools + np.array(GROUND_AMBIENT, np.float32)) / 2))
        self.on_ground.blit(
            pygame.transform.box_blur(self._softened(shade), 1), special_flags=pygame.BLEND_RGB_MULT
        )
        self.on_props = self._softened(to_surface((pools * PROP_GAIN + np.array(PROP_AMBIENT, np.float32)) / 2))
        self.sheen = self._softened(_streaks(reflected))
        faint = to_surface(pools * 0.06 + np.array((0.012, 0.018, 0.03), np.float32))
        self.sheen.blit(self._softened(faint), special_flags=pygame.BLEND_RGB_ADD)
        self.bloom = _bloom(self._softened(emitted))

    def _softened(self, surface: Surface) -> Surface:
        return pygame.transform.smoothscale(surface, self._cells.size)

    def part(self, layer: Surface, ppi: int, window: Rect) -> Surface:
        """A window of one layer of light. The window must begin and end on whole samples."""
        cells = Rect([side * SOFT // ppi for side in window]).move(-self._cells.x, -self._cells.y)
        if ppi == SOFT:
            return layer.subsurface(cells).copy()
        # An enlargement runs from its first sample to its last, so with one more it meets its neighbour exactly.
        return pygame.transform.smoothscale(
            layer.subsurface(cells.x, cells.y, cells.w + 1, cells.h + 1), window.size
        )

    def wet(self, ground: Surface, ppi: int, window: Rect) -> None:
        """Paint reflections on wet ground: long streaks of whatever shines, broken up by the grain of the road."""
        sheen = self.part(self.sheen, ppi, window)
        repeat(sheen, _grain(ppi), window, pygame.BLEND_RGB_MULT)
        ground.blit(sheen, special_flags=pygame.BLEND_RGB_ADD)


def illuminate(picture: Surface, halved: Surface, corner: tuple[int, int] = (0, 0)) -> None:
    picture.blit(halved, (-corner[0], -corner[1]), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)


@scene_cache(32)
def _pool(radius: float) -> Floats:
    reach = int(radius * POOL_REACH) + 1
    steps = (np.arange(-reach, reach + 1, dtype=np.float32) / radius) ** 2
    return np.asarray(POOL_GAIN / (1 + steps[:, None] + steps[None]) ** 3, np.float32)[..., None]


def _pools(cells: Rect, lights: Sequence[Light]) -> Floats:
    found = np.zeros((*cells.size, 3), np.float32)
    for (x, y), radius, colour in lights:
        pool = _pool(round(min(max(radius, 0.2), WIDEST_POOL) * POOLS, 1))
        if abs(x) + abs(y) < 10_000:
            box = Rect(round(x * POOLS) - len(pool) // 2, round(y * POOLS) - len(pool) // 2, *pool.shape[:2])
            seen = box.clip(cells)
            tint = np.array(pygame.Color(colour).normalized[:3], np.float32) ** 1.6
            found[_slices(seen, cells)] += pool[_slices(seen, box)] * tint
    return np.minimum(found, 1.2)


def _slices(part: Rect, whole: Rect) -> tuple[slice, slice]:
    x, y = part.x - whole.x, part.y - whole.y
    return slice(x, x + part.w), slice(y, y + part.h)


@cache
def _noise(seed: int, cells: tuple[int, int], ppi: int) -> NDArray[np.uint8]:
    """Noise that repeats as a texture does."""
    grid = np.pad(np.random.default_rng(seed).random(cells), ((0, 1), (0, 1)), "wrap")[..., None].repeat(3, 2)
    return pygame.surfarray.pixels_red(pygame.transform.smoothscale(to_surface(grid), (TEXTURE * ppi,) * 2)).copy()


@cache
def _grain(ppi: int) -> Surface:
    return to_surface((_noise(13, (64, 170), ppi) * np.float32(0.75 / 255) + 0.25)[..., None].repeat(3, 2))


def _streaks(reflected: Surface) -> Surface:
    narrow = to_array(pygame.transform.smoothscale_by(reflected, (SOFT / SKETCH, 2 / SKETCH))) ** 2
    weights = (-1, 0.275), (0, 0.33), (1, 0.33), (2, 0.22)
    return to_surface(np.asarray(sum(np.roll(narrow, shift, 1) * weight for shift, weight in weights)))


def _bloom(emitted: Surface) -> Surface:
    wide = pygame.transform.gaussian_blur(pygame.transform.smoothscale_by(emitted, 1 / 2), 2)
    wide.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    emitted.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_MULT)
    emitted.blit(pygame.transform.smoothscale(wide, emitted.size), special_flags=pygame.BLEND_RGB_ADD)
    return emitted


_DEPTH = np.arange(256) / 255
_WATER = np.clip(_DEPTH * 2.5 - 1.2, 0, 1)
_DARKENING = (255 * (1 - (1 - 0.2 * np.clip(_DEPTH * 3, 0, 1)) * (1 - 0.5 * _WATER))).astype(np.uint8)
_SHINE = (255 * _WATER).astype(np.uint8)


def forget_textures() -> None:
    """Free what only baking uses."""
    for made in (_noise, _grain, _sky):
        made.cache_clear()


def puddle(ground: Surface, outline: Surface, reflected: Surface, ppi: int, window: Rect) -> None:
    """Paint a puddle.

    The outline is water where it is solid, and damp ground where it is faint. All three cover the window.
    """
    depth, side = pygame.surfarray.pixels_alpha(outline), TEXTURE * ppi
    xs, ys = np.arange(window.w, dtype=np.int32), np.arange(window.h, dtype=np.int32)
    ripples = _noise(5, (20, 170), ppi)[(xs + window.x) % side][:, (ys + window.y) % side]
    shifted = xs[:, None] + ((ripples.astype(np.int32) - 128) * round(2 * WOBBLE * ppi) >> 8)
    pixels = pygame.surfarray.pixels2d(reflected)
    pixels[:] = np.take_along_axis(pixels, np.clip(shifted, 0, window.w - 1), 0)
    del pixels
    sheet = Surface(window.size, pygame.SRCALPHA)
    pygame.surfarray.pixels_alpha(sheet)[:] = _DARKENING[depth]
    ground.blit(sheet)
    reflected.blit(_plain(window.size, (168, 168, 168)), special_flags=pygame.BLEND_RGB_MULT)
    repeat(reflected, _sky(ppi), window, pygame.BLEND_RGB_ADD)
    shine = _SHINE[depth]
    pygame.surfarray.pixels_alpha(sheet)[:] = shine
    sheet.blit(reflected, special_flags=pygame.BLEND_RGB_ADD)
    ground.blit(sheet.premul_alpha(), special_flags=pygame.BLEND_RGB_ADD)
    step = max(ppi // 32, 1)
    below = np.concatenate([shine[:, step:], shine[:, -step:]], axis=1)[:, : window.h]
    sheet.fill("#7896C8")
    pygame.surfarray.pixels_alpha(sheet)[:] = (np.maximum(shine, below) - below) >> 2
    ground.blit(sheet)


def _plain(size: tuple[int, int], colour: tuple[int, int, int]) -> Surface:
    """A surface of one colour, since blending that is many times faster than a blending fill."""
    surface = Surface(size)
    surface.fill(colour)
    return surface


@cache
def _sky(ppi: int) -> Surface:
    clouds = _noise(6, (8, 128), ppi)[..., None] * np.float32(0.3 / 255) + 0.17
    return to_surface(clouds * np.array((0.24, 0.37, 0.6), np.float32))
