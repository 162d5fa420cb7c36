"""Pictures that are seldom wanted, kept in a fraction of the memory."""

from typing import NamedTuple

import pygame
import zstandard
from pygame import Surface

QUICKLY = -3


class Packed(NamedTuple):
    """A compressed surface. It unpacks many times faster than a file decodes."""

    pixels: bytes
    size: tuple[int, int]

    @classmethod
    def of(cls, picture: Surface) -> "Packed":
        pixels = zstandard.compress(picture.convert_alpha().get_buffer().raw, QUICKLY)
        # The compressor's bytes keep all the room that it might have needed.
        return cls(bytes(memoryview(pixels)), picture.size)

    def unpacked(self) -> Surface:
        return pygame.image.frombuffer(zstandard.decompress(self.pixels), self.size, "BGRA")
