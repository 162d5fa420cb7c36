"""Everything that `check` has to say of a mission."""

from dataclasses import dataclass

from game.engine.world import World
from game.rules.skirmish.map_reading.map_objects import Survey
from game.rules.skirmish.map_reading.reachability import check_ways
from game.rules.skirmish.map_reading.setup import Builder
from game.rules.skirmish.map_reading.warnings import find_warnings
from game.tiled.model import TiledMap


@dataclass(frozen=True)
class Review:
    world: World
    """As much of the table as could be built. It can be played only if there are no errors."""
    errors: tuple[str, ...]
    warnings: tuple[str, ...]


def review(tiled: TiledMap) -> Review:
    survey = Survey(tiled)
    builder = Builder(survey)
    world = builder.build()
    check_ways(world, survey, builder.entities)
    warnings = find_warnings(world, survey, builder.entities)
    return Review(world, tuple(dict.fromkeys(survey.errors)), tuple(dict.fromkeys(warnings)))
