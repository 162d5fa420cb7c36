"""What bots do."""

import os
from pathlib import Path

from game.cli.options import Commands, add_challenge, at_least


def add(commands: Commands) -> None:
    simulate = commands.add(
        "simulate", "have a bot play something, or play on from a save, many times", mission=True, json=True
    )
    simulate.add_argument("--games", type=at_least(1), default=100, metavar="N", help="default: 100")
    simulate.add_argument(
        "--bot", choices=("random", "easy", "naive", "rush", "expert"), default="naive", help="default: naive"
    )
    simulate.add_argument("--booklet", action="store_true", help="a mission, with the house rule By the booklet")
    add_challenge(simulate)
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    simulate.add_argument("--heat-map", type=Path, metavar="OUT.png", help="also draw where models fell")

    generate = commands.add("generate", "write a new mission, tried by the expert bot")
    generate.add_argument("out", type=Path, metavar="OUT.tmx")
    generate.add_argument("--seed", type=int, metavar="N", help="default: a new one")
    generate.add_argument("--theme", choices=("steal", "guard", "break"), help="default: by the seed")
    generate.add_argument(
        "--difficulty", choices=("easy", "standard", "hard"), default="standard", help="default: standard"
    )
    for command in (simulate, generate):
        command.add_argument(
            "--jobs", type=at_least(1), default=os.cpu_count() or 1, metavar="N", help="default: one a core"
        )
