"""Extracts every message with Babel to game/locale/hardwired.pot: `uv run python -m tools.catalogue`.

It then compiles each language's .po file, and the pseudo-locale.
"""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game import __version__
from game.content import campaign_files, rulebook
from game.engine.codec import Record
from game.paths import data_root
from game.translation import DOMAIN, LOCALE_FOLDER
from tools import pseudo_locale

TEMPLATE = LOCALE_FOLDER / f"{DOMAIN}.pot"
KEYWORDS: dict[str, Any] = {"tr": None, "tr_later": None, "tr_plural": (1, 2)}
WORD_CLASSES = ("Term", "RefusalReason")
CAMPAIGN_NAMES = {
    "key",
    "mission",
    "patron",
    "portrait",
    "rival",
    "settles",
    "sets",
    "needs",
    "unless",
    "who",
    "figure",
    "sound",
}
"""The fields of a story that no player reads."""
Found = Iterator[tuple[int, str, str, list[str]]]


def _terms(file: IO[bytes], *_: object, **__: object) -> Found:
    """A Babel extractor for the values of the enums whose members are shown."""
    for kind in ast.walk(ast.parse(file.read())):
        if isinstance(kind, ast.ClassDef) and any(ast.unparse(base) in WORD_CLASSES for base in kind.bases):
            for member in kind.body:
                if isinstance(member, ast.Assign) and isinstance(member.value, ast.Constant):
                    yield member.lineno, "tr", str(member.value.value), []


def _rulebook(file: IO[bytes], *_: object, **__: object) -> Found:
    """A Babel extractor for each heading, paragraph, list item and table cell of a rulebook page."""
    messages: list[str] = []

    def note(message: str) -> str:
        messages.append(message)
        return message

    rulebook.parse(file.read().decode(), note)
    return ((0, "tr", message, []) for message in messages if any(map(str.isalpha, message)))


def _unit(file: IO[bytes], *_: object, **__: object) -> Found:
    """A Babel extractor for a shipped unit's name and its line."""
    unit = tomllib.load(file)
    return ((0, "tr", unit[key], []) for key in ("name", "about", "answer") if key in unit)


def _campaign(file: IO[bytes], *_: object, **__: object) -> Found:
    """A Babel extractor for all that a shipped campaign tells the player."""

    def prose(value: object, key: str = "") -> Iterator[str]:
        if isinstance(value, Record):
            yield from (text for name, each in vars(value).items() for text in prose(each, name))
        elif isinstance(value, tuple):
            yield from (text for each in value for text in prose(each, key))
        elif isinstance(value, str) and value and key not in CAMPAIGN_NAMES:
            yield value

    return ((0, "tr", text, []) for text in prose(campaign_files.load(Path(file.name)).story))


SOURCES: tuple[tuple[str, Any], ...] = (
    ("game/**/*.py", "python"),
    ("game/**/*.py", _terms),
    ("docs/rules/*.md", _rulebook),
    ("maps/units/*.toml", _unit),
    ("maps/campaigns/*.toml", _campaign),
)


def extract() -> Catalog:
    catalog = Catalog(project="Hardwired", version=__version__, header_comment="# The messages of Hardwired.")
    for pattern, method in SOURCES:
        for path in sorted(data_root().glob(pattern)):
            for _, message, *_ in extract_from_file(method, path, KEYWORDS):
                catalog.add(message, locations=[(path.relative_to(data_root()).as_posix(), 0)])
    return catalog


def compile_to(catalog: Catalog, language: str) -> None:
    path = LOCALE_FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.mo"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_mo(file, catalog)


def compile_pseudo_locale() -> None:
    catalog = Catalog(locale="en")
    for message in filter(lambda message: message.id, extract()):
        forms = message.id
        catalog.add(
            forms,
            pseudo_locale.disguise(forms) if isinstance(forms, str) else tuple(map(pseudo_locale.disguise, forms)),
        )
    compile_to(catalog, pseudo_locale.LANGUAGE)


def main() -> None:
    LOCALE_FOLDER.mkdir(exist_ok=True)
    with TEMPLATE.open("wb") as template:
        write_po(template, extract(), width=116, include_lineno=False)
    for path in LOCALE_FOLDER.glob("*.po"):
        with path.open("rb") as file:
            compile_to(read_po(file), path.stem)
    compile_pseudo_locale()


if __name__ == "__main__":
    main()
