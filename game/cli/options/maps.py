"""Opening, checking and measuring content."""

import argparse
import math
from pathlib import Path

from game.cli.options import Commands, add_challenge, at_least


def _spot(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        x = y = math.nan
    if not (math.isfinite(x) and math.isfinite(y)):
        raise argparse.ArgumentTypeError(f'"{text}" is not a point; write inches as X,Y, such as 12,4.5')
    return x, y


def add(commands: Commands) -> None:
    play = commands.add("play", "go straight into a mission, dive, book, battle or campaign", mission=True)
    play.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    add_challenge(play)
    play.add_argument("--watch", action="store_true", help="lay the table again whenever the file is saved")

    commands.add("list", "list shipped content and your own", module="listing", json=True)

    check = commands.add(
        "check", "find everything that is wrong with a map, a book, a unit, a project, a pack or a save", json=True
    )
    check.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder, or a name from `hardwired list`")

    measure = commands.add("measure", "range, sight, cover and walk between two bases", mission=True, json=True)
    measure.add_argument("start", type=_spot, metavar="X,Y", help="the shooter, in inches from the top left")
    measure.add_argument("end", type=_spot, metavar="X,Y", help="the target")

    new = commands.add("new", "make a Tiled project, with tilesets, templates and maps to start from")
    new.add_argument("folder", type=Path, metavar="FOLDER")

    render = commands.add("render", "draw a mission's table, or any other Tiled map, to a picture")
    render.add_argument("map", metavar="MAP", help="a file, or a name from `hardwired list`")
    render.add_argument("out", type=Path, metavar="OUT.png", help="a PNG or JPEG file")
    render.add_argument("--plain", action="store_true", help="a mission's layers as Tiled shows them")
    render.add_argument("--ppi", type=at_least(4), metavar="N", help="pixels to the inch")
