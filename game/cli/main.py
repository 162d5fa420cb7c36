"""The `hardwired` program. Each command's module is imported only when it runs, so that --help is instant."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from game import TITLE, __version__
from game.cli.options import Commands, bots, games, maps, sharing
from game.engine.garbage import full_collections_put_off
from game.tiled.model import MapError

BAD_FILE = 1
WRONG_CALL = 2
FOR_PLAYERS = ("window", "play", "resume", "printing")
"""The commands that follow the language setting."""


class Failure(Exception):
    """A command cannot go on. The message names the cause."""

    def __init__(self, message: str, status: int = WRONG_CALL) -> None:
        super().__init__(message)
        self.status = status


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="hardwired",
        description=f"{TITLE}, the co-op cyberpunk miniatures game. With no command, opens the game.",
    )
    top.add_argument("--version", action="version", version=f"hardwired {__version__}")
    top.set_defaults(module="window")
    commands = Commands(top)
    for group in (maps, sharing, games, bots):
        group.add(commands)
    return top


def _run(options: argparse.Namespace) -> None:
    try:
        if options.module in FOR_PLAYERS:
            from game.cli.language import choose_language

            choose_language()
        importlib.import_module(f"game.cli.{options.module}").run(options)
    except Exception as error:
        if options.module == "window":
            from game.cli import start_failure

            start_failure.report(error)
        raise


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A title or a path may hold letters that the terminal's encoding has not.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The arrays here are tiny: idle BLAS threads would only slow start-up and fight the game's own processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # At exit the collector would go through every object, to free what the system is about to.
    atexit.register(gc.freeze)
    try:
        with full_collections_put_off():
            _run(options)
    except MapError as error:
        print(error, file=sys.stderr)
        return BAD_FILE
    except Failure as failure:
        print(f"hardwired: {failure}", file=sys.stderr)
        return failure.status
    except BrokenPipeError:
        # Whatever was reading the output, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
