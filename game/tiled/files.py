"""Opens the files of a map, within the limits."""

import os
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

MAX_BYTES = 32 * 2**20


class Fault(Exception):
    """Something wrong inside a map, in the author's words."""


def locate(reference: str, beside: Path, what: str) -> Path:
    """The file that `reference` names, relative to the file `beside`."""
    path = Path(os.path.normpath(beside.parent / reference.replace("\\", "/")))
    if not path.is_file():
        raise Fault(f'the {what} "{reference}" is missing (looked for {path})')
    return path


def read_tree(path: Path, root_tag: str) -> Element:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Fault(f"cannot read {path.name}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise Fault(f"{path.name} is over the limit of {MAX_BYTES // 2**20} MB")
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        raise Fault(f"{path.name} is JSON; save it from Tiled as XML (.tmx, .tsx or .tx)")
    if b"<!ENTITY" in data:
        raise Fault(f"{path.name} declares XML entities, which Tiled never writes")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Fault(f"{path.name} is not a Tiled file: {error}") from error
    if root.tag != root_tag:
        raise Fault(f"{path.name} is not a Tiled {root_tag}: it starts with <{root.tag}>")
    return root
