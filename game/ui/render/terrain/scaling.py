"""Quick ways to scale a picture."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame import Vector2 as V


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
