"""What a bundle's programs run."""

import multiprocessing
import os
import sys


def hide_libraries_from_other_programs() -> None:
    """Undo PyInstaller's library path on Linux, or the desktop's file manager would load the bundle's libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = usual
    # The game's own workers must then set it up again.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    # A program with no console has no streams, and printing to them would fail.
    if sys.stdout is None:
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if sys.platform == "linux":
        hide_libraries_from_other_programs()
    multiprocessing.freeze_support()
    from game.cli.main import main

    sys.exit(main())
