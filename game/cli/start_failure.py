"""Tells a player who started the game from an icon, and so sees no terminal, why it did not open."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.paths import user_root
from game.translation import tr

LOG = "hardwired-failure.log"


def _write_log(error: BaseException) -> Path | None:
    text = f"Hardwired {__version__} on {platform.platform()}\n{''.join(traceback.format_exception(error))}"
    for folder in (user_root(), Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / LOG).write_text(text, encoding="utf-8", errors="backslashreplace")
            return folder / LOG
    return None


def report(error: BaseException) -> None:
    """Write a log and show a message box, as far as either can be done."""
    words = tr("The game could not start.\n\n{cause}", cause=str(error) or type(error).__name__)
    if path := _write_log(error):
        words += "\n\n" + tr("The details are in {path}", path=path)
    # What failed may be pygame itself, or the screen.
    with suppress(Exception):
        from game.ui.system import show_error

        show_error(words)
        if getattr(sys, "frozen", False):
            # On Windows, PyInstaller would show the same error in a second box.
            sys.exit(1)
