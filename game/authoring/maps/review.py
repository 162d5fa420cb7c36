"""Everything that `check` has to say of a mission."""

from dataclasses import dataclass

from game.authoring.maps.map_objects import MapObjects
from game.authoring.maps.medals import medal_warnings
from game.authoring.maps.reachability import check_reachability
from game.authoring.maps.setup import Builder
from game.authoring.maps.triggers import trigger_warnings
from game.authoring.maps.warnings import find_warnings
from game.engine.dice import Dice
from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish.components import Reserve, Scenery
from game.rules.skirmish.triggers.conditions import pending_effects
from game.rules.skirmish.triggers.effects import Bring, TakeAway
from game.tiled.model import TiledMap


@dataclass(frozen=True)
class Review:
    world: World
    """As much of the table as could be built. It can be played only if there are no errors."""
    errors: tuple[str, ...]
    warnings: tuple[str, ...]


def review(tiled: TiledMap) -> Review:
    objects = MapObjects(tiled)
    builder = Builder(objects)
    world = builder.build()
    check_reachability(_opened_up(world), objects, builder.entities)
    warnings = (
        *find_warnings(world, objects, builder.entities),
        *trigger_warnings(world, objects, builder.entities),
        *medal_warnings(world, objects),
    )
    return Review(world, tuple(dict.fromkeys(objects.errors)), tuple(dict.fromkeys(warnings)))


def _opened_up(world: World) -> World:
    """The world at its most passable: with all reserves but terrain, and no terrain that a trigger removes."""
    effects = pending_effects(world)
    blown = [effect for effect in effects if isinstance(effect, TakeAway) and world.has(effect.entity, Scenery)]
    reserves = tuple(entity for entity, _ in world.all(Reserve) if not world.has(entity, Scenery))
    match = Match(world.fork(), [*blown, Bring(reserves)], Dice(0))
    match.settle()
    return match.world
