"""Bakes the picture behind the menus, from a shipped street and the miniatures: `python -m tools.title`."""

import os

import numpy as np
import pygame
from pygame import Vector2 as V

from game.authoring.maps.setup import set_up
from game.content.missions import open_mission
from game.paths import data_root
from game.rules.skirmish.components import MISSION, Table
from game.ui.modes.skirmish.drawing.figures import cutouts
from game.ui.render.terrain.baking.backdrop import MARGIN, Backdrop
from game.ui.render.terrain.baking.lighting import to_array, to_surface
from game.ui.window import open_window

SIZE = (1920, 1080)
PPI = 128
CORNER = V(20.6, 16.6)
CAST = (
    ("drone-1", "hsec-1", 3, (34.2, 21.2)),
    ("splicer", "splicer", 1, (28.4, 22.2)),
    ("sawbones", "sawbones", 2, (32.3, 22.3)),
    ("razor", "razor", 2, (31.2, 23.5)),
    ("ronin", "ronin", 3, (29.6, 23.7)),
)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = open_window(SIZE)
    tiled = open_mission("all-in-your-head")
    backdrop = Backdrop(set_up(tiled).get(MISSION, Table), tiled)
    part = pygame.Rect((CORNER + V(MARGIN, MARGIN)) * backdrop.ppi, V(SIZE) * backdrop.ppi / PPI)
    picture = pygame.transform.gaussian_blur(
        pygame.transform.smoothscale(backdrop.picture.subsurface(part), SIZE), 2
    )
    for figure, base, facing, at in CAST:
        for cutout in reversed(cutouts(f"figures/{figure}", f"bases/{base}", facing, 176)):
            picture.blit(cutout.picture, (V(at) - CORNER) * PPI + cutout.offset)
    # The left is kept dark for the menu.
    x = np.clip((np.linspace(0, 1, SIZE[0]) - 0.22) / 0.3, 0, 1)[:, None, None]
    light = 0.16 + 0.84 * x * x * (3 - 2 * x)
    pygame.image.save(
        to_surface(to_array(picture) * light + (1 - light) * (0.03, 0.04, 0.09)),
        data_root() / "sprites" / "title.jpg",
    )
    window.destroy()


if __name__ == "__main__":
    main()
