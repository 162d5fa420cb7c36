"""The backdrop through the camera, and how its props hide what stands behind them."""

import itertools
import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame import Vector2 as V

from game.ui.chores import Chore, Steps
from game.ui.gui import Gui
from game.ui.table.backdrop import ART_PPI, MARGIN, SQUARE, Backdrop
from game.ui.table.camera import Camera
from game.ui.table.decals import Decal, Decals
from game.ui.table.lighting import SKETCH
from game.ui.table.scaling import Cutout, resampled, stretch_onto
from game.ui.theme import INK

SCALES = (8, 16, 32, 64, 128)
SPARE_SQUARES, SKETCHED, AHEAD_PIXELS = 72, 250, 8_000_000
SETTLING = 0.15
"""Seconds after a zoom before sharpening starts, since the wheel is likely to turn again."""
BLOCKY = 1.5
"""A picture enlarged by more than this shows its pixels, unless it is smoothed."""
SEEN_THROUGH = 0.45
Square = tuple[int, int]
Cutouts = tuple[Cutout, ...]


class _Fitted(NamedTuple):
    made_for: int
    made: Cutouts
    ppi: int
    shown: Cutouts


class TableView:
    """The backdrop is baked and scaled a square at a time, so a large table costs no more than a small one."""

    def __init__(self, backdrop: Backdrop) -> None:
        self.backdrop, self.camera = backdrop, Camera(backdrop.inches)
        self.hurried = False
        """Whether even the first frame may be rough, so as to come sooner."""
        self._squares: dict[Square, Surface] = {}
        self._rough: dict[Square, Surface] = {}
        self._sharpening: Chore[None] | None = None
        self._ppi, self._zoomed = 0, -SETTLING
        self._fitted: dict[Hashable, _Fitted] = {}
        self._fitted_before = self._fitted
        self._decals, self._frame = Decals(), object()
        self._is_first = self._is_zooming = False
        self._veiled = lru_cache(maxsize=128)(self._veil)

    @property
    def _scale(self) -> int:
        """What to bake at. A little enlargement goes unseen, and costs a quarter as much."""
        return min(next((s for s in SCALES if s * 1.1 >= self.camera.ppi), SCALES[-1]), self.backdrop.finest)

    def _begin(self, g: Gui) -> None:
        """Once a frame, whichever asks first."""
        if self._frame is g.drawn:
            return
        self._frame, self._fitted_before, self._fitted = g.drawn, self._fitted, {}
        self._is_first, self._is_zooming = not self._ppi, self._ppi not in (0, self.camera.ppi)
        if self.camera.ppi != self._ppi:
            self._zoomed = g.now if self._ppi else self._zoomed
            self._ppi, self._squares, self._rough, self._sharpening = self.camera.ppi, {}, {}, None
            self._decals = Decals()

    def draw(self, g: Gui, decals: Sequence[Decal] = ()) -> None:
        self._begin(g)
        screen, step, margin = g.surface.get_clip(), SQUARE * self._ppi, MARGIN * self._ppi
        left, top = corner = round(self.camera.to_screen((-MARGIN, -MARGIN)) * g.scale)
        covered = Rect(corner, V(self.backdrop.squares) * step)
        if not covered.contains(screen):
            _fill_around(g.surface, covered, screen)
        seen = covered.clip(screen).move(-corner)
        columns = range(seen.left // step, math.ceil(seen.right / step))
        shown = [(x, y) for y in range(seen.top // step, math.ceil(seen.bottom / step)) for x in columns]
        if self._is_zooming:
            # The frame of a zoom has enough to do without keeping copies.
            for x, y in shown:
                stretch_onto(g.surface, self._baked((x, y)), Rect(left + x * step, top + y * step, step, step))
            g.surface.fblits([(picture, (left + margin + x, top + margin + y)) for picture, (x, y) in decals])
            g.animate()
            return
        if len(self._squares) + len(self._rough) > len(shown) + SPARE_SQUARES:
            self._squares = {square: self._squares[square] for square in shown if square in self._squares}
            self._rough = {}
        rough = [square for square in shown if square not in self._squares]
        for square in rough if self._is_first and not self.hurried else ():
            Chore(self._sharpen(square)).finish()
        self._refine(g, rough, V(seen.center) / step - (0.5, 0.5))
        self._decals.lay(decals, len(shown))
        for x, y in shown:
            bare = self._squares.get((x, y)) or self._rough_copy((x, y))
            pasted = self._decals.on(bare, (x * step - margin, y * step - margin))
            g.surface.blit(pasted, (left + x * step, top + y * step))

    def _is_settling(self, g: Gui) -> bool:
        g.moving |= (settling := g.now < self._zoomed + SETTLING)
        return settling

    def _refine(self, g: Gui, rough: list[Square], middle: V) -> None:
        if not rough or self._is_settling(g):
            return
        g.take_time()
        for square in sorted(rough, key=middle.distance_to):
            while square not in self._squares:
                self._sharpening = self._sharpening or Chore(self._sharpen(square))
                if not self._sharpening.advance(g):
                    return
                self._sharpening = None

    def sketch(self) -> Iterator[object]:
        """Bakes a coarse picture of the table round the view, a part at each step, for any zoom or glide to use."""
        for square in self._nearest()[:SKETCHED]:
            yield self.backdrop.square(*square, SKETCH)

    def _nearest(self) -> list[Square]:
        middle = (self.camera.centre + V(MARGIN, MARGIN)) / SQUARE - (0.5, 0.5)
        across, down = self.backdrop.squares
        return sorted(itertools.product(range(across), range(down)), key=middle.distance_to)

    def look_ahead(self) -> bool:
        """A step in sharpening the nearest square that a pan could bring into view. False once enough are ready."""
        if self._sharpening is None:
            wanted = self._nearest()[: min(SPARE_SQUARES, AHEAD_PIXELS // (SQUARE * self.camera.ppi) ** 2)]
            square = next((each for each in wanted if each not in self._squares), None)
            self._sharpening = Chore(self._sharpen(square)) if square else None
        if self._sharpening is None or self._ppi != self.camera.ppi:
            self._sharpening = None
            return False
        self._sharpening.step()
        self._sharpening = None if self._sharpening.is_done else self._sharpening
        return True

    def _baked(self, square: Square) -> Surface:
        """From whatever has been baked already, so that no frame waits for many squares."""
        wanted = self._scale
        baked = (scale for scale in _nearest_first(wanted) if self.backdrop.has_baked(*square, scale))
        block, part = self.backdrop.square(*square, next(baked, min(SKETCH, wanted)))
        return block.subsurface(part)

    def _rough_copy(self, square: Square) -> Surface:
        if square not in self._rough:
            baked, side = self._baked(square), SQUARE * self._ppi
            is_blocky = BLOCKY * baked.width <= side and baked.width < SQUARE * ART_PPI
            resize = pygame.transform.smoothscale if is_blocky else pygame.transform.scale
            self._rough[square] = resize(baked, (side, side))
        return self._rough[square]

    def _sharpen(self, square: Square) -> Steps[None]:
        scale, side, was_baked = self._scale, SQUARE * self._ppi, self.backdrop.has_baked(*square, self._scale)
        block, part = self.backdrop.square(*square, scale)
        if not was_baked:
            yield
        if side == part.w:
            picture = block.subsurface(part)
        elif side < part.w and scale < ART_PPI:
            picture = pygame.transform.smoothscale(block.subsurface(part), (side, side))
        else:
            picture = yield from resampled(block, part, side)
        self._squares[square] = picture
        self._rough.pop(square, None)

    def fitted(self, g: Gui, key: Hashable, make: Callable[[], Cutouts]) -> Cutouts:
        """What `make` makes for the present zoom. Just after a zoom, the last pictures are stretched instead."""
        self._begin(g)
        ppi, known = self.camera.ppi, self._fitted_before.get(key)
        if known is None:
            known = _Fitted(ppi, made := make(), ppi, made)
        elif known.made_for != ppi:
            can_wait = self._is_settling(g) and ppi < BLOCKY * known.made_for
            if not can_wait and not self._is_zooming and g.has_time():
                with g.working():
                    known = _Fitted(ppi, made := make(), ppi, made)
            elif known.ppi != ppi:
                stretched = tuple(each.stretched(ppi / known.made_for) for each in known.made)
                known = _Fitted(known.made_for, known.made, ppi, stretched)
        self._fitted[key] = known
        return known.made if known.made_for == ppi else known.shown

    def behind_props(self, picture: Surface, offset: V, at: V) -> Surface:
        """The picture of something standing `at` those inches, faint wherever a prop is in front of it."""
        return self._veiled(picture, (at.x, at.y), (offset.x, offset.y), self.camera.ppi)

    def _veil(self, picture: Surface, at: tuple[float, float], offset: tuple[float, float], ppi: int) -> Surface:
        ratio = self._scale / ppi
        window = Rect(round(V(at) * self._scale + V(offset) * ratio), round(V(picture.size) * ratio))
        hidden = self.backdrop.hiding(at, self._scale, window) if window else None
        if hidden is None:
            return picture
        veiled, cover = picture.copy(), pygame.transform.smoothscale(hidden, picture.size)
        alpha = pygame.surfarray.pixels_alpha(veiled)
        alpha[:] = alpha * (1 - pygame.surfarray.pixels_alpha(cover) * np.float32((1 - SEEN_THROUGH) / 255))
        return veiled


@lru_cache
def _nearest_first(wanted: int) -> list[int]:
    return sorted(SCALES, key=lambda scale: abs(math.log(scale / wanted) - 0.1))


def _fill_around(surface: Surface, table: Rect, screen: Rect) -> None:
    table = table.clip(screen)
    for strip in (
        (screen.x, screen.y, screen.w, table.top - screen.top),
        (screen.x, table.bottom, screen.w, screen.bottom - table.bottom),
        (screen.x, table.y, table.left - screen.left, table.h),
        (table.right, table.y, screen.right - table.right, table.h),
    ):
        if min(strip[2:]) > 0:
            surface.fill(INK, strip if table else screen)
