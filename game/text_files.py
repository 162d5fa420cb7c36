"""Reads the text files that authors write, in whatever encoding their editor saved them."""

from pathlib import Path

import chardet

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
