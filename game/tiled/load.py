"""Loads a map through pytmx."""

import math
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

# pytmx imports pygame, which would greet on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx

from game.tiled.elements import class_of, placed, properties_of, shape_of
from game.tiled.files import MAX_BYTES, Fault, read_tree
from game.tiled.grid import grid_of
from game.tiled.model import XY, Layer, MapError, Picture, Properties, Shape, Thing, TiledMap
from game.tiled.normalise import Source, normalise
from game.tiled.tilesets import Tilesets, image_of

MAX_INCHES = 144
UNIT_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


def load(path: Path) -> TiledMap:
    """Read the map, or raise MapError."""
    try:
        return _Reader(path).read()
    except Fault as fault:
        raise MapError(path, str(fault)) from fault


def orientation_of(path: Path) -> str | None:
    """Tiled's word for the map's grid, such as "hexagonal"; None if the file is no map. It never raises."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES)
    except (OSError, ValueError):
        return None
    found = re.search(rb"""<map\s[^<>]*?orientation\s*=\s*["'](\w+)|"orientation"\s*:\s*"(\w+)""", data)
    return (found[1] or found[2]).decode() if found else None


def _inches_per_tile(properties: Properties) -> float:
    text = properties.get("inches_per_tile", "1")
    try:
        inches = float(str(text))
    except ValueError:
        inches = math.nan
    if not 0 < inches < math.inf:
        raise Fault(f'the map property inches_per_tile is "{text}"; it must be a number above 0')
    return inches


class _Reader:
    def __init__(self, path: Path) -> None:
        root = read_tree(path, "map")
        self.path, self.properties = path, properties_of(root)
        self.tilesets = Tilesets(root, path.absolute())
        plain, self.sources = normalise(root, path.absolute(), self.tilesets)
        self.tmx = pytmx.TiledMap(invert_y=False)
        self.tmx.parse_xml(plain)
        # pytmx renumbers tiles, one number for each way of flipping them.
        self.tiles = {own: (gid, flags) for gid, uses in self.tmx.gidmap.items() for own, flags in uses}
        self.grid = grid_of(root, self.tmx.width, self.tmx.height)
        inches = _inches_per_tile(self.properties)
        # A hex is measured by its width, so that it keeps its shape.
        self.scale = inches / self.grid.tile[0], inches / self.grid.tile[0 if self.grid.hexes else 1]

    def read(self) -> TiledMap:
        width, height = (round(side * scale, 9) for side, scale in zip(self.grid.size, self.scale, strict=True))
        if max(width, height) > MAX_INCHES:
            raise Fault(f'the table is {width:g}" x {height:g}"; the limit is {MAX_INCHES}" a side')
        layers = tuple(self._layer(index, source) for index, source in enumerate(self.sources))
        return TiledMap(self.path, width, height, self.properties, layers, self.grid.hexes)

    def _layer(self, index: int, source: Source) -> Layer:
        name, tag = source.element.get("name", ""), source.element.tag
        if tag == "imagelayer":
            return Layer(name, "image", source.opacity, self._in_inches(self._image(source), source.offset))
        layer = self.tmx.get_layer_by_name(str(index))
        if tag == "layer":
            return Layer(name, "tiles", source.opacity, self._in_inches(self._painted(layer), source.offset))
        objects = map(self._object, layer, source.objects)
        return Layer(name, "objects", source.opacity, self._in_inches(objects, source.offset))

    def _image(self, source: Source) -> Iterator[Thing]:
        if image := image_of(source.element, self.path.absolute()):
            path, (width, height) = image
            corners = tuple((u * width, v * height) for u, v in UNIT_SQUARE)
            yield Thing(0, "", "", (Shape("area", corners),), {}, Picture(path), corners)

    def _painted(self, layer: Any) -> Iterator[Thing]:
        for column, row, gid in layer.iter_data():
            if gid:
                x, y = self.grid.corner((column, row))
                yield replace(self._tile(gid, (x, y + self.grid.tile[1])), cell=(column, row))

    def _object(self, parsed: Any, element: Element) -> Thing:
        if parsed.gid:
            thing = self._tile(parsed.gid, (parsed.x, parsed.y), (parsed.width, parsed.height), parsed.rotation)
        else:
            thing = Thing(0, "", "", (shape_of(element),))
        properties = {**thing.properties, **properties_of(element)}
        kind = class_of(element) or thing.kind
        return replace(thing, id=parsed.id, name=element.get("name", ""), kind=kind, properties=properties)

    def _tile(self, own_gid: int, at: XY, size: XY | None = None, degrees: float = 0) -> Thing:
        """A tile object if it has a size; else a painted tile, which stands on its cell's bottom left corner."""
        gid, flags = self.tiles[own_gid]
        tile = self.tilesets[gid]
        flip_x, flip_y, transpose = map(bool, flags)
        natural = tile.crop[2:]
        upright = natural[::-1] if transpose else natural
        width, height = (size[0] or upright[0], size[1] or upright[1]) if size else upright
        anchor = tile.anchor if size else (0, 1)
        left = tile.offset[0] * width / upright[0] - anchor[0] * width
        top = tile.offset[1] * height / upright[1] - anchor[1] * height

        def on_map(points: Iterator[XY] | tuple[XY, ...]) -> tuple[XY, ...]:
            return placed([(left + u * width, top + v * height) for u, v in points], at, degrees)

        def flipped(point: XY) -> XY:
            u, v = point[0] / natural[0], point[1] / natural[1]
            u, v = (v, u) if transpose else (u, v)
            return 1 - u if flip_x else u, 1 - v if flip_y else v

        corners = on_map(UNIT_SQUARE)
        shapes = tuple(Shape(shape.kind, on_map(map(flipped, shape.points))) for shape in tile.collision)
        picture = Picture(tile.path, tile.crop, flip_x, flip_y, transpose)
        return Thing(0, "", tile.kind, shapes or (Shape("area", corners),), tile.properties, picture, corners)

    def _in_inches(self, things: Iterator[Thing], offset: XY) -> tuple[Thing, ...]:
        across, down = self.scale

        def scaled(points: tuple[XY, ...]) -> tuple[XY, ...]:
            return tuple(((x + offset[0]) * across, (y + offset[1]) * down) for x, y in points)

        return tuple(
            replace(
                thing,
                shapes=tuple(Shape(s.kind, scaled(s.points)) for s in thing.shapes),
                corners=scaled(thing.corners),
                cell=thing.cell or self.grid.cell_at((thing.at[0] + offset[0], thing.at[1] + offset[1])),
            )
            for thing in things
        )
