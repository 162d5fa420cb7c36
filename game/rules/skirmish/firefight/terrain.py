"""Cover to get down behind, and to wreck (C33, C37, C39)."""

from dataclasses import replace

import shapely

from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.constants import CLOSE_TO_COVER, RADIUS
from game.rules.skirmish.firefight.components import Rubble
from game.rules.skirmish.firefight.events import CoverWrecked
from game.rules.skirmish.firefight.terms import SCRAMBLE
from game.rules.skirmish.geometry.move_area import any_stop_in
from game.rules.skirmish.geometry.paths import Reach
from game.rules.skirmish.geometry.shapes import Piece, Point, Ring, distance_to_ring, point, toward
from game.rules.skirmish.terms import Terrain
from game.rules.skirmish.units.cargo import carrier_limit


def _cover(world: World) -> list[Ring]:
    pieces = world.get(MISSION, Table).pieces
    return [piece.rings[0] for piece in pieces if piece.terrain in (Terrain.LIGHT_COVER, Terrain.HARD_COVER)]


def is_in_cover(world: World, at: Point) -> bool:
    """Whether a base there is as close to light or hard cover as H14 asks."""
    return any(distance_to_ring(at, ring) <= RADIUS + CLOSE_TO_COVER for ring in _cover(world))


def scramble(world: World, agent: int) -> Reach:
    return board.reach(world, agent, int(min(SCRAMBLE, carrier_limit(world, agent))))


def shelters(world: World, agent: int) -> list[Point]:
    """A sample of the places in cover within 2", nearest first. It is empty only if there is no such place."""
    here, reach = board.position(world, agent), scramble(world, agent)
    hugging = board.ground(world).standing_room.cover_near(here, SCRAMBLE + CLOSE_TO_COVER)
    # What cannot be hugged may still be got near enough to.
    near = reach.legal(hugging) or reach.legal([toward(here, at, reach.allowance - 2) for at in hugging])
    near = [at for at in near if at != here and is_in_cover(world, at)]
    found = [here] * is_in_cover(world, here) + [at for _, at in sorted(zip(reach.costs(near), near, strict=True))]
    if found:
        return found
    rings = (ring for ring in _cover(world) if distance_to_ring(here, ring) < SCRAMBLE + RADIUS + CLOSE_TO_COVER)
    region = shapely.union_all([shapely.Polygon(ring).buffer(RADIUS + CLOSE_TO_COVER - 2) for ring in rings])
    return [stop] if (stop := any_stop_in(reach, region, here)) else []


def nearest_light_cover(world: World, at: Point) -> Piece | None:
    light = (piece for piece in world.get(MISSION, Table).pieces if piece.terrain is Terrain.LIGHT_COVER)
    return min(light, key=lambda piece: distance_to_ring(at, piece.rings[0]), default=None)


def wreck(match: Match, piece: Piece) -> None:
    world, table = match.world, match.world.get(MISSION, Table)
    world.put(MISSION, replace(table, pieces=tuple(each for each in table.pieces if each != piece)))
    world.spawn(Rubble(piece.rings[0]))
    match.emit(CoverWrecked(point(piece.polygon().centroid.coords[0])))
