"""What an objective kind must say: its rule, its map check, its progress in words, and its hint to bots."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from typing import ClassVar, NamedTuple, TypeVar

from game.engine.world import World
from game.rules.skirmish.components import Objective
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.objectives.steps import fate
from game.rules.skirmish.terms import Goal, Side
from game.translation import tr

ZONES = ("zone", "exit", "deployment")
"""The map classes that mark an area."""


class Approach(Enum):
    """What agents do to meet a step. Bots, H-SEC, actions and the map check read this, never the kind itself."""

    ATTACK = auto()
    HACK = auto()
    """Black Hat, in contact."""
    DISARM = auto()
    """Overload, in contact."""
    INTERACT = auto()
    CARRY_OUT = auto()
    """Take the target to an exit."""
    CARRY_TO = auto()
    """Take the target to the step's `to`."""
    OCCUPY = auto()
    """Stand in the target zone."""
    GUARD = auto()
    WAIT = auto()
    LEAVE = auto()


CYBER = (Approach.HACK, Approach.DISARM)
CARRYING = (Approach.CARRY_OUT, Approach.CARRY_TO)


class Soonest(NamedTuple):
    """The first turn in which a step counts, in which an agent can move, and in which one can roll."""

    counts: float
    move: int
    roll: int


class ObjectiveKind(ABC):
    """One value of an objective's `kind`. By default a step is met when each of its targets `is_done`."""

    target_classes: ClassVar[tuple[str, ...]] = ()
    """The map classes that `target` may name. An empty name is an object with no class."""
    target_side: ClassVar[Side | None] = None
    """If set, each target joins that side and can be wounded."""
    is_judged_last: ClassVar[bool] = False
    """Whether an escape need not wait for it."""
    is_met_at_the_end: ClassVar[bool] = False
    """Whether it is met if it has not failed when play stops."""

    @property
    @abstractmethod
    def approach(self) -> Approach:
        """The hint to bots."""

    @abstractmethod
    def is_done(self, world: World, step: Objective, target: int) -> bool:
        """Whether one target is as the step wants it."""

    def undone(self, world: World, step: Objective) -> list[int]:
        return [target for target in step.targets if not self.is_done(world, step, target)]

    def is_met(self, world: World, step: Objective) -> bool:
        """Whether the step is done. It is asked after every action."""
        return bool(step.targets) and all(self.is_done(world, step, target) for target in step.targets)

    def is_impossible(self, world: World, step: Objective) -> bool:
        return any(fate(world, target) and not self.is_done(world, step, target) for target in step.targets)

    def after_turn(self, world: World, step: Objective) -> Objective:
        """The step as the end of a turn leaves it, for kinds that count turns."""
        return step

    def after_move(self, world: World, step: Objective, at: Point) -> Objective:
        """The step as it is once an agent has ended a move at that point."""
        return step

    def turns_needed(self, step: Objective) -> int:
        """The turns that the step still needs. With fewer turns left before its deadline, the step fails."""
        return 1

    def earliest(self, world: World, step: Objective, soonest: Soonest) -> float:
        """The first turn in which it could be met. It must never be later than the truth, whatever the dice."""
        return soonest.counts

    def map_errors(self, world: World, step: Objective, properties: Mapping[str, object]) -> Iterator[str]:
        """What the map must change for the step to be playable. `properties` are those set on its object."""
        yield from ()

    def count(self, world: World, step: Objective) -> tuple[int, int]:
        """How many parts of the step are done, and how many it has."""
        return len(step.targets) - len(self.undone(world, step)), len(step.targets)

    def progress(self, world: World, step: Objective) -> str:
        """How far along an open step is, in a few words. With one of its targets alone, it labels that target."""
        done, parts = self.count(world, step)
        return tr("{done} of {parts} done", done=done, parts=parts) if parts else ""


K = TypeVar("K", bound=ObjectiveKind)
KINDS: dict[Goal, ObjectiveKind] = {}


def objective_kind(*goals: Goal) -> Callable[[type[K]], type[K]]:
    """Register the class as the rule of these goals."""

    def register(cls: type[K]) -> type[K]:
        KINDS.update(dict.fromkeys(goals, cls()))
        return cls

    return register
