"""Where the panels go."""

from pygame import FRect

from game.engine.caches import scene_cache

GAP = 12
TOP = 64
SIDE = 316
BOTTOM = 136


class Layout:
    def __init__(self, screen: FRect) -> None:
        row = screen.h - GAP - BOTTOM
        spare = round(screen.w - 1920) / 2
        # On a narrow screen the bottom row needs the whole width.
        self.column = FRect(GAP, TOP + GAP, SIDE, (screen.h if spare >= 0 else row) - TOP - 2 * GAP)
        self.view = FRect(SIDE + 2 * GAP, TOP, screen.w - SIDE - 2 * GAP, row - TOP - GAP / 2)
        self.finish = FRect(screen.w - GAP - 334, row + 58, 334, 78)
        self.undo = FRect(self.finish.x, row, 130, 50)
        self.redo = FRect(self.undo.right + 6, row, 56, 50)
        self.second = FRect(self.redo.right + 6, row, 136, 50)
        self.tray = FRect(self.view.x + 4 + spare if spare >= 0 else self.finish.x - 1234, row, 440, BOTTOM)
        self.actions = FRect(self.tray.right + GAP, row, 770, BOTTOM)
        self.strip = self.tray.union(self.actions)
        # The column covers the rest, if it reaches so far.
        left = self.view.x if self.column.bottom > self.view.bottom else 0
        self.bottom = FRect(left, self.view.bottom, screen.w - left, screen.h - self.view.bottom)
        self.tools = FRect(screen.w - 420, TOP, 420, 64)


@scene_cache(1)
def layout_for(width: float, height: float) -> Layout:
    """The layout for a screen of that size. It is shared, so none of its boxes may be changed."""
    return Layout(FRect(0, 0, width, height))
