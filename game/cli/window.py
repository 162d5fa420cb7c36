"""`hardwired` alone, and what every command that opens the window shares."""

from argparse import Namespace

from game.cli.main import BAD_FILE, Failure
from game.ui.start import Opening, play
from game.ui.window import NoDisplay


def show(first: Opening | None) -> None:
    try:
        play(first)
    except NoDisplay as cause:
        raise Failure(f"there is no display to open a window on ({cause})", BAD_FILE) from cause


def run(options: Namespace) -> None:
    show(None)
