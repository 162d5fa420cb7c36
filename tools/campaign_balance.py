"""Whole campaigns by a bot: `python -m tools.campaign_balance ROWS [LEVEL...]`.

Each finished campaign is a line of the file ROWS. A run goes on from what is there, and several can share the file.
"""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from statistics import fmean

from game.cli.options import at_least
from game.content.campaign_bots import STYLES, play_game
from game.content.campaign_figures import EARLY_JOBS, PlayedCampaign, figures
from game.content.simulation import game_seeds, interval
from game.rules.challenge import Challenge

Key = tuple[str, str, int]
"""A style, a level and a seed."""


def read_rows(path: Path) -> dict[Key, PlayedCampaign]:
    rows = map(json.loads, path.read_text().splitlines() if path.exists() else ())
    return {(row["style"], row["level"], row["seed"]): PlayedCampaign(**row["game"]) for row in rows}


def report(title: str, games: list[PlayedCampaign]) -> str:
    wins = sum(game.won for game in games)
    low, high = interval(wins, len(games))
    first = fmean(won for game in games for won in game.jobs_won[:EARLY_JOBS])
    last = fmean(won for game in games for won in game.jobs_won[-EARLY_JOBS:])
    lines = (
        f"{title}: {wins} of {len(games)} won, {wins / len(games):.0%} ({low:.0%} to {high:.0%})",
        f"The first three jobs: {first:.0%} won. The last three: {last:.0%}",
        *(f"{figure.label}: {figure.value}" for figure in figures(games)),
    )
    return "\n  ".join(lines)


def main(arguments: list[str] | None = None) -> None:
    levels = {level.slug: level for level in Challenge}
    parser = argparse.ArgumentParser(prog="python -m tools.campaign_balance", description=__doc__)
    parser.add_argument("rows", type=Path, metavar="ROWS")
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help=f"any of {', '.join(levels)} (default: all)")
    parser.add_argument("--style", choices=STYLES, default="expert")
    parser.add_argument("--games", type=at_least(1), default=150, help="at each level")
    parser.add_argument("--seed", type=at_least(0), default=1, help="as simulate's; tune on 0")
    parser.add_argument("--backwards", action="store_true", help="start from the last game, to meet another run")
    parser.add_argument("--report", action="store_true", help="play nothing, and report the rows so far")
    options = parser.parse_args(arguments)
    if unknown := set(options.levels) - set(levels):
        parser.error(f"there is no level called {min(unknown)}")
    seeds, chosen = game_seeds(options.games, options.seed), options.levels or levels
    wanted = [] if options.report else [(options.style, level, seed) for seed in seeds for level in chosen]
    for style, level, seed in reversed(wanted) if options.backwards else wanted:
        if (style, level, seed) not in read_rows(options.rows):
            game = play_game(style, seed, challenge=levels[level])
            with options.rows.open("a") as file:
                file.write(json.dumps({"style": style, "level": level, "seed": seed, "game": asdict(game)}) + "\n")
    rows = read_rows(options.rows)
    for level in chosen:
        if games := [rows[key] for seed in seeds if (key := (options.style, level, seed)) in rows]:
            print(report(f"{options.style}, {level}", games))


if __name__ == "__main__":
    main()
