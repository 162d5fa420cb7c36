"""The tour's command line: plays each part, and photographs and proof-reads its stops."""

import argparse
import importlib
import itertools
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from unittest import mock

import pygame

from game.ui.render.layout import UI_SCALES
from tools import pseudo_locale
from tools.catalogue import compile_pseudo_locale
from tools.driver import IS_PSEUDO, TRANSLATION, Driver
from tools.gamepad import Gamepad
from tools.scratch import scratch_home
from tools.tour import language_checks, pad_checks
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
WITH_THE_BOOK = re.compile(r"solo-.*|campaign-\d+-side-job")
"""The stops that may show the gamebook, which stays in English."""


def _photograph(ui: Driver, path: Path, vision: str | None) -> None:
    settle(ui)
    picture, ui.photograph = ui.photograph or ui.app.gui.surface, None
    if vision:
        picture = pygame.surfarray.make_surface(seen_with(vision, pygame.surfarray.array3d(picture)))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)


def _faults(ui: Driver, name: str, reader: Proofreader, pad: Gamepad | None) -> list[str]:
    may_show_book = bool(WITH_THE_BOOK.fullmatch(name))
    if IS_PSEUDO:
        return language_checks.missed_by_gettext(ui, may_show_book)
    faults = reader.faults(ui) + language_checks.boxes(ui)
    faults += language_checks.untranslated(ui, TRANSLATION, may_show_book) if TRANSLATION else ()
    return faults + (pad_checks.hints_for_other_devices(ui) if pad else [])


def _look(
    ui: Driver, name: str, views: list[View], options: argparse.Namespace, seen: set[object], pad: Gamepad | None
) -> Iterator[str]:
    """Proof-read one stop in each view, with each of its tabs. A tab is photographed only the first time."""
    reader = Proofreader()
    # A picture that a script has made is of the view that the script runs in.
    for view in views[: 1 if ui.photograph else None]:
        with visiting(ui, view):
            for tab in itertools.chain([""], each_tab(ui)):
                if pad:
                    pad_checks.take_over(ui, pad)
                path = options.folder / str(view) / "+".join(filter(None, (name, tab)))
                faults = _faults(ui, name, reader, pad)
                if faults or not tab or (view, tab) not in seen:
                    seen.add((view, tab))
                    _photograph(ui, path.with_name(f"{path.name}.jpg"), options.vision)
                faults += pad_checks.out_of_reach(ui, pad) if pad else ()
                yield from (f"{path}.jpg: {fault}" for fault in faults)
    ui.app.input.use(ui.app.devices.mouse)


def take(part: str, views: list[View], options: argparse.Namespace) -> Iterator[str]:
    """Play one part of the tour in the first view, and look at its stops in all. Yields each fault."""
    stops: Callable[[Driver], Iterator[str]] = importlib.import_module(f"tools.tour.{part}").stops
    left, seen = set(options.only), set[object]()
    with scratch_home(), mock.patch("game.ui.app.Gui", TextChecker), mock.patch("secrets.randbits", return_value=7):
        ui = Driver(views[0].size)
        show(ui, views[0])
        with pad_checks.held(ui) if options.pad else nullcontext() as pad:
            for number, name in enumerate(with_small_print_noted(ui, stops(ui)), 1):
                # Long enough for a tooltip.
                ui.frame(2, 0.16)
                if name in left or not options.only:
                    yield from _look(ui, f"{part}-{number:02}-{name}", views, options, seen, pad)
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
    parser.add_argument(
        "--pad",
        action="store_true",
        help="hold a gamepad, and report hints for other devices and what is out of reach",
    )
    options = parser.parse_args()
    if options.pseudo and not IS_PSEUDO:
        # The language is chosen as the game is imported.
        compile_pseudo_locale()
        environment = os.environ | {"LANGUAGE": pseudo_locale.LANGUAGE}
        return subprocess.call([sys.executable, "-m", "tools.tour", *sys.argv[1:]], env=environment)
    views = _views(options.sizes, options.scales)
    count = 0
    for part in options.parts:
        for fault in take(part, views, options):
            count += 1
            print(fault, flush=True)
    print(f"{count} faults")
    return bool(count)


if __name__ == "__main__":
    sys.exit(main())
