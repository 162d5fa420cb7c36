"""Pictures whose rows are an odd length.

SDL copies rows of a multiple of 16 bytes past the processor's cache, which for short ones takes twice as long.
"""

from pygame import Surface


def blank(size: tuple[int, int], like: Surface) -> Surface:
    return Surface((size[0] | 1, size[1]), 0, like).subsurface((0, 0), size)


def quick_copy(picture: Surface) -> Surface:
    copy = blank(picture.size, picture)
    copy.blit(picture)
    return copy


def is_quick_to_copy(picture: Surface) -> bool:
    return picture.get_pitch() % 16 != 0
