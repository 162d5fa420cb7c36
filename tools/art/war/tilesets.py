"""The hex tilesets that Tiled shows, one for each way that a map can stagger."""

import os
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame
from pygame import Vector2 as V

from game.rules.war.terms import Terrain
from game.ui.modes.war.drawing.looks import LOOKS
from game.ui.modes.war.drawing.pictures import floor, standing

RADIUS = 64
HEIGHT = 136
HEXES = {"flat": (128, 72), "pointed": (110, 84)}
"""A map's tile size. The pictures are taller, for what stands on them."""


def _sheet(shape: str) -> pygame.Surface:
    (width, height), flat = HEXES[shape], shape == "flat"
    sheet = pygame.Surface((width * len(LOOKS), HEIGHT), pygame.SRCALPHA)
    for k, (name, look) in enumerate(LOOKS.items()):
        tile, middle = sheet.subsurface(k * width, 0, width, HEIGHT), V(width / 2, HEIGHT - height / 2)
        ground = floor(name if look.terrain is Terrain.OPEN else "paving", 1, flat, RADIUS)
        tile.blit(ground, middle - V(ground.size) / 2)
        for row in {Terrain.OPEN: (), Terrain.COVER: (0, 1), Terrain.WALL: (int(not flat),)}[look.terrain]:
            picture, offset = standing(name, 0, row, RADIUS)
            tile.blit(picture, middle + offset)
    return sheet


def write(root: Path) -> None:
    """Write the war's tilesets, after the terrain has been baked."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.set_mode((1, 1))
    for shape, (width, _) in HEXES.items():
        sheet, name = _sheet(shape), f"hexes-{shape}"
        pygame.image.save(sheet, root / "sprites" / "war" / f"{name}.png")
        numbers = {"tilewidth": width, "tileheight": HEIGHT, "tilecount": len(LOOKS), "columns": len(LOOKS)}
        tileset = Element("tileset", {"version": "1.8", "name": name} | {k: str(v) for k, v in numbers.items()})
        source = f"../../sprites/war/{name}.png"
        SubElement(tileset, "image", source=source, width=str(sheet.width), height=str(HEIGHT))
        for k, (look, (terrain, *_)) in enumerate(LOOKS.items()):
            properties = SubElement(SubElement(tileset, "tile", id=str(k)), "properties")
            SubElement(properties, "property", name="look", value=look)
            SubElement(properties, "property", name="terrain", value=str(terrain))
        ElementTree.indent(tileset, " ")
        text = ElementTree.tostring(tileset, "UTF-8", xml_declaration=True) + b"\n"
        (root / "maps" / "tilesets" / f"{name}.tsx").write_bytes(text)
