"""What the rules put on the table besides models: zones, access points, doors, smoke and shields."""

import math
import random

import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V

from game.engine.caches import passing
from game.modes.skirmish.components import (
    MISSION,
    AccessPoint,
    Area,
    Clock,
    DeploymentZone,
    Exit,
    Link,
    OnRoute,
    Shield,
    Smoke,
)
from game.modes.skirmish.roster import name, turn
from game.modes.skirmish.table.geometry import Point, Ring
from game.modes.skirmish.tables import BLAST_RADIUS, INCH
from game.modes.skirmish.terms import Phase
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.gui import Gui
from game.ui.skirmish import doors, miniatures
from game.ui.skirmish.diving.words import gate_news
from game.ui.skirmish.firefight.drawing import rubble
from game.ui.skirmish.looks import colour_of
from game.ui.skirmish.stage import Stage, inches
from game.ui.stencils import stencil
from game.ui.theme import CYAN, GOLD, GOOD, INK, MUTED, RED, SMOKE, TEXT, blend, fade

_HEXAGON = shapes.arc((0, 0), 1, 30, 330, 5)


def _bounds(points: list[V]) -> FRect:
    return FRect(points[0], (0, 0)).unionall([FRect(point, (0, 0)) for point in points])


def _zone(g: Canvas, stage: Stage, ring: Ring, colour: str) -> None:
    points = [stage.screen(at) for at in ring]
    seen = g.pixel_rect(_bounds(points)).clip(g.surface.get_rect())
    if seen:
        wash = Surface(seen.size, pygame.SRCALPHA)
        pygame.draw.polygon(wash, fade(blend(colour, INK, 0.45), 0.4), [p * g.scale - seen.topleft for p in points])
        g.surface.blit(wash, seen)
        g.line([*points, points[0]], colour, 3)


def _zones(stage: Stage) -> list[tuple[Ring, str, str]]:
    world, found = stage.world, []
    for entity, area in world.all(Area):
        if way_out := world.find(entity, Exit):
            shut = way_out.opens_on_turn > max(turn(world), 1)
            found.append((area.ring, MUTED if shut else GOOD, f"EXIT{f' · TURN {way_out.opens_on_turn}' * shut}"))
        elif not world.has(entity, DeploymentZone):
            found.append((area.ring, GOLD, name(world, entity).upper()))
        elif world.get(MISSION, Clock).phase is Phase.DEPLOYMENT:
            found.append((area.ring, CYAN, ""))
    return found


def draw_flat(g: Canvas, stage: Stage) -> None:
    world, inch = stage.world, stage.camera.inch
    rubble(g, stage)
    for ring, colour, label in _zones(stage):
        _zone(g, stage, ring, colour)
        seen = _bounds([stage.screen(at) for at in ring]).clip(stage.camera.view)
        size, lines = min(max(inch * 0.55, 16), 38), label.split(" · ")
        for k, line in enumerate(lines if label and seen.w > 60 and seen.h > 12 else ()):
            middle = V(seen.center) + (0, (k - (len(lines) - 1) / 2) * size)
            g.text(line, middle, size, TEXT, "head", "center", fit=max(seen.w - 12, 90))
    for _, route in world.all(OnRoute):
        for start, end in zip(route.path, route.path[1:], strict=False):
            g.dashes(stage.screen(start), stage.screen(end), blend(GOLD, INK, 0.35), 2.5, inch / 4)
    doors.draw(g, stage)
    for drone, link in world.all(Link):
        if (pilot := stage.where(link.pilot)) and (flier := stage.where(drone)):
            g.dashes(stage.screen(pilot), stage.screen(flier), colour_of(world, drone), 1.5, 6)
    for gate, access in world.all(AccessPoint):
        at, radius = stage.screen(access.at), max(inch * 0.5, 15)
        inward = stage.camera.table / 2 - inches(access.at)
        heading = round(inward.as_polar()[1] / 90) * 90
        if not stage.camera.view.inflate(900, 900).collidepoint(at):
            continue
        _access_point(g, at, radius, access.number, heading)
        if news := gate_news(world, gate):
            reach = V(radius * 2.3) + (g.width(news, 15, "head") / 2 + 9, 13)
            g.tag(news, at + V(1, 0).rotate(heading).elementwise() * reach, GOLD, 15)


_CHEVRON = ((-0.15, -0.42), (0.12, 0), (-0.15, 0.42))


@stencil
def _access_point(g: Canvas, radius: float, number: int, heading: int | None) -> None:
    if heading is not None:
        chevrons = [[V(step + u, v).rotate(heading) * radius for u, v in _CHEVRON] for step in (1.4, 1.8)]
        g.strokes(chevrons, (0, 0), None, RED, 3)
    g.shape([corner * radius for corner in _HEXAGON], (0, 0), fade("#3A0A12", 0.92), RED, 3)
    g.text(str(number), (0, 0), radius * 1.15, TEXT, "head", "center")


@stencil
def _arrowhead(g: Canvas, heading: int, colour: str) -> None:
    g.shape([V(corner).rotate(heading) for corner in ((36, 0), (25, -9), (25, 9))], (0, 0), colour, INK)


@passing(4)
def _cloud(radius: int) -> Surface:
    """Cotton wool: shaded puffs on a spiral."""
    picture, chance = shapes.clear((320, 320), "#9A9ABE"), random.Random(4)
    for k in reversed(range(60)):
        at, size = V(160, 160) + V(112 * (k / 60) ** 0.5, 0).rotate(k * 137.5), chance.randrange(44, 62, 4)
        picture.blit(shapes.glow(size, fade("#464A74", 0.9)), at - (size - 5, size - 9))
        picture.blit(shapes.glow(size, fade("#D8D4EE", 0.8)), at - (size + 3, size + 6))
    picture.fill((255, 255, 255, 200), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(picture, (2 * radius, 2 * radius))


def draw_shield(g: Canvas, stage: Stage, shield: Shield, colour: str) -> None:
    left, rise = stage.screen(shield.left), V(0, -0.7 * stage.camera.inch)
    span = stage.screen(shield.right) - left
    g.shape([V(), span, span + rise, rise], left, fade(colour, 0.3), fade(colour, 0.8), 1.5)
    g.line([left, left + span], colour, 4)


def draw_raised(g: Canvas, stage: Stage) -> None:
    world, radius = stage.world, BLAST_RADIUS / INCH * stage.camera.inch
    for agent, shield in world.all(Shield):
        draw_shield(g, stage, shield, colour_of(world, agent))
    for _, smoke in world.all(Smoke):
        at, cloud = stage.screen(smoke.at), _cloud(g.pixels(radius * 1.08))
        g.stamp(cloud, at, V(cloud.size) / -2)
        for angle in range(0, 360, 10):
            g.line(shapes.arc(at, radius, angle, angle + 6, 1), SMOKE, 2.5)
        left = smoke.last_turn - turn(world) + 1
        g.tag(f"SMOKE · {left} TURN{'S' * (left > 1)}", at + (0, radius), SMOKE, 14)


def draw_pins(g: Gui, stage: Stage, keep_clear: FRect) -> None:
    """What is out of view is pinned to its edge. A click goes there."""
    frame = stage.camera.view.inflate(-76, -76)
    models = [spot for _, _, spot in miniatures.in_view(stage)]
    # The view's own buttons are in its top right corner.
    taken = [V(frame.right - step, frame.top) for step in range(0, 440, 45)]

    def pin(id: str, at: Point, colour: str, tip: str) -> V | None:
        true = stage.screen(at)
        if stage.camera.view.collidepoint(true):
            return None
        ray = true - frame.center
        spot = frame.center + ray / max(abs(ray.x) / frame.w, abs(ray.y) / frame.h) / 2
        sideways = V(1, 0) if min(spot.y - frame.top, frame.bottom - spot.y) < 2 else V(0, 1)
        while min(map(spot.distance_to, taken)) < 56:
            spot += sideways * (12 if (true - frame.center).dot(sideways) < 0 else -12)
        taken.append(V(spot))
        if keep_clear and keep_clear.inflate(48, 48).collidepoint(spot):
            spot.y = keep_clear.bottom + 40
        # A pin makes way for the model under it.
        is_in_the_way = min(map(spot.distance_to, models), default=math.inf) < 22 + stage.camera.inch
        if is_in_the_way and spot.distance_to(g.pointer) < 32:
            return None
        heading = round((true - spot).as_polar()[1] / 15) * 15
        _arrowhead(g, spot, heading, colour)
        if not is_in_the_way:
            g.control(id, (spot - (22, 22), (44, 44)), lambda: stage.camera.show([inches(at)], 5), tip=tip)
        return spot

    for entity, _ in stage.world.all(Exit):
        box = _bounds([V(at) for at in stage.world.get(entity, Area).ring])
        nearest = FRect(stage.camera.centre * INCH, (0, 0)).clamp(box.inflate(-box.w / 8, -box.h / 8))
        if spot := pin(f"exit {entity}", Point(round(nearest.x), round(nearest.y)), GOOD, "The exit lies this way"):
            g.disc(spot, 22, fade("#0B3A28", 0.95), GOOD, 3)
            g.text("EXIT", spot, 14, TEXT, "head", "center")
    for gate, access in stage.world.all(AccessPoint):
        news = gate_news(stage.world, gate)
        tip = f"H-SEC arrive at access point {access.number}\n{news.capitalize()}".strip()
        if spot := pin(f"access {access.number}", access.at, GOLD if news else RED, tip):
            _access_point(g, spot, 22, access.number, None)
