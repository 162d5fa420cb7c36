"""The user's files: versioned JSON, written so that a crash never leaves half of one."""

import json
import os
import shutil
from pathlib import Path
from typing import Any, TypeVar

from game.engine.codec import DecodeError, Encoded, Record, decode, encode

R = TypeVar("R", bound=Record)
FORMAT = 1


class StoreError(Exception):
    """A user's file cannot be read or written. The message names the file and the cause."""


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def spelled(value: Record, known: Encoded | None = None) -> str:
    return json.dumps(encode(value, known), separators=(",", ":"))


def write(path: Path, value: Record) -> None:
    write_spelled(path, spelled(value))


def write_spelled(path: Path, data: str) -> None:
    """The file that was there becomes the backup. At no moment is the file missing, or half written."""
    draft, copy = (path.with_name(f"{path.name}.{suffix}") for suffix in ("tmp", "bak.tmp"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(f'{{"format":{FORMAT},"data":{data}}}')
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copyfile(path, copy)
            os.replace(copy, backup_of(path))
        os.replace(draft, path)
    except OSError as error:
        raise StoreError(f"{path}: cannot be written: {error.strerror}") from error


def read_data(path: Path) -> Any:
    """The file's record, still as JSON."""
    try:
        stored = json.loads(path.read_bytes())
    except OSError as error:
        raise StoreError(f"{path}: cannot be read: {error.strerror}") from error
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise StoreError(f"{path}: it is damaged: it is not whole JSON, at {where}") from error
    except (ValueError, RecursionError) as error:
        raise StoreError(f"{path}: it is damaged: it is not whole JSON") from error
    if not isinstance(stored, dict) or type(stored.get("format")) is not int or "data" not in stored:
        raise StoreError(f"{path}: this is not one of the game's files, which have a whole-number format, and data")
    if stored["format"] > FORMAT:
        raise StoreError(f"{path}: a newer release wrote it (format {stored['format']}); update the game")
    return stored["data"]


def read(path: Path, kind: type[R]) -> R:
    try:
        return decode(read_data(path), kind)
    except (DecodeError, RecursionError) as error:
        raise StoreError(f"{path}: it is damaged: {error}") from error


def recover(path: Path, default: R) -> tuple[R, str]:
    """The file, else its backup, else the default; and what to tell the player, if anything.

    A file that cannot be read is set aside, so that the next write does not destroy it.
    """
    notice = ""
    if path.exists():
        try:
            return read(path, type(default)), ""
        except StoreError as error:
            notice = f"{error}. {_set_aside(path)}"
    try:
        return read(backup_of(path), type(default)), notice and f"{notice} Its backup is in use."
    except StoreError:
        return default, notice


def _set_aside(path: Path) -> str:
    names = (path.with_name(f"{path.name}.unread-{n}") for n in range(1, 1000))
    try:
        return f"It is kept as {path.replace(next(name for name in names if not name.exists())).name}."
    except (OSError, StopIteration):
        return "It is left where it is."
