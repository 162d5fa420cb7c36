"""A door: a shutter that stands while it is shut, and a lit threshold once it has sunk."""

import pygame
from pygame import Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.rules.skirmish.components import Door, Footprint
from game.rules.skirmish.geometry.shapes import Ring
from game.ui.modes.skirmish.drawing.stage import TableStage, inches
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.theme import GOLD, GOOD, INK, RED, blend, fade

# Inches up the screen, lines on its face, and the inches of each hazard stripe on its top.
RISE = 0.85
SLATS = 6
STRIPE = 0.22

STEEL = "#59627E"


@scene_cache(32)
def _shutter(ring: Ring, ppi: int, colour: str, rise: float) -> tuple[Surface, V]:
    """The picture, and where its corner lies on the table in pixels."""
    feet, up = [inches(at) * ppi for at in ring], V(0, -rise * ppi)
    corner = V(min(at.x for at in feet), min(at.y for at in feet)) + up - (3, 3)
    feet = [at - corner for at in feet]
    picture = shapes.clear(V(max(at.x for at in feet), max(at.y for at in feet)) + (4, 4))
    for a, b in sorted(zip(feet, [*feet[1:], feet[0]], strict=True), key=lambda side: side[0].y + side[1].y):
        pygame.draw.polygon(picture, blend(STEEL, INK, 0.3), (a, b, b + up, a + up))
        for k in range(SLATS):
            lit, lift = k in (0, SLATS // 2), up * k / SLATS
            pygame.draw.line(
                picture, colour if lit else INK, a + lift, b + lift, max(ppi // (18 if lit else 50), 1)
            )
    top, lid = [at + up for at in feet], Surface(picture.size, pygame.SRCALPHA)
    lid.fill(blend(STEEL, INK, 0.7))
    for x in range(0, lid.width + lid.height, max(round(2 * STRIPE * ppi), 2)):
        pygame.draw.line(lid, blend(colour, INK, 0.2), (x, 0), (x - lid.height, lid.height), round(STRIPE * ppi))
    stencil = shapes.clear(picture.size)
    pygame.draw.polygon(stencil, "white", top)
    lid.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(lid)
    pygame.draw.lines(picture, STEEL, True, top, max(ppi // 16, 1))
    pygame.draw.aalines(picture, INK, True, top)
    return picture, corner


def draw(g: Canvas, stage: TableStage) -> None:
    for entity, door in stage.world.all(Door):
        ring = stage.world.get(entity, Footprint).ring
        points = [stage.screen(at) for at in ring]
        if not g.rect.inflate(1000, 1000).collidepoint(points[0]):
            continue
        if door.open:
            g.shape([point - points[0] for point in points], points[0], fade(GOOD, 0.16), fade(GOOD, 0.7), 2)
        else:
            draw_block(g, stage, ring, RED if door.locked else GOLD)


def draw_block(g: Canvas, stage: TableStage, ring: Ring, colour: str, rise: float = RISE) -> None:
    """Draw a steel block with that outline, `rise` inches high."""
    ppi, foot = stage.camera.ppi, inches(max(ring, key=lambda at: at.y))
    picture, corner = _shutter(ring, ppi, colour, rise)
    picture = stage.view.occlusion.behind_props(picture, corner - foot * ppi, foot, ppi)
    g.stamp(picture, stage.camera.to_screen(corner / ppi))
