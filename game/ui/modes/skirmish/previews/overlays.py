"""Previews on the table: the path of a move, the line of fire and the blast template."""

import pygame
import shapely
from pygame import Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.geometry.paths import Route
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.geometry.sight import View
from game.rules.skirmish.terms import Cover
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.stencils import stencil
from game.ui.render.theme import INK, SHOT, TEXT, fade


def footprint(g: Canvas, stage: TableStage, at: Point, colour: str) -> None:
    """Where a base would stand."""
    g.disc(stage.screen(at), stage.camera.unit / 2, fade(colour, 0.3), TEXT, 2.5)
    g.disc(stage.screen(at), 5, TEXT)


def path(g: Canvas, stage: TableStage, route: Route, colour: str, ink: str = TEXT) -> None:
    # The many short legs round a corner would be drawn as a row of dots.
    line = shapely.LineString([stage.screen(at)[:] for at in route.path]).simplify(1.5)
    points = [V(x, y) for x, y, *_ in line.coords]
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
        g.tag(str(view.cover).upper(), cover + (0, 36), TEXT, 14)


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


def template(g: Canvas, stage: TableStage, at: Point, colour: str) -> None:
    picture = _template(round(BLAST_RADIUS / INCH * stage.camera.ppi), colour)
    g.stamp(picture, stage.screen(at), V(picture.size) / -2)
    g.icon("grenade", stage.screen(at), 26, colour, 2.4)
