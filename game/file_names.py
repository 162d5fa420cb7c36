"""Names for the files and folders that the game makes."""

import itertools
import re
from collections.abc import Iterator

DEVICES = r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?"
"""Names that Windows keeps for itself."""


def stem_of(title: str, word: str) -> str:
    """A title as a name that every system allows. `word` stands in for an empty one, and follows a device's."""
    stem = re.sub(r"\W+", "-", title.lower()).strip("-")[:60] or word
    return f"{stem}-{word}" if re.fullmatch(DEVICES, stem) else stem


def numbered(stem: str) -> Iterator[str]:
    """The stem, and then `stem-2`, `stem-3` and so on."""
    return itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
