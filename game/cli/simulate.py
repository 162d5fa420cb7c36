"""`hardwired simulate`"""

import json
import sys
from argparse import Namespace

from game.play.library import find, modes
from game.play.simulation import Figure, simulate

BAR = 30


def run(options: Namespace) -> None:
    def progress(done: int) -> None:
        if sys.stderr.isatty():
            filled = BAR * done // options.games
            end = "\n" if done == options.games else ""
            print(f"\r[{'#' * filled:{BAR}}] {done}/{options.games}", end=end, file=sys.stderr, flush=True)

    listing = find(options.mission)
    trial = modes()[listing.mode].trial(listing, options.bot)
    report = simulate(trial, options.games, options.seed, options.jobs, progress)
    figures = [
        Figure("games", f"Games by the {options.bot} bot", options.games),
        Figure("wins", "Wins", report.wins),
        *report.figures,
        Figure("seconds", "Seconds", report.seconds),
        Figure("digest", "Digest", report.digest),
    ]
    if options.json:
        print(json.dumps({figure.key: figure.value for figure in figures}))
        return
    width = max(len(figure.label) for figure in figures)
    for figure in figures:
        print(f"{figure.label:{width}}  {figure.value}")
