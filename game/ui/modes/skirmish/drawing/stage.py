"""What is on show: the last world whose events have played, and whatever is in mid-air."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Position, Trooper
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, along, path_length
from game.session.settings import Settings
from game.ui.modes.skirmish.drawing.figures import FACINGS
from game.ui.render.canvas import Canvas
from game.ui.render.terrain.view import TableView

T = TypeVar("T")
Painter = Callable[[Canvas, float], None]
"""Draws something at a share, from 0 to 1, of its life."""
SHAKE = 0.4
"""Seconds."""
NEAR = 2
"""Inches that the camera can move before what is near the view is looked for again."""


def inches(at: Point) -> V:
    return V(at) / INCH


@dataclass
class Effect:
    life: float
    draw: Painter
    age: float = 0
    slot: object = None
    """A new effect replaces the one in the same slot."""
    shake: float = 0
    """Inches by which it jolts the table at first."""


@dataclass
class Motion:
    path: tuple[Point, ...]
    life: float
    age: float = 0

    def at(self, ahead: float = 0) -> Point:
        share = min(self.age / self.life + ahead, 1)
        return along(self.path, path_length(self.path) * share * share * (3 - 2 * share))


class Stage:
    def __init__(self, view: TableView, world: World) -> None:
        self.view, self.camera, self.world = view, view.camera, world
        self.effects: list[Effect] = []
        self.motions: dict[int, deque[Motion]] = {}
        self.facings: dict[int, int] = {}
        self.placed: dict[int, Point | None] = {}
        """Where events have put a model (None: off the table) ahead of the world on show."""
        self.acting: int | None = None
        self.covered: list[FRect] = []
        """Where a panel lies over the table, for cards to keep off."""
        self.settings = Settings()
        self._known: dict[object, tuple[object, Any]] = {}
        self._each: dict[object, tuple[World | None, dict[int, Any]]] = {}

    def show(self, world: World) -> None:
        self.world, self.placed = world, {}

    def cut(self, world: World) -> None:
        """Show the world at once, as after an undo."""
        self.effects, self.motions, self.acting = [], {}, None
        self.show(world)

    def add(self, effect: Effect) -> None:
        self.effects = [old for old in self.effects if old.slot is None or old.slot != effect.slot] + [effect]

    def move(self, model: int, motion: Motion) -> None:
        self.motions.setdefault(model, deque()).append(motion)
        self.placed[model] = motion.path[-1]

    def face(self, model: int, toward: Point | None) -> None:
        here = self.where(model)
        if here and toward and here != toward:
            self.facings[model] = round((V(toward) - V(here)).angle * FACINGS / 360) % FACINGS

    def where(self, entity: int) -> Point | None:
        if motions := self.motions.get(entity):
            return motions[0].at()
        return self.placed[entity] if entity in self.placed else board.location_of(self.world, entity)

    def staging(self) -> object:
        """The same for as long as whatever stands still, in or near the view, does."""
        camera = self.camera
        seen = tuple(camera.centre // NEAR), camera.inch, camera.view.size
        return self.world, seen, (*self.placed.items(),), (*self.motions,)

    def derive(self, compute: Callable[["Stage"], T], key: object = None) -> T:
        """`compute(self)`, remembered until the `staging` or the key changes."""
        key, known = (self.staging(), key), self._known.get(compute)
        if known is None or known[0] != key:
            known = self._known[compute] = key, compute(self)
        value: T = known[1]
        return value

    def of_each(self, compute: Callable[[World, int], T]) -> dict[int, T]:
        """For everything on the table. It must say nothing of one entity on account of a trooper who is another."""
        world, (before, known) = self.world, self._each.get(compute, (None, {}))
        if before is not world:
            changed = world.differing_from(before) if before else []
            if not all(world.has(entity, Trooper) for entity in changed):
                known = {}
            known = {
                entity: known[entity] if entity in known and entity not in changed else compute(world, entity)
                for entity, _ in world.all(Position)
            }
            self._each[compute] = world, known
        return known

    def lift(self, model: int) -> float:
        """Inches above the table: a piece is picked up, carried and set down."""
        motions = self.motions.get(model)
        return 0.22 * min(math.sin(math.pi * motions[0].age / motions[0].life) * 1.6, 1) if motions else 0

    def screen(self, at: Point, height: float = 0) -> V:
        return self.camera.to_screen((at[0] / INCH, at[1] / INCH - height))

    def update(self, seconds: float) -> None:
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.age < effect.life]
        for model, motions in list(self.motions.items()):
            left = seconds
            while motions and left > 0:
                motion = motions[0]
                self.face(model, motion.at(ahead=0.1))
                motion.age, left = motion.age + left, left - (motion.life - motion.age)
                if motion.age >= motion.life:
                    motions.popleft()
            if not motions:
                del self.motions[model]

    def shake(self) -> V:
        """The screen shake, in pixels."""
        shaking = (effect for effect in self.effects if effect.shake and self.settings.shake)
        swings = (V(e.shake * max(1 - e.age / SHAKE, 0) ** 2, 0).rotate(e.age * 4100) for e in shaking)
        return sum(swings, V()) * self.camera.ppi

    def draw_effects(self, g: Canvas) -> None:
        for effect in self.effects:
            effect.draw(g, effect.age / effect.life)
