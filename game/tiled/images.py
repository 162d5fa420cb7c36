"""A map's image files, as far as they can be known without decoding them."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import imagesize

from game.tiled.elements import colour_of, number
from game.tiled.files import Files
from game.tiled.limits import MAX_PIXELS, Fault, quoted
from game.tiled.model import Colour

MEASURED = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")


class Image(NamedTuple):
    path: Path
    width: int
    height: int
    transparent: Colour | None


class Images:
    def __init__(self, files: Files, faults: list[str]) -> None:
        self._files, self._faults = files, faults
        self._known: dict[tuple[Path, str], tuple[Path, tuple[int, int] | None]] = {}

    def of(self, holder: Element, owner: Path) -> Image | None:
        """One that is missing or damaged is noted, and keeps its declared size so that its tiles still count."""
        image = holder.find("image")
        if image is None or not (image.get("source") or len(image)):
            return None
        source = image.get("source", "")
        declared = int(number(image, "width", 0)), int(number(image, "height", 0))
        _check_size(source, declared)
        if (owner, source) not in self._known:
            self._known[owner, source] = self._look_up(source, owner)
        path, size = self._known[owner, source]
        # The file is trusted over the map, which may be older than the image.
        return Image(path, *(size or declared), colour_of(image, "trans"))

    def _look_up(self, source: str, owner: Path) -> tuple[Path, tuple[int, int] | None]:
        try:
            if not source:
                raise Fault(f"{owner.name} has an image embedded in it; save the image as a file, and use that")
            path = self._files.locate(source, owner, "image")
            size = _measure(path)
            _check_size(source, size or (0, 0))
        except Fault as fault:
            self._faults.append(str(fault))
            return Path(source), None
        return path, size


def _check_size(source: str, size: tuple[int, int]) -> None:
    if size[0] * size[1] > MAX_PIXELS:
        raise Fault(
            f"the image {quoted(source)} is given as {size[0]} x {size[1]} pixels;"
            f" the limit is {MAX_PIXELS // 10**6} million pixels, so make it smaller"
        )


def _measure(path: Path) -> tuple[int, int] | None:
    """None for a rarer format, whose size the map must give."""
    try:
        with path.open("rb") as file:
            head = file.read(16)
            file.seek(max(file.seek(0, os.SEEK_END) - 4096, 0))
            cut_short = head.startswith(b"\x89PNG") and b"IEND" not in file.read()
            if path.suffix.lower() not in MEASURED and not re.match(rb"\x89PNG|\xff\xd8|GIF8|BM|RIFF", head):
                return None
            file.seek(0)
            width, height = imagesize.get(file, exif_rotation=False)
    except OSError as error:
        raise Fault(f"cannot read the image {path.name}: {error.strerror}") from error
    if cut_short or min(width, height) < 1:
        raise Fault(f"the image {path.name} is damaged, or is no picture; export it again as PNG")
    return width, height
