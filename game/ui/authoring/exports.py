"""The folder for the packs and printouts that are made in the game."""

import os
import webbrowser
from pathlib import Path

from game.file_names import numbered, stem_of
from game.paths import user_root
from game.translation import tr
from game.ui.app import App
from game.ui.kit.dialog import Question


def new_export(title: str, suffix: str) -> Path:
    """A free name for a file, made of a title."""
    names = numbered(stem_of(title, "hardwired"))
    return next(path for name in names if not os.path.lexists(path := user_root() / "exports" / f"{name}{suffix}"))


def announce(app: App, title: str, words: str, path: Path) -> None:
    """Say where a new file is, and offer to open its folder."""

    def show() -> None:
        if not webbrowser.open(path.absolute().parent.as_uri()):
            app.refuse(tr("No program here opens folders"))

    app.open(Question(app, title, f"{words}\n\n{path}", tr("OPEN THE FOLDER"), show))
