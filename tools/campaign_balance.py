"""Whole campaigns by each style of crew, on the same seeds: `python -m tools.campaign_balance [STYLE...]`."""

import argparse
from functools import partial

from game.cli.options import at_least
from game.content.campaign import STYLES, figures, play_game
from game.content.simulation import Simulation, simulate


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.campaign_balance", description=__doc__)
    parser.add_argument("styles", nargs="*", metavar="STYLE", help=f"any of {', '.join(STYLES)} (default: all)")
    parser.add_argument("--games", type=at_least(1), default=50)
    parser.add_argument("--jobs", type=at_least(1), default=1)
    options = parser.parse_args()
    if unknown := set(options.styles) - set(STYLES):
        parser.error(f"there is no style called {min(unknown)}")
    for style in options.styles or STYLES:
        report = simulate(Simulation(partial(play_game, style), figures), options.games, 0, options.jobs)
        print(f"{style}: {report.wins} of {options.games} won", flush=True)
        print(*(f"  {figure.label}: {figure.value}" for figure in report.figures), sep="\n", flush=True)


if __name__ == "__main__":
    main()
