"""What the table left on the screen. Mending that costs a fraction of copying the table again."""

from pygame import Rect, Surface

from game.ui.render.gui import Gui
from game.ui.render.terrain.ground_chunks import Square


class LastFrame:
    def __init__(self) -> None:
        self.squares: dict[Square, Surface] = {}
        """The pictures that are still on the screen, but for what was drawn over them."""
        self._view: object = None
        self._corner = 0, 0
        self._drawn: list[Rect] = []
        self._first = 0

    def carry_over(self, g: Gui, corner: tuple[int, int], look: object) -> list[Rect] | None:
        """Slide the last frame's table to its new corner.

        Returns the parts that need mending, or None if nothing can be kept, as when its `look` has changed.
        """
        screen, (x, y) = g.surface.get_clip(), (corner[0] - self._corner[0], corner[1] - self._corner[1])
        covered, view = self._drawn[self._first :] + g.drawn, (g.surface, screen, look)
        is_there = self._drawn is g.drawn_before and self._view == view
        g.drawn.append(screen)
        self._view, self._corner, self._drawn, self._first = view, corner, g.drawn, len(g.drawn)
        corner_pixel = Rect(screen.topleft, (1, 1))
        if not is_there or any(covered[k].contains(screen) for k in corner_pixel.collidelistall(covered)):
            self.squares = {}
            return None
        if not (x or y):
            return covered
        g.surface.scroll(x, y)
        beside = Rect(screen.left if x > 0 else screen.right + x, screen.top, abs(x), screen.h)
        above = Rect(screen.left, screen.top if y > 0 else screen.bottom + y, screen.w, abs(y))
        return [beside, above, *[box.move(x, y) for box in covered]]
