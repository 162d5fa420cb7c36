"""Where a tile's picture and collision shapes come to lie, once it is flipped, scaled and turned."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.tiled.elements import placed
from game.tiled.model import XY, Shape, Thing
from game.tiled.tilesets import Tile

UNIT_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


class Flips(NamedTuple):
    x: bool
    y: bool
    transpose: bool


def painted(tile: Tile, flips: Flips, cell: XY, spin: float) -> Thing:
    """A painted tile, placed about its cell's bottom left corner, on which it stands.

    A hex tile may `spin` about its middle.
    """
    size = cell if tile.fills_cell else tile.size
    return _thing(tile, flips, size[::-1] if flips.transpose else size, (0, 1), (0, 0), 0, spin)


def stamped(tile: Tile, flips: Flips, at: XY, size: XY, degrees: float) -> Thing:
    return _thing(tile, flips, (size[0] or tile.size[0], size[1] or tile.size[1]), tile.anchor, at, degrees, 0)


def _thing(tile: Tile, flips: Flips, box: XY, anchor: XY, at: XY, degrees: float, spin: float) -> Thing:
    upright = tile.size[::-1] if flips.transpose else tile.size
    scale = box[0] / upright[0], box[1] / upright[1]
    if tile.keeps_aspect:
        scale = min(scale), min(scale)
    width, height = upright[0] * scale[0], upright[1] * scale[1]
    middle = (
        tile.offset[0] * scale[0] + (0.5 - anchor[0]) * box[0],
        tile.offset[1] * scale[1] + (0.5 - anchor[1]) * box[1],
    )

    def on_map(points: Iterable[XY]) -> tuple[XY, ...]:
        return placed(
            placed([((u - 0.5) * width, (v - 0.5) * height) for u, v in points], middle, spin), at, degrees
        )

    def flipped(point: XY) -> XY:
        u, v = point[0] / tile.size[0], point[1] / tile.size[1]
        u, v = (v, u) if flips.transpose else (u, v)
        return 1 - u if flips.x else u, 1 - v if flips.y else v

    corners = on_map(UNIT_SQUARE)
    shapes = tuple(Shape(shape.kind, on_map(map(flipped, shape.points))) for shape in tile.collision)
    picture = replace(tile.picture, flip_x=flips.x, flip_y=flips.y, transpose=flips.transpose)
    return Thing(0, "", tile.kind, shapes or (Shape("area", corners),), tile.properties, picture, corners)
