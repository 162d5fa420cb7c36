"""Opening the window, and giving it back its size and place."""

import os

import pygame

from game import TITLE
from game.translation import tr
from game.ui.quiet import quietly
from game.ui.render.canvas import DESIGN
from game.ui.render.sprites import sprite

SMALLEST = (960, 540)
STEAM_DECK = (1280, 800)


class NoDisplay(Exception):
    """There is nowhere to open a window."""


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    """Open a window of that size. With none it is hidden, until `restore` has given it one."""
    # Everything is drawn in software, and a texture between it and X11 only adds a copy.
    if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with quietly():
            pygame.display.init()
        # With no screen SDL falls back on a driver that draws to nowhere, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(tr("no screen was found"))
        window = pygame.Window(TITLE, size or _first_size(), resizable=True, allow_high_dpi=True, hidden=not size)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    pygame.font.init()
    window.minimum_size = _no_larger(SMALLEST, pygame.display.get_desktop_sizes()[0])
    window.set_icon(pygame.transform.smoothscale(sprite("portraits/ronin").subsurface(0, 0, 256, 256), (64, 64)))
    return window


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    # A Deck stretches a window over its screen, which would blur a smaller one.
    if (width, height) == STEAM_DECK:
        return STEAM_DECK
    share = min(width / DESIGN.x, height / DESIGN.y) * 0.9
    wanted = max(round(DESIGN.x * share), SMALLEST[0]), max(round(DESIGN.y * share), SMALLEST[1])
    return _no_larger(wanted, (width, height))


def _no_larger(size: tuple[int, int], screen: tuple[int, int]) -> tuple[int, int]:
    return min(size[0], screen[0]), min(size[1], screen[1])


def _screens() -> tuple[int, int]:
    """The screens' widths and heights added up, which tells whether one has come, gone or changed."""
    widths, heights = zip(*pygame.display.get_desktop_sizes(), strict=True)
    return sum(widths), sum(heights)


def place_of(window: pygame.Window) -> tuple[int, ...]:
    """What `restore` needs."""
    return *window.position, *window.size, *_screens()


def restore(window: pygame.Window, place: tuple[int, ...]) -> None:
    """Show the window where it last was. If the screens have changed, it is fitted to the first."""
    if len(place) == 6:
        (x, y, width, height), screens = place[:4], pygame.display.get_desktop_sizes()
        across, down = _screens()
        is_on_screen = (
            -width < x < across and 0 <= y < down if len(screens) == 1 else abs(x) < across and abs(y) < down
        )
        stays = is_on_screen and place[4:] == (across, down)
        size = max(width, SMALLEST[0]), max(height, SMALLEST[1])
        window.size = _no_larger(size, max(screens) if stays else screens[0])
        window.position = (x, y) if stays else pygame.WINDOWPOS_CENTERED
    window.show()


def density(window: pygame.Window) -> float:
    """Pixels to a point. On a high-DPI screen the window's size and the mouse's place are in points."""
    return window.get_surface().width / window.size[0]
