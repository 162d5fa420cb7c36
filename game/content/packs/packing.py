"""Makes a pack of a project."""

import filecmp
import itertools
import os
import posixpath
from collections import deque
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.authoring.unit_files import files_in, folders_for, shipped_folder
from game.content.checking import findings_of
from game.content.packs import archive
from game.content.packs.details import Details, PackError, read_details, unwritable
from game.content.packs.references import PICTURE_SUFFIXES, references_in, rewritten
from game.content.projects import DETAILS_FILE, FOLDERS, Kind, contents, innermost, is_note, walk
from game.content.solo import picture_files
from game.content.work import Work, replacing
from game.paths import data_root
from game.tiled.files import Files
from game.tiled.limits import Fault
from game.translation import tr

OUTSIDE = PurePosixPath("outside")
"""The folder for files that were not in the project's."""


@dataclass(frozen=True)
class Packed:
    details: Details
    kinds: tuple[Kind, ...]
    """One for each mission, battle, book, unit and campaign."""
    size: int


def pack(folder: Path, out: Path) -> Work[Packed]:
    """Write a project's pack. Raises PackError, with every error that `check` would give."""
    if not os.path.isdir(folder):
        raise PackError(tr("there is no such folder"))
    project = innermost(Path(os.path.abspath(folder)))
    details, project = read_details(project), project.resolve()
    held = contents(project)
    if not held:
        raise PackError(tr("it holds no mission, battle, book, unit or campaign"))
    errors = []
    for done, path in enumerate(held):
        yield done / (len(held) + 1)
        errors += [f"{path.relative_to(project).as_posix()}: {text}" for text in findings_of(str(path)).errors]
    if errors:
        raise PackError("\n".join((tr("it has errors, so it is not packed"), *errors)))
    try:
        files = {PurePosixPath(DETAILS_FILE): details.toml(), **_Layout(project, held).files()}
    except OSError as error:
        raise PackError(
            tr("cannot read {name}: {strerror}", name=error.filename, strerror=error.strerror)
        ) from error
    except Fault as fault:
        raise PackError(str(fault)) from fault
    try:
        with replacing(out) as draft, ZipFile(draft, "w") as zipped:
            for place, data in files.items():
                # With no date, the same project always gives the same file.
                entry = ZipInfo(str(place))
                entry.external_attr = 0o100644 << 16
                zipped.writestr(entry, data, ZIP_DEFLATED)
    except OSError as error:
        raise unwritable(out, error) from error
    return Packed(details, tuple(held.values()), out.stat().st_size)


@cache
def _shipped_by_size() -> dict[int, list[Path]]:
    found: dict[int, list[Path]] = {}
    for path in sorted(walk(data_root() / "sprites")):
        found.setdefault(path.stat().st_size, []).append(path)
    return found


def _effects_of(picture: Path) -> Path | None:
    beside = picture.with_suffix(".fx.png")
    return beside if picture.suffix.lower() in PICTURE_SUFFIXES and beside.is_file() else None


def _shipped_place(path: Path) -> PurePosixPath | None:
    """Where the game keeps this file, if it is one of its tilesets, or a copy of one of its pictures."""
    if path.resolve().parent == (data_root() / "maps" / "tilesets").resolve():
        return PurePosixPath("maps/tilesets", path.name)
    for shipped in _shipped_by_size().get(path.stat().st_size, ()):
        ours, theirs = _effects_of(shipped), _effects_of(path)
        if filecmp.cmp(shipped, path, False) and (not theirs or (ours and filecmp.cmp(ours, theirs, False))):
            return PurePosixPath(shipped.relative_to(data_root()).as_posix())
    return None


class _Layout:
    """Gives each file that a project uses a place in the pack, and makes the others name it by that."""

    def __init__(self, project: Path, held: dict[Path, Kind]) -> None:
        self._project, self._held, self._finder = project, held, Files()
        # A folder such as `books`, packed by itself, must still say what its files are.
        self._top = PurePosixPath(project.name if project.name.lower() in FOLDERS else "")
        self._places: dict[Path, PurePosixPath] = {}
        """By each file's real path."""
        self._sources: dict[PurePosixPath, Path] = {}
        self._unread = deque[PurePosixPath]()
        notes = (path for path in sorted(project.iterdir()) if is_note(path) and path.is_file())
        for path in (*held, *notes):
            self._add(path, self._own_place(path))
        for path in (path for path, kind in held.items() if kind is Kind.MISSION):
            self._add_units_of(path)

    def files(self) -> dict[PurePosixPath, bytes]:
        """The pack's files. Raises PackError, Fault or OSError."""
        changes: dict[PurePosixPath, dict[str, str]] = {}
        while self._unread:
            place = self._unread.popleft()
            changes[place] = self._follow(place)
        archive.hold_to_limits({place: path.stat().st_size for place, path in self._sources.items()})
        return {place: rewritten(path, changes[place]) for place, path in self._sources.items()}

    def _own_place(self, path: Path) -> PurePosixPath:
        return self._top / path.relative_to(self._project).as_posix()

    def _add(self, path: Path, place: PurePosixPath) -> None:
        if not archive.is_data(place):
            raise PackError(tr("{name} is of a kind that a pack cannot hold; save it as another", name=path.name))
        self._places.setdefault(path.resolve(), place)
        if place not in self._sources:
            self._sources[place] = path
            self._unread.append(place)

    def _add_units_of(self, mission: Path) -> None:
        """Add the units that a mission finds outside the project, beside it."""
        beside, nearer = self._own_place(mission).parent / Kind.UNIT.value, set[str]()
        for folder in (each for each in folders_for(mission) if each.resolve() != shipped_folder().resolve()):
            for unit in files_in(folder):
                place = beside / unit.name
                if not unit.is_relative_to(self._project) and unit.name not in nearer:
                    if self._sources.get(place, unit).resolve() != unit.resolve():
                        raise PackError(tr("it uses two units called {name}; rename one", name=unit.name))
                    self._add(unit, place)
                nearer.add(unit.name)

    def _follow(self, place: PurePosixPath) -> dict[str, str]:
        """Place what a file names. Returns each reference that must change, with its new spelling."""
        path, changes = self._sources[place], {}
        pictures = picture_files(path) if self._held.get(path) is Kind.BOOK else {}
        for reference in references_in(path):
            try:
                target = self._place(
                    pictures.get(reference) or self._finder.locate(reference.strip(), path, "file")
                )
            except Fault:
                # `check` has passed, so nothing needs it: it is a hidden layer's picture, for example.
                target = OUTSIDE / posixpath.basename(reference.replace("\\", "/"))
            if (spelt := posixpath.relpath(f"/{target}", f"/{place.parent}")) != reference:
                changes[reference] = spelt
        return changes

    def _place(self, path: Path) -> PurePosixPath:
        if (real := path.resolve()) in self._places:
            return self._places[real]
        if (shipped := _shipped_place(path)) and not self._is_altered(shipped):
            return self._places.setdefault(real, shipped)
        place = self._own_place(path) if path.is_relative_to(self._project) else None
        if place is None or not archive.is_data(place):
            taken = set(map(archive.folded, self._sources))
            folders = (OUTSIDE / str(number) if number > 1 else OUTSIDE for number in itertools.count(1))
            places = (folder / path.name.lstrip(".") for folder in folders)
            place = next(each for each in places if archive.folded(each) not in taken)
        self._add(path, place)
        if effects := _effects_of(path):
            self._add(effects, place.with_suffix(".fx.png"))
        return place

    def _is_altered(self, shipped: PurePosixPath) -> bool:
        """Whether the project has a different file of its own where the game's would go."""
        own = self._project / shipped
        return own.is_file() and _shipped_place(own) is None
