"""Experience and promotion, which are ours."""

from bisect import bisect_right

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.campaign.constants import RANK_EXPERIENCE, TAKEDOWNS_A_POINT
from game.rules.campaign.events import Promoted, Trained
from game.rules.campaign.moves import Order
from game.rules.campaign.state import Agent, Service
from game.rules.campaign.terms import Why
from game.rules.growth import Perk, next_offer


def experience(world: World, agent: int) -> int:
    """A point for each job, one more for winning it, one for not falling, and one for every few takedowns."""
    own = world.get(agent, Service)
    return 2 * own.jobs + own.wins - own.falls + own.takedowns // TAKEDOWNS_A_POINT + own.training


def next_rank_at(agent: Agent) -> int | None:
    """The experience that its next promotion takes. None at the top."""
    return next(iter(RANK_EXPERIENCE[len(agent.perks) :]), None)


def perks_on_offer(world: World, entity: int) -> tuple[Perk, ...]:
    """The two perks of the promotion that the agent has earned, if it has."""
    agent = world.get(entity, Agent)
    is_due = bisect_right(RANK_EXPERIENCE, experience(world, entity)) > len(agent.perks)
    return (next_offer(agent.protocol, agent.perks) or ()) if is_due else ()


def train(match: Match, agent: int, by: int) -> None:
    if by:
        amend(match.world, agent, Service, training=match.world.get(agent, Service).training + by)
        match.emit(Trained(agent, by))


@record("campaign.promote")
class Promote(Order):
    perk: Perk

    def refusal(self, world: World) -> Refusal | None:
        is_offered = self.perk in perks_on_offer(world, self.agent)
        return None if is_offered else Why.NO_PROMOTION(world.get(self.agent, Agent).name)

    def make(self, match: Match) -> Frames:
        amend(match.world, self.agent, Agent, perks=(*match.world.get(self.agent, Agent).perks, self.perk))
        match.emit(Promoted(self.agent, self.perk))
        return ()
