"""The open war, which comes once (C43, W38-W40)."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.campaign import resources
from game.rules.campaign.events import WarEnded
from game.rules.campaign.state import CAMPAIGN, Agent, CrewPrompt, Progress, crew, paydata, progress, story
from game.rules.campaign.terms import Reason, Relief, Why
from game.rules.contracts.war import MOST_WAR_PAYDATA, WarCaller, WarRequest, WarResult, WarTerms, war_terms
from game.rules.crew import SEGMENTS, Band


@record("campaign.threaten_war")
class ThreatenWar(Step):
    def run(self, match: Match) -> Frames:
        return [CallToArms()] if story(match.world).war and progress(match.world).war is None else ()


@record("campaign.fight")
class Fight(Command):
    """The command that starts the war. The oldest Paydata is spent first."""

    paydata: int = 0

    def terms(self, world: World) -> WarTerms:
        spiking = sum(Band.of(world.get(agent, Agent).noise) is Band.SPIKING for agent in crew(world))
        return war_terms(progress(world).soured, progress(world).wins, self.paydata, spiking)


@record("campaign.stand_aside")
class StandAside(Command):
    pass


def war_chest(world: World) -> int:
    return min(len(paydata(world)), MOST_WAR_PAYDATA)


@record("campaign.call_to_arms")
class CallToArms(CrewPrompt, WarCaller):
    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Fight):
            return None if 0 <= command.paydata <= war_chest(world) else Why.WAR_CHEST(war_chest(world))
        return None if isinstance(command, StandAside) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if not isinstance(command, Fight):
            return _settle(match, -1, fought=False)
        terms = command.terms(match.world)
        resources.take_paydata(match, tuple(each.name for each in paydata(match.world)[: command.paydata]))
        return [WarRequest(terms, self)]

    def proposals(self, world: World) -> Iterator[Command]:
        yield StandAside()
        yield from map(Fight, range(war_chest(world) + 1))

    def returned(self, match: Match, result: WarResult) -> Frames:
        return _settle(match, {1: 1, None: 0, 2: -1}[result.winner], fought=True)


def _settle(match: Match, outcome: int, fought: bool) -> Frames:
    amend(match.world, CAMPAIGN, Progress, war=outcome)
    match.emit(WarEnded(outcome, fought))
    for agent in crew(match.world):
        resources.change_credit(match, agent, outcome, Reason.WAR)
        if outcome > 0:
            resources.lower_noise(match, agent, SEGMENTS, Relief.WAR)
            resources.set_hot(match, agent, False)
    return ()
