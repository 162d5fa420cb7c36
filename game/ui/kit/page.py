"""The frame that every full-screen menu shares."""

import pygame
from pygame import FRect, Surface

from game.engine.caches import scene_cache
from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.render.canvas import DESIGN
from game.ui.render.gui import Act, Gui
from game.ui.render.sprites import load
from game.ui.render.theme import GOLD, INK, LINE, TEXT, fade


@scene_cache(2)
def _street(size: tuple[int, int], dimmed: bool) -> Surface:
    source = load("title.jpg")
    part = pygame.Rect((0, 0), size).fit(source.get_rect())
    picture = pygame.transform.smoothscale(source.subsurface(part), size).convert()
    if dimmed:
        small = pygame.transform.smoothscale_by(picture, 180 / size[1])
        picture = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 7), size)
        picture.fill((62, 66, 84), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def street(g: Gui, dimmed: bool = False) -> None:
    g.stamp(_street(g.surface.size, dimmed), (0, 0))


def page(g: Gui, title: str, back: Act) -> FRect:
    """Draw the background and the top bar. Returns the room beneath them."""
    street(g, dimmed=True)
    g.fill((0, 0, g.rect.w, 84), fade(INK, 0.9))
    g.fill((0, 84, g.rect.w, 1), LINE)
    width = min(g.rect.w, DESIGN.x) - 64
    left = (g.rect.w - width) / 2
    button(g, "back", (left, 16, 190, 52), tr("BACK"), back, icon="left", key="menu")
    g.text(title, (left + 222, 42), 34, TEXT, "head", fit=width - 222)
    return FRect(left, 108, width, g.rect.h - 140)


def heading(g: Gui, words: str, x: float, y: float) -> float:
    """Returns the y at which what it heads begins."""
    g.text(words, (x, y + 10), 16, GOLD, "head")
    return y + 30
