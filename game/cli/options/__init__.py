"""The arguments of each command, apart from the commands so that --help imports none of them."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


class Commands:
    def __init__(self, top: ArgumentParser) -> None:
        self._parsers = top.add_subparsers(metavar="COMMAND")

    def add(
        self, name: str, summary: str, *, module: str = "", mission: bool = False, json: bool = False
    ) -> ArgumentParser:
        """Declare a command.

        The command is run by `run` in the module of its name in `game.cli`, unless another is given.
        """
        command = self._parsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(module=module or name)
        if mission:
            command.add_argument("mission", metavar="MISSION", help="a file, or a name from `hardwired list`")
        if json:
            command.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return command


def add_challenge(command: ArgumentParser) -> None:
    command.add_argument(
        "--challenge",
        type=str.lower,
        choices=("relaxed", "normal", "brutal"),
        help="of a mission or a campaign; default: normal",
    )


def at_least(low: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or int(text) < low:
            raise ArgumentTypeError(f'"{text}" is not a whole number of {low} or more')
        return int(text)

    return read
