"""Reads and writes the user's files: versioned JSON, written so that a crash never leaves half of one."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game import __version__
from game.engine.codec import RECORDS, DecodeError, Encoded, Record, UnknownName, decode, encode
from game.paths import user_root
from game.renaming import move
from game.translation import tr

R = TypeVar("R", bound=Record)
FORMAT = 1
LOCK_WAIT = 2
"""Seconds to wait for another copy of the game to finish writing."""


class StoreError(Exception):
    """A user's file cannot be read or written. The message names the file and the cause."""


class NewerRelease(StoreError):
    """The file may be a later release's. It must be left as it is."""


def backup_of(path: Path) -> Path:
    return Path(f"{path}.bak")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep every other copy of the game on this home from writing, while `path` is checked and written."""
    # Importing it takes a tenth of the time to the title, which writes nothing.
    from filelock import FileLock, Timeout

    try:
        user_root().mkdir(parents=True, exist_ok=True)
        with FileLock(user_root() / ".lock", timeout=LOCK_WAIT):
            yield
    except Timeout as error:
        raise StoreError(
            tr("{path}: cannot be written: another copy of the game is busy with its folder", path=path)
        ) from error
    except OSError as error:
        raise StoreError(tr("{path}: cannot be written: {strerror}", path=path, strerror=error.strerror)) from error


def serialize(value: Record, known: Encoded | None = None) -> str:
    return json.dumps(encode(value, known), separators=(",", ":"))


def write(path: Path, value: Record) -> None:
    write_serialized(path, serialize(value))


def write_serialized(path: Path, data: str) -> None:
    """Write the JSON of a record. The old file becomes the backup, and is at no moment missing or half written."""
    draft, copy = Path(f"{path}.tmp"), Path(f"{path}.bak.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(f'{{"format":{FORMAT},"release":"{__version__}","data":{data}}}')
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copyfile(path, copy)
            move(copy, backup_of(path))
        move(draft, path)
    except OSError as error:
        raise StoreError(tr("{path}: cannot be written: {strerror}", path=path, strerror=error.strerror)) from error


def _without_repeats(path: Path, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    row = dict(pairs)
    for key, value in pairs if len(row) < len(pairs) else ():
        if row[key] != value:
            raise StoreError(tr('{path}: it is damaged: it gives "{key}" two values', path=path, key=key[:40]))
    return row


def _read_json(path: Path) -> dict[str, Any]:
    if os.path.exists(path) and not os.path.isfile(path):
        raise StoreError(tr("{path}: cannot be read: it is not a file", path=path))
    try:
        stored = json.loads(path.read_bytes(), object_pairs_hook=partial(_without_repeats, path))
    except OSError as error:
        raise StoreError(tr("{path}: cannot be read: {strerror}", path=path, strerror=error.strerror)) from error
    except json.JSONDecodeError as error:
        where = tr("line {lineno}, column {colno}", lineno=error.lineno, colno=error.colno)
        raise StoreError(
            tr("{path}: it is damaged: it is not whole JSON, at {where}", path=path, where=where)
        ) from error
    except (ValueError, RecursionError) as error:
        raise StoreError(tr("{path}: it is damaged: it is not whole JSON", path=path)) from error
    if isinstance(stored, dict) and type(stored.get("format")) is int and stored["format"] > FORMAT:
        raise _newer(path, stored, tr("it is in format {stored}", stored=stored["format"]))
    if not isinstance(stored, dict) or type(stored.get("format")) is not int or "data" not in stored:
        raise StoreError(
            tr("{path}: this is not one of the game's files, which have a whole-number format, and data", path=path)
        )
    return stored


def _later_release(stored: dict[str, Any]) -> str:
    """The release that wrote the file, if it says so and is later than this one."""
    theirs = str(stored.get("release", ""))[:20]
    numbers = [[int(part) for part in re.findall("[0-9]+", version)] for version in (theirs, __version__)]
    return theirs if numbers[0] > numbers[1] else ""


def _newer(path: Path, stored: dict[str, Any], sign: str) -> NewerRelease:
    theirs = f", {release}," if (release := _later_release(stored)) else ""
    return NewerRelease(
        tr(
            "{path}: a newer release{theirs} wrote it ({sign}). This is release {version}, which "
            "reads format {format}; update the game to open it",
            path=path,
            theirs=theirs,
            sign=sign,
            version=__version__,
            format=FORMAT,
        )
    )


def read_data(path: Path) -> Any:
    """The file's record, still as JSON."""
    return _read_json(path)["data"]


def read(path: Path, kind: type[R]) -> R:
    stored = _read_json(path)
    tag = stored["data"].get("$") if isinstance(stored["data"], dict) else None
    if isinstance(tag, str) and tag in RECORDS and not issubclass(RECORDS[tag], kind):
        raise StoreError(
            tr(
                '{path}: it is another kind of file: it holds "{tag}", not "{other_tag}"',
                path=path,
                tag=tag,
                other_tag=kind.tag,
            )
        )
    try:
        return decode(stored["data"], kind)
    except (DecodeError, RecursionError) as error:
        if _later_release(stored):
            raise _newer(path, stored, str(error)) from error
        if isinstance(error, UnknownName):
            raise _newer(path, stored, tr("unless this is a slip in editing: {error}", error=error)) from error
        raise StoreError(tr("{path}: it is damaged: {error}", path=path, error=error)) from error


def is_ours(path: Path) -> bool:
    """Whether the file begins as the game's own files do, even if the rest of it is missing."""
    try:
        with path.open("rb") as file:
            # Dropping the zeros reads UTF-16 too.
            return bool(re.match(rb'[^{<]{0,8}\{\s*"(format|release|data)"', file.read(256).replace(b"\0", b"")))
    except (OSError, ValueError):
        return False
