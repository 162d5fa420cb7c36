"""The zip file of a pack: its limits, and unpacking one that a stranger made."""

import io
import os
import posixpath
import re
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.packs.details import PackError
from game.content.packs.references import PICTURE_SUFFIXES, ROOT_TAGS, is_absolute, references_in
from game.content.projects import BOOK_SUFFIXES, contents, innermost, is_hidden, is_note, walk
from game.file_names import DEVICES
from game.tiled.files import shipped_file
from game.tiled.limits import quoted
from game.translation import tr

MAX_FILES = 5_000
MAX_BYTES = 256 * 2**20
MAX_FILE_BYTES = 64 * 2**20
LONGEST_PATH = 200
DATA_SUFFIXES = (*ROOT_TAGS, *BOOK_SUFFIXES, ".toml", *PICTURE_SUFFIXES)
"""Only these are unpacked. A Tiled project's commands and extensions would be run, so they are not among them."""
UNSAFE_LETTERS = r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]'
_INDEX_BYTES = MAX_FILES * (LONGEST_PATH + 200)
_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800


def is_data(path: PurePosixPath) -> bool:
    return (path.suffix.lower() in DATA_SUFFIXES or is_note(path)) and not any(map(is_hidden, path.parts))


def folded(path: PurePosixPath) -> str:
    """A path as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", str(path)).casefold()


def hold_to_limits(sizes: dict[PurePosixPath, int]) -> None:
    """Raise PackError unless files of those names and sizes can be unpacked on any computer."""
    if len(sizes) > MAX_FILES:
        raise _too_many()
    if sum(sizes.values()) > MAX_BYTES:
        raise PackError(tr("unpacked, it is over the limit of {limit} MB", limit=MAX_BYTES // 2**20))
    taken = {folded(folder) for path in sizes if len(str(path)) <= LONGEST_PATH for folder in path.parents}
    for path, size in sizes.items():
        name = quoted(path)
        if size > MAX_FILE_BYTES:
            limit = MAX_FILE_BYTES // 2**20
            raise PackError(tr("{name} is over the limit of {limit} MB for one file", name=name, limit=limit))
        if len(str(path)) > LONGEST_PATH:
            raise PackError(
                tr("the path {name} is over the limit of {limit} letters", name=name, limit=LONGEST_PATH)
            )
        if not is_data(path):
            continue
        if any(re.search(rf"{UNSAFE_LETTERS}|[. ]$", part) or re.fullmatch(DEVICES, part) for part in path.parts):
            raise PackError(tr("{name} is not a name that Windows allows; rename it", name=name))
        if folded(path) in taken:
            raise _twice(path)
        taken.add(folded(path))


def _too_many() -> PackError:
    return PackError(tr("it is over the limit of {limit:,} files", limit=MAX_FILES))


def _twice(path: PurePosixPath) -> PackError:
    return PackError(tr("it holds {name} twice, or in other capitals too; rename one", name=quoted(path)))


class _PackFile(io.BufferedReader):
    """Refuses an index of millions of files, which `ZipFile` reads in one piece and takes many seconds over."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _INDEX_BYTES:
            raise _too_many()
        return super().read(size)


def _path_of(entry: ZipInfo) -> PurePosixPath:
    """Where an entry belongs. Raises PackError for one that is more than a plain file or folder inside the pack."""
    name = entry.orig_filename.replace("\\", "/")
    if not entry.flag_bits & _UTF8_NAMES:
        # macOS and Linux write names in UTF-8, and do not say so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    if is_absolute(name) or ".." in name.split("/"):
        raise PackError(tr("it holds the path {name}, which leads outside the pack", name=quoted(name)))
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise PackError(tr("{name} is a link, and a pack may hold only plain files", name=quoted(name)))
    if entry.flag_bits & _ENCRYPTED:
        raise PackError(tr("{name} needs a password; zip it without one", name=quoted(name)))
    # Python puts no limit on how far the other methods inflate one piece.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise PackError(tr("{name} is compressed in an unusual way; zip it with Deflate", name=quoted(name)))
    return PurePosixPath(name)


def _files_of(entries: Iterable[ZipInfo]) -> dict[PurePosixPath, ZipInfo]:
    found = {}
    for entry in entries:
        if (path := _path_of(entry)) in found:
            raise _twice(path)
        if not entry.orig_filename.endswith(("/", "\\")):
            found[path] = entry
    hold_to_limits({path: entry.file_size for path, entry in found.items()})
    return {path: entry for path, entry in found.items() if is_data(path)}


def _extract(pack: Path, folder: Path) -> None:
    if not os.path.isfile(pack):
        raise PackError(tr("it is a folder; pack it first") if os.path.isdir(pack) else tr("there is no such file"))
    if pack.stat().st_size > MAX_BYTES:
        raise PackError(tr("it is over the limit of {limit} MB", limit=MAX_BYTES // 2**20))
    try:
        with _PackFile(io.FileIO(pack)) as file, ZipFile(file) as archive:
            for path, entry in _files_of(archive.infolist()).items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                # `ZipFile` gives no more than the size that the index declares.
                with archive.open(entry) as source, (folder / path).open("xb") as target:
                    shutil.copyfileobj(source, target, 2**16)
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError) as error:
        raise PackError(tr("it is damaged, or is no zip file ({error}); ask for it again", error=error)) from error


def place_of(reference: str, beside: PurePosixPath) -> PurePosixPath | None:
    """The place in a pack that one of its files names. None if that is outside it."""
    place = PurePosixPath(posixpath.normpath(beside.parent / reference.strip().replace("\\", "/")))
    return None if is_absolute(reference.strip()) or ".." in place.parts else place


def _refuse_outside_references(project: Path) -> None:
    for path in walk(project):
        inside = PurePosixPath(path.relative_to(project).as_posix())
        for reference in references_in(path):
            if place_of(reference, inside) is None and shipped_file(reference) is None:
                raise PackError(
                    tr(
                        "{name} uses {reference}, which is outside the pack; make it with `hardwired pack`",
                        name=inside,
                        reference=quoted(reference),
                    )
                )


@contextmanager
def unpacked(pack: Path, within: Path | None = None) -> Iterator[Path]:
    """The pack's project, in a hidden folder that is deleted afterwards. Raises PackError."""
    try:
        with TemporaryDirectory(prefix=".unpacking-", dir=within) as scratch:
            # Its name is the title of a zip that has none.
            (top := Path(scratch, re.sub(r"^[. ]*$", "pack", pack.stem))).mkdir()
            _extract(pack, top)
            if not contents(project := innermost(top)):
                raise PackError(tr("it holds no mission, battle, book, unit or campaign"))
            _refuse_outside_references(project)
            yield project
    except OSError as error:
        raise PackError(tr("it cannot be unpacked: {strerror}", strerror=error.strerror or error)) from error
