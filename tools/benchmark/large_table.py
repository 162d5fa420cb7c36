"""Opening ever larger tables, whose time must grow in step with their pieces."""

import math
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.content.library import find
from game.content.missions import check
from game.paths import user_root
from game.ui.modes.skirmish import entry
from tools.benchmark.player import Player
from tools.benchmark.timing import Result, growth, milliseconds

PIECES = {1100: 48, 2475: 72, 9900: 144}
"""Each count with its table's inches, so that all are as crowded. The last is at the limits of a map."""
CLASSES = ("wall", "hard_cover", "light_cover", "obstruction")
PIXELS = 64
CLEAR = 4
"""Inches along the south edge, to deploy in."""


def _object(kind: str, *inches: float, number: int, inner: str = "") -> str:
    x, y, width, height = (round(each * PIXELS) for each in inches)
    return f'<object id="{number}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}">{inner}</object>'


def write_table(pieces: int, inches: int) -> Path:
    """A mission with so many bare pieces of every class and of many sizes, scattered over the table."""
    chance, across = random.Random(1), math.ceil(math.sqrt(pieces))
    wide, deep = inches / across, (inches - CLEAR) / across
    objects = [
        _object(
            chance.choice(CLASSES),
            (k % across + chance.uniform(0, 0.3)) * wide,
            (k // across + chance.uniform(0, 0.3)) * deep,
            chance.uniform(0.3, 0.9),
            chance.uniform(0.3, 0.9),
            number=k + 1,
        )
        for k in range(pieces)
    ]
    objects.append(_object("deployment", 2, inches - 3, 10, 3, number=pieces + 1))
    marks = [("objective", "kind", "survive"), *(("access_point", "number", k) for k in range(1, 5))]
    for k, (kind, name, value) in enumerate(marks):
        inner = f'<properties><property name="{name}" value="{value}"/></properties><point/>'
        objects.append(_object(kind, inches - 2 - 2 * k, inches - 1, 0, 0, number=pieces + 2 + k, inner=inner))
    path = user_root() / f"table-{pieces}.tmx"
    path.write_text(
        f'<map width="{inches}" height="{inches}" tilewidth="{PIXELS}" tileheight="{PIXELS}">'
        f"<objectgroup>{''.join(objects)}</objectgroup></map>"
    )
    return path


def _open(ui: Player, path: Path) -> None:
    ui.app.open(entry.play(ui.app, find(str(path)), 1))
    ui.wait_for("BEGIN")


def _check(path: Path) -> None:
    assert not (errors := check(path).errors), errors


def measure() -> Iterator[Result]:
    ui, opening, checking = Player(), {}, {}
    # The first table pays for decoding the art.
    for pieces, inches in ((100, 24), *PIECES.items()):
        path = write_table(pieces, inches)
        took = milliseconds(partial(_open, ui, path)) / 1000
        ui.app.close(ui.app.scenes[1])
        ui.frame(5)
        if pieces in PIECES:
            opening[pieces], checking[pieces] = took, milliseconds(partial(_check, path)) / 1000
            yield Result(f'Opening a {inches}" table of {pieces:,} pieces, from its file to the screen', took, "s")
            yield Result("Checking it, as a briefing does", checking[pieces], "s")
    yield growth("opening a piece", opening)
    yield growth("checking a piece", checking)
    ui.app.window.destroy()
