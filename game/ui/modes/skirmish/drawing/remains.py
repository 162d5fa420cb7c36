"""What a fight leaves on the table: casualties on their sides, and scorch marks. No rule reads them.

They are read from the game's event log, so a save, an undo and a replay all show the right ones.
"""

import random
from functools import singledispatch
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish import events as e
from game.rules.skirmish.components import Base, Position
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.records import Abilities
from game.rules.skirmish.roster import in_squad
from game.rules.skirmish.specialists.records import Detonated
from game.rules.skirmish.terms import Fate, Item
from game.session.event_log import LogEntry
from game.session.session import Session
from game.ui.modes.skirmish.drawing.figures import cutouts
from game.ui.modes.skirmish.drawing.looks import first_facing, miniature_of
from game.ui.render import shapes
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.scaling import Cutout
from game.ui.render.theme import fade

MOST = 48
"""The oldest go first."""
TIPPED = 82
"""Degrees."""
SOOT = "#05040A"
DULL = (205, 205, 220, 215)
SCORCHES = {Item.FRAG: 0.85, Item.FLASH_BANG: 0.3, Item.EMP: 0.3}
"""The share of its template that each grenade blackens."""


def fall_angle(model: int) -> int:
    """Clockwise."""
    return TIPPED if model % 2 else -TIPPED


def tipped(body: Cutout, angle: float) -> Cutout:
    """The miniature, turned clockwise about the middle of its base."""
    picture = pygame.transform.rotozoom(body.picture, -angle, 1)
    return Cutout(picture, (body.offset + V(body.picture.size) / 2).rotate(angle) - V(picture.size) / 2)


def _at(cutout: Cutout, at: Point, ppi: int) -> Placed:
    x, y = round(V(at) * ppi / INCH + cutout.offset)
    return cutout.picture, (int(x), int(y))


def _casualty(figure: str, base: str | None, facing: int, angle: int, at: Point, ppi: int) -> Placed:
    lying = tipped(cutouts(figure, base, facing, ppi)[0], angle)
    # Grey, so that nobody takes it for a model in play.
    picture = pygame.transform.grayscale(lying.picture)
    picture.fill(DULL, special_flags=pygame.BLEND_RGBA_MULT)
    return _at(lying._replace(picture=picture), at, ppi)


@scene_cache(4)
def _soot(seed: int) -> Surface:
    picture, chance, middle = shapes.clear((192, 192), SOOT), random.Random(seed), V(96, 96)
    for turn in range(0, 360, 12):
        way = V(1, 0).rotate(turn + chance.uniform(-5, 5))
        streak = middle + way.rotate(90) * 9, middle + way * chance.uniform(50, 94), middle - way.rotate(90) * 9
        pygame.draw.polygon(picture, fade(SOOT, 0.5), streak)
    picture.blit(shapes.glow(84, SOOT), middle - (84, 84))
    return pygame.transform.box_blur(picture, 1)


def _scorch(at: Point, radius: int, ppi: int) -> Placed:
    side = max(round(2 * radius * ppi / INCH), 2)
    return _at(Cutout(pygame.transform.smoothscale(_soot(sum(at) % 4), (side, side)), V(-side / 2)), at, ppi)


def scorch(at: Point, radius: float = BLAST_RADIUS) -> Sprite:
    return Sprite(_scorch, (at, round(radius)))


@singledispatch
def left_by(event: Event, world: World, places: dict[int, Point]) -> Sprite | None:
    """What the event leaves behind. `places` has where everything last stood."""
    return None


@left_by.register
def _thrown(event: e.Thrown, world: World, places: dict[int, Point]) -> Sprite | None:
    share = SCORCHES.get(event.grenade) if event.landed else None
    return scorch(event.at, BLAST_RADIUS * share) if share else None


@left_by.register
def _detonated(event: Detonated, world: World, places: dict[int, Point]) -> Sprite | None:
    return scorch(event.at, BLAST_RADIUS * SCORCHES[Item.FRAG])


@left_by.register
def _removed(event: e.Removed, world: World, places: dict[int, Point]) -> Sprite | None:
    model, at = event.model, places.get(event.model)
    # What a trigger takes away was killed by nobody.
    if event.fate is not Fate.DOWN or at is None or not (event.by or in_squad(world, model)):
        return None
    # A campaign's fallen agent is still in play, and is drawn with the miniatures.
    if world.has(model, Abilities):
        return None
    if world.has(model, Base) and (names := miniature_of(world, model)):
        return Sprite(_casualty, (*names, first_facing(world, model), fall_angle(model), at))
    return scorch(at, INCH)


class _Left(NamedTuple):
    after: int
    """How many events there had been, with the one that left it."""
    sprite: Sprite


class Remains:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._start_over()

    def _start_over(self) -> None:
        self._places = {entity: found.at for entity, found in World(self._session.start).all(Position)}
        self._left: list[_Left] = []
        self._entries = self._events = 0
        self._last: LogEntry | None = None

    def _read(self, entry: LogEntry) -> None:
        for event in entry.events:
            self._events += 1
            if isinstance(event, e.Moved):
                self._places[event.model] = event.path[-1]
            elif sprite := left_by(event, self._session.match.world, self._places):
                self._left.append(_Left(self._events, sprite))
        for change in entry.changes:
            if position := next((each for each in change.put if isinstance(each, Position)), None):
                self._places[change.entity] = position.at
        self._entries, self._last = self._entries + 1, entry

    def sprites(self, shown: int) -> list[Sprite]:
        """What the first so many events have left."""
        story = self._session.story
        if self._entries > len(story) or (self._entries and story[self._entries - 1] is not self._last):
            self._start_over()
        for entry in story[self._entries :]:
            self._read(entry)
        return [left.sprite for left in self._left if left.after <= shown][-MOST:]
