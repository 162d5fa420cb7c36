"""What every item has, and how its class is registered."""

from abc import ABC
from collections.abc import Callable
from typing import ClassVar, TypeVar

from game.rules.skirmish.terms import Item


class ItemRule(ABC):
    """The rule of one item, and what it is worth to a bot. A worth is in agents' wounds."""

    icon: ClassVar[str]
    sound: ClassVar[str]
    fits_slot: ClassVar[bool] = True
    fits_bag: ClassVar[bool] = False
    """Whether a drone's Magic Bag can hold it (H42)."""

    def __init__(self, item: Item) -> None:
        self.item = item


F = TypeVar("F", bound=ItemRule)


def rule_of(item: Item, family: dict[Item, F]) -> Callable[[type[F]], type[F]]:
    """Register the class as the item's rule."""

    def register(cls: type[F]) -> type[F]:
        family[item] = cls(item)
        return cls

    return register
