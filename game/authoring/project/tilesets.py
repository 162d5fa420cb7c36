"""Copies of the shipped tilesets and their images, so that a project outlives the copy of the game that made it."""

import os
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.paths import data_root


def shipped() -> tuple[dict[str, Element], dict[str, bytes]]:
    """The tilesets by name, and the images by their paths in the project."""
    sets, images = {}, {}
    for path in sorted((data_root() / "maps" / "tilesets").glob("*.tsx")):
        sets[path.stem] = ElementTree.parse(path).getroot()
        for image in sets[path.stem].iter("image"):
            source = Path(os.path.normpath(path.parent / image.attrib["source"]))
            image.set("source", f"../{source.relative_to(data_root()).as_posix()}")
            for file in filter(Path.is_file, (source, source.with_suffix(".fx.png"))):
                images[file.relative_to(data_root()).as_posix()] = file.read_bytes()
    return sets, images


def is_for_battles(tileset: Element) -> bool:
    return tileset.find("tile/properties/property[@name='terrain']") is not None
