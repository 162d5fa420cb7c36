"""Slots (H33)."""

from game.engine.machine import Refusal
from game.engine.world import World
from game.rules.crew import Kit
from game.rules.skirmish.components import Gear, Gone
from game.rules.skirmish.constants import SLOTS
from game.rules.skirmish.noise import has_kit
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import drone_of, holds, name
from game.rules.skirmish.terms import Item


def empty_slots(world: World, agent: int) -> int:
    drone = drone_of(world, agent)
    slots = (0 if drone and not world.has(drone, Gone) else SLOTS) + has_kit(world, agent, Kit.HARNESS)
    return slots - len(world.get(agent, Gear).items)


def item_refusal(world: World, model: int, item: Item) -> Refusal | None:
    return None if holds(world, model, item) else Why.NO_ITEM(name(world, model), item)


def take(world: World, agent: int, item: Item) -> None:
    gear = world.get(agent, Gear)
    world.put(agent, Gear((*gear.items, item), gear.used))


def lose(world: World, model: int, item: Item) -> None:
    gear = world.get(model, Gear)
    index = gear.items.index(item)
    world.put(model, Gear(gear.items[:index] + gear.items[index + 1 :], gear.used))


def use_up(world: World, model: int, item: Item) -> None:
    lose(world, model, item)
    gear = world.get(model, Gear)
    world.put(model, Gear(gear.items, (*gear.used, item)))
