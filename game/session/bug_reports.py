"""What the game writes down when it meets a bug."""

import platform
import traceback
from pathlib import Path

from game import __version__
from game.engine.codec import Record, record
from game.engine.machine import Command
from game.paths import user_root
from game.rules.modes import import_all_rules
from game.session import saves, store
from game.session.session import Save


@record("report")
class Report(Record):
    """A bug report. `hardwired resume` on this file loads the save and gives the command again."""

    version: str
    system: str
    trace: tuple[str, ...]
    inputs: tuple[str, ...]
    command: Command | None = None
    save: Save | None = None


def write_report(error: Exception, inputs: list[str], save: Save | None, command: Command | None) -> Path:
    """Write a bug report, or raise StoreError."""
    trace = tuple("".join(traceback.format_exception(error)).splitlines())
    system = f"{platform.platform()}, Python {platform.python_version()}"
    with store.locked(folder := user_root() / "reports"):
        store.write(path := saves.unused(folder), Report(__version__, system, trace, tuple(inputs), command, save))
    return path


def read_report(path: Path) -> Report | None:
    """Read a bug report. None if the file is anything else."""
    import_all_rules()
    try:
        return store.read(path, Report)
    except store.StoreError:
        return None
