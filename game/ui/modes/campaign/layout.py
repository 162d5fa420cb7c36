"""Where the safehouse's panels go."""

from pygame import FRect

from game.ui.render.canvas import DESIGN

TOP = 64
SHEET_ROOM = 680
PICTURE_SHAPE = 691 / 1480


class Layout:
    def __init__(self, screen: FRect, under_a_sheet: bool = False) -> None:
        """Lay the safehouse out.

        A sheet needs its full height on any screen, so on a small one the cards give way to it.
        """
        share = min(screen.w / DESIGN.x, screen.h / DESIGN.y, 1)
        self.whole = whole = FRect((0, 0), round(DESIGN * share))
        whole.center = screen.center
        small = whole.w < DESIGN.x
        self.page = FRect(whole.x + 12, whole.y + TOP + 12, whole.w - 24, whole.h - TOP - 24)
        width = whole.w - round(440 * share)
        self.picture = FRect(whole.x, whole.y + TOP, width, round(width * PICTURE_SHAPE))
        self.sheet = FRect(self.picture.topleft, (width, max(self.picture.h, SHEET_ROOM)))
        top = (self.sheet if under_a_sheet else self.picture).bottom + (4 if small else 10)
        self.cards = FRect(self.page.x, top, width - 12, whole.bottom - (4 if small else 11) - top)
        self.side = FRect(self.picture.right + 10, self.picture.y + 10, whole.w - width - 22, whole.h - TOP - 21)
        if small:
            # A card cannot be any narrower, so their row runs on under the side.
            self.cards.w, self.side.h = whole.w - 14, top - 8 - self.side.y
