"""The names and numbers by which a book's sections are known."""

import re
import zlib
from typing import NamedTuple

from game.rules.solo.parser.arguments import LARGEST, number, straightened
from game.rules.solo.parser.findings import Fault, quoted, unknown
from game.rules.solo.terms import slug
from game.translation import tr

MOST_HINTS = 20
"""Looking for the nearest name takes a twentieth of a second in the longest book."""
_NUMBERED = re.compile(r"(?:section |§ ?)?([0-9]+)[.:)]*(?:$| (?:[:\u2013\u2014-] )?)(.*)", re.IGNORECASE)


class Heading(NamedTuple):
    number: int
    title: str
    name: str = ""
    """Only a section that has no number of its own has one."""


def _name(words: str) -> str:
    return slug(straightened(words).strip(' "*_.#'))


def heading_of(line: str) -> Heading:
    """Read `# 12 Title`, `# Title` or `# name: Title`.

    A name gives the same number wherever it stands, so that endings found and bookmarks outlast an edit.
    """
    words = re.sub(r" #+$", "", line.lstrip("# "))
    words = re.sub(r"^(\*+|_+)(.+)\1$", r"\2", words)
    if found := _NUMBERED.fullmatch(words):
        return Heading(number(tr("the number after #"), found[1], 1), found[2])
    first, colon, title = words.partition(":")
    if not (name := _name(first)):
        raise Fault(tr("# opens a section, and needs its number or name; put \\ before prose"))
    return Heading(LARGEST + 1 + zlib.crc32(name.encode()), title.strip() if colon else words, name)


class Headings:
    """Finds the section that a choice or a way on means."""

    def __init__(self) -> None:
        self._named: dict[str, int] = {}
        self._titled: dict[str, set[int]] = {}
        self._misses = 0

    def add(self, heading: Heading) -> None:
        if heading.name:
            self._named[heading.name] = heading.number
        for words in (heading.title, f"{heading.name or heading.number} {heading.title}") if heading.title else ():
            self._titled.setdefault(_name(words), set()).add(heading.number)

    def knows(self, words: str) -> bool:
        return self._is_number(words) or _name(words) in self._named or _name(words) in self._titled

    def _is_number(self, words: str) -> bool:
        return (found := _NUMBERED.fullmatch(words.lstrip("# "))) is not None and not found[2]

    def find(self, words: str) -> int:
        if self._is_number(words):
            return heading_of(words).number
        if (name := _name(words)) in self._named:
            return self._named[name]
        if name not in self._titled:
            self._misses += 1
            raise unknown(tr("section"), words, self._named | self._titled if self._misses <= MOST_HINTS else ())
        if len(self._titled[name]) > 1:
            raise Fault(tr("several sections have the title {title}; use a number or a name", title=quoted(words)))
        return next(iter(self._titled[name]))
