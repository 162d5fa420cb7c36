"""Imports a module once the first screen is up, while the player reads that."""

import importlib
import threading


class Preloader:
    def __init__(self) -> None:
        self.module = ""
        self._thread: threading.Thread | None = None

    def shown(self) -> None:
        if self.module:
            self._thread = threading.Thread(target=importlib.import_module, args=(self.module,))
            self._thread.start()
        self.module = ""

    def finish(self) -> None:
        """A click may import something too, and two threads that import at once can see half a module."""
        if self._thread:
            self._thread.join()
        self.module, self._thread = "", None
