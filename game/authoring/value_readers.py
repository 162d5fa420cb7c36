"""Readers for the values that authors type in maps and unit files."""

import difflib
import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from game.engine.terms import Term
from game.rules.skirmish.constants import INCH
from game.tiled.model import canonical
from game.translation import tr

T = TypeVar("T", bound=Term)
Reader = Callable[[str], Any]
"""Turns a value's text into the value, or raises ValueError with what it must be."""


def nearest(word: str, known: Iterable[str], cutoff: float = 0.5) -> str:
    """A hint at what a misspelt word may have meant."""
    close = difflib.get_close_matches(word[:80], [name[:80] for name in known], 1, cutoff)
    return tr(' (did you mean "{close}"?)', close=close[0]) if close else ""


def _number(text: str) -> float:
    try:
        return float(text.strip().rstrip('"'))
    except ValueError:
        return math.nan


def whole(low: int, high: int) -> Reader:
    def read(text: str) -> int:
        if not (low <= _number(text) <= high and _number(text).is_integer()):
            raise ValueError(tr("a whole number from {low} to {high}", low=low, high=high))
        return int(_number(text))

    return read


def inches(text: str) -> int:
    if not 0 < _number(text) <= 1000:
        raise ValueError(tr("a number of inches above 0, such as 4 or 2.5"))
    return max(round(_number(text) * INCH), 1)


def inches_between(low: int, high: int) -> Reader:
    def read(text: str) -> int:
        if not low <= _number(text) <= high:
            raise ValueError(tr("a number of inches from {low} to {high}", low=low, high=high))
        return round(_number(text) * INCH)

    return read


def flag(text: str) -> bool:
    answers = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
    if canonical(text) not in answers:
        raise ValueError(tr("true or false"))
    return answers[canonical(text)]


def one_of(terms: Iterable[T]) -> Callable[[str], T]:
    by_name = {term.name.lower(): term for term in terms}

    def read(text: str) -> T:
        if canonical(text) not in by_name:
            raise ValueError(tr("one of ") + ", ".join(term.slug for term in by_name.values()))
        return by_name[canonical(text)]

    return read
