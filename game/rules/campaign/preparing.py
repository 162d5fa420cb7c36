"""The orders that an agent can be given at any time between jobs: in a downtime, and at a briefing."""

from collections.abc import Iterator

from game.engine.machine import Command, Refusal
from game.engine.world import World
from game.rules.campaign.loot import Carry, Stow, stashed
from game.rules.campaign.moves import Choose, Order, Picking
from game.rules.campaign.ranks import Promote, perks_on_offer
from game.rules.campaign.roster import Equip, Rename
from game.rules.campaign.state import Agent, crew
from game.rules.campaign.terms import Why

PREPARATIONS = (Choose, Promote, Carry, Stow, Equip, Rename)


def order_refusal(world: World, order: Order) -> Refusal | None:
    return order.refusal(world) if order.agent in crew(world) else Why.NOT_CREW()


def preparations(world: World) -> Iterator[Command]:
    """Those that a bot may want. Names and gear are not among them."""
    for agent in crew(world):
        if picking := world.find(agent, Picking):
            yield from (Choose(agent, picks) for picks in picking.ways())
        yield from (Promote(agent, perk) for perk in perks_on_offer(world, agent))
        yield from (Carry(agent, loot) for loot in dict.fromkeys(stashed(world)))
        yield from (Stow(agent, loot) for loot in world.get(agent, Agent).loot)
