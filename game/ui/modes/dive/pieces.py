"""Tiles, tokens and the void, at any size."""

import math

import pygame
from pygame import Surface
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.caches import scene_cache
from game.rules.dive.constants import Tile
from game.rules.dive.sites import Site
from game.rules.dive.terms import Kind, Shape, SiteKind
from game.ui.modes.dive.looks import COLOURS, SITE_COLOURS
from game.ui.render.canvas import SMALLEST_TEXT, Canvas
from game.ui.render.icons import DIE_OUTLINES
from game.ui.render.sprites import cell, sprite
from game.ui.render.theme import CYAN, GOLD, INK, RED, TEXT, blend, fade

CAPTIONED = 104
"""A tile as large as this has its kind written on it."""
FROST = "#CFEFFF"


def _star(*radii: float, points: int, turn: float = 0) -> list[V]:
    steps = points * len(radii)
    return [V(0, -radii[k % len(radii)]).rotate(turn + 360 * k / steps) for k in range(steps)]


_WALL = [(-1, -0.85), (-0.55, -0.85), (-0.55, -0.62), (-0.22, -0.62), (-0.22, -0.85)]
# Each kind has an outline of its own, so that none is known by colour alone.
_EMBLEMS: dict[Kind, list[V]] = {
    Kind.JACKPOINT: _star(1, points=24),
    Kind.CORE: _star(1.25, 1.25, 1.05, 1.05, points=8, turn=-5.6),
    Kind.FIREWALL: [*map(V, _WALL), *(V(-x, y) for x, y in reversed(_WALL)), V(1, 0.8), V(-1, 0.8)],
    Kind.SPIKE: _star(1.3, 0.8, points=8),
    Kind.EXPLOIT: _star(1.25, points=4),
    Kind.ICE: _star(1.08, points=6),
}
_SITE_EMBLEMS = {
    SiteKind.BUFFER: [
        V(x * side, y * side) for side in (1, -1) for x, y in ((-0.9, -0.72), (0.9, -0.72), (1.25, 0))
    ],
    SiteKind.FILE: [V(corner) for corner in ((-0.9, -1), (0.4, -1), (0.9, -0.5), (0.9, 1), (-0.9, 1))],
}
_SIGNS = {Kind.SPIKE: "−", Kind.EXPLOIT: "+"}


@scene_cache(1)
def _void(size: tuple[int, int]) -> Surface:
    source = sprite("dive/void.jpg")
    part = pygame.Rect((0, 0), size).fit(source.get_rect())
    return pygame.transform.smoothscale(source.subsurface(part), size).convert()


def void(g: Canvas) -> None:
    g.stamp(_void(g.surface.size), (0, 0))


@scene_cache(128)
def _face(shape: Shape, kind: Kind, pixels: int, degrees: int) -> Surface:
    source = cell("dive/tiles", list(Shape).index(shape), len(Shape), list(Kind).index(kind), len(Kind))
    picture = pygame.transform.smoothscale(source, (pixels, pixels))
    if degrees % 90:
        return pygame.transform.rotozoom(picture, -degrees, 1)
    return pygame.transform.rotate(picture, -degrees)


def tile(
    g: Canvas, which: Tile, at: Point, size: float, turns: float = 0, spent: bool = False, lit: Kind | None = None
) -> None:
    """A spent tile looks like the plain path that it has become, except for the core. `lit` lends it a colour."""
    kind = Kind.PATH if spent and which.kind is not Kind.CORE else which.kind
    picture = _face(which.shape, lit or kind, g.pixels(size) + 1, round(turns * 90) % 360)
    g.stamp(picture, at, V(picture.size) / -2)
    if kind is Kind.PATH:
        return
    colour, radius = COLOURS[kind], max(round(size * 0.19), 12)
    g.shape([corner * radius for corner in _EMBLEMS[kind]], at, blend(INK, colour, 0.16), colour, 1 + radius / 14)
    if kind is Kind.JACKPOINT or spent:
        g.icon("tick" if spent else "interact", at, radius * 1.1, TEXT, 1 + radius / 14)
    else:
        g.text(
            f"{_SIGNS.get(kind, '')}{which.number}", at, max(radius * 1.1, SMALLEST_TEXT), TEXT, "head", "center"
        )
    if size >= CAPTIONED:
        exits = which.shape.exits(round(turns))
        # On a closed side, if there is one, so that it hides no trace.
        below = -1 if (0, 1) in exits and (0, -1) not in exits else 1
        g.tag(str(kind).upper(), V(at) + (0, size * 0.37 * below), colour, SMALLEST_TEXT)


def site(g: Canvas, which: Site, at: Point, radius: float) -> None:
    """Draw a buffer or a file with its number. A guarded file has ICE at its shoulder."""
    colour, radius = SITE_COLOURS[which.kind], max(round(radius), 15)
    g.shape([corner * radius for corner in _SITE_EMBLEMS[which.kind]], at, blend(INK, colour, 0.22), colour, 2)
    number = f"+{which.number}" if which.kind is SiteKind.BUFFER else str(which.number)
    g.text(number, at, max(radius, SMALLEST_TEXT), TEXT, "head", "center")
    if which.guard:
        shoulder = V(at) + V(1.15, -0.85) * radius
        g.shape(_star(radius * 0.55, points=6), shoulder, RED, TEXT, 1.5)
        g.shape(_star(radius * 0.36, radius * 0.13, points=3), shoulder, INK)


def arrow(g: Canvas, at: Point, way: V) -> None:
    g.shape([V(corner).rotate(way.as_polar()[1]) for corner in ((10, 0), (-10, -13), (-10, 13))], at, GOLD, INK)


def d10(g: Canvas, at: Point, radius: float, colour: str, face: int) -> None:
    """A lit kite among four shaded facets."""
    top, right, low_right, bottom, low_left, left = (V(corner) * radius for corner in DIE_OUTLINES[10])
    east, south, west = (V(corner) * radius for corner in ((0.66, 0.3), (0, 0.66), (-0.66, 0.3)))
    facets = (
        ([top, right, low_right, east], 0.45),
        ([top, left, low_left, west], 0.28),
        ([east, low_right, bottom, south], 0.62),
        ([west, low_left, bottom, south], 0.52),
        ([top, east, south, west], 0),
    )
    for corners, shade in facets:
        g.shape(corners, at, blend(colour, INK, shade), INK, 1.5)
    g.text(str(face), V(at) + (0, radius * 0.04), radius * 0.92, INK, "head", "center")


def hacker(g: Canvas, at: Point, size: float, now: float, hollow: bool) -> None:
    """Draw the hacker's token. It is `hollow` over an emblem that must still be read."""
    radius = round(size * 0.3)
    for k in range(3):
        arc = [V(at) + V(radius, 0).rotate(now * 70 + k * 120 + step * 12) for step in range(8)]
        g.line(arc, TEXT, 2 + size / 70)
    if not hollow:
        g.glow(at, radius * 1.5, fade(CYAN, 0.75))
        g.disc(at, radius * 0.66, TEXT, INK, 2)
        g.icon("eye", at, radius * 0.95, INK, 1 + radius / 20)


def ice(g: Canvas, at: Point, size: float, now: float, frozen: bool) -> None:
    """A crystal on six legs, which twitch unless it is frozen."""
    centre, radius, colour = V(at), round(size * 0.15), FROST if frozen else RED
    g.glow(centre, radius * 3.2, fade(colour, 0.7))
    for k in range(6):
        angle = k * 60 + (0 if frozen else math.sin(now * 11 + k * 2.1) * 9)
        knee, foot = V(radius * 1.6, 0).rotate(angle - 12), V(radius * 2.1, 0).rotate(angle + 10)
        g.line([centre, centre + knee, centre + foot], blend(colour, TEXT, 0.35), 1.5 + size / 90)
    g.shape(_star(radius * 1.1, points=6), centre, colour, TEXT, 2)
    g.shape(_star(radius * 0.7, radius * 0.25, points=3), centre, INK)
