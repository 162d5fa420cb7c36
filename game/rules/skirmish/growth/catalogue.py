"""Every ability's rule, and how an agent comes by its abilities."""

from game.engine.world import World
from game.rules.contracts.mission import Standing
from game.rules.growth import SIGNATURES
from game.rules.skirmish.components import Agent
from game.rules.skirmish.growth import loot, razor, ronin, sawbones, splicer  # noqa: F401 (the import registers them)
from game.rules.skirmish.growth.active import AbilityAttack, UseAbility
from game.rules.skirmish.growth.records import Abilities

__all__ = ["AbilityAttack", "UseAbility", "give_abilities"]


def give_abilities(world: World, agent: int, standing: Standing) -> None:
    """Give an agent of a campaign's crew its signature action, perks and loot."""
    signature = SIGNATURES[world.get(agent, Agent).protocol]
    world.put(agent, Abilities((signature, *standing.perks, *standing.loot)))
