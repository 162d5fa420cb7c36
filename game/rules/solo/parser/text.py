"""The words of a book, however an editor saved them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from game.rules.solo.terms import slug
from game.text_files import TextFileError, decode_text
from game.translation import tr

SIZE_LIMIT = 500_000
LONGEST_LINE = 4000
MOST_SECTIONS = 2000
MOST_FINDINGS = 100
LARGEST = 999_999
T = TypeVar("T")

_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u201a", "'"),
        **dict.fromkeys("\u201c\u201d\u201e", '"'),
        **dict.fromkeys("\u2010\u2011\u2212", "-"),
        **dict.fromkeys("\ufeff\u200b\u00ad\x1a", ""),
        "\u2265": ">=",
    }
)
_WORD = re.compile(r'(?:[^\s"]|"[^"]*")+')


class Fault(Exception):
    """One line is wrong, and this is why."""


class Findings:
    def __init__(self) -> None:
        self.errors: list[tuple[int, str]] = []
        self.warnings: list[tuple[int, str]] = []

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.errors.append((line, str(fault)))

    @property
    def full(self) -> bool:
        return len(self.errors) > MOST_FINDINGS

    def listed(self, errors: bool) -> tuple[str, ...]:
        found = sorted(self.errors if errors else self.warnings, key=lambda each: each[0])
        told = [f"line {line}: {words}" for line, words in found[:MOST_FINDINGS]]
        return (*told, tr("there are more: mend these and check again")) if found[MOST_FINDINGS:] else tuple(told)


def lines_of(data: bytes) -> list[str]:
    if len(data) > SIZE_LIMIT:
        raise Fault(
            tr("a book may be at most {size_limit:,} bytes; split this one into two", size_limit=SIZE_LIMIT)
        )
    try:
        text = unicodedata.normalize("NFC", decode_text(data))
    except TextFileError as error:
        raise Fault(str(error)) from error
    if "\0" in text or text.startswith("{\\rtf"):
        raise Fault(tr("this is not plain text; save it as a UTF-8 text file"))
    return [" ".join(line.split()) for line in re.split(r"\r*\n|\r", text.translate(_TYPOGRAPHY))]


def quoted(words: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in words[:40])
    return f'"{shown}…"' if words[40:] else f'"{shown}"'


def unknown(kind: str, name: str, known: Iterable[str], advice: str = "") -> Fault:
    close = difflib.get_close_matches(slug(name[:40]), list(known), 1)
    hint = tr(' (did you mean "{close}"?)', close=close[0]) if close else advice and f"; {advice}"
    return Fault(tr("there is no {kind} {name}{hint}", kind=kind, name=quoted(name), hint=hint))


def named(kind: str, name: str, known: Mapping[str, T], advice: str = "") -> T:
    if slug(name) not in known:
        raise unknown(kind, name, known, advice or (f"use {', '.join(known)}" if len(known) < 25 else ""))
    return known[slug(name)]


def number(what: str, text: str, low: int = 0, high: int = LARGEST) -> int:
    digits = text.replace("\u2013", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", digits) or not low <= int(digits) <= high:
        raise Fault(
            tr(
                "{what} must be a whole number from {low} to {high}, not {text}",
                what=what,
                low=low,
                high=high,
                text=quoted(text),
            )
        )
    return int(digits)


class Arguments:
    """What follows an `@` word: bare words, and `key=value` pairs. Whatever is not taken is a fault."""

    def __init__(self, verb: str, text: str) -> None:
        if text.count('"') % 2:
            raise Fault(tr("a quotation mark is not closed"))
        self.verb, self.words, self._pairs, self._asked = verb, list[str](), dict[str, str](), list[str]()
        parts = text.split('"')
        parts[::2] = [re.sub(r" ?([=,]) ?", r"\1", part) for part in parts[::2]]
        for word in _WORD.findall('"'.join(parts)):
            key, equals, value = word.partition("=")
            if not equals or '"' in key:
                self.words.append(word.replace('"', ""))
            elif slug(key) in self._pairs:
                raise Fault(tr("{key} is given twice", key=quoted(key)))
            else:
                self._pairs[slug(key)] = value.replace('"', "")

    def word(self, what: str) -> str:
        if not self.words or not self.words[0].strip():
            raise Fault(tr("@{verb} needs {what}", verb=self.verb, what=what))
        return self.words.pop(0).strip()

    def rest(self, what: str = "") -> str:
        """The remaining words as one, which may be none unless `what` says what is needed."""
        text, self.words = " ".join(self.words).strip(), []
        if what and not text:
            raise Fault(tr("@{verb} needs {what}", verb=self.verb, what=what))
        return text

    def switch(self, name: str) -> bool:
        before, self.words = len(self.words), [word for word in self.words if slug(word) != name]
        return len(self.words) < before

    def opens_with(self, name: str) -> bool:
        """Take the word if it comes first: as `switch`, for a word that means something else further on."""
        found = bool(self.words) and slug(self.words[0]) == name
        del self.words[:found]
        return found

    def text(self, key: str, *spellings: str) -> str | None:
        self._asked.append(key)
        return next((self._pairs.pop(each) for each in (key, *spellings) if each in self._pairs), None)

    def names(self, key: str, *spellings: str) -> list[str]:
        return [name for name in (self.text(key, *spellings) or "").split(",") if name]

    def maybe(self, key: str, low: int = 0, high: int = LARGEST, *spellings: str) -> int | None:
        text = self.text(key, *spellings)
        return None if text is None else number(f"{key}=", text, low, high)

    def needed(self, key: str, low: int = 0, high: int = LARGEST, *spellings: str) -> int:
        value = self.maybe(key, low, high, *spellings)
        if value is None:
            misspelt = difflib.get_close_matches(key, self._pairs, 1)
            raise Fault(
                tr("@{verb} needs {key}=", verb=self.verb, key=key)
                + (tr(", and has {misspelt}", misspelt=quoted(misspelt[0])) if misspelt else "")
            )
        return value

    def pairs(self) -> dict[str, str]:
        taken, self._pairs = self._pairs, {}
        return taken

    def done(self) -> None:
        for key in self._pairs:
            raise unknown(
                f"@{self.verb} setting",
                key,
                self._asked,
                tr("it takes {items}", items=", ".join(self._asked) or "none"),
            )
        for word in self.words:
            raise Fault(tr("@{verb} has no use for {word}", verb=self.verb, word=quoted(word)))
