"""Going out on a job, and what comes back from it (C43, C44)."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frame, Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.campaign import resources, rivals
from game.rules.campaign import state as s
from game.rules.campaign.after_mission import head_home
from game.rules.campaign.dilemmas import set_flags
from game.rules.campaign.events import JobEnded, Trained
from game.rules.campaign.facts import facts
from game.rules.campaign.loot import gain_loot
from game.rules.campaign.moves import settle_picks
from game.rules.campaign.preparing import PREPARATIONS, order_refusal, preparations
from game.rules.campaign.ranks import experience
from game.rules.campaign.roster import crew_member
from game.rules.campaign.state import CAMPAIGN, Agent, Offer, crew, progress
from game.rules.campaign.story import Twist
from game.rules.campaign.terms import Option, Why
from game.rules.contracts.mission import Homecoming, MissionResult, MissionTerms
from game.rules.contracts.twists import Twists
from game.rules.growth import Loot


def twists_ahead(world: World) -> list[Twist]:
    """What the next job's chapter and the crew's choices do to its table, whichever offer is taken."""
    so_far, known = progress(world), facts(world)
    own = s.story(world).chapters[len(so_far.played)].twists
    return [*(twist for twist in own if twist.condition.holds(known)), *so_far.twists]


@record("campaign.go")
class Go(Command):
    pass


@record("campaign.briefing")
class Briefing(s.CrewPrompt):
    offer: Offer

    def terms(self, match: Match) -> MissionTerms:
        world, so_far, offer = match.world, progress(match.world), self.offer
        catalogue, ahead = s.catalogue(world), twists_ahead(world)
        twists = Twists(
            tuple(guard for twist in ahead for guard in twist.guards),
            tuple(rivals.visit(world, key) for key in offer.rivals),
            sum(twist.delay for twist in ahead),
            (*offer.pitch.radio, *(line for key in offer.rivals for line in rivals.taunt(world, key))),
            sum(twist.reinforcements for twist in ahead),
            sum(twist.drill for twist in ahead),
        )
        return MissionTerms(
            offer.job.mission,
            match.dice.seed * (len(s.story(world).chapters) + 1) + len(so_far.played) + 1,
            tuple(crew_member(world.get(agent, Agent)) for agent in crew(world)),
            so_far.reputation(offer.patron) is Option.CAREFUL or any(twist.tip for twist in ahead),
            catalogue.brave_by_picks,
            loot=(offer.crate,) if offer.crate else (),
            challenge=catalogue.challenge,
            twists=twists,
            table=dict(catalogue.tables).get(offer.job.mission, ()),
        )

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, PREPARATIONS):
            return order_refusal(world, command)
        return None if isinstance(command, Go) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, PREPARATIONS):
            return [*command.make(match), self]
        settle_picks(match)
        return [Away(self.offer, self.terms(match))]

    def proposals(self, world: World) -> Iterator[Command]:
        yield Go()
        yield from preparations(world)


def _serve(match: Match, agent: int, home: Homecoming, won: bool) -> None:
    """Add a job to an agent's record."""
    world = match.world
    was, before = world.get(agent, s.Service), experience(world, agent)
    record = was.jobs + 1, was.wins + won, was.takedowns + home.takedowns, was.falls + home.fell
    world.put(agent, s.Service(*record, was.training))
    match.emit(Trained(agent, experience(world, agent) - before))


@record("campaign.share_out")
class ShareOut(Step):
    """Hand out a job's loot, once it is known who has lived."""

    found: tuple[Loot, ...]
    rivals_down: tuple[str, ...]

    def run(self, match: Match) -> Frames:
        last = progress(match.world).played[-1]
        rivals.after_meeting(match, last.offer.rivals, self.rivals_down)
        for loot in (*last.offer.pitch.loot * last.won, *self.found):
            gain_loot(match, loot)
        return ()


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
        homes = dict(zip(crew(world), result.crew, strict=True))
        fell = tuple(agent for agent, home in homes.items() if home.fell)
        saved = tuple(
            agent for agent, home in homes.items() if (home.revived or home.carried_out) and not home.fell
        )
        played = (*progress(world).played, s.Played(self.offer, result.won, loudest, fell, saved))
        amend(world, CAMPAIGN, s.Progress, played=played, twists=())
        set_flags(world, self.offer.pitch.sets * result.won)
        match.emit(JobEnded(len(played), self.offer.job.title, result.won))
        rolls: list[Frame] = []
        for agent, home in homes.items():
            _serve(match, agent, home, result.won)
            rolls += head_home(match, agent, home)
        resources.gain_paydata(match, result.paydata * any(not home.fell for home in result.crew))
        found = tuple(loot for home in result.crew for loot in home.found)
        return [*rolls, ShareOut(found, result.rivals_down)]

    def proposals(self, world: World) -> Iterator[Command]:
        yield self.called_off()
