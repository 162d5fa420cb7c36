"""The miniatures and tokens on the table: drawing them, and finding the one under the pointer."""

import math
from collections.abc import Container
from typing import NamedTuple

from pygame import Vector2 as V

from game.engine.stepped_task import Steps
from game.engine.world import World
from game.rules.skirmish.components import Base, Footprint, MapObject
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.geometry.shapes import Point, distance_to_ring, point
from game.rules.skirmish.growth.records import Casualty
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Side
from game.ui.kit.camera import ZOOMS, Camera
from game.ui.kit.stage_components import Figure, Placement
from game.ui.modes.skirmish.drawing.figures import FACINGS, cutouts, decode, outlined, worn
from game.ui.modes.skirmish.drawing.looks import AGENTS_FACING, colour_of, first_facing, miniature_of
from game.ui.modes.skirmish.drawing.remains import fall_angle, tipped
from game.ui.modes.skirmish.drawing.stage import FIGURE_HEIGHT, FIGURE_WIDTH, TableStage, enlargement, inches
from game.ui.render.terrain.baking.pictures import Prop
from game.ui.render.terrain.chunk_cache import Placed, Sprite
from game.ui.render.terrain.occlusion import Occlusion
from game.ui.render.terrain.scaling import Cutout

OUTLINED_FROM = 50
"""Design units to the inch. Further out than this, a model has an outline in its side's colour."""


class Posture(NamedTuple):
    """How a miniature is set down. One that lies on its side has a `tilt`, in degrees."""

    figure: str
    base: str | None
    facing: int
    tilt: int = 0


Pose = Prop | Posture


def _pose(stage: TableStage, world: World, entity: int) -> Pose | None:
    """The entity's picture from the map, or its miniature facing the way that it does until it has turned."""
    origin, names = world.find(entity, MapObject), miniature_of(world, entity)
    if origin and origin.id in stage.view.backdrop.worn:
        return stage.view.backdrop.worn[origin.id]
    if names and (casualty := world.find(entity, Casualty)):
        return Posture(*names, AGENTS_FACING, fall_angle(casualty.agent))
    return names and Posture(*names, first_facing(world, entity))


def _turned(pose: Pose, placement: Placement | None) -> Pose:
    if isinstance(pose, Prop) or placement is None or placement.heading is None:
        return pose
    return pose._replace(facing=round(placement.heading.angle * FACINGS / 360) % FACINGS)


def _pictures(pose: Pose, ppi: int, scale: float) -> tuple[Cutout, Cutout]:
    if isinstance(pose, Prop):
        return worn(pose, ppi / pose.ppi)
    body, shadow = cutouts(pose.figure, pose.base, pose.facing, ppi, enlargement(ppi / scale) if pose.base else 1)
    return (tipped(body, pose.tilt), shadow) if pose.tilt else (body, shadow)


def look(stage: TableStage, world: World, entity: int) -> tuple[Cutout, Cutout] | None:
    """The entity's picture and its shadow."""
    pose, camera = _pose(stage, world, entity), stage.camera
    return _pictures(_turned(pose, stage.placement(entity)), camera.ppi, camera.scale) if pose else None


def unpack_closest(stage: TableStage) -> Steps[None]:
    """Decodes each miniature as it stands for the closest zoom, which in a large window takes a larger picture."""
    for placement, _ in stage.figures():
        pose = _pose(stage, stage.world, placement.key)
        if pose and isinstance(pose := _turned(pose, placement), Posture):
            decode(pose.figure, pose.base, pose.facing, stage.camera.ppi_after(len(ZOOMS)))
            yield


def standing(stage: TableStage) -> list[tuple[int, Point]]:
    """Everything on the table, from back to front. A token lies under a base that shares its spot."""
    return [(each.key, each.at if isinstance(each.at, Point) else point(each.at)) for each, _ in stage.figures()]


def _placed(cutout: Cutout, at: Point, rise: float, ppi: int) -> Placed:
    picture, (x, y) = cutout
    return picture, (round(at.x * ppi / INCH) + int(x), round(at.y * ppi / INCH) + int(y) - round(rise * ppi))


def _shadow(pose: Pose, at: Point, scale: float, ppi: int) -> Placed:
    return _placed(_pictures(pose, ppi, scale)[1], at, 0, ppi)


def _body(occlusion: Occlusion, pose: Pose, colour: str, at: Point, rise: float, scale: float, ppi: int) -> Placed:
    body = _pictures(pose, ppi, scale)[0]
    if colour and ppi / scale < OUTLINED_FROM:
        width = max(round(1.3 * scale), 1)
        body = Cutout(outlined(body.picture, colour, width), body.offset - V(2 * width))
    return _placed(body._replace(picture=occlusion.behind_props(*body, inches(at), ppi)), at, rise, ppi)


def _sprites(
    placement: Placement, camera: Camera, occlusion: Occlusion, pose: Pose | None, colour: str
) -> list[Sprite]:
    if pose is None:
        return []
    at, pose, scale = point(placement.at), _turned(pose, placement), camera.scale
    return [
        Sprite(_shadow, (pose, at, scale)),
        Sprite(_body, (occlusion, pose, colour, at, placement.lift, scale), at.y),
    ]


def figure(stage: TableStage, entity: int) -> Figure:
    """The component that draws the entity's miniature, if it has one."""
    world, is_model = stage.world, stage.world.has(entity, Base)
    colour = colour_of(world, entity) if is_model or side(world, entity) is Side.HSEC else ""
    return Figure(_sprites, (stage.camera, stage.view.occlusion, _pose(stage, world, entity), colour), is_model)


def pointed_at(stage: TableStage, pointer: V | tuple[float, float]) -> Point:
    return point((stage.camera.to_world(pointer) * INCH)[:])


def _is_painted(stage: TableStage, entity: int, spot: Point, pointer: V) -> bool:
    """Whether the picture of a thing without a base, such as a terminal, covers that point of the screen."""
    if stage.world.has(entity, Base) or not (pictures := look(stage, stage.world, entity)):
        return False
    picture, offset = pictures[0]
    x, y = round((pointer - stage.screen(spot)) * stage.camera.scale - offset)
    return picture.get_rect().collidepoint(x, y) and picture.get_at((x, y)).a > 128


def under(stage: TableStage, pointer: V, among: Container[int | None] | None = None) -> int | None:
    """What the pointer is on, of everything or only `among` those.

    A base comes before any figure that leans over it, so that a model in a crowd can always be picked.
    """
    world, at, tall = stage.world, pointed_at(stage, pointer), enlargement(stage.camera.unit) * INCH
    rows = [
        (entity, spot)
        for entity, spot in reversed(standing(stage))
        if among is None or entity in among
        if world.has(entity, Footprint)
        or (math.dist(at, spot) < 2 * tall and (among or miniature_of(world, entity)))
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
        across, up = abs(at.x - spot.x) / tall, (spot.y - at.y) / tall
        if entity == thing or (world.has(entity, Base) and across < FIGURE_WIDTH / 2 and 0 < up < FIGURE_HEIGHT):
            return entity
    return None
