"""Finds and opens the files of a map, within the limits."""

import json
import os
import re
import unicodedata
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.paths import data_root
from game.tiled.from_json import tree_of
from game.tiled.limits import MAX_BYTES, MAX_CELLS, MAX_DEPTH, MAX_TAGS, Fault, PastLimit, quoted
from game.translation import tr


class Files:
    """Finds a map's files, and keeps the path of each one asked for, found or not, so that they can be watched."""

    def __init__(self) -> None:
        self.asked: dict[Path, None] = {}
        self._real: dict[Path, Path] = {}

    def locate(self, reference: str, beside: Path, what: str) -> Path:
        """The file that `reference` names, relative to the file `beside`."""
        written = reference.replace("\\", "/")
        if beside not in self._real:
            self._real[beside] = Path(os.path.realpath(beside))
        # A linked file names others from where it really is.
        path, by_link = (Path(os.path.normpath(each.parent / written)) for each in (self._real[beside], beside))
        absolute = bool(re.match(r"/|[A-Za-z]:/", written))
        # On Windows, merely looking for a file on another computer would sign in to it.
        tries = [] if written.startswith("//") and path.drive != beside.drive else [path, by_link]
        if absolute:
            # A path from the author's own computer may end in one that is right on this one.
            parts = [part for part in written.split("/")[1:][-8:] if part]
            tries += [beside.parent.joinpath(*parts[start:]) for start in range(len(parts))]
        # The game's own art is found when the map or the game has moved, or a pack has left it out.
        found = next(filter(None, map(in_any_case, dict.fromkeys(tries))), None) or shipped_file(written)
        self.asked.update(dict.fromkeys([found] if found else tries[:1]))
        if found is None:
            remedy = tr("copy it next to the map") if absolute else tr("put it at {path}", path=str(path)[:300])
            raise Fault(
                tr(
                    "the {what} {reference} that {name} uses is missing; {remedy}, or find it in Tiled",
                    what=what,
                    reference=quoted(reference),
                    name=beside.name,
                    remedy=remedy,
                )
            )
        return found


def shipped_file(reference: str) -> Path | None:
    """The game's own tileset or picture that a path ends in, if it has one."""
    ours = r"(?:^|/)(maps/tilesets/[\w-]+\.tsx|sprites/(?:[\w-]+/)*[\w-]+(?:\.\w+)+)$"
    found = re.search(ours, reference.replace("\\", "/")[-300:])
    return data_root() / found[1] if found and os.path.isfile(data_root() / found[1]) else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def in_any_case(path: Path) -> Path | None:
    """Find a file whatever its letter case.

    A map made on Windows or macOS may spell a file's name in other letters than the file has.
    """
    if os.path.isfile(path):
        return path
    found = Path(path.anchor)
    for part in path.parts[1 if path.anchor else 0 :]:
        try:
            names = [part] if os.path.exists(found / part) else sorted(os.listdir(found))
        except (OSError, ValueError):
            return None
        if (name := next((name for name in names if _folded(name) == _folded(part)), None)) is None:
            return None
        found /= name
    return found if os.path.isfile(found) else None


def state_of(path: Path) -> tuple[int, ...] | None:
    """A value that changes whenever the file does. None if there is no file."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


def read_bytes(path: Path) -> bytes:
    """The file as UTF-8, unless it declares an 8-bit encoding, with nothing before its first sign."""
    if not os.path.isfile(path):
        raise Fault(
            tr("{name} is a folder, not a file", name=path.name)
            if os.path.isdir(path)
            else tr("{name} is missing", name=path.name)
        )
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Fault(tr("cannot read {name}: {strerror}", name=path.name, strerror=error.strerror)) from error
    if len(data) > MAX_BYTES:
        raise PastLimit(
            tr("{name} is over the limit of {max_bytes} MB", name=path.name, max_bytes=MAX_BYTES // 2**20)
        )
    if (encoding := json.detect_encoding(data)).startswith(("utf-16", "utf-32")):
        data = re.sub(rb"^\s*<\?xml[^>]*>", b"", data.decode(encoding, "replace").encode(errors="replace"))
    return data.removeprefix(b"\xef\xbb\xbf").lstrip()


def read_tree(path: Path, root_tag: str) -> Element:
    """Read a Tiled file as XML or JSON, whatever its name says."""
    data = read_bytes(path)
    if not data:
        raise Fault(tr("{name} is empty; save it again from Tiled", name=path.name))
    try:
        root = _from_json(data, path, root_tag) if data[:1] in b"{[" else _from_xml(data, path)
    except RecursionError as error:
        raise PastLimit(
            tr("{name} is nested past the limit of {max_depth}", name=path.name, max_depth=MAX_DEPTH)
        ) from error
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Fault(
            tr(
                "{name} is not a Tiled file, or is damaged ({error}); save it again from Tiled",
                name=path.name,
                error=error,
            )
        ) from error
    if root.tag != root_tag:
        raise Fault(
            tr(
                "{name} is not a Tiled {root_tag}: it holds a {tag}",
                name=path.name,
                root_tag=root_tag,
                tag=quoted(root.tag),
            )
        )
    return root


def _too_many_parts(path: Path) -> PastLimit:
    return PastLimit(
        tr(
            "{name} is over the limit of {max_tags:,} elements; save its tile layers as CSV or zlib",
            name=path.name,
            max_tags=MAX_TAGS,
        )
    )


# A small file can hold enough parts to fill the memory, so they are counted before any is built.


def _from_xml(data: bytes, path: Path) -> Element:
    if b"<!ENTITY" in data or b"<!ATTLIST" in data:
        raise Fault(
            tr("{name} declares XML entities, which Tiled never writes; save it again from Tiled", name=path.name)
        )
    if data.count(b"<") - data.count(b"</") > MAX_TAGS or data.count(b"=") > 3 * MAX_TAGS:
        raise _too_many_parts(path)
    return ElementTree.fromstring(data)


def _from_json(data: bytes, path: Path, root_tag: str) -> Element:
    parts = max(data.count(b"{") + data.count(b"["), data.count(b'"') // 6)
    if parts > MAX_TAGS or data.count(b",") > MAX_CELLS + MAX_TAGS:
        raise _too_many_parts(path)
    return tree_of(json.loads(data), root_tag)
