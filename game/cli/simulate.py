"""`hardwired simulate`"""

import json
import sys
from argparse import Namespace
from dataclasses import asdict

from game.modes.skirmish.authoring.setup import set_up
from game.play.library import open_mission
from game.play.simulation import simulate

BAR = 30


def run(options: Namespace) -> None:
    def progress(done: int) -> None:
        if sys.stderr.isatty():
            filled = BAR * done // options.games
            end = "\n" if done == options.games else ""
            print(f"\r[{'#' * filled:{BAR}}] {done}/{options.games}", end=end, file=sys.stderr, flush=True)

    table = set_up(open_mission(options.mission)).snapshot()
    report = simulate(table, options.games, options.bot, options.seed, options.jobs, progress)
    if options.json:
        print(json.dumps(asdict(report)))
        return
    print(f"Games        {report.games}, by the {options.bot} bot, in {report.seconds:g} s")
    print(f"Wins         {report.wins} ({report.wins / report.games:.0%}), {report.clean_wins} of them clean")
    print(f"Mean turns   {report.mean_turns:g}")
    print(f"H-SEC Phase  {report.hsec_phase_ms_p99:g} ms at p99")
    print(f"Digest       {report.digest}")
