"""The pixels of a map's pictures, before they are placed: decoded, cropped, flipped and tinted."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from cachetools import LRUCache
from pygame import Surface

from game.engine.caches import scene_cache
from game.tiled.files import state_of
from game.tiled.model import WHITE, XY, Lettering, MapError, Picture
from game.translation import tr
from game.ui.render import typeface
from game.ui.render.terrain.compression import Packed
from game.ui.render.text import printable, wrapped

COLOUR, GLOW, SHADOW, REFLECTION = range(4)
"""A picture, and the three layers that a NAME.fx.png beside it may hold side by side."""
SIGN_TYPE = 48
LARGEST_SIGN = 2048
LONGEST_SIGN = 4000


class Image:
    def __init__(self, path: Path) -> None:
        """Decode a file, and the one of effects beside it. Raises pygame.error or OSError."""
        self._file, self._name, beside = path.read_bytes(), path.name, path.with_suffix(".fx.png")
        self._colour: Surface | None = None
        (width, height), sheet = self.colour.size, pygame.image.load(beside) if beside.is_file() else None
        self.effects: tuple[Packed, ...] = ()
        """Three times its size, and wanted only while a part of the table is first baked."""
        if sheet and sheet.size == (width * 3, height):
            self.effects = tuple(Packed.of(sheet.subsurface(k * width, 0, width, height)) for k in range(3))
        self.area = area_of(self.colour) + (len(self._file) + sum(len(each.pixels) for each in self.effects)) // 4

    @property
    def colour(self) -> Surface:
        self._colour = self._colour or pygame.image.load(BytesIO(self._file), self._name).convert_alpha()
        return self._colour

    def forget_pixels(self) -> None:
        """Keep only the file's bytes, to be decoded again if they are wanted."""
        self._colour = None


class Sign(NamedTuple):
    """A text object. `size` is that of its box, in inches."""

    lettering: Lettering
    size: XY


def area_of(surface: Surface | None) -> int:
    return surface.width * surface.height + 100 if surface else 100


@scene_cache(1)
def _decoded() -> LRUCache[tuple[object, ...], Image]:
    """The images that have been decoded. Most maps use the same art, and decoding it is half the cost of one."""
    return LRUCache(24_000_000, lambda image: image.area)


_in_use: WeakValueDictionary[tuple[object, ...], Image] = WeakValueDictionary()


def _version(path: Path) -> tuple[object, ...]:
    return path, state_of(path), state_of(path.with_suffix(".fx.png"))


class Sources:
    def __init__(self, map_path: Path, pictures: Iterable[Picture | Sign]) -> None:
        """Load a map's pictures.

        Every file is decoded now, so that a bad one is a MapError here and never in mid-game.
        """
        self._kept: dict[Picture, Packed] = {}
        paths = dict.fromkeys(picture.path for picture in pictures if isinstance(picture, Picture))
        self.versions = versions = {path: _version(path) for path in paths}
        self._images = {path: image for path, version in versions.items() if (image := _in_use.get(version))}
        with ThreadPoolExecutor(4) as pool:
            jobs = {path: pool.submit(Image, path) for path in paths if path not in self._images}
        for path, job in jobs.items():
            try:
                image = job.result()
            except (pygame.error, OSError) as error:
                raise MapError(
                    map_path,
                    tr(
                        "the image {name} cannot be read ({error}); export it again as PNG",
                        name=path.name,
                        error=error,
                    ),
                ) from error
            self._images[path] = _in_use[versions[path]] = image
        for path, image in self._images.items():
            if image.area < _decoded().maxsize:
                _decoded()[versions[path]] = image

    def keep(self, picture: Picture | Sign) -> None:
        """Keep the picture's colour by itself, so that it can be had without decoding its whole file again."""
        if isinstance(picture, Picture) and picture not in self._kept and (colour := self.of(picture)):
            self._kept[picture] = Packed.of(colour)

    def forget_pixels(self) -> None:
        for image in self._images.values():
            image.forget_pixels()

    def of(self, picture: Picture | Sign, layer: int = COLOUR) -> Surface | None:
        if isinstance(picture, Sign):
            return _written(picture) if layer == COLOUR else None
        if layer == COLOUR and picture in self._kept:
            return self._kept[picture].unpacked()
        source = self._images[picture.path]
        if layer != COLOUR and not source.effects:
            return None
        image = source.colour if layer == COLOUR else source.effects[layer - 1].unpacked()
        if picture.crop:
            if not (part := image.get_rect().clip(picture.crop)):
                return None
            image = image.subsurface(part)
        if picture.transparent and layer == COLOUR:
            keyed = pygame.mask.from_threshold(image, picture.transparent, (1, 1, 1, 255))
            image = keyed.to_surface(image.copy(), setcolor=(0, 0, 0, 0), unsetcolor=None)
        if picture.transpose:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        if picture.flip_x or picture.flip_y:
            image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
        if picture.tint != WHITE:
            image = image.copy()
            image.fill(picture.tint, special_flags=pygame.BLEND_RGBA_MULT)
        return image


def _written(sign: Sign) -> Surface:
    lettering = sign.lettering
    scale = min(SIGN_TYPE / max(lettering.size, 0.01), LARGEST_SIGN / max(*sign.size, 0.01))
    box = Surface([max(round(side * scale), 1) for side in sign.size], pygame.SRCALPHA)
    box.fill((*lettering.colour[:3], 0))
    pixels, y = min(max(round(lettering.size * scale), 4), SIGN_TYPE), 0
    share, words = {"center": 0.5, "right": 1}.get(lettering.align, 0), lettering.words[:LONGEST_SIGN]
    for line in wrapped(words, "body", pixels, box.width) if lettering.wrap else map(printable, words.splitlines()):
        if y < box.height and typeface.measure(line, "body", pixels):
            row = typeface.render(line, "body", pixels, lettering.colour)
            box.blit(row, ((box.width - row.width) * share, y))
            y += row.height
        else:
            y += typeface.line_height("body", pixels)
    return box
