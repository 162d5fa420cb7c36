"""Puts a floor and its sprites on the screen, at a cost that hardly depends on how many there are."""

import itertools
import math
from collections.abc import Collection, Sequence
from operator import attrgetter

from pygame import Rect
from pygame import Vector2 as V

from game.engine.stepped_task import SteppedTask, Steps
from game.ui.render.canvas import Stroke
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.terrain.chunk_cache import FLAT, ChunkCache, Laid, Sprite
from game.ui.render.terrain.ground_chunks import SQUARE, Floor, Square
from game.ui.render.terrain.last_frame import LastFrame
from game.ui.render.terrain.surround import fill_around
from game.ui.render.terrain.view_buffer import ViewBuffer

SPINNING = 0.25
"""Seconds between two zooms within which the wheel is likely to turn again."""
SETTLING = 0.11
"""Seconds for which the table then waits before it is made for the last zoom."""
# How far the table is stretched before its next zoom is made without that wait, and then without any.
STRAINED = 1.75
TORN = 3
TORN_OUTWARD = 2
"""It is less, since all that comes into view is first made at the old zoom."""
AHEAD_PIXELS = 1_600_000
"""How much of the ground is made for a zoom that may come next."""
AROUND = 3
"""How many times the squares in view are ready to be stretched, for zooming out."""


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
        self._shown, self._middle, self._seen = list[Square](), V(), Rect()
        self._wanted, self._zoomed, self._is_spinning, self._was_rough = 0, -math.inf, False, False
        self._task, self._last, self._buffer = SteppedTask(self._polish()), LastFrame(), ViewBuffer()
        self._ahead, self._scale = dict[int, ChunkCache](), 0.0
        """The zooms that a notch of the wheel would lead to, as far as they have been made."""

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
        if g.scale != self._scale:
            self._ahead, self._scale = {}, g.scale
        if is_first or stretch > (TORN if zoom > self.zoom else TORN_OUTWARD):
            self._chunks, self._task, stretch = ChunkCache(self._floor, zoom), SteppedTask(self._polish()), 1
        self._is_spinning &= g.now < self._zoomed + SETTLING
        chunks, screen, side = self._chunks, g.surface.get_clip(), SQUARE * zoom
        left, top = map(round, origin * g.scale + V(self._floor.corner) * zoom)
        covered = Rect((left, top), V(self._floor.squares) * side)
        now = chunks if stretch == 1 else ChunkCache(self._floor, zoom)
        self._seen = seen = covered.clip(screen).move(-left, -top)
        self._shown, self._middle = now.under(seen) if seen else [], V(seen.center) / side - (0.5, 0.5)
        self._sprites = still
        for square in self._shown if is_first and not self.hurried else ():
            SteppedTask(chunks.sharpen(square)).finish()
        chunks.tidy(self.nearest, len(self._shown))
        chunks.lay(still)
        if self._was_rough and stretch == 1 and g.now > self._zoomed + SPINNING:
            self._was_rough = False
            chunks.forget_rough()
        unpasted = [square for square in self._shown if square not in chunks.pasted]
        # A spin that passes this zoom does not stop to make the squares that have been let go.
        is_rough = stretch > 1 or (self._is_spinning and bool(unpasted))
        self._was_rough |= is_rough
        spoilt = self._last.carry_over(g, (chunks, covered, still) if is_rough else covered)
        if not covered.contains(screen):
            fill_around(g.surface, covered, self._floor.surround, spoilt)
        if not is_rough:
            self._buffer.copy(g.surface, chunks, self._shown, covered, spoilt)
            self._layer(g, left, top, unpasted, marks, [*map(now.made, carried)])
        else:
            self._buffer.stretch(g.surface, chunks, self._shown, covered, side, spoilt)
            g.paint(*marks, *((each.picture, each.box.move(left, top)) for each in map(now.made, carried)))
        self.is_sharp = not is_rough and chunks.ground.sharp.issuperset(self._shown)
        if self._is_spinning:
            g.animate()
        is_waiting = self._is_spinning and is_rough and stretch < STRAINED
        if not is_waiting and (unpasted or not self.is_sharp):
            self._task = SteppedTask(self._polish()) if self._task.is_done else self._task
            g.scheduler.add(self._task, Priority.POLISH)

    def _layer(
        self, g: Gui, left: int, top: int, unpasted: list[Square], marks: Sequence[Stroke], carried: list[Laid]
    ) -> None:
        """Draw layer by layer where a mark passes under a figure, a figure moves, or a square is not pasted yet."""
        chunks, surface, screen = self._chunks, g.surface, g.surface.get_clip()
        boxes, seen = [each.box for each in carried], self._seen
        for _, box in marks:
            boxes += chunks.stood_on(box.clip(screen).move(-left, -top))
        layered, upright = [(square, box := chunks.box(square), box) for square in unpasted], []
        whole = seen.clip(boxes[0].unionall(boxes)) if boxes else None
        for square in chunks.under(whole) if whole else ():
            if square in chunks.pasted and (touched := (box := chunks.box(square)).collideobjectsall(boxes)):
                first, *rest = map(box.clip, touched)
                layered.append((square, box, first.unionall(rest)))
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
            chunks, self._ahead = self._ahead.get(self._wanted) or ChunkCache(self._floor, self._wanted), {}
            yield from self._change_zoom(chunks)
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
            if square in chunks.ground.ready:
                continue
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

    def prepare_zooms(self, zooms: Sequence[int]) -> Steps[None]:
        """Makes the sprites, and the middle of the ground, for the zooms that may come next."""
        ahead = {
            zoom: self._ahead.get(zoom) or ChunkCache(self._floor, zoom) for zoom in zooms if zoom != self.zoom
        }
        self._ahead, middle = ahead, sorted(self._shown, key=self._middle.distance_to)
        for _ in self._prepare(ahead.values(), middle):
            yield
            # One that a zoom has taken up is the zoom's to finish.
            if self._ahead is not ahead:
                return

    def _prepare(self, caches: Collection[ChunkCache], middle: list[Square]) -> Steps[None]:
        for chunks in caches:
            yield from chunks.prepare(sprites := self._sprites)
            chunks.lay(sprites)
            chunks.keep_only(middle[: AHEAD_PIXELS // chunks.side**2])
        for count, square in enumerate(middle, 1):
            for chunks in caches:
                is_wanted = count * chunks.side**2 <= AHEAD_PIXELS and square not in chunks.ground.sharp
                if is_wanted and chunks.ground.is_quick(square):
                    yield from chunks.sharpen(square)
                    yield

        # Zooming out first stretches this zoom's squares, and brings many more into view.
        if (further := min((each.side for each in caches), default=self._chunks.side)) < self._chunks.side:
            self._chunks.forget_rough()
            for square in self.nearest()[len(middle) : AROUND * len(middle)]:
                if self._chunks.ground.is_quick(square):
                    self._chunks.make_rough(square, further)
                    yield

    def forget_zooms(self) -> None:
        if self._ahead:
            self._ahead = {}
            self._chunks.forget_rough()

    def look_ahead(self) -> Steps[None]:
        """Sharpens the nearest squares that a pan could bring into view."""
        chunks = self._chunks
        for square in self.nearest()[: len(self._shown) + chunks.spare_squares(len(self._shown)) // 2]:
            if square not in chunks.ground.sharp:
                yield from chunks.sharpen(square)
                yield
