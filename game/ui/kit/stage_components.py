"""The components of what is on screen. `stage` has the processors that move, animate and draw them."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.ui.render.canvas import Canvas
from game.ui.render.terrain.chunk_cache import Sprite


@dataclass
class Placement:
    """Where a piece is, in its mode's own lengths. `key` is what the mode calls it, such as a model's entity."""

    key: Any
    at: Any
    rest: Any
    """Where it stands once its motions are over."""
    lift: float = 0
    """Camera units above the ground."""
    heading: V | None = None


@dataclass
class Motion:
    """A move along a path, at most `hop` above the ground."""

    path: Sequence[Any]
    seconds: float
    hop: float = 0
    age: float = 0
    keeps_heading: bool = False
    """Whether the piece goes on facing as it did, as in a recoil."""

    def at(self, ahead: float = 0) -> V:
        share = min(self.age / self.seconds + ahead, 1)
        legs = [(V(start), V(end), math.dist(start, end)) for start, end in pairwise(self.path)]
        left = sum(length for *_, length in legs) * share * share * (3 - 2 * share)
        for start, end, length in legs:
            if left < length:
                return start.lerp(end, left / length)
            left -= length
        return V(self.path[-1])


class Motions(deque[Motion]):
    """The moves that a piece has yet to make, the current one first."""


class Figure(NamedTuple):
    """A miniature, drawn with the ground. Its sprites are `make(placement, *arguments)`."""

    make: Callable[..., Sequence[Sprite]]
    arguments: tuple[Hashable, ...]
    rank: int = 0
    """Of two on one spot, the higher stands in front."""


class Token(NamedTuple):
    """A token or template, drawn over the miniatures by `draw(g, at, camera, *arguments)`."""

    draw: Callable[..., object]
    arguments: tuple[object, ...] = ()


class Badge(NamedTuple):
    """A figure's wounds and conditions, drawn over everything by `draw(g, at, unit, *arguments)`."""

    draw: Callable[..., object]
    arguments: tuple[object, ...]


@dataclass
class Effect:
    """A short animation. `draw` is given the share, from 0 to 1, of its `seconds` that has gone."""

    seconds: float
    draw: Callable[[Canvas, float], None]
    slot: object = None
    """A new effect replaces the one in the same slot."""
    shake: float = 0
    """Camera units by which it jolts the screen at first."""
    is_timed_by_clock: bool = False
    """Whether it lasts as long at any animation speed."""
    age: float = 0
    box: FRect | None = None
    """Where its label was last drawn, if it has one."""
