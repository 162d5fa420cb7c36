import argparse
import importlib
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from unittest import mock

import pygame

from game.content.jobs import jobs
from game.paths import data_root
from game.ui.render.layout import UI_SCALES
from tools import pseudo_locale
from tools.catalogue import compile_pseudo_locale
from tools.driver import IS_PSEUDO, Driver
from tools.scratch import scratch_home
from tools.tour.text_checks import TextChecker
from tools.tour.vision import VISIONS, seen_with

PARTS = ("menus", "table", "positions", "effects", "firefight", "authoring", "dive", "solo", "war", "campaign")
SIZES = ("1280x720", "1920x1080", "3840x2160")


@cache
def _content() -> str:
    """The words of maps and books, which are content, with the game's name and what the tour types."""
    patterns = ("maps/*/*.tmx", "maps/books/*", "game/authoring/project/starter.py")
    texts = [path.read_text(encoding="utf-8") for pattern in patterns for path in data_root().glob(pattern)]
    titles = [job.title for job in jobs()]
    return _english(" ".join([*texts, *titles, "Hardwired", "Friday night", "wal"]))


def _english(text: str) -> str:
    return f" {' '.join(pseudo_locale.english_words(text.lower()))} "


def _untranslated(ui: Driver) -> list[str]:
    """The lines with a run of English that is not a passage of the shipped content."""

    def is_missed(text: str) -> bool:
        # Words in the pseudo-locale, and paths.
        runs = map(_english, re.split(r"\S*(?:[~åëïøüÿ/]|\.tmx)\S*|[·:,()]", text.lower()))
        return any(run.strip() and run not in _content() for run in runs)

    return [f"in English: {text!r}" for text in dict.fromkeys(ui.app.gui.texts) if is_missed(text)]


def take(part: str, size: str, options: argparse.Namespace) -> Iterator[str]:
    """Photograph one part of the tour. Yields each fault in the text."""
    width, height = map(int, size.split("x"))
    stops: Callable[[Driver], Iterator[str]] = importlib.import_module(f"tools.tour.{part}").stops
    with scratch_home(), mock.patch("game.ui.app.Gui", TextChecker), mock.patch("secrets.randbits", return_value=7):
        ui = Driver((width, height))
        ui.app.change(ui_scale=options.scale)
        ui.frame()
        for number, name in enumerate(stops(ui), 1):
            # Long enough for a tooltip.
            ui.frame(2, 0.16)
            # The ground sharpens over several frames. No time passes in these, so an animation stays as it is.
            for _ in range(40):
                ui.frame(ui.app.gui.moving, 0)
            picture, ui.photograph = ui.photograph or ui.app.gui.surface, None
            path = options.folder / size / f"{part}-{number:02}-{name}.jpg"
            if options.vision:
                picture = pygame.surfarray.make_surface(
                    seen_with(options.vision, pygame.surfarray.array3d(picture))
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(picture, path)
            assert isinstance(ui.app.gui, TextChecker)
            yield from (
                f"{path}: {fault}" for fault in (_untranslated(ui) if options.pseudo else ui.app.gui.faults())
            )
        yield from ui.faults
        ui.app.window.destroy()


def main() -> int:
    parser = argparse.ArgumentParser(description="Take a screenshot of every screen, and proof-read its text.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--scale", type=int, default=100, choices=UI_SCALES, help="the UI scale, in percent")
    parser.add_argument("--vision", choices=VISIONS)
    parser.add_argument("--pseudo", action="store_true", help="tour the pseudo-locale, and report any English")
    options = parser.parse_args()
    if options.pseudo and not IS_PSEUDO:
        # The language is chosen as the game is imported.
        compile_pseudo_locale()
        environment = os.environ | {"LANGUAGE": pseudo_locale.LANGUAGE}
        return subprocess.call([sys.executable, "-m", "tools.tour", *sys.argv[1:]], env=environment)
    faults = [fault for size in options.sizes for part in options.parts for fault in take(part, size, options)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
