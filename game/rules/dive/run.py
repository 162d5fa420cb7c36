"""Dives played for their own sake: the four-dive run, hardened or classic, and a single one (D40, D42, D50)."""

from dataclasses import replace

from game.engine.codec import Record, record
from game.engine.dice import Dice
from game.engine.machine import Faces, Frames, Match, Roll
from game.engine.world import Component, World
from game.rules.contracts.dive import DiveCaller, DiveRequest, DiveResult, DiveTerms, Program, Skill, dive_cycles
from game.rules.dive.constants import CORE_POINTS, FIRST_PICKS, PAR, PICKS, RUN_CYCLES, SECURITIES
from game.rules.dive.sites import HARDENED_SITES, Site
from game.rules.dive.state import HardenedRequest
from game.translation import tr

RUN = 1
"""The entity that holds the run."""
SEAT = "HACKER"
SYSTEMS = (tr("Noodle bar till"), tr("Transit hub"), tr("Clinic records"), tr("Corporate vault"))
"""By security."""
RUN_SKILLS = (Skill.BREAKER, Skill.FREEZE)
"""A run counts no wounds, so Cutout would do nothing."""
SPLICER_CYCLES = dive_cycles(10, two_dice=True)


@record("dive.score")
class Score(Record):
    """Only a hardened run has `points`."""

    cores: int
    cycles: int
    points: int = 0

    def beats(self, other: "Score | None") -> bool:
        return other is None or (self.points, self.cores, self.cycles) > (other.points, other.cores, other.cycles)


def points(result: DiveResult) -> int:
    """What a hardened dive scores (D50)."""
    return CORE_POINTS * result.won + sum(result.files) + result.cycles_left


@record("dive.system")
class System(Record):
    """What is drawn by lot for a hardened system: where its sites are, and the programs on offer before it."""

    sites: tuple[Site, ...]
    offers: tuple[Program, ...]


@record("dive.run")
class Run(Component):
    """One dive at each of `securities`, with `cycles`. In a classic run, what the last one left is added.

    `day` is the date of a daily run, as YYYY-MM-DD.
    """

    securities: tuple[int, ...]
    cycles: int
    choices: bool
    results: tuple[DiveResult, ...] = ()
    hardened: bool = False
    systems: tuple[System, ...] = ()
    day: str = ""

    @property
    def scored(self) -> bool:
        return self.securities == tuple(SECURITIES)

    @property
    def score(self) -> Score:
        cores, cycles = sum(each.won for each in self.results), self.results[-1].cycles_left if self.results else 0
        return Score(cores, cycles, sum(map(points, self.results)) * self.hardened)

    @property
    def par(self) -> int:
        return sum(PAR[security] for security in self.securities)

    @property
    def finished(self) -> bool:
        """Whether the run is over, as it also is with no NETCAT left (D38)."""
        return len(self.results) == len(self.securities) or any(each.netcat_lost for each in self.results)

    def after(self, result: DiveResult) -> "Run":
        return replace(self, results=(*self.results, result))

    def request(self) -> DiveRequest:
        security, skills = self.securities[len(self.results)], self.results[-1].skills if self.results else ()
        terms = DiveTerms(security, self.cycles + self.score.cycles * (not self.hardened), skills=skills)
        choice = RUN_SKILLS if self.choices and not skills else ()
        asked = terms, NextDive(), SEAT, tr("Splicer"), SYSTEMS[security], self.choices, choice
        if not self.hardened:
            return DiveRequest(*asked)
        system, last = self.systems[len(self.results)], self.results[-1] if self.results else None
        programs, picks = (last.programs, PICKS + len(last.files)) if last else ((), FIRST_PICKS)
        return HardenedRequest(*asked, system.sites, programs, system.offers, picks)


@record("dive.draw_systems")
class DrawSystems(Roll):
    """The roll that lays out all of a hardened run's systems.

    It comes first, so that one seed gives everyone the same systems however they play (D51).
    """

    securities: tuple[int, ...]

    def dice(self) -> Faces:
        return len(Program), *(len(plan.cells) for each in self.securities for plan in HARDENED_SITES[each])

    def resolve(self, match: Match, faces: Faces) -> Frames:
        first, rolled, systems = faces[0], iter(faces[1:]), []
        for k, security in enumerate(self.securities):
            sites = tuple(plan.placed(next(rolled)) for plan in HARDENED_SITES[security])
            # The programs take turns to be missing, so that every run offers them all.
            missing = list(Program)[(first + k) % len(Program)]
            systems.append(System(sites, tuple(each for each in Program if each is not missing)))
        match.world.put(RUN, run := replace(match.world.get(RUN, Run), systems=tuple(systems)))
        return [run.request()]


@record("dive.next_dive")
class NextDive(DiveCaller):
    def returned(self, match: Match, result: DiveResult) -> Frames:
        match.world.put(RUN, run := match.world.get(RUN, Run).after(result))
        return () if run.finished else [run.request()]


CLASSIC_RUN = Run(tuple(SECURITIES), RUN_CYCLES, choices=True)
HARDENED_RUN = Run(tuple(SECURITIES), RUN_CYCLES, choices=False, hardened=True)


def single(security: int, hardened: bool = False) -> Run:
    """One dive with no skill and no neural link. A classic one has the cycles of a Splicer on a D10."""
    return Run((security,), RUN_CYCLES if hardened else SPLICER_CYCLES, choices=False, hardened=hardened)


def new_match(run: Run, seed: int) -> Match:
    return Match(World(((run,),)), [DrawSystems(run.securities) if run.hardened else run.request()], Dice(seed))
