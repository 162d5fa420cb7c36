"""Pools of light, wet ground and bloom. All of it is baked once, at low resolution where it is soft."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface
from pygame import Vector2 as V

from game.ui.table.pictures import Prop

Floats = NDArray[np.float32]
GROUND_AMBIENT, PROP_AMBIENT, PROP_GAIN = (0.66, 0.72, 0.86), (0.70, 0.72, 0.86), 0.42
COARSE = 8
"""Baked pixels to one of the light map's."""
POOL_GAIN, POOL_REACH = 1.15, 2.5


class Light(NamedTuple):
    """In pixels of the baked picture."""

    at: V
    radius: float
    colour: str


def to_array(surface: Surface) -> Floats:
    return np.asarray(pygame.surfarray.array3d(surface) / np.float32(255), np.float32)


def to_surface(colours: NDArray[np.floating]) -> Surface:
    return pygame.surfarray.make_surface((np.clip(colours, 0, 1) * 255).astype(np.uint8)).convert()


def pools(size: tuple[int, int], lights: Sequence[Light]) -> Floats:
    found = np.zeros((size[0] // COARSE, size[1] // COARSE, 3), np.float32)
    for at, radius, colour in lights:
        (x, y), reach = at / COARSE, radius / COARSE * POOL_REACH
        xs = np.arange(max(int(x - reach), 0), min(int(x + reach) + 1, found.shape[0]))
        ys = np.arange(max(int(y - reach), 0), min(int(y + reach) + 1, found.shape[1]))
        spread = ((xs[:, None] - x) ** 2 + (ys[None] - y) ** 2) / (radius / COARSE) ** 2
        tint = np.array(pygame.Color(colour).normalized[:3]) ** 1.6
        found[np.ix_(xs, ys)] += (POOL_GAIN / (1 + spread) ** 3)[..., None] * tint
    return np.minimum(found, 1.2)


def light_map(light: NDArray[np.floating], size: tuple[int, int]) -> Surface:
    """At half strength, since a surface cannot hold more than white. `illuminate` doubles it back."""
    return pygame.transform.smoothscale(to_surface(light / 2), size)


def illuminate(picture: Surface, halved: Surface, corner: V) -> None:
    picture.blit(halved, -corner, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)


def noise(seed: int, cells: tuple[int, int], size: tuple[int, int]) -> Floats:
    grid = np.random.default_rng(seed).random((max(cells[0], 2), max(cells[1], 2), 1)).repeat(3, 2)
    return to_array(pygame.transform.smoothscale(to_surface(grid), size))[..., :1]


def mirror(size: tuple[int, int], props: Sequence[Prop]) -> Surface:
    """What a perfectly wet ground would reflect."""
    picture = Surface(size)
    for prop in props:
        if prop.reflection:
            # Stretched, so that the signs reach out onto the road.
            stretch = 1.5 if prop.colour.height > 5 * prop.colour.width / 8 > 200 else 1
            corner = prop.corner.x, prop.foot - (prop.foot - prop.corner.y) * stretch
            picture.blit(pygame.transform.scale_by(prop.reflection, (1, stretch)), corner)
    return picture


def wet(ground: Surface, reflected: Surface, light: Floats) -> None:
    """Long streaks of whatever shines, broken up by the grain of the road."""
    width, height = ground.size
    narrow = to_array(pygame.transform.smoothscale(reflected, (width // 4, height // 32))) ** 2
    streaks = sum(
        np.roll(narrow, shift, 1) * weight for shift, weight in ((-1, 0.25), (0, 0.3), (1, 0.3), (2, 0.2))
    )
    sheen = pygame.transform.smoothscale(to_surface(np.asarray(streaks) * 1.1), (width // 2, height // 2))
    faint = to_surface(light * 0.06 + (0.012, 0.018, 0.03))
    sheen.blit(pygame.transform.smoothscale(faint, sheen.size), special_flags=pygame.BLEND_RGB_ADD)
    grain = to_surface((noise(13, (64, 170), (256, 256)) * 0.75 + 0.25).repeat(3, 2))
    corners = [(x, y) for x in range(0, sheen.width, 256) for y in range(0, sheen.height, 256)]
    sheen.fblits([(grain, corner) for corner in corners], pygame.BLEND_RGB_MULT)
    ground.blit(pygame.transform.scale(sheen, ground.size), special_flags=pygame.BLEND_RGB_ADD)


def puddle(ground: Surface, outline: Surface, corner: V, reflected: Surface) -> None:
    """The outline is water where it is solid, and damp ground where it is faint."""
    rect = outline.get_rect(topleft=corner).clip(ground.get_rect())
    if min(rect.size) < 2:
        return
    depth = pygame.surfarray.array_alpha(outline.subsurface(rect.move(-corner)))[..., None] / np.float32(255)
    water, damp = np.clip(depth * 2.5 - 1.2, 0, 1), np.clip(depth * 3, 0, 1)
    lit, image = to_array(ground.subsurface(rect)), to_array(reflected.subsurface(rect))
    wobble = ((noise(rect.x, (rect.w // 26, rect.h // 3), rect.size)[..., 0] - 0.5) * 9).astype(int)
    image = image[np.clip(np.arange(rect.w)[:, None] + wobble, 0, rect.w - 1), np.arange(rect.h)[None]]
    sky = np.array((0.24, 0.37, 0.6)) * (0.17 + 0.3 * noise(rect.y, (rect.w // 60, rect.h // 4), rect.size))
    shore = np.maximum(water - np.roll(water, -2, 1), 0) * (0.13, 0.17, 0.23)
    ground.blit(to_surface(lit * (1 - 0.2 * damp) * (1 - 0.5 * water) + water * (image * 0.66 + sky) + shore), rect)


def bloom(picture: Surface, emitted: Surface) -> None:
    half = pygame.transform.smoothscale_by(emitted, 1 / 4)
    wide = pygame.transform.gaussian_blur(pygame.transform.smoothscale_by(half, 1 / 2), 3)
    half.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_MULT)
    wide.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    half.blit(pygame.transform.smoothscale(wide, half.size), special_flags=pygame.BLEND_RGB_ADD)
    picture.blit(pygame.transform.smoothscale(half, picture.size), special_flags=pygame.BLEND_RGB_ADD)
