"""Traits: the special rules that a unit's file can name, one class each. docs/extending.md has the recipe.

The specialists' traits are in `specialists.tricks`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, TypeVar

from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish.components import Trooper
from game.rules.skirmish.constants import WATCH
from game.rules.skirmish.dice_tests import Modifier
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.terms import Source, Task, Trait
from game.rules.skirmish.units.casualties import Heal


class TraitRule(ABC):
    """The rule of one trait. Previews and bots see its modifiers through the odds."""

    is_specialist: ClassVar[bool] = False
    """Whether the house rule By the booklet makes a plain trooper of a unit that has it."""
    watch: ClassVar[int] = WATCH
    """How far the unit watches in a quiet start."""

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

    def target_modifiers(self, world: World, hit: Hit) -> list[Modifier]:
        """What is added to the defence of whoever the unit hits."""
        return []

    def attack_refusal(self, world: World, model: int, target: int, task: Task) -> Refusal | None:
        """Why the unit may not make this attack."""
        return None

    def on_activation(self, world: World, model: int) -> Frames:
        """What happens before the unit's first action of a turn."""
        return ()

    def after_activation(self, match: Match, model: int) -> Frames:
        """Do what follows the unit's last action of a turn."""
        return ()

    def prepare(self, match: Match, model: int) -> None:
        """Show, between turns, what the unit will do in the next."""
        return

    def errand(self, world: World, model: int) -> list[Point]:
        """The places that the computer moves the unit to before it fights, if there are any."""
        return []

    def nuisance(self, world: World, model: int) -> float:
        """The agents' wounds that its trick is worth in a turn, as things stand, beyond its own attacks."""
        return 0


T = TypeVar("T", bound=TraitRule)
TRAITS: dict[Trait, TraitRule] = {}


def trait_rule(trait: Trait) -> Callable[[type[T]], type[T]]:
    """Register the class as the trait's rule."""

    def register(cls: type[T]) -> type[T]:
        TRAITS[trait] = cls()
        return cls

    return register


def traits_of(world: World, model: int) -> list[TraitRule]:
    trooper = world.find(model, Trooper)
    return [TRAITS[trait] for trait in trooper.traits] if trooper else []


def trait_refusal(world: World, model: int, target: int, task: Task) -> Refusal | None:
    """Why one of the model's traits forbids the attack."""
    return next(
        filter(None, (rule.attack_refusal(world, model, target, task) for rule in traits_of(world, model))), None
    )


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
