"""Who is in the crew (C2, C44), what they are called and what they carry."""

from game.engine.codec import record
from game.engine.machine import Command, Refusal
from game.engine.world import World
from game.rules.campaign import names
from game.rules.campaign.constants import FIRST_CONTRACTS
from game.rules.campaign.state import Agent, Service, amend, crew
from game.rules.campaign.terms import Why
from game.rules.contracts.mission import CrewMember, Loadout, Standing
from game.rules.crew import LONGEST_NAME, Kit, Protocol, is_name


def hire(world: World, protocol: Protocol, place: int, loadout: Loadout | None, name: str = "") -> int:
    """Add an agent to the crew. Without a name of its own it gets a handle that nobody, living or dead, has had."""
    before = [agent for _, agent in world.all(Agent)]
    taken, peers = [agent.name for agent in before], sum(agent.protocol is protocol for agent in before)
    contracts = tuple(names.contract(protocol, peers + k) for k in range(FIRST_CONTRACTS))
    called = name if name and name not in taken else names.handle(protocol, taken)
    return world.spawn(Agent(called, protocol, place, contracts, loadout), Service())


def crew_member(agent: Agent) -> CrewMember:
    standing = Standing(agent.noise, agent.hot, agent.firewall, agent.wounds, agent.kit, agent.skill)
    return CrewMember(agent.name, agent.protocol, agent.loadout, standing)


def extra_slots(agent: Agent) -> int:
    return int(Kit.HARNESS in agent.kit)


@record("campaign.rename")
class Rename(Command):
    agent: int
    name: str


@record("campaign.equip")
class Equip(Command):
    agent: int
    loadout: Loadout


def change_refusal(world: World, command: Rename | Equip) -> Refusal | None:
    if command.agent not in crew(world):
        return Why.NOT_CREW()
    if isinstance(command, Equip):
        fault = command.loadout.fault(extra_slots(world.get(command.agent, Agent)))
        return Why.LOADOUT(fault) if fault else None
    others = (agent.name for entity, agent in world.all(Agent) if entity != command.agent)
    return None if is_name(command.name) and command.name not in others else Why.NAME(LONGEST_NAME)


def change(world: World, command: Rename | Equip) -> None:
    if isinstance(command, Equip):
        amend(world, command.agent, Agent, loadout=command.loadout)
    else:
        amend(world, command.agent, Agent, name=command.name)
