"""Puts a floor and its sprites on the screen, at a cost that hardly depends on how many there are."""

import itertools
import math
from collections.abc import Sequence
from operator import attrgetter

from pygame import Rect, Surface
from pygame import Vector2 as V

from game.engine.stepped_task import SteppedTask, Steps
from game.ui.render.canvas import Stroke
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.terrain.chunk_cache import FLAT, ChunkCache, Laid, Sprite
from game.ui.render.terrain.ground_chunks import SQUARE, Floor, Square
from game.ui.render.terrain.last_frame import LastFrame
from game.ui.render.terrain.stretched_view import StretchedView
from game.ui.render.terrain.surround import fill_around

SPINNING = 0.25
"""Seconds between two zooms within which the wheel is likely to turn again."""
SETTLING = 0.11
"""Seconds for which the table then waits before it is made for the last zoom."""
# How far the table is stretched before its next zoom is made without that wait, and then without any.
STRAINED = 1.75
TORN = 3
TORN_OUTWARD = 2
"""It is less, since all that comes into view is first made at the old zoom."""


def _stretch(made_for: int, shown_at: int) -> float:
    return max(made_for / shown_at, shown_at / made_for)


class TableRenderer:
    def __init__(self, floor: Floor) -> None:
        self.hurried = False
        """Whether even the first frame may be rough, so as to come sooner."""
        self.is_sharp = False
        """Whether the last frame showed the table at its best."""
        self._floor, self._chunks = floor, ChunkCache(floor, 1)
        self._sprites: Sequence[Sprite] = ()
        self._shown, self._middle = list[Square](), V()
        self._wanted, self._zoomed, self._is_spinning = 0, -math.inf, False
        self._task, self._last, self._stretched = SteppedTask(self._polish()), LastFrame(), StretchedView()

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
            self._is_spinning = g.now < self._zoomed + SPINNING
            self._wanted, self._zoomed = zoom, -math.inf if is_first else g.now
        if is_first or stretch > (TORN if zoom > self.zoom else TORN_OUTWARD):
            self._chunks, self._task, stretch = ChunkCache(self._floor, zoom), SteppedTask(self._polish()), 1
        self._is_spinning &= g.now < self._zoomed + SETTLING
        chunks, screen, side = self._chunks, g.surface.get_clip(), SQUARE * zoom
        left, top = map(round, origin * g.scale + V(self._floor.corner) * zoom)
        covered = Rect((left, top), V(self._floor.squares) * side)
        spoilt = self._last.carry_over(g, covered if stretch == 1 else (chunks, covered, still))
        if not covered.contains(screen):
            fill_around(g.surface, covered, self._floor.surround, spoilt)
        now = chunks if stretch == 1 else ChunkCache(self._floor, zoom)
        seen = covered.clip(screen).move(-left, -top)
        self._shown, self._middle = now.under(seen) if seen else [], V(seen.center) / side - (0.5, 0.5)
        self._sprites = still
        for square in self._shown if is_first and not self.hurried else ():
            SteppedTask(chunks.sharpen(square)).finish()
        chunks.tidy(self.nearest, len(self._shown))
        chunks.lay(still)
        if stretch == 1 and g.now > self._zoomed + SPINNING:
            chunks.forget_rough()
        if stretch == 1:
            self._copy(g, left, top, spoilt or [], marks, [*map(now.made, carried)])
        else:
            self._stretched.draw(g.surface, chunks, self._shown, covered, side, spoilt)
            g.paint(*marks, *((each.picture, each.box.move(left, top)) for each in map(now.made, carried)))
        self.is_sharp = stretch == 1 and chunks.ground.sharp.issuperset(self._shown)
        if self._is_spinning:
            g.animate()
        is_waiting = self._is_spinning and 1 < stretch < STRAINED
        if not is_waiting and not (self.is_sharp and len(self._last.squares) == len(self._shown)):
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
        before, after = self._last.squares, dict[Square, Surface]()
        copies, layered, upright = list[tuple[Surface, Rect, Rect]](), [], []
        side, pasted_at = chunks.side, chunks.pasted.get
        for square in self._shown:
            box, pasted = Rect(square[0] * side, square[1] * side, side, side), pasted_at(square)
            if not pasted:
                layered.append((square, box, box))
                continue
            if touched := box.collidelistall(boxes):
                first, *rest = [box.clip(boxes[k]) for k in touched]
                layered.append((square, box, first.unionall(rest)))
            after[square], place = pasted, box.move(left, top)
            if before.get(square) is not pasted:
                copies.append((pasted, place, pasted.get_rect()))
                continue
            x, y = -place.x, -place.y
            for k in place.collidelistall(spoilt):
                # SDL clips what lies outside the square.
                copies.append((pasted, spoilt[k], spoilt[k].move(x, y)))
        self._last.squares = after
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
        while self.zoom != self._wanted:
            yield from self._change_zoom(ChunkCache(self._floor, self._wanted))
        while self.zoom == self._wanted and (wanting := self._unpolished()):
            if unpasted := [square for square in wanting if square not in self._chunks.pasted]:
                self._chunks.paste(unpasted[0])
            else:
                yield from self._chunks.sharpen(min(wanting, key=self._middle.distance_to))
            yield

    def _change_zoom(self, chunks: ChunkCache) -> Steps[None]:
        self._chunks.keep_only(self._shown)
        for square in self._shown:
            if self._wanted != chunks.zoom and _stretch(self.zoom, self._wanted) < STRAINED:
                return
            is_quick = not self._is_spinning and chunks.ground.is_quick(square)
            yield from (chunks.ground.sharpen if is_quick else chunks.ground.draft)(square)
            yield
        yield from chunks.prepare(self._sprites)
        for square in self._shown:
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
        for square in self.nearest()[: len(self._shown) + chunks.spare_squares(len(self._shown)) // 2]:
            if square not in chunks.ground.sharp:
                yield from chunks.sharpen(square)
                yield
