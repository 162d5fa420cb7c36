"""Whose order it is in a campaign: an agent's moves and choices are its player's, and the rest are anyone's."""

from collections.abc import Sequence

from game.engine.machine import Command, Event, Match
from game.engine.world import World
from game.rules.campaign.moves import Choosing
from game.rules.campaign.state import Agent
from game.session.owners import Owner
from game.session.seating import Seating


def agent_owner(world: World, seating: Seating, agent: int) -> Owner:
    own = world.get(agent, Agent)
    return Owner([seating.owner(own.place)], own.name)


def owner(match: Match, seating: Seating, events: Sequence[Event], command: Command | None) -> Owner | None:
    agent = getattr(match.prompt.move if isinstance(match.prompt, Choosing) else command, "agent", None)
    return agent_owner(match.world, seating, agent) if agent and match.world.has(agent, Agent) else None
