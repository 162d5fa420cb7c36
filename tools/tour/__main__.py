import argparse
import importlib
import itertools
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
from game.fonts import missing_letters
from game.paths import data_root
from game.ui.render.layout import UI_SCALES
from tools import pseudo_locale, translated_screen
from tools.catalogue import compile_pseudo_locale
from tools.driver import IS_PSEUDO, TRANSLATION, Driver
from tools.scratch import scratch_home
from tools.tour.text_checks import TextChecker
from tools.tour.views import Proofreader, View, each_tab, settle, show, visiting, with_small_print_noted
from tools.tour.vision import VISIONS, seen_with

PARTS = (
    "menus",
    "table",
    "positions",
    "effects",
    "firefight",
    "growth",
    "authoring",
    "dive",
    "solo",
    "war",
    "campaign",
)
SIZES = ("1920x1080", "1920x1080@150", "1920x1080@200", "1280x800", "1366x768")


@cache
def _content() -> str:
    """The words that stay in English: the book, the starter, the credits and what the tour types."""
    patterns = ("maps/books/*", "game/authoring/project/starter.py", "docs/credits.md")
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


def _not_in_its_language(ui: Driver) -> list[str]:
    """The lines with a letter that is drawn as a box, or with an English word that is neither kept nor content."""
    kept, texts = translated_screen.kept_words(TRANSLATION), dict.fromkeys(ui.app.gui.texts)

    def is_missed(text: str) -> bool:
        runs = (re.findall("[a-z]{2,}", run) for run in re.split(r"\S*(?:/|\.tmx)\S*|[^ -~]|[:,()]", text.lower()))
        return any({*run} - kept and f" {' '.join(run)} " not in _content() for run in runs)

    boxes = [f"has a box: {text!r}" for text in texts if missing_letters(text)]
    return boxes + [f"in English: {text!r}" for text in texts if is_missed(text)]


def _photograph(ui: Driver, path: Path, vision: str | None) -> None:
    settle(ui)
    picture, ui.photograph = ui.photograph or ui.app.gui.surface, None
    if vision:
        picture = pygame.surfarray.make_surface(seen_with(vision, pygame.surfarray.array3d(picture)))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)


def _look(
    ui: Driver, name: str, views: list[View], options: argparse.Namespace, seen: set[object]
) -> Iterator[str]:
    """Proof-read one stop in each view, with each of its tabs. A tab is photographed only the first time."""
    reader = Proofreader()
    # A picture that a script has made is of the view that the script runs in.
    for view in views[: 1 if ui.photograph else None]:
        with visiting(ui, view):
            for tab in itertools.chain([""], each_tab(ui)):
                path = options.folder / str(view) / "+".join(filter(None, (name, tab)))
                faults = _untranslated(ui) if options.pseudo else reader.faults(ui)
                faults += _not_in_its_language(ui) if TRANSLATION else ()
                if faults or not tab or (view, tab) not in seen:
                    seen.add((view, tab))
                    _photograph(ui, path.with_name(f"{path.name}.jpg"), options.vision)
                yield from (f"{path}.jpg: {fault}" for fault in faults)


def take(part: str, views: list[View], options: argparse.Namespace) -> Iterator[str]:
    """Play one part of the tour in the first view, and look at its stops in all. Yields each fault."""
    stops: Callable[[Driver], Iterator[str]] = importlib.import_module(f"tools.tour.{part}").stops
    left, seen = set(options.only), set[object]()
    with scratch_home(), mock.patch("game.ui.app.Gui", TextChecker), mock.patch("secrets.randbits", return_value=7):
        ui = Driver(views[0].size)
        show(ui, views[0])
        for number, name in enumerate(with_small_print_noted(ui, stops(ui)), 1):
            # Long enough for a tooltip.
            ui.frame(2, 0.16)
            if name in left or not options.only:
                yield from _look(ui, f"{part}-{number:02}-{name}", views, options, seen)
            left.discard(name)
            ui.photograph = None
            if options.only and not left:
                break
        yield from ui.faults
        ui.app.window.destroy()


def _views(sizes: list[str], scales: list[int]) -> list[View]:
    views = []
    for size, _, own in (each.partition("@") for each in sizes):
        width, height = map(int, size.split("x"))
        views += [View((width, height), scale) for scale in ([int(own)] if own else scales)]
    return views


def main() -> int:
    parser = argparse.ArgumentParser(description="Take a screenshot of every screen, and proof-read its text.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--only", nargs="+", default=(), metavar="STOP", help="the stops to take, as in their files' names"
    )
    parser.add_argument(
        "--sizes", nargs="+", default=SIZES, metavar="WxH[@SCALE]", help="it is played in the first"
    )
    parser.add_argument(
        "--scales", nargs="+", type=int, default=[100], choices=UI_SCALES, help="UI scales, in percent"
    )
    parser.add_argument("--vision", choices=VISIONS)
    parser.add_argument("--pseudo", action="store_true", help="tour the pseudo-locale, and report any English")
    options = parser.parse_args()
    if options.pseudo and not IS_PSEUDO:
        # The language is chosen as the game is imported.
        compile_pseudo_locale()
        environment = os.environ | {"LANGUAGE": pseudo_locale.LANGUAGE}
        return subprocess.call([sys.executable, "-m", "tools.tour", *sys.argv[1:]], env=environment)
    views = _views(options.sizes, options.scales)
    faults = [fault for part in options.parts for fault in take(part, views, options)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
