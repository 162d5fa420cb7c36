"""The shipped pictures, loaded when first asked for."""

import pygame
from pygame import Surface

from game.engine.caches import scene_cache
from game.paths import data_root


def load(name: str) -> Surface:
    """Load a sprite. `name` is a path under sprites/, with .png taken for granted."""
    return pygame.image.load(data_root() / "sprites" / (name if "." in name else f"{name}.png")).convert_alpha()


@scene_cache(48)
def sprite(name: str) -> Surface:
    return load(name)


@scene_cache(64)
def cell(name: str, column: int, columns: int, row: int = 0, rows: int = 1) -> Surface:
    sheet = sprite(name)
    width, height = sheet.width // columns, sheet.height // rows
    return sheet.subsurface(column * width, row * height, width, height)


@scene_cache(64)
def resized(picture: Surface, size: tuple[int, int]) -> Surface:
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)
