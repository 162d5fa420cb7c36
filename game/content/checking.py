"""What `check` says of a file of any kind, or of a project's folder."""

import os
from pathlib import Path

from game.authoring.unit_files import UnitError, UnitLibrary
from game.content import campaign_files, missions
from game.content.library import Findings, find, modes
from game.content.packs.details import PackError, read_details
from game.content.projects import DETAILS_FILE, MAP_SUFFIXES, contents, details_file, innermost
from game.tiled.load import orientation_of
from game.tiled.model import MapError


def findings_of(name_or_path: str) -> Findings:
    """The findings of one file, or of what is listed under that name."""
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
    return modes()[listing.mode].check(listing.path) if listing.path else Findings()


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
