"""The two moves of every downtime: contracts (C17-C19) and Maintain SOTA (C13, C14)."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.campaign import resources
from game.rules.campaign.events import Soured
from game.rules.campaign.moves import Move, Picking
from game.rules.campaign.state import CAMPAIGN, Agenda, Agent, Progress, progress
from game.rules.campaign.terms import MoveName, Reason, Why
from game.rules.crew import Cause, Stat
from game.rules.moves import Bonus, Check, Grade, one_of, stat_bonus
from game.translation import tr_later


def is_kept_up(world: World, agent: int) -> bool:
    return world.get(agent, Agenda).maintained


def picking_refusal(world: World, agent: int) -> Refusal | None:
    return Why.PICKING(world.get(agent, Agent).name) if world.has(agent, Picking) else None


def time_refusal(world: World, agent: int, *, needs_upkeep: bool = True) -> Refusal | None:
    """Why an agent cannot spend a time slot. Upkeep comes before anything but a sale (C3)."""
    if needs_upkeep and not is_kept_up(world, agent):
        return Why.UPKEEP_FIRST()
    if not world.get(agent, Agenda).slots:
        return Why.NO_TIME(world.get(agent, Agent).name)
    return picking_refusal(world, agent)


def last_job_bonus(world: World) -> Bonus:
    last = progress(world).played[-1]
    return Bonus(tr_later("Clean win") if last.is_clean else tr_later("Job won"), last.bonus)


def take_time(world: World, agent: int) -> None:
    amend(world, agent, Agenda, slots=world.get(agent, Agenda).slots - 1)


@record("campaign.work")
class Work(Move):
    """The move that names the contracts that were worked. With none there is no roll."""

    contracts: tuple[str, ...]

    name = MoveName.CONTRACTS

    def make(self, match: Match) -> Frames:
        amend(match.world, self.agent, Agenda, worked=True)
        return super().make(match) if self.contracts else ()

    def check(self, world: World) -> Check:
        return Check.of(stat_bonus(world.get(self.agent, Agent).protocol, Stat.ATTITUDE), last_job_bonus(world))

    def graded(self, match: Match, grade: Grade) -> Frames:
        if grade is Grade.MISS:
            resources.generate_noise(match, self.agent, Cause.CONTRACTS)
            return [Sour(self.agent, contract) for contract in self.contracts]
        one_sours = grade is Grade.WEAK and len(self.contracts) > 1
        resources.change_credit(match, self.agent, len(self.contracts) - one_sours, Reason.CONTRACTS)
        return one_of([Sour(self.agent, contract) for contract in self.contracts]) if one_sours else ()


@record("campaign.sour")
class Sour(Step):
    agent: int
    contract: str

    def run(self, match: Match) -> Frames:
        amend(match.world, CAMPAIGN, Progress, soured=progress(match.world).soured + 1)
        match.emit(Soured(self.agent, self.contract))
        resources.set_hot(match, self.agent, True)
        return ()


@record("campaign.maintain_sota")
class MaintainSota(Move):
    """The move that keeps gear state of the art.

    `spend` is of the agent's own Credit. Any temporary Credit goes in as well.
    """

    spend: int

    name = MoveName.MAINTAIN_SOTA

    def make(self, match: Match) -> Frames:
        roll = super().make(match)
        amend(match.world, self.agent, Agenda, maintained=True, boost=0)
        resources.change_credit(match, self.agent, -self.spend, Reason.UPKEEP)
        return roll

    def check(self, world: World) -> Check:
        return Check.of(
            Bonus(tr_later("Credit spent"), self.spend),
            Bonus(tr_later("Paydata"), world.get(self.agent, Agenda).boost),
            Bonus(tr_later("SOTA rating"), -world.get(self.agent, Agent).sota_rating),
            last_job_bonus(world),
        )

    def graded(self, match: Match, grade: Grade) -> Frames:
        resources.set_sota(match, self.agent, grade is not Grade.MISS)
        if grade is Grade.STRONG and self.spend:
            resources.change_credit(match, self.agent, 1, Reason.REFUND)
        return ()
