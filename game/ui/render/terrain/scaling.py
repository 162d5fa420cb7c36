"""Ways to scale a picture, from the quick to the crisp."""

from typing import NamedTuple

import PIL.Image
import pygame
from pygame import Rect, Surface
from pygame import Vector2 as V

from game.engine.stepped_task import Steps

CRISPNESS = 0.35
STRIP = 20_000
"""Pixels resampled in one step."""


class Cutout(NamedTuple):
    picture: Surface
    offset: V
    """From the point that it stands on to the picture's corner, in pixels."""

    def scaled(self, ratio: float) -> "Cutout":
        size = [max(round(side * ratio), 1) for side in self.picture.size]
        return Cutout(pygame.transform.smoothscale(self.picture, size), self.offset * ratio)


def stretch_onto(target: Surface, picture: Surface, box: Rect) -> None:
    """Scale a picture into a box, straight onto the target where it can be, which saves a copy."""
    seen, source = box.clip(target.get_clip()), picture
    if seen != box:
        part = Rect([round(length * picture.width / box.w) for length in seen.move(-box.x, -box.y)])
        source = picture.subsurface(part) if (part := part.clip(picture.get_rect())) else picture
    if (target.get_bitsize(), target.get_masks()) == (picture.get_bitsize(), picture.get_masks()):
        pygame.transform.scale(source, seen.size, target.subsurface(seen))
    else:
        target.blit(pygame.transform.scale(source, seen.size), seen)


def resampled(block: Surface, part: Rect, side: int) -> Steps[Surface]:
    """Scale part of a picture with Lanczos, where pygame's own scaling would blur.

    What is enlarged much is sharpened first.
    """
    around = part.inflate(12, 12).clip(block.get_rect())
    source = block.subsurface(around)
    image = PIL.Image.frombytes("RGB", around.size, pygame.image.tobytes(source, "RGB"))
    if side > part.w * 1.15:
        blurred = PIL.Image.frombytes(
            "RGB", around.size, pygame.image.tobytes(pygame.transform.box_blur(source, 1), "RGB")
        )
        image = PIL.Image.blend(image, blurred, -CRISPNESS)
    inner, picture, rows = part.move(-around.x, -around.y), Surface((side, side)), max(STRIP // side, 48)
    for top in range(0, side, rows):
        yield
        bottom = min(top + rows, side)
        band = inner.left, inner.top + top * inner.h / side, inner.right, inner.top + bottom * inner.h / side
        strip = image.resize((side, bottom - top), PIL.Image.Resampling.LANCZOS, band)
        picture.blit(pygame.image.frombytes(strip.tobytes(), strip.size, "RGB"), (0, top))
    return picture
