"""Where the panels go."""

from pygame import FRect

GAP, TOP, SIDE, BOTTOM = 12, 64, 316, 136


class Layout:
    def __init__(self, screen: FRect) -> None:
        row = screen.h - GAP - BOTTOM
        self.column = FRect(GAP, TOP + GAP, SIDE, screen.h - TOP - 2 * GAP)
        self.view = FRect(SIDE + 2 * GAP, TOP, screen.w - SIDE - 2 * GAP, row - TOP)
        self.finish = FRect(screen.w - GAP - 334, row + 58, 334, 78)
        self.undo = FRect(self.finish.x, row, 164, 50)
        self.second = self.undo.move(170, 0)
        spare = (screen.w - 1920) / 2
        self.tray = FRect(self.view.x + spare, row, 440, BOTTOM)
        self.actions = FRect(self.tray.right + GAP, row, 770, BOTTOM)
        self.strip = self.tray.union(self.actions)
