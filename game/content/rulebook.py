"""The rulebook. Its one source is the pages under docs/rules/, which ship with the game.

A page is `# Book`, then `## Chapter`s of `### Entry (rule numbers)`. A paragraph that opens with **Ours:** is a
ruling of this adaptation. An entry's first paragraph is its tooltip.
"""

from dataclasses import dataclass, replace
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.paths import data_root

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
    book: str
    chapter: str
    title: str
    rules: str
    passages: tuple[Passage, ...]

    def mentions(self, query: str) -> bool:
        whole = " ".join((self.title, self.rules, *(passage.text for passage in self.passages))).casefold()
        return all(word in whole for word in query.casefold().split())


def _plain(node: SyntaxTreeNode) -> str:
    """The node's words, without markup."""
    if node.type == "softbreak":
        return " "
    return "".join(map(_plain, node.children)) if node.children else node.content


def _passage(block: SyntaxTreeNode) -> Passage:
    if block.type == "table":
        rows = tuple(tuple(map(_plain, row.children)) for part in block.children for row in part.children)
        return Passage(" ".join(cell for row in rows for cell in row), rows=rows)
    if block.type in ("bullet_list", "ordered_list"):
        marks = (f"{item.info}." if item.info else "•" for item in block.children)
        return Passage(
            "\n".join(f"{mark} {_plain(item)}" for mark, item in zip(marks, block.children, strict=True))
        )
    text = _plain(block)
    return Passage(text.removeprefix(_OURS).strip(), text.startswith(_OURS))


def parse(page: str) -> list[Entry]:
    """The entries of one page of Markdown."""
    found: list[Entry] = []
    headings, level = {"h1": "", "h2": ""}, ""
    for block in SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(page)).children:
        if block.type == "heading":
            level = block.tag
            headings[level] = _plain(block)
            if level == "h3":
                title, _, rules = headings[level].removesuffix(")").partition(" (")
                found.append(Entry(headings["h1"], headings["h2"], title, rules, ()))
        elif level == "h3":
            found[-1] = replace(found[-1], passages=(*found[-1].passages, _passage(block)))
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
