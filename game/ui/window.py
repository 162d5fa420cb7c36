"""Opening the window."""

import os

import pygame

from game import TITLE
from game.translation import tr
from game.ui.quiet import quietly
from game.ui.render.canvas import DESIGN
from game.ui.render.sprites import sprite

SMALLEST = (960, 540)


class NoDisplay(Exception):
    """There is nowhere to open a window."""


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    # Everything is drawn in software, and a texture between it and X11 only adds a copy.
    if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with quietly():
            pygame.display.init()
        # With no screen SDL falls back on a driver that draws to nowhere, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(tr("no screen was found"))
        window = pygame.Window(TITLE, size or _first_size(), resizable=True)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    pygame.font.init()
    window.minimum_size = SMALLEST
    window.set_icon(pygame.transform.smoothscale(sprite("portraits/ronin").subsurface(0, 0, 256, 256), (64, 64)))
    return window


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(width / DESIGN.x, height / DESIGN.y) * 0.9
    return max(round(DESIGN.x * share), SMALLEST[0]), max(round(DESIGN.y * share), SMALLEST[1])
