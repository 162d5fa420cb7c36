"""Every fact of a campaign. A side job or the war shares the world for a while, but none of these components."""

from game.engine.codec import Record, record
from game.engine.machine import Prompt
from game.engine.world import Component, Entities, World
from game.rules.campaign.constants import CLEAN_WIN_BONUS, SOTA_RATINGS, TIME_SLOTS, WIN_BONUS
from game.rules.campaign.story import Later, Pitch, Story, Twist
from game.rules.campaign.terms import Option, Risk
from game.rules.challenge import Challenge
from game.rules.contracts.dive import Skill
from game.rules.contracts.mission import Loadout
from game.rules.contracts.side_job import GamebookSheet, SideJob
from game.rules.crew import Kit, Protocol
from game.rules.growth import Loot, Perk

CAMPAIGN = 1
"""The entity that holds what belongs to the whole crew."""
SEAT = "CREW"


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
    """What there is to play, fixed when the campaign begins.

    `tables` holds each mission that the game does not ship, already set up, so that a save needs no file. `stale`
    names the missions and dilemmas of the player's last campaign, which are dealt only for want of others.
    """

    jobs: tuple[Job, ...]
    side_jobs: tuple[SideJob, ...] = ()
    brave_by_picks: bool = False
    challenge: Challenge = Challenge.NORMAL
    tables: tuple[tuple[str, Entities], ...] = ()
    stale: tuple[str, ...] = ()


@record("campaign.offer")
class Offer(Record):
    """A patron's offer of a job. `danger_pay` is Paydata on top of the usual, and `crate` lies on the table."""

    job: Job
    patron: str
    danger_pay: int = 0
    pitch: Pitch = Pitch("")
    rivals: tuple[str, ...] = ()
    crate: Loot | None = None


@record("campaign.played")
class Played(Record):
    """A job that has been played. `noise` is the loudest agent's when it began.

    Of the agents who went down, some `fell`, and the others were `saved` on the table.
    """

    offer: Offer
    won: bool
    noise: int
    fell: tuple[int, ...] = ()
    saved: tuple[int, ...] = ()

    @property
    def is_clean(self) -> bool:
        return self.won and not self.fell

    @property
    def bonus(self) -> int:
        """What it adds to the rolls that follow it."""
        return CLEAN_WIN_BONUS if self.is_clean else WIN_BONUS * self.won


@record("campaign.acquaintance")
class Acquaintance(Record):
    """What a patron knows of the crew. `reputation` is None where the patron has heard the wrong things."""

    patron: str
    reputation: Option | None


@record("campaign.promise")
class Promise(Record):
    """What a choice will bring once so many `jobs` have been played. `place` is its agent's in the squad."""

    title: str
    later: Later
    jobs: int
    place: int | None


@record("campaign.grudge")
class Grudge(Record):
    """A rival at large, who has survived so many `meetings`, and is back once so many `jobs` have been played."""

    rival: str
    meetings: int
    jobs: int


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
    flags: tuple[str, ...] = ()
    faced: tuple[str, ...] = ()
    """The titles of the dilemmas so far."""
    promises: tuple[Promise, ...] = ()
    twists: tuple[Twist, ...] = ()
    """What choices have done to the next job."""
    grudges: tuple[Grudge, ...] = ()
    beaten: tuple[str, ...] = ()

    @property
    def wins(self) -> int:
        return sum(job.won for job in self.played)

    def reputation(self, patron: str) -> Option | None:
        return next((each.reputation for each in self.met if each.patron == patron), None)

    def knows(self, patron: str) -> bool:
        return any(each.patron == patron for each in self.met)


@record("campaign.paydata")
class Paydata(Record):
    """One point. `age` counts the downtimes that it has been kept through."""

    name: str
    age: int = 0


@record("campaign.stash")
class Stash(Component):
    """The crew's Paydata, oldest first. `found` counts all that there has ever been. Nobody carries `loot`."""

    paydata: tuple[Paydata, ...] = ()
    found: int = 0
    loot: tuple[Loot, ...] = ()


@record("campaign.result")
class Result(Component):
    """How the campaign ended. `ending` is a title."""

    ending: str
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
    perks: tuple[Perk, ...] = ()
    loot: tuple[Loot, ...] = ()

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
    """An agent's record. `training` is experience from anywhere but its own jobs."""

    jobs: int = 0
    wins: int = 0
    takedowns: int = 0
    falls: int = 0
    training: int = 0


@record("campaign.dead")
class Dead(Component):
    """Marks a dead agent. `job` is the title of its last, and `number` counts from 1."""

    job: str
    number: int = 0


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


def crew(world: World) -> list[int]:
    """The living, in the order of the squad."""
    living = ((agent.place, entity) for entity, agent in world.all(Agent) if not world.has(entity, Dead))
    return [entity for _, entity in sorted(living)]


def story(world: World) -> Story:
    return world.get(CAMPAIGN, Story)


def catalogue(world: World) -> Catalogue:
    return world.get(CAMPAIGN, Catalogue)


def jobs_left(world: World) -> int:
    return len(story(world).chapters) - len(progress(world).played)


def progress(world: World) -> Progress:
    return world.get(CAMPAIGN, Progress)


def paydata(world: World) -> tuple[Paydata, ...]:
    return world.get(CAMPAIGN, Stash).paydata
