"""Writes the Tiled tilesets that go with the baked ground and scenery."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from tools.art.ground import BLOCK, DECALS, PPI
from tools.art.scenery import PROPS, Prop
from tools.art.sets import GROUNDS, SETS, Marking


def _image(parent: Element, sprites: Path, name: str) -> tuple[int, int]:
    width, height = pygame.image.load(sprites / name).size
    SubElement(parent, "image", source=f"../../sprites/{name}", width=str(width), height=str(height))
    return width, height


def _write(tileset: Element, size: tuple[int, int], count: int, columns: int, path: Path) -> None:
    tileset.attrib = {
        "version": "1.8",
        "name": path.stem,
        "tilewidth": str(size[0]),
        "tileheight": str(size[1]),
        "tilecount": str(count),
        "columns": str(columns),
        **tileset.attrib,
    }
    ElementTree.indent(tileset, " ")
    path.write_bytes(ElementTree.tostring(tileset, "UTF-8", xml_declaration=True) + b"\n")


def _sheet(sprites: Path, name: str, classes: list[str], path: Path) -> None:
    sheet = Element("tileset")
    width, height = _image(sheet, sprites, f"ground/{name}.png")
    for index, terrain in enumerate(classes):
        if terrain:
            SubElement(sheet, "tile", id=str(index), type=terrain)
    _write(sheet, (PPI, PPI), width * height // PPI**2, width // PPI, path)


def _collection(sprites: Path, group: str, tiles: Mapping[str, Prop | Marking], path: Path, **extra: str) -> None:
    tileset, sizes = Element("tileset", extra), []
    for index, (name, thing) in enumerate(tiles.items()):
        tile = SubElement(tileset, "tile", id=str(index))
        if isinstance(thing, Marking):
            SubElement(SubElement(tile, "properties"), "property", name="lies", value=thing.lies)
        sizes.append(_image(tile, sprites, f"{group}/{name}.png"))
        if isinstance(thing, Prop) and thing.terrain:
            tile.set("type", thing.terrain)
            shape = SubElement(SubElement(tile, "objectgroup", draworder="index"), "object", id="1", x="0", y="0")
            SubElement(shape, "polygon", points=" ".join(f"{x:g},{y:g}" for x, y in thing.footprint()))
    _write(tileset, (max(w for w, _ in sizes), max(h for _, h in sizes)), len(sizes), 0, path)


def write(sprites: Path, folder: Path) -> None:
    decals = {name: Marking(draw, "puddle" if "puddle" in name else "flat") for name, draw in DECALS.items()}
    _sheet(sprites, "street", [], folder / "ground.tsx")
    _collection(sprites, "ground", decals, folder / "decals.tsx")
    _collection(sprites, "street", PROPS, folder / "street.tsx")
    for name, ground in GROUNDS.items():
        classes = [floor.terrain for floor in ground.floors.values() for _ in range(BLOCK**2)]
        _sheet(sprites, name, classes, folder / f"{name}-ground.tsx")
    for name, tiles in SETS.items():
        _collection(sprites, name, tiles, folder / f"{name}.tsx", objectalignment="center")
