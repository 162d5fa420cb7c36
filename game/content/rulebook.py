"""The rulebook. Its one source is the pages under docs/rules/, which ship with the game.

A page is `# Book`, then `## Chapter`s of `### Entry (rule numbers)`. A paragraph that opens with **Ours:** is a
ruling of this adaptation. An entry's first paragraph is its tooltip.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.paths import data_root
from game.translation import tr

FIRST_BOOK = "skirmish"
_OURS = "Ours:"


@dataclass(frozen=True)
class Passage:
    """A paragraph or a list, or, if it has `rows`, a table whose first row is its header."""

    text: str
    ours: bool = False
    rows: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Entry:
    """One entry of the rulebook. `id` is the heading as the page has it. All else is in the player's language."""

    id: str
    book: str
    chapter: str
    title: str
    rules: str
    passages: tuple[Passage, ...]

    def mentions(self, query: str) -> bool:
        """Its English title counts too, since the keyboard on the screen has only Latin letters."""
        whole = " ".join((self.id, self.title, self.rules, *(passage.text for passage in self.passages))).casefold()
        return all(word in whole for word in query.casefold().split())


def _plain(node: SyntaxTreeNode) -> str:
    """The node's words, without markup."""
    if node.type == "softbreak":
        return " "
    return "".join(map(_plain, node.children)) if node.children else node.content


def passage_of(block: SyntaxTreeNode, translate: Callable[[str], str]) -> Passage:
    if block.type == "table":
        rows = tuple(
            tuple(translate(_plain(cell)) for cell in row.children)
            for part in block.children
            for row in part.children
        )
        return Passage(" ".join(cell for row in rows for cell in row), rows=rows)
    if block.type in ("bullet_list", "ordered_list"):
        marks = (f"{item.info}." if item.info else "•" for item in block.children)
        return Passage(
            "\n".join(f"{mark} {translate(_plain(item))}" for mark, item in zip(marks, block.children, strict=True))
        )
    text = _plain(block)
    return Passage(translate(text.removeprefix(_OURS).strip()), text.startswith(_OURS))


def parse(page: str, translate: Callable[[str], str] = tr) -> list[Entry]:
    """The entries of one page of Markdown."""
    found: list[Entry] = []
    headings, level = {"h1": "", "h2": ""}, ""
    for block in SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(page)).children:
        if block.type == "heading":
            level = block.tag
            headings[level] = _plain(block)
            if level == "h3":
                title, _, rules = headings[level].removesuffix(")").partition(" (")
                found.append(
                    Entry(title, translate(headings["h1"]), translate(headings["h2"]), translate(title), rules, ())
                )
        elif level == "h3":
            found[-1] = replace(found[-1], passages=(*found[-1].passages, passage_of(block, translate)))
    return found


@cache
def entries() -> tuple[Entry, ...]:
    pages = sorted((data_root() / "docs" / "rules").glob("*.md"), key=lambda page: (page.stem != FIRST_BOOK, page))
    return tuple(entry for page in pages for entry in parse(page.read_text(encoding="utf-8")))


@cache
def entry_called(name: str, book: str = "") -> Entry | None:
    """The first entry with that id or title, in that book or in any."""
    return next(
        (entry for entry in entries() if name in (entry.id, entry.title) and book in ("", entry.book)), None
    )


def summary(name: str, book: str = "") -> str:
    """The first paragraph of an entry."""
    return tooltip(name, book).partition("\n")[2]


def tooltip(name: str, book: str = "") -> str:
    """An entry's title, and under it its first paragraph."""
    entry = entry_called(name, book)
    if entry is None:
        raise KeyError(name)
    return f"{entry.title}\n{entry.passages[0].text}"


def has_entry(name: str) -> bool:
    return entry_called(name) is not None
