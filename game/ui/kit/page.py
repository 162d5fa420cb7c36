"""The frame that every full-screen menu shares."""

import pygame
from pygame import FRect, Surface

from game.engine.caches import scene_cache
from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.render.canvas import DESIGN
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import is_compact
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


def _bar(g: Gui) -> FRect:
    """The row of the top bar that its buttons lie in."""
    if is_compact(g):
        return FRect(12, 8, g.rect.w - 24, 44)
    width = min(g.rect.w, DESIGN.x) - 64
    return FRect((g.rect.w - width) / 2, 16, width, 52)


def page(g: Gui, title: str, back: Act) -> FRect:
    """Draw the background and the top bar. Returns the room beneath them."""
    street(g, dimmed=True)
    row, (width, gap, foot) = _bar(g), (150, 8, 28) if is_compact(g) else (190, 24, 32)
    edge = row.bottom + row.y
    g.fill((0, 0, g.rect.w, edge), fade(INK, 0.9))
    g.fill((0, edge, g.rect.w, 1), LINE)
    button(g, "back", (row.topleft, (width, row.h)), tr("BACK"), back, icon="left", key="menu")
    g.text(title, (row.x + width + gap + 8, row.centery), 34, TEXT, "head", fit=row.w - width - gap - 8)
    return FRect(row.x, edge + gap, row.w, g.rect.h - edge - gap - foot)


def corner(g: Gui, width: float) -> FRect:
    """The place for a button at the right of a page's top bar."""
    row = _bar(g)
    return FRect(row.right - width, row.y, width, row.h)


def heading(g: Gui, words: str, x: float, y: float) -> float:
    """Returns the y at which what it heads begins."""
    g.text(words, (x, y + 10), 16, GOLD, "head")
    return y + 30
