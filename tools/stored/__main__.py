"""Writes the current format's listing and specimens. Run it once for each new `FORMAT`, before that is released."""

import argparse
import sys
from pathlib import Path

from game.session import store
from tools.scratch import scratch_home
from tools.stored import formats
from tools.stored.specimens import SPECIMENS

FOLDER = Path(__file__).parents[2] / "tests" / "stored" / str(store.FORMAT)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.stored", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=FOLDER, help="default: tests/stored/FORMAT")
    folder: Path = parser.parse_args(arguments).folder
    if folder.exists():
        print(f"{folder} exists. A released format's files never change; if it is unreleased, delete it first.")
        return 1
    with scratch_home():
        made = {name: make() for name, make in SPECIMENS.items()}
    for name, specimen in made.items():
        store.write(folder / f"{name}.json", specimen)
    (folder / "format.json").write_text(formats.serialize(), encoding="utf-8")
    print(f"Wrote {len(made) + 1} files in {folder}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
