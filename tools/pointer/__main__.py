"""Plays whole games through the pointer alone, and prints the name and seed of each that meets a fault."""

import argparse
import sys
import time
import traceback
from collections import Counter

from game.cli.options import at_least
from game.content import library
from game.ui.render.layout import UI_SCALES
from tools.driver import Driver
from tools.faults.no_paint import no_paint
from tools.pointer.games import Game, open_game
from tools.pointer.pad_driver import PadDriver
from tools.pointer.sofa import SofaGame
from tools.scratch import scratch_home


def _play(ui: Driver, seed: int) -> Counter[str]:
    if not isinstance(ui, PadDriver):
        (game := Game(ui, seed)).play()
        return game.orders
    sofa = SofaGame(ui, seed)
    try:
        with sofa.watching_owners():
            sofa.play()
    finally:
        sofa.unplug_all()
    return sofa.orders


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.pointer", description=__doc__)
    parser.add_argument("games", type=at_least(1), help="of each name")
    parser.add_argument("names", nargs="*", help="from `hardwired list`, or a mode; default: everything")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each game takes the next")
    parser.add_argument("--scale", type=int, choices=UI_SCALES, help="a UI scale, for a window of 1920 by 1080")
    parser.add_argument("--pads", action="store_true", help="two to four gamepads that come and go, and no mouse")
    options, faults = parser.parse_args(), 0
    if unknown := set(options.names) - {word for each in library.listings() for word in (each.name, each.mode)}:
        parser.error(f"there is no game or mode called {min(unknown)}")
    wanted = [
        each.name for each in library.listings() if not options.names or {each.name, each.mode} & {*options.names}
    ]
    for name in wanted:
        orders, began = Counter[str](), time.process_time()
        for seed in range(options.seed, options.seed + options.games):
            ui = (PadDriver if options.pads else Driver)((1920, 1080) if options.scale else None)
            ui.app.change(ui_scale=options.scale or 100)
            try:
                open_game(ui, name, seed)
                orders += _play(ui, seed)
            except Exception:
                faults += 1
                print(f"{name}, seed {seed}: {traceback.format_exc(limit=-5)}", flush=True)
            ui.app.window.destroy()
        seconds = time.process_time() - began
        if options.pads:
            print(", ".join(f"{what}: {count}" for what, count in orders.items() if "." not in what))
        print(
            f"{name}: {options.games} games, {orders.total()} orders of {len(orders)} kinds, {seconds:.0f} s",
            flush=True,
        )
    print(f"{faults} faults")
    return bool(faults)


if __name__ == "__main__":
    with scratch_home(), no_paint():
        sys.exit(main())
