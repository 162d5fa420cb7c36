"""The whole crew's upkeep, planned agent by agent and rolled at once."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.odds import step_outcomes
from game.engine.world import Component, World
from game.rules.campaign.constants import MOST_CREDIT, SURE_UPKEEP
from game.rules.campaign.downtime.upkeep import MaintainSota, Work, is_kept_up
from game.rules.campaign.moves import Order
from game.rules.campaign.state import Agenda, Agent, crew
from game.rules.campaign.terms import Why
from game.rules.crew import BAND_FLOORS, Band

SURE_CONTRACTS = 4
"""The modifier from which the usual plan works every contract."""


@record("campaign.plan")
class Plan(Component):
    """The contracts that an agent will work, and the most Credit that it will then spend on SOTA."""

    contracts: tuple[str, ...]
    spend: int


def plan_of(world: World, entity: int) -> Plan:
    """The agent's own plan, or else the usual one, which risks little and spends enough to stay SOTA."""
    if own := world.find(entity, Plan):
        return own
    agent = world.get(entity, Agent)
    is_sure = Work(entity, ()).check(world).modifier >= SURE_CONTRACTS and not agent.noise
    is_nearly_loud = agent.noise + agent.signal >= BAND_FLOORS[Band.LOUD] and agent.credit > 1
    worked = 0 if is_nearly_loud else len(agent.contracts) if is_sure else 1
    wanted = SURE_UPKEEP - MaintainSota(entity, 0).check(world).modifier
    return Plan(agent.contracts[: min(worked, MOST_CREDIT - agent.credit)], min(max(wanted, 0), MOST_CREDIT))


@record("campaign.set_plan")
class SetPlan(Order):
    plan: Plan

    def refusal(self, world: World) -> Refusal | None:
        agent, worked = world.get(self.agent, Agent), self.plan.contracts
        if is_kept_up(world, self.agent):
            return Why.DONE(agent.name)
        if len(set(worked) & set(agent.contracts)) != len(worked):
            return Why.NO_CONTRACT(agent.name)
        return None if 0 <= self.plan.spend <= MOST_CREDIT else Why.CANNOT_SPEND(agent.name, MOST_CREDIT)

    def make(self, match: Match) -> Frames:
        match.world.put(self.agent, self.plan)
        return ()


@record("campaign.roll_upkeep")
class RollUpkeep(Command):
    """Carry out every agent's plan."""


def is_upkeep_due(world: World) -> bool:
    return not all(is_kept_up(world, agent) for agent in crew(world))


@record("campaign.upkeep")
class Upkeep(Step):
    """One agent's contracts, and then its Maintain SOTA."""

    agent: int

    def run(self, match: Match) -> Frames:
        world, entity = match.world, self.agent
        agenda, plan = world.get(entity, Agenda), plan_of(world, entity)
        if not agenda.worked:
            world.put(entity, plan)
            return [*Work(entity, plan.contracts).make(match), self]
        world.drop(entity, Plan)
        spend = min(plan.spend, max(world.get(entity, Agent).credit, 0))
        return () if agenda.maintained else MaintainSota(entity, spend).make(match)


class Outlook(NamedTuple):
    """The chances that an agent's upkeep leaves it SOTA, hot and louder, and its mean change of Credit."""

    sota: Fraction
    hot: Fraction
    louder: Fraction
    credit: Fraction


def outlook(match: Match, entity: int) -> Outlook:
    """The exact odds of the agent's plan, from rolling it on a fork."""
    fork, before = match.fork(), match.world.get(entity, Agent)
    fork.stack = [Upkeep(entity)]
    ends = [(each.chance, each.match.world.get(entity, Agent)) for each in step_outcomes(fork)]
    rows = (
        (chance * now.sota, chance * now.hot, chance * (now.noise > before.noise), chance * now.credit)
        for chance, now in ends
    )
    sota, hot, louder, credit = (sum(column, Fraction()) for column in zip(*rows, strict=True))
    return Outlook(sota, hot, louder, credit - before.credit)
