"""The rough table that is shown after a zoom, stretched from the squares of the zoom before."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.caches import scene_cache
from game.ui.render.terrain.chunk_cache import ChunkCache
from game.ui.render.terrain.ground_chunks import Square
from game.ui.render.terrain.scaling import stretch_onto


@scene_cache(1)
def _spare(size: tuple[int, int]) -> Surface:
    return Surface(size)


class StretchedView:
    def __init__(self) -> None:
        self._kept: Surface | None = None
        """The view as it was stretched, once it has stood still for a frame."""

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
            self._kept = None
            _stretch(surface, chunks, squares, table, side)
            return
        if self._kept is not (spare := _spare(screen.size)):
            self._kept = spare
            _stretch(spare, chunks, squares, table.move(-screen.x, -screen.y), side)
        parts = map(table.clip(screen).clip, spoilt)
        surface.blits([(spare, part, part.move(-screen.x, -screen.y)) for part in parts if part], False)


def _stretch(target: Surface, chunks: ChunkCache, squares: Sequence[Square], table: Rect, side: int) -> None:
    for x, y in squares:
        stretch_onto(target, chunks.any_size((x, y)), Rect(table.x + x * side, table.y + y * side, side, side))
