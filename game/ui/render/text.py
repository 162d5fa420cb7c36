"""Text as cached pictures. Lengths here are pixels."""

import re
import string
import textwrap
import unicodedata
from collections.abc import Iterator

from pygame import Surface

from game.engine.caches import scene_cache
from game.engine.stepped_task import Steps
from game.fonts import is_wide
from game.ui.render import typeface
from game.ui.render.theme import Face

LONGEST_LINE = 400


def shape_letters(face: Face, size: int) -> Steps[None]:
    """Warm a font's letters up. A letter's first use at a size takes ten times as long as its later ones."""
    for letters in textwrap.wrap(f'{string.ascii_letters}{string.digits}%+·.,:"', 12):
        typeface.render(letters, face, size, "white")
        yield


def printable(words: str) -> str:
    """The words, less what cannot be drawn.

    SDL refuses a NUL and text of no width, and either can come from a user's file.
    """
    return "".join(" " if c.isspace() else c for c in words if c.isspace() or unicodedata.category(c)[0] != "C")


@scene_cache(4096)
def width_of(words: str, face: Face, size: int) -> int:
    return typeface.measure(printable(words[:LONGEST_LINE]), face, size)


@scene_cache(1024)
def fitted(words: str, face: Face, size: int, smallest: int, width: int) -> tuple[str, int]:
    """The words and size that fit the width: smaller first, and only then cut short."""
    while size > smallest and width_of(words, face, size) > width:
        size -= 1
    if width_of(words, face, size) <= width:
        return words, size
    words = words[:LONGEST_LINE]
    while words and width_of(words + "…", face, size) > width:
        words = words[:-1]
    return words.rstrip() + "…", size


@scene_cache(256)
def rendered(words: str, face: Face, size: int, colour: str) -> Surface:
    visible = printable(words[:LONGEST_LINE]) if width_of(words, face, size) else " "
    return typeface.render(visible, face, size, colour)


def _unbreakable(paragraph: str) -> Iterator[str]:
    """The parts between which a line may break. One that follows a space begins with it."""
    for word in printable(paragraph).split():
        if is_wide(word):
            # It takes a tenth of a second to import, and most players never need it.
            from uniseg.linebreak import line_break_units

            # A Latin name such as H-SEC stays whole.
            units = re.sub(r"(?<=[A-Za-z]-)\n", "", "\n".join(line_break_units(word)))
            first, *rest = units.split("\n")
            yield from (f" {first}", *rest)
        else:
            yield f" {word}"


@scene_cache(512)
def wrapped(words: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """Break words into lines. A word longer than the line is broken where it must be."""

    def fits(line: str) -> bool:
        return typeface.measure(line[:LONGEST_LINE], face, size) <= width

    lines = []
    for paragraph in words.splitlines() or [""]:
        line = ""
        for part in _unbreakable(paragraph):
            if line and fits(line + part):
                line += part
                continue
            if line:
                lines.append(line)
            line = part.lstrip()
            while len(line) > 1 and not fits(line):
                cut = next(end for end in range(2, min(len(line), LONGEST_LINE) + 1) if not fits(line[:end])) - 1
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
