"""Translates what players read, with gettext. docs/translating.md says how to add a language.

The language is chosen once, as the game starts, since many messages are translated as their modules are imported.
"""

import gettext
from collections.abc import Sequence
from functools import cache
from pathlib import Path

ENGLISH = "en"
DOMAIN = "hardwired"
LOCALE_FOLDER = Path(__file__).parent / "locale"
_catalogue = gettext.translation(DOMAIN, LOCALE_FOLDER, fallback=True)


def use_language(codes: Sequence[str]) -> None:
    """Translate into the first of these languages that the game has. English counts as one of them."""
    global _catalogue
    # gettext stops looking at "C", which stands for the messages as they are written.
    wanted = ["C" if code.partition("_")[0] == ENGLISH else code for code in codes]
    _catalogue = gettext.translation(DOMAIN, LOCALE_FOLDER, wanted, fallback=True)


@cache
def languages() -> dict[str, str]:
    """The code of each language that ships, and what it calls itself."""
    codes = sorted(path.stem for path in LOCALE_FOLDER.glob("*.po"))
    found = {code: gettext.translation(DOMAIN, LOCALE_FOLDER, [code], fallback=True) for code in (ENGLISH, *codes)}
    return {code: catalogue.gettext(OWN_NAME) for code, catalogue in found.items()}


def is_translated() -> bool:
    """Whether the game is in another language than English."""
    return tr(OWN_NAME) != OWN_NAME


def tr(message: str, /, **values: object) -> str:
    """The message in the player's language, with its named placeholders filled."""
    # The empty message stands for a catalogue's header.
    translated = _catalogue.gettext(message) if message else ""
    return translated.format(**values) if values else translated


def tr_as(meaning: str, message: str, /) -> str:
    """A word that has another meaning elsewhere in the game. The translator is told which this is."""
    return _catalogue.pgettext(meaning, message)


def in_english(message: str, /, **values: object) -> str:
    """What `tr` gives in English, for work that must come out the same in every language."""
    return message.format(**values) if values else message


def tr_plural(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form of a message that suits the number, which fills the placeholder `count`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def tr_later(message: str) -> str:
    """Mark a message that is stored as it is, and passed to `tr` when it is shown."""
    return message


OWN_NAME = tr_later("English")
"""A translator gives the language's own name for this, and not its word for English."""
