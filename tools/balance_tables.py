"""What the balance tools share: Markdown tables, and the arithmetic of win rates."""

import math
from collections.abc import Sequence

from game.content.simulation import GameResult


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def header(*heads: object) -> tuple[str, str]:
    return row(*heads), "|---" * len(heads) + "|"


def percent_won(games: Sequence[GameResult]) -> float:
    return 100 * sum(game.won for game in games) / max(len(games), 1)


def lead(first: Sequence[GameResult], second: Sequence[GameResult]) -> str:
    """The first result's lead, in points, with the 95% margin of a difference between two shares."""
    variance = sum(
        percent_won(games) * (100 - percent_won(games)) / max(len(games), 1) for games in (first, second)
    )
    return f"{percent_won(first) - percent_won(second):+.1f} ± {1.96 * math.sqrt(variance):.0f}"
