"""The job board, and the first meeting with a patron (C27, C28)."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.campaign import resources
from game.rules.campaign import state as s
from game.rules.campaign.facts import facts
from game.rules.campaign.missions import Briefing
from game.rules.campaign.moves import Choosing, Move
from game.rules.campaign.rivals import returning
from game.rules.campaign.state import Agent, Offer, crew, progress
from game.rules.campaign.story import Pitch
from game.rules.campaign.terms import MoveName, Option, Why
from game.rules.crew import Stat
from game.rules.growth import ONE_USE, Loot
from game.rules.moves import Check, Grade, one_of, stat_bonus


def _offer(world: World, pitch: Pitch, crate: Loot | None) -> Offer:
    job = next(job for job in s.catalogue(world).jobs if job.mission == pitch.mission)
    is_alive = pitch.rival and pitch.rival not in progress(world).beaten
    return Offer(job, pitch.patron, pitch.paydata, pitch, (pitch.rival,) if is_alive else (), crate)


@record("campaign.deal")
class Deal(Step):
    """Add one of the chapter's pitches to the board by lot, until it is full.

    Each patron gets a turn before any gets two. A job is offered again only if there would be nothing else.
    """

    offers: tuple[Offer, ...] = ()

    def run(self, match: Match) -> Frames:
        world, so_far = match.world, progress(match.world)
        chapter, known = s.story(world).chapters[len(so_far.played)], facts(world)
        open_to_crew = [each for each in chapter.pitches if each.condition.holds(known)] or chapter.pitches
        played = {each.offer.job.mission for each in so_far.played}
        fresh = [each for each in open_to_crew if each.mission not in played] or open_to_crew
        left = [each for each in fresh if all(each.mission != offer.job.mission for offer in self.offers)]
        if len(self.offers) >= chapter.shown or not left:
            offers = sorted(self.offers, key=lambda offer: offer.job.risk.rank)
            return [BringRivals(tuple(offers), tuple(returning(world)))]

        def turn(pitch: Pitch) -> tuple[bool, bool]:
            has_offered = any(offer.patron == pitch.patron for offer in self.offers)
            return pitch.mission in s.catalogue(world).stale, has_offered

        first, taken = min(map(turn, left)), [offer.crate for offer in self.offers]
        crates = [loot for loot in ONE_USE if loot not in taken]
        dealt = (_offer(world, pitch, crate) for pitch in left if turn(pitch) == first for crate in crates)
        return one_of([Deal((*self.offers, offer)) for offer in dealt])


@record("campaign.bring_rivals")
class BringRivals(Step):
    """Put each rival who is back on one offer by lot, or on all of them for the last job."""

    offers: tuple[Offer, ...]
    rivals: tuple[str, ...]

    def run(self, match: Match) -> Frames:
        if not self.rivals:
            return [JobBoard(self.offers)]
        rival, others, places = self.rivals[0], self.rivals[1:], range(len(self.offers))

        def on(chosen: Collection[int]) -> BringRivals:
            offers = (
                replace(offer, rivals=(*offer.rivals, rival))
                if k in chosen and rival not in offer.rivals
                else offer
                for k, offer in enumerate(self.offers)
            )
            return BringRivals(tuple(offers), others)

        if s.jobs_left(match.world) == 1:
            return [on(places)]
        is_there = any(rival in offer.rivals for offer in self.offers)
        return [on(())] if is_there else one_of([on([k]) for k in places])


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
        is_stranger = bool(offer.patron) and not progress(match.world).knows(offer.patron)
        return [*[Meeting(offer.patron)] * is_stranger, Briefing(offer)]

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Take, range(len(self.offers)))


@record("campaign.let_cred_speak")
class LetCredSpeak(Move):
    patron: str

    name = MoveName.CRED

    def check(self, world: World) -> Check:
        return Check.of(stat_bonus(world.get(self.agent, Agent).protocol, Stat.STREET))

    def graded(self, match: Match, grade: Grade) -> Frames:
        if grade is Grade.MISS:
            resources.set_reputation(match, self.agent, self.patron, None)
            resources.set_hot(match, self.agent, True)
            return ()
        if grade is Grade.STRONG:
            amend(match.world, self.agent, Agent, forward=True)
        return [Choosing(self, (Option.CAREFUL, Option.RELIABLE))]

    def picked(self, match: Match, options: tuple[Option, ...]) -> None:
        resources.set_reputation(match, self.agent, self.patron, options[0])


@record("campaign.meeting")
class Meeting(s.CrewPrompt):
    """One agent speaks for the crew."""

    patron: str

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, LetCredSpeak) or command.patron != self.patron:
            return Why.NOT_NOW()
        return None if command.agent in crew(world) else Why.NOT_CREW()

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, LetCredSpeak)
        return command.make(match)

    def proposals(self, world: World) -> Iterator[Command]:
        return (LetCredSpeak(agent, self.patron) for agent in crew(world))
