"""The table in view with nothing drawn over it, from which the screen is copied or mended."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.render.terrain.chunk_cache import ChunkCache
from game.ui.render.terrain.ground_chunks import Square
from game.ui.render.terrain.odd_rows import blank
from game.ui.render.terrain.scaling import stretch_onto

SLACK = 5
"""The picture is wider and taller than the view by one part in so many of the view's height."""


class ViewBuffer:
    """One picture, since its long rows copy much faster than the squares' short ones.

    It is larger than the view, so a pan mostly only adds the strips that come into view. After a zoom it holds
    the stretched table instead.
    """

    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        # In pixels from the corner of the first square: where the picture lies, and the part of it that is true.
        self._place, self._window = Rect(), Rect()
        self._squares: dict[Square, Surface | None] = {}
        """The pasted squares that it holds, as far as they lie in the window."""
        self._is_stretched = False
        """Whether it holds the view as it was stretched. That is made once that has stood for a frame."""

    def _fit(self, surface: Surface) -> Rect:
        screen = surface.get_clip()
        if self._picture.size != (size := (screen.w + screen.h // SLACK, screen.h + screen.h // SLACK)):
            self._picture, self._place, self._is_stretched = blank(size, surface), Rect(), False
        return screen

    def _follow(self, window: Rect) -> None:
        """Begin afresh round the window, with most of the slack on the side that it is moving to."""
        x, y = window.x - self._window.x, window.y - self._window.y
        self._place, self._squares = self._picture.get_rect(center=window.center), {}
        # Its slack is the same each way.
        reach = (self._place.w - window.w) / 2 / max(abs(x), abs(y), 1)
        self._place.move_ip(int(x * reach * 0.9), int(y * reach * 0.9))

    def copy(
        self,
        surface: Surface,
        chunks: ChunkCache,
        squares: Sequence[Square],
        table: Rect,
        spoilt: list[Rect] | None,
    ) -> None:
        """Draw those of the squares that are pasted, or only the `spoilt` parts if the rest is on the screen."""
        screen, self._is_stretched = self._fit(surface), False
        if not self._place.contains(window := screen.move(-table.x, -table.y)):
            self._follow(window)
        before, (x, y) = self._squares, self._place.topleft
        self._squares = now = dict(zip(squares, map(chunks.pasted.get, squares), strict=True))
        changed = [] if now == before else [square for square in squares if now[square] is not before.get(square)]
        new = [(square, window) for square in changed]
        for strip in _beyond(window, self._window) if before else ():
            new += [(square, strip) for square in chunks.under(strip)]
        self._window = window
        for square, part in new:
            if picture := now.get(square):
                piece = part.clip(box := chunks.box(square))
                self._picture.blit(picture, piece.move(-x, -y), piece.move(-box.x, -box.y))
        parts = [screen] if spoilt is None else spoilt + [chunks.box(each).move(table.topleft) for each in changed]
        self._show(surface, table, (table.x + x, table.y + y), parts)

    def stretch(
        self,
        surface: Surface,
        chunks: ChunkCache,
        squares: Sequence[Square],
        table: Rect,
        side: int,
        spoilt: list[Rect] | None,
    ) -> None:
        """Like `copy`, for squares of another zoom, which are stretched to that `side`."""
        screen = self._fit(surface)
        if spoilt is None:
            self._is_stretched = False
            _stretch(surface, chunks, squares, table, side)
            return
        if not self._is_stretched:
            self._is_stretched, self._squares = True, {}
            view = self._picture.subsurface((0, 0), screen.size)
            _stretch(view, chunks, squares, table.move(-screen.x, -screen.y), side)
        self._show(surface, table, screen.topleft, spoilt)

    def _show(self, surface: Surface, table: Rect, corner: tuple[int, int], parts: list[Rect]) -> None:
        """Copy these parts of the screen, as far as the table covers them, with the picture's corner there."""
        screen, picture, x, y = surface.get_clip(), self._picture, -corner[0], -corner[1]
        surface.set_clip(screen.clip(table))
        surface.blits([(picture, part, part.move(x, y)) for part in parts], False)
        surface.set_clip(screen)


def _beyond(window: Rect, before: Rect) -> list[Rect]:
    """The strips of the window that lie outside the one before."""
    if not (both := window.clip(before)):
        return [window]
    beside = Rect(window.x if both.x > window.x else both.right, window.y, window.w - both.w, window.h)
    above = Rect(both.x, window.y if both.y > window.y else both.bottom, both.w, window.h - both.h)
    return [strip for strip in (beside, above) if strip]


def _stretch(target: Surface, chunks: ChunkCache, squares: Sequence[Square], table: Rect, side: int) -> None:
    for x, y in squares:
        stretch_onto(
            target, chunks.any_size((x, y), side), Rect(table.x + x * side, table.y + y * side, side, side)
        )
