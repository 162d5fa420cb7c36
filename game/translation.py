"""Translates what players read, with gettext. docs/translating.md says how to add a language.

The language is chosen once, as the game starts: gettext's LANGUAGE, or else the system's.
"""

import gettext
from pathlib import Path

DOMAIN = "hardwired"
LOCALE_FOLDER = Path(__file__).parent / "locale"
_catalogue = gettext.translation(DOMAIN, LOCALE_FOLDER, fallback=True)


def tr(message: str, /, **values: object) -> str:
    """The message in the player's language, with its named placeholders filled."""
    # The empty message stands for a catalogue's header.
    translated = _catalogue.gettext(message) if message else ""
    return translated.format(**values) if values else translated


def tr_plural(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form of a message that suits the number, which fills the placeholder `count`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def tr_later(message: str) -> str:
    """Mark a message that is stored as it is, and passed to `tr` when it is shown."""
    return message
