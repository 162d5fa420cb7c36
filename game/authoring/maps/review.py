"""Everything that `check` has to say of a mission."""

from dataclasses import dataclass

from game.authoring.maps.map_objects import MapObjects
from game.authoring.maps.reachability import check_ways
from game.authoring.maps.setup import Builder
from game.authoring.maps.warnings import find_warnings
from game.engine.world import World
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
    check_ways(world, objects, builder.entities)
    warnings = find_warnings(world, objects, builder.entities)
    return Review(world, tuple(dict.fromkeys(objects.errors)), tuple(dict.fromkeys(warnings)))
