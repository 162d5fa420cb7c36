"""What bots do."""

import os

from game.cli.options import Commands, at_least


def add(commands: Commands) -> None:
    simulate = commands.add("simulate", "have a bot play something many times", mission=True, json=True)
    simulate.add_argument("--games", type=at_least(1), default=100, metavar="N", help="default: 100")
    simulate.add_argument("--bot", choices=("random", "naive", "expert"), default="naive", help="default: naive")
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    simulate.add_argument(
        "--jobs", type=at_least(1), default=os.cpu_count() or 1, metavar="N", help="default: one a core"
    )
