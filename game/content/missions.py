"""Finding and checking skirmish missions."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.authoring.findings import grouped
from game.authoring.maps.map_objects import MapObjects
from game.authoring.maps.review import review
from game.authoring.shipped_text import translated
from game.content.library import Findings, Listing, files, find
from game.content.projects import MAP_SUFFIXES
from game.paths import data_root, user_missions
from game.rules.skirmish.terms import Difficulty
from game.tiled.load import Reading, load, properties_at, read
from game.tiled.model import MapError, TiledMap
from game.translation import tr

FIRST = "data-theft"
"""The mission that the booklet says to start with."""


def mission_files() -> dict[str, Path]:
    return map_files("missions")


def map_files(folder: str) -> dict[str, Path]:
    """The maps by name. `folder` is "missions" or "battles"."""
    return files(data_root() / "maps" / folder, folder, MAP_SUFFIXES)


def map_properties(path: Path) -> Mapping[str, Any]:
    """A map's own properties, which are quick to read."""
    return MapObjects(TiledMap(path, 0, 0, properties_at(path), ())).values


@lru_cache(maxsize=256)
def _listing(name: str, path: Path, changed: int) -> Listing:
    values = map_properties(path)
    return Listing(
        name, "skirmish", translated(values.get("title", path.stem), path), values.get("difficulty"), path
    )


def listing_of(path: Path) -> Listing:
    return _listing(path.stem, path, path.stat().st_mtime_ns)


def listings() -> list[Listing]:
    found = [_listing(name, path, path.stat().st_mtime_ns) for name, path in mission_files().items()]
    bands: list[Difficulty | None] = [*Difficulty, None]

    def place(listing: Listing) -> tuple[bool, bool, int]:
        own = listing.path is not None and listing.path.is_relative_to(user_missions())
        return listing.name != FIRST, own, 0 if own else bands.index(listing.difficulty)

    return sorted(found, key=place)


def map_file(name_or_path: str) -> Path:
    path = Path(name_or_path)
    if found := path if os.path.isfile(path) else mission_files().get(name_or_path):
        return found
    listing = find(name_or_path)
    if listing.path is None or listing.path.suffix.lower() not in MAP_SUFFIXES:
        raise MapError(path, tr("it is of the {mode} mode, and has no map", mode=listing.mode))
    return listing.path


def open_mission(name_or_path: str) -> TiledMap:
    return load(map_file(name_or_path))


def findings_of(reading: Reading) -> Findings:
    """What could be read is reviewed even if the rest could not, so that the author hears of all at once."""
    if reading.tiled is None:
        return Findings(grouped(reading.faults))
    try:
        found = review(reading.tiled)
    except MapError as error:
        return Findings(grouped((*reading.faults, *error.findings)))
    return Findings(grouped((*reading.faults, *found.errors)), grouped(found.warnings))


def check(path: Path) -> Findings:
    return findings_of(read(path))
