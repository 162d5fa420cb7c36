"""Cover to get down behind, and to wreck (C33, C37, C39)."""

from dataclasses import replace

from game.engine.machine import Match
from game.engine.world import World
from game.modes.skirmish import board
from game.modes.skirmish.cargo import carrier_limit
from game.modes.skirmish.components import MISSION, Table
from game.modes.skirmish.firefight.components import Rubble
from game.modes.skirmish.firefight.events import CoverWrecked
from game.modes.skirmish.firefight.terms import SCRAMBLE
from game.modes.skirmish.table.geometry import Piece, Point, distance_to_ring, point, toward
from game.modes.skirmish.table.paths import Reach
from game.modes.skirmish.tables import CLOSE_TO_COVER, RADIUS
from game.modes.skirmish.terms import Terrain


def is_in_cover(world: World, at: Point) -> bool:
    """Whether a base there is as close to light or hard cover as H14 asks."""
    pieces = world.get(MISSION, Table).pieces
    cover = (piece for piece in pieces if piece.terrain in (Terrain.LIGHT_COVER, Terrain.HARD_COVER))
    return any(distance_to_ring(at, piece.rings[0]) <= RADIUS + CLOSE_TO_COVER for piece in cover)


def scramble(world: World, agent: int) -> Reach:
    return board.reach(world, agent, int(min(SCRAMBLE, carrier_limit(world, agent))))


def shelters(world: World, agent: int) -> list[Point]:
    """A sample of the places in cover within 2", nearest first."""
    here = board.position(world, agent)
    found = [here] * is_in_cover(world, here)
    hugging = board.ground(world).footing.cover_near(here, SCRAMBLE + CLOSE_TO_COVER)
    if not hugging:
        return found
    reach = scramble(world, agent)
    # What cannot be hugged may still be got near enough to.
    near = reach.legal(hugging) or reach.legal([toward(here, at, reach.allowance - 2) for at in hugging])
    near = [at for at in near if at != here and is_in_cover(world, at)]
    return found + [at for _, at in sorted(zip(reach.costs(near), near, strict=True))]


def nearest_light_cover(world: World, at: Point) -> Piece | None:
    light = (piece for piece in world.get(MISSION, Table).pieces if piece.terrain is Terrain.LIGHT_COVER)
    return min(light, key=lambda piece: distance_to_ring(at, piece.rings[0]), default=None)


def wreck(match: Match, piece: Piece) -> None:
    world, table = match.world, match.world.get(MISSION, Table)
    world.put(MISSION, replace(table, pieces=tuple(each for each in table.pieces if each != piece)))
    world.spawn(Rubble(piece.rings[0]))
    match.emit(CoverWrecked(point(piece.polygon().centroid.coords[0])))
