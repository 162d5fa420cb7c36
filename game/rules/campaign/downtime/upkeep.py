"""The two moves of every downtime: contracts (C17-C19) and Maintain SOTA (C13, C14)."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.campaign import resources
from game.rules.campaign.events import Soured
from game.rules.campaign.moves import Move
from game.rules.campaign.state import CAMPAIGN, Agenda, Agent, Progress, amend, progress
from game.rules.campaign.terms import MoveName, Reason, Why
from game.rules.crew import Cause, Stat
from game.rules.moves import Bonus, Check, Grade, one_of, stat_bonus
from game.translation import tr_later


def order_refusal(world: World, agent: int, *, needs_sota: bool) -> Refusal | None:
    """Why a move must wait. Contracts come first, and Maintain SOTA before anything but a sale (C3)."""
    agenda, name = world.get(agent, Agenda), world.get(agent, Agent).name
    if not agenda.worked:
        return Why.FIRST(name, "contracts")
    return Why.FIRST(name, MoveName.MAINTAIN_SOTA) if needs_sota and not agenda.maintained else None


def time_refusal(world: World, agent: int, *, needs_sota: bool = True) -> Refusal | None:
    if refusal := order_refusal(world, agent, needs_sota=needs_sota):
        return refusal
    return None if world.get(agent, Agenda).slots else Why.NO_TIME(world.get(agent, Agent).name)


def take_time(world: World, agent: int) -> None:
    amend(world, agent, Agenda, slots=world.get(agent, Agenda).slots - 1)


@record("campaign.work")
class Work(Move):
    """The move that names the contracts that were worked. With none there is no roll."""

    contracts: tuple[str, ...]

    name = MoveName.CONTRACTS

    def refusal(self, world: World) -> Refusal | None:
        agent = world.get(self.agent, Agent)
        if world.get(self.agent, Agenda).worked:
            return Why.DONE(agent.name)
        held = len(set(self.contracts) & set(agent.contracts)) == len(self.contracts)
        return None if held else Why.NO_CONTRACT(agent.name)

    def make(self, match: Match) -> Frames:
        amend(match.world, self.agent, Agenda, worked=True)
        return super().make(match) if self.contracts else ()

    def check(self, world: World) -> Check:
        return Check.of(stat_bonus(world.get(self.agent, Agent).protocol, Stat.ATTITUDE))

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

    def refusal(self, world: World) -> Refusal | None:
        agent = world.get(self.agent, Agent)
        if world.get(self.agent, Agenda).maintained:
            return Why.DONE(agent.name)
        most = max(agent.credit, 0)
        too_much = None if 0 <= self.spend <= most else Why.CANNOT_SPEND(agent.name, most)
        return order_refusal(world, self.agent, needs_sota=False) or too_much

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
        )

    def graded(self, match: Match, grade: Grade) -> Frames:
        resources.set_sota(match, self.agent, grade is not Grade.MISS)
        if grade is Grade.STRONG and self.spend:
            resources.change_credit(match, self.agent, 1, Reason.REFUND)
        return ()
