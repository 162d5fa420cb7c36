"""A map's tiles by global id: image, class, properties and collision shapes."""

import bisect
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.elements import class_of, number, properties_of, shape_of
from game.tiled.files import Files, read_tree
from game.tiled.images import Image, Images
from game.tiled.limits import Fault, Unreadable, noting, quoted
from game.tiled.model import XY, Picture, Properties, Shape
from game.translation import tr

ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip
Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Tile:
    """A tile of a tileset. Sizes and shapes are in the tile's own pixels."""

    picture: Picture
    size: XY
    kind: str
    properties: Properties
    collision: tuple[Shape, ...]
    anchor: XY
    offset: XY
    fills_cell: bool
    keeps_aspect: bool


class Tileset:
    def __init__(self, root: Element, path: Path, images: Images) -> None:
        self._root = root
        self._described = {int(number(tile, "id")): tile for tile in root.findall("tile")}
        self._sheet = images.of(root, path)
        self._own = {index: image for index, tile in self._described.items() if (image := images.of(tile, path))}
        shift = root.find("tileoffset")
        self._offset = (0.0, 0.0) if shift is None else (number(shift, "x", 0), number(shift, "y", 0))

    def described(self) -> list[Tile]:
        return [tile for index in self._described if (tile := self.tile(index))]

    def tile(self, index: int) -> Tile | None:
        element, root = self._described.get(index, Element("tile")), self._root
        frame = element.find("animation/frame")
        cut = (None if frame is None else self._cut(int(number(frame, "tileid", index)))) or self._cut(index)
        if cut is None:
            return None
        image, crop = cut
        return Tile(
            Picture(image.path, crop, transparent=image.transparent),
            crop[2:],
            class_of(element),
            properties_of(element),
            tuple(shape_of(shape) for shape in element.findall("objectgroup/object")),
            ANCHORS.get(root.get("objectalignment", ""), ANCHORS["bottomleft"]),
            self._offset,
            root.get("tilerendersize") == "grid",
            root.get("fillmode") == "preserve-aspect-fit",
        )

    def _cut(self, index: int) -> tuple[Image, Box] | None:
        if image := self._own.get(index):
            tile = self._described[index]
            x, y = int(number(tile, "x", 0)), int(number(tile, "y", 0))
            width, height = int(number(tile, "width", image.width)), int(number(tile, "height", image.height))
            width, height = min(width, image.width - x), min(height, image.height - y)
            return (image, (x, y, width, height)) if min(width, height) > 0 and min(x, y) >= 0 else None
        if (sheet := self._sheet) is None or index < 0:
            return None
        width, height = int(number(self._root, "tilewidth")), int(number(self._root, "tileheight"))
        margin, spacing = int(number(self._root, "margin", 0)), int(number(self._root, "spacing", 0))
        if min(width, height) < 1 or min(margin, spacing) < 0:
            raise Fault(tr("the tileset {value} has no usable tile size", value=quoted(self._root.get("name", ""))))
        row, column = divmod(index, max((sheet.width - margin + spacing) // (width + spacing), 1))
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        return (sheet, (x, y, width, height)) if x + width <= sheet.width and y + height <= sheet.height else None


def tiles_of(path: Path) -> list[Tile]:
    """The tiles of an image collection that ships with the game."""
    return Tileset(read_tree(path, "tileset"), path, Images(Files(), [])).described()


class Tilesets:
    def __init__(self, root: Element, path: Path, files: Files, faults: list[str]) -> None:
        self.images, self._files, self._faults = Images(files, faults), files, faults
        self._sets: dict[int, Tileset | None] = {}
        self._external: dict[Path, tuple[int, Tileset]] = {}
        self._tiles: dict[int, Tile] = {}
        for reference in root.findall("tileset"):
            self._add(int(number(reference, "firstgid")), reference, path)
        self._firsts = sorted(self._sets)

    def _add(self, first: int, reference: Element, owner: Path) -> None:
        self._sets[first] = None
        with noting(self._faults):
            if source := reference.get("source"):
                path = self._files.locate(source, owner, "tileset")
                if (real := path.resolve()) not in self._external:
                    self._external[real] = first, Tileset(read_tree(path, "tileset"), path, self.images)
                self._sets[first] = self._external[real][1]
            else:
                self._sets[first] = Tileset(reference, owner, self.images)

    def __getitem__(self, gid: int) -> Tile:
        if gid not in self._tiles:
            place = bisect.bisect_right(self._firsts, gid) - 1
            owner = self._sets[self._firsts[place]] if place >= 0 else None
            if owner is None and place >= 0:
                raise Unreadable
            tile = owner.tile(gid - self._firsts[place]) if owner else None
            if tile is None:
                raise Fault(
                    tr("tile number {gid} is out of range: none of the map's tilesets has it; erase it", gid=gid)
                )
            self._tiles[gid] = tile
        return self._tiles[gid]

    def first_gid(self, reference: Element, template: Path) -> int:
        """The first id of a tileset in the map.

        A template may use a tileset that the map does not list, which then joins it.
        """
        real = self._files.locate(reference.get("source", ""), template, "tileset").resolve()
        if real in self._external:
            return self._external[real][0]
        first = max(self._firsts, default=0) + 2**20
        self._add(first, reference, template)
        self._firsts.append(first)
        return first
