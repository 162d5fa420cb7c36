"""Translates the text of the maps that ship with the game. An author's own text is left as they wrote it."""

from pathlib import Path

from game.paths import data_root
from game.translation import tr


def translated(text: str, source: Path) -> str:
    return tr(text) if source.is_relative_to(data_root() / "maps") else text
