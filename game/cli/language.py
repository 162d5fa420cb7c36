"""Chooses the language, before a command imports anything that translates."""

import os
from contextlib import suppress

from game.session import store
from game.session.settings import Settings, settings_file
from game.translation import use_language


def choose_language() -> None:
    """Use the player's setting. With none, it is gettext's LANGUAGE, or else the system's."""
    chosen = ""
    # The window says what is wrong with a file that cannot be read.
    with suppress(store.StoreError):
        chosen = store.read(settings_file(), Settings).language
    if chosen:
        use_language([chosen])
    elif not os.environ.get("LANGUAGE"):
        from game.ui.system import preferred_languages

        use_language(preferred_languages())
