"""Extracts every message with Babel to game/locale/hardwired.pot: `uv run python -m tools.catalogue`.

It then brings each language's .po file up to date and compiles it, and the pseudo-locale.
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
from game.authoring.maps.setup import set_up
from game.content import campaign_files, rulebook
from game.content.war import open_battlefield
from game.engine.codec import Record
from game.paths import data_root
from game.rules.skirmish.components import Mission, Name, Objective
from game.rules.skirmish.medals.records import Medal
from game.rules.skirmish.triggers.effects import Say
from game.tiled.load import load
from game.translation import DOMAIN, LOCALE_FOLDER
from tools import pseudo_locale

TEMPLATE = LOCALE_FOLDER / f"{DOMAIN}.pot"
KEYWORDS: dict[str, Any] = {"tr": None, "tr_later": None, "tr_as": ((1, "c"), 2), "tr_plural": (1, 2)}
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
MAP_TEXT: dict[type, tuple[str, ...]] = {
    Mission: ("title", "briefing"),
    Name: ("text",),
    Objective: ("text",),
    Say: ("speaker", "words"),
    Medal: ("name",),
}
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


def _map(file: IO[bytes], *_: object, **__: object) -> Found:
    """A Babel extractor for a shipped map's title and briefing, and all that its mission names and says."""
    path = Path(file.name)
    if path.parent.name == "battles":
        board = open_battlefield(path).board
        return ((0, "tr", text, []) for text in (board.title, board.briefing) if text)
    world = set_up(load(path))

    def prose(value: object) -> Iterator[str]:
        if isinstance(value, Record):
            yield from (getattr(value, field) for field in MAP_TEXT.get(type(value), ()))
        for each in (
            vars(value).values() if isinstance(value, Record) else value if isinstance(value, tuple) else ()
        ):
            yield from prose(each)

    return ((0, "tr", text, []) for text in prose(world.snapshot()) if text)


SOURCES: tuple[tuple[str, Any], ...] = (
    ("game/**/*.py", "python"),
    ("game/**/*.py", _terms),
    ("docs/rules/*.md", _rulebook),
    ("maps/units/*.toml", _unit),
    ("maps/campaigns/*.toml", _campaign),
    ("maps/*/*.tmx", _map),
)


def extract() -> Catalog:
    catalog = Catalog(project="Hardwired", version=__version__, header_comment="# The messages of Hardwired.")
    for pattern, method in SOURCES:
        for path in sorted(data_root().glob(pattern)):
            for _, message, _, meaning in extract_from_file(method, path, KEYWORDS):
                place = path.relative_to(data_root()).as_posix(), 0
                catalog.add(message, locations=[place], context=meaning)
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
            context=message.context,
        )
    compile_to(catalog, pseudo_locale.LANGUAGE)


def _write(catalog: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=116, include_lineno=False, ignore_obsolete=True)


def read_language(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem)


def main() -> None:
    _write(template := extract(), TEMPLATE)
    for path in LOCALE_FOLDER.glob("*.po"):
        (catalog := read_language(path)).update(template, no_fuzzy_matching=True, update_creation_date=False)
        _write(catalog, path)
        compile_to(catalog, path.stem)
        missing = sum(not any(message.string or ()) for message in catalog if message.id)
        print(f"{path.name}: {missing} of {len(catalog)} messages are not translated")
    compile_pseudo_locale()


if __name__ == "__main__":
    main()
