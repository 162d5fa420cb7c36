"""Proof-reading a frame in another language: letters that are drawn as boxes, and English that was missed."""

import re
from collections.abc import Iterator
from functools import cache

from game.fonts import missing_letters
from game.paths import data_root, user_root
from game.translation import languages
from game.ui.menus.credits import Credits, documents
from game.ui.menus.file_chooser import FileChooser
from tools import pseudo_locale, translated_screen
from tools.driver import Driver
from tools.tour.text_checks import passages

AS_WRITTEN = r"HARDWIRED|\.(txt|zip)\b|Friday night|\bwal\b|(?i:project-1)"
"""The game's name and suffixes; and the scripts' name for a save, their mistake in a map and their project."""
LATIN_WORD = re.compile("[A-Za-z]{2,}")


def _words(text: str) -> str:
    """The text's Latin words between spaces, so that one text is in another only as whole words."""
    return f" {' '.join(LATIN_WORD.findall(text.lower()))} "


@cache
def _gamebook() -> str:
    return _words(" ".join(path.read_text(encoding="utf-8") for path in data_root().glob("maps/books/*.txt")))


@cache
def _credits() -> str:
    texts = (path.read_text(encoding="utf-8") for path in documents().values())
    return _words(re.sub(r"\]\(.*?\)", "", " ".join(texts)))


def _names(ui: Driver) -> Iterator[str]:
    """What is the same in every language: the player's files and words, and what languages call themselves."""
    for path in (user_root(), *user_root().rglob("*")):
        yield from (str(path), path.name * (path.is_file() or isinstance(ui.scene, FileChooser)))
    yield from (each for name in languages().values() for each in (name, name.split()[0]))
    yield from documents() if isinstance(ui.scene, Credits) else ()


def _unexplained(ui: Driver, may_show_book: bool) -> Iterator[tuple[str, list[str]]]:
    """Each passage, with its runs of Latin letters that are no name, no licence and no passage of the gamebook."""
    names = sorted(filter(None, _names(ui)), key=len, reverse=True)
    name = re.compile(rf"{re.escape(str(user_root()))}[!-~]*|{'|'.join(map(re.escape, names))}|{AS_WRITTEN}")
    english = _gamebook() * may_show_book + (_credits() if isinstance(ui.scene, Credits) else "")
    for text in passages(ui):
        if _words(text).strip() and not (text.isascii() and _words(text) in english):
            runs = re.split(r"\S*[~åëïøüÿÅËÏØÜŸ]\S*|[·:,()\n]|[^\0-\u2fff]", name.sub("·", text))
            yield text, [run for run in runs if _words(run) not in english]


def missed_by_gettext(ui: Driver, may_show_book: bool) -> list[str]:
    """The passages that have English in the pseudo-locale."""
    found = _unexplained(ui, may_show_book)
    return [f"in English: {text!r}" for text, runs in found if any(map(pseudo_locale.english_words, runs))]


def untranslated(ui: Driver, language: str, may_show_book: bool) -> list[str]:
    """The passages with a Latin word that the translation does not keep, in a language of another script.

    A keyword of the file formats, such as "target", passes only inside a translated sentence.
    """
    kept = translated_screen.kept_words(language)

    def is_missed(text: str, word: str) -> bool:
        # Headings are put in capitals.
        is_kept = word in kept or (not text.isascii() and word in map(str.upper, kept))
        return not is_kept or (word.islower() and text.isascii())

    return [
        f"in English: {text!r}"
        for text, runs in _unexplained(ui, may_show_book)
        if any(is_missed(text, word) for run in runs for word in LATIN_WORD.findall(run))
    ]


def boxes(ui: Driver) -> list[str]:
    return [f"has a box for {''.join(lost)}: {text!r}" for text in passages(ui) if (lost := missing_letters(text))]
