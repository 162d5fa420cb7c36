"""Traits: the special rules that a unit's file can name, one class each. docs/architecture.md has the recipe."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from game.engine.machine import Frames
from game.engine.world import World
from game.rules.skirmish.dice_tests import Modifier
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.terms import Source, Task, Trait
from game.rules.skirmish.units.casualties import Heal


class TraitRule(ABC):
    """The rule of one trait. Previews and bots see its modifiers through the odds."""

    @property
    @abstractmethod
    def threat(self) -> float:
        """How much more a bot wants the unit gone, where a plain trooper is 1."""

    def attack_modifiers(self, world: World, hit: Hit) -> list[Modifier]:
        """What is added to the unit's roll for this hit."""
        return []

    def defence_modifiers(self, world: World, hit: Hit) -> list[Modifier]:
        """What is added to the unit's defence against this hit."""
        return []

    def on_activation(self, world: World, model: int) -> Frames:
        """What happens before the unit's first action of a turn."""
        return ()


T = TypeVar("T", bound=TraitRule)
TRAITS: dict[Trait, TraitRule] = {}


def trait_rule(trait: Trait) -> Callable[[type[T]], type[T]]:
    """Register the class as the trait's rule."""

    def register(cls: type[T]) -> type[T]:
        TRAITS[trait] = cls()
        return cls

    return register


@trait_rule(Trait.PLATED)
class Plated(TraitRule):
    """The trait of a unit that defends against shots at +2. Blades and grenades ignore it."""

    threat = 1

    def defence_modifiers(self, world: World, hit: Hit) -> list[Modifier]:
        return [Modifier(Source.PLATED, 2)] if hit.task is Task.RANGED and not hit.grenade else []


@trait_rule(Trait.SELF_REPAIR)
class SelfRepair(TraitRule):
    """The trait of a unit that heals one wound as it activates."""

    threat = 1.25

    def on_activation(self, world: World, model: int) -> Frames:
        return [Heal(model)]
