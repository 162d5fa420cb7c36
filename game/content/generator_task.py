"""Generating a mission in the background, so that a window stays alive."""

import os
import threading
from concurrent.futures import BrokenExecutor
from pathlib import Path

from game.authoring.generator.draft import Draft
from game.authoring.generator.layout import Attempt, MissionRequest, lay_out, write
from game.authoring.generator.tmx import tmx
from game.content.vetting import NoMission, Progress, processes, vet
from game.file_names import numbered
from game.paths import user_missions
from game.translation import tr


def file_for(request: MissionRequest, draft: Draft) -> Path:
    """A name in the user's missions that is free, or that holds this very map. An edited copy keeps its name."""
    stem = f"random-{request.seed}-{request.difficulty.slug}{f'-{request.theme.value}' if request.theme else ''}"
    names = (user_missions() / f"{name}.tmx" for name in numbered(stem))
    data = tmx(draft, user_missions()).encode()
    return next(
        path for path in names if not os.path.lexists(path) or (path.is_file() and path.read_bytes() == data)
    )


class GeneratorTask:
    """Generates a mission in the background.

    It ends with a `path` in the user's missions, or with a `fault`. Its thread only waits on other processes.
    """

    def __init__(self, request: MissionRequest) -> None:
        self.request, self.progress = request, Progress(1, Attempt())
        self.path: Path | None = None
        self.fault = ""
        self._cancelled = False
        self._thread = threading.Thread(target=self._generate, daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled = True

    def _generate(self) -> None:
        path = user_missions()
        try:
            with processes(os.cpu_count() or 1) as runner:
                for progress in vet(self.request, runner):
                    self.progress = progress
                    if self._cancelled:
                        return
            draft = lay_out(self.request, self.progress.attempt)
            write(draft, path := file_for(self.request, draft))
            self.path = path
        except NoMission as error:
            self.fault = f"{str(error).capitalize()}."
        except BrokenExecutor:
            self.fault = tr("The processes that play the trial games were stopped. Try again.")
        except OSError as error:
            self.fault = tr("Cannot write {path}: {strerror}.", path=path, strerror=error.strerror)
