"""The missions that can be played: shipped ones, and those in the user's folder."""

from dataclasses import dataclass
from pathlib import Path

from game.modes.skirmish.authoring.format import nearest
from game.modes.skirmish.authoring.setup import mission_of
from game.modes.skirmish.authoring.survey import Survey
from game.modes.skirmish.terms import Difficulty
from game.paths import data_root, user_root
from game.tiled.load import load
from game.tiled.model import MapError, TiledMap

SUFFIXES = (".tmx",)
FIRST = "data-theft"
"""The mission that the booklet says to start with."""


@dataclass(frozen=True)
class Listing:
    name: str
    path: Path
    title: str
    difficulty: Difficulty | None
    mode: str = "skirmish"


def mission_files() -> dict[str, Path]:
    """By name. A user's file cannot hide a shipped mission of the same name."""
    found: dict[str, Path] = {}
    for folder in (data_root() / "maps" / "missions", user_root() / "missions"):
        for path in sorted(folder.glob("*"), key=lambda path: (path.stem != FIRST, path.name)):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                found.setdefault(path.stem, path)
    return found


def listings() -> list[Listing]:
    """A file that cannot be read is listed by its name, and says what is wrong when it is opened."""
    found = []
    for name, path in mission_files().items():
        try:
            mission = mission_of(Survey(load(path)))
            found.append(Listing(name, path, mission.title, mission.difficulty))
        except MapError:
            found.append(Listing(name, path, name, None))
    return found


def open_mission(name_or_path: str) -> TiledMap:
    path, known = Path(name_or_path), mission_files()
    if not path.is_file() and name_or_path in known:
        path = known[name_or_path]
    if not path.exists():
        raise MapError(path, f"there is no such file, and no mission of that name{nearest(name_or_path, known)}")
    return load(path)
