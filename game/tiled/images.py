"""A map's image files, as far as they can be known without decoding them."""

import warnings
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import PIL.Image

from game.tiled.elements import colour_of, number
from game.tiled.files import Files, state_of
from game.tiled.limits import MAX_PIXELS, MAX_PIXELS_IN_ALL, Fault, PastLimit, quoted
from game.tiled.model import Colour
from game.translation import tr

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "PPM", "WEBP", "TIFF", "TGA")
UNMEASURED = (".svg", ".xpm")


class Image(NamedTuple):
    path: Path
    width: int
    height: int
    transparent: Colour | None


class Images:
    def __init__(self, files: Files, faults: list[str]) -> None:
        self._files, self._faults = files, faults
        self._areas: dict[Path, int] = {}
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
                raise Fault(
                    tr(
                        "{name} has an image embedded in it; save the image as a file, and use that",
                        name=owner.name,
                    )
                )
            path = self._files.locate(source, owner, "image")
            size = _measure(path, state_of(path))
            _check_size(source, size or (0, 0))
        except Fault as fault:
            self._faults.append(str(fault))
            return Path(source), None
        self._areas[path] = size[0] * size[1] if size else 0
        if sum(self._areas.values()) > MAX_PIXELS_IN_ALL:
            raise PastLimit(
                tr(
                    "the map's images are over the limit of {max_pixels_in_all} million pixels in all",
                    max_pixels_in_all=MAX_PIXELS_IN_ALL // 10**6,
                )
            )
        return path, size


def _check_size(source: str, size: tuple[int, int]) -> None:
    if size[0] * size[1] > MAX_PIXELS:
        raise Fault(
            tr(
                "the image {source} is given as {size} x {other_size} pixels; "
                "the limit is {max_pixels} million pixels, so make it smaller",
                source=quoted(source),
                size=size[0],
                other_size=size[1],
                max_pixels=MAX_PIXELS // 10**6,
            )
        )


@lru_cache(maxsize=1024)
def _measure(path: Path, state: object) -> tuple[int, int] | None:
    """A picture's size. None for a rarer format, whose size the map must give."""
    if path.suffix.lower() in UNMEASURED:
        return None
    damaged = Fault(tr("the image {name} is damaged, or is no picture; export it again as PNG", name=path.name))
    try:
        with warnings.catch_warnings(action="ignore"), PIL.Image.open(path, formats=FORMATS) as image:
            size = image.size
            if size[0] * size[1] <= MAX_PIXELS:
                image.verify()
    except PIL.Image.DecompressionBombError as error:
        raise Fault(
            tr(
                "the image {name} is over the limit of {max_pixels} million pixels",
                name=path.name,
                max_pixels=MAX_PIXELS // 10**6,
            )
        ) from error
    except PermissionError as error:
        raise Fault(
            tr("cannot read the image {name}: {strerror}", name=path.name, strerror=error.strerror)
        ) from error
    except (OSError, SyntaxError, ValueError, IndexError, EOFError) as error:
        raise damaged from error
    return size


def check_picture(path: Path) -> None:
    """Raise Fault unless the file is a picture that can be drawn, within the limit."""
    if (size := _measure(path, state_of(path))) is None:
        raise Fault(tr("the image {name} is of a kind that cannot be used here; export it as PNG", name=path.name))
    _check_size(path.name, size)
