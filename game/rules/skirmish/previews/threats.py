"""Where H-SEC can see and reach next phase, as outlines to be shown. What is legal is for `board` to say."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.stepped_task import Steps
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.components import Footprint, Pool
from game.rules.skirmish.constants import BASE, BLAST_RADIUS, SIGHT_SPREAD
from game.rules.skirmish.geometry.move_area import edges_of, first_hit, outlining
from game.rules.skirmish.geometry.shapes import XY, Floats, polygons
from game.rules.skirmish.pool import can_act, dice_left
from game.rules.skirmish.roster import actors, range_of
from game.rules.skirmish.terms import Side

RAYS = 360
LOOKOUTS = 12
"""Sight after a move is judged from this many spots round the edge of the model's reach."""
_ANGLES = np.linspace(0, math.tau, RAYS, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)


class Threat(NamedTuple):
    """The ground that an enemy threatens. Each is where the centre of a base would be."""

    in_sight: BaseGeometry
    """It can shoot here without moving."""
    after_moving: BaseGeometry
    """It can shoot here once it has moved."""
    reach: BaseGeometry
    """It can stand here with an action left to attack."""


def threatening(world: World) -> list[int]:
    return [model for model in actors(world, Side.HSEC) if can_act(world, model)]


def _blinds(world: World) -> BaseGeometry:
    smoke = (shapely.Point(at).buffer(BLAST_RADIUS, quad_segs=6) for at in board.clouds(world))
    return shapely.union_all([board.sight(world).walls, *smoke])


def _field_of_fire(at: XY, blinds: BaseGeometry, edges: Floats, limit: int) -> BaseGeometry:
    if shapely.contains_xy(blinds, *at):
        return shapely.Polygon()
    origin = np.array(at, dtype=np.float64)
    ends = np.minimum(first_hit(origin, _DIRECTIONS, edges, limit), limit)
    return shapely.Polygon(origin + _DIRECTIONS * ends[:, None]).simplify(40)


def threat_of(world: World, model: int) -> Steps[Threat]:
    blinds, at = _blinds(world), board.position(world, model)
    edges, limit = edges_of(blinds), range_of(world, model) + BASE
    moves = (
        0 if world.has(model, Footprint) else world.get(model, Pool).free_move + len(dice_left(world, model)) - 1
    )
    reach = yield from outlining(board.reach(world, model, max(moves, 0) * allowance(world, model)))
    rim = max(polygons(reach), key=lambda part: part.area, default=None)
    spots = [rim.exterior.interpolate(k / LOOKOUTS, normalized=True) for k in range(LOOKOUTS)] if rim else []
    # Any of three lines gives sight (H12), and the outer two leave from the sides of the base.
    sides = [(at.x + x * SIGHT_SPREAD, at.y + y * SIGHT_SPREAD) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    now = shapely.union_all([_field_of_fire(side, blinds, edges, limit) for side in sides])
    now = now.intersection(shapely.Point(at).buffer(limit))
    fields = [now]
    for spot in spots:
        yield
        fields.append(_field_of_fire((spot.x, spot.y), blinds, edges, limit))
    return Threat(now, shapely.union_all(fields), reach)
