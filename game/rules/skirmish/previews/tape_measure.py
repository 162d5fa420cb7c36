"""The tape measure: what the terrain alone makes of two bases."""

import math
from dataclasses import dataclass

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.constants import BASE
from game.rules.skirmish.geometry.long_paths import route_between
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Cover


@dataclass(frozen=True)
class Measurement:
    range: int
    cover: Cover | None
    """Of the second base from the first; None without sight."""
    walk: int | None


def measure(world: World, start: Point, end: Point) -> Measurement:
    ground, view = board.ground(world), board.sight(world).view(start, end)
    route = route_between(ground, start, [end]) if len(ground.standing_room.with_room([start, end])) == 2 else None
    return Measurement(
        max(round(math.dist(start, end)) - BASE, 0), view.cover if view else None, route.length if route else None
    )
