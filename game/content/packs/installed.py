"""Installed packs. Each is a project among the player's missions, with a record of what it brought."""

import hashlib
import itertools
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from enum import Enum, auto
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from game.content.packs import archive
from game.content.packs.details import Details, PackError, read_details, unwritable
from game.content.packs.references import references_in
from game.content.projects import FOLDERS, Kind, contents, is_hidden, natural_order, walk
from game.file_names import numbered, stem_of
from game.paths import data_root, user_missions
from game.renaming import move
from game.session import store
from game.tiled.files import shipped_file
from game.translation import tr

RECORD = ".installed.json"
"""A pack's hidden files are never unpacked, so none can bring a record of its own."""


class Edits(Enum):
    """What an update does with a file that both the player and the author have changed."""

    ASK = auto()
    KEEP = auto()
    REPLACE = auto()


class Edited(PackError):
    """Nothing was done, since it would overwrite the player's changes to these files."""

    def __init__(self, details: Details, files: list[str]) -> None:
        super().__init__(
            tr('you have edited "{title}", and this version changes the same files', title=details.title)
        )
        self.files = files


@dataclass(frozen=True)
class Pack:
    folder: Path
    details: Details
    digests: dict[str, str]
    """Of each file as the pack brought it, by its path in the folder."""

    def edited_files(self) -> list[str]:
        """What the player has changed or added."""
        return [name for name, digest in _digests(self.folder).items() if digest != self.digests.get(name)]


@dataclass(frozen=True)
class Installation:
    pack: Pack
    kinds: tuple[Kind, ...]
    is_update: bool
    backups: tuple[str, ...] = ()
    """The names that the player's replaced files now have."""


def pack_in(folder: Path) -> Pack | None:
    """The pack that is installed there. A folder whose record cannot be read is the player's own project."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        details = Details(**{key: str(text) for key, text in record["details"].items()})
        return Pack(folder, details, dict(record["digests"]))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def packs() -> list[Pack]:
    folders = (path.parent for path in user_missions().glob(f"*/{RECORD}") if not is_hidden(path.parent.name))
    return list(filter(None, map(pack_in, sorted(folders, key=natural_order))))


def install(zipped: Path, edits: Edits = Edits.ASK) -> Installation:
    """Install a pack, or update the one of its title and author. All of it is done, or none. Raises PackError."""
    try:
        user_missions().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(user_missions(), error) from error
    with archive.unpacked(zipped, user_missions()) as project:
        details, kinds = read_details(project), tuple(contents(project).values())
        _add_shipped_art(project)
        digests = _digests(project)
        (project / RECORD).write_text(json.dumps({"details": asdict(details), "digests": digests}), "utf-8")
        with _locked():
            old = next((each for each in packs() if each.details.is_same_pack(details)), None)
            new = Pack(old.folder if old else _free_folder(details.title), details, digests)
            backups = _carry_over_edits(old, new, project, edits) if old else []
            _swap(new.folder, project)
    return Installation(new, kinds, old is not None, tuple(backups))


def remove(pack: Pack) -> None:
    """Delete the pack's folder, with whatever the player has put in it. Raises PackError."""
    with _locked():
        _swap(pack.folder, None)


def adopt(pack: Pack) -> None:
    """Make a pack the player's own project, which no update touches. Raises PackError."""
    with _locked():
        (pack.folder / RECORD).unlink(missing_ok=True)


@contextmanager
def _locked() -> Iterator[None]:
    try:
        with store.locked(user_missions()):
            yield
    except store.StoreError as error:
        raise PackError(str(error)) from error


def _digests(folder: Path) -> dict[str, str]:
    """Of every file and link, hidden ones included, but for the record and what macOS leaves."""
    found = {}
    for parent, folders, names in os.walk(folder):
        for path in (Path(parent, name) for name in (*names, *folders)):
            if path.name in (RECORD, ".DS_Store") or path.name.startswith("._"):
                continue
            if path.is_symlink():
                found[path.relative_to(folder).as_posix()] = f"link to {path.readlink()}"
            elif path.is_file():
                with path.open("rb") as file:
                    found[path.relative_to(folder).as_posix()] = hashlib.file_digest(file, "sha256").hexdigest()
    return dict(sorted(found.items()))


def _add_shipped_art(project: Path) -> None:
    """Copy in the game's own tilesets and pictures that the pack names, so that its maps open in Tiled too."""
    unread = list(walk(project))
    while unread:
        path = unread.pop()
        for reference in references_in(path):
            place = archive.place_of(reference, PurePosixPath(path.relative_to(project).as_posix()))
            # Only to where the game keeps it, so that no pack can ask for a thousand copies.
            if (
                place
                and (source := data_root() / place) == shipped_file(str(place))
                and not (project / place).exists()
            ):
                (project / place).parent.mkdir(parents=True, exist_ok=True)
                unread.append(shutil.copyfile(source, project / place))
                if (effects := source.with_suffix(".fx.png")).is_file():
                    shutil.copyfile(effects, project / place.with_suffix(".fx.png"))


def _free_folder(title: str) -> Path:
    stem = stem_of(title, "pack")
    folders = (user_missions() / name for name in numbered(f"{stem}-pack" if stem in FOLDERS else stem))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _carry_over_edits(old: Pack, new: Pack, project: Path, edits: Edits) -> list[str]:
    """Copy the player's files into the new version. Returns the names of those that became backups."""
    now = _digests(old.folder)
    edited = [name for name, digest in now.items() if digest not in (old.digests.get(name), new.digests.get(name))]
    clashes = [
        name
        for name in edited
        if os.path.lexists(project / name)
        and (name not in old.digests or new.digests.get(name) != old.digests[name])
    ]
    if clashes and edits is Edits.ASK:
        raise Edited(new.details, clashes)
    backups = []
    for name in edited:
        place = name
        if name in clashes and edits is Edits.REPLACE:
            names = (f"{name}.bak{number or ''}" for number in itertools.count())
            backups.append(place := next(each for each in names if each not in now))
        (project / place).parent.mkdir(parents=True, exist_ok=True)
        (project / place).unlink(missing_ok=True)
        shutil.copy2(old.folder / name, project / place, follow_symlinks=False)
    return backups


def _swap(folder: Path, new: Path | None) -> None:
    """Put a folder, or nothing, in another's place. If that fails, the old one is as it was."""
    with TemporaryDirectory(prefix=".removing-", dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        old = Path(scratch, "old")
        if os.path.lexists(folder):
            move(folder, old)
        try:
            if new:
                move(new, folder)
        except BaseException:
            if os.path.lexists(old):
                move(old, folder)
            raise
