"""The downtime between two jobs (C3, C8, C16, C19, C22)."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.campaign import names, resources
from game.rules.campaign import state as s
from game.rules.campaign.constants import FADE, PAYDATA_KEEPS, THIRD_CONTRACT_AFTER, TIME_SLOTS
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, FindABuyer, OpenMarket
from game.rules.campaign.downtime.upkeep import MaintainSota, Work, order_refusal
from game.rules.campaign.events import ContractGained, PaydataExpired
from game.rules.campaign.roster import Rename, change, change_refusal
from game.rules.campaign.state import CAMPAIGN, Agenda, Agent, amend, crew, paydata, progress
from game.rules.campaign.terms import Option, Reason, Relief, Why
from game.rules.crew import Band, Kit

MOVES = (Work, MaintainSota, DarkAndSilent, BurnCredit, OpenMarket, FindABuyer, TakeSideJob)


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
        return [Downtime(), EndOfDowntime()]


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
            return next(filter(None, (order_refusal(world, agent, needs_sota=True) for agent in crew(world))), None)
        if isinstance(command, Rename):
            return change_refusal(world, command)
        if not isinstance(command, MOVES):
            return Why.NOT_NOW()
        return command.refusal(world) if command.agent in crew(world) else Why.NOT_CREW()

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, Rename):
            change(match.world, command)
            return [self]
        return [*command.make(match), self] if isinstance(command, MOVES) else ()

    def proposals(self, world: World) -> Iterator[Command]:
        yield MoveOn()
        held = tuple(each.name for each in paydata(world))
        for entity in crew(world):
            agent = world.get(entity, Agent)
            yield from (Work(entity, agent.contracts[:count]) for count in range(len(agent.contracts) + 1))
            yield from (MaintainSota(entity, spend) for spend in range(max(agent.credit, 0) + 1))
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
