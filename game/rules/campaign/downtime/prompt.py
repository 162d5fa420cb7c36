"""The downtime between two jobs (C3, C8, C16, C19, C22)."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.campaign import names, resources
from game.rules.campaign import state as s
from game.rules.campaign.constants import FADE, MOST_CREDIT, PAYDATA_KEEPS, THIRD_CONTRACT_AFTER, TIME_SLOTS
from game.rules.campaign.dilemmas import DrawDilemma, keep_promises
from game.rules.campaign.downtime.plans import Plan, RollUpkeep, SetPlan, Upkeep, is_upkeep_due, plan_of
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, FindABuyer, OpenMarket
from game.rules.campaign.events import ContractGained, PaydataExpired
from game.rules.campaign.moves import settle_picks
from game.rules.campaign.preparing import PREPARATIONS, order_refusal, preparations
from game.rules.campaign.state import CAMPAIGN, Agenda, Agent, crew, paydata, progress
from game.rules.campaign.terms import Option, Reason, Relief, Why
from game.rules.crew import Band, Kit

ORDERS = (*PREPARATIONS, SetPlan, DarkAndSilent, BurnCredit, OpenMarket, FindABuyer, TakeSideJob)


def pay(world: World, offer: s.Offer) -> int:
    """The Paydata for winning that job (C16, C28)."""
    return 1 + offer.danger_pay + (progress(world).reputation(offer.patron) is Option.RELIABLE)


@record("campaign.begin_downtime")
class BeginDowntime(Step):
    def run(self, match: Match) -> Frames:
        world, played = match.world, progress(match.world).played
        amend(world, CAMPAIGN, s.Progress, soured=0, side_job_taken=False)
        for agent in crew(world):
            if Band.of(world.get(agent, Agent).noise) is Band.FAINT and not world.has(agent, s.Noisy):
                resources.lower_noise(match, agent, FADE, Relief.FADED)
            world.put(agent, Agenda(slots=TIME_SLOTS - world.has(agent, s.Recovering)))
            world.drop(agent, s.Noisy, s.Recovering)
        # Whoever has only just joined earns nothing from the job.
        veterans = [agent for agent in crew(world) if world.get(agent, s.Service).jobs]
        for agent in veterans:
            resources.change_credit(match, agent, int(played[-1].won), Reason.PAY)
        resources.gain_paydata(match, pay(world, played[-1].offer) * played[-1].won)
        for agent in veterans if len(played) == THIRD_CONTRACT_AFTER else ():
            _gain_contract(match, agent)
        keep_promises(match)
        return [DrawDilemma(), Downtime(), EndOfDowntime()]


def _gain_contract(match: Match, entity: int) -> None:
    agent = match.world.get(entity, Agent)
    contract = next(each for each in names.CONTRACTS[agent.protocol] if each not in agent.contracts)
    amend(match.world, entity, Agent, contracts=(*agent.contracts, contract))
    match.emit(ContractGained(entity, contract))


@record("campaign.move_on")
class MoveOn(Command):
    """End the downtime, or the epilogue."""


@record("campaign.downtime")
class Downtime(s.CrewPrompt):
    """The prompt between jobs. Agents take their turns in any order, and may interleave them."""

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, MoveOn):
            return Why.UPKEEP_FIRST() if is_upkeep_due(world) else None
        if isinstance(command, RollUpkeep):
            return None if is_upkeep_due(world) else Why.UPKEEP_DONE()
        return order_refusal(world, command) if isinstance(command, ORDERS) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, ORDERS):
            return [*command.make(match), self]
        settle_picks(match)
        return [*map(Upkeep, crew(match.world)), self] if isinstance(command, RollUpkeep) else ()

    def proposals(self, world: World) -> Iterator[Command]:
        yield MoveOn()
        yield RollUpkeep()
        yield from preparations(world)
        held = tuple(each.name for each in paydata(world))
        for entity in crew(world):
            contracts, plan = world.get(entity, Agent).contracts, plan_of(world, entity)
            plans = [Plan(contracts[:count], plan.spend) for count in range(len(contracts) + 1)]
            plans += [Plan(plan.contracts, spend) for spend in range(MOST_CREDIT + 1)]
            yield from (SetPlan(entity, other) for other in plans if other != plan)
            yield DarkAndSilent(entity)
            yield from (BurnCredit(entity, kit) for kit in Kit)
            for sale, count in itertools.product((OpenMarket, FindABuyer), range(len(held))):
                yield sale(entity, held[: count + 1])
            yield from (TakeSideJob(entity, job.act) for job in world.get(CAMPAIGN, s.Catalogue).side_jobs)


@record("campaign.end_of_downtime")
class EndOfDowntime(Step):
    """The step at which Paydata ages and temporary Credit lapses."""

    def run(self, match: Match) -> Frames:
        world = match.world
        aged = [replace(each, age=each.age + 1) for each in paydata(world)]
        amend(world, CAMPAIGN, s.Stash, paydata=tuple(each for each in aged if each.age < PAYDATA_KEEPS))
        for each in aged:
            if each.age >= PAYDATA_KEEPS:
                match.emit(PaydataExpired(each.name))
        for agent in crew(world):
            world.drop(agent, Agenda)
        return ()
