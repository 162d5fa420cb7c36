"""What has happened so far, under the picture."""

from pygame import FRect

from game.ui.modes.solo.playback import Playback
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD


def draw(g: Gui, box: FRect, playback: Playback) -> None:
    if box.h < 100:
        return
    g.panel(box)
    g.text("SO FAR", (box.x + 20, box.y + 26), 16, GOLD, "head")
    room = int((box.h - 56) // 28)
    lines = [
        (line, beat.colour) for beat in list(playback.log)[-room:] for line in g.lines(beat.line, box.w - 58, 19)
    ]
    for row, (line, colour) in enumerate(lines[-room:]):
        g.text(line, (box.x + (20 if colour == GOLD else 38), box.y + 60 + 28 * row), 19, colour)
