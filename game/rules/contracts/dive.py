"""A deep dive inside another mode: its terms, its odds and its result."""

import itertools
from fractions import Fraction
from typing import ClassVar

from game.engine.codec import Record, record
from game.engine.machine import Frames, Match
from game.engine.terms import Term
from game.rules.contracts.dive_wins import DIVE_WINS
from game.rules.contracts.request import Request


class Skill(Term):
    """A defence against ICE (D24, D29)."""

    BREAKER = "Breaker"
    FREEZE = "Freeze"
    CUTOUT = "Cutout"


class Program(Term):
    """Something that a hacker can run once (D45-D49)."""

    PEEK = "Peek"
    SWAP = "Swap"
    REROUTE = "Reroute"
    DECOY = "Decoy"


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
    """All that a dive's rules depend on (D41). `cycles` does not count the neural link's.

    With `holds_paydata` there is a file to download, which is worth 1 (D52).
    """

    security: int
    cycles: int
    neural_link: bool = False
    firewall: int = 0
    skills: tuple[Skill, ...] = ()
    commands: tuple[SystemCommand, ...] = ()
    holds_paydata: bool = False


@record("contract.dive_result")
class DiveResult(Record):
    """How a dive ended.

    `commands` are the keys of those bought, in order. A skill that was picked comes last in `skills`.

    `files` has the worth of each file that was brought out, and `programs` are those that were not used.
    """

    won: bool
    cycles_left: int
    netcat_lost: bool
    wounds: int
    commands: tuple[str, ...] = ()
    skills: tuple[Skill, ...] = ()
    files: tuple[int, ...] = ()
    programs: tuple[Program, ...] = ()


class DiveCaller(Record):
    """Whoever is waiting for a dive."""

    def returned(self, match: Match, result: DiveResult) -> Frames:
        raise NotImplementedError


@record("contract.dive_request")
class DiveRequest(Request):
    """Asks for a deep dive.

    `hacker` and `system` are names to show. Before it starts, the seat may be offered a neural link, and one of
    `skill_choice`.
    """

    terms: DiveTerms
    caller: DiveCaller
    seat: str
    hacker: str
    system: str
    offers_link: bool = False
    skill_choice: tuple[Skill, ...] = ()

    answered_by: ClassVar[str] = "dive.start"


def dive_cycles(die: int, two_dice: bool, modifier: int = 0) -> int:
    """What a die is worth when it is spent on a dive and not rolled (D31, D32)."""
    return 14 + die + 3 * two_dice + modifier


MEASURED_CYCLES = (20, 22, 24, 27, 30)


def dive_chance(security: int, cycles: int) -> Fraction:
    """An estimate, for a dive that is played well with no skill and no neural link."""
    points = list(zip(MEASURED_CYCLES, DIVE_WINS[security], strict=True))
    cycles = min(max(cycles, MEASURED_CYCLES[0]), MEASURED_CYCLES[-1])
    (low, fewer), (high, more) = next(pair for pair in itertools.pairwise(points) if cycles <= pair[1][0])
    return min(fewer + Fraction((more - fewer) * (cycles - low), high - low), Fraction(99)) / 100
