"""Finding and checking skirmish missions."""

from functools import lru_cache
from pathlib import Path

from game.modes.skirmish.authoring.review import review
from game.modes.skirmish.authoring.setup import mission_of
from game.modes.skirmish.authoring.survey import Survey
from game.paths import data_root
from game.play.library import Findings, Listing, files, find
from game.tiled.load import load
from game.tiled.model import MapError, TiledMap

SUFFIXES = (".tmx",)
FIRST = "data-theft"
"""The mission that the booklet says to start with."""


def mission_files() -> dict[str, Path]:
    return files(data_root() / "maps" / "missions", "missions", SUFFIXES)


@lru_cache(maxsize=256)
def _listing(name: str, path: Path, changed: int) -> Listing:
    try:
        mission = mission_of(Survey(load(path)))
    except MapError:
        return Listing(name, "skirmish", name, path=path)
    return Listing(name, "skirmish", mission.title, mission.difficulty, path)


def listings() -> list[Listing]:
    found = [_listing(name, path, path.stat().st_mtime_ns) for name, path in mission_files().items()]
    return sorted(found, key=lambda listing: listing.name != FIRST)


def open_mission(name_or_path: str) -> TiledMap:
    path = Path(name_or_path)
    if not path.is_file():
        path = mission_files().get(name_or_path) or find(name_or_path).path or path
    return load(path)


def check(path: Path) -> Findings:
    try:
        found = review(load(path))
    except MapError as error:
        return Findings(error.findings)
    return Findings(found.errors, found.warnings)
