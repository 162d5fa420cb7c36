"""What specialists show on the table: lasers, laid templates, marks, orders, auras and the fallen."""

from game.engine.world import World
from game.rules.skirmish.components import MapObject, Scenery
from game.rules.skirmish.constants import BASE, INCH
from game.rules.skirmish.roster import on_table
from game.rules.skirmish.specialists.effects import AURA, has_line, is_working, working
from game.rules.skirmish.specialists.records import Fallen, LaidTemplate, Laser, Mark, NamedTarget
from game.rules.skirmish.terms import Terrain, Trait
from game.ui.modes.skirmish.drawing import doors
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.previews import overlays
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.theme import AMBER, BLAST, DIM, GOOD, INK, MAGENTA, RED, fade

LASER = "#FF2A3C"
HEIGHTS = {Terrain.WALL: 0.85, Terrain.HARD_COVER: 0.45, Terrain.LIGHT_COVER: 0.3, Terrain.OBSTRUCTION: 0.15}
"""Inches up the screen, for terrain that comes or goes and has no picture of its own."""


def _lines(world: World) -> list[tuple[int, int, str, bool]]:
    """From whom to whom, the colour, and whether the line holds."""
    sighted = [
        *((model, laser.target, LASER) for model, laser in world.all(Laser)),
        *((model, mark.target, AMBER) for model, mark in world.all(Mark)),
    ]
    return [(model, target, colour, has_line(world, model, target)) for model, target, colour in sighted]


def _aura(g: Canvas, stage: TableStage, model: int, colour: str) -> None:
    """Draw the ring that the centre of a base is inside when the aura reaches it."""
    if at := stage.where(model):
        centre, radius = stage.screen(at), (AURA + BASE) / INCH * stage.camera.unit
        for angle in range(0, 360, 6):
            g.line(shapes.arc(centre, radius, angle, angle + 4, 1), colour, 3)


def draw_changing_terrain(g: Canvas, stage: TableStage) -> None:
    """Draw the terrain that may come or go, and has no picture of its own."""
    world = stage.world
    for entity, scenery in world.all(Scenery):
        if on_table(world, entity) and world.get(entity, MapObject).id not in stage.view.backdrop.worn:
            for piece in scenery.pieces:
                doors.draw_block(g, stage, piece.rings[0], DIM, HEIGHTS[piece.terrain])


def draw_flat(g: Canvas, stage: TableStage) -> None:
    """Draw what lies on the ground."""
    world = stage.world
    draw_changing_terrain(g, stage)
    for jammer in working(world, Trait.JAMMER):
        _aura(g, stage, jammer, MAGENTA)
    for captain, _ in world.all(NamedTarget):
        if is_working(world, captain):
            _aura(g, stage, captain, RED)
    for _, laid in world.all(LaidTemplate):
        overlays.template(g, stage, laid.at, BLAST)
    for _, fallen in world.all(Fallen) if working(world, Trait.MEDIC) else ():
        g.disc(stage.screen(fallen.at), 12, fade(INK, 0.85), GOOD, 2)
        g.icon("plus", stage.screen(fallen.at), 14, GOOD)


def draw_lines(g: Canvas, stage: TableStage) -> None:
    """Draw each laser and each mark: solid while it has its line, and dashed once that is broken."""
    # The world on show never changes: it is replaced.
    for model, target, colour, holds in stage.world.derive(_lines):
        if (start := stage.where(model)) and (end := stage.where(target)):
            ends = stage.screen(start, 0.8), stage.screen(end, 0.7)
            if holds:
                g.line(ends, INK, 5)
                g.line(ends, colour, 2.5)
                g.disc(ends[1], 5, colour, INK, 1)
            else:
                g.dashes(*ends, DIM, 1.5, 7)
