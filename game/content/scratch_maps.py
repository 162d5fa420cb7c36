"""Files for the maps that are generated as they are needed, and never kept."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.authoring.generator.draft import Draft
from game.authoring.generator.layout import write
from game.tiled.model import MapError
from game.translation import tr


@cache
def _scratch() -> TemporaryDirectory[str]:
    """A map names its pictures by paths from its own folder, so that must last as long as the process."""
    return TemporaryDirectory(prefix="hardwired-")


def scratch_map(draft: Draft, name: str) -> Path:
    """Write the draft as a map of that name, or raise MapError."""
    try:
        write(draft, path := Path(_scratch().name, f"{name}.tmx"))
    except OSError as error:
        raise MapError(Path(name), tr("its map cannot be written: {strerror}", strerror=error.strerror)) from error
    return path
