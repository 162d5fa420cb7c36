"""What is kept from one campaign to the next: those finished, the dead, and the terms that have been taught."""

from dataclasses import replace
from pathlib import Path

from game.engine.codec import Record, record
from game.engine.machine import Match
from game.paths import user_root
from game.rules.campaign import state as s
from game.rules.campaign.names import code_name
from game.rules.challenge import Challenge
from game.rules.crew import Protocol
from game.rules.growth import Rank


@record("campaign.finished")
class Finished(Record):
    """A campaign that was played to its ending. `dealt` names its missions and its dilemmas."""

    title: str
    code_name: str
    challenge: Challenge
    ending: str
    jobs_won: tuple[bool, ...]
    survivors: tuple[str, ...]
    deaths: int
    dealt: tuple[str, ...]


@record("campaign.fallen")
class Fallen(Record):
    """A dead agent, and the title of the `job` on which it died."""

    name: str
    protocol: Protocol
    rank: Rank
    jobs: int
    takedowns: int
    job: str
    title: str
    code_name: str


@record("campaign.records")
class CampaignRecords(Record):
    """Each list is oldest first."""

    finished: tuple[Finished, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    taught: tuple[str, ...] = ()

    def stale(self, title: str) -> tuple[str, ...]:
        """What was dealt the last time that this campaign was finished."""
        return next((each.dealt for each in reversed(self.finished) if each.title == title), ())

    def plus(self, more: "CampaignRecords") -> "CampaignRecords":
        """These records and those, with nothing twice."""
        return replace(
            self,
            finished=tuple(dict.fromkeys((*self.finished, *more.finished))),
            fallen=tuple(dict.fromkeys((*self.fallen, *more.fallen))),
            taught=tuple(dict.fromkeys((*self.taught, *more.taught))),
        )


def records_of(match: Match) -> CampaignRecords:
    """What a campaign has to add to the records, as it stands."""
    world, code = match.world, code_name(match.dice.seed)
    title, so_far, fallen = s.story(world).title, s.progress(world), []
    for entity, dead in world.all(s.Dead):
        agent, service = world.get(entity, s.Agent), world.get(entity, s.Service)
        rank = Rank.of(agent.perks)
        fallen.append(
            Fallen(agent.name, agent.protocol, rank, service.jobs, service.takedowns, dead.job, title, code)
        )
    if not (result := world.find(s.CAMPAIGN, s.Result)):
        return CampaignRecords(fallen=tuple(fallen))
    finished = Finished(
        title,
        code,
        s.catalogue(world).challenge,
        result.ending,
        tuple(job.won for job in so_far.played),
        tuple(world.get(each, s.Agent).name for each in s.crew(world)),
        len(fallen),
        (*(job.offer.job.mission for job in so_far.played), *so_far.faced),
    )
    return CampaignRecords((finished,), tuple(fallen))


def campaign_records_file() -> Path:
    return user_root() / "campaigns.json"
