"""Keeps one game in a file of its own, and never writes over what anything else has put there."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.engine.codec import Encoded
from game.session import saves, store
from game.session.event_log import LogEntry
from game.session.saves import OwnFile
from game.session.session import Save, Session
from game.tiled.files import state_of

ENTRIES_AHEAD = 2


class Autosave:
    def __init__(self, session: Session, file: OwnFile | None = None) -> None:
        """Start saving a session. `file` is the one that the game was loaded from, if it may go on there."""
        self.session, self._file, self._saved = session, file, session.revision
        self.replay: Path | None = None
        self._written: list[tuple[LogEntry, str]] = []
        self._known: Encoded = {}

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def is_due(self) -> bool:
        return self._saved != self.session.revision

    def follow(self, session: Session) -> None:
        """Go on with another part of the same game: a campaign's mission, or the campaign again."""
        self.session, self._saved = session, -1 if self.is_due else session.revision
        self.replay, self._written, self._known = None, [], {}

    def write(self, save: Save | None = None) -> Path:
        """Write the save. Raises StoreError, and is then still due.

        If another copy of the game has written the file meanwhile, it keeps that file and this game gets a new one.
        """
        data = self._serialize(save or self.session.save())
        with store.locked(self.path or saves.saves_folder()):
            is_ours = self._file is not None and self._file.is_unchanged
            path = self.path if self.path and is_ours else saves.unused(saves.saves_folder(), saves.AUTOSAVE)
            store.write_serialized(path, data)
            self._file, self._saved = OwnFile(path, state_of(path)), self.session.revision
        return path

    def encode_ahead(self) -> None:
        """Encode a little more of the log, so that a game that is first written at its end does not stall there."""
        if len(self._written) < len(self.session.story):
            self._encode(self.session.story[: len(self._written) + ENTRIES_AHEAD])

    def _encode(self, story: Sequence[LogEntry]) -> None:
        # The log only grows, and encoding all of it again after each command would be felt.
        kept = sum(1 for (moment, _), now in zip(self._written, story, strict=False) if moment is now)
        self._written[kept:] = [(moment, store.serialize(moment)) for moment in story[kept:]]

    def _serialize(self, save: Save) -> str:
        self._encode(save.story)
        head = store.serialize(replace(save, story=()), self._known).removesuffix("[]}")
        return f"{head}[{','.join(text for _, text in self._written)}]}}"

    def finish(self, keep_replay: bool) -> None:
        """Remove the save of a game that is over. Raises StoreError, and is then still due."""
        with store.locked(self.path or saves.saves_folder()):
            if keep_replay and self.replay is None:
                replay = saves.unused(saves.replays_folder())
                store.write_serialized(replay, self._serialize(replace(self.session.save(), outer=None)))
                self.replay = replay
            if self._file and self._file.is_unchanged and not self.session.outer:
                saves.delete(self._file.path)
        if self.session.outer:
            # A game inside another stays until that one has taken its result.
            self.write()
        self._saved = self.session.revision
