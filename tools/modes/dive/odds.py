"""Measures `DIVE_WINS` in game/modes/contracts/dive.py: `uv run python -m tools.modes.dive.odds [GAMES]`."""

import argparse

from game.cli.options import at_least
from game.content.dive import play_game
from game.rules.contracts.dive import MEASURED_CYCLES
from game.rules.dive.constants import SECURITIES
from game.rules.dive.run import Run


def wins(security: int, cycles: int, games: int) -> int:
    """Of the expert bot, in a hundred."""
    run = Run((security,), cycles, choices=False)
    return round(100 * sum(play_game(run, "expert", seed).won for seed in range(games)) / games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=at_least(1), default=400)
    count = parser.parse_args().games
    for level in SECURITIES:
        print(tuple(wins(level, each, count) for each in MEASURED_CYCLES), flush=True)
