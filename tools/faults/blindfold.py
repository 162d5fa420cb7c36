"""Frames that lay everything out and name every control, but paint next to nothing, at a fraction of the cost."""

from contextlib import ExitStack
from unittest import mock

from game.ui.canvas import Canvas
from game.ui.skirmish import badges, markings, miniatures, overlays
from game.ui.skirmish.spectacle import Spectacle
from game.ui.skirmish.threat_view import ThreatView
from game.ui.table.view import TableView
from game.ui.war import pictures
from game.ui.war.view import BoardView

SHAPES = "stamp image fill strokes shape line dashes disc ring glow panel keycap icon die"
PAINTERS: dict[object, str] = {
    Canvas: SHAPES,
    TableView: "draw",
    ThreatView: "draw",
    Spectacle: "_use_a_lull",
    BoardView: "draw_ground area hex",
    badges: "draw",
    markings: "draw_flat draw_raised",
    miniatures: "draw",
    overlays: "move_area",
    pictures: "portrait",
}
"""None of these returns anything or names a control, so no input is taken otherwise for want of them."""


def blindfold() -> ExitStack:
    """It is on until the result is closed."""
    patches = ExitStack()
    for owner, names in PAINTERS.items():
        for name in names.split():
            patches.enter_context(mock.patch.object(owner, name, lambda *_, **__: None))
    return patches
