"""Every item's rule, and which items go where."""

from game.engine.world import World
from game.rules.skirmish.components import Gear
from game.rules.skirmish.items.base import ItemRule
from game.rules.skirmish.items.consumables import CONSUMABLES, Macro
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.items.weapons import WEAPONS
from game.rules.skirmish.terms import Cap, Item

ITEMS: dict[Item, ItemRule] = {**WEAPONS, **GRENADES, **CONSUMABLES}
SLOT_ITEMS = tuple(item for item in Item if ITEMS[item].fits_slot)
BAG_ITEMS = tuple(sorted((item for item in Item if ITEMS[item].fits_bag), key=SLOT_ITEMS.__contains__))
"""What only a bag can hold comes first."""


def held_items(world: World, model: int) -> list[ItemRule]:
    """The rules of the items that the model holds, once each."""
    gear = world.find(model, Gear)
    return [rule for item, rule in ITEMS.items() if item in gear.items] if gear else []


def macros_for(world: World, model: int, cap: Cap) -> list[Item]:
    """The macros that the model holds which do what the CAP does."""
    return [rule.item for rule in held_items(world, model) if isinstance(rule, Macro) and rule.cap is cap]
