"""The lines of a book, however an editor saved them."""

import re
import unicodedata
from typing import NamedTuple

from markdown_it import MarkdownIt

from game.rules.solo.book import BOLD, ITALIC
from game.rules.solo.parser.findings import Fault
from game.text_files import TextFileError, decode_text
from game.translation import tr

SIZE_LIMIT = 500_000
LONGEST_LINE = 4000

_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u201a", "'"),
        **dict.fromkeys("\u201c\u201d", '"'),
        **dict.fromkeys("\u2010\u2011\u2212", "-"),
        **dict.fromkeys(f"\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a{ITALIC}{BOLD}", ""),
        "\u2265": ">=",
    }
)
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_HIDDEN = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
_COMMENT = re.compile(r"(?<![^ ])//|(?<![:/\\])//(?![^ ])")
_EMPHASIS = MarkdownIt("zero").enable(["emphasis", "escape"])
_MARKS = {"em": ITALIC, "strong": BOLD}


class SourceLine(NamedTuple):
    number: int
    indent: int
    text: str
    """With single spaces, and without its comment."""


def lines_of(data: bytes) -> list[SourceLine]:
    """The book's lines, less those that hold only a comment."""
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
    text = _HIDDEN.sub(_blanked, _LINE_END.sub("\n", text.translate(_TYPOGRAPHY)))
    lines = []
    for number, line in enumerate(text.expandtabs(4).split("\n"), 1):
        words = " ".join(line.split())
        if (kept := _uncommented(words)) or not words:
            lines.append(SourceLine(number, len(line) - len(line.lstrip()), kept))
    return lines


def _blanked(comment: re.Match[str]) -> str:
    """What stands in for a Markdown comment, so that lines keep their numbers."""
    return "\n" * comment[0].count("\n") if comment[1] else comment[0]


def _uncommented(line: str) -> str:
    for found in _COMMENT.finditer(line[: LONGEST_LINE + 1]):
        before = line[: found.start()]
        is_in_a_setting = (
            line.startswith("@") and not line.lower().startswith("@if") and len(re.findall('["\u201e]', before)) % 2
        )
        if not is_in_a_setting:
            return before.rstrip()
    return line


def emphasised(words: str) -> str:
    """The words, with Markdown's italics, bold and escapes turned into the marks that a `Book` holds."""
    if not re.search(r"[*_\\]", words):
        return words
    tokens = _EMPHASIS.parseInline(words)[0].children or ()
    return "".join(_MARKS.get(token.tag, token.content) for token in tokens)
