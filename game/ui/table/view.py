"""The backdrop through the camera, and how its props hide what stands behind them."""

import math
from functools import lru_cache

import pygame
from pygame import Surface
from pygame import Vector2 as V

from game.ui.canvas import Canvas
from game.ui.table.backdrop import MARGIN, Backdrop
from game.ui.table.camera import Camera
from game.ui.table.pictures import Prop
from game.ui.theme import INK

SQUARE = 4
"""Inches. The backdrop is scaled a square at a time, as each comes into view."""
KEPT_SQUARES = 160
SEEN_THROUGH = 0.45


class TableView:
    def __init__(self, backdrop: Backdrop) -> None:
        self.backdrop, self.camera = backdrop, Camera(backdrop.inches)
        self._squares: dict[tuple[int, int], Surface] = {}
        self._ppi = 0
        self._rects = [prop.colour.get_bounding_rect(128).move(prop.corner) for prop in backdrop.props]
        self._veil = lru_cache(maxsize=24)(self._make_veil)

    def draw(self, g: Canvas) -> None:
        source, ppi, screen = self.backdrop.picture, self.camera.ppi, g.surface.get_rect()
        corner = round(self.camera.to_screen((-MARGIN, -MARGIN)) * g.scale)
        covered = pygame.Rect(corner, V(source.size) * ppi / self.backdrop.ppi)
        if not covered.contains(screen):
            g.surface.fill(INK)
        if ppi == self.backdrop.ppi:
            g.surface.blit(source, corner)
            return
        step, seen = SQUARE * ppi, covered.clip(screen).move(-corner)
        if ppi != self._ppi or len(self._squares) > KEPT_SQUARES + (seen.w // step + 2) * (seen.h // step + 2):
            self._ppi, self._squares = ppi, {}
        for x in range(seen.left // step, math.ceil(seen.right / step)):
            for y in range(seen.top // step, math.ceil(seen.bottom / step)):
                g.surface.blit(self._square(x, y), corner + (x * step, y * step))

    def _square(self, x: int, y: int) -> Surface:
        if (x, y) not in self._squares:
            source, side = self.backdrop.picture, SQUARE * self.backdrop.ppi
            part = source.subsurface(pygame.Rect(x * side, y * side, side, side).clip(source.get_rect()))
            self._squares[x, y] = pygame.transform.smoothscale(part, V(part.size) * self._ppi / self.backdrop.ppi)
        return self._squares[x, y]

    def behind_props(self, picture: Surface, offset: V, at: V) -> Surface:
        """The picture of something standing `at` those inches, faint wherever a prop is in front of it."""
        ratio, foot = self.backdrop.ppi / self.camera.ppi, (at + V(MARGIN, MARGIN)) * self.backdrop.ppi
        rect = pygame.Rect(foot + offset * ratio, V(picture.size) * ratio)
        props = [self.backdrop.props[k] for k in rect.collidelistall(self._rects)]
        in_front = [prop for prop in props if prop.foot > foot.y and prop.colour.width / ratio < 4000]
        if in_front:
            picture = picture.copy()
        for prop in in_front:
            corner = (prop.corner - foot) / ratio - offset
            picture.blit(self._veil(prop, self.camera.ppi), corner, special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    def _make_veil(self, prop: Prop, ppi: int) -> Surface:
        hidden = pygame.transform.smoothscale_by(prop.colour, ppi / self.backdrop.ppi)
        hidden.fill((0, 0, 0, round(255 * (1 - SEEN_THROUGH))), special_flags=pygame.BLEND_RGBA_MULT)
        veil = Surface(hidden.size, pygame.SRCALPHA)
        veil.fill("white")
        veil.blit(hidden, special_flags=pygame.BLEND_RGBA_SUB)
        return veil
