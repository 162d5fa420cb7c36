"""Finds things on a translated screen by their English, which is how scripts name them."""

import re
from collections.abc import Sequence
from functools import cache

from game.translation import LOCALE_FOLDER

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


def _squeezed(text: str) -> str:
    """The text without case or spaces, since a screen changes the one and breaks lines anywhere."""
    return "".join(text.casefold().split())


@cache
def messages(language: str) -> list[tuple[str, str]]:
    """Each English message, with its translation."""
    from tools.catalogue import read_language

    pairs = []
    for message in (each for each in read_language(LOCALE_FOLDER / f"{language}.po") if each.id):
        english = [message.id] if isinstance(message.id, str) else message.id
        translated = message.string if isinstance(message.string, str) else (message.string or ("",))[-1]
        pairs += [(each, translated) for each in english if translated]
    return pairs


@cache
def _versions(language: str, english: str) -> tuple[str, ...]:
    """What the words may have become, whole."""
    found = []
    for message, translated in messages(language):
        names, parts = _PLACEHOLDER.findall(message), _PLACEHOLDER.split(message)
        may_be = any(map(str.isalpha, "".join(parts))) and english.casefold().startswith(parts[0].casefold())
        if may_be and (match := re.fullmatch("(.+?)".join(map(re.escape, parts)), english, re.IGNORECASE)):
            for name, value in zip(names, match.groups(), strict=True):
                translated = translated.replace(name, value)
            found.append(translated)
    return tuple(found)


@cache
def ids_for(language: str, id: str) -> frozenset[str]:
    """The ids that a control may have: some end with its label, or are it."""
    starts = [0, *(space.end() for space in re.finditer(" ", id))]
    return frozenset(
        {id.casefold(), *((id[:k] + each).casefold() for k in starts for each in _versions(language, id[k:]))}
    )


def sees(language: str, words: str, texts: Sequence[str]) -> bool:
    """Whether the screen shows the words, or a message that holds them."""
    if " · " in words:
        return all(sees(language, part, texts) for part in words.split(" · "))
    screen, wanted = _squeezed("".join(texts)), _squeezed(words)
    holding = (translated for message, translated in messages(language) if wanted in _squeezed(message))
    return any(
        all(_squeezed(part) in screen for part in _PLACEHOLDER.split(each))
        for each in (words, *_versions(language, words), *holding)
    )


@cache
def kept_words(language: str) -> frozenset[str]:
    """The Latin words that the translation itself uses, in the case that it gives them."""
    texts = (_PLACEHOLDER.sub(" ", translated) for _, translated in messages(language))
    return frozenset(word for text in texts for word in re.findall("[A-Za-z]{2,}", text))
