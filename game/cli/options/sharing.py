"""Passing content on: to another player, or to a real table."""

from pathlib import Path

from game.cli.options import Commands, add_challenge, at_least


def add(commands: Commands) -> None:
    pack = commands.add("pack", "put a project and all that it uses in one file, to send to a friend")
    pack.add_argument("folder", type=Path, metavar="FOLDER")
    pack.add_argument("out", type=Path, metavar="OUT.zip")

    install = commands.add("install", "add a pack to your content, or update it")
    install.add_argument("pack", type=Path, metavar="PACK.zip")
    edits = install.add_mutually_exclusive_group()
    edits.add_argument("--keep-edits", action="store_true", help="where you edited a file, keep yours")
    edits.add_argument("--replace-edits", action="store_true", help="take the pack's, and keep yours as .bak")

    summary = "make a PDF of a mission for a real table, or one image for a virtual one"
    printing = commands.add("print", summary, module="printing", mission=True)
    printing.add_argument("out", type=Path, metavar="OUT.pdf", help="a PDF, or a PNG or JPEG file for the image")
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="the default is a4")
    printing.add_argument("--save-ink", action="store_true", help="draw the table in lines, without its art")
    printing.add_argument("--squad", metavar="NAME", help="one of your squads, in place of the default one")
    add_challenge(printing)
    printing.add_argument("--ppi", type=at_least(4), metavar="N", help="the image's pixels to the inch")
