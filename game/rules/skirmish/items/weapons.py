"""Weapons: items that are always at work (H34). Bots value them through the odds of the attack."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from game.engine.world import World
from game.rules.skirmish.components import Gear
from game.rules.skirmish.items.base import ItemRule, rule_of
from game.rules.skirmish.terms import Item, Source, Task


class Weapon(ItemRule):
    to_hit: ClassVar[int] = 0
    """Added to the holder's roll."""
    to_defend: ClassVar[int] = 0
    """Added to the target's roll."""

    @property
    @abstractmethod
    def task(self) -> Task:
        """The attacks that it helps: RANGED or MELEE, and never a grenade."""

    @property
    @abstractmethod
    def source(self) -> Source:
        """What the odds card calls its modifiers."""


WEAPONS: dict[Item, Weapon] = {}


def weapons_of(world: World, model: int, task: Task) -> Iterator[Weapon]:
    """The model's weapons for that kind of attack."""
    gear = world.find(model, Gear)
    return (rule for item in (gear.items if gear else ()) if (rule := WEAPONS.get(item)) and rule.task is task)


@rule_of(Item.SMART_AMMO, WEAPONS)
class SmartAmmo(Weapon):
    icon = "ammo"
    sound = "smart-ammo"
    task = Task.RANGED
    source = Source.SMART_AMMO
    to_hit = 1
    to_defend = -1


@rule_of(Item.MONO_BLADE, WEAPONS)
class MonoBlade(Weapon):
    icon = "melee"
    sound = "mono-blade"
    task = Task.MELEE
    source = Source.MONO_BLADE
    to_defend = -2
