"""A map as Tiled shows it: its layers in order, at its own size, with no light and none of the game's art."""

import math

import PIL.Image
import pygame
from pygame import Surface
from pygame import Vector2 as V

from game.tiled.model import XY, Colour, Shape, TiledMap
from game.ui.render.terrain.baking.pictures import Cut, Pictures, stamp_of, to_pillow
from game.ui.render.terrain.baking.sources import COLOUR

LONGEST_SIDE = 8192
IMAGE_KINDS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
WASH = 50
PIN = [V(), *(V(0, -20) + V(10, 0).rotate(angle) for angle in range(150, 391, 20))]


def plain_picture(tiled: TiledMap, ppi: float | None = None) -> PIL.Image.Image:
    """Draw a map as Tiled does.

    `ppi` is pixels to the inch across. Raises MapError for an image that cannot be read.
    """
    own = V(tiled.width * tiled.pixels[0], tiled.height * tiled.pixels[1])
    zoom = min(ppi / tiled.pixels[0] if ppi else 1, LONGEST_SIDE / max(own))
    scale = tiled.pixels[0] * zoom, tiled.pixels[1] * zoom
    whole = pygame.Rect(0, 0, max(round(own.x * zoom), 1), max(round(own.y * zoom), 1))
    picture = PIL.Image.new("RGBA", whole.size)
    rows = [(layer, thing, stamp_of(thing, layer.opacity)) for layer in tiled.layers for thing in layer.drawn]
    pictures = Pictures(tiled.path, (stamp.picture for *_, stamp in rows if stamp))
    for layer, thing, stamp in rows:
        if stamp:
            cut = pictures.cut(stamp, COLOUR, scale, whole)
        else:
            cut = _outline(thing.shapes[0], scale, layer.colour, layer.opacity, whole)
        # pygame only approximates one see-through picture over another.
        if cut and (seen := cut[0].get_rect(topleft=cut[1]).clip(whole)):
            picture.alpha_composite(to_pillow(cut[0].subsurface(seen.move(-V(cut[1])))), seen.topleft)
    return picture


def _outline(shape: Shape, scale: XY, colour: Colour, opacity: float, whole: pygame.Rect) -> Cut:
    points = [V(x * scale[0], y * scale[1]) for x, y in shape.points]
    if shape.kind == "point":
        points = [points[0] + corner for corner in PIN]
    # pygame walks the whole of a line, even far off the picture.
    points = [V([min(max(each, -LONGEST_SIDE), 2 * LONGEST_SIDE) for each in point]) for point in points]
    low, high = (V([end(point[k] for point in points) for k in (0, 1)]) for end in (min, max))
    box = pygame.Rect([math.floor(each) for each in low], high - low).inflate(8, 8).clip(whole)
    sheet, points = Surface(box.size, pygame.SRCALPHA), [point - box.topleft - (0.5, 0.5) for point in points]
    closed = shape.kind != "line"
    if closed:
        pygame.draw.polygon(sheet, (*colour[:3], round(WASH * opacity)), points)
    pygame.draw.lines(sheet, (0, 0, 0, round(255 * opacity)), closed, [point + (1, 1) for point in points], 2)
    pygame.draw.lines(sheet, (*colour[:3], round(255 * opacity)), closed, points, 2)
    return sheet, box.topleft
