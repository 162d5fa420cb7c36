"""Puts a floor and its sprites on the screen, at a cost that hardly depends on how many there are."""

import itertools
from collections.abc import Sequence
from operator import attrgetter

from pygame import Rect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.stepped_task import SteppedTask, Steps
from game.ui.render.canvas import Stroke
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.terrain.chunk_cache import FLAT, ChunkCache, Laid, Sprite
from game.ui.render.terrain.ground_chunks import SQUARE, Floor, Square
from game.ui.render.terrain.last_frame import LastFrame
from game.ui.render.terrain.scaling import stretch_onto

SETTLING = 0.15
"""Seconds after a zoom before the table is made for it, since the wheel is likely to turn again."""
# How far the table is stretched before its next zoom is made without that wait, and then without any.
STRAINED = 1.75
TORN = 3


def _stretch(made_for: int, shown_at: int) -> float:
    return max(made_for / shown_at, shown_at / made_for)


class TableRenderer:
    def __init__(self, floor: Floor) -> None:
        self.hurried = False
        """Whether even the first frame may be rough, so as to come sooner."""
        self._floor, self._chunks = floor, ChunkCache(floor, 1)
        self._sprites: Sequence[Sprite] = ()
        self._shown, self._middle = list[Square](), V()
        self._wanted, self._zoomed = 0, 0.0
        self._task, self._last = SteppedTask(self._polish()), LastFrame()

    @property
    def zoom(self) -> int:
        """What sprites are being made for. Just after the wheel has turned, it is not yet the one on show."""
        return self._chunks.zoom

    def draw(
        self,
        g: Gui,
        zoom: int,
        origin: V,
        still: Sequence[Sprite],
        marks: Sequence[Stroke],
        carried: Sequence[Sprite],
    ) -> None:
        """Draw the ground and the sprites.

        `marks` go between the sprites that lie flat and those that stand. `carried` ones change every frame.
        """
        is_first, stretch = not self._wanted, _stretch(self.zoom, zoom)
        if zoom != self._wanted:
            self._wanted, self._zoomed = zoom, g.now
        if is_first or stretch > TORN:
            self._chunks, self._task, stretch = ChunkCache(self._floor, zoom), SteppedTask(self._polish()), 1
        chunks, screen, side = self._chunks, g.surface.get_clip(), SQUARE * zoom
        left, top = map(round, origin * g.scale + V(self._floor.corner) * zoom)
        covered = Rect((left, top), V(self._floor.squares) * side)
        if stretch != 1:
            self._last.squares = {}
        spoilt = self._last.carry_over(g, (left, top))
        if not covered.contains(screen):
            _fill_around(g.surface, covered, screen, self._floor.surround)
        now = chunks if stretch == 1 else ChunkCache(self._floor, zoom)
        seen = covered.clip(screen).move(-left, -top)
        self._shown, self._middle = now.under(seen) if seen else [], V(seen.center) / side - (0.5, 0.5)
        self._sprites = still
        for square in self._shown if is_first and not self.hurried else ():
            SteppedTask(chunks.sharpen(square)).finish()
        chunks.tidy(self.nearest, len(self._shown))
        chunks.lay(still)
        if stretch == 1:
            self._copy(g, left, top, spoilt, marks, [*map(now.made, carried)])
        else:
            for x, y in self._shown:
                stretch_onto(g.surface, chunks.any_size((x, y)), Rect(left + x * side, top + y * side, side, side))
            g.paint(*marks)
            g.surface.fblits([(each.picture, each.box.move(left, top)) for each in map(now.made, carried)])
        if 1 < stretch < STRAINED and g.now < self._zoomed + SETTLING:
            g.animate()
        elif stretch > 1 or self._unpolished():
            self._task = SteppedTask(self._polish()) if self._task.is_done else self._task
            g.scheduler.add(self._task, Priority.POLISH)

    def _copy(
        self, g: Gui, left: int, top: int, spoilt: list[Rect], marks: Sequence[Stroke], carried: list[Laid]
    ) -> None:
        """Copy the squares in view, or only the `spoilt` parts of those that are on the screen already.

        A square is drawn layer by layer where a mark passes under a figure, where a figure moves, or if it is not
        pasted yet.
        """
        chunks, surface, screen = self._chunks, g.surface, g.surface.get_clip()
        boxes = [each.box for each in carried]
        for _, box in marks:
            boxes += chunks.stood_on(box.clip(screen).move(-left, -top))
        before, self._last.squares = self._last.squares, {}
        copies, layered, upright = list[tuple[Surface, Rect, Rect]](), [], []
        for square in self._shown:
            box, pasted = chunks.box(square), chunks.pasted.get(square)
            touched = [box.clip(boxes[k]) for k in box.collidelistall(boxes)] if pasted else [box]
            if touched:
                layered.append((square, box, touched[0].unionall(touched)))
            if not pasted:
                continue
            self._last.squares[square], place = pasted, box.move(left, top)
            if before.get(square) is not pasted:
                copies.append((pasted, place, pasted.get_rect()))
                continue
            x, y = -place.x, -place.y
            for k in place.collidelistall(spoilt):
                copies.append((pasted, part := place.clip(spoilt[k]), part.move(x, y)))
        surface.blits(copies, False)
        for square, box, part in layered:
            laid = chunks.within(part) + [each for each in carried if each.box.colliderect(part)]
            surface.set_clip(clip := screen.clip(part.move(left, top)))
            g.drawn.append(clip)
            surface.blit(chunks.ground.picture(square), box.move(left, top))
            surface.fblits([(each.picture, each.box.move(left, top)) for each in laid if each.depth == FLAT])
            if standing := [each for each in laid if each.depth != FLAT]:
                upright.append((clip, sorted(standing, key=attrgetter("depth"))))
        surface.set_clip(screen)
        g.paint(*marks)
        for clip, standing in upright:
            surface.set_clip(clip)
            surface.fblits([(each.picture, each.box.move(left, top)) for each in standing])
        surface.set_clip(screen)

    def _unpolished(self) -> list[Square]:
        pasted, sharp = self._chunks.pasted, self._chunks.ground.sharp
        return [square for square in self._shown if square not in pasted or square not in sharp]

    def _polish(self) -> Steps[None]:
        """Brings what is in view to the zoom on show, and then to its best, from the middle outward."""
        if self.zoom != self._wanted:
            yield from self._change_zoom(ChunkCache(self._floor, self._wanted))
            return
        while self.zoom == self._wanted and (wanting := self._unpolished()):
            if unpasted := [square for square in wanting if square not in self._chunks.pasted]:
                self._chunks.paste(unpasted[0])
            else:
                yield from self._chunks.sharpen(min(wanting, key=self._middle.distance_to))
            yield

    def _change_zoom(self, chunks: ChunkCache) -> Steps[None]:
        yield from chunks.prepare(self._sprites)
        for square in self._shown:
            yield from chunks.ground.draft(square)
            chunks.lay(self._sprites)
            chunks.paste(square)
            yield
        # The wheel may have turned back meanwhile.
        self._chunks = min(self._chunks, chunks, key=lambda each: _stretch(each.zoom, self._wanted))

    def nearest(self) -> list[Square]:
        """Those in view come first."""
        across, down = self._floor.squares
        others = set(itertools.product(range(across), range(down))).difference(self._shown)
        return self._shown + sorted(others, key=self._middle.distance_to)

    def look_ahead(self) -> Steps[None]:
        """Sharpens the nearest squares that a pan could bring into view."""
        chunks = self._chunks
        for square in self.nearest()[: len(self._shown) + chunks.spare_squares // 2]:
            if square not in chunks.ground.sharp:
                yield from chunks.sharpen(square)
                yield


@scene_cache(1)
def _plain(size: tuple[int, int], colour: str) -> Surface:
    picture = Surface(size)
    picture.fill(colour)
    return picture


def _fill_around(surface: Surface, table: Rect, screen: Rect, colour: str) -> None:
    table = table.clip(screen)
    for strip in (
        (screen.x, screen.y, screen.w, table.top - screen.top),
        (screen.x, table.bottom, screen.w, screen.bottom - table.bottom),
        (screen.x, table.y, table.left - screen.left, table.h),
        (table.right, table.y, screen.right - table.right, table.h),
    ):
        if min(strip[2:]) > 0:
            # For a narrow strip, a copy is several times quicker than a fill.
            box = Rect(strip) if table else screen
            surface.blit(_plain(screen.size, colour), box, ((0, 0), box.size))
