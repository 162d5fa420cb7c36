"""What one mode may ask of another, and what it gets back. Modes know each other only through this.

A request is a step. The mode that answers pushes its own frames on the same stack, and rolls the same dice, so
saves, undo and bots need know nothing of nesting. The caller waits inside the request as a plain record.
"""

import importlib
import itertools
from enum import Enum
from fractions import Fraction
from typing import ClassVar

from game.engine.codec import Record, record
from game.engine.machine import Frames, Match, Step
from game.modes.crew import Cause, Kit, Protocol


class Request(Step):
    """Answered by `answer(match, request)` in `game/modes/MODE/answers.py`."""

    mode: ClassVar[str]

    def run(self, match: Match) -> Frames:
        frames: Frames = importlib.import_module(f"game.modes.{self.mode}.answers").answer(match, self)
        return frames


class Loadout(Record):
    """An agent's free equipment. The campaign keeps it, and only the skirmish can read it."""

    def fault(self, extra_slots: int = 0) -> str | None:
        raise NotImplementedError


class Skill(Enum):
    """A defence against ICE (D24, D29)."""

    BREAKER = "Breaker"
    FREEZE = "Freeze"
    CUTOUT = "Cutout"


@record("contract.standing")
class Standing(Record):
    """What an agent brings to the table from a campaign. `skill` is the one that a Splicer started with."""

    noise: int = 0
    hot: bool = False
    firewall: int = 0
    wounds: int = 0
    kit: tuple[Kit, ...] = ()
    skill: Skill | None = None


@record("contract.crew_member")
class CrewMember(Record):
    """With no loadout it takes its protocol's usual one."""

    name: str
    protocol: Protocol
    loadout: Loadout | None = None
    standing: Standing = Standing()


@record("contract.mission_terms")
class MissionTerms(Record):
    """A mission has a world of its own, so it is played as a match of its own. `mission` names its map.

    A `careful` crew sees the first spawn rolls before it deploys.
    """

    mission: str
    seed: int
    crew: tuple[CrewMember, ...]
    careful: bool = False
    brave_by_picks: bool = False


@record("contract.homecoming")
class Homecoming(Record):
    """It `fell` if it is down or left behind, though the campaign may yet pull it through.

    `noise` is what made it generate Noise, if anything did. `wiped` counts the logs that it wiped (D35).
    """

    fell: bool = False
    takedowns: int = 0
    noise: Cause | None = None
    wiped: int = 0
    netcat_lost: bool = False
    skill: Skill | None = None


@record("contract.mission_result")
class MissionResult(Record):
    """`crew` is in the order of the terms. `paydata` counts what was found on the table."""

    won: bool
    crew: tuple[Homecoming, ...]
    paydata: int = 0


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
    """`commands` are the keys of those bought, in order. A skill that was picked comes last in `skills`."""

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


MEASURED_CYCLES = (20, 22, 24, 27, 30)
DIVE_WINS = ((54, 78, 92, 99, 100), (38, 65, 86, 98, 100), (24, 49, 72, 94, 100), (20, 32, 53, 73, 92))
"""By security, the expert bot's wins in a hundred with each of those clocks, from `tools/modes/dive/odds.py`."""


def dive_chance(security: int, cycles: int) -> Fraction:
    """An estimate, for a dive that is played well with no skill and no neural link."""
    points = list(zip(MEASURED_CYCLES, DIVE_WINS[security], strict=True))
    cycles = min(max(cycles, MEASURED_CYCLES[0]), MEASURED_CYCLES[-1])
    (low, fewer), (high, more) = next(pair for pair in itertools.pairwise(points) if cycles <= pair[1][0])
    return min(fewer + Fraction((more - fewer) * (cycles - low), high - low), Fraction(99)) / 100


class Faction(Enum):
    """A side in the open war (W32)."""

    HAN_CHOU = "Han Chou"
    ASIAN_PACIFIC = "Asian-Pacific"
    SHUNYI = "Shunyi Union"

    def __str__(self) -> str:
        return self.value


WAR_LC, WAR_BONUS_LC, MOST_WAR_PAYDATA, MOST_WAR_SPIKES = 2500, 100, 3, 2


@record("contract.war_terms")
class WarTerms(Record):
    """All that a battle depends on (W41). Each pair is the player's and then the enemy's.

    `map` names one of the fields in `war/fields.py`. `hard` gives the enemy to the hard bot.
    """

    factions: tuple[Faction, Faction]
    lc: tuple[int, int] = (WAR_LC, WAR_LC)
    map: str = "tower-plaza"
    hard: bool = False


@record("contract.war_result")
class WarResult(Record):
    """`winner` is 1 for the player, 2 for the enemy, and None in a draw."""

    winner: int | None
    points: tuple[int, int]


class WarCaller(Record):
    """Whoever is waiting for a battle."""

    def returned(self, match: Match, result: WarResult) -> Frames:
        raise NotImplementedError


@record("contract.war_request")
class WarRequest(Request):
    """The player picks a list, and fights the enemy's stock list."""

    terms: WarTerms
    caller: WarCaller

    mode: ClassVar[str] = "war"


def war_terms(soured: int, missions_won: int, paydata: int, spiking: int, hard: bool = False) -> WarTerms:
    """The campaign's war (W38, W39). `paydata` is what the player spends, and `spiking` counts Agents."""
    if not 0 <= paydata <= MOST_WAR_PAYDATA:
        raise ValueError(f"up to {MOST_WAR_PAYDATA} Paydata can be spent on the war, not {paydata}")
    enemy = Faction.SHUNYI if soured > missions_won else Faction.HAN_CHOU
    lc = WAR_LC + WAR_BONUS_LC * paydata, WAR_LC + WAR_BONUS_LC * min(spiking, MOST_WAR_SPIKES)
    return WarTerms((Faction.ASIAN_PACIFIC, enemy), lc, hard=hard)


class Gamebook(Record):
    """A book's text and rules. Only the solo run looks inside."""


class GamebookSheet(Record):
    """One hero's scores and belongings, to be kept and handed back. Only the solo run looks inside."""


@record("contract.side_job")
class SideJob(Record):
    """One act of a book (S47). It holds its own pages, so a save that keeps it needs no file."""

    act: int
    title: str
    pitch: str
    pages: Gamebook


@record("contract.side_job_result")
class SideJobResult(Record):
    """`sheet` is the one to keep for that Agent. An Agent who died in the book has been `rescued`."""

    won: bool
    paydata: int
    noisy: bool
    rescued: bool
    sheet: GamebookSheet

    @property
    def credit(self) -> int:
        """The campaign's Credit, never the book's credits (S48)."""
        return int(self.won)

    @property
    def wounds(self) -> int:
        """At the start of the Agent's next mission."""
        return int(self.rescued)


class SideJobCaller(Record):
    """Whoever is waiting for a side job."""

    def returned(self, match: Match, result: SideJobResult) -> Frames:
        raise NotImplementedError


@record("contract.side_job_request")
class SideJobRequest(Request):
    """`sheet` is None for an Agent's first job. `agent` is a name to show, and `figure` a miniature's."""

    job: SideJob
    sheet: GamebookSheet | None
    caller: SideJobCaller
    seat: str
    agent: str
    figure: str = "ronin"

    mode: ClassVar[str] = "solo"
