"""What `check` says of a file of any kind, or of a project's folder."""

import html
import os
from dataclasses import replace
from pathlib import Path

from game.authoring.unit_files import UnitError, UnitLibrary
from game.content import campaign_files, missions
from game.content.library import Findings, find, mode_called
from game.content.packs.details import PackError, read_details
from game.content.projects import DETAILS_FILE, MAP_SUFFIXES, contents, details_file, innermost
from game.fonts import missing_letters
from game.text_files import TextFileError, read_text
from game.tiled.limits import MAX_BYTES
from game.tiled.load import orientation_of
from game.tiled.model import MapError
from game.translation import tr_plural

MOST_LETTERS = 8


def findings_of(name_or_path: str) -> Findings:
    """The findings of one file, or of what is listed under that name."""
    path, found = Path(name_or_path), _of_its_kind(name_or_path)
    if found.errors or not os.path.isfile(path):
        return found
    return replace(found, warnings=(*found.warnings, *_letter_warnings(path)))


def _letter_warnings(path: Path) -> list[str]:
    try:
        text = read_text(path, MAX_BYTES)
    except TextFileError:
        return []
    # A map may write any letter as a number.
    missing = missing_letters(html.unescape(text) if path.suffix.lower() in MAP_SUFFIXES else text)
    named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing[:MOST_LETTERS])
    words = tr_plural(
        "no font of the game's has {count} letter of it, which is drawn as a box: {letters}",
        "no font of the game's has {count} letters of it, which are drawn as boxes: {letters}",
        len(missing),
        letters=named + "…" * (len(missing) > MOST_LETTERS),
    )
    return [words] * bool(missing)


def _of_its_kind(name_or_path: str) -> Findings:
    path = Path(name_or_path)
    if path.suffix.lower() == ".toml" and os.path.isfile(path):
        return _toml_findings(path)
    # Asking every mode whether it claims a file means importing them all, which takes longer than the check.
    if path.suffix.lower() in MAP_SUFFIXES and os.path.isfile(path) and orientation_of(path) != "hexagonal":
        return missions.check(path)
    try:
        listing = find(name_or_path)
    except MapError as error:
        return Findings(error.findings)
    return mode_called(listing.mode).check(listing.path) if listing.path else Findings()


def files_to_check(folder: Path) -> list[Path]:
    """A project's content, and its `pack.toml` if it has one."""
    details = details_file(innermost(folder))
    return [*contents(folder), *[details] * os.path.isfile(details)]


def _toml_findings(path: Path) -> Findings:
    try:
        if path.name.lower() == DETAILS_FILE:
            read_details(path.parent)
        elif campaign_files.claims(path):
            return campaign_files.check(path)
        else:
            UnitLibrary(path.parent).read(path)
    except (UnitError, PackError) as error:
        return Findings((str(error).removeprefix(f"{path.name}: "),))
    return Findings()
