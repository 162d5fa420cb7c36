"""How Tiled's F5 and F6 find the game, from a project that holds no path of its author's machine.

Tiled started from a desktop seldom has the terminal's PATH. So the user's folder gets a launcher with the full
path, and the project gets a script that looks for that, and else for `hardwired` on the PATH.
"""

import ctypes
import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from game.paths import user_root

_SHELL_SCRIPT = """\
# Tiled's F5 and F6 run this. `hardwired new` tells it where the game is, on any computer.
for home in "$HARDWIRED_HOME" "${XDG_DATA_HOME:-$HOME/.local/share}/hardwired" \\
    "$HOME/Library/Application Support/hardwired"; do
    if [ -n "$home" ] && [ -f "$home/launcher.sh" ]; then exec sh "$home/launcher.sh" "$@"; fi
done
exec hardwired "$@"
"""
_BATCH_FILE = """\
@echo off
rem Tiled's F5 and F6 run this. `hardwired new` tells it where the game is, on any computer.
set "launcher=%LOCALAPPDATA%\\hardwired\\launcher.cmd"
if defined HARDWIRED_HOME set "launcher=%HARDWIRED_HOME%\\launcher.cmd"
if not exist "%launcher%" set "launcher=hardwired"
"%launcher%" %*
""".replace("\n", "\r\n")

IS_WINDOWS = os.name == "nt"
SCRIPT, SCRIPT_TEXT = ("run-game.cmd", _BATCH_FILE) if IS_WINDOWS else ("run-game.sh", _SHELL_SCRIPT)
COMMAND = ("cmd", f"/c {SCRIPT}") if IS_WINDOWS else ("sh", SCRIPT)
"""The program that Tiled runs in the project's folder, and its first arguments."""
_BUNDLED = str(Path(sys.executable).with_stem("hardwired"))
DIRECT_COMMAND = (_BUNDLED, "") if getattr(sys, "frozen", False) else (sys.executable, "-P -m game")
"""The same for a project that never leaves this computer."""


def _for_batch_file(program: str) -> str:
    """A program's path as a batch file must spell it.

    `chcp` needs a console, and Wine's cmd ignores it, so a folder that is not all ASCII goes by its short name.
    """
    if sys.platform == "win32" and not program.isascii():
        path, short = Path(program), ctypes.create_unicode_buffer(32768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path.parent), short, len(short)):
            program = str(Path(short.value, path.name))
    return program.replace("%", "%%")


def write_launcher() -> None:
    """Note where this copy of the game is. If that fails, the script still tries the PATH."""
    program, arguments = DIRECT_COMMAND
    if IS_WINDOWS:
        name, text = "launcher.cmd", f'@chcp 65001 >nul\r\n@"{_for_batch_file(program)}" {arguments} %*\r\n'
    else:
        name, text = "launcher.sh", f'exec {shlex.quote(program)} {arguments} "$@"\n'
    with suppress(OSError):
        user_root().mkdir(parents=True, exist_ok=True)
        (user_root() / name).write_bytes(os.fsencode(text))
