"""Whose order it is in a campaign: an agent's moves and choices are its player's, and the rest are anyone's."""

from collections.abc import Sequence

from game.engine.machine import Command, Event, Match
from game.engine.world import World
from game.rules.campaign.missions import Briefing
from game.rules.campaign.moves import Choose, Order
from game.rules.campaign.state import Agent
from game.session.owners import Owner
from game.session.seating import Seating


def agent_owner(world: World, seating: Seating, agent: int) -> Owner:
    own = world.get(agent, Agent)
    return Owner([seating.owner(own.place)], own.name)


def owner(match: Match, seating: Seating, events: Sequence[Event], command: Command | None) -> Owner | None:
    # The name that a first meeting earns is the whole crew's.
    is_crews = isinstance(command, Choose) and isinstance(match.prompt, Briefing)
    agent = command.agent if isinstance(command, Order) and not is_crews else 0
    return agent_owner(match.world, seating, agent) if match.world.has(agent, Agent) else None
