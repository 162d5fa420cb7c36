"""Loads a map through pytmx."""

import gc
import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal
from xml.etree.ElementTree import Element

from game.tiled import placing
from game.tiled.cells import HEX_TURN
from game.tiled.elements import (
    class_of,
    colour_of,
    describe,
    is_visible,
    lettering_of,
    number,
    properties_of,
    shape_of,
    tinted,
)
from game.tiled.files import Files, read_bytes, read_tree
from game.tiled.limits import MAX_OBJECTS, MAX_POINTS, Fault, PastLimit, noting
from game.tiled.model import (
    GREY,
    WHITE,
    XY,
    Cell,
    Colour,
    Layer,
    MapError,
    Picture,
    Properties,
    Shape,
    Thing,
    TiledMap,
)
from game.tiled.normalise import Plain, Source
from game.translation import tr

KINDS: dict[str, Literal["tiles", "objects", "image"]] = {
    "layer": "tiles",
    "objectgroup": "objects",
    "imagelayer": "image",
}


@dataclass(frozen=True)
class Reading:
    tiled: TiledMap | None
    """As much of the map as could be read."""
    faults: tuple[str, ...]
    files: tuple[Path, ...]
    """The map and every file that it asks for, found or not."""


def read(path: Path) -> Reading:
    """Read a map and its findings. It never raises."""
    files, faults, tiled = Files(), list[str](), None
    # A map is very many small objects, which the collector would go over again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        tiled = _Reader(path, Plain(path.absolute(), files, faults)).read()
    except Fault as fault:
        faults.append(str(fault))
    finally:
        if collecting:
            gc.enable()
    return Reading(tiled, tuple(dict.fromkeys(faults)), (path, *files.asked))


def load(path: Path) -> TiledMap:
    """Read the map, or raise MapError."""
    reading = read(path)
    if reading.tiled is None or reading.faults:
        raise MapError(path, *reading.faults)
    return reading.tiled


def properties_at(path: Path) -> Properties:
    """The map's own properties, for a fraction of the cost of reading it. It never raises."""
    try:
        return properties_of(read_tree(path, "map"))
    except Fault:
        return {}


def orientation_of(path: Path) -> str | None:
    """Tiled's word for the map's grid, such as "hexagonal"; None if the file is no map. It never raises."""
    try:
        data = read_bytes(path)
    except Fault:
        return None
    if data.startswith(b"{"):
        # An embedded tileset's grid has an orientation too, but it is never hexagonal or staggered.
        words = re.findall(rb'"orientation"\s*:\s*"(\w+)', data)
        return next((word.decode() for word in [*(w for w in words if w == b"hexagonal"), *words]), None)
    found = re.search(rb"""<map\s[^<>]*?orientation\s*=\s*["'](\w+)""", data[:4096])
    return found[1].decode() if found else None


class _Reader:
    def __init__(self, path: Path, plain: Plain) -> None:
        # Only now, as pytmx imports pygame, which is slow and would greet on standard output.
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        import pytmx

        self.path, self.plain, self.grid = path, plain, plain.grid
        self.tmx = pytmx.TiledMap(invert_y=False)
        self.tmx.parse_xml(plain.tree)
        # pytmx renumbers tiles, one number for each way of flipping them.
        self.tiles = {
            own: (gid, placing.Flips(*map(bool, flags)))
            for gid, uses in self.tmx.gidmap.items()
            for own, flags in uses
        }
        self.points = 0

    def read(self) -> TiledMap:
        plain, shown, hidden = self.plain, [], []
        for index, source in enumerate(plain.sources):
            rows = list(self._things(source, self.tmx.layernames.get(str(index))))
            name, colour = source.element.get("name", ""), colour_of(source.element, "color") or GREY
            layer = Layer(
                name,
                KINDS[source.element.tag],
                source.opacity,
                (),
                (),
                colour,
                source.class_name,
                source.properties,
            )
            if source.visible:
                seen = [(thing, depth) for thing, visible, depth in rows if visible]
                order = sorted(range(len(seen)), key=[depth for _, depth in seen].__getitem__)
                shown.append(replace(layer, things=tuple(thing for thing, _ in seen), order=tuple(order)))
            if unseen := tuple(thing for thing, visible, _ in rows if not (visible and source.visible)):
                hidden.append(replace(layer, things=unseen))
        pixels = 1 / plain.scale[0], 1 / plain.scale[1]
        cells = (thing.cell for layer in shown if self.grid.hexes for thing in layer.things)
        middles = {cell: self._middle(cell) for cell in cells if cell}
        return TiledMap(
            self.path, *plain.size, plain.properties, tuple(shown), self.grid.hexes, tuple(hidden), pixels, middles
        )

    def _middle(self, cell: Cell) -> XY:
        (x, y), (width, height) = self.grid.corner(cell), self.grid.tile
        return (x + width / 2) * self.plain.scale[0], (y + height / 2) * self.plain.scale[1]

    def _things(self, source: Source, layer: Any) -> Iterator[tuple[Thing, bool, float]]:
        """Each thing, whether it is visible, and a depth by which Tiled sorts it for drawing."""
        if source.element.tag == "imagelayer":
            with noting(self.plain.faults, source.visible):
                yield from ((thing, True, 0) for thing in self._image(source))
        elif source.objects:
            by_index = source.element.get("draworder") == "index"
            for parsed, element in zip(layer, source.objects, strict=True):
                with noting(self.plain.faults, source.visible and is_visible(element)):
                    yield self._object(source, parsed, element), is_visible(element), 0 if by_index else parsed.y
        elif layer is not None:
            order = self.plain.root.get("renderorder", "")
            for thing, cell in self._painted(source, layer):
                yield thing, True, self.grid.depth(cell, order)

    def _image(self, source: Source) -> Iterator[Thing]:
        image = self.plain.tilesets.images.of(source.element, self.path.absolute()) if source.visible else None
        if image is None or min(image.width, image.height) < 1:
            return
        steps = []
        for axis, (name, side) in enumerate((("repeatx", image.width), ("repeaty", image.height))):
            start = source.offset[axis] - self.grid.shift[axis]
            repeats = range(math.floor(-start / side), math.ceil((self.grid.size[axis] - start) / side))
            steps.append(repeats if source.element.get(name) == "1" else range(1))
        if len(steps[0]) * len(steps[1]) > MAX_OBJECTS:
            raise Fault(
                tr(
                    "{element} repeats past the limit of {max_objects:,} times; enlarge it",
                    element=describe(source.element),
                    max_objects=MAX_OBJECTS,
                )
            )
        corners = tuple((u * image.width, v * image.height) for u, v in placing.UNIT_SQUARE)
        picture = Picture(image.path, transparent=image.transparent, tint=source.tint)
        whole = Thing(0, "", "", (Shape("area", corners),), {}, picture, corners)
        x, y = self._origin(source)
        for row in steps[1]:
            for column in steps[0]:
                yield self._in_inches(whole, (x + column * image.width, y + row * image.height), None)

    def _painted(self, source: Source, layer: Any) -> Iterator[tuple[Thing, Cell]]:
        assert source.painted is not None
        stamps: dict[tuple[int, bool], Thing | None] = {}
        columns, rows, gids = (each.tolist() for each in source.painted)
        for row, column, raw in sorted(zip(rows, columns, gids, strict=True)):
            x, y = self.grid.corner((column, row))
            at = x + source.offset[0], y + self.grid.tile[1] + source.offset[1]
            key = layer.data[row][column], bool(raw & HEX_TURN)
            if key not in stamps:
                stamps[key] = None
                middle = self._where((at[0] + self.grid.tile[0] / 2, at[1] - self.grid.tile[1] / 2))
                with noting(
                    self.plain.faults,
                    source.visible,
                    tr("{element} at {middle}: ", element=describe(source.element), middle=middle),
                ):
                    stamps[key] = _in_tint(self._stamp(*key), source.tint)
            if stamp := stamps[key]:
                yield self._in_inches(stamp, at, (column, row)), (column, row)

    def _stamp(self, own_gid: int, turned: bool) -> Thing:
        gid, flips = self.tiles[own_gid]
        spin = 0
        if self.grid.hexes:
            spin, flips = 60 * flips.transpose + 120 * turned, flips._replace(transpose=False)
        return placing.painted(self.plain.tilesets[gid], flips, self.grid.tile, spin)

    def _object(self, source: Source, parsed: Any, element: Element) -> Thing:
        x, y = self._origin(source)
        if parsed.gid:
            gid, flips = self.tiles[parsed.gid]
            try:
                tile = self.plain.tilesets[gid]
            except Fault as fault:
                raise type(fault)(
                    tr(
                        "{element} at {value}: {fault}",
                        element=describe(element),
                        value=self._where((parsed.x + x, parsed.y + y)),
                        fault=fault,
                    )
                ) from None
            thing = placing.stamped(
                tile, flips, (parsed.x, parsed.y), (parsed.width, parsed.height), parsed.rotation
            )
            opacity = min(max(number(element, "opacity", 1), 0), 1)
            thing = _in_tint(thing, tinted(source.tint, (255, 255, 255, round(255 * opacity))))
        else:
            shape, lettering = shape_of(element), lettering_of(element, self.plain.scale[1])
            thing = Thing(0, "", "", (shape,), corners=shape.points if lettering else (), lettering=lettering)
        thing = replace(
            thing,
            id=parsed.id,
            name=element.get("name", ""),
            kind=class_of(element) or thing.kind,
            properties={**thing.properties, **properties_of(element)},
        )
        return self._in_inches(thing, (x, y), self.grid.cell_at((thing.at[0] + x, thing.at[1] + y)))

    def _origin(self, source: Source) -> XY:
        return source.offset[0] - self.grid.shift[0], source.offset[1] - self.grid.shift[1]

    def _where(self, at: XY) -> str:
        return f'{at[0] * self.plain.scale[0]:.1f}", {at[1] * self.plain.scale[1]:.1f}"'

    def _in_inches(self, thing: Thing, offset: XY, cell: Cell | None) -> Thing:
        (across, down), (dx, dy) = self.plain.scale, offset

        def scaled(points: tuple[XY, ...]) -> tuple[XY, ...]:
            return tuple([((x + dx) * across, (y + dy) * down) for x, y in points])

        corners = scaled(thing.corners)
        shapes = tuple(
            Shape(s.kind, corners if s.points is thing.corners else scaled(s.points)) for s in thing.shapes
        )
        if thing.picture and shapes[0].points is not corners:
            self.points += sum(len(shape.points) for shape in shapes)
            if self.points > MAX_POINTS:
                raise PastLimit(
                    tr(
                        "the tiles' collision shapes are over the limit of {max_points:,} points in all",
                        max_points=MAX_POINTS,
                    )
                )
        # Not `replace`, which is slow for the tiles of a large map.
        return Thing(
            thing.id,
            thing.name,
            thing.kind,
            shapes,
            thing.properties,
            thing.picture,
            corners,
            cell,
            thing.lettering,
        )


def _in_tint(thing: Thing, tint: Colour) -> Thing:
    return (
        thing if tint == WHITE or not thing.picture else replace(thing, picture=replace(thing.picture, tint=tint))
    )
