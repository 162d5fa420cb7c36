"""Where a shield stands: an agent's Nano-Shield, and the wider one that a shield-bearer carries."""

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Pool, Shield, Trooper
from game.rules.skirmish.constants import RADIUS
from game.rules.skirmish.geometry.shapes import Point, toward
from game.rules.skirmish.terms import Trait

SHIELD_OFFSET = RADIUS + 10
"""Just clear of the base, so that an enemy in contact is still on the far side."""
BEARER_WIDTH = 2200


def shield_facing(at: Point, facing: Point, width: int) -> Shield:
    """A shield in front of a base, square to the line from it to `facing`."""
    middle = toward(at, facing, SHIELD_OFFSET)
    sideways = (middle.x + middle.y - at.y, middle.y - middle.x + at.x)
    return Shield(toward(middle, sideways, width / 2), toward(middle, sideways, -width / 2))


def turn_shield(world: World, model: int) -> None:
    """Turn the shield of a shield-bearer to the nearest enemy that takes activations."""
    if (trooper := world.find(model, Trooper)) and Trait.SHIELD in trooper.traits:
        at = board.position(world, model)
        nearest = next((e for _, e in board.enemies_by_distance(world, model) if world.has(e, Pool)), None)
        world.put(model, shield_facing(at, board.position(world, nearest) if nearest else at, BEARER_WIDTH))
