"""The files that hold one record each (settings, squads, lists and scores), shared by every copy of the game."""

import itertools
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

from game import __version__
from game.engine.codec import Record, fields_of
from game.session import store
from game.session.store import NewerRelease, R, StoreError
from game.translation import tr

T = TypeVar("T")


def load(path: Path, default: R) -> tuple[R, str]:
    """The file's record, else its backup's, else the default; and what to tell the player, if anything."""
    _, value, notice = _open(path, default)
    return value, notice


def update(path: Path, default: R, change: Callable[[R], R]) -> None:
    """Apply a change to the file as it is now, so that another copy's changes are kept. Raises StoreError."""
    with store.locked(path):
        target, value, _ = _open(path, default)
        if os.path.exists(target):
            # What could be neither read nor set aside must not be written over.
            store.read(target, type(default))
        store.write(target, change(value))


def _open(path: Path, default: R) -> tuple[Path, R, str]:
    """Where this release keeps the record, the record, and a notice."""
    if not os.path.exists(path):
        return path, default, ""
    try:
        return path, store.read(path, type(default)), ""
    except NewerRelease as error:
        own = path.with_name(f"{path.stem}-{__version__}{path.suffix}")
        target, value, notice = _open(own, _backup(path, default) or default)
        return (
            target,
            value,
            notice or tr("{error}. It is left as it is, and changes go to {name}.", error=error, name=own.name),
        )
    except StoreError as error:
        notice, backup = f"{error}. {_set_aside(path)}", _backup(path, default)
    if backup is None:
        return path, default, notice
    if not os.path.exists(path):
        # A missing file means the defaults, so the backup takes its place.
        with suppress(StoreError):
            store.write(path, backup)
    return path, backup, tr("{notice} Its backup is in use.", notice=notice)


def _backup(path: Path, default: R) -> R | None:
    try:
        return store.read(store.backup_of(path), type(default))
    except StoreError:
        return None


def _set_aside(path: Path) -> str:
    """Rename a file that cannot be read, so that the next write does not destroy it."""
    names = (Path(f"{path}.unread-{n}") for n in itertools.count(1))
    try:
        return tr(
            "It is kept as {name}.",
            name=path.replace(next(name for name in names if not os.path.lexists(name))).name,
        )
    except OSError:
        return tr("It is left where it is.")


def merge(before: T, after: T, latest: T) -> T:
    """`latest`, with the change from `before` to `after` made to it too, field by field and item by item."""
    if before == after or latest == before:
        return latest if before == after else after
    if isinstance(latest, Record) and type(before) is type(after) is type(latest):
        kind: type = type(latest)
        fields = {
            name: merge(*(getattr(each, name) for each in (before, after, latest))) for name in fields_of(kind)
        }
        return cast(T, replace(cast(Any, latest), **fields))
    if isinstance(latest, tuple) and isinstance(before, tuple) and isinstance(after, tuple):
        return cast(T, merge_items(before, after, latest))
    return after


def merge_items(before: tuple[T, ...], after: tuple[T, ...], latest: tuple[T, ...]) -> tuple[T, ...]:
    """An item that both sides have changed is kept in both forms."""
    items = list(latest)
    gone, new = [each for each in before if each not in after], [each for each in after if each not in before]
    for k, old in enumerate(gone):
        if old in items:
            place = items.index(old)
            items[place : place + 1] = new[k : k + 1]
    return (*items, *(each for each in new if each not in items))
