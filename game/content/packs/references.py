"""The paths by which one of a project's files names others: finding them, and writing them anew."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.etree import ElementTree

from game.authoring.campaigns.reader import MAX_BYTES as MAX_CAMPAIGN_BYTES
from game.content.projects import BOOK_SUFFIXES, DETAILS_FILE, MAP_SUFFIXES, is_note
from game.rules.solo import parser
from game.text_files import TextFileError, read_text, read_toml, read_toml_text
from game.tiled.files import read_bytes, read_tree
from game.tiled.limits import Fault

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".tga"),
    *(".ppm", ".pgm", ".pbm", ".svg", ".xpm"),
)
ROOT_TAGS = {
    **dict.fromkeys(MAP_SUFFIXES, ("map",)),
    **dict.fromkeys((".tsx", ".tsj"), ("tileset",)),
    **dict.fromkeys((".tx", ".tj"), ("template",)),
    **dict.fromkeys((".json", ".xml"), ("tileset", "template")),
}
"""What a Tiled file of each name may hold."""
_ATTRIBUTES = {"tileset": "source", "image": "source", "object": "template"}
_JSON_KEYS = ("source", "image", "template")


def is_absolute(reference: str) -> bool:
    return bool(re.match(r"[/\\]|[A-Za-z]:", reference))


def references_in(path: Path) -> list[str]:
    """The paths that a file names, as they are written. One that cannot be read names none."""
    suffix = path.suffix.lower()
    if suffix == ".toml" and path.name.lower() != DETAILS_FILE:
        return _pictures_in_toml(path)
    if suffix in BOOK_SUFFIXES and not is_note(path):
        return _pictures_in_book(path)
    for tag in ROOT_TAGS.get(suffix, ()):
        try:
            root = read_tree(path, tag)
        except Fault:
            continue
        named = (each.get(_ATTRIBUTES[each.tag]) for each in root.iter() if each.tag in _ATTRIBUTES)
        return list(dict.fromkeys(filter(None, named)))
    return []


def rewritten(path: Path, changes: Mapping[str, str]) -> bytes:
    """The file with some of its references changed, and with no path of its author's machine."""
    suffix = path.suffix.lower()
    if suffix in ROOT_TAGS:
        data = read_bytes(path)
        return (_rewritten_json(data, changes) if data[:1] == b"{" else _rewritten_xml(data, changes)) or data
    if not changes:
        return path.read_bytes()
    if suffix in BOOK_SUFFIXES:
        return _rewritten_book(read_text(path, parser.SIZE_LIMIT), changes).encode()
    return _rewritten_toml(read_toml_text(path, MAX_CAMPAIGN_BYTES), changes).encode()


def _rewritten_xml(data: bytes, changes: Mapping[str, str]) -> bytes | None:
    root = ElementTree.fromstring(data)
    before = ElementTree.tostring(root)
    for settings in root.findall("editorsettings"):
        # Tiled notes there where the map was last exported to.
        root.remove(settings)
    for each in root.iter():
        if (name := _ATTRIBUTES.get(each.tag)) and each.get(name) in changes:
            each.set(name, changes[each.attrib[name]])
        elif each.get("type") == "file" and is_absolute(each.get("value", "")):
            each.set("value", _file_name(each.attrib["value"]))
    if ElementTree.tostring(root) == before:
        return None
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True))


def _rewritten_json(data: bytes, changes: Mapping[str, str]) -> bytes | None:
    def rewrite(row: dict[str, Any]) -> dict[str, Any]:
        row.pop("editorsettings", None)
        if row.get("type") == "file" and is_absolute(str(row.get("value"))):
            row["value"] = _file_name(row["value"])
        return row | {key: changes[row[key]] for key in _JSON_KEYS if str(row.get(key)) in changes}

    after = json.loads(data, object_hook=rewrite)
    return None if after == json.loads(data) else json.dumps(after).encode()


def _file_name(reference: str) -> str:
    return re.split(r"[/\\]", reference)[-1]


def _pictures_in_toml(path: Path) -> list[str]:
    """A unit's figure, and any picture of a campaign's."""

    def texts(value: object) -> Iterator[str]:
        if isinstance(value, dict | list):
            for each in value.values() if isinstance(value, dict) else value:
                yield from texts(each)
        elif isinstance(value, str):
            yield value

    try:
        found = list(texts(read_toml(path, MAX_CAMPAIGN_BYTES)))
    except (TextFileError, RecursionError):
        return []
    return list(dict.fromkeys(text for text in found if text.strip().lower().endswith(PICTURE_SUFFIXES)))


def _rewritten_toml(text: str, changes: Mapping[str, str]) -> str:
    def rewrite(literal: re.Match[str]) -> str:
        try:
            return json.dumps(changes[tomllib.loads(f"value = {literal[0]}")["value"]], ensure_ascii=False)
        except (ValueError, KeyError):
            return literal[0]

    return re.sub(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'""", rewrite, text)


def _pictures_in_book(path: Path) -> list[str]:
    """A book's pictures. None is opened, since a stranger's book may name any file."""
    names: dict[str, str] = {}
    with path.open("rb") as file:
        parser.read(file.read(parser.SIZE_LIMIT + 1), path.stem, lambda name: names.setdefault(name, name))
    return list(names)


def _rewritten_book(text: str, changes: Mapping[str, str]) -> str:
    """Change the names in instructions and in Markdown's images, and leave the story's own words alone."""
    spellings = {quote(old, safe="/:"): quote(new) for old, new in changes.items()} | dict(changes)
    names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))

    def rewrite(line: re.Match[str]) -> str:
        return re.sub(rf"(?<![\w./\\-])({names})(?![\w./\\-])", lambda name: spellings[name[0]], line[0])

    return re.sub(r"(?m)(@\w|!\[).*", rewrite, text)
