"""Saves and replays in the user's folder."""

import hashlib
import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.engine.codec import DecodeError, UnknownName, decode
from game.file_names import numbered
from game.paths import user_root
from game.rules.modes import MODES, import_all_rules
from game.session import store
from game.session.session import Label, Save
from game.tiled.files import state_of
from game.translation import tr

AUTOSAVE = "autosave-"
STAMP = "%Y%m%d-%H%M%S"
_AUTOSAVE_NAME = re.compile(rf"{AUTOSAVE}([0-9]{{8}}-[0-9]{{6}})(-[0-9]+)?\.json")


@dataclass(frozen=True)
class SaveInfo:
    """A file, as a list shows it. `label` is None if the file cannot be read."""

    path: Path
    label: Label | None
    changed: float
    outer: Label | None = None
    """That of the game which this one is a part of."""

    @property
    def mode(self) -> str:
        """The mode that it is resumed in."""
        return label.mode if (label := self.outer or self.label) else ""

    @property
    def begun(self) -> time.struct_time | None:
        """When an autosave's game was started."""
        with suppress(ValueError):
            return time.strptime(name[1], STAMP) if (name := _AUTOSAVE_NAME.fullmatch(self.path.name)) else None
        return None

    @property
    def picture(self) -> Path:
        return picture_of(self.path)


def saves_folder() -> Path:
    return user_root() / "saves"


def replays_folder() -> Path:
    return user_root() / "replays"


def picture_of(path: Path) -> Path:
    return path.with_suffix(".jpg")


def _changed(path: Path) -> float:
    state = state_of(path)
    return state[0] / 1e9 if state else 0


def files(folder: Path) -> list[Path]:
    """The save files in a folder, newest first. A folder, or a link that leads nowhere, is left out."""
    # macOS leaves `._NAME.json` beside each file that it copies to a stick.
    return sorted(filter(os.path.isfile, folder.glob("[!.]*.json")), key=_changed, reverse=True)


def describe(path: Path) -> SaveInfo:
    for candidate in (path, store.backup_of(path)):
        try:
            data = store.read_data(candidate)
            outer = decode(data["outer"]["label"], Label) if data.get("outer") else None
            return SaveInfo(path, decode(data["label"], Label), _changed(path), outer)
        except (store.NewerRelease, UnknownName):
            break
        except (store.StoreError, DecodeError, KeyError, TypeError, AttributeError):
            continue
    return SaveInfo(path, None, _changed(path))


def latest(mode: str) -> SaveInfo | None:
    """The unfinished game of that mode that was played last."""
    autosaves = (path for path in files(saves_folder()) if path.name.startswith(AUTOSAVE))
    return next((kept for kept in map(describe, autosaves) if kept.mode == mode), None)


def unused(folder: Path, prefix: str = "") -> Path:
    """A free name that holds the time. Hold `store.locked` until the file is written."""
    stem = prefix + time.strftime(STAMP)
    names = (folder / f"{name}.json" for name in numbered(stem))
    return next(path for path in names if not (os.path.lexists(path) or os.path.lexists(store.backup_of(path))))


def named(name: str) -> Path:
    """Where the save of that name is kept. The name itself is in the file, since not every text can name one."""
    plain = re.sub(r"\W+", "-", name.casefold(), flags=re.ASCII).strip("-")[:40]
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()
    return saves_folder() / f"save-{plain}-{digest[:6]}.json"


def find(name_or_path: str) -> Path | None:
    """The file, if it is a save or looks like what is left of one; otherwise the save that has that name."""
    path = Path(name_or_path)
    if not os.path.isfile(path):
        return named(name_or_path) if os.path.isfile(named(name_or_path)) else None
    is_named_so = re.fullmatch(rf"({AUTOSAVE}|save-).*\.json(\.bak)?", path.name) and not os.path.getsize(path)
    return path if is_named_so or _AUTOSAVE_NAME.match(path.name) or store.is_ours(path) else None


class OwnFile(NamedTuple):
    """An autosave of this home, and its state when this game last read or wrote it."""

    path: Path
    state: tuple[int, ...] | None

    @property
    def is_unchanged(self) -> bool:
        return state_of(self.path) == self.state


class Loaded(NamedTuple):
    save: Save
    notice: str = ""
    """What to tell the player, if anything."""
    own: OwnFile | None = None
    """The file, if the game may go on in it."""


def _read(path: Path) -> Save:
    import_all_rules()
    save = store.read(path, Save)
    if (mode := save.label.mode) not in MODES:
        raise store.NewerRelease(
            tr(
                '{path}: it is a game of "{mode}", which release {version} does not have',
                path=path,
                mode=mode,
                version=__version__,
            )
        )
    return save


def load(path: Path) -> Loaded:
    """The save, or its backup if it is damaged. Raises StoreError."""
    is_home = os.path.realpath(path.parent) == os.path.realpath(saves_folder()) and not os.path.islink(path)
    own = OwnFile(path.absolute(), state_of(path)) if is_home and _AUTOSAVE_NAME.fullmatch(path.name) else None
    try:
        return Loaded(_read(path), own=own)
    except store.NewerRelease:
        raise
    except store.StoreError as error:
        with suppress(store.StoreError):
            if os.path.isfile(path):
                return Loaded(_read(store.backup_of(path)), tr("{error}. Its backup is in use.", error=error))
        raise


def delete(path: Path) -> None:
    """Delete the save, with its backup and its picture. Raises StoreError."""
    for each in (path, store.backup_of(path), picture_of(path)):
        try:
            each.unlink(missing_ok=True)
        except OSError as error:
            raise store.StoreError(
                tr("{each}: cannot be deleted: {strerror}", each=each, strerror=error.strerror)
            ) from error
