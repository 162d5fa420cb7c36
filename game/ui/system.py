"""What the game asks of the desktop before it has a window."""

import pygame

from game import TITLE


def preferred_languages() -> list[str]:
    """The system's languages, best first. Windows and macOS do not put them where gettext looks."""
    return [
        "_".join(filter(None, (each["language"], each["country"]))) for each in pygame.system.get_pref_locales()
    ]


def show_error(words: str) -> None:
    """Show a message box and wait for it. Raises pygame.error if there is no screen."""
    pygame.display.message_box(TITLE, words, message_type="error")
