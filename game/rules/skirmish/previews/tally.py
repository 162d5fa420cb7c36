"""What a game's events add up to: each agent's deeds, and each side's luck."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce

import numpy as np

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish.components import Drone
from game.rules.skirmish.constants import CAP_KINDS
from game.rules.skirmish.events import Breached, Healed, Moved, Removed, Tested, Wounded
from game.rules.skirmish.geometry.shapes import path_length
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Fate, Side

UNUSUAL = 0.05


@dataclass
class Luck:
    rolls: int = 0
    passed: int = 0
    expected: Fraction = Fraction()
    chances: list[float] = field(default_factory=list)
    """Of each roll."""

    @property
    def normal_range(self) -> tuple[int, int]:
        """The fewest and most passes that are no surprise: one game in twenty at most has fewer, and one more."""
        spread = reduce(np.convolve, (np.array((1 - chance, chance)) for chance in self.chances), np.ones(1))
        low, high = np.searchsorted(spread.cumsum(), (UNUSUAL, 1 - UNUSUAL)).tolist()
        return low, high


class Tally:
    """The counts for a debrief. Each counter is by model. A drone's takedowns are its owner's."""

    def __init__(self, world: World, events: Iterable[Event]) -> None:
        self.takedowns, self.wounds, self.healed = Counter[int](), Counter[int](), Counter[int]()
        self.hacks, self.caps, self.travelled = Counter[int](), Counter[int](), Counter[int]()
        self.luck: dict[Side, Luck] = defaultdict(Luck)
        for event in events:
            match event:
                case Removed(model, Fate.DOWN, int(by)) if side(world, by).opposes(side(world, model)):
                    self.takedowns[drone.owner if (drone := world.find(by, Drone)) else by] += 1
                case Wounded(model):
                    self.wounds[model] += 1
                case Healed(model):
                    self.healed[model] += 1
                case Breached(hacker):
                    self.hacks[hacker] += 1
                case Moved(model, path):
                    self.travelled[model] += round(path_length(path))
                case Tested(test):
                    self.caps[test.model] += (
                        event.passed and test.cap is not None and test.task is CAP_KINDS[test.cap]
                    )
                    luck = self.luck[side(world, test.model)]
                    luck.rolls, luck.passed = luck.rolls + 1, luck.passed + event.passed
                    luck.expected += test.chance
                    luck.chances.append(float(test.chance))
