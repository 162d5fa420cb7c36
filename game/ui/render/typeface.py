"""A face at one size, which measures and draws a line in whichever fonts have its letters."""

import pygame
from pygame import Surface
from pygame.typing import ColorLike

from game import fonts
from game.engine.caches import scene_cache
from game.fonts import Face


@scene_cache(256)
def _font(name: str, pixels: int) -> pygame.Font:
    return pygame.Font(fonts.font_file(name), pixels)


def _runs(words: str, face: Face, pixels: int) -> list[tuple[str, pygame.Font]]:
    return [(part, _font(name, pixels)) for part, name in fonts.runs(words, face)]


def measure(words: str, face: Face, pixels: int) -> int:
    return sum(font.size(part)[0] for part, font in _runs(words, face, pixels))


def line_height(face: Face, pixels: int) -> int:
    return _font(fonts.FACES[face][0], pixels).get_linesize()


def _render(words: str, font: pygame.Font, colour: ColorLike, is_italic: bool) -> Surface:
    font.italic = is_italic
    try:
        return font.render(words, True, colour)
    finally:
        font.italic = False


def render(words: str, face: Face, pixels: int, colour: ColorLike, *, is_italic: bool = False) -> Surface:
    """The line, as high as the face's own font and on its baseline. It must have some width."""
    own = _font(fonts.FACES[face][0], pixels)
    parts = [(part, font) for part, font in _runs(words, face, pixels) if font.size(part)[0]]
    pictures = [(_render(part, font, colour, is_italic), font) for part, font in parts]
    if len(pictures) == 1 and pictures[0][1] is own:
        return pictures[0][0]
    line, x = Surface((sum(picture.width for picture, _ in pictures), own.size("A")[1]), pygame.SRCALPHA), 0
    for picture, font in pictures:
        line.blit(picture, (x, own.get_ascent() - font.get_ascent()), special_flags=pygame.BLEND_RGBA_MAX)
        x += picture.width
    return line
