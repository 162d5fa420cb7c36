"""The rulebook. Its one source is the pages under docs/rules/, which ship with the game.

A page is `# Book`, then `## Chapter`s of `### Entry (rule numbers)`. A paragraph that opens with **Ours:** is a
ruling of this adaptation. An entry's first paragraph is its tooltip.
"""

import re
from dataclasses import dataclass
from functools import cache

from game.paths import data_root

FIRST_BOOK = "skirmish"
_OURS = "**Ours:**"


@dataclass(frozen=True)
class Passage:
    """A paragraph or a list, or, if it has `rows`, a table whose first row is its header."""

    text: str
    ours: bool = False
    rows: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Entry:
    book: str
    chapter: str
    title: str
    rules: str
    passages: tuple[Passage, ...]

    def mentions(self, query: str) -> bool:
        whole = " ".join((self.title, self.rules, *(passage.text for passage in self.passages))).casefold()
        return all(word in whole for word in query.casefold().split())


def _passage(block: str) -> Passage:
    plain = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", re.sub(r"\*\*|`", "", block.removeprefix(_OURS))).strip()
    if plain.startswith("|"):
        lines = (line for line in plain.splitlines() if re.search(r"\w", line))
        return Passage(plain, rows=tuple(tuple(cell.strip() for cell in line.split("|")[1:-1]) for line in lines))
    items = re.split(r"^(?=- |\d+\. )", plain, flags=re.MULTILINE)
    text = "\n".join(re.sub(r"^- ", "• ", " ".join(item.split())) for item in items if item)
    return Passage(text, block.startswith(_OURS))


def parse(page: str) -> list[Entry]:
    found, book, chapter = [], "", ""
    for marks, heading, body in re.findall(r"^(#+) (.*)\n((?:(?!#).*\n?)*)", page, re.MULTILINE):
        book, chapter = heading if marks == "#" else book, heading if marks == "##" else chapter
        if marks == "###":
            title, _, rules = heading.removesuffix(")").partition(" (")
            blocks = re.split(r"\n\s*\n", body.strip())
            found.append(Entry(book, chapter, title, rules, tuple(map(_passage, blocks))))
    return found


@cache
def entries() -> tuple[Entry, ...]:
    pages = sorted((data_root() / "docs" / "rules").glob("*.md"), key=lambda page: (page.stem != FIRST_BOOK, page))
    return tuple(entry for page in pages for entry in parse(page.read_text(encoding="utf-8")))


@cache
def summary(title: str) -> str:
    """The first paragraph of the first entry of that title."""
    return next(entry for entry in entries() if entry.title == title).passages[0].text


def has_entry(title: str) -> bool:
    return any(entry.title == title for entry in entries())
