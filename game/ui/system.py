"""What the game asks of the desktop before it has a window."""

import pygame

from game import TITLE
from game.paths import data_root
from game.ui.quiet import quietly

BOX_WIDTH, MARGIN = 720, 24


def preferred_languages() -> list[str]:
    """The system's languages, best first. Windows and macOS do not put them where gettext looks."""
    return [
        "_".join(filter(None, (each["language"], each["country"]))) for each in pygame.system.get_pref_locales()
    ]


def show_error(words: str) -> None:
    """Show a message box and wait for it. Raises pygame.error if there is no screen."""
    try:
        pygame.display.message_box(TITLE, words, message_type="error")
    except pygame.error:
        # On Linux SDL's box needs zenity or X11's old bitmap fonts, and a desktop may have neither.
        with quietly():
            pygame.display.init()
        if pygame.display.get_driver() not in ("x11", "wayland"):
            raise
        _show_in_window(words)


def _show_in_window(words: str) -> None:
    """Show the words until a key, a click or closing. The game's fonts may be what is missing."""
    pygame.font.init()
    font = pygame.Font(min((data_root() / "fonts").glob("NotoSansSC*"), default=None), 18)
    text = font.render(words, True, "white", wraplength=BOX_WIDTH - 2 * MARGIN)
    window = pygame.Window(TITLE, (BOX_WIDTH, text.height + 2 * MARGIN))
    while True:
        window.get_surface().fill("black")
        window.get_surface().blit(text, (MARGIN, MARGIN))
        window.flip()
        if pygame.event.wait().type in (pygame.WINDOWCLOSE, pygame.QUIT, pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
            return window.destroy()
