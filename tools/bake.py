"""Rebuild sprites/, sounds/ and the tilesets: `uv run python -m tools.bake [PREFIX...]`."""

import argparse
import importlib
import pkgutil
from concurrent.futures import ProcessPoolExecutor

from game.paths import data_root
from tools import modes, sounds
from tools.art import ground, miniatures, scenery, tilesets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="*", default=[""], help="bake only these, such as figures/ronin or sounds")
    prefixes = tuple(parser.parse_args().prefix)
    root = data_root()
    sprites = root / "sprites"
    jobs = [*ground.jobs(sprites), *scenery.jobs(sprites), *miniatures.jobs(sprites), *sounds.jobs(root / "sounds")]
    for mode in pkgutil.iter_modules(modes.__path__):
        jobs += importlib.import_module(f"tools.modes.{mode.name}").jobs(root)
    with ProcessPoolExecutor() as pool:
        started = [(name, pool.submit(job)) for name, job in jobs if name.startswith(prefixes)]
        for name, future in started:
            future.result()
            print(name)
    tilesets.write(sprites, root / "maps" / "tilesets")


if __name__ == "__main__":
    main()
