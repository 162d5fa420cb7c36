"""A map's tiles by global id: image, class, properties and collision shapes."""

import struct
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.elements import class_of, number, properties_of, shape_of
from game.tiled.files import Fault, locate, read_tree
from game.tiled.model import XY, Properties, Shape

ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


@dataclass(frozen=True)
class Tile:
    """Sizes and shapes are in the tile's own pixels."""

    path: Path
    crop: tuple[int, int, int, int]
    kind: str
    properties: Properties
    collision: tuple[Shape, ...]
    anchor: XY
    offset: XY


class Tileset:
    def __init__(self, reference: Element, owner: Path) -> None:
        self.first = int(number(reference, "firstgid"))
        source = reference.get("source")
        self.path = locate(source, owner, "tileset") if source else owner
        self._root = read_tree(self.path, "tileset") if source else reference
        self._described = {int(number(tile, "id")): tile for tile in self._root.findall("tile")}

    def tile(self, index: int) -> Tile | None:
        element = self._described.get(index, Element("tile"))
        own, sheet = element.find("image"), self._root.find("image")
        image = sheet if own is None else own
        if image is None:
            return None
        path = locate(image.get("source", ""), self.path, "image")
        width, height = _image_size(path, image)
        crop = self._cell(index, width, height) if own is None else _part(element, width, height)
        if crop is None:
            return None
        shift = self._root.find("tileoffset")
        return Tile(
            path,
            crop,
            class_of(element),
            properties_of(element),
            tuple(shape_of(shape) for shape in element.findall("objectgroup/object")),
            ANCHORS.get(self._root.get("objectalignment", ""), ANCHORS["bottomleft"]),
            (0, 0) if shift is None else (number(shift, "x", 0), number(shift, "y", 0)),
        )

    def _cell(self, index: int, sheet_width: int, sheet_height: int) -> tuple[int, int, int, int] | None:
        width, height = int(number(self._root, "tilewidth")), int(number(self._root, "tileheight"))
        margin, spacing = int(number(self._root, "margin", 0)), int(number(self._root, "spacing", 0))
        if min(width, height) < 1 or min(margin, spacing) < 0:
            raise Fault(f'the tileset "{self._root.get("name", "")}" has no usable tile size')
        row, column = divmod(index, max((sheet_width - margin + spacing) // (width + spacing), 1))
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        return (x, y, width, height) if x + width <= sheet_width and y + height <= sheet_height else None


def _part(tile: Element, width: int, height: int) -> tuple[int, int, int, int] | None:
    x, y = int(number(tile, "x", 0)), int(number(tile, "y", 0))
    part_width, part_height = int(number(tile, "width", width)), int(number(tile, "height", height))
    return (x, y, part_width, part_height) if min(part_width, part_height) > 0 else None


def _image_size(path: Path, image: Element) -> tuple[int, int]:
    """A PNG's header is trusted over the map, which may be older than the image."""
    with path.open("rb") as file:
        header = file.read(24)
    if header.startswith(b"\x89PNG") and len(header) == 24:
        width, height = struct.unpack(">II", header[16:])
        return width, height
    return int(number(image, "width")), int(number(image, "height"))


def image_of(layer: Element, owner: Path) -> tuple[Path, tuple[int, int]] | None:
    """An image layer's file and size, if it has an image."""
    image = layer.find("image")
    if image is None or not image.get("source"):
        return None
    path = locate(image.get("source", ""), owner, "image")
    return path, _image_size(path, image)


class Tilesets:
    def __init__(self, root: Element, path: Path) -> None:
        self._sets = [Tileset(element, path) for element in root.findall("tileset")]
        self._tiles: dict[int, Tile] = {}

    def __getitem__(self, gid: int) -> Tile:
        if gid not in self._tiles:
            owner = max((s for s in self._sets if s.first <= gid), key=lambda s: s.first, default=None)
            tile = owner.tile(gid - owner.first) if owner else None
            if tile is None:
                raise Fault(f"tile number {gid} is in none of the map's tilesets")
            self._tiles[gid] = tile
        return self._tiles[gid]

    def first_gid(self, path: Path) -> int:
        for tileset in self._sets:
            if tileset.path == path:
                return tileset.first
        raise Fault(f"a template uses the tileset {path.name}, which the map does not have")
