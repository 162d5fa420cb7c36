"""Keeps one game in a file of its own, and never writes over what anything else has put there."""

from dataclasses import replace
from pathlib import Path

from game.engine.codec import Encoded
from game.session import saves, store
from game.session.event_log import Moment
from game.session.saves import OwnFile
from game.session.session import Save, Sitting
from game.tiled.files import state_of


class Autosave:
    def __init__(self, sitting: Sitting, file: OwnFile | None = None) -> None:
        """`file` is the one that the game was loaded from, if it may go on there."""
        self.sitting, self._file, self._saved = sitting, file, sitting.revision
        self.replay: Path | None = None
        self._written: list[tuple[Moment, str]] = []
        self._known: Encoded = {}

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def is_due(self) -> bool:
        return self._saved != self.sitting.revision

    def follow(self, sitting: Sitting) -> None:
        """Go on with another part of the same game: a campaign's mission, or the campaign again."""
        self.sitting, self._saved = sitting, -1 if self.is_due else sitting.revision
        self.replay, self._written, self._known = None, [], {}

    def write(self, save: Save | None = None) -> Path:
        """Raises StoreError, and is then still due.

        If another copy of the game has written the file meanwhile, it keeps that file and this game gets a new one.
        """
        data = self._serialize(save or self.sitting.save())
        with store.locked(self.path or saves.saves_folder()):
            is_ours = self._file is not None and self._file.is_unchanged
            path = self.path if self.path and is_ours else saves.unused(saves.saves_folder(), saves.AUTOSAVE)
            store.write_spelled(path, data)
            self._file, self._saved = OwnFile(path, state_of(path)), self.sitting.revision
        return path

    def _serialize(self, save: Save) -> str:
        # The story only grows, and encoding all of it again after each command would be felt.
        kept = sum(1 for (moment, _), now in zip(self._written, save.story, strict=False) if moment is now)
        self._written[kept:] = [(moment, store.spelled(moment)) for moment in save.story[kept:]]
        head = store.spelled(replace(save, story=()), self._known).removesuffix("[]}")
        return f"{head}[{','.join(text for _, text in self._written)}]}}"

    def finish(self, keep_replay: bool) -> None:
        """The game is over, so there is nothing to continue. Raises StoreError, and is then still due."""
        with store.locked(self.path or saves.saves_folder()):
            if keep_replay and self.replay is None:
                replay = saves.unused(saves.replays_folder())
                store.write_spelled(replay, self._serialize(replace(self.sitting.save(), outer=None)))
                self.replay = replay
            if self._file and self._file.is_unchanged and not self.sitting.outer:
                saves.delete(self._file.path)
        if self.sitting.outer:
            # A game inside another stays until that one has taken its result.
            self.write()
        self._saved = self.sitting.revision
