"""Where the panels go."""

from pygame import FRect

from game.engine.caches import scene_cache
from game.ui.kit.corner_buttons import LOW_BAR, TOP_BAR

GAP = 12
SIDE = 316
BOTTOM = 136
TRAY = 440
ACTIONS = 770
TWO_ROWS = 256
# On a compact screen.
THIN_GAP = 6
NARROW_SIDE = 272
LOW_BOTTOM = 108
NARROW_TRAY = 284
NARROW_FINISH = 240


class Layout:
    """The controls lie along the bottom. `beside` the table, they leave it the screen's whole height.

    On a compact screen a `band` of that height can be kept free under the top bar.
    """

    def __init__(self, screen: FRect, is_compact: bool, beside: bool = False, band: float = 0) -> None:
        self.is_compact = is_compact
        self.top = FRect(0, 0, screen.w, LOW_BAR if is_compact else TOP_BAR)
        self.band = FRect(0, self.top.bottom, screen.w, band)
        self.spare = FRect()
        """Room off the table for panels that would otherwise lie on it."""
        if is_compact:
            self._lay_out_compactly(screen)
        else:
            self._lay_out(screen, beside)
        self.strip = self.tray.union(self.actions)

    def _lay_out(self, screen: FRect, beside: bool) -> None:
        top, row, left = self.top.bottom, screen.h - GAP - BOTTOM, SIDE + 2 * GAP
        spare = round(screen.w - 1920) / 2
        # On a narrow screen the bottom row needs the whole width.
        is_tall = beside or spare >= 0
        self.column = FRect(GAP, top + GAP, SIDE, (screen.h if is_tall else row) - top - 2 * GAP)
        self.finish = FRect(screen.w - GAP - 334, row + 58, 334, 78)
        self.undo = FRect(self.finish.x, row, 130, 50)
        self.redo = FRect(self.undo.right + 6, row, 56, 50)
        self.second = FRect(self.redo.right + 6, row, 136, 50)
        if beside:
            self.actions = FRect(screen.w - GAP - TRAY, row - GAP - TWO_ROWS, TRAY, TWO_ROWS)
            self.tray = FRect(self.actions.x, self.actions.y - GAP - BOTTOM, TRAY, BOTTOM)
            self.view = FRect(left, top, self.tray.x - GAP - left, screen.h - top)
            self.bottom = FRect(self.view.right, self.tray.y - GAP / 2, TRAY + 2 * GAP, 0)
            self.spare = FRect(self.view.right, top, self.bottom.w, self.bottom.y - top)
        else:
            self.view = FRect(left, top, screen.w - left, row - top - GAP / 2)
            start = left + 4 + spare if is_tall else max(self.finish.x - TRAY - ACTIONS - 2 * GAP, GAP)
            self.tray = FRect(start, row, TRAY, BOTTOM)
            width = ACTIONS if is_tall else self.finish.x - self.tray.right - 2 * GAP
            self.actions = FRect(self.tray.right + GAP, row, width, BOTTOM)
            self.bottom = FRect(left * is_tall, self.view.bottom, screen.w - left * is_tall, 0)
        self.bottom.h = screen.h - self.bottom.y
        self.side = FRect(0, top, left, (screen.h if is_tall else self.view.bottom) - top)
        """What lies behind the column."""

    def _lay_out_compactly(self, screen: FRect) -> None:
        gap, top, row = THIN_GAP, self.band.bottom, screen.h - THIN_GAP - LOW_BOTTOM
        self.bottom = FRect(0, row - 4, screen.w, screen.h - row + 4)
        self.column = FRect(gap, top + 4, SIDE if screen.w >= 1200 else NARROW_SIDE, self.bottom.y - top - 6)
        self.side = FRect(0, top, self.column.right + 16, self.bottom.y - top)
        self.view = FRect(self.side.topright, (screen.w - self.side.w, self.side.h))
        self.finish = FRect(screen.w - gap - NARROW_FINISH, row + 44, NARROW_FINISH, LOW_BOTTOM - 44)
        self.undo = FRect(self.finish.x, row, 52, 40)
        self.redo = self.undo.move(56, 0)
        self.second = FRect(self.redo.right + 4, row, NARROW_FINISH - 112, 40)
        self.tray = FRect(gap, row, NARROW_TRAY, LOW_BOTTOM)
        self.actions = FRect(self.tray.right + gap, row, self.finish.x - self.tray.right - 2 * gap, LOW_BOTTOM)


@scene_cache(2)
def layout_for(width: float, height: float, is_compact: bool, beside: bool = False, band: float = 0) -> Layout:
    """The layout for a screen of that size. It is shared, so none of its boxes may be changed."""
    return Layout(FRect(0, 0, width, height), is_compact, beside, band)
