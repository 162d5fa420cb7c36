"""Rebuild sprites/, sounds/ and the tilesets: `uv run python -m tools.bake [--jobs N] [PREFIX...]`."""

import argparse
import importlib
import os
import pkgutil
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.cli.options import at_least
from game.paths import data_root
from tools import line_up, modes, title
from tools.art import brush_sheet, ground, miniatures, scenery, sets, tilesets
from tools.art.war import tilesets as hex_tilesets
from tools.sounds import bake as sounds

Job = tuple[str, Callable[[], None]]
STAGED = {"title": title.main, "line-up": line_up.main}
"""Drawn by the game itself, from what has just been baked."""


def jobs(root: Path) -> list[Job]:
    """Everything that needs nothing else to be baked first."""
    found = [job for maker in (ground, scenery, sets, miniatures) for job in maker.jobs(root / "sprites")]
    found += brush_sheet.jobs(root / "sprites")
    found += sounds.jobs(root / "sounds")
    for mode in pkgutil.iter_modules(modes.__path__):
        found += importlib.import_module(f"tools.modes.{mode.name}").jobs(root)
    return found


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bake", description=__doc__)
    parser.add_argument("prefix", nargs="*", default=[""], help="bake only these, such as figures/ronin or sounds")
    parser.add_argument(
        "--jobs", type=at_least(1), default=os.cpu_count() or 1, help="processes to use (default: one a core)"
    )
    parser.add_argument("--list", action="store_true", help="print the names and bake nothing")
    options, root = parser.parse_args(arguments), data_root()
    prefixes, every = tuple(options.prefix), jobs(root)
    names = [*(name for name, _ in every), "tilesets", *STAGED]
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in names):
            parser.error(f'no name starts with "{prefix}"; --list shows them')
    if options.list:
        print(*(name for name in names if name.startswith(prefixes)), sep="\n")
        return
    with ProcessPoolExecutor(options.jobs) as pool:
        for name, future in [(name, pool.submit(job)) for name, job in every if name.startswith(prefixes)]:
            future.result()
            print(name, flush=True)
    tilesets.write(root / "sprites", root / "maps" / "tilesets")
    if any(name.startswith(prefixes) for name in names if name.startswith(("war/terrain", "ground"))):
        hex_tilesets.write(root)
    for name, draw in STAGED.items():
        if name.startswith(prefixes):
            draw()
            print(name)


if __name__ == "__main__":
    main()
