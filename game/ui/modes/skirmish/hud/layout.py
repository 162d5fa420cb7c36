"""Where the panels go."""

from pygame import FRect

from game.engine.caches import scene_cache

GAP = 12
TOP = 64
SIDE = 316
BOTTOM = 136
TRAY = 440
TWO_ROWS = 256


class Layout:
    """The controls lie along the bottom. `beside` the table, they leave it the screen's whole height."""

    def __init__(self, screen: FRect, beside: bool = False) -> None:
        row, left = screen.h - GAP - BOTTOM, SIDE + 2 * GAP
        spare = round(screen.w - 1920) / 2
        # On a narrow screen the bottom row needs the whole width.
        is_tall = beside or spare >= 0
        self.column = FRect(GAP, TOP + GAP, SIDE, (screen.h if is_tall else row) - TOP - 2 * GAP)
        self.finish = FRect(screen.w - GAP - 334, row + 58, 334, 78)
        self.undo = FRect(self.finish.x, row, 130, 50)
        self.redo = FRect(self.undo.right + 6, row, 56, 50)
        self.second = FRect(self.redo.right + 6, row, 136, 50)
        self.spare = FRect()
        """Room off the table for panels that would otherwise lie on it."""
        if beside:
            self.actions = FRect(screen.w - GAP - TRAY, row - GAP - TWO_ROWS, TRAY, TWO_ROWS)
            self.tray = FRect(self.actions.x, self.actions.y - GAP - BOTTOM, TRAY, BOTTOM)
            self.view = FRect(left, TOP, self.tray.x - GAP - left, screen.h - TOP)
            self.bottom = FRect(self.view.right, self.tray.y - GAP / 2, TRAY + 2 * GAP, 0)
            self.spare = FRect(self.view.right, TOP, self.bottom.w, self.bottom.y - TOP)
        else:
            self.view = FRect(left, TOP, screen.w - left, row - TOP - GAP / 2)
            self.tray = FRect(left + 4 + spare if is_tall else self.finish.x - 1234, row, TRAY, BOTTOM)
            self.actions = FRect(self.tray.right + GAP, row, 770, BOTTOM)
            self.bottom = FRect(left * is_tall, self.view.bottom, screen.w - left * is_tall, 0)
        self.bottom.h = screen.h - self.bottom.y
        self.strip = self.tray.union(self.actions)
        self.side = FRect(0, TOP, left, (screen.h if is_tall else self.view.bottom) - TOP)
        """What lies behind the column."""


@scene_cache(2)
def layout_for(width: float, height: float, beside: bool = False) -> Layout:
    """The layout for a screen of that size. It is shared, so none of its boxes may be changed."""
    return Layout(FRect(0, 0, width, height), beside)
