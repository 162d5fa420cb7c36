"""Smooth shapes as small cached pictures. Lengths here are pixels."""

import itertools
from collections.abc import Sequence

import pygame
from pygame import Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.ui.render.theme import fade

Outline = tuple[tuple[float, float], ...]
_LARGE = 160_000
"""Above this many pixels, supersampling would cost a frame."""


def arc(centre: Point, radius: float, start: float = 0, end: float = 360, steps: int = 0) -> list[V]:
    steps = steps or max(int(abs(end - start) / 6), 2)
    return [V(centre) + V(radius, 0).rotate(start + (end - start) * k / steps) for k in range(steps + 1)]


def clear(size: Point, colour: str = "#000000") -> Surface:
    """A transparent surface of the colour that will be drawn on it, so that scaling leaves no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(fade(colour, 0))
    return surface


def _trace(layer: Surface, points: Sequence[V], colour: str, radius: float) -> None:
    for a, b in itertools.pairwise(points):
        if a != b:
            across = (b - a).normalize().rotate(90) * max(radius - 0.5, 0)
            pygame.draw.polygon(layer, colour, (a + across, b + across, b - across, a - across))
    for point in points:
        pygame.draw.circle(layer, colour, point, radius)


@scene_cache(512)
def figure(outlines: tuple[Outline, ...], fill: str | None, stroke: str | None, width: float) -> tuple[Surface, V]:
    """The picture, and where its corner lies from the outlines' origin."""
    xs, ys = zip(*itertools.chain(*outlines), strict=True)
    low = V(min(xs) - width - 1, min(ys) - width - 1) // 1
    size = V(max(xs) + width + 2, max(ys) + width + 2) // 1 - low
    zoom = 3 if size.x * size.y < _LARGE else 1
    large = [[(V(point) - low) * zoom for point in outline] for outline in outlines]
    picture = clear(size)
    for colour, is_fill in ((fill, True), (stroke, False)):
        if colour:
            layer = clear(size * zoom, colour)
            for points in large:
                if is_fill:
                    pygame.draw.polygon(layer, colour, points)
                else:
                    _trace(layer, points, colour, width * zoom / 2)
            picture.blit(pygame.transform.smoothscale(layer, size) if zoom > 1 else layer)
    return picture, low


def _thirds(side: int, more: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each, before and after the middle one is widened."""
    half, rest = side // 2, side - side // 2 - 1
    return [(0, half, 0, half), (half, 1, half, more + 1), (half + 1, rest, half + 1 + more, rest)]


def widened(picture: Surface, more: tuple[int, int]) -> Surface:
    """The picture with its middle column and row repeated so many more times."""
    larger = Surface(V(picture.size) + more, pygame.SRCALPHA)
    for across, down in itertools.product(*map(_thirds, picture.size, more)):
        corner, size, place, room = zip(across, down, strict=True)
        pygame.transform.scale(picture.subsurface(corner, size), room, larger.subsurface(place, room))
    return larger


@scene_cache(128)
def disc(radius: int, fill: str | None, stroke: str | None, width: int) -> Surface:
    picture = clear((2 * radius + 4, 2 * radius + 4))
    for colour, thickness in ((fill, 0), (stroke, width)):
        if colour:
            layer = clear(picture.size, colour)
            pygame.draw.aacircle(layer, colour[:7], (radius + 2, radius + 2), radius, thickness)
            layer.set_alpha(pygame.Color(colour).a)
            picture.blit(layer)
    return picture


@scene_cache(16)
def sheet(size: tuple[int, int], colour: str) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return picture


@scene_cache(32)
def glow(radius: int, colour: str) -> Surface:
    """A soft round light."""
    small = clear((64, 64), colour)
    strength = pygame.Color(colour).a / 255
    for ring in range(32, 0, -1):
        pygame.draw.circle(small, fade(colour, strength * (1 - ring / 32) ** 1.5), (32, 32), ring)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
