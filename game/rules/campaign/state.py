"""Every fact of a campaign. A side job or the war shares the world for a while, but none of these components."""

from dataclasses import replace
from typing import Any, TypeVar

from game.engine.codec import Record, record
from game.engine.machine import Prompt
from game.engine.world import Component, World
from game.rules.campaign.constants import SOTA_RATINGS, TIME_SLOTS
from game.rules.campaign.terms import Ending, Option, Patron, Risk
from game.rules.contracts.dive import Skill
from game.rules.contracts.mission import Loadout
from game.rules.contracts.side_job import GamebookSheet, SideJob
from game.rules.crew import Kit, Protocol

CAMPAIGN = 1
"""The entity that holds what belongs to the whole crew."""
SEAT = "CREW"
C = TypeVar("C", bound=Component)


class CrewPrompt(Prompt):
    def seat(self, world: World) -> str:
        return SEAT


@record("campaign.job")
class Job(Record):
    """A mission that can be offered. `mission` is the name by which the skirmish knows its map."""

    mission: str
    title: str
    risk: Risk


@record("campaign.catalogue")
class Catalogue(Component):
    """What there is to play, fixed when the campaign begins."""

    jobs: tuple[Job, ...]
    side_jobs: tuple[SideJob, ...] = ()
    brave_by_picks: bool = False


@record("campaign.offer")
class Offer(Record):
    """A patron's offer of a job. `danger_pay` is Paydata on top of the usual."""

    job: Job
    patron: Patron
    danger_pay: int = 0


@record("campaign.played")
class Played(Record):
    """A job that has been played. `noise` is the loudest agent's when it began."""

    offer: Offer
    won: bool
    noise: int


@record("campaign.acquaintance")
class Acquaintance(Record):
    """What a patron knows of the crew. `reputation` is None where the patron has heard the wrong things."""

    patron: Patron
    reputation: Option | None


@record("campaign.progress")
class Progress(Component):
    """How far the campaign has come.

    `soured` counts the contracts that went sour in the latest downtime. `war` is None until it has come.
    """

    played: tuple[Played, ...] = ()
    met: tuple[Acquaintance, ...] = ()
    soured: int = 0
    acts_paid: tuple[int, ...] = ()
    side_job_taken: bool = False
    war: int | None = None
    """1 for a win, 0 for a draw, and -1 for a loss or for standing aside."""

    @property
    def wins(self) -> int:
        return sum(job.won for job in self.played)

    def reputation(self, patron: Patron) -> Option | None:
        return next((each.reputation for each in self.met if each.patron is patron), None)

    def knows(self, patron: Patron) -> bool:
        return any(each.patron is patron for each in self.met)


@record("campaign.paydata")
class Paydata(Record):
    """One point. `age` counts the downtimes that it has been kept through."""

    name: str
    age: int = 0


@record("campaign.stash")
class Stash(Component):
    """The crew's Paydata, oldest first. `found` counts all that there has ever been."""

    paydata: tuple[Paydata, ...] = ()
    found: int = 0


@record("campaign.result")
class Result(Component):
    ending: Ending
    won: bool


@record("campaign.agent")
class Agent(Component):
    """A member of the crew.

    `place` is its place in the squad, from 0. `skill` is the ICE skill that a Splicer started with.
    """

    name: str
    protocol: Protocol
    place: int
    contracts: tuple[str, ...]
    loadout: Loadout | None = None
    noise: int = 0
    hot: bool = False
    sota: bool = True
    credit: int = 0
    kit: tuple[Kit, ...] = ()
    wounds: int = 0
    forward: bool = False
    """Has +1 on its next Burn Credit or Find a Buyer."""
    skill: Skill | None = None
    sheet: GamebookSheet | None = None

    @property
    def signal(self) -> int:
        return 1 + (not self.sota)

    @property
    def firewall(self) -> int:
        return (Kit.HARDENED_DECK in self.kit) - (not self.sota)

    @property
    def ghost(self) -> int:
        return (Kit.DAMPER in self.kit) - (not self.sota)

    @property
    def sota_rating(self) -> int:
        return SOTA_RATINGS[len(self.kit)]


@record("campaign.service")
class Service(Component):
    """An agent's record."""

    jobs: int = 0
    wins: int = 0
    takedowns: int = 0


@record("campaign.dead")
class Dead(Component):
    """Marks a dead agent. `job` is the title of its last."""

    job: str


@record("campaign.noisy")
class Noisy(Component):
    """Marks an agent that generated Noise in the last mission."""


@record("campaign.recovering")
class Recovering(Component):
    """Marks an agent that fell in the last mission and pulled through, which costs a time slot."""


@record("campaign.agenda")
class Agenda(Component):
    """An agent's downtime. `boost` is its temporary Credit."""

    worked: bool = False
    maintained: bool = False
    slots: int = TIME_SLOTS
    boost: int = 0


def amend(world: World, entity: int, kind: type[C], /, **changes: Any) -> None:
    component: Any = world.get(entity, kind)
    world.put(entity, replace(component, **changes))


def crew(world: World) -> list[int]:
    """The living, in the order of the squad."""
    living = ((agent.place, entity) for entity, agent in world.all(Agent) if not world.has(entity, Dead))
    return [entity for _, entity in sorted(living)]


def progress(world: World) -> Progress:
    return world.get(CAMPAIGN, Progress)


def paydata(world: World) -> tuple[Paydata, ...]:
    return world.get(CAMPAIGN, Stash).paydata
