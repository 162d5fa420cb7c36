"""Retake docs/pictures: `uv run python -m tools.pictures [NAME...]`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from game.paths import data_root
from tools.pictures import authoring, film, modes
from tools.scratch import scratch_home

PICTURES: dict[str, Callable[[Path], None]] = {
    "play.webp": film.mission,
    "table.jpg": modes.table,
    "safehouse.jpg": modes.safehouse,
    "dive.jpg": modes.dive,
    "solo.jpg": modes.solo_run,
    "war.jpg": modes.war,
    "tiled.png": authoring.tiled,
    "watch.jpg": authoring.watch,
    "findings.jpg": authoring.findings,
    "sight.jpg": authoring.sight,
    "heat-map.jpg": authoring.heat_map,
}
"""Each file, and what writes it. `tools.bake line-up` draws the one other, with the miniatures that it shows."""


def main() -> None:
    files = {Path(file).stem: file for file in PICTURES}
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(files)}; all by default")
    parser.add_argument("--folder", type=Path, default=data_root() / "docs" / "pictures")
    options = parser.parse_args()
    if unknown := set(options.names) - set(files):
        parser.error(f"there is no picture called {unknown.pop()}")
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.names or files:
        with scratch_home():
            PICTURES[files[name]](path := options.folder / files[name])
        print(f"{path}: {path.stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    main()
