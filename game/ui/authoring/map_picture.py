"""A picture of a whole map, made without a display."""

import io
import os

import pygame
from pygame import Surface
from pygame import Vector2 as V

from game.authoring.maps.format import CLASSES, TERRAIN
from game.authoring.maps.review import review
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.roster import squad
from game.tiled.model import TiledMap
from game.ui.authoring.tiled_picture import LONGEST_SIDE, plain_picture
from game.ui.kit.camera import USUAL
from game.ui.modes.skirmish.drawing import table
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.render.gui import Gui
from game.ui.render.terrain.baking.backdrop import ART_PPI, Backdrop
from game.ui.render.terrain.baking.pictures import to_pillow
from game.ui.render.terrain.view import TableView

USUAL_SIDE = 4096
BORDER = 1


def is_for_the_game(tiled: TiledMap) -> bool:
    """Whether the map was made for this game.

    A tile's class alone says little, since "wall" is a class in many a tileset.
    """
    ours = (t for t in tiled.things if t.id and t.kind in CLASSES and not (t.picture and t.kind in TERRAIN))
    return not tiled.hexes and any(ours)


def table_picture(tiled: TiledMap, ppi: int | None = None) -> Surface:
    """Draw the table as the game shows it before deployment, however unfinished the mission is."""
    world, inches = review(tiled).world, V(tiled.width, tiled.height) + (2 * BORDER, 2 * BORDER)
    ppi = min(ppi or min(ART_PPI, int(USUAL_SIDE / max(inches))), int(LONGEST_SIDE / max(inches)))
    stage = new_stage(TableView(Backdrop(world.get(MISSION, Table), tiled)), world)
    stage.remove(*squad(world))
    g = Gui(Surface(inches * ppi))
    g.begin(g.surface, ppi / USUAL)
    stage.camera.fit(g.rect, g.scale)
    stage.camera.ppi = ppi
    table.draw(g, stage)
    return g.surface


def start_without_display() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))


def poster(tiled: TiledMap, kind: str, *, plain: bool = False, ppi: int | None = None) -> bytes:
    """The bytes of an image file. `kind` is PNG or JPEG."""
    start_without_display()
    dressed = is_for_the_game(tiled) and not plain
    picture = to_pillow(table_picture(tiled, ppi)) if dressed else plain_picture(tiled, ppi)
    file = io.BytesIO()
    picture.convert("RGB" if dressed or kind == "JPEG" else "RGBA").save(file, kind, quality=90, compress_level=3)
    return file.getvalue()
