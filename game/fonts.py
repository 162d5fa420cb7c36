"""The game's fonts, and which of them draws each letter."""

import re
import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal

from game.paths import data_root
from game.translation import is_translated

Face = Literal["head", "body", "bold"]
CHINESE = "NotoSansSC-Medium"
JAPANESE = "NotoSansJP-Medium"
FACES: dict[Face, tuple[str, ...]] = {
    "head": ("ChakraPetch-Bold", "Tektur-Bold", "FiraSansCondensed-SemiBold"),
    "body": ("BarlowSemiCondensed-Medium", "FiraSansCondensed-Medium"),
    "bold": ("BarlowSemiCondensed-SemiBold", "FiraSansCondensed-SemiBold"),
}
"""Each face's own font, and then those that stand in for Greek and Cyrillic."""
ALL = (*dict.fromkeys(name for names in FACES.values() for name in names), CHINESE, JAPANESE)
_KANA = re.compile("[\u3041-\u30fa]")
_GREEK_CAPITAL = "[\u0391-\u03a9]"
_ACCENT_AMONG_CAPITALS = re.compile(
    f"(?<={_GREEK_CAPITAL}{{2}})\u0301|(?<={_GREEK_CAPITAL})\u0301(?={_GREEK_CAPITAL})"
)
_HAN = "[\u4e00-\u9fff\uff09]"
_SHARED_MARKS = "“”…—"
"""Every font has these, but among Chinese or Japanese they take a whole square."""
_WIDE_STOPS = {",": "\uff0c", ":": "\uff1a", ";": "\uff1b", ".": "。"}
_LATIN_STOP = re.compile(f"(?<={_HAN})[,:;.](?= |$)|[,:;](?= {_HAN})")


def font_file(name: str) -> Path:
    return data_root() / "fonts" / f"{name}.ttf"


def letters_file(name: str) -> Path:
    return data_root() / "fonts" / "letters" / f"{name}.txt"


@cache
def letters_of(name: str) -> str:
    """The letters that a font has. They are listed beside it, since reading a large font for them is slow."""
    return letters_file(name).read_text(encoding="utf-8")


def _with_chinese_stops(words: str) -> str:
    """Widen the commas, colons and stops with which the screens join translated parts, and close up after them."""
    wide = _LATIN_STOP.sub(lambda stop: _WIDE_STOPS[stop[0][0]], words)
    return re.sub(f"(?<=[{''.join(_WIDE_STOPS.values())}]) ", "", wide)


def runs(words: str, face: Face) -> list[tuple[str, str]]:
    """The words, cut wherever the font changes, each part with its font. A letter that none has gets the first."""
    if words.isascii():
        return [(words, FACES[face][0])]
    # The two share most characters and write some differently. Only Japanese has kana.
    eastern = (JAPANESE, CHINESE) if _KANA.search(words) else (CHINESE, JAPANESE)
    names, has_han = (*FACES[face], *eastern), bool(re.search(_HAN, words))
    if has_han and eastern[0] == CHINESE and is_translated():
        words = _with_chinese_stops(words)

    def font_for(letter: str) -> str:
        if has_han and letter in _SHARED_MARKS:
            return eastern[0]
        return next((name for name in names if letter in letters_of(name)), names[0])

    # Greek in capitals has no accents, and `str.upper` keeps them.
    plain = _ACCENT_AMONG_CAPITALS.sub("", unicodedata.normalize("NFD", words))
    return [("".join(part), name) for name, part in groupby(unicodedata.normalize("NFC", plain), font_for)]


def missing_letters(words: str) -> list[str]:
    """The letters that some face cannot draw, in order of first use."""
    visible = (each for each in dict.fromkeys(unicodedata.normalize("NFC", words)) if not each.isascii())
    return [
        letter
        for letter in visible
        if unicodedata.category(letter)[0] not in "CZ"
        and any(letter not in letters_of(runs(letter, face)[0][1]) for face in FACES)
    ]


def is_wide(words: str) -> bool:
    """Whether the words hold Chinese or Japanese, whose lines break between letters and not at spaces."""
    return not words.isascii() and any(unicodedata.east_asian_width(letter) in "WF" for letter in words)
