"""The pseudo-locale: English with every vowel accented, and 40% longer. Text with a plain vowel missed gettext."""

import re
from string import Formatter

LANGUAGE = "en_XA"
GROWTH = 0.4
PADDING = "~"
_PLAIN, _ACCENTED = "aeiouyAEIOUY", "åëïøüÿÅËÏØÜŸ"


def disguise(message: str) -> str:
    """The message in the pseudo-locale. Its placeholders stay, and the padding is spread over its words."""
    owed = 0.0

    def lengthen(word: re.Match[str]) -> str:
        nonlocal owed
        added, owed = divmod(owed + GROWTH * (len(word[0]) + 1), 1)
        return word[0].translate(str.maketrans(_PLAIN, _ACCENTED)) + PADDING * int(added)

    parts = Formatter().parse(message)
    return "".join(
        re.sub(r"\S+", lengthen, text) + (f"{{{name}{f':{spec}' if spec else ''}}}" if name else "")
        for text, name, spec, _ in parts
    )


def reveal(text: str) -> str:
    """The English that a text in the pseudo-locale came from."""
    return text.translate(str.maketrans(_ACCENTED, _PLAIN, PADDING))


def english_words(text: str) -> list[str]:
    """The words of two letters or more that cannot have come from the pseudo-locale."""
    return [word for word in re.findall(r"[^\W\d_]{2,}", text) if set(word) & set(_PLAIN)]
