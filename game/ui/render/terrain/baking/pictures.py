"""Pictures placed on the table: scaled, turned and cut to whatever part of it is being drawn."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import PIL.Image
import pygame
from cachetools import LRUCache
from pygame import Rect, Surface
from pygame import Vector2 as V

from game.tiled.model import XY, Picture, Thing
from game.ui.render.terrain.baking.sources import COLOUR, Sign, Sources, area_of

Cut = tuple[Surface, tuple[int, int]]
"""Pixels, and their top left corner from the table's."""
Bounds = tuple[float, float, float, float]
HALF = 0.500001
"""A hair over, so that an edge on a half pixel is rounded the same way whatever its last digit."""
# Pixels. A larger picture is made only as far as it shows.
LARGEST_WHOLE = 1_500_000
LONGEST_WHOLE = 8000


class Stamp(NamedTuple):
    """A picture placed on the table.

    `corners` are where the picture's top left, top right, bottom right and bottom left lie, in inches.
    """

    picture: Picture | Sign
    corners: tuple[XY, ...]

    @property
    def bounds(self) -> Bounds:
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def stamp_of(thing: Thing, opacity: float = 1) -> Stamp | None:
    if thing.lettering and len(corners := thing.corners) == 4:
        size = math.dist(corners[0], corners[1]), math.dist(corners[0], corners[3])
        return Stamp(Sign(thing.lettering, size), corners)
    if (picture := thing.picture) and opacity < 1:
        picture = replace(picture, tint=(*picture.tint[:3], round(picture.tint[3] * opacity)))
    return Stamp(picture, thing.corners) if picture else None


@dataclass(frozen=True, eq=False)
class Prop:
    """A picture that goes with a piece. `corner` is in its own pixels, from where the piece stands."""

    colour: Surface
    corner: V
    shadow: Surface | None
    ppi: int


def to_pillow(surface: Surface) -> PIL.Image.Image:
    return PIL.Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def from_pillow(image: PIL.Image.Image) -> Surface:
    return pygame.image.frombytes(image.convert("RGBA").tobytes("raw", "BGRA"), image.size, "BGRA")


def enlarged(surface: Surface, times: int) -> Surface:
    size = surface.width * times, surface.height * times
    return from_pillow(to_pillow(surface).resize(size, PIL.Image.Resampling.LANCZOS))


class Slant(NamedTuple):
    """Where a picture's top left corner lies, and its top and left edges from there, in pixels."""

    start: XY
    across: XY
    down: XY

    def box(self) -> Rect:
        """The bounding box, which is empty if the picture has no area."""
        if abs(V(self.across).cross(self.down)) < 0.1:
            return Rect()
        spans = [
            (self.start[k], *sorted((0, self.across[k], self.down[k], self.across[k] + self.down[k])))
            for k in (0, 1)
        ]
        (left, right), (top, bottom) = ((math.floor(at + low), math.ceil(at + high)) for at, low, *_, high in spans)
        return Rect(left, top, right - left, bottom - top)

    def of(self, source: PIL.Image.Image, part: Rect) -> Surface:
        (across_x, across_y), (down_x, down_y), start = self.across, self.down, V(self.start) - part.topleft
        area = across_x * down_y - across_y * down_x
        u, v = V(down_y, -down_x) * source.width / area, V(-across_y, across_x) * source.height / area
        back = u.x, u.y, -u.dot(start), v.x, v.y, -v.dot(start)
        return from_pillow(
            source.transform(part.size, PIL.Image.Transform.AFFINE, back, PIL.Image.Resampling.BILINEAR)
        )


_shaped: LRUCache[object, Cut | None] = LRUCache(1_800_000, lambda cut: area_of(cut and cut[0]))
"""One store for all maps, so that memory stays bounded and a map that is saved again finds its pictures ready."""


class Pictures:
    def __init__(self, map_path: Path, pictures: Iterable[Picture | Sign]) -> None:
        self.sources = Sources(map_path, pictures)
        self._large: LRUCache[object, PIL.Image.Image | None] = LRUCache(6)

    def forget_pixels(self) -> None:
        self.sources.forget_pixels()
        self._large.clear()
        _shaped.clear()

    def cut(self, stamp: Stamp, layer: int, scale: XY, window: Rect) -> Cut | None:
        """Cut out at least as much of the stamp as lies in the window.

        `scale` is pixels to the inch, across and down.
        """
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = stamp.corners
        sx, sy = scale
        left, top = math.floor(ax * sx + HALF), math.floor(ay * sy + HALF)
        # Where it lies square, each edge is rounded by itself, so that neighbouring tiles meet at any scale.
        width, height = math.floor(cx * sx + HALF) - left, math.floor(cy * sy + HALF) - top
        if abs(by - ay) + abs(dx - ax) < 1e-6:
            slant = Slant((0, 0), (width, 0), (0, height))
        elif abs(bx - ax) + abs(dy - ay) < 1e-6:
            slant = Slant((0, 0), (0, height), (width, 0))
        else:
            steps = (
                (ax * sx - left, ay * sy - top),
                ((bx - ax) * sx, (by - ay) * sy),
                ((dx - ax) * sx, (dy - ay) * sy),
            )
            slant = Slant(*((round(x, 1), round(y, 1)) for x, y in steps))
        picture = stamp.picture
        key = picture, layer, slant, isinstance(picture, Picture) and self.sources.versions[picture.path]
        try:
            shaped = _shaped[key]
        except KeyError:
            box = slant.box()
            if box and (box.w * box.h > LARGEST_WHOLE or max(box.size) > LONGEST_WHOLE):
                return self._part(picture, layer, slant, window.move(-left, -top), window)
            shaped = _shaped[key] = self._whole(picture, layer, slant, box) if box else None
        return shaped and (shaped[0], (left + shaped[1][0], top + shaped[1][1]))

    def _whole(self, picture: Picture | Sign, layer: int, slant: Slant, box: Rect) -> Cut | None:
        source = self._shrunk(picture, layer, slant)
        if source is None:
            return None
        turn = slant.across[0] == slant.down[1] == 0
        if slant.start != (0, 0) or not (turn or slant.across[1] == slant.down[0] == 0):
            return slant.of(to_pillow(source).convert("RGBa"), box), box.topleft
        flips = [slant.across[k] + slant.down[k] < 0 for k in (0, 1)]
        if turn:
            source, flips[1] = pygame.transform.rotate(source, 90), not flips[1]
        if any(flips):
            source = pygame.transform.flip(source, *flips)
        if source.size != box.size and layer == COLOUR:
            source = from_pillow(to_pillow(source).resize(box.size, PIL.Image.Resampling.BILINEAR))
        elif source.size != box.size:
            source = pygame.transform.smoothscale(source, box.size)
        return source, box.topleft

    def _part(self, picture: Picture | Sign, layer: int, slant: Slant, part: Rect, window: Rect) -> Cut | None:
        if (key := (picture, layer, slant)) not in self._large:
            source = self._shrunk(*key)
            self._large[key] = to_pillow(source).convert("RGBa") if source else None
        return (slant.of(large, part), window.topleft) if (large := self._large[key]) else None

    def _shrunk(self, picture: Picture | Sign, layer: int, slant: Slant) -> Surface | None:
        """The picture averaged down, since slanting only samples."""
        source = self.sources.of(picture, layer)
        if source is None:
            return None
        width, height = (max(round(math.hypot(*side)), 1) for side in (slant.across, slant.down))
        size = min(width, source.width), min(height, source.height)
        return source if size == source.size else pygame.transform.smoothscale(source, size)
