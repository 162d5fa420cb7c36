"""The plain colour that lies beyond a table's edges."""

from pygame import Rect, Surface

from game.engine.caches import scene_cache
from game.ui.render.terrain.odd_rows import blank

BAND = 32


@scene_cache(1)
def _band(width: int, colour: str, like: Surface) -> Surface:
    picture = blank((width, BAND), like)
    picture.fill(colour)
    return picture


def fill_around(surface: Surface, table: Rect, colour: str, spoilt: list[Rect] | None) -> None:
    """Fill what the table leaves of the surface's clip, or only the `spoilt` parts of that."""
    screen = surface.get_clip()
    table, band = table.clip(screen) or Rect(screen.topleft, (0, 0)), _band(screen.w, colour, surface)
    strips = [
        Rect(screen.x, screen.y, screen.w, table.top - screen.top),
        Rect(screen.x, table.bottom, screen.w, screen.bottom - table.bottom),
        Rect(screen.x, table.y, table.left - screen.left, table.h),
        Rect(table.right, table.y, screen.right - table.right, table.h),
    ]
    if spoilt is not None:
        strips = [strip.clip(spoilt[k]) for strip in strips for k in strip.collidelistall(spoilt)]
    # For a narrow strip, a copy is several times quicker than a fill.
    rows = [(box, y) for box in strips if box for y in range(box.top, box.bottom, BAND)]
    surface.blits([(band, (box.x, y), (0, 0, box.w, min(BAND, box.bottom - y))) for box, y in rows], False)
