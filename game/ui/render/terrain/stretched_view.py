"""The rough table that is shown after a zoom, stretched from the squares of the zoom before."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.render.terrain.chunk_cache import ChunkCache
from game.ui.render.terrain.ground_chunks import Square
from game.ui.render.terrain.scaling import stretch_onto


class StretchedView:
    def __init__(self) -> None:
        self._kept: Surface | None = None
        self._is_true = False
        """Whether what is kept is the view as it was stretched. It is made once that has stood for a frame."""

    def forget(self) -> None:
        self._kept, self._is_true = None, False

    def draw(
        self,
        surface: Surface,
        chunks: ChunkCache,
        squares: Sequence[Square],
        table: Rect,
        side: int,
        spoilt: list[Rect] | None,
    ) -> None:
        """Draw the squares with that `side`, or only the `spoilt` parts if the rest is on the screen already."""
        screen = surface.get_clip()
        if spoilt is None:
            self._is_true = False
            _stretch(surface, chunks, squares, table, side)
            return
        if self._kept is None or self._kept.size != screen.size:
            self._kept = Surface(screen.size, 0, surface)
        if not self._is_true:
            self._is_true = True
            _stretch(self._kept, chunks, squares, table.move(-screen.x, -screen.y), side)
        parts = map(table.clip(screen).clip, spoilt)
        surface.blits([(self._kept, part, part.move(-screen.x, -screen.y)) for part in parts if part], False)


def _stretch(target: Surface, chunks: ChunkCache, squares: Sequence[Square], table: Rect, side: int) -> None:
    for x, y in squares:
        stretch_onto(
            target, chunks.any_size((x, y), side), Rect(table.x + x * side, table.y + y * side, side, side)
        )
