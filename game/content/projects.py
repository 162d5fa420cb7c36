"""Projects: folders of an author's missions, battles, books, units and campaigns."""

import os
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from pathlib import Path, PurePath

from natsort import natsort_keygen, ns

from game.paths import user_missions
from game.tiled.files import state_of
from game.tiled.load import orientation_of

MAP_SUFFIXES = (".tmx", ".tmj")
BOOK_SUFFIXES = (".txt", ".md")
NOTES = ("readme", "license", "licence", "copying", "credits", "changelog")
"""Names of the text files that are about a project, and are no books."""
DETAILS_FILE = "pack.toml"
_natural = natsort_keygen(alg=ns.IGNORECASE)


class Kind(Enum):
    """What a file holds. The value is the folder that such files are kept in."""

    MISSION = "missions"
    BATTLE = "battles"
    BOOK = "books"
    UNIT = "units"
    CAMPAIGN = "campaigns"


FOLDERS = tuple(kind.value for kind in Kind)


def natural_order(path: PurePath) -> list[object]:
    """A sort key that puts 2 before 10, and ignores letter case."""
    return [_natural(part) for part in (*path.parent.parts, path.stem, path.suffix)]


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that editors, macOS and zip programs leave, such as `._NAME.tmx`."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def details_file(folder: Path) -> Path:
    """A project's `pack.toml`, in whatever capitals it has. It may not exist."""
    return min(folder.glob("[pP][aA][cC][kK].[tT][oO][mM][lL]"), default=folder / DETAILS_FILE)


def is_note(path: PurePath) -> bool:
    return path.stem.lower() in NOTES and path.suffix.lower() in ("", *BOOK_SUFFIXES)


def walk(folder: Path) -> Iterator[Path]:
    """The files at any depth, in no order. Links are followed, each folder once, and hidden files left out."""
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        # A folder is found by its own name, before any link to it.
        folders[:] = sorted(
            (name for name in folders if not is_hidden(name)),
            key=lambda name: (os.path.islink(os.path.join(parent, name)), name),
        )
        yield from (Path(parent, name) for name in names if not is_hidden(name))


@lru_cache(maxsize=1024)
def _is_hexagonal(path: Path, state: object) -> bool:
    return orientation_of(path) == "hexagonal"


def kind_of(path: Path, root: Path) -> Kind | None:
    """What a file under `root` holds, by its name and its folders, `root` among them."""
    suffix = path.suffix.lower()
    if suffix not in (*MAP_SUFFIXES, *BOOK_SUFFIXES, ".toml") or not os.path.isfile(path):
        return None
    folders = [part.lower() for part in (root.name, *path.relative_to(root).parts[:-1])]
    nearest = next((Kind(part) for part in reversed(folders) if part in FOLDERS), None)
    if suffix in MAP_SUFFIXES:
        return Kind.BATTLE if nearest is Kind.BATTLE or _is_hexagonal(path, state_of(path)) else Kind.MISSION
    if suffix == ".toml":
        return nearest if nearest in (Kind.UNIT, Kind.CAMPAIGN) and path.name.lower() != DETAILS_FILE else None
    return Kind.BOOK if nearest is Kind.BOOK and not is_note(path) else None


def contents(folder: Path) -> dict[Path, Kind]:
    """Everything in a folder that can be played, or that a mission is made of, in natural order."""
    found = {path: kind for path in walk(folder) if (kind := kind_of(path, folder))}
    return {path: found[path] for path in sorted(found, key=natural_order)}


def project_of(path: Path) -> Path | None:
    """The project among the user's missions that a file is in. None for a loose file, or a shipped one."""
    top = user_missions()
    inside = [folder for folder in path.parents if folder.is_relative_to(top) and folder != top]
    described = (folder for folder in inside if os.path.isfile(details_file(folder)))
    laid_out = (folder.parent for folder in inside[:-1] if folder.name.lower() in FOLDERS)
    return next(described, None) or next(laid_out, None) or next(iter(inside), None)


def user_projects() -> list[Path]:
    """Every project among the user's missions, installed packs included."""
    return list(dict.fromkeys(filter(None, map(project_of, contents(user_missions())))))


def innermost(folder: Path) -> Path:
    """The project in a folder that holds nothing else, such as the `job/job` that unzipping on Windows makes."""
    for _ in range(20):
        try:
            entries = [path for path in folder.iterdir() if not is_hidden(path.name)]
        except OSError:
            break
        if len(entries) != 1 or not entries[0].is_dir() or entries[0].name.lower() in FOLDERS:
            break
        folder = entries[0]
    return folder
