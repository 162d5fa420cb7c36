"""The picture files that a book names."""

import os
from pathlib import Path

import PIL.Image

from game.rules.solo.parser import Fault
from game.tiled.files import in_any_case, shipped_file
from game.translation import tr

MOST_PIXELS = 25_000_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


class Pictures:
    """Finds and checks a book's pictures, and remembers each by the name that the book gives it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.found = folder, dict[str, Path]()

    def find(self, name: str) -> str:
        """The picture's full path. Raises Fault."""
        if name not in self.found:
            if "://" in name:
                raise Fault(tr("a picture must be a file beside the book, and not an address"))
            written = self.folder / name.replace("\\", "/")
            # A pack leaves out the pictures that the game has.
            path = in_any_case(written) or shipped_file(name) or written
            _check(path, name)
            self.found[name] = Path(os.path.abspath(path))
        return str(self.found[name])


def _check(path: Path, name: str) -> None:
    if not os.path.isfile(path):
        raise Fault(
            tr('there is no picture "{name}"; a path starts from the folder that the book is in', name=name)
        )
    too_large = tr('the picture "{name}" has more than {most:,} pixels', name=name, most=MOST_PIXELS)
    try:
        with PIL.Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Fault(too_large)
            image.draft("RGB", (64, 64))
            image.load()
    except PIL.Image.DecompressionBombError as error:
        raise Fault(too_large) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise Fault(tr('the picture "{name}" cannot be read; save it as PNG or JPEG', name=name)) from error
