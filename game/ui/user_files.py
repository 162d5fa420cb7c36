"""Reads and changes settings, squads, lists and scores for the screens, and retries a change that fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.session import user_files
from game.session.store import R, StoreError
from game.ui.kit.notices import Notices


class UserFiles:
    def __init__(self, notices: Notices) -> None:
        self._notices, self._told = notices, set[str]()
        self._pending: dict[Path, tuple[Any, list[Callable[[Any], Any]]]] = {}
        """For each file, its default and the changes that have yet to be written."""
        self.failure = ""
        """Why those changes could not be written."""

    def load(self, path: Path, default: R) -> R:
        """The file's record, with any change that has yet to be written."""
        value, notice = user_files.load(path, default)
        if notice and notice not in self._told:
            self._told.add(notice)
            self._notices.say(notice, seconds=15)
        return self._changed(path, value)

    def update(self, path: Path, default: R, change: Callable[[R], R]) -> None:
        self._pending.setdefault(path, (default, []))[1].append(change)
        self.flush()

    def flush(self) -> None:
        self.failure = ""
        for path, (default, _) in list(self._pending.items()):
            try:
                user_files.update(path, default, partial(self._changed, path))
                del self._pending[path]
            except StoreError as error:
                self.failure = str(error)

    def _changed(self, path: Path, value: R) -> R:
        for change in self._pending[path][1] if path in self._pending else ():
            value = change(value)
        return value
