"""A project's `pack.toml`: its title and author."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from game.authoring.value_readers import nearest
from game.content.projects import DETAILS_FILE, details_file
from game.text_files import TextFileError, read_toml
from game.tiled.model import canonical
from game.translation import tr

MAX_BYTES = 16_000
LONGEST = {"title": 60, "author": 60, "version": 20, "about": 400}


class PackError(Exception):
    """A pack cannot be made, installed or removed. The message names the cause."""


@dataclass(frozen=True)
class Details:
    title: str
    author: str = ""
    version: str = ""
    about: str = ""

    def is_same_pack(self, other: "Details") -> bool:
        """Whether one is a version of the other."""
        return (canonical(self.title), canonical(self.author)) == (canonical(other.title), canonical(other.author))

    def toml(self) -> bytes:
        lines = (f"{key} = {json.dumps(text, ensure_ascii=False)}\n" for key, text in asdict(self).items())
        return "".join(lines).encode(errors="replace")


def read_details(folder: Path, untitled: str = "") -> Details:
    """A project's details. With no title, it is called `untitled`, or else after its folder. Raises PackError."""
    path, values = details_file(folder), dict[str, str]()
    try:
        table = read_toml(path, MAX_BYTES) if os.path.isfile(path) else {}
    except TextFileError as error:
        raise PackError(f"{DETAILS_FILE}: {error}") from error
    for written, value in table.items():
        key = canonical(written)
        if key not in LONGEST:
            hint = nearest(key, LONGEST)
            raise PackError(
                tr('{file}: "{key}" is not a key of a pack{hint}', file=DETAILS_FILE, key=key, hint=hint)
            )
        values[key] = " ".join((", ".join(map(str, value)) if isinstance(value, list) else str(value)).split())
        if isinstance(value, dict) or len(values[key]) > LONGEST[key]:
            raise PackError(
                tr(
                    "{file}: {key} must be text of at most {longest} characters",
                    file=DETAILS_FILE,
                    key=key,
                    longest=LONGEST[key],
                )
            )
    title = values.pop("title", "") or (untitled or Path(os.path.abspath(folder)).name)[: LONGEST["title"]]
    return Details(title, **values)


def details_or_name(folder: Path) -> Details:
    """A project's details for a list, where a faulty file must not hide the project."""
    try:
        return read_details(folder)
    except PackError:
        return Details(folder.name)


def write_details(folder: Path, details: Details) -> None:
    """Raises PackError."""
    try:
        details_file(folder).write_bytes(details.toml())
    except OSError as error:
        raise unwritable(details_file(folder), error) from error


def unwritable(path: Path, error: OSError) -> PackError:
    return PackError(tr("Cannot write {path}: {strerror}.", path=path, strerror=error.strerror or error))
