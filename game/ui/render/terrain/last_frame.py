"""What the table left on the screen. Mending that costs a fraction of copying the table again."""

from pygame import Rect

from game.ui.render.gui import Gui


class LastFrame:
    def __init__(self) -> None:
        self._view: object = None
        self._drawn: list[Rect] = []
        self._first = 0

    def carry_over(self, g: Gui, look: object) -> list[Rect] | None:
        """Keep the last frame's table.

        Returns the parts that need mending, or None if nothing can be kept, as when its `look` has changed. That
        includes a pan, since sliding the table and then mending it costs more than copying it afresh.
        """
        screen = g.surface.get_clip()
        covered, view = self._drawn[self._first :] + g.drawn, (g.surface, screen, look)
        is_there = self._drawn is g.drawn_before and self._view == view
        g.drawn.append(screen)
        self._view, self._drawn, self._first = view, g.drawn, len(g.drawn)
        corner_pixel = Rect(screen.topleft, (1, 1))
        if not is_there or any(covered[k].contains(screen) for k in corner_pixel.collidelistall(covered)):
            return None
        return covered
