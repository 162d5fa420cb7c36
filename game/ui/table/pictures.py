"""A map's own pictures, cut, flipped, scaled and turned as Tiled shows them."""

import math
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Surface
from pygame import Vector2 as V

from game.tiled.model import MapError, Picture, Thing

GLOW, SHADOW, REFLECTION = range(3)
"""The layers of a NAME.fx.png, side by side, which a picture may have beside it."""


@dataclass(frozen=True, eq=False)
class Prop:
    """Something that stands on the ground. Lengths are pixels of the baked picture."""

    colour: Surface
    corner: V
    foot: float
    """The y by which it is sorted."""
    glow: Surface | None = None
    shadow: Surface | None = None
    reflection: Surface | None = None

    @property
    def rect(self) -> pygame.Rect:
        return self.colour.get_rect(topleft=self.corner)


class Pictures:
    def __init__(self, map_path: Path, ppi: int) -> None:
        self._map, self._ppi = map_path, ppi
        self._files: dict[Path, Surface] = {}
        self._shaped: dict[tuple[object, ...], Surface | None] = {}

    def place(self, thing: Thing, layer: int | None = None) -> tuple[Surface | None, V]:
        """The thing's picture, or one of its effect layers, and its top left corner from the table's."""
        assert thing.picture is not None
        top_left, top_right, bottom_right, bottom_left = (V(corner) * self._ppi for corner in thing.corners)
        across, down = top_right - top_left, bottom_left - top_left
        size = max(round(across.length()), 1), max(round(down.length()), 1)
        key = thing.picture, layer, size, round(math.degrees(math.atan2(across.y, across.x)), 1)
        if key not in self._shaped:
            self._shaped[key] = self._shape(*key)
        picture = self._shaped[key]
        return picture, round((top_left + bottom_right - V(picture.size if picture else size)) / 2)

    def prop(self, thing: Thing) -> Prop:
        colour, corner = self.place(thing)
        assert colour is not None
        ys = [y for shape in thing.shapes for _, y in shape.points]
        foot = max(ys) if thing.kind == "wall" else thing.at[1]
        return Prop(
            colour, corner, foot * self._ppi, *(self.place(thing, k)[0] for k in (GLOW, SHADOW, REFLECTION))
        )

    def _shape(self, picture: Picture, layer: int | None, size: tuple[int, int], angle: float) -> Surface | None:
        image = self._load(picture.path)
        if layer is not None:
            effects = picture.path.with_suffix(".fx.png")
            if not effects.is_file() or self._load(effects).size != (image.width * 3, image.height):
                return None
            image = self._load(effects).subsurface(layer * image.width, 0, *image.size)
        if picture.crop:
            whole, image = image, Surface(picture.crop[2:], pygame.SRCALPHA)
            image.blit(whole, (0, 0), picture.crop)
        if picture.transpose:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        if picture.flip_x or picture.flip_y:
            image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
        if max(size) > 12_000:
            raise MapError(self._map, f"{picture.path.name} is stretched far beyond any table; make it smaller")
        if image.size != size:
            image = pygame.transform.smoothscale(image, size)
        if angle % 90:
            return pygame.transform.rotozoom(image, -angle, 1)
        return pygame.transform.rotate(image, -angle) if angle else image

    def _load(self, path: Path) -> Surface:
        if path not in self._files:
            try:
                self._files[path] = pygame.image.load(path).convert_alpha()
            except (pygame.error, OSError) as error:
                raise MapError(self._map, f"the image {path} cannot be read: {error}") from error
        return self._files[path]
