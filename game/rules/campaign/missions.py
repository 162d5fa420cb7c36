"""Going out on a job, and what comes back from it (C43, C44)."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frame, Frames, Match, Refusal
from game.engine.world import World
from game.rules.campaign import resources
from game.rules.campaign import state as s
from game.rules.campaign.after_mission import head_home
from game.rules.campaign.constants import JOBS
from game.rules.campaign.events import JobEnded
from game.rules.campaign.roster import Equip, Rename, change, change_refusal, crew_member
from game.rules.campaign.state import CAMPAIGN, Agent, Offer, amend, crew, progress
from game.rules.campaign.terms import Option, Why
from game.rules.contracts.mission import Homecoming, MissionResult, MissionTerms


@record("campaign.go")
class Go(Command):
    pass


@record("campaign.briefing")
class Briefing(s.CrewPrompt):
    offer: Offer

    def terms(self, match: Match) -> MissionTerms:
        world, so_far = match.world, progress(match.world)
        return MissionTerms(
            self.offer.job.mission,
            match.dice.seed * (JOBS + 1) + len(so_far.played) + 1,
            tuple(crew_member(world.get(agent, Agent)) for agent in crew(world)),
            so_far.reputation(self.offer.patron) is Option.CAREFUL,
            world.get(CAMPAIGN, s.Catalogue).brave_by_picks,
        )

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Rename | Equip):
            return change_refusal(world, command)
        return None if isinstance(command, Go) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, Rename | Equip):
            change(match.world, command)
            return [self]
        return [Away(self.offer, self.terms(match))]

    def proposals(self, world: World) -> Iterator[Command]:
        yield Go()


@record("campaign.report")
class Report(Command):
    result: MissionResult


@record("campaign.away")
class Away(s.CrewPrompt):
    """The prompt at which the campaign waits while the crew is on the table.

    Whoever plays the mission reports how it went.
    """

    offer: Offer
    terms: MissionTerms

    def called_off(self) -> Report:
        """The report of an abandoned job: it is lost, and everyone comes home."""
        return Report(MissionResult(False, (Homecoming(),) * len(self.terms.crew)))

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Report):
            return Why.NOT_NOW()
        return None if len(command.result.crew) == len(self.terms.crew) else Why.BAD_REPORT(len(self.terms.crew))

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Report)
        world, result = match.world, command.result
        loudest = max(member.standing.noise for member in self.terms.crew)
        played = (*progress(world).played, s.Played(self.offer, result.won, loudest))
        amend(world, CAMPAIGN, s.Progress, played=played)
        match.emit(JobEnded(len(played), self.offer.job.title, result.won))
        rolls: list[Frame] = []
        for agent, home in zip(crew(world), result.crew, strict=True):
            was = world.get(agent, s.Service)
            world.put(agent, s.Service(was.jobs + 1, was.wins + result.won, was.takedowns + home.takedowns))
            rolls += head_home(match, agent, home)
        resources.gain_paydata(match, result.paydata * any(not home.fell for home in result.crew))
        return rolls

    def proposals(self, world: World) -> Iterator[Command]:
        yield self.called_off()
