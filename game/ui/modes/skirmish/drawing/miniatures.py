"""The miniatures and tokens on the table: drawing them, and finding the one under the pointer."""

import math
from collections.abc import Container

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.skirmish.components import Base, Footprint, MapObject, Position
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.geometry.shapes import Point, distance_to_ring, point
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Side
from game.ui.modes.skirmish.drawing.figures import cutouts, worn
from game.ui.modes.skirmish.drawing.looks import miniature_of
from game.ui.modes.skirmish.drawing.stage import NEAR, Stage, inches
from game.ui.render.terrain.baking.pictures import Prop
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.occlusion import Occlusion
from game.ui.render.terrain.scaling import Cutout

# Inches of the screen above a base in which a click still means the model.
FIGURE_HEIGHT = 1.45
FIGURE_WIDTH = 0.7

OVERHANG = 3
"""Inches outside the view at which something can stand and still show in it."""
Pose = Prop | tuple[str, str | None, int]


def _casting(world: World, entity: int) -> tuple[int | None, tuple[str, str | None] | None, int]:
    """Its object in the map, its miniature, and the way that it faces until it has turned."""
    origin, facing = world.find(entity, MapObject), 1 if side(world, entity) is Side.AGENTS else 3
    return origin.id if origin else None, miniature_of(world, entity), facing


def _pose(stage: Stage, world: World, entity: int) -> Pose | None:
    known = stage.of_each(_casting).get(entity) if world is stage.world else None
    origin, names, facing = known or _casting(world, entity)
    if origin in stage.view.backdrop.worn:
        return stage.view.backdrop.worn[origin]
    return names and (*names, stage.facings.get(entity, facing))


def _pictures(pose: Pose, ppi: int) -> tuple[Cutout, Cutout]:
    return worn(pose, ppi / pose.ppi) if isinstance(pose, Prop) else cutouts(*pose, ppi)


def look(stage: Stage, world: World, entity: int) -> tuple[Cutout, Cutout] | None:
    """The entity's picture and its shadow."""
    pose = _pose(stage, world, entity)
    return _pictures(pose, stage.camera.ppi) if pose else None


def _in_order(world: World, rows: list[tuple[int, Point]]) -> list[tuple[int, Point]]:
    return sorted(rows, key=lambda row: (row[1].y, world.has(row[0], Base), row[0]))


def _at_rest(world: World) -> list[tuple[int, Point]]:
    return _in_order(world, [(entity, position.at) for entity, position in world.all(Position)])


def standing(stage: Stage) -> list[tuple[int, Point]]:
    """From the back of the table to the front. A token lies under a base that shares its spot."""
    rows = stage.world.derive(_at_rest, Position)
    moved = {entity for entity in stage.placed if stage.world.has(entity, Position)} | stage.motions.keys()
    if not moved:
        return rows
    afoot = [(entity, at) for entity in moved if (at := stage.where(entity))]
    return _in_order(stage.world, [row for row in rows if row[0] not in moved] + afoot)


def _still(stage: Stage) -> list[tuple[int, Point]]:
    camera = stage.camera
    near = FRect((0, 0), (V(camera.view.size) / camera.inch + V(2 * (OVERHANG + NEAR))) * INCH)
    near.center = (camera.centre * INCH)[:]
    return [row for row in standing(stage) if row[0] not in stage.motions and near.collidepoint(row[1])]


def still(stage: Stage) -> list[tuple[int, Point]]:
    """What stands still in the view or near it, from back to front."""
    return stage.derive(_still)


def carried(stage: Stage) -> list[tuple[int, Point]]:
    return [(entity, motions[0].at()) for entity, motions in stage.motions.items()]


def _placed(cutout: Cutout, at: Point, rise: float, ppi: int) -> Placed:
    picture, (x, y) = cutout
    return picture, (round(at.x * ppi / INCH) + int(x), round(at.y * ppi / INCH) + int(y) - round(rise * ppi))


def _shadow(pose: Pose, at: Point, ppi: int) -> Placed:
    return _placed(_pictures(pose, ppi)[1], at, 0, ppi)


def _body(occlusion: Occlusion, pose: Pose, at: Point, rise: float, ppi: int) -> Placed:
    body = _pictures(pose, ppi)[0]
    return _placed(body._replace(picture=occlusion.behind_props(*body, inches(at), ppi)), at, rise, ppi)


def _sprites(stage: Stage, rows: list[tuple[int, Point]]) -> list[Sprite]:
    shadows, bodies = [], []
    for entity, at in rows:
        if pose := _pose(stage, stage.world, entity):
            shadows.append(Sprite(_shadow, (pose, at)))
            bodies.append(Sprite(_body, (stage.view.occlusion, pose, at, stage.lift(entity)), at.y))
    return shadows + bodies


def _still_sprites(stage: Stage) -> list[Sprite]:
    return _sprites(stage, still(stage))


def still_sprites(stage: Stage) -> list[Sprite]:
    return stage.derive(_still_sprites, [row for row in stage.facings.items() if row[0] not in stage.motions])


def carried_sprites(stage: Stage) -> list[Sprite]:
    return _sprites(stage, carried(stage))


def pointed_at(stage: Stage, pointer: V | tuple[float, float]) -> Point:
    return point((stage.camera.to_table(pointer) * INCH)[:])


def _is_painted(stage: Stage, entity: int, spot: Point, pointer: V) -> bool:
    """Whether the picture of a thing without a base, such as a terminal, covers that point of the screen."""
    if stage.world.has(entity, Base) or not (pictures := look(stage, stage.world, entity)):
        return False
    picture, offset = pictures[0]
    x, y = round((pointer - stage.screen(spot)) * stage.camera.scale - offset)
    return picture.get_rect().collidepoint(x, y) and picture.get_at((x, y)).a > 128


def under(stage: Stage, pointer: V, among: Container[int | None] | None = None) -> int | None:
    """What the pointer is on, of everything or only `among` those.

    A base comes before any figure that leans over it, so that a model in a crowd can always be picked.
    """
    world, at = stage.world, pointed_at(stage, pointer)
    rows = [
        (entity, spot)
        for entity, spot in reversed(standing(stage))
        if among is None or entity in among
        if world.has(entity, Footprint)
        or (math.dist(at, spot) < 2 * INCH and (among or miniature_of(world, entity)))
    ]
    near = ((entity, spot) for entity, spot in rows if math.dist(at, spot) < 2 * INCH)
    thing, front = next((row for row in near if _is_painted(stage, *row, pointer)), (None, None))
    for entity, spot in sorted(rows, key=lambda row: not world.has(row[0], Base)):
        footprint = world.find(entity, Footprint)
        # An agent who has walked behind a terminal must not take the click that would hack it.
        if front and spot.y < front.y and side(world, entity) is Side.AGENTS:
            continue
        if distance_to_ring(at, footprint.ring) < 150 if footprint else V(at).distance_to(spot) <= RADIUS:
            return entity
    for entity, spot in rows:
        across, up = abs(at.x - spot.x) / INCH, (spot.y - at.y) / INCH
        if entity == thing or (world.has(entity, Base) and across < FIGURE_WIDTH / 2 and 0 < up < FIGURE_HEIGHT):
            return entity
    return None
