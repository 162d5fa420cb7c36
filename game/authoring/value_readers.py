"""Readers for the values that authors type in maps, units and campaigns."""

import difflib
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from game.engine.terms import Term
from game.rules.skirmish.constants import INCH
from game.tiled.model import canonical, typed_number
from game.translation import tr

T = TypeVar("T", bound=Term)
Reader = Callable[[str], Any]
"""Turns a value's text into the value, or raises ValueError with what it must be."""
LIKENESS = 0.75


def nearest(word: str, known: Iterable[str]) -> str:
    """A hint at what a misspelt word was meant to be, if one is within a slip or two of it."""
    names = {name[:80].lower(): name[:80] for name in known}
    close = difflib.get_close_matches(word[:80].lower(), names, 1, LIKENESS)
    return tr(' (did you mean "{close}"?)', close=names[close[0]]) if close else ""


def listed(text: str) -> list[str]:
    """The entries of a list, which commas, semicolons or line ends part. One between two commas is empty."""
    return [entry.strip() for entry in re.split(r"\s*[,;]\s*|\s*[\r\n]\s*", text.strip().rstrip(",; "))]


def _of_length(text: str, shortest: int, longest: int) -> str:
    if not shortest <= len(text) <= longest:
        raise ValueError(tr("{shortest} to {longest} characters", shortest=shortest, longest=longest))
    return text


def one_line(shortest: int, longest: int) -> Callable[[str], str]:
    return lambda text: _of_length(" ".join(text.split()), shortest, longest)


def paragraphs(shortest: int, longest: int) -> Callable[[str], str]:
    """A reader of text whose lines are joined, and in which an empty line starts a paragraph."""

    def read(text: str) -> str:
        parts = re.split(r"\n\s*\n", text.strip())
        return _of_length("\n".join(" ".join(part.split()) for part in parts), shortest, longest)

    return read


def whole(low: int, high: int) -> Reader:
    def read(text: str) -> int:
        if not (low <= typed_number(text) <= high and typed_number(text).is_integer()):
            raise ValueError(tr("a whole number from {low} to {high}", low=low, high=high))
        return int(typed_number(text))

    return read


def inches(text: str) -> int:
    if not 0 < typed_number(text) <= 1000:
        raise ValueError(tr("a number of inches above 0, such as 4 or 2.5"))
    return max(round(typed_number(text) * INCH), 1)


def inches_between(low: int, high: int) -> Reader:
    def read(text: str) -> int:
        if not low <= typed_number(text) <= high:
            raise ValueError(tr("a number of inches from {low} to {high}", low=low, high=high))
        return round(typed_number(text) * INCH)

    return read


def flag(text: str) -> bool:
    answers = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
    if canonical(text) not in answers:
        raise ValueError(tr("true or false"))
    return answers[canonical(text)]


def one_of(terms: Iterable[T]) -> Callable[[str], T]:
    by_name = {term.name.lower().replace("_", ""): term for term in terms}

    def read(text: str) -> T:
        if (word := canonical(text).replace("_", "")) not in by_name:
            raise ValueError(tr("one of ") + ", ".join(term.slug for term in by_name.values()))
        return by_name[word]

    return read
