"""Measures `DIVE_WINS` in game/modes/contracts.py: `uv run python -m tools.modes.dive.odds [GAMES]`."""

import sys

from game.modes.contracts import MEASURED_CYCLES
from game.modes.dive.run import Run
from game.modes.dive.tables import SECURITIES
from game.play.dive import play_game


def wins(security: int, cycles: int, games: int) -> int:
    """Of the expert bot, in a hundred."""
    run = Run((security,), cycles, choices=False)
    return round(100 * sum(play_game(run, "expert", seed).won for seed in range(games)) / games)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 400
    for level in SECURITIES:
        print(tuple(wins(level, each, count) for each in MEASURED_CYCLES), flush=True)
