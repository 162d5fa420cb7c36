"""The job board, and the first meeting with a patron (C27, C28)."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.campaign import resources
from game.rules.campaign import state as s
from game.rules.campaign.constants import JOBS, RISKS
from game.rules.campaign.events import KnownAs
from game.rules.campaign.missions import Briefing
from game.rules.campaign.moves import Choosing, Move
from game.rules.campaign.state import CAMPAIGN, Agent, Offer, amend, crew, progress
from game.rules.campaign.story import CHAPTERS
from game.rules.campaign.terms import MoveName, Option, Patron, Why
from game.rules.crew import Stat
from game.rules.moves import Check, Grade, one_of, stat_bonus


@record("campaign.deal")
class Deal(Step):
    """One offer for each of the chapter's patrons. A job is played again only if no other is left."""

    offers: tuple[Offer, ...] = ()

    def run(self, match: Match) -> Frames:
        played = [each.offer.job for each in progress(match.world).played]
        patrons, usual = CHAPTERS[len(played)].patrons, RISKS[len(played)].rank
        jobs = [j for j in match.world.get(CAMPAIGN, s.Catalogue).jobs if all(j != o.job for o in self.offers)]
        if len(self.offers) == len(patrons) or not jobs:
            return [JobBoard(self.offers)]
        wanted = usual + (len(self.offers) == 2)

        def misfit(job: s.Job) -> tuple[bool, int, int]:
            return job in played, abs(job.risk.rank - wanted), job.risk.rank

        best, patron, last = min(map(misfit, jobs)), patrons[len(self.offers)], len(played) + 1 == JOBS
        fitting = (Offer(j, patron, int(j.risk.rank > usual and not last)) for j in jobs if misfit(j) == best)
        return one_of([Deal((*self.offers, offer)) for offer in fitting])


@record("campaign.take")
class Take(Command):
    offer: int


@record("campaign.job_board")
class JobBoard(s.CrewPrompt):
    offers: tuple[Offer, ...]

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Take):
            return Why.NOT_NOW()
        return None if 0 <= command.offer < len(self.offers) else Why.NO_OFFER()

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Take)
        offer = self.offers[command.offer]
        return [*[Meeting(offer.patron)] * (not progress(match.world).knows(offer.patron)), Briefing(offer)]

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Take, range(len(self.offers)))


@record("campaign.let_cred_speak")
class LetCredSpeak(Move):
    patron: Patron

    name = MoveName.CRED

    def check(self, world: World) -> Check:
        return Check.of(stat_bonus(world.get(self.agent, Agent).protocol, Stat.STREET))

    def graded(self, match: Match, grade: Grade) -> Frames:
        if grade is Grade.MISS:
            self._known_as(match, None)
            resources.set_hot(match, self.agent, True)
            return ()
        if grade is Grade.STRONG:
            amend(match.world, self.agent, Agent, forward=True)
        return [Choosing(self, (Option.CAREFUL, Option.RELIABLE))]

    def picked(self, match: Match, options: tuple[Option, ...]) -> None:
        self._known_as(match, options[0])

    def _known_as(self, match: Match, reputation: Option | None) -> None:
        met = (*progress(match.world).met, s.Acquaintance(self.patron, reputation))
        amend(match.world, CAMPAIGN, s.Progress, met=met)
        match.emit(KnownAs(self.agent, self.patron, reputation))


@record("campaign.meeting")
class Meeting(s.CrewPrompt):
    """One agent speaks for the crew."""

    patron: Patron

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, LetCredSpeak) or command.patron is not self.patron:
            return Why.NOT_NOW()
        return None if command.agent in crew(world) else Why.NOT_CREW()

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, LetCredSpeak)
        return command.make(match)

    def proposals(self, world: World) -> Iterator[Command]:
        return (LetCredSpeak(agent, self.patron) for agent in crew(world))
