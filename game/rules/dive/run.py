"""Dives played for their own sake: the four-dive run (D40), and a single one."""

from dataclasses import replace

from game.engine.codec import Record, record
from game.engine.dice import Dice
from game.engine.machine import Frames, Match
from game.engine.world import Component, World
from game.rules.contracts.dive import DiveCaller, DiveRequest, DiveResult, DiveTerms, Skill, dive_cycles
from game.rules.dive.constants import RUN_CYCLES, SECURITIES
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
    cores: int
    cycles: int

    def beats(self, other: "Score | None") -> bool:
        return other is None or (self.cores, self.cycles) > (other.cores, other.cycles)


@record("dive.run")
class Run(Component):
    """One dive at each of `securities`, with `cycles` and whatever the last one left."""

    securities: tuple[int, ...]
    cycles: int
    choices: bool
    results: tuple[DiveResult, ...] = ()

    @property
    def scored(self) -> bool:
        return self.securities == tuple(SECURITIES)

    @property
    def score(self) -> Score:
        return Score(sum(each.won for each in self.results), self.results[-1].cycles_left if self.results else 0)

    @property
    def finished(self) -> bool:
        """Whether the run is over, as it also is with no NETCAT left (D38)."""
        return len(self.results) == len(self.securities) or any(each.netcat_lost for each in self.results)

    def after(self, result: DiveResult) -> "Run":
        return replace(self, results=(*self.results, result))

    def request(self) -> DiveRequest:
        security, skills = self.securities[len(self.results)], self.results[-1].skills if self.results else ()
        terms = DiveTerms(security, self.cycles + self.score.cycles, skills=skills)
        choice = RUN_SKILLS if self.choices and not skills else ()
        return DiveRequest(terms, NextDive(), SEAT, tr("Splicer"), SYSTEMS[security], self.choices, choice)


@record("dive.next_dive")
class NextDive(DiveCaller):
    def returned(self, match: Match, result: DiveResult) -> Frames:
        match.world.put(RUN, run := match.world.get(RUN, Run).after(result))
        return () if run.finished else [run.request()]


FULL_RUN = Run(tuple(SECURITIES), RUN_CYCLES, choices=True)


def single(security: int) -> Run:
    """A Splicer on a D10, with no skill and no neural link."""
    return Run((security,), SPLICER_CYCLES, choices=False)


def new_match(run: Run, seed: int) -> Match:
    return Match(World(((run,),)), [run.request()], Dice(seed))
