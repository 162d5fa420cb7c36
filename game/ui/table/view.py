"""The backdrop through the camera, and how its props hide what stands behind them."""

import itertools
import math
import time
from functools import lru_cache

import numpy as np
import PIL.Image
import pygame
from pygame import Rect, Surface
from pygame import Vector2 as V

from game.ui.gui import Gui
from game.ui.table.backdrop import ART_PPI, MARGIN, SQUARE, Backdrop
from game.ui.table.camera import Camera
from game.ui.table.lighting import SKETCH
from game.ui.theme import INK

SCALES = (8, 16, 32, 64, 128)
SPARE_SQUARES, AHEAD_PIXELS = 120, 8_000_000
REFINING = 0.006
"""Seconds a frame for sharpening squares that a zoom or a pan has brought into view."""
SETTLING = 0.15
"""Seconds after a zoom before sharpening starts, since the wheel is likely to turn again."""
CRISPNESS = 0.35
SEEN_THROUGH = 0.45
Square = tuple[int, int]


class TableView:
    """The backdrop is baked and scaled a square at a time, so a large table costs no more than a small one."""

    def __init__(self, backdrop: Backdrop) -> None:
        self.backdrop, self.camera = backdrop, Camera(backdrop.inches)
        self.hurried = False
        """Whether even the first frame may be rough, so as to come sooner."""
        self._squares: dict[Square, Surface] = {}
        self._rough: set[Square] = set()
        self._ppi, self._zoomed = 0, -SETTLING
        self._veiled = lru_cache(maxsize=128)(self._veil)

    @property
    def _scale(self) -> int:
        """What to bake at. A little enlargement goes unseen, and costs a quarter as much."""
        return min(next((s for s in SCALES if s * 1.1 >= self.camera.ppi), SCALES[-1]), self.backdrop.finest)

    def draw(self, g: Gui) -> None:
        ppi, screen, step = self.camera.ppi, g.surface.get_clip(), SQUARE * self.camera.ppi
        corner = round(self.camera.to_screen((-MARGIN, -MARGIN)) * g.scale)
        covered = Rect(corner, V(self.backdrop.squares) * step)
        if not covered.contains(screen):
            g.surface.fill(INK)
        seen = covered.clip(screen).move(-corner)
        rows = range(seen.top // step, math.ceil(seen.bottom / step))
        shown = [(x, y) for x in range(seen.left // step, math.ceil(seen.right / step)) for y in rows]
        patient = not (self._ppi or self.hurried)
        if ppi != self._ppi:
            self._zoomed = g.now if self._ppi else self._zoomed
            self._ppi, self._squares, self._rough = ppi, {}, set()
        elif len(self._squares) > len(shown) + SPARE_SQUARES:
            self._squares = {square: self._squares[square] for square in shown if square in self._squares}
        for square in shown:
            if square not in self._squares:
                self._squares[square] = self._fine(square) if patient else self._rough_copy(square)
        self._refine(g, shown, V(seen.center) / step - (0.5, 0.5))
        g.surface.fblits([(self._squares[x, y], corner + (x * step, y * step)) for x, y in shown])

    def _refine(self, g: Gui, shown: list[Square], middle: V) -> None:
        until = time.perf_counter() + REFINING
        for square in sorted(self._rough.intersection(shown), key=middle.distance_to):
            g.animate()
            if g.now < self._zoomed + SETTLING:
                return
            self._squares[square] = self._fine(square)
            if time.perf_counter() > until:
                return

    def look_ahead(self) -> bool:
        """Sharpen the nearest square that a pan could bring into view. False once enough are ready."""
        middle = (self.camera.centre + V(MARGIN, MARGIN)) / SQUARE - (0.5, 0.5)
        across, down = self.backdrop.squares
        nearest = sorted(itertools.product(range(across), range(down)), key=middle.distance_to)
        wanted = nearest[: min(SPARE_SQUARES, AHEAD_PIXELS // (SQUARE * self.camera.ppi) ** 2)]
        square = next((each for each in wanted if each not in self._squares or each in self._rough), None)
        if square is None or self._ppi != self.camera.ppi:
            return False
        self._squares[square] = self._fine(square)
        return True

    def _rough_copy(self, square: Square) -> Surface:
        """From whatever has been baked already, so that no frame waits for many squares."""
        self._rough.add(square)
        baked = [scale for scale in SCALES if self.backdrop.has_baked(*square, scale)]
        scale = min(
            baked, key=lambda scale: abs(math.log(scale / self._scale) - 0.1), default=min(SKETCH, self._scale)
        )
        block, part = self.backdrop.square(*square, scale)
        # Blocks would show in a copy that is enlarged much, and smoothing is several times slower.
        resize = pygame.transform.scale if 1.5 * scale > self._ppi else pygame.transform.smoothscale
        return resize(block.subsurface(part), (SQUARE * self._ppi,) * 2)

    def _fine(self, square: Square) -> Surface:
        self._rough.discard(square)
        (block, part), side = self.backdrop.square(*square, self._scale), SQUARE * self._ppi
        if side == part.w:
            return block.subsurface(part)
        if side < part.w and self._scale < ART_PPI:
            return pygame.transform.smoothscale(block.subsurface(part), (side, side))
        return _resampled(block, part, side)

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


def _resampled(block: Surface, part: Rect, side: int) -> Surface:
    """Lanczos, where pygame's own scaling would blur. What is enlarged much is sharpened first."""
    around = part.inflate(12, 12).clip(block.get_rect())
    source = block.subsurface(around)
    image = PIL.Image.frombytes("RGB", around.size, pygame.image.tobytes(source, "RGB"))
    if side > part.w * 1.15:
        blurred = PIL.Image.frombytes(
            "RGB", around.size, pygame.image.tobytes(pygame.transform.box_blur(source, 1), "RGB")
        )
        image = PIL.Image.blend(image, blurred, -CRISPNESS)
    inner = part.move(-around.x, -around.y)
    image = image.resize((side, side), PIL.Image.Resampling.LANCZOS, (*inner.topleft, *inner.bottomright))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB").convert()
