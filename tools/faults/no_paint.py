"""Frames that work out every preview and name every control, but paint next to nothing, and so cost little."""

import textwrap
from contextlib import ExitStack
from functools import lru_cache
from unittest import mock

from pygame import FRect
from pygame.typing import Point

from game.ui.kit.stage import Stage
from game.ui.modes.dive import pieces
from game.ui.modes.skirmish import prefetch, table_screen
from game.ui.modes.skirmish.drawing import markings
from game.ui.modes.skirmish.prefetch import Prefetcher
from game.ui.modes.skirmish.previews import move_area
from game.ui.modes.skirmish.previews.threat_view import ThreatView
from game.ui.modes.solo import picture
from game.ui.modes.war.drawing import markings as war_markings
from game.ui.modes.war.drawing import pictures
from game.ui.modes.war.drawing.stage import BoardStage
from game.ui.render.canvas import Canvas
from game.ui.render.terrain.table_renderer import TableRenderer

PAINTERS: dict[object, str] = {
    Canvas: "stamp image fill strokes shape line dashes disc ring glow panel keycap icon die",
    TableRenderer: "draw",
    ThreatView: "washes",
    table_screen: "rain",
    Prefetcher: "use",
    Stage: "draw_overlays",
    markings: "draw_flat",
    move_area: "wash",
    BoardStage: "draw",
    war_markings: "reach_of draw_pointers outline",
    pictures: "portrait",
    pieces: "void tile",
    picture: "backdrop illustration",
}
"""None of these names a control, or returns more than a list of pictures, so input goes as it would."""
LETTER = 0.45
"""A letter's width as a share of its height, since measuring text costs as much as painting it."""


def _text(g: Canvas, words: str, at: Point, size: float = 18, *_: object, **__: object) -> FRect:
    g.texts.append(words)
    return FRect(at[0], at[1] - size / 2, LETTER * size * len(words), size)


@lru_cache(maxsize=4096)
def _lines(words: str, width: float, size: float = 18, face: str = "") -> tuple[str, ...]:
    return tuple(textwrap.wrap(words, max(int(width / size / LETTER), 1)))


def no_paint() -> ExitStack:
    """Switch painting off until the result is closed."""
    patches = ExitStack()
    patches.enter_context(mock.patch.multiple(Canvas, text=_text, lines=staticmethod(_lines)))
    patches.enter_context(mock.patch.object(prefetch, "prepare_opening", lambda *_: iter(())))
    for owner, names in PAINTERS.items():
        for name in names.split():
            patches.enter_context(mock.patch.object(owner, name, lambda *_, **__: []))
    return patches
