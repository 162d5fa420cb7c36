"""Where the safehouse's panels go."""

from pygame import FRect

from game.ui.kit.corner_buttons import top_bar
from game.ui.render.canvas import DESIGN
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact

PICTURE_SHAPE = 691 / 1480
STATION_PLATES = 52
FOOT = 54
MOST_SPARE = 100
"""The most height that the cards and sheets gain in a window that is taller than 16:9."""


class Layout:
    def __init__(self, g: Gui) -> None:
        """Lay the safehouse out. A compact screen does without the room's picture, and has a row of stations."""
        self.has_picture, bar = not is_compact(g), top_bar(g).h
        share = min(g.rect.w / DESIGN.x, g.rect.h / DESIGN.y, 1)
        size = round(DESIGN.x * share), round(min(DESIGN.y * share + MOST_SPARE, DESIGN.y, g.rect.h))
        self.whole = whole = FRect((0, 0), size) if self.has_picture else g.rect.copy()
        whole.center = g.rect.center
        edge = 12 if self.has_picture else 6
        self.page = page = FRect(whole.x + edge, whole.y + bar + edge, whole.w - 2 * edge, whole.h - bar - 2 * edge)
        if self.has_picture:
            width = whole.w - round(440 * share)
            self.picture = FRect(whole.x, whole.y + bar, width, round(width * PICTURE_SHAPE))
            self.cards = FRect(page.x, self.picture.bottom + 8, width - 12, whole.bottom - self.picture.bottom - 16)
            self.side = FRect(
                self.picture.right + 10, self.picture.y + 10, whole.w - width - 22, whole.h - bar - 21
            )
            self.lanes = FRect(page.x, self.picture.y + STATION_PLATES, width - 20, self.picture.h - STATION_PLATES)
        else:
            self.picture = FRect(page.topleft, (page.w, STATION_PLATES - 8))
            self.cards = self.lanes = FRect(page.x, page.y + STATION_PLATES, page.w, page.h - STATION_PLATES - FOOT)
            self.side = FRect(page.x, self.cards.bottom + 6, page.w, FOOT - 6)
