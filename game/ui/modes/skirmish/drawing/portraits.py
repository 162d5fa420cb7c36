"""An agent's portrait, in its protocol's colour."""

from pygame import FRect, Surface
from pygame.typing import RectLike

from game.engine.caches import scene_cache
from game.rules.skirmish.terms import Protocol
from game.ui.modes.skirmish.drawing.looks import PROTOCOL_COLOURS, agent_figure
from game.ui.render.canvas import Canvas
from game.ui.render.sprites import sprite
from game.ui.render.theme import PANEL, blend


@scene_cache(32)
def _framed(protocol: Protocol, scheme: int, height: int) -> Surface:
    frame = Surface((200, height))
    for row in range(height):
        shade = 0.1 + 0.36 * row / height - 0.04 * (row % 8 < 2)
        frame.fill(blend(PANEL, PROTOCOL_COLOURS[protocol], shade), (0, row, 200, 1))
    frame.blit(sprite(f"portraits/{agent_figure(protocol, scheme)}"), (-28, -16))
    return frame


def portrait(g: Canvas, protocol: Protocol, rect: RectLike, scheme: int = 1) -> None:
    box = FRect(rect)
    g.image(_framed(protocol, scheme, round(200 * box.h / box.w)), box)
    g.fill((box.x, box.bottom - 3, box.w, 3), PROTOCOL_COLOURS[protocol])
