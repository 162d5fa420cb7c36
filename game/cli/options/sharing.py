"""Passing content on: to another player, or to a real table."""

from pathlib import Path

from game.cli.options import Commands


def add(commands: Commands) -> None:
    pack = commands.add("pack", "put a project and all that it uses in one file, to send to a friend")
    pack.add_argument("folder", type=Path, metavar="FOLDER")
    pack.add_argument("out", type=Path, metavar="OUT.zip")

    install = commands.add("install", "add a pack to your content, or update it")
    install.add_argument("pack", type=Path, metavar="PACK.zip")
    edits = install.add_mutually_exclusive_group()
    edits.add_argument("--keep-edits", action="store_true", help="where you edited a file, keep yours")
    edits.add_argument("--replace-edits", action="store_true", help="take the pack's, and keep yours as .bak")
