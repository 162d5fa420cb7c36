"""The baked pictures of the miniatures and tokens, put on their bases and scaled."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import PIL.Image
import pygame
from cachetools import LRUCache, cached
from pygame import Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.stepped_task import Steps
from game.ui.render.sprites import load
from game.ui.render.terrain.baking.pictures import Prop
from game.ui.render.terrain.compression import Packed
from game.ui.render.terrain.scaling import Cutout
from game.ui.render.theme import INK, fade

BAKED_PPI = 256
SHADOW_PPI = 64
FACINGS = 8
ANCHOR = V(1.25, 2.25)
"""Inches from the corner of a baked picture to the centre of the base."""
PICTURE = "picture:"
"""Begins the name of a figure that is an author's picture, and not a baked miniature."""
PICTURE_INCHES = (1.4, 1.7)
"""The width and height that such a picture is fitted into."""
KEPT_BYTES = 24_000_000
BRIEFING_BYTES = 3_000_000


def _trimmed(whole: Surface, anchor: V) -> Cutout:
    # Several times faster than `get_bounding_rect`.
    alpha = pygame.surfarray.pixels_alpha(whole)
    xs, ys = (np.flatnonzero(alpha.max(axis) >= 3).tolist() or [0] for axis in (1, 0))
    del alpha
    used = pygame.Rect(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1).inflate(4, 4).clip(whole.get_rect())
    return Cutout(whole.subsurface(used).copy(), V(used.topleft) - anchor)


def _facings(name: str) -> int:
    return FACINGS if name.startswith("figures/") else 1


@scene_cache(2)
def _shadows(name: str) -> Surface:
    return load(f"{name}/shadows")


def _stood_up(path: str) -> tuple[Cutout, Cutout]:
    """An author's picture with its feet on the middle of the base. It casts no shadow."""
    with PIL.Image.open(path) as image:
        whole = _trimmed(
            pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA").convert_alpha(), V()
        )
    scale = BAKED_PPI * min(most / size for most, size in zip(PICTURE_INCHES, whole.picture.size, strict=True))
    picture = pygame.transform.smoothscale(whole.picture, [max(size * scale, 1) for size in whole.picture.size])
    feet = V(picture.width / 2, picture.height - BAKED_PPI / 8)
    return Cutout(picture, -feet), Cutout(Surface((2, 2), pygame.SRCALPHA), V())


def _baked(name: str, facing: int) -> tuple[Cutout, Cutout]:
    """A figure, base or token, and its shadow."""
    if name.startswith(PICTURE):
        return _stood_up(name.removeprefix(PICTURE))
    shadows = _shadows(name)
    width = shadows.width // _facings(name)
    shadow = shadows.subsurface(facing * width, 0, width, shadows.height)
    return _trimmed(load(f"{name}/{facing}.webp"), ANCHOR * BAKED_PPI), _trimmed(shadow, ANCHOR * SHADOW_PPI)


def _stacked(under: Cutout, over: Cutout) -> Cutout:
    below, above = (each.picture.get_rect(topleft=round(each.offset)) for each in (under, over))
    both = below.union(above)
    picture = Surface(both.size, pygame.SRCALPHA)
    picture.fblits([(each.picture, round(each.offset) - both.topleft) for each in (under, over)])
    return Cutout(picture, V(both.topleft))


def _coarsest_for(ppi: int) -> int:
    return BAKED_PPI // 2 if ppi <= BAKED_PPI // 2 else BAKED_PPI


class _Stored(NamedTuple):
    picture: Packed
    offset: V

    def scaled(self, ratio: float) -> Cutout:
        return Cutout(self.picture.unpacked(), self.offset).scaled(ratio)


def _bytes(pair: tuple[_Stored, _Stored]) -> int:
    return sum(len(each.picture.pixels) for each in pair)


_stored: LRUCache[object, tuple[_Stored, _Stored]] = LRUCache(KEPT_BYTES, _bytes)


@cached(_stored)
def _decoded(name: str, facing: int, ppi: int) -> tuple[_Stored, _Stored]:
    """A figure or a base, at half size where that will do.

    Decoding takes most of a frame, and a table has the figures of its briefing, so they outlast a screen.
    """
    body, shadow = _baked(name, facing)
    body = body.scaled(ppi / BAKED_PPI)
    return _Stored(Packed.of(body.picture), body.offset), _Stored(Packed.of(shadow.picture), shadow.offset)


def forget_old() -> None:
    """Free all but the figures that were decoded last, which are a briefing's, so that missions do not add up."""
    while _stored.currsize > BRIEFING_BYTES:
        _stored.popitem()


@scene_cache(96)
def _scaled(name: str, facing: int, ppi: float) -> tuple[Cutout, Cutout]:
    body, shadow = _decoded(name, facing, source := _coarsest_for(round(ppi)))
    return body.scaled(ppi / source), shadow.scaled(ppi / SHADOW_PPI)


@scene_cache(64)
def cutouts(figure: str, base: str | None, facing: int, ppi: int, enlarged: float = 1) -> tuple[Cutout, Cutout]:
    """The miniature on its base, and their shadow. Only the figure is `enlarged`."""
    body, shadow = _scaled(figure, facing % _facings(figure), ppi * enlarged)
    if base is None:
        return body, shadow
    under, shade = _scaled(base, 0, ppi)
    return _stacked(under, body), _stacked(shade, shadow)


@scene_cache(64)
def outlined(picture: Surface, colour: str, width: int) -> Surface:
    """The picture with a line of that colour round it, and a dark one round that. Each is `width` thick."""
    solid = pygame.mask.from_surface(picture, 110)
    found = Surface(V(picture.size) + V(4 * width), pygame.SRCALPHA)
    for ink, reach in ((fade(INK, 0.5), 2 * width), (colour, width)):
        shape = solid.to_surface(setcolor=ink, unsetcolor=fade(ink, 0))
        found.fblits([(shape, round(V(2 * width) + V(reach, 0).rotate(turn))) for turn in range(0, 360, 45)])
    found.blit(picture, V(2 * width))
    return found


def decode(figure: str, base: str | None, facing: int, ppi: int) -> None:
    """Decode what `cutouts` will need."""
    for name in filter(None, (figure, base)):
        _decoded(name, facing % _facings(name), _coarsest_for(ppi))


def unpack(miniatures: Iterable[tuple[str, str | None]], ppi: int) -> Steps[None]:
    """Decodes every facing, one at each step, so that none is late when it turns."""
    for figure, base in miniatures:
        for facing in range(_facings(figure)):
            decode(figure, base, facing, ppi)
            yield


@scene_cache(32)
def worn(prop: Prop, ratio: float) -> tuple[Cutout, Cutout]:
    shadow = prop.shadow or Surface((2, 2), pygame.SRCALPHA)
    return _trimmed(prop.colour, -prop.corner).scaled(ratio), _trimmed(shadow, -prop.corner).scaled(ratio)
