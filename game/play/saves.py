"""Saves and replays in the user's folder."""

import hashlib
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.engine.codec import DecodeError, Encoded, decode
from game.paths import user_root
from game.play import store
from game.play.sitting import Label, Save, Sitting
from game.play.story import Moment

AUTOSAVE = "autosave-"


@dataclass(frozen=True)
class Kept:
    """A file, as a list shows it. `label` is None if the file is damaged."""

    path: Path
    label: Label | None
    changed: float

    @property
    def is_autosave(self) -> bool:
        return self.path.name.startswith(AUTOSAVE)

    @property
    def picture(self) -> Path:
        return picture_of(self.path)


def saves_folder() -> Path:
    return user_root() / "saves"


def replays_folder() -> Path:
    return user_root() / "replays"


def picture_of(path: Path) -> Path:
    return path.with_suffix(".jpg")


def _label(path: Path) -> Label | None:
    for candidate in (path, store.backup_of(path)):
        with suppress(store.StoreError, DecodeError, KeyError, TypeError):
            return decode(store.read_data(candidate)["label"], Label)
    return None


def files(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns, reverse=True)


def describe(path: Path) -> Kept:
    return Kept(path, _label(path), path.stat().st_mtime)


def stamp() -> str:
    return time.strftime("%Y%m%d-%H%M%S")


def unused(folder: Path, stem: str) -> Path:
    names = (folder / f"{stem}{f'-{k}' if k > 1 else ''}.json" for k in range(1, 10_000))
    return next(path for path in names if not path.exists())


def named(name: str) -> Path:
    """Where the save of that name is kept. The name itself is in the file, since not every text can name one."""
    plain = re.sub(r"\W+", "-", name.casefold(), flags=re.ASCII).strip("-")[:40]
    return saves_folder() / f"save-{plain}-{hashlib.sha256(name.encode()).hexdigest()[:6]}.json"


def load(path: Path) -> tuple[Save, str]:
    """The save, or else its backup; and what to tell the player, if anything. Raises StoreError."""
    # A file can hold any mode's records, and a record is known once its module has been imported.
    from game.play.library import modes

    modes()
    try:
        return store.read(path, Save), ""
    except store.StoreError as error:
        with suppress(store.StoreError):
            return store.read(store.backup_of(path), Save), f"{error}. Its backup is in use."
        raise


def delete(path: Path) -> None:
    for each in (path, store.backup_of(path), picture_of(path)):
        with suppress(OSError):
            each.unlink()


class Autosave:
    """Keeps one sitting in one file of its own, so that a new game never takes an old one's place."""

    def __init__(self, sitting: Sitting, path: Path | None = None) -> None:
        self.sitting, self._path, self._saved = sitting, path, sitting.revision
        self._written: list[tuple[Moment, str]] = []
        self._known: Encoded = {}

    @property
    def path(self) -> Path:
        self._path = self._path or unused(saves_folder(), AUTOSAVE + stamp())
        return self._path

    @property
    def is_due(self) -> bool:
        return self._saved != self.sitting.revision

    def write(self, save: Save | None = None, path: Path | None = None) -> None:
        """Raises StoreError."""
        self._saved, save = self.sitting.revision, save or self.sitting.save()
        # The story only grows, and spelling all of it again after each command would be felt.
        kept = sum(1 for (moment, _), now in zip(self._written, save.story, strict=False) if moment is now)
        self._written[kept:] = [(moment, store.spelled(moment)) for moment in save.story[kept:]]
        head = store.spelled(replace(save, story=()), self._known).removesuffix("[]}")
        store.write_spelled(path or self.path, f"{head}[{','.join(text for _, text in self._written)}]}}")

    def finish(self, keep_replay: bool) -> Path | None:
        """The game is over, so there is nothing to continue. Returns the replay's file. Raises StoreError."""
        replay = unused(replays_folder(), stamp()) if keep_replay else None
        self._saved = self.sitting.revision
        if replay:
            self.write(replace(self.sitting.save(), outer=None), replay)
        # A game inside another stays until that one has taken its result.
        self.write() if self.sitting.outer else delete(self.path)
        return replay
