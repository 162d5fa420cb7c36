"""Everything that `check` has to say of a mission."""

from dataclasses import dataclass

from game.engine.world import World
from game.modes.skirmish.authoring import advice
from game.modes.skirmish.authoring.setup import Builder
from game.modes.skirmish.authoring.survey import Survey
from game.modes.skirmish.authoring.ways_in import check_ways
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
    warnings = advice.warnings(world, survey, builder.entities)
    return Review(world, tuple(dict.fromkeys(survey.errors)), tuple(dict.fromkeys(warnings)))
