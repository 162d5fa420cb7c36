"""Notices when a file, or any that it uses, has been saved."""

from game.authoring.unit_files import files_in, folders_for
from game.content.library import Findings, Listing, mode_called
from game.content.missions import findings_of
from game.content.projects import MAP_SUFFIXES
from game.tiled.files import state_of
from game.tiled.load import read
from game.tiled.model import TiledMap


class Watcher:
    """Notices changes to files.

    It compares the files' times, which works on every platform and drive, and costs a millisecond.
    """

    def __init__(self, listing: Listing) -> None:
        assert listing.path is not None
        self.path, self._mode = listing.path, listing.mode
        self._seen = {self.path: state_of(self.path)}

    @property
    def has_changed(self) -> bool:
        return any(state_of(path) != state for path, state in self._seen.items())

    def look(self) -> tuple[TiledMap | None, Findings]:
        # Noted before reading, so that a save in the middle of it is not missed.
        before = {path: state_of(path) for path in self._seen}
        reading = read(self.path) if self._mode == "skirmish" or self.path.suffix.lower() in MAP_SUFFIXES else None
        units = [path for folder in folders_for(self.path) for path in (folder, *files_in(folder))]
        files = (*reading.files, *units) if reading else before
        self._seen = {path: before.get(path, state_of(path)) for path in files}
        if reading and self._mode == "skirmish":
            return reading.tiled, findings_of(reading)
        return None, mode_called(self._mode).check(self.path)
