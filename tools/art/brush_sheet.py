"""The picture of a project's terrain brushes. It ships with the game, so that no pack need carry it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import PIL.Image
import PIL.ImageDraw

from game.authoring.maps.format import COLOURS
from game.authoring.project.brushes import BRUSHES, WAYS, boxes
from game.authoring.project.xml import PIXELS


def bake(path: Path) -> None:
    image = PIL.Image.new("RGBA", (WAYS * PIXELS, len(BRUSHES) * PIXELS))
    pen = PIL.ImageDraw.Draw(image)
    for row, (_, kind, style) in enumerate(BRUSHES):
        for way in range(WAYS):
            for x, y, width, height in boxes(style, way):
                left, top = way * PIXELS + x, row * PIXELS + y
                pen.rectangle((left, top, left + width - 1, top + height - 1), f"{COLOURS[kind]}C0")
    image.save(path)


def jobs(sprites: Path) -> list[tuple[str, Callable[[], None]]]:
    return [("brushes", partial(bake, sprites / "brushes.png"))]
