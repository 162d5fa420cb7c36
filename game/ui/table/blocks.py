"""Art for terrain that a map draws as a bare shape: buildings, barriers, crates and hedges of any outline."""

import itertools
import random
from typing import NamedTuple

import pygame
import shapely
from pygame import Surface
from pygame import Vector2 as V
from shapely.geometry.base import BaseGeometry

from game.modes.skirmish.table.geometry import polygons
from game.modes.skirmish.terms import Terrain
from game.ui.shapes import clear
from game.ui.table.pictures import Prop
from game.ui.theme import INK, blend, fade


class Style(NamedTuple):
    rise: float
    """How far up the screen its top is drawn, in inches."""
    top: str
    side: str


STYLES = {
    Terrain.WALL: Style(0.8, "#3A4058", "#585070"),
    Terrain.HARD_COVER: Style(0.4, "#A4A8B8", "#686C80"),
    Terrain.LIGHT_COVER: Style(0.32, "#B88C58", "#7A5636"),
    Terrain.OBSTRUCTION: Style(0.2, "#3C7058", "#244438"),
}
NEON = ("#FF4FA3", "#35E0FF", "#FFB23E", "#4DFFA6", "#A77BFF")


def block(outline: shapely.Polygon, terrain: Terrain, ppi: int, margin: float) -> Prop:
    """`outline` is in inches."""
    style, chance = STYLES[terrain], random.Random(str(outline.bounds))
    left, top, right, bottom = outline.bounds
    low = V(left - 0.2, top - style.rise - 0.2)
    size = round((V(right + 0.6, bottom + 0.6) - low) * ppi)
    fine = 2 if size.x * size.y < 400_000 else 1
    painter = _Painter(low, ppi * fine, size * fine, style)
    painter.body(outline, terrain, chance.choice(NEON))
    painter.dress(outline, terrain, chance)
    colour, glow, shadow = (pygame.transform.smoothscale(layer, size) for layer in painter.layers)
    soft = pygame.transform.smoothscale(pygame.transform.smoothscale_by(shadow, 1 / 8), size)
    return Prop(colour, round((low + V(margin, margin)) * ppi), (bottom + margin) * ppi, glow, soft)


class _Painter:
    def __init__(self, low: V, ppi: int, size: V, style: Style) -> None:
        self.low, self.ppi, self.style = low, ppi, style
        self.layers = self.colour, self.glow, self.shadow = clear(size), Surface(size), clear(size)

    def at(self, x: float, y: float, share: float = 1) -> V:
        """A point of the outline, `share` of the way up."""
        return (V(x, y - self.style.rise * share) - self.low) * self.ppi

    def flat(self, target: Surface, area: shapely.Geometry, colour: str, edge: str | None = None) -> None:
        for part in polygons(shapely.make_valid(area)):
            # Triangles, since pygame cannot fill a polygon with holes.
            for triangle in polygons(shapely.constrained_delaunay_triangles(part)):
                pygame.draw.polygon(target, colour, [self.at(x, y) for x, y, *_ in triangle.exterior.coords])
            for ring in (part.exterior, *part.interiors) if edge else ():
                points = [self.at(x, y) for x, y, *_ in ring.coords]
                pygame.draw.lines(target, edge or colour, True, points, max(self.ppi // 40, 1))

    def body(self, outline: shapely.Polygon, terrain: Terrain, neon: str) -> None:
        cast = shapely.transform(outline.buffer(0.1), lambda p: p + (0.14, 0.08 + self.style.rise))
        self.flat(self.shadow, cast, fade("#000000", 0.55))
        turned = shapely.orient_polygons(outline)
        rings = [[(x, y) for x, y, *_ in ring.coords] for ring in shapely.get_rings(turned)]
        south = [(a, b) for ring in rings for a, b in itertools.pairwise(ring) if b[0] < a[0]]
        for a, b in sorted(south, key=lambda edge: edge[0][1] + edge[1][1]):
            self._face(V(a), V(b), terrain, neon)
        self.flat(self.glow, outline, "#000000")
        self.flat(self.colour, outline, blend(self.style.top, "#FFFFFF", 0.18), INK)

    def _face(self, a: V, b: V, terrain: Terrain, neon: str) -> None:
        def band(target: Surface, colour: str, start: float, end: float, low: float, high: float) -> None:
            p, q = a.lerp(b, start), a.lerp(b, end)
            corners = (p.x, p.y, low), (q.x, q.y, low), (q.x, q.y, high), (p.x, p.y, high)
            pygame.draw.polygon(target, colour, [self.at(*corner) for corner in corners])

        shade = blend(self.style.side, INK, 0.4 * abs((b - a).normalize().y))
        band(self.colour, shade, 0, 1, 0, 1)
        band(self.colour, blend(shade, INK, 0.5), 0, 1, 0, 0.12)
        bays = int(a.distance_to(b) / (1.1 if terrain is Terrain.WALL else 0.3))
        for k in range(bays):
            start, end = (k + 0.15) / bays, (k + 0.85) / bays
            if terrain is Terrain.WALL:
                band(self.colour, blend(neon, INK, 0.8 if k % 3 == 1 else 0.5), start, end, 0.2, 0.62)
                for layer in (self.colour, self.glow):
                    band(layer, neon, start, end, 0.74, 0.8)
            elif terrain is Terrain.HARD_COVER:
                band(self.colour, "#D2A93C" if k % 2 else "#24273A", k / bays, (k + 1) / bays, 0.45, 0.8)

    def dress(self, outline: shapely.Polygon, terrain: Terrain, chance: random.Random) -> None:
        top, (left, upper, right, lower) = self.style.top, outline.bounds
        inner: BaseGeometry = outline.buffer(-0.16 if terrain is Terrain.WALL else -0.06, join_style="mitre")
        self.flat(self.colour, inner, top, blend(top, INK, 0.45))
        if terrain is Terrain.LIGHT_COVER:
            planks = [
                shapely.box(x / 4, upper, x / 4 + 0.02, lower) for x in range(int(left * 4), int(right * 4) + 1)
            ]
            self.flat(self.colour, shapely.union_all(planks).intersection(inner), blend(top, INK, 0.45))
        count = {Terrain.WALL: 0.25, Terrain.OBSTRUCTION: 40}.get(terrain, 0) * (right - left) * (lower - upper)
        for _ in range(min(int(count), 4000)):
            x, y = chance.uniform(left, right), chance.uniform(upper, lower)
            if terrain is Terrain.OBSTRUCTION and shapely.contains_xy(outline, x, y):
                leaf = blend("#1E4436", "#6CB880", chance.random() ** 2)
                pygame.draw.circle(self.colour, leaf, self.at(x, y), chance.uniform(0.06, 0.15) * self.ppi)
            elif terrain is Terrain.WALL and inner.contains(
                vent := shapely.box(x - 0.45, y - 0.4, x + 0.45, y + 0.5)
            ):
                inner = inner.difference(vent)
                self.flat(self.colour, vent, "#4A5268", INK)
                self.flat(self.colour, shapely.box(x - 0.45, y - 0.4, x + 0.45, y + 0.3), "#7F8AA0", INK)
                self.flat(self.colour, shapely.Point(x, y - 0.05).buffer(0.27), "#20243A", "#A5B2C6")
                for turn in (20, 80, 140):
                    blade = V(0.24 * self.ppi, 0).rotate(turn)
                    hub = self.at(x, y - 0.05)
                    pygame.draw.line(self.colour, "#5A6480", hub - blade, hub + blade, max(self.ppi // 14, 1))
