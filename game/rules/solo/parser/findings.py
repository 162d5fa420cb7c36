"""What is wrong with a book, by line."""

import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from game.rules.solo.terms import slug
from game.translation import tr

MOST_FINDINGS = 100
MOST_NAMED = 6
"""Lines or sections that one finding names before it counts the rest."""
T = TypeVar("T")
Lines = dict[str, list[int]]
"""Each finding, and the lines that it is about."""


class Fault(Exception):
    """One line is wrong, and this is why."""


class Findings:
    """Errors and warnings. One that is repeated is listed once, with all of its lines."""

    def __init__(self) -> None:
        self.errors: Lines = {}
        self.warnings: Lines = {}
        self.faults = 0

    def error(self, line: int, words: str) -> None:
        self.faults += 1
        self.errors.setdefault(words, []).append(line)

    def warn(self, line: int, words: str) -> None:
        self.warnings.setdefault(words, []).append(line)

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.error(line, str(fault))

    @property
    def full(self) -> bool:
        """Whether there are so many errors that the rest of the file is not worth reading."""
        return len(self.errors) > MOST_FINDINGS or self.faults > 3 * MOST_FINDINGS


def some(names: Sequence[object]) -> str:
    first, more = ", ".join(map(str, names[:MOST_NAMED])), len(names) - MOST_NAMED
    return tr("{first} and {more} more", first=first, more=more) if more > 0 else first


def listed(found: Lines) -> tuple[str, ...]:
    ordered = sorted(((sorted(set(lines)), words) for words, lines in found.items()), key=lambda each: each[0][0])
    told = [
        tr("lines {lines}: {words}", lines=some(lines), words=words)
        if lines[1:]
        else tr("line {line}: {words}", line=lines[0], words=words)
        for lines, words in ordered[:MOST_FINDINGS]
    ]
    return (*told, tr("there are more: mend these and check again")) if ordered[MOST_FINDINGS:] else tuple(told)


def quoted(words: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in words[:40])
    return f'"{shown}…"' if words[40:] else f'"{shown}"'


def unknown(kind: str, name: str, known: Iterable[str], advice: str = "") -> Fault:
    close = difflib.get_close_matches(slug(name[:40]), list(known), 1)
    hint = tr(' (did you mean "{close}"?)', close=close[0]) if close else advice and f"; {advice}"
    return Fault(tr("there is no {kind} {name}{hint}", kind=kind, name=quoted(name), hint=hint))


def named(kind: str, name: str, known: Mapping[str, T], advice: str = "") -> T:
    if slug(name) not in known:
        raise unknown(kind, name, known, advice or (f"use {', '.join(known)}" if len(known) < 30 else ""))
    return known[slug(name)]
