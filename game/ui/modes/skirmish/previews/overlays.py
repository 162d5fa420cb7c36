"""Previews on the table: the path of a move, the line of fire and the blast template."""

import math

import numpy as np
import pygame
import shapely
from pygame import FRect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.rules.skirmish import board
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.geometry.move_area import edges_of, first_hit
from game.rules.skirmish.geometry.paths import Route
from game.rules.skirmish.geometry.shapes import Floats, Point
from game.rules.skirmish.geometry.sight import Sight, View
from game.rules.skirmish.terms import Cover
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.stencils import stencil
from game.ui.render.theme import INK, SHOT, TEXT, fade

_ANGLES = np.linspace(0, math.tau, 180, endpoint=False)
_RAYS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)


def footprint(g: Canvas, stage: TableStage, at: Point, colour: str) -> None:
    """Where a base would stand."""
    g.disc(stage.screen(at), stage.camera.unit / 2, fade(colour, 0.3), TEXT, 2.5)
    g.disc(stage.screen(at), 5, TEXT)


def on_screen(stage: TableStage, path: tuple[Point, ...]) -> list[V]:
    """A path's points, less the many round a corner, which would be drawn as a row of dots."""
    points = [stage.screen(at) for at in path]
    if len(points) < 3:
        return points
    return [V(x, y) for x, y, *_ in shapely.LineString([at[:] for at in points]).simplify(1.5).coords]


def path(g: Canvas, stage: TableStage, route: Route, colour: str, ink: str = TEXT) -> None:
    points = on_screen(stage, route.path)
    g.line(points, INK, 7)
    g.line(points, ink, 3.5)
    footprint(g, stage, route.path[-1], colour)


def halo(g: Canvas, stage: TableStage, at: Point, colour: str = TEXT) -> None:
    g.disc(stage.screen(at), stage.camera.unit * 0.56 + 4, None, colour, 3)


@stencil
def _quarters(g: Canvas, radius: float, colour: str) -> None:
    g.strokes([shapes.arc((0, 0), radius, a + 15, a + 75) for a in range(0, 360, 90)], (0, 0), None, colour, 3.5)


def reticle(g: Canvas, stage: TableStage, at: Point, colour: str = TEXT) -> None:
    _quarters(g, stage.screen(at), stage.camera.unit * 0.6 + 4, colour)


@stencil
def _arrowhead(g: Canvas, turn: int, colour: str) -> None:
    g.shape([V(6, 0).rotate(turn), V(15, 0).rotate(turn + 150), V(15, 0).rotate(turn - 150)], (0, 0), colour, INK)


def line_of_fire(
    g: Canvas, stage: TableStage, start: Point, end: Point, view: View | None, colour: str = SHOT
) -> None:
    """Draw a line of fire: solid as far as any cover, and dashed beyond it, or all the way if there is no sight."""
    a, b, inch = stage.screen(start), stage.screen(end), stage.camera.unit
    if a.distance_to(b) < 1.6 * inch:
        return
    heading = (b - a).normalize()
    a, b = a + heading * inch * 0.72, b - heading * inch * 0.72
    cover = stage.screen(view.at) if view and view.at else None
    along = (
        0
        if view is None
        else min(max((cover - a).dot(heading), 0), a.distance_to(b))
        if cover
        else a.distance_to(b)
    )
    g.line([a, b], INK, 6)
    g.line([a, a + heading * along], colour, 3)
    g.dashes(a + heading * along, b, colour, 3)
    _arrowhead(g, b, round(heading.as_polar()[1] / 4) * 4, colour)
    if view and cover and view.cover is not Cover.NONE:
        g.disc(cover, 16, INK, colour)
        g.icon("shield", cover, 18, TEXT, 1.6)
        stage.labels.keep_clear(FRect(cover - V(16), V(32)))
        stage.labels.tag(g, str(view.cover).upper(), cover + (0, 32), TEXT, 14, about=cover)


@scene_cache(4)
def _template(radius: int, colour: str) -> Surface:
    picture, centre = shapes.clear((2 * radius + 4,) * 2, colour), V(radius + 2, radius + 2)
    for step in range(9):
        pygame.draw.circle(picture, fade(colour, 0.4 - step * 0.032), centre, radius * (1 - step * 0.03))
    for step in range(-7, 8):
        half = V((1 - (step / 8) ** 2) ** 0.5, 0) * radius
        chord = [centre + (end + (0, step / 8 * radius)).rotate(-45) for end in (half, -half)]
        pygame.draw.line(picture, fade(colour, 0.32), chord[0], chord[1], max(radius // 45, 1))
    for angle in range(0, 360, 15):
        tick = V(radius, 0).rotate(angle)
        pygame.draw.aaline(picture, colour, centre + tick, centre + tick * (0.95 if angle % 90 else 0.9), 2)
    picture.blit(shapes.disc(radius, None, colour, max(radius // 50, 2)))
    return picture


@scene_cache(2)
def _wall_edges(sight: Sight) -> tuple[Floats, shapely.STRtree]:
    edges = edges_of(sight.walls)
    return edges, shapely.STRtree(np.asarray(shapely.linestrings(edges)))


@scene_cache(6)
def _cut_template(sight: Sight, at: Point, ppi: int, colour: str) -> Surface:
    """The template, less the ground that walls shield from its middle. All of its rim still shows, faintly."""
    radius = round(BLAST_RADIUS / INCH * ppi)
    whole, (edges, index) = _template(radius, colour), _wall_edges(sight)
    near = edges[index.query(shapely.Point(at), "dwithin", BLAST_RADIUS)]
    if not len(near):
        return whole
    ends = first_hit(np.array(at, float), _RAYS, near, BLAST_RADIUS)
    outline = (_RAYS * np.minimum(ends, BLAST_RADIUS + 50)[:, None] * ppi / INCH + radius + 2).tolist()
    picture = shapes.clear(whole.size, "#FFFFFF")
    pygame.draw.polygon(picture, "white", outline)
    picture.blit(whole, special_flags=pygame.BLEND_RGBA_MULT)
    pygame.draw.lines(picture, colour, True, outline, max(radius // 50, 2))
    picture.blit(shapes.disc(radius, None, fade(colour, 0.35), 1))
    return picture


def template(g: Canvas, stage: TableStage, at: Point, colour: str) -> None:
    picture = _cut_template(board.sight(stage.world), at, stage.camera.ppi, colour)
    g.stamp(picture, stage.screen(at), V(picture.size) / -2)
    g.icon("grenade", stage.screen(at), 26, colour, 2.4)
