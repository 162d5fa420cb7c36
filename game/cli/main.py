"""The `hardwired` program. Each command's module is imported only when it runs, so that --help is instant."""

import argparse
import importlib
import math
import os
import sys
from collections.abc import Callable, Sequence

from game import TITLE, __version__
from game.tiled.model import MapError

BAD_FILE, WRONG_CALL = 1, 2


class Failure(Exception):
    """A command cannot go on. The message names the cause."""

    def __init__(self, message: str, status: int = WRONG_CALL) -> None:
        super().__init__(message)
        self.status = status


def _at_least(low: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or int(text) < low:
            raise argparse.ArgumentTypeError(f'"{text}" is not a whole number of {low} or more')
        return int(text)

    return read


def _spot(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        x = y = math.nan
    if not (math.isfinite(x) and math.isfinite(y)):
        raise argparse.ArgumentTypeError(f'"{text}" is not a point; write inches as X,Y, such as 12,4.5')
    return x, y


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="hardwired",
        description=f"{TITLE}, the co-op cyberpunk miniatures game. With no command, opens the game.",
    )
    top.add_argument("--version", action="version", version=f"hardwired {__version__}")
    top.set_defaults(module="window")
    commands = top.add_subparsers(metavar="COMMAND")

    def command(name: str, module: str, summary: str, *, mission: bool, json: bool) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(module=module)
        if mission:
            sub.add_argument("mission", metavar="MISSION", help="a map file, or a name from `hardwired list`")
        if json:
            sub.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return sub

    play = command("play", "play", "go straight to deployment with the default squad", mission=True, json=False)
    play.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")

    command("list", "listing", "list shipped and user missions", mission=False, json=True)

    measure = command(
        "measure", "measure", "range, sight, cover and walk between two bases", mission=True, json=True
    )
    measure.add_argument("start", type=_spot, metavar="X,Y", help="the shooter, in inches from the top left")
    measure.add_argument("end", type=_spot, metavar="X,Y", help="the target")

    odds = command("odds", "odds", "the exact chances of one attack", mission=False, json=True)
    odds.add_argument(
        "attacker", metavar="ATTACKER", help="ronin, razor, splicer, sawbones, d6, d8, d10, d8-drone..."
    )
    odds.add_argument("target", metavar="TARGET", help="a model, named in the same way")
    odds.add_argument("--die", default="d10", help="d6, d8 or d10 (the default); H-SEC use their own")
    odds.add_argument("--attack", default="ranged", help="ranged (the default), melee, frag or emp")
    odds.add_argument(
        "--cover", default="none", metavar="KIND", help="none (the default), obstruction, light or hard"
    )
    for flag, dest, whose in (("--with", "boons", "attacker"), ("--target-with", "target_boons", "target")):
        words = f"the {whose}'s gear or running CAP, such as smart-ammo or dermal-armor; may be repeated"
        odds.add_argument(flag, dest=dest, action="append", default=[], metavar="X", help=words)

    simulate = command("simulate", "simulate", "have a bot play a mission many times", mission=True, json=True)
    simulate.add_argument("--games", type=_at_least(1), default=100, metavar="N", help="default: 100")
    simulate.add_argument("--bot", choices=("random", "naive"), default="naive", help="default: naive")
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    simulate.add_argument(
        "--jobs", type=_at_least(1), default=os.cpu_count() or 1, metavar="N", help="default: one a core"
    )
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The arrays here are tiny: idle BLAS threads would only slow start-up and fight the game's own processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        importlib.import_module(f"game.cli.{options.module}").run(options)
    except MapError as error:
        print(error, file=sys.stderr)
        return BAD_FILE
    except Failure as failure:
        print(f"hardwired: {failure}", file=sys.stderr)
        return failure.status
    except KeyboardInterrupt:
        return 130
    return 0
