"""What one mode may ask of another, and what it gets back. Modes know each other only through this.

A request is a step. The mode that answers pushes its own frames on the same stack, and rolls the same dice, so
saves, undo and bots need know nothing of nesting. The caller waits inside the request as a plain record.
"""

import importlib
from enum import Enum
from typing import ClassVar

from game.engine.codec import Record, record
from game.engine.machine import Frames, Match, Step


class Request(Step):
    """Answered by `answer(match, request)` in `game/modes/MODE/answers.py`."""

    mode: ClassVar[str]

    def run(self, match: Match) -> Frames:
        frames: Frames = importlib.import_module(f"game.modes.{self.mode}.answers").answer(match, self)
        return frames


class Skill(Enum):
    """A defence against ICE (D24, D29)."""

    BREAKER = "Breaker"
    FREEZE = "Freeze"
    CUTOUT = "Cutout"


@record("contract.system_command")
class SystemCommand(Record):
    """Something that spare cycles can buy (D35). The caller knows it by `key`, and carries it out.

    `why_not` is given if it would have nothing to work on.
    """

    key: str
    title: str
    cycles: int
    effect: str
    why_not: str = ""


@record("contract.dive_terms")
class DiveTerms(Record):
    """All that a dive's rules depend on (D41). `cycles` does not count the neural link's."""

    security: int
    cycles: int
    neural_link: bool = False
    firewall: int = 0
    skills: tuple[Skill, ...] = ()
    commands: tuple[SystemCommand, ...] = ()


@record("contract.dive_result")
class DiveResult(Record):
    """`commands` are the keys of those bought, in order. `skills` include any that was picked for this dive."""

    won: bool
    cycles_left: int
    netcat_lost: bool
    wounds: int
    commands: tuple[str, ...] = ()
    skills: tuple[Skill, ...] = ()


class DiveCaller(Record):
    """Whoever is waiting for a dive."""

    def returned(self, match: Match, result: DiveResult) -> Frames:
        raise NotImplementedError


@record("contract.dive_request")
class DiveRequest(Request):
    """`hacker` and `system` are names to show. Before it starts, the seat may be offered a neural link, and one of
    `skill_choice`."""

    terms: DiveTerms
    caller: DiveCaller
    seat: str
    hacker: str
    system: str
    offers_link: bool = False
    skill_choice: tuple[Skill, ...] = ()

    mode: ClassVar[str] = "dive"


def dive_cycles(die: int, two_dice: bool, modifier: int = 0) -> int:
    """What a die is worth when it is spent on a dive and not rolled (D31, D32)."""
    return 14 + die + 3 * two_dice + modifier
