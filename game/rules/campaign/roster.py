"""Who is in the crew (C2, C44), what they are called and what they carry."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.campaign import names
from game.rules.campaign.constants import FIRST_CONTRACTS, FIRST_CREDIT
from game.rules.campaign.moves import Order
from game.rules.campaign.state import Agent, Service, catalogue
from game.rules.campaign.terms import Why
from game.rules.contracts.mission import CrewMember, Loadout, Standing
from game.rules.crew import LONGEST_NAME, Kit, Protocol, is_name


def hire(world: World, protocol: Protocol, place: int, loadout: Loadout | None, name: str = "") -> int:
    """Add an agent to the crew. Without a name of its own it gets a handle that nobody, living or dead, has had."""
    before = [agent for _, agent in world.all(Agent)]
    taken, peers = [agent.name for agent in before], sum(agent.protocol is protocol for agent in before)
    contracts = tuple(names.contract(protocol, peers + k) for k in range(FIRST_CONTRACTS))
    called = name if name and name not in taken else names.handle(protocol, taken)
    credit = FIRST_CREDIT[catalogue(world).challenge]
    return world.spawn(Agent(called, protocol, place, contracts, loadout, credit=credit), Service())


def crew_member(agent: Agent) -> CrewMember:
    standing = Standing(
        agent.noise, agent.hot, agent.firewall, agent.wounds, agent.kit, agent.skill, agent.perks, agent.loot
    )
    return CrewMember(agent.name, agent.protocol, agent.loadout, standing)


def extra_slots(agent: Agent) -> int:
    return int(Kit.HARNESS in agent.kit)


@record("campaign.rename")
class Rename(Order):
    name: str

    def refusal(self, world: World) -> Refusal | None:
        others = (agent.name for entity, agent in world.all(Agent) if entity != self.agent)
        return None if is_name(self.name) and self.name not in others else Why.NAME(LONGEST_NAME)

    def make(self, match: Match) -> Frames:
        amend(match.world, self.agent, Agent, name=self.name)
        return ()


@record("campaign.equip")
class Equip(Order):
    loadout: Loadout

    def refusal(self, world: World) -> Refusal | None:
        fault = self.loadout.fault(extra_slots(world.get(self.agent, Agent)))
        return Why.LOADOUT(fault) if fault else None

    def make(self, match: Match) -> Frames:
        amend(match.world, self.agent, Agent, loadout=self.loadout)
        return ()
