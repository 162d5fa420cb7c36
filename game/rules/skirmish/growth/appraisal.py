"""What an ability may ask of the bot that is weighing it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from game.engine.world import World
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.hits import Hit


class Timing(Enum):
    """When in its activation a bot uses an ability."""

    FIRST = auto()
    ERRAND = auto()
    FIGHT = auto()
    LAST = auto()


class Appraisal(Protocol):
    """How things look to a bot that has one agent's dice to spend. Every worth is in agents' wounds."""

    world: World
    agent: int
    dice: tuple[int, ...]
    turns_left: int
    reserve: float
    """What something that works once is worth, kept for a later turn."""
    best_use: float
    """What the best of the booklet's uses of a die is worth."""
    alarm_cost: float
    """What ending a quiet start would cost; 0 if there is none to end."""

    def enemies(self) -> Sequence[int]:
        """Those who are near enough to matter."""

    def wound_worth(self, enemy: int) -> float: ...

    def turn_worth(self, enemy: int) -> float:
        """What the loss of the enemy's next activation is worth."""

    def stun_worth(self, enemy: int) -> float:
        """The same, with the enemy's trick and its hold on the ground, less any alarm."""

    def attack_worth(self, hit: Hit) -> float:
        """What passing the roll for this hit is worth."""

    def action_worth(self, agent: int, world: World) -> float:
        """What one more die is worth to an agent, in this world or in a what-if."""

    def move_worth(self, to: Point) -> float:
        """How much better it is to stand there than here."""

    def errand_worth(self, target: int) -> float:
        """What breaking into the terminal or door is worth now."""

    def wounds_coming(self, agent: int) -> float:
        """How many wounds an agent can expect in the H-SEC Phase."""

    def wound_cost(self, agent: int) -> float: ...

    def healing_worth(self, agent: int) -> float: ...
