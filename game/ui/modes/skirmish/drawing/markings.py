"""What the rules put on the table besides models: zones, access points, doors, smoke and shields."""

import random
from collections.abc import Iterator

import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point as Place

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.skirmish.components import (
    MISSION,
    AccessPoint,
    Area,
    Clock,
    DeploymentZone,
    Exit,
    Gone,
    Link,
    OnRoute,
    Reserve,
    Shield,
    Smoke,
)
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.geometry.shapes import Point, Ring
from game.rules.skirmish.roster import name, turn
from game.rules.skirmish.terms import Phase
from game.translation import tr, tr_plural
from game.ui.kit.camera import Camera
from game.ui.kit.stage_components import Token
from game.ui.modes.skirmish.diving.words import gate_news
from game.ui.modes.skirmish.drawing import doors
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.drawing.stage import TableStage, inches
from game.ui.modes.skirmish.firefight.drawing import rubble
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.stencils import stencil
from game.ui.render.theme import CYAN, GOLD, GOOD, INK, MUTED, RED, SMOKE, TEXT, blend, fade

_HEXAGON = shapes.arc((0, 0), 1, 30, 330, 5)


def _bounds(points: list[V]) -> FRect:
    return FRect(points[0], (0, 0)).unionall([FRect(point, (0, 0)) for point in points])


@scene_cache(6)
def _wash(outline: tuple[tuple[float, float], ...], size: tuple[int, int], colour: str) -> Surface:
    wash = Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(wash, fade(blend(colour, INK, 0.45), 0.4), outline)
    return wash


def _zone(g: Canvas, points: list[V], colour: str) -> None:
    if seen := g.pixel_rect(_bounds(points)).clip(g.surface.get_clip()):
        outline = tuple((x - seen.x, y - seen.y) for x, y in (round(point * g.scale) for point in points))
        g.paint((_wash(outline, seen.size, colour), seen))
        g.line([*points, points[0]], colour, 3)


def _zones(world: World) -> list[tuple[Ring, str, str]]:
    found = []
    for entity, area in world.all(Area):
        if world.has(entity, Reserve) or world.has(entity, Gone):
            continue
        if way_out := world.find(entity, Exit):
            shut = way_out.opens_on_turn > max(turn(world), 1)
            found.append(
                (
                    area.ring,
                    MUTED if shut else GOOD,
                    tr("EXIT · TURN {opens_on_turn}", opens_on_turn=way_out.opens_on_turn) if shut else tr("EXIT"),
                )
            )
        elif not world.has(entity, DeploymentZone):
            found.append((area.ring, GOLD, name(world, entity).upper()))
        elif world.get(MISSION, Clock).phase is Phase.DEPLOYMENT:
            found.append((area.ring, CYAN, ""))
    return found


def draw_flat(g: Canvas, stage: TableStage) -> None:
    world, inch = stage.world, stage.camera.unit
    rubble(g, stage)
    # The world on show never changes: it is replaced.
    for ring, colour, label in world.derive(_zones):
        points = [stage.screen(at) for at in ring]
        if not (seen := _bounds(points).inflate(4, 4).clip(stage.camera.view)):
            continue
        _zone(g, points, colour)
        # A name that is too long for its zone at the least size takes more lines, and a single word overhangs it.
        width = max(seen.w - 12, 90, *(g.width(word, 16, "head") + 2 for word in label.split()))
        size = min(max(inch * 0.55, 16), 38)
        lines = [line for part in label.split(" · ") for line in g.lines(part, width, 16, "head")]
        for k, line in enumerate(lines if label and seen.w > 60 and seen.h > 12 else ()):
            middle = V(seen.center) + (0, (k - (len(lines) - 1) / 2) * size)
            stage.labels.keep_clear(g.text(line, middle, size, TEXT, "head", "center", fit=width))
    for _, route in world.all(OnRoute):
        for start, end in zip(route.path, route.path[1:], strict=False):
            g.dashes(stage.screen(start), stage.screen(end), blend(GOLD, INK, 0.35), 2.5, inch / 4)
    doors.draw(g, stage)
    for drone, link in world.all(Link):
        if (pilot := stage.where(link.pilot)) and (flier := stage.where(drone)):
            g.dashes(stage.screen(pilot), stage.screen(flier), colour_of(world, drone), 1.5, 6)
    near = stage.camera.view.inflate(600, 600)
    for gate, access in world.all(AccessPoint):
        if not near.collidepoint(at := stage.screen(access.at)):
            continue
        radius, heading = draw_access_point(g, at, stage.camera, access, inch)
        stage.labels.keep_clear(FRect(at - V(radius), V(2 * radius)))
        if news := gate_news(world, gate):
            reach = V(radius * 2.3) + (g.width(news, 15, "head") / 2 + 9, 13)
            place = at + V(1, 0).rotate(heading).elementwise() * reach
            stage.labels.tag(g, news, place, GOLD, 15, about=at, rank=Rank.SCENERY)
    for _, smoke in world.all(Smoke):
        words = tr_plural("SMOKE · {count} TURN", "SMOKE · {count} TURNS", smoke.last_turn - turn(world) + 1)
        stage.labels.tag(g, words, stage.screen(smoke.at, -BLAST_RADIUS / INCH), SMOKE, 14, rank=Rank.SCENERY)


def draw_access_point(g: Canvas, at: Place, camera: Camera, access: AccessPoint, inch: float) -> tuple[float, int]:
    """Draw an access point that faces the middle of the table. Returns its radius and its heading."""
    radius, heading = max(inch * 0.5, 15), round((V(camera.extent.center) - inches(access.at)).angle / 90) * 90
    access_point(g, at, radius, access.number, heading)
    return radius, heading


_CHEVRON = ((-0.15, -0.42), (0.12, 0), (-0.15, 0.42))


@stencil
def access_point(g: Canvas, radius: float, number: int, heading: int | None) -> None:
    if heading is not None:
        chevrons = [[V(step + u, v).rotate(heading) * radius for u, v in _CHEVRON] for step in (1.4, 1.8)]
        g.strokes(chevrons, (0, 0), None, RED, 3)
    g.shape([corner * radius for corner in _HEXAGON], (0, 0), fade("#3A0A12", 0.92), RED, 3)
    g.text(str(number), (0, 0), radius * 1.15, TEXT, "head", "center")


@scene_cache(4)
def _cloud(radius: int) -> Surface:
    """A picture of smoke: shaded puffs on a spiral."""
    picture, chance = shapes.clear((320, 320), "#9A9ABE"), random.Random(4)
    for k in reversed(range(60)):
        at, size = V(160, 160) + V(112 * (k / 60) ** 0.5, 0).rotate(k * 137.5), chance.randrange(44, 62, 4)
        picture.blit(shapes.glow(size, fade("#464A74", 0.9)), at - (size - 5, size - 9))
        picture.blit(shapes.glow(size, fade("#D8D4EE", 0.8)), at - (size + 3, size + 6))
    picture.fill((255, 255, 255, 200), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(picture, (2 * radius, 2 * radius))


def _draw_shield(g: Canvas, left: V, camera: Camera, shield: Shield, colour: str) -> None:
    span, rise = (inches(shield.right) - inches(shield.left)) * camera.unit, V(0, -0.7 * camera.unit)
    g.shape([V(), span, span + rise, rise], left, fade(colour, 0.3), fade(colour, 0.8), 1.5)
    g.line([left, left + span], colour, 4)


def draw_shield(g: Canvas, stage: TableStage, shield: Shield, colour: str) -> None:
    """A shield that is only being previewed."""
    _draw_shield(g, stage.screen(shield.left), stage.camera, shield, colour)


def _draw_smoke(g: Canvas, at: V, camera: Camera) -> None:
    radius = BLAST_RADIUS / INCH * camera.unit
    cloud = _cloud(g.pixels(radius * 1.08))
    g.stamp(cloud, at, V(cloud.size) / -2)
    for angle in range(0, 360, 10):
        g.line(shapes.arc(at, radius, angle, angle + 6, 1), SMOKE, 2.5)


def templates(world: World) -> Iterator[tuple[tuple[str, int], Point, Token]]:
    """The key, place and component of each shield and each cloud of smoke."""
    for agent, shield in world.all(Shield):
        yield ("shield", agent), shield.left, Token(_draw_shield, (shield, colour_of(world, agent)))
    for cloud, smoke in world.all(Smoke):
        yield ("smoke", cloud), smoke.at, Token(_draw_smoke)
