"""Reads the text files that authors write, in whatever encoding their editor saved them."""

import tomllib
from pathlib import Path
from typing import Any

import chardet
import chardet.models

from game.translation import tr


class TextFileError(Exception):
    """The file cannot be read as text. The message gives the cause."""


def decode_text(data: bytes) -> str:
    """The text, without any byte order mark. Raises TextFileError."""
    encoding = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise TextFileError(tr("this is not plain text; save it as a UTF-8 text file"))
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise TextFileError(
            tr("the file begins as {encoding} and then is not; save it as UTF-8", encoding=encoding.upper())
        ) from error


def forget_language_models() -> None:
    """Free the 25 MB that chardet loads to name the language of even the plainest text. It loads them again."""
    for each in vars(chardet.models).values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes. Raises TextFileError."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise TextFileError(tr("it cannot be read: {strerror}", strerror=error.strerror)) from error
    if len(data) > limit:
        raise TextFileError(tr("it is over the limit of {limit:,} bytes", limit=limit))
    return decode_text(data)


def read_toml_text(path: Path, limit: int) -> str:
    """The text of a TOML file. Raises TextFileError."""
    # A no-break space comes with text that is pasted from a page, and cannot be seen.
    return read_text(path, limit).replace("\N{NO-BREAK SPACE}", " ")


def read_toml(path: Path, limit: int, example: str = 'title = "Heist"') -> dict[str, Any]:
    """A TOML file's table. Raises TextFileError, which shows the `example` of a line if the text is not TOML."""
    try:
        # A version such as 1.10 stays as it was typed.
        return tomllib.loads(read_toml_text(path, limit), parse_float=str)
    except (ValueError, RecursionError) as error:
        advice = tr("write each line as key = value, with words in straight quotation marks: {line}", line=example)
        raise TextFileError(f"{error}; {advice}") from error
