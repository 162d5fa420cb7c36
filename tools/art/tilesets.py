"""Writes the Tiled tilesets that go with the baked ground and scenery."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from tools.art.ground import DECALS
from tools.art.scenery import PROPS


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
    }
    ElementTree.indent(tileset, " ")
    path.write_bytes(ElementTree.tostring(tileset, "UTF-8", xml_declaration=True) + b"\n")


def _largest(sizes: list[tuple[int, int]]) -> tuple[int, int]:
    return max(width for width, _ in sizes), max(height for _, height in sizes)


def write(sprites: Path, folder: Path) -> None:
    sheet = Element("tileset")
    width, height = _image(sheet, sprites, "ground/street.png")
    _write(sheet, (64, 64), width * height // 64**2, width // 64, folder / "ground.tsx")

    decals, sizes = Element("tileset"), []
    for index, name in enumerate(DECALS):
        tile = SubElement(decals, "tile", id=str(index))
        lies = "puddle" if name.startswith("puddle") else "flat"
        SubElement(SubElement(tile, "properties"), "property", name="lies", value=lies)
        sizes.append(_image(tile, sprites, f"ground/{name}.png"))
    _write(decals, _largest(sizes), len(sizes), 0, folder / "decals.tsx")

    street, sizes = Element("tileset"), []
    for index, (name, prop) in enumerate(PROPS.items()):
        tile = SubElement(street, "tile", id=str(index))
        sizes.append(_image(tile, sprites, f"street/{name}.png"))
        if prop.terrain:
            tile.set("type", prop.terrain)
            shape = SubElement(SubElement(tile, "objectgroup", draworder="index"), "object", id="1", x="0", y="0")
            SubElement(shape, "polygon", points=" ".join(f"{x:g},{y:g}" for x, y in prop.footprint()))
    _write(street, _largest(sizes), len(sizes), 0, folder / "street.tsx")
